"""A receipt says what an entry did, and points out anything that deserves a second look."""

from collections.abc import Iterator, Sequence

from ...base.english import capital, faces, listed
from ...base.fields import replace
from ...match.auction import looks_like_a_slip
from ...match.deal import Judged
from ...match.entries.corrections import (
    Adjust,
    ChangeDate,
    ChangeDealer,
    ChangeRules,
    ChangeStakes,
    End,
    Redeal,
    Rename,
    Substitute,
    Swap,
)
from ...match.entries.dealing import (
    Call,
    Claim,
    Concede,
    Contract,
    Moon,
    Partner,
    Renege,
    Tricks,
    Trump,
)
from ...match.entries.entry import Correction, Dealing, Entered
from ...match.entries.melding import ShowMeld
from ...match.facts import Side
from ...match.hands import Hand, looks_too_large
from ...referee.shown_meld import Named
from ...rules.meld_names import MULTIPLES
from ...rules.settings import differences
from .blocks import Prose, Styled, warning
from .deal_phrases import at_stake, contract_of, itemised, side_does


def receipt_for(entered: Entered) -> Iterator[Prose]:
    entry, before, after = entered
    if isinstance(entry, Dealing):
        yield from _in_a_deal(entry, entered)
    else:
        yield _correction(entry, entered)
    if isinstance(entry, ChangeRules):
        from .rulebook import notes_on_lots

        yield from (
            note for note in notes_on_lots(entry.rules) if note not in notes_on_lots(before.rules)
        )
        for number in range(1, min(before.open_number, after.open_number) + 1):
            yield from _revalued(before.deal(number), after.deal(number), f" in deal {number}")


def changes_a_call(entered: Sequence[Entered]) -> bool:
    """Return whether the entries change a call, by clearing the deal and making its calls again."""
    return isinstance(entered[0].entry, Redeal) and isinstance(entered[-1].entry, Call)


def _in_a_deal(entry: Dealing, entered: Entered) -> Iterator[Prose]:  # noqa: C901 (a case per entry)
    old, new = entered.before.deal(entered.number), entered.after.deal(entered.number)
    names = new.lineup.names
    match entry:
        case Call():
            yield _call(entry, names[entry.caller(entered.before)], old, new)
        case Contract(seat, bid):
            trump = f" in {new.facts.trump}" if new.facts.trump else ""
            replaced = "the calls" if old.facts.calls else contract_of(old)
            was = f" That replaces {replaced}." if replaced else ""
            yield f"{names[seat]} has it at {bid}{trump}.{was}"
        case Trump(suit, turned):
            was = f", not {old.facts.trump}" if old.facts.trump not in (None, suit) else ""
            yield f"{capital(suit)} are trump{was}."
            dix = new.meld((new.facts.dealer,)) if turned and turned.rank == "9" else 0
            if dix:
                yield f"The turned nine is a dix for {names[new.facts.dealer]}, who has {dix} meld."
        case Partner(seats):
            with_whom = f"with {new.lineup.name(seats)}" if seats else "alone"
            yield f"{names[new.leader]} plays {with_whom}."
        case Moon():
            yield f"{side_does(new, new.declarers or (), 'shoot')} the moon."
        case Claim(seat, tricks):
            yield (
                f"{names[seat]} claims the game, "
                f"with {new.meld((seat,))} meld and {tricks} trick points."
            )
        case ShowMeld() if new.rules.stock:
            yield from _laid_meld(entry, old, new)
        case ShowMeld():
            yield from _meld(entry, entered, old, new)
        case Tricks():
            yield _tricks(new)
        case Concede():
            yield f"{side_does(new, new.declarers or (), 'concede')}."
        case Renege(side):
            yield (
                f"A renege by {new.lineup.name(side)} ends the deal. "
                "If your table's penalty is another, `adjust WHO N` changes the totals."
            )
    if isinstance(entry, Call | Contract) and looks_like_a_slip(entry.bid or 0, new.rules):
        yield warning(f"{entry.bid} is a very high bid. It stands; if it is a slip, `undo`.")
    if old.facts.trump != new.facts.trump and (old.facts.trump or old.rules.record_trump):
        yield from _revalued(old, new, "")
        yield from _not_revalued(new)


