"""A match starts from its players, its dealer and its rules."""

import datetime
from collections.abc import Sequence

from ...base.faults import NotUnderstood
from ...rules.rule_set import Rules
from .. import who
from ..facts import Final, Match, new_id
from ..lineup import Seating, line_up, next_dealer
from ..replay import State


class WrongTotals(NotUnderstood, rule="wrong-totals"):
    count: int
    sides: Sequence[str]
    reason = "That is {count:figure}, and these rules keep totals for {sides:and}."
    advice = "Give each side and then its total, or choose other `--rules`."


def read_dealer(word: str | None, players: tuple[str, ...], rules: Rules) -> int:
    """Return the seat of the first dealer: the one named, or else the first player."""
    rules.check_players(players)
    return who.player(word, line_up(Seating(players), rules)) if word else 0


def new_match(players: tuple[str, ...], dealer: int, rules: Rules) -> Match:
    rules.check_players(players)
    now = datetime.datetime.now().replace(microsecond=0)
    return Match(players, dealer, rules, id=new_id(now.date()), date=now.date(), time=now.time())


def played_on(match: Match, date: datetime.date | None) -> Match:
    """Return the match dated to an earlier day, for one that is entered after it was played."""
    return match._replace(id=new_id(date), date=date, time=None)


def rematch(last: State) -> Match:
    """Return a new match with the same players, rules and stakes, and the next dealer."""
    played = last.match.deals[: last.outcome.deal if last.outcome else None]
    match = new_match(last.open.lineup.names, next_dealer(last.match, played), last.rules)
    return match._replace(stakes=last.match.stakes)


def from_paper(players: tuple[str, ...], rules: Rules, totals: list[int], winner: str) -> Match:
    """Return a match known only by its final totals. The highest won, unless another is named."""
    lineup = line_up(Seating(players), rules)
    if len(totals) != len(lineup.columns):
        raise WrongTotals(len(totals), lineup.column_names)
    final = Final(tuple(totals), who.column(winner, lineup) if winner else None)
    return Match(players, 0, rules, paper=final)
