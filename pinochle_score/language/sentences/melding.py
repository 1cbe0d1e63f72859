"""The ways to take a clause that gives meld."""

import re
from collections.abc import Iterator
from copy import copy
from functools import partial
from itertools import cycle

from ...base.faults.auction import NoContract
from ...base.faults.meld import NegativeMeld
from ...base.faults.words import Incomplete, NotInTheEntry
from ...base.fields import replace
from ...base.text import fold
from ...entries.melding import ShowMeld
from ...referee.shown import Shown
from ...scoring.deal import Judged, Phase
from ...scoring.match import Seats
from ..arguments import meld_for
from ..meld_answers import adds_when_spoken, says_it_all
from .clauses import MENDING, Clause
from .draft import Draft, Ways, worth
from .layings import change_ways, is_a_change
from .token import Token, senses


def meld_ways(clause: Clause, draft: Draft, number: int) -> Ways:
    deal, last = draft.state.deal(number), draft.last
    is_whose = senses(one for one in clause.tokens if one.sense != "stop")[-2:] == ["name", "'s"]
    is_whose = is_whose or "belong" in fold(clause.text)
    if is_whose and last and last.what == "meld" and not clause.old:
        clause, draft = copy(clause), draft.doubting()  # `The run was Dee's`, and not the last's.
        is_theirs = last.seats == draft.people(clause, deal)
        clause.old = None if is_theirs else Token("name", last.seats)
    stray = clause.suit or clause.margin or clause.cues & {"tricks", "bid", "set", "all"}
    is_a_compliment = "praise" in clause.cues and not clause.cues & {"has", "got", "meld"}
    draft = draft.doubting(clause.text, unless=not stray and not (is_a_compliment and clause.shown))
    hands = [one.text for one in clause.tokens if one.sense in ("shown", "number", "/")]
    for seats, is_sure in _melders(clause, draft, deal):
        guess = draft.doubting(unless=is_sure)
        if is_a_change(clause, seats, deal):
            yield from change_ways(clause, guess, number, seats)
        elif seats[1:] and "/" in fold("".join(hands)) and clause.shown:  # `run / 4`, a hand each
            entry = meld_for(seats, " ".join(hands), deal.rules)
            sure = guess._replace(doubts=tuple(one for one in guess.doubts if one not in hands))
            yield partial(sure.then, replace(entry, deal=draft.flag(number)))
        elif clause.shown:
            named = clause.shown._replace(points=0)
            if clause.shown.points and clause.shown.points == worth(named, deal):  # `dix +10`
                guess = guess.doubting()
                yield from _named(clause, guess, number, seats, named)
            yield from _named(clause, guess, number, seats, clause.shown)
        else:
            yield partial(_figures, clause, guess, number, seats)


def _melders(clause: Clause, draft: Draft, deal: Judged) -> Iterator[tuple[Seats, bool]]:
    """Whose meld it could be. With no name, the player who is asked or the one who last spoke."""
    sense = clause.who and clause.who.sense
    if seats := draft.people(clause, deal):
        yield seats, sense not in ("they", "we", "declarers") or not deal.hands_at(seats)
        return
    last, question = draft.last, draft.hearing.question
    spoke = (
        last.seats if last and last.what == "meld" and draft.state.deal(last.deal) == deal else ()
    )
    asked = question.seats if question.phase == Phase.MELD and deal == draft.state.open else ()
    if sense == "everyone":
        due = (one for one in deal.lineup.order if not deal.hands_at((one,)))
        if not (rest := tuple(one for one in due if one not in clause.left_out)):
            raise Incomplete(clause.text, "the player")
        yield rest, True
        return
    goes_on = clause.cues & {"add", "plus", *MENDING} or clause.old
    is_joined = clause.shown and (draft.entries or "and" in senses(clause.tokens[:3]))
    is_named = any(not hand.shown.is_number for hand in deal.hands_at(spoke))
    may_go_on = sense == "he" and clause.shown and is_named
    if spoke and (goes_on or is_joined or may_go_on or not asked):
        yield spoke, bool(goes_on or is_joined or may_go_on) and sense != "i"
    if asked and not (spoke and (goes_on or (is_joined and is_named))):
        yield asked, sense in (None, "he")
    if not spoke and not asked:
        if deal.auction.turn is not None:
            raise NoContract()
        raise Incomplete(clause.text, "the player")


