"""A replay works out a night's standings and faults from its facts."""

from collections.abc import Iterator
from typing import NamedTuple

from ...base.faults import Fault, Illegal
from .bracket import bracket_faults
from .event import Event, ResultsMissing
from .standings import Tally, standings


class Unseated(Illegal, rule="unseated"):
    name: str
    round: int
    reason = "{name} has neither a table nor a bye in round {round}."
    advice = "Take the name out of `players`, and add it with `event join`."


class Night(NamedTuple):
    event: Event
    standings: list[tuple[int, Tally]]
    faults: list[Fault]

    @property
    def is_decided(self) -> bool:
        """Return whether the night has a winner. Nobody wins on standings that lack a result."""
        return self.event.over and not self.faults and not self.event.outstanding


def replay(event: Event) -> Night:
    return Night(event, standings(event), list(faults_of(event)))


def faults_of(event: Event) -> Iterator[Fault]:
    """Yield what a hand edit can leave: an unmarked gap in a closed round, or somebody unseated."""
    first_open = event.first_open_round
    present = set(event.present)
    for number, one in enumerate(event.rounds, 1):
        gaps = [table for table in one.missing if not one.tables[table - 1].mark]
        if gaps and number <= event.last_closed_round:
            yield ResultsMissing(number, gaps, flag=f" --round {number}")
        if number >= first_open and not event.is_playoff:
            for entrant in sorted(present - one.everyone):
                yield Unseated(event.name(entrant), number)
    if event.is_playoff:
        yield from bracket_faults(event)
