"""A clause with a figure or a suit, whose kind the state must often settle."""

from copy import copy
from functools import partial

from ...base.text import fold
from ...entries.dealing import Tricks, Trump
from ...entries.in_a_deal import deal_number
from ...entries.melding import ShowMeld
from ...scoring.deal import Phase
from ...scoring.needs import to_make
from .bidding import call_ways, checking_the_old, contract_ways
from .clauses import Clause
from .draft import Draft, Ways, checking_slots, could_be, deal_of, mends, the_one, worth
from .happenings import adjustment_ways
from .melding import meld_ways
from .mending import OF_PLAY, in_place_of, mended, the_other_player
from .token import Token, senses
from .tricks import trick_ways, went_as_said

_OVERSIGHTS = {"forgot", "forgot about", "forgot to count", "missed", "overlooked", "left out"}


def figure_ways(clause: Clause, draft: Draft) -> Ways:
    state = draft.state
    if clause.suit and not clause.shown:
        yield from trump_ways(clause, draft)
    elif not clause.has_a_value:
        yield from _a_remark(clause, draft)
    elif _is_said_again(clause, draft):
        yield lambda: draft
    elif clause.shown:
        yield from _a_named_meld(clause, draft)
    elif clause.cues & {"minus", "add", "plus"} or min(clause.numbers, default=0) < 0:
        yield from _more_or_less(clause, draft)
    elif "undo" in clause.cues and not (clause.who or clause.old or clause.cues & {"fix", "oops"}):
        rest = copy(clause)  # `undo 2` may be a count of entries
        rest.cues = clause.cues - {"undo"} | {"fix"}
        yield from figure_ways(rest, draft.doubting())
    elif (mends(clause) or clause.is_past(draft.state)) and (found := mended(clause, draft)):
        is_soft = not clause.cues & {"fix", "oops"} and not (clause.who or clause.old)
        if is_soft and (
            "wait" in clause.cues or (state.phase == Phase.AUCTION and state.is_mid_deal)
        ):
            yield from _a_new_figure(clause, draft)
        for figure in found:
            yield from in_place_of(figure, clause, draft)
    else:
        old = clause.old
        yield from _a_new_figure(clause, draft.doubting(old.text if old else "", unless=not old))


def _a_named_meld(clause: Clause, draft: Draft) -> Ways:
    """It may be the line's last meld said again, or one that is late for its deal."""
    state, number, last = draft.state, deal_of(clause, draft), draft.last
    is_alike = any(getattr(one, "hands", ()) == (clause.shown,) for one in draft.entries[-1:])
    is_theirs = last and draft.people(clause, state.open) in (None, last.seats)
    if is_alike and is_theirs and "add" not in clause.cues:
        yield draft.doubting
        draft = draft.doubting()
    if clause.who and number == state.open_number and _may_be_late(draft):
        number, draft = number - 1, draft.doubting()
    yield from meld_ways(clause, draft, number)


def trump_ways(clause: Clause, draft: Draft) -> Ways:
    number = deal_of(clause, draft)
    deal, flag = draft.state.deal(number), draft.flag(number)
    if clause.shown and not deal.rules.has_auction and len(cards := clause.shown.cards) == 1:
        yield partial(draft.then, Trump(cards[0].suit, cards[0], deal=flag))
    elif not clause.suit:
        yield from figure_ways(clause, draft.doubting(clause.text))
    elif clause.numbers or (deal.auction.turn is not None and deal.auction.bidder is not None):
        is_a_second_thing = deal.auction.turn is None and not clause.cues & {"bid", "won"}
        if is_a_second_thing and clause.cues & {"names", "has", "meld"} and deal.facts.trump:
            yield from _trump_and_a_figure(clause, draft.then(Trump(clause.suit, deal=flag)))
        yield from contract_ways(clause, draft.doubting(unless=clause.numbers or clause.who))
    elif _is_a_scripts_trump(clause, draft):
        yield partial(draft.then, Trump(clause.suit, deal=flag))
    elif (
        the_one(clause, draft, deal) not in (None, *(deal.declarers or ()))
        and deal.rules.has_auction
    ):
        yield from contract_ways(clause, draft.doubting(unless=mends(clause)))
    else:
        is_changed = deal.facts.trump not in (None, clause.suit)
        is_talk = is_changed or "praise" in clause.cues
        is_meant = not is_talk or mends(clause) or clause.cues & {"names", "trump"}
        draft = checking_slots(clause, checking_the_old(clause, draft, deal), "who", "suit", "old")
        namers = (deal.leader,) if draft.is_spoken else deal.declarers or ()
        is_theirs = (
            any(could_be(clause, draft, deal, seat) for seat in namers) or not deal.declarers
        )
        yield partial(
            draft.doubting(unless=is_meant and is_theirs).then, Trump(clause.suit, deal=flag)
        )