def _call(call: Call, caller: str, old: Judged, new: Judged) -> str:
    auction = new.auction
    if auction == old.auction:
        return f"{caller} already has it at {auction.bid}."
    said = f"{caller} passes." if call.bid is None else f"{caller} bids {call.bid}."
    if auction.passed_out:
        return f"{said} Nobody bid, so the deal moves on unscored."
    if auction.declarer is None:
        return said
    last = "last" if new.rules.sit_out else "dealer"
    how = f"is the {last}, and stuck with it" if auction.stuck else "has it"
    return f"{said} {new.lineup.names[auction.declarer]} {how} at {auction.bid}."


def _tricks(deal: Judged) -> str:
    figures = deal.tricks or dict(deal.facts.tricks)
    sides = [
        _side_tricks(deal, side, figures[side]) for side in deal.sides_in_turn if side in figures
    ]
    return f"Trick points (of {deal.rules.trick_points}): {', '.join(sides)}."


def _side_tricks(deal: Judged, side: Side, points: int) -> str:
    text = f"{deal.lineup.name(side)} {points}"
    rounded = deal.rules.rounded(points)
    if rounded != points:
        text += f" (counts {rounded})"
    if side in (deal.facts.no_trick or ()):
        text += " (no trick)"
    elif not points and not deal.is_unsaid(side):
        text += " (but a trick)"
    return text


def _meld(entry: ShowMeld, entered: Entered, old: Judged, new: Judged) -> Iterator[Prose]:
    name = new.lineup.name(entry.seats)
    hands = new.hands_at(entry.seats)
    points, was = new.meld(entry.seats), old.meld(entry.seats)
    if len(hands) > 1:
        detail = listed(f"{new.lineup.name(h.seats)} {h.points}{_breakdown(h, new)}" for h in hands)
        detail = f": {detail}"
    else:
        detail = _breakdown(hands[0], new) if hands else ""
    verb = "melds" if len(entry.seats) == 1 else "meld"
    yield f"{name} {verb} {points}{detail}."
    own = [old.lineup.name(seats) for seats, _ in old.facts.melds if seats[0] in entry.seats]
    if own and own != [name] and not entry.add:
        yield f"That replaces the entry of {listed(own)}: was {was}, now {points}."
    elif own and entry.add:
        yield f"That adds to the entry: was {was}, now {points}."
    elif own and entered.asked:
        yield f"That replaces the entry in deal {entered.asked}: was {was}, now {points}."
    elif own:
        adding = replace(entry, add=True).command(entered.before)
        yield f"That replaces the entry: was {was}, now {points}. For both: `undo`, `{adding}`."
    for hand in hands:
        yield from _hand_warnings(hand, new)
    for named in dict.fromkeys(named for shown in entry.hands for named in shown.names):
        yield from _as_understood(named, new)


def _laid_meld(entry: ShowMeld, old: Judged, new: Judged) -> Iterator[Prose]:
    """Yield the receipt for a meld that is laid during play, as in two-handed."""
    name = new.lineup.name(entry.seats)
    was, points = old.meld(entry.seats), new.meld(entry.seats)
    parts = "".join(_breakdown(hand, new) for hand in new.hands_at(entry.seats))
    if entry.deal and not entry.add:
        yield f"{name} melds {points}{parts}. That replaces {was}."
    else:
        in_all = f", for {points} in this deal" if was else ""
        yield f"{name} melds {points - was}{in_all}{parts}."
    for named in dict.fromkeys(entry.hands[0].names):
        yield from _as_understood(named, new)
    if looks_too_large(entry.hands[0], new.rules):
        yield _large_meld(points - was)


def _as_understood(named: Named, deal: Judged) -> Iterator[Prose]:
    """Yield which meld a name was taken for, where it could be taken for another."""
    rows = {row.name: row for row in deal.rules.melds}
    if named.traditional:
        which = MULTIPLES.get(named.times, "single")
        points = rows[named.name].points_for(named.times)
        yield f"“{named.traditional}” is the {which} {named.name}, which is {points} here."
    royal = deal.rules.in_trump(named.name)
    if royal != named.name and not named.suit and not deal.facts.concede:
        said = royal.removesuffix(f" {named.name}")
        yield Styled(f"A {named.name} in trump is `{said}`, for {rows[royal].points[0]}.", "dim")


