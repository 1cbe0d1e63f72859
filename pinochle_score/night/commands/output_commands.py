"""These commands export a night and share out its prizes."""

from functools import partial
from typing import Any

import tomli_w

from ...base.fields import replace
from ...keeper.commands.export_commands import export_as
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views.export_choices import NIGHT_EXPORTS
from ..model.event import Event
from ..model.night_replay import Night
from ..model.prizes import PrizesNeedAFee, check_typed_prizes, purse_of, read_money
from ..night_file import event_in_use
from ..views.night_views import night_faults
from ..views.prize_views import purse_data, purse_view


def export_event(session: Session, **where: Any) -> Answer:
    file = event_in_use(session.file_flag)
    night = file.load().state
    answer = export_as(session, partial(render_event, night), file.path, NIGHT_EXPORTS, **where)
    return replace(answer, warnings=list(night_faults(night)), code=1 if night.faults else 0)


def render_event(night: Night, kind: str) -> bytes:
    from ..night_format import event_table
    from ..views.night_exports import event_csv, event_text
    from ..views.night_pages import event_html

    if kind == "csv":
        return event_csv(night)
    if kind == "toml":
        return tomli_w.dumps(event_table(night.event)).encode()
    text = event_html(night) if kind == "html" else event_text(night)
    return text.encode()


def prizes(session: Session, **money: str) -> Answer:
    def priced(event: Event) -> tuple[Event, str]:
        fee, shares = read_money({"fee": event.terms.fee, "prizes": event.terms.prizes} | money)
        command = f"event prizes --fee {fee} --prizes {shares or 0}"
        return event._replace(terms=event.terms._replace(fee=fee, prizes=shares)), command

    if money:
        check_typed_prizes(money.get("prizes", ""))
        event_in_use(session.file_flag).enter(priced)
    night = event_in_use(session.file_flag).load().state
    if not night.event.terms.fee:
        raise PrizesNeedAFee()
    purse = purse_of(night)
    is_final = night.is_decided
    answer = session.answer(
        lambda: purse_data(purse, is_final), purse_view(purse, is_final), 1 if night.faults else 0
    )
    return replace(answer, warnings=list(night_faults(night)))