def _is_a_scripts_trump(clause: Clause, draft: Draft) -> bool:
    """In a pipe, `Ann names hearts` is trump whoever has the bid."""
    return not draft.is_spoken and senses(clause.tokens) == ["name", "names", "suit"]


def _trump_and_a_figure(clause: Clause, draft: Draft) -> Ways:
    rest = copy(clause)
    rest.suit, rest.cues = None, clause.cues - {"names", "trump"}
    return figure_ways(rest, draft)


def _is_said_again(clause: Clause, draft: Draft) -> bool:
    """`Bob missed a marriage, so give him 2 more`, or `so he has 8`, in either order."""
    last, earlier = draft.last, draft.earlier
    if not (last and earlier and last.what == "meld") or draft.state.rules.stock:
        return False
    deal, now = draft.state.deal(last.deal), last.points or 0
    was = earlier.state.deal(min(last.deal, earlier.state.open_number)).meld(last.seats)
    is_implied = not clause.who and draft.doubts  # It will be asked about.
    if draft.people(clause, deal) != last.seats and not is_implied:
        return False
    if clause.shown:
        is_a_number = all(hand.shown.is_number for hand in deal.hands_at(last.seats))
        return bool(was) and is_a_number and worth(clause.shown, deal) == now - was
    points = now - (was if clause.cues & {"add", "plus", "minus"} else 0)
    return [abs(points)] == [abs(figure) for figure in clause.numbers]


def _a_new_figure(clause: Clause, draft: Draft) -> Ways:
    """Where no cue says what it is, the question on the screen does."""
    state, cues = draft.state, clause.cues
    number = deal_number(state, clause.deal) if not state.outcome else len(state.closed)
    last = draft.entries[-1] if draft.entries else None
    phase = draft.hearing.question.phase if number == state.open_number else Phase.TRICKS
    if isinstance(last, Tricks) and not cues & {"meld", "bid"}:
        yield from trick_ways(clause, draft, draft.hearing.entered[-1].number)
    elif "bid" in cues and clause.numbers:
        is_open = number == state.open_number and state.open.auction.turn is not None
        yield from (
            call_ways(clause, draft, clause.numbers[0]) if is_open else contract_ways(clause, draft)
        )
    elif phase == Phase.AUCTION:
        yield from _in_the_auction(clause, draft)
    elif "meld" in cues or (
        (phase != Phase.TRICKS or _goes_on_melding(clause, draft)) and not cues & OF_PLAY - {"made"}
    ):
        yield from meld_ways(clause, draft, number)
    else:
        yield from _in_play(clause, draft, number)


def _goes_on_melding(clause: Clause, draft: Draft) -> bool:
    seats = draft.people(clause, draft.state.open) or ()
    return len(seats) == 1 and any(isinstance(one, ShowMeld) for one in draft.entries[-1:])


def _may_be_late(draft: Draft) -> bool:
    """Meld or trick points that come after their deal is scored may be a correction to it."""
    state = draft.state
    is_between = state.closed and not state.is_mid_deal and state.phase == Phase.AUCTION
    return bool(is_between) and draft.is_spoken and not draft.entries


def _in_the_auction(clause: Clause, draft: Draft) -> Ways:
    state, cues = draft.state, clause.cues
    if _may_be_late(draft) and cues & {"meld", "tricks", "took", "has", "got", "set"}:
        ways = meld_ways if "meld" in cues else _in_play
        yield from ways(clause, draft.doubting(), state.closed[-1].number)
    if cues & {"meld", "tricks"} or not clause.numbers:
        yield from (trick_ways if "tricks" in cues else meld_ways)(clause, draft, state.open_number)
    elif cues & {"took", "has", "got"}:
        is_first = not state.closed and not state.is_mid_deal and not cues & {"the", "unknown"}
        is_sure = "took" in cues and the_one(clause, draft, state.open) is not None and is_first
        if state.is_mid_deal and the_one(clause, draft, state.open) == state.open.auction.turn:
            yield from call_ways(clause, draft.doubting(), clause.numbers[0])
        yield from contract_ways(clause, draft.doubting(unless=is_sure))
    else:
        is_of_play = "set" in cues or "made" in fold(clause.text).split()
        yield from call_ways(clause, draft.doubting(unless=not is_of_play), clause.numbers[0])