def _figures(clause: Clause, draft: Draft, number: int, seats: Seats) -> Draft:
    """One figure for a player or a side, one for each of several, or the next players' in turn."""
    deal, figures = draft.state.deal(number), clause.numbers or [0]
    pairs: list[tuple[Seats, int]]
    is_as_one = not draft.is_spoken or tuple(sorted(seats)) in dict(deal.facts.melds)
    is_each = "each" in clause.cues or ("none" in clause.cues and not is_as_one)
    is_a_side = tuple(sorted(seats)) in deal.lineup.pools
    is_summed = "total" in clause.cues or (clause.who and not seats[1:])
    if is_summed and figures[1:] and figures[-1] in (figures[0], sum(figures[:-1])):
        figures = figures[-1:]
    if seats[1:] and clause.who and (is_each or len(figures) == len(seats) or not is_a_side):
        is_sure = clause.cues & {"each", "none"} or len(figures) == len(seats) or figures == [0]
        pairs = list(zip(zip(seats), cycle(figures)))
        draft = draft.doubting(unless=is_sure and len(figures) in (1, len(seats)))
    elif figures[1:] and not clause.who and number == draft.state.open_number:
        is_sure = not (draft.is_spoken and clause.cues & {"has", "got", *MENDING})
        return draft.doubting(unless=is_sure).answering(list(map(str, figures)))
    else:
        pairs = [(tuple(sorted(seats)), figures[0])]
        draft = draft.doubting(*map(str, figures[1:]), unless=not figures[1:])
    if min(figures) < 0:
        raise NegativeMeld(min(figures))
    wrong = clause.old.value if clause.old and clause.old.sense == "name" else ()
    if wrong and deal.hands_at(wrong) and deal.meld(wrong) == figures[0]:
        pairs.insert(0, (wrong, 0))  # `That was Cy's 10, not Bob's.`
    again = {one.seats for one in draft.entries if isinstance(one, ShowMeld)} & dict(pairs).keys()
    is_plain = not clause.old and (not again or clause.cues & MENDING or deal.rules.stock)
    flag = draft.flag(number)
    entries = (ShowMeld(owner, (Shown(points=points),), deal=flag) for owner, points in pairs)
    return draft.doubting(unless=is_plain).then(*entries)


def _named(clause: Clause, draft: Draft, number: int, seats: Seats, shown: Shown) -> Ways:
    deal = draft.state.deal(number)
    is_each = seats[1:] and ("each" in clause.cues or tuple(sorted(seats)) not in deal.lineup.pools)
    owners = list(zip(seats)) if is_each else [tuple(sorted(seats))]
    draft = draft.doubting(unless=bool(is_each) == ("each" in clause.cues))
    draft = draft.doubting(clause.text, unless=not _is_multiplied(clause, shown))
    had = next((hand.shown for hand in deal.hands_at(owners[0])), None)
    is_less = "minus" in clause.cues or ("undo" in clause.cues and not clause.cues & {"has", "got"})
    taken = shown if is_less else clause.old and clause.old.value
    draft = draft.doubting(unless=not (is_less and "undo" in clause.cues))
    if isinstance(taken, Shown):
        kept = _without(had or Shown(), taken, deal)
        shown, ways = kept if is_less else kept.plus(shown), [False]
    else:
        ways = _adding(clause, draft, had, shown)
    if clause.old and clause.old.sense == "name":  # `The run is Cy's, not Bob's.`
        theirs = [hand.shown for hand in deal.hands_at(clause.old.value)]
        left = (_without(one, shown, deal) for one in theirs)
        given_up = [ShowMeld(clause.old.value, (one,), deal=draft.flag(number)) for one in left]
        draft = draft.doubting(unless=not given_up).then(*given_up)

    def enter(adds: bool) -> Draft:
        after = draft.then(
            *(ShowMeld(one, (shown,), adds, deal=draft.flag(number)) for one in owners)
        )
        now = after.state.deal(number)
        points, was = now.meld(owners[0]), deal.meld(owners[0])
        is_as_said = all(
            figure in (points, points - was, was if adds else points) for figure in clause.numbers
        )
        used = {
            card
            for hand in now.hands_at(owners[0])
            for meld in hand.reading.melds
            for card in meld.cards
        }
        is_all_meld = {*shown.cards} <= used or (len(shown.cards) > 5 and not clause.is_near_a_name)
        return after.doubting(clause.text, unless=is_as_said and is_all_meld)

    return (partial(enter, adds) for adds in ways)


def _is_multiplied(clause: Clause, shown: Shown) -> bool:
    """By words that its reading has not counted: `a run twice`, `a marriage in every suit`."""
    is_around = shown.cards or any("around" in one.name for one in shown.names)
    is_more = re.search("(four|4) marriages|twice", fold(clause.text))
    return bool("times" in clause.cues or ("around" in clause.cues and not is_around) or is_more)


def _adding(clause: Clause, draft: Draft, had: Shown | None, shown: Shown) -> list[bool]:
    """Whether it adds to the entry or replaces it. Both, where that is not clear."""
    if had is None or draft.state.rules.stock:  # In play, only an earlier deal's needs telling.
        return [bool(had and (clause.is_past(draft.state) or not draft.state.is_mid_deal))]
    opens_with = senses(one for one in clause.tokens if one.sense not in ("filler", "stop"))[:1]
    is_marked = clause.cues & {"add", "plus"} or opens_with == ["and"]
    if is_marked:
        return [True]
    if any(isinstance(one, ShowMeld) for one in draft.entries[-1:]) and not clause.who:
        return [False, True] if clause.cues & MENDING else [True]
    if not draft.is_spoken or draft.hearing.is_a_command:
        return [False]
    if clause.cues & MENDING:
        return [False] if had.is_number or says_it_all(had, shown) else [False, True]
    return adds_when_spoken(had, shown)


def _without(had: Shown, taken: Shown, deal: Judged) -> Shown:
    """An entry less some of its melds, or a number less what they are worth."""
    names = list(had.names)
    for named in taken.names:
        same = next((one for one in names if one.name == named.name), None)
        if same:
            names.remove(same)
        else:
            points = worth(Shown(names=(named,)), deal)
            if points > had.points:
                raise NotInTheEntry(named.text)
            had = had._replace(points=had.points - points)
    return had._replace(names=tuple(names))
