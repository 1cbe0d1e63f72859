"""These entries of the glossary explain the auction and the score.

Each example is scored by the functions that score a real deal.
"""

from collections.abc import Callable, Iterator
from functools import wraps

from ...base.english import counted
from ...match.auction import lowest_bid
from ...match.points import (
    Play,
    Why,
    after_a_forfeit,
    declarers_score,
    defenders_score,
    forfeit,
    forfeit_pays,
    moon_score,
)
from ...rules.rule_set import Rules
from .deal_phrases import PAYS, trick_points
from .play_glossary import card_values
from .rule_lines import stated, to_save_meld

_Entry = Callable[[Rules], Iterator[str]]


def _of_an_auction(definition: str) -> Callable[[_Entry], _Entry]:
    """Make an entry start with its definition, and end there under rules with no auction."""

    def decorate(entry: _Entry) -> _Entry:
        @wraps(entry)
        def lines(rules: Rules) -> Iterator[str]:
            if not rules.has_auction:
                yield f"{definition} That is off under these rules, where nobody bids."
                return
            first, *rest = entry(rules)
            yield f"{definition} {first}"
            yield from rest

        return lines

    return decorate


def _sample(rules: Rules) -> Play:
    """Return a side's meld and trick points that are enough for the lowest bid."""
    half = rules.trick_points // rules.trick_step // 2 * rules.trick_step
    tricks = max(half, rules.min_tricks, rules.trick_step)
    rows = rules.melds_in_play
    meld = sum(row.points_for(1) for row in (*rows[:1], *rows[-1:]))  # such as a run and a dix
    return Play(max(meld, rules.min_meld, rules.min_bid - rules.rounded(tricks)), tricks)


def _in_words(play: Play, rules: Rules) -> str:
    return f"{play.meld} meld and {trick_points(play.tricks, rules)}"


def _declaring(bid: int, play: Play, rules: Rules) -> str:
    points = declarers_score(bid, play, rules).points
    return f"on a bid of {bid}, declarers with {_in_words(play, rules)} score {points}"


@_of_an_auction("A bid is the points that your side undertakes to win, from meld and tricks.")
def bid(rules: Rules) -> Iterator[str]:
    outbid = ", or outbid a partner" if rules.sides < rules.players else ""
    yield (
        "Starting on the dealer's left and going clockwise, each player bids higher or passes. "
        f"{stated(rules, 'min_bid', 'auction')} You may jump{outbid}, and there is "
        f"no highest bid. A pass is final. {stated(rules, 'stuck_bid')} "
        "The highest bidder is the declarer, and names trump."
    )
    yield f"Example: {_declaring(rules.min_bid, _sample(rules), rules)}."


@_of_an_auction("To pass is to make no bid.")
def pass_(rules: Rules) -> Iterator[str]:
    unscored = "" if rules.stuck_bid else "The deal then moves on unscored."
    yield (
        "A player who passes is out of that auction and cannot bid again, but still melds and "
        f"plays. {stated(rules, 'stuck_bid')} {unscored}"
    )
    yield f"Example: Ann bids {rules.min_bid} and the others pass, so Ann is the declarer."


@_of_an_auction("The declarer is the player who made the highest bid, which is the contract.")
def declarer(rules: Rules) -> Iterator[str]:
    takes = "takes the kitty, " if rules.kitty else ""
    yield (
        f"The declarer {takes}names trump and leads to the first trick. That side, the declarers, "
        f"must reach the bid with meld and trick points. {stated(rules, 'set_costs')} "
        "The others are the defenders, who score their own meld and trick points."
    )
    yield f"Example: {_declaring(rules.min_bid, _sample(rules), rules)}."


def scoring(rules: Rules) -> Iterator[str]:
    play = _sample(rules)
    yield (
        "In each deal, a side adds its meld and its trick points to its total. "
        f"{card_values(rules)} {to_save_meld(rules)} {stated(rules, 'min_meld', 'min_tricks')}"
    )
    if rules.has_auction:
        yield (
            "Declarers who reach the bid score all their points, and not just the bid. "
            f"{stated(rules, 'set_costs', 'set_pays')} The defenders score either way."
        )
    points = defenders_score(play, rules).points
    yield f"Example: {_in_words(play, rules)} score {points}. `why` explains a real deal."


