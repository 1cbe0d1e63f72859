"""These views word the start of a night or a playoff."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...base.english import listed
from ...base.quoting import quote
from ...keeper.views.blocks import Block, Prose, Styled, warning
from ...keeper.views.rulebook import which_rules
from ...rules.presets import ChosenRules
from ..model.event import KNOCKOUT, Entrant, Event
from .bracket_views import bracket_of
from .night_views import how_many_entrants, seating, who_stays
from .seat_replies import stays_without_a_table

_MOVES = {
    "planned": "All rounds are planned, so that partners change.",
    "winners": "Winners move to the next table, and losers stay.",
    "ladder": "Winners move towards table 1, and losers away from it.",
    KNOCKOUT: "Winners go through, and losers are out.",
}


def event_opening(
    event: Event, chosen: ChosenRules, notes: Sequence[Block], kept: Path | None, at_desk: bool
) -> Iterator[Block]:
    if kept:
        yield f"A file of that name was deleted. Its last good copy is kept as {kept}."
    yield from notes
    is_robin = event.in_pairs and event.terms.move == "planned"
    how = "The pairs play a round robin." if is_robin else _MOVES[event.terms.move]
    yield f"{how_many_entrants(event)}. {how} {which_rules(chosen)}"
    if event.terms.fee:
        yield f"The fee is {event.terms.fee} a player. `event prizes` shares out the pot."
    yield from bracket_of(event)
    yield from seating(event)
    if event.stays:
        yield who_stays(event)
        yield from stays_without_a_table(event)
    if not at_desk:
        yield "`event desk` takes the results, and `event export night.html` makes a page to print."


def not_taken(lines: Sequence[str]) -> Iterator[Prose]:
    if lines:
        yield Styled(f"Not taken as names: {listed(f'“{line}”' for line in lines)}.", "yellow")


def as_last_time(last: Event, event: Event, absent: Sequence[Entrant]) -> Iterator[Prose]:
    yield f"This follows {night_called(last)}{leaving_out(absent)}."
    if not last.results:
        mend = "If it was a mistake, delete it and this one: `event list` has their ids."
        yield Styled(f"That night was never played. {mend}", "yellow")
    if event.earlier_byes and event.current.byes:
        yield "Byes go first to those who have had fewest on earlier nights."


def night_called(event: Event) -> str:
    return f"{event.title} of {event.date}" if event.date else event.title


def leaving_out(absent: Sequence[Entrant]) -> str:
    return f", without {listed(map('+'.join, absent))}" if absent else ""


def left_unfinished(event: Event, path: Path) -> Prose:
    counts = "" if event.is_playoff else ", and its results count in a season"
    return warning(
        f"the last event stopped in round {event.round}{counts}. "
        f"To go on with it: `event resume {quote(path.stem)}`. To drop it, delete {path}."
    )
