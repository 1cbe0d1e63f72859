"""A match starts from its players, its dealer and its rules."""

import datetime
from collections.abc import Iterable, Sequence

from ...base.faults import Illegal, NotUnderstood
from ...base.text import fold
from ...rules.rule_set import Rules
from .. import who
from ..facts import Final, Match, Seats, evening_of, new_id
from ..lineup import Seating, line_up, next_dealer
from ..replay import State


class WrongTotals(NotUnderstood, rule="wrong-totals"):
    count: int
    sides: Sequence[str]
    reason = "That is {count:figure}, and these rules keep totals for {sides:and}."
    advice = "Give each side and then its total, or choose other `--rules`."


class NoFixedPartners(Illegal, rule="no-fixed-partners"):
    reason = "Under these rules, nobody keeps a partner for a match."
    advice = "`rematch` plays again, and `new NAMES` seats the players another way."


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


def with_stakes_kept(match: Match, earlier: Iterable[State]) -> Match:
    """Return the match with the stakes for which the same people last played that evening.

    `earlier` gives the matches before it, the latest first.
    """
    for last in earlier:
        if evening_of(last.match) != evening_of(match):
            break
        if set(map(fold, last.open.lineup.names)) == set(map(fold, match.players)):
            return match._replace(stakes=last.match.stakes)
    return match


def with_new_partners(last: State, seats: Seats = ()) -> Match:
    """Return the next match, with the players of those seats clockwise and the same next dealer.

    With no seats, the first player stays and the others move up one. That takes four players
    through their three pairings in turn.
    """
    if last.rules.has_own_totals:
        raise NoFixedPartners()
    again = rematch(last)
    seats = seats or (0, *range(2, len(again.players)), 1)
    players = tuple(again.players[seat] for seat in seats)
    return with_stakes_kept(new_match(players, seats.index(again.first_dealer), last.rules), [last])


def from_paper(players: tuple[str, ...], rules: Rules, totals: list[int], winner: str) -> Match:
    """Return a match known only by its final totals. The highest won, unless another is named."""
    lineup = line_up(Seating(players), rules)
    if len(totals) != len(lineup.columns):
        raise WrongTotals(len(totals), lineup.column_names)
    final = Final(tuple(totals), who.column(winner, lineup) if winner else None)
    return Match(players, 0, rules, paper=final)
