"""The facts that a match starts from: its players, its dealer and its rules."""

import datetime
import os
import re
from collections.abc import Sequence

from ..base.text import fold
from ..rules.model import Rules
from ..scoring import who
from ..scoring.lineup import Seating, line_up, next_dealer
from ..scoring.match import Match
from ..scoring.names import as_partners, checked_names
from ..scoring.replay import State


def read_players(words: Sequence[str]) -> tuple[str, ...]:
    """Names clockwise, with commas between them or not, or two sides."""
    names = [name for word in words for name in [word.strip().rstrip(",、")] if name or not word]
    if len(names) == 1:
        names = re.split("[,、]", names[0])
    names = _without_and(names)
    pairs = [pair for name in names if (pair := as_partners(name.replace("&", "+")))]
    if len(pairs) == len(names) == 2:
        names = [pair[position] for position in (0, 1) for pair in pairs]
    return checked_names(names)


def read_dealer(word: str | None, players: tuple[str, ...], rules: Rules) -> int:
    """The first name deals, unless another is given."""
    rules.check_players(players)
    return who.player(word, line_up(Seating(players), rules.sides)) if word else 0


def new_match(players: tuple[str, ...], dealer: int, rules: Rules) -> Match:
    rules.check_players(players)
    today = datetime.date.today()
    return Match(players, dealer, rules, id=new_id(today), date=today)


def rematch(last: State) -> Match:
    """The same players and rules, with the deal moving on."""
    played = last.match.deals[: last.outcome.deal if last.outcome else None]
    return new_match(last.lineup.names, next_dealer(last.match, played), last.rules)


def new_id(date: datetime.date | None) -> str:
    return f"{date or datetime.date.today()}-{os.urandom(3).hex()}"


def _without_and(names: list[str]) -> list[str]:
    """One `and` belongs to a list, and two make sides: `Ann and Cy, Bob and Dee`."""
    joints = [at for at, name in enumerate(names) if fold(name) in ("and", "&")]
    if joints == [1, 4] and len(names) == 6:
        return [f"{names[0]}+{names[2]}", f"{names[3]}+{names[5]}"]
    return [name for at, name in enumerate(names) if joints != [at]]
