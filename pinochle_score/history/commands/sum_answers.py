"""The commands that add up many records share these flags, warnings and ways to export."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...base import values
from ...base.faults import Fault, Usage
from ...base.fields import replace
from ...keeper.commands.export_commands import deliver, destination, kind_of
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views import match_json
from ...keeper.views.blocks import Block
from ...store import home
from ...store.formats.reading import read_date
from ..copies import in_doubt
from ..model.head_to_head import Period
from ..model.register import PeopleSeen
from ..views.people_views import name_warnings
from ..views.record_views import elsewhere, skipped_files


def period_of(flags: dict[str, Any]) -> Period:
    """Remove `since`, `until` and `year` from the flags, and return the period that they give."""
    since, until = (
        [read_date(flags.pop(key), f"--{key}")] if key in flags else [] for key in Period._fields
    )
    if "year" in flags:
        year = values.number(flags.pop("year"), "--year", 1000, datetime.MAXYEAR)
        since.append(datetime.date(year, 1, 1))
        until.append(datetime.date(year, 12, 31))
    if since and until and max(since) > min(until):
        raise Usage("That period ends before it starts")
    return Period(max(since, default=None), min(until, default=None))


def caveats_data(people: PeopleSeen, skipped: list[Fault]) -> match_json.Json:
    return {
        "skipped": list(map(match_json.skipped_file, skipped)),
        "look_alikes": people.look_alikes,
    }


def with_warnings(answer: Answer, people: PeopleSeen, skipped: list[Fault]) -> Answer:
    """Return the answer with a warning of everything that may make its figures incomplete.

    Its exit code is 1 if a record was left out because it is not clear which copy counts.
    """
    warnings = [*skipped_files(skipped), *elsewhere(home.others()), *name_warnings(people)]
    return replace(answer, warnings=warnings, code=1 if in_doubt(skipped) else answer.code)


def shown_or_exported(
    session: Session,
    shape: Callable[[], object],
    view: Iterable[Block],
    kinds: Mapping[str, Callable[[], bytes]],
    output: str = "",
    format: str = "",
    force: bool = False,
) -> Answer:
    if not (output or format):
        return session.answer(shape, view)
    path = destination(output)
    if path and path.suffix.lower() == ".toml":
        raise Usage(f"This is no record, so give the file another ending: .{next(iter(kinds))}")
    kind = format or (kind_of(path, tuple(kinds)) if path and path.suffix else "csv")
    kind = values.choice(kind, "--format", tuple(kinds))
    return deliver(session, kinds[kind](), kind, path, force)
