"""These pads enter meld, as a number or by name. Each records the figure that it shows."""

from collections.abc import Iterator
from math import gcd

from ...base import limits
from ...base.english import capital
from ...base.faults import Fault
from ...base.fields import replace
from ...keeper.views.blocks import Block, Styled
from ...keeper.views.deal_phrases import itemised
from ...keeper.views.refusals import worded
from ...language.arguments import meld_for
from ...match.entries.entry import enter
from ...match.judging import judge
from ...referee.shown_meld import Named
from ...rules.cards import Suit
from ...rules.rule_set import Rules
from .pad_context import PadContext, as_entered, concede_and_moon, owners
from .pad_parts import GRID, Key, Pad, PadRow, enter_key, figure, figures, hidden, in_deal, link


def meld(context: PadContext) -> Pad:
    by_name = []
    for seat in context.who:
        if owners(context.deal, (seat,)) == [(seat,)]:
            name = context.deal.lineup.names[seat]
            label = f"{name}'s by name" if len(context.who) > 1 else "Melds by name"
            by_name.append(Key(label, to=link("melds", context.number, (seat,))))
    now = context.meld_so_far
    dix = _turned_dix(context)
    title = f"{context.name} lays down how much?" if context.adds_meld else f"{context.name} meld?"
    amount = meld_amount(
        context.state.rules,
        context.is_typed,
        context.other("meld"),
        None if context.adds_meld else now,
        least=dix,
    )
    rows = [hidden(f"meld {context.word(context.who)}"), *amount, in_deal(context.number)]
    extras = [*by_name, *([] if context.number else concede_and_moon(context))]
    return Pad(context.titled(title), rows, _meld_note(context), extras, included=dix)


def meld_amount(
    rules: Rules, is_typed: bool, other: Key, now: int | None = None, least: int = 0
) -> list[PadRow]:
    if is_typed:
        return [figure("Meld"), enter_key()]
    step = gcd(*(points for row in rules.melds_in_play for points in row.points)) or 1
    amounts = range(least, least + step * (GRID - 1), step)
    return [PadRow("send", [*figures(amounts, now), other], 6, "Meld")]


def melds(context: PadContext) -> Pad:
    """Return the pad for one hand's melds by name. If they are laid singly, a tap enters one."""
    keys = list(_meld_keys(context))
    start = hidden(f"meld {context.word(context.who)}")
    title = context.titled(f"{context.name} melds")
    note = _meld_note(context)
    extras = [Key("A number", to=link("meld", context.number, context.who))]
    if context.adds_meld:
        laid = [key._replace(words=key.counts[0]) for key in keys]
        return Pad(title, [start, PadRow("send", laid, 3)], note, extras)
    rows = [start, PadRow("count", keys, 3, "Melds"), enter_key(), in_deal(context.number)]
    return Pad(title, rows, note, extras, worth=[_running_sum(context)])


def _meld_note(context: PadContext) -> str:
    if context.adds_meld:
        return f"It is added to the {context.meld_so_far or 0} so far."
    note = as_entered(context.meld_so_far)
    dix = _turned_dix(context)
    return f"{note} Every total here has the turned nine's {dix} in it." if dix else note


def _turned_dix(context: PadContext) -> int:
    """Return the points that a turned nine gives these players, even with no meld entered."""
    deal = context.deal
    if context.adds_meld or not deal.facts.turned:
        return 0
    return judge(deal.facts._replace(melds=()), deal.lineup.seating, deal.rules).meld(context.who)


def _meld_keys(context: PadContext) -> Iterator[Key]:
    """Yield a key for each meld, smallest first, which is how one grows into another.

    A second tap makes a double. Where melds are laid singly, two singles may be worth less than
    that, so whichever of the two a key cannot give gets a key of its own.
    """
    rules, trump = context.deal.rules, context.deal.facts.trump
    for row in sorted(rules.melds_in_play, key=lambda row: row.points[0]):
        suits = [suit for suit in Suit if suit != trump] if row.scope == "plain" and trump else []
        most = row.most_in(rules.copies)
        has_a_bonus = most > 1 and row.points_for(2) > 2 * row.points[0]
        for suit in suits or (None,):
            label = capital(row.name) + (f" {suit.symbol}" if suit else "")
            one = Named(row.name, 1, suit)
            if (rules.stock and not has_a_bonus) or (row.scope == "plain" and not suit):
                most_taps = most if suit or trump else 3
                counts = [" ".join([one.text] * (n + 1)) for n in range(most_taps)]
            else:
                counts = [one._replace(times=n + 1).text for n in range(most)]
            yield Key(label, note=str(row.points[0]), spoken=one.text, counts=counts)
        if has_a_bonus and context.adds_meld:
            double = Named(row.name, 2).text
            yield Key(capital(double), note=str(row.points_for(2)), counts=[double])
        elif has_a_bonus and rules.stock:
            singles = [f"{row.name} {row.name}"]
            yield Key(f"{capital(row.name)} twice", note=str(2 * row.points[0]), counts=singles)


def _running_sum(context: PadContext) -> Block:
    if not context.counted:
        return "Tap each meld, and again for a double."
    try:
        limits.check(len(context.counted), limits.LINE, "characters", "line")
        entry = replace(
            meld_for(context.who, context.counted, context.state.rules), deal=context.number
        )
        entered = enter(entry, context.state)
    except Fault as fault:
        return Styled(worded(fault).reason, "red")
    judged = entered.after.deal(entered.number)
    held = (one for hand in judged.hands_at(context.who) for one in hand.reading.melds)
    return Styled(f"{judged.meld(context.who)} = {itemised(held, judged.facts.trump)}", "bold")