def _breakdown(hand: Hand, deal: Judged) -> str:
    if hand.shown.is_number:
        return ""
    more = f", and {hand.shown.points} more" if hand.shown.points else ""
    return f" ({itemised(hand.reading.melds, deal.facts.trump) or 'no meld in those cards'}{more})"


def _hand_warnings(hand: Hand, deal: Judged) -> Iterator[Prose]:
    reading = hand.reading
    if len(hand.seats) > 1 and not hand.shown.is_number:
        yield "That is counted as one hand. For two, part them with `/`."
    if reading.second_copies:
        yield warning(f"that takes a second {faces(reading.second_copies)} in the same hand.")
    if reading.left_out:
        also = itemised(reading.left_out, deal.facts.trump)
        yield f"Note: those cards also hold {also}, which was not declared and is not counted."
    if looks_too_large(hand.shown, deal.rules):
        yield _large_meld(hand.points)


def _large_meld(points: int) -> Prose:
    return warning(f"{points} is an unusually large meld. It stands; if it is a slip, `undo`.")


def _revalued(old: Judged, new: Judged, where: str) -> Iterator[Prose]:
    """Yield a line for each hand whose meld is now worth something else."""
    was = {hand.seats: hand.points for hand in old.hands}
    for hand in new.hands:
        if was.get(hand.seats, hand.points) != hand.points:
            name = new.lineup.name(hand.seats)
            change = f"was {was[hand.seats]}, now {hand.points}"
            yield f"The meld of {name}{where} {change}{_breakdown(hand, new)}."


def _not_revalued(deal: Judged) -> Iterator[Prose]:
    """Yield a warning that meld given as a number cannot be recounted under a new trump."""
    numbers = [hand for hand in deal.hands if hand.shown.points]
    if kept := [f"{deal.lineup.name(hand.seats)} {hand.points}" for hand in numbers]:
        yield warning(
            f"meld given as a number is kept: {listed(kept)}. "
            "If the new trump changes it, enter it again."
        )


def _correction(entry: Correction, entered: Entered) -> str:  # noqa: C901 (a case per entry)
    before = entered.before
    names = before.lineup.names
    number = entered.number
    match entry:
        case Redeal() if entry.strikes(before):
            moved = " Later deals move up." if number < len(before.match.deals) else ""
            return f"Deal {number} is struck out.{moved}"
        case Redeal():
            return f"Deal {number} is cleared."
        case Adjust(column, points, note, replaces):
            columns = before.lineup.column_names
            why = f" ({note})" if note else ""
            said = f"{columns[column]}: {points:+}{why}"
            if not replaces:
                return f"{said}."
            old = before.match.adjustments[replaces - 1]
            was = f"the adjustment of {old.points:+} for {columns[old.column]}"
            return f"{said}, in place of {was}." if points else f"That removes {was}."
        case ChangeRules(rules):
            from .rulebook import settings

            if changed := differences(rules, before.rules):
                return f"For the whole match: {settings(changed)}."
            return "Those rules were in force already."
        case ChangeStakes():
            return at_stake(entered.after.match) or "The match has no stakes."
        case ChangeDate(date):
            return f"The match is dated {date}."
        case Rename(old, new):
            return f"{old} is now called {new}."
        case Substitute(seat, name):
            return f"{name} takes the seat of {names[seat]} from deal {number} on."
        case Swap(seat, other):
            sides = listed(map(entered.after.lineup.name, entered.after.lineup.sides))
            now = "" if before.rules.has_own_totals else f" The sides are {sides}."
            return f"{names[seat]} and {names[other]} change seats from deal {number} on.{now}"
        case End():
            return "The match ends here. `undo` reopens it."
        case ChangeDealer(seat):
            return f"{names[seat]} is the dealer of deal {number}."