def _in_play(clause: Clause, draft: Draft, number: int) -> Ways:
    """At the trick question, a player's figure could be meld that was late."""
    deal, cues = draft.state.deal(number), clause.cues
    seats = draft.people(clause, deal) or ()
    is_named = clause.who and clause.who.sense in ("name", "partner", "he") and seats
    by_players = all((seat,) in dict(deal.facts.melds) for seat in seats)
    is_a_side = len(seats) > 1 and by_players and "each" not in cues
    is_their_play = cues & OF_PLAY - {"made"} or ("made" in cues and deal.leader in seats)
    if is_their_play or not is_named or (is_a_side and "has" not in cues):
        yield from trick_ways(clause, draft, number)
    elif "has" in cues and not is_a_side:
        yield from meld_ways(clause, draft, number)
    elif not draft.is_spoken and not is_a_side and not deal.silent_partners() and "got" not in cues:
        yield from trick_ways(clause, draft, number)
    else:
        yield from trick_ways(clause, draft.doubting(), number)
        yield from meld_ways(clause, draft.doubting(), number)


def _more_or_less(clause: Clause, draft: Draft) -> Ways:
    """Of a player's meld, of a side's trick points, or else of a total."""
    cues, is_less = clause.cues, "minus" in clause.cues or min(clause.numbers, default=0) < 0
    is_in_play = "last_trick" in cues and draft.state.phase == Phase.TRICKS
    is_a_raise = "bid" in cues and draft.state.phase == Phase.AUCTION and draft.state.is_mid_deal
    if len(clause.numbers) != 1 or is_in_play or is_a_raise:
        yield from _a_new_figure(clause, draft.doubting(unless=not is_less))
        return
    if draft.state.rules.stock and not is_less and not cues & {"score", *OF_PLAY}:
        yield from meld_ways(clause, draft.doubting(unless="meld" in cues), deal_of(clause, draft))
        return
    words = {fold(one.text) for one in clause.tokens if one.sense in ("add", "plus")}
    if words <= {"also", "too", "as well"} and not is_less:  # `Dee also has 6`: so had Cy.
        seats = draft.people(clause, draft.state.open) or ()
        if seats and not draft.state.open.hands_at(seats):
            yield from _a_new_figure(clause, draft)
            return
    if words and words <= _OVERSIGHTS and _ends_with_what_they_had(clause):
        whole = copy(clause)
        whole.cues = cues - {"add", "last_trick"} | {"fix"}
        whole.cues |= {"tricks"} if "last_trick" in cues else set()
        yield from figure_ways(whole, draft.doubting())
    sign = -1 if is_less else 1
    if "score" not in cues and "total" not in cues:
        about = copy(clause)
        about.cues = cues | ({"meld"} if not cues & {"tricks", "last_trick", "bid"} else set())
        for figure in mended(about, draft):
            about.numbers = [(figure.points or 0) + sign * abs(clause.numbers[0])]
            about.old = Token("number", figure.points) if draft.state.rules.stock else about.old
            about.cues = about.cues - {"add", "plus", "minus"}
            is_clear = draft.state.phase == Phase.MELD or (clause.who and draft.state.is_mid_deal)
            is_sure = cues & {"meld", "tricks"} or (is_clear and not is_less)
            yield from in_place_of(figure, copy(about), draft.doubting(unless=is_sure))
    if clause.who and not cues & {"meld", "tricks", "bid"}:
        is_between = bool(draft.state.closed) and not draft.state.is_mid_deal
        is_sure = "score" in cues or (is_less and is_between)
        yield from adjustment_ways(clause, draft.doubting(unless=is_sure), sign)


def _ends_with_what_they_had(clause: Clause) -> bool:
    """In `Bob forgot one, he had 14`, the figure is the new one and not what to add."""
    verbs = [one for one in senses(clause.tokens) if one in ("add", "has", "got", "took")]
    return verbs[-1] != "add"


def _a_remark(clause: Clause, draft: Draft) -> Ways:
    """It enters nothing. It may say how the deal went, which must then be so."""
    deal = draft.state.open
    is_due = deal.phase == Phase.TRICKS and not draft.entries
    if clause.margin is not None and deal.declarers and is_due:
        about = copy(clause)
        about.numbers, about.who = [(to_make(deal) or 0) + clause.margin], None
        yield from trick_ways(about, draft.doubting(), draft.state.open_number)
    elif clause.old and clause.old.sense == "name" and clause.who:
        yield from the_other_player(clause, draft)
    elif clause.cues & {"set", "made"} and draft.entries:
        scored = draft.state.deal(draft.hearing.entered[-1].number)
        yield lambda: draft.doubting(clause.text, unless=went_as_said(clause, scored))
    else:
        is_named = clause.who and clause.who.sense == "name"
        is_telling = is_named or clause.cues & {"meld", "tricks", "bid", "set", "made"}
        is_stray = is_telling and "rest" not in clause.cues
        yield lambda: draft.doubting(clause.text, unless=not is_stray)