def saving(rules: Rules) -> Iterator[str]:
    has_a_test = rules.save_meld != "always" or rules.min_meld or rules.min_tricks
    are_set = (
        "Declarers who fall short of that are set." if has_a_test and rules.has_auction else ""
    )
    yield f"{to_save_meld(rules)} {stated(rules, 'min_meld', 'min_tricks')} {are_set}"
    play = Play(_sample(rules).meld, 0, took_trick=False)
    who = "defenders" if rules.has_auction else "players"
    points = defenders_score(play, rules).points
    yield f"Example: {who} with {play.meld} meld and no trick score {points}."


@_of_an_auction("Declarers are set when their meld and trick points fall short of the bid.")
def set_(rules: Rules) -> Iterator[str]:
    no_trick = "With no trick, it costs the bid." if rules.set_costs == "meld" else ""
    yield (
        f"To reach it exactly is enough. {stated(rules, 'set_costs')} {no_trick} That much "
        "is taken off their total, which may go below zero, and their tricks add nothing. "
        "The defenders score as usual. "
        + stated(rules, "set_pays", "min_meld", "min_tricks", "trump_needs_marriage")
    )
    play = _sample(rules)
    too_high = lowest_bid(play.meld + rules.rounded(play.tricks), rules)
    yield f"Example: {_declaring(too_high, play, rules)}."


def _forfeiting(why: Why, rules: Rules) -> Iterator[str]:
    meld = _sample(rules).meld
    lost = forfeit(rules.min_bid, why, rules).points
    yield (
        f"The deal ends there. That side loses {'the points bid' if lost else 'nothing'}, "
        f"and the others score {PAYS[forfeit_pays(why, rules)]}."
    )
    yield (
        f"Example: on a bid of {rules.min_bid}, that side scores {lost}, "
        f"and others with {meld} meld score {after_a_forfeit(meld, why, rules).points}."
    )


@_of_an_auction("To concede is for the declarers to give up a deal without playing it.")
def concede(rules: Rules) -> Iterator[str]:
    if rules.concede:
        cost, example = _forfeiting(Why.CONCEDED, rules)
        yield f"{cost} Enter it with `concede`."
        yield example
    else:
        yield "That is off under these rules, so every deal is played out."
        yield "To allow it: `amend --set concede=true`."


def renege(rules: Rules) -> Iterator[str]:
    what = "A renege is an illegal play: failing to follow suit, to trump or to win when you must."
    if not rules.has_auction:
        yield f"{what} Its penalty is off under these rules. `adjust WHO -N` takes off N points."
        return
    cost, example = _forfeiting(Why.RENEGED, rules)
    yield f"{what} {cost} Enter it with `renege WHO`."
    yield example


@_of_an_auction("To shoot the moon is for the declarers to say that they will take every trick.")
def moon(rules: Rules) -> Iterator[str]:
    if rules.moon == "off":
        yield "That is off under these rules, and taking every trick earns no bonus."
        yield "To allow it: `amend --set moon=bonus`, or `flat` or `game`."
        return
    yield f"{stated(rules, 'moon')} Enter `moon` before the trick points."
    play = Play(_sample(rules).meld, rules.trick_points)
    points = moon_score(rules.min_bid, play, True, rules).points
    yield f"Example: a moon that is made with {_in_words(play, rules)} scores {points}."


def end(rules: Rules) -> Iterator[str]:
    yield "Totals are looked at only after a deal is scored. " + endings(rules)
    yield "`end` stops a match sooner, and the leader then wins."
    if rules.target:
        total = rules.target - 1
        yield f"Example: a total of {total} is not enough, and {rules.target} is."
    elif rules.deals:
        yield f"Example: whoever leads after {counted(rules.deals, 'deal')} wins."


def endings(rules: Rules) -> str:
    """Return the sentences that say how a match is won."""
    return " ".join(_endings(rules))


def _endings(rules: Rules) -> Iterator[str]:
    if not rules.target:
        yield stated(rules, "target")
    elif rules.win_on_bid:
        yield f"A side wins with {rules.target} or more, in a deal in which it makes its own bid."
    else:
        yield f"A side wins with {rules.target} or more. If several get there in the same deal,"
        if rules.target_rise:
            yield f"the target rises by {rules.target_rise}."
        elif rules.both_out == "declarer" and rules.has_auction:
            yield "the declarers win if they are among them, even with the lower total."
        else:
            yield "the highest wins, and on a tie play goes on."
    yield stated(rules, "lead", "floor", "deals")
    if rules.moon == "game":
        yield stated(rules, "moon")
    if rules.stock and rules.target:
        yield "A player may also claim the game during play, with `out`. A false claim loses it."
