"""The `settle` command says who pays whom."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from ...keeper.replies import Answer
from ...keeper.session import Session
from ...language.arguments import Words
from ...match.facts import evening_of
from ...match.replay import State
from ...store import disk
from ...store.formats.reading import read_date
from ..counting import count_matches
from ..evening_matches import ledger_beside, stored_near, with_its_rematches
from ..model.settling import Ledger
from ..people_file import register
from ..verifying import to_count
from ..views.settlement_views import NOTHING_COUNTED, not_counted, settlement_data, settlement_view
from .sum_answers import caveats_data, period_of, with_warnings

_A_DATE = r"\d+[-/.]\d+[-/.]\d+"


def settle(session: Session, which: Words = (), **flags: Any) -> Answer:
    """Say who pays whom. A skipped file leaves the sums incomplete, so it gives exit code 1."""
    period = period_of(flags)
    evening = None
    dates = [one for one in which if re.fullmatch(_A_DATE, one) and not disk.exists(Path(one))]
    evenings = {read_date(word, "date") for word in dates}
    files = [word for word in which if word not in dates]

    def is_wanted(state: State) -> bool:
        day = evening_of(state.match)
        return period.holds(day) and (not evenings or day in evenings)

    if which or any(period):
        if not files and session.current.named:
            paths = with_its_rematches(session.current.named, session.current.state().match)
        elif evenings and not files:
            paths = stored_near(evenings)
        else:
            paths = to_count(files)
        counted = count_matches(paths, is_wanted, partial(Ledger, register()), session.track)
    else:
        state = session.current.state()
        counted = ledger_beside(session.current.file.path, state)
        evening = evening_of(state.match)
    ledger, skipped, _ = counted
    view = [*settlement_view(ledger, evening), *not_counted(len(skipped))]
    if skipped and not ledger.accounts:  # A skipped match may have had stakes.
        view = [NOTHING_COUNTED, *not_counted(len(skipped))]
    if session.admit:  # A phone is shown no warnings, since they name files.
        return session.answer(lambda: settlement_data(ledger), view)
    answer = session.answer(
        lambda: settlement_data(ledger) | caveats_data(ledger.people, skipped),
        view,
        code=1 if skipped else 0,
    )
    return with_warnings(answer, ledger.people, skipped)
