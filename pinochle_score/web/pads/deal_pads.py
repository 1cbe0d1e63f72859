"""These pads make a deal's entries. They ask the entries themselves what may be entered."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import gcd
from typing import NamedTuple

from ...base import limits
from ...base.english import capital
from ...base.faults import Doubt, Fault
from ...base.fields import replace
from ...base.quoting import for_posix
from ...keeper.views.blocks import Block, Styled
from ...keeper.views.deal_phrases import contract_of, itemised
from ...keeper.views.refusals import worded
from ...keeper.views.scoreboard import board_of
from ...language.arguments import meld_for, tricks_for
from ...match.auction import lowest_bid
from ...match.deal import Judged, Phase
from ...match.entries.corrections import Redeal
from ...match.entries.dealing import Concede, Moon, Renege
from ...match.entries.entry import Entry, enter
from ...match.entries.waiting import PromptMode, waiting_for
from ...match.facts import Seats, Side
from ...match.judging import judge
from ...match.replay import State
from ...referee.shown_meld import Named
from ...rules.cards import Suit
from ...rules.rule_set import Rules
from .pad_parts import GRID, Key, Pad, PadRow, enter_key, figure, figures, hidden, in_deal, link

_BIDS = 17  # bids on a pad, beside a key for any other


class PadContext(NamedTuple):
    """A context says which match, deal and players a pad is for."""

    state: State
    mode: PromptMode
    number: int | None = None  # of the deal, for a correction
    who: Seats = ()
    is_typed: bool = False  # The figure is given by its digits.
    counted: str = ""  # the words of the taps so far

    @property
    def deal(self) -> Judged:
        return self.state.deal(self.number or self.state.open_number)

    @property
    def name(self) -> str:
        return self.deal.lineup.name(self.who)

    @property
    def meld_so_far(self) -> int | None:
        return self.deal.meld(self.who) if self.deal.hands_at(self.who) else None

    @property
    def adds_meld(self) -> bool:
        """Return whether a meld is laid beside the earlier ones, and does not replace them."""
        return bool(self.state.rules.stock) and not self.number

    def word(self, seats: Seats) -> str:
        return for_posix(self.deal.lineup.name(seats))

    def titled(self, title: str) -> str:
        return f"Deal {self.number}. {title}" if self.number else title

    def other(self, ask: str) -> Key:
        to = link(ask, self.number, self.who, typed=1)
        return Key("Other", to=to, spoken="Other figure", carries=ask == "contract")

    def named(self, groups: Sequence[Seats], chosen: int | None = None) -> list[Key]:
        """Return a key for each group, in seat order so that a name is always in one place."""
        name = self.deal.lineup.name
        return [Key(name(one), self.word(one), is_on=one == (chosen,)) for one in sorted(groups)]

    def allows(self, entry: Entry) -> bool:
        try:
            return enter(entry, self.state).after.match != self.state.match
        except Fault as fault:
            return isinstance(fault, Doubt)


def wanted(context: PadContext) -> Pad:
    """Return the pad for what the open deal awaits.

    A table that entered the last deal's calls one at a time is offered that again.
    """
    state = context.state
    waiting = waiting_for(state, context.mode)
    context = context._replace(who=waiting.seats)
    match waiting.phase:
        case Phase.AUCTION:
            by_calls = any(deal.calls for deal in state.match.deals[-1:])
            return call(context) if by_calls else contract(context)
        case Phase.TRUMP:
            return trump(context)
        case Phase.PARTNER:
            return partner(context)
        case Phase.MELD:
            return meld(context)
        case _:
            return _in_play(context) if state.rules.stock else tricks(context)


def contract(context: PadContext) -> Pad:
    deal, rules = context.deal, context.state.rules
    players = context.named([(seat,) for seat in deal.lineup.order], deal.auction.bidder)
    bids = sorted({*islice(_bids(None, rules), _BIDS), rules.stuck_bid} - {0})[:_BIDS]
    keys = figures(bids, deal.auction.bid)
    rows = [
        hidden("contract"),
        PadRow("one", players, len(players) if len(players) < 5 else 3, "Who has the bid"),
        figure("Bid")
        if context.is_typed
        else PadRow("one", [*keys, context.other("contract")], 6, "Bid"),
        _suits() if rules.record_trump else enter_key(),
        in_deal(context.number),
    ]
    is_open = not context.number and context.state.phase == Phase.AUCTION
    title = "Who, how much, which suit?" if rules.record_trump else "Who, and how much?"
    extras = [Key("Calls one at a time", to=link("call"))] if is_open else []
    return Pad(context.titled(title), rows, extras=extras)


def call(context: PadContext) -> Pad:
    if (turn := context.state.open.auction.turn) is None:
        return wanted(context)
    context = context._replace(who=(turn,))
    who = context.word((turn,))
    bids = _bids(context.deal.auction.bid, context.state.rules)
    keys = [Key(str(bid), f"bid {who} {bid}") for bid in islice(bids, _BIDS)]
    rows = (
        [hidden(f"bid {who}"), figure("Bid"), enter_key()]
        if context.is_typed
        else [
            PadRow("send", [*keys, context.other("call")], 6, "Bid"),
            PadRow("send", [Key("Pass", f"pass {who}", is_on=True)], 1),
        ]
    )
    extras = [Key("Just the result", to=link("contract"))]
    return Pad(board_of(context.state).calls, rows, extras=extras)


def trump(context: PadContext) -> Pad:
    rows = [hidden("trump"), _suits()]
    if not context.state.rules.has_auction and context.state.rules.nines:
        nines = [
            Key(f"9{suit.symbol}", f"9{suit.letter}", note="turned", spoken=f"9 of {suit} turned")
            for suit in Suit
        ]
        rows.append(PadRow("send", nines, 4, "If a nine was turned"))
    return Pad(context.titled("Trump?"), [*rows, in_deal(context.number)])


def partner(context: PadContext) -> Pad:
    deal = context.deal
    others = context.named([(seat,) for seat in deal.lineup.order if seat != deal.auction.declarer])
    rows = [
        hidden("partner"),
        PadRow("send", [*others, Key("Nobody", "none")]),
        in_deal(context.number),
    ]
    return Pad(context.titled("Who holds the called card?"), rows)


def meld(context: PadContext) -> Pad:
    by_name = [
        Key(
            f"{context.deal.lineup.names[seat]}'s by name"
            if len(context.who) > 1
            else "Melds by name",
            to=link("melds", context.number, (seat,)),
        )
        for seat in context.who
        if owners(context.deal, (seat,)) == [(seat,)]
    ]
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
    extras = [*by_name, *([] if context.number else _concede_and_moon(context))]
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


def tricks(context: PadContext) -> Pad:
    deal, rules, who = context.deal, context.state.rules, context.who
    title = context.titled(f"{context.name} trick points (of {rules.trick_points})?")
    if context.number and len(deal.sides_in_turn) > 2:  # The last side has the rest.
        counted = [who, *(side for side in deal.sides_in_turn if side != who)][:-1]
        boxes = [
            row
            for one in counted
            for row in (hidden(context.word(one)), figure(deal.lineup.name(one)))
        ]
        rows = [hidden("tricks"), *boxes, enter_key(), in_deal(context.number)]
        return Pad(context.titled(f"Trick points (of {rules.trick_points})?"), rows)
    start = f"tricks {context.word(who)}"
    flag = in_deal(context.number)
    waiting = waiting_for(context.state, context.mode)
    if context.number:
        picked = (deal.tricks or {}).get(Side(who))
        left = rules.trick_points
    else:
        picked = (waiting.figure or None) if waiting.seats == who else None
        left = rules.trick_points - sum(n for side, n in deal.facts.tricks if side != who)
    outcomes = range(0, left + 1, rules.trick_step)
    ends = list(_none_or_all(context))
    extras = [] if context.number else _other_sides(context) + _concede_and_moon(context)
    if len(outcomes) + len(ends) <= GRID:
        amount = [PadRow("send", [*figures(outcomes, picked), *ends], 6, "Trick points")]
    else:
        amount = [figure("Trick points"), enter_key()]
        extras[:0] = [
            key._replace(words=f"{start} {key.words} {flag.keys[0].words}") for key in ends
        ]
    note = _as_entered(picked) if context.number else " ".join(board_of(context.state).news[:1])
    return Pad(title, [hidden(start), *amount, flag], note, extras)


def renege(context: PadContext) -> Pad:
    sides = PadRow("send", context.named(context.deal.sides_in_turn), 1)
    return Pad(context.titled("Who reneged?"), [hidden("renege"), sides, in_deal(context.number)])


def out(context: PadContext) -> Pad:
    players = PadRow("one", context.named(context.deal.sides_in_turn), 2, "Who claims the game")
    rows = [hidden("out"), players, figure("Trick points so far"), enter_key("Claim the game")]
    return Pad(context.titled("Who is out?"), [*rows, in_deal(context.number)])


def facts(context: PadContext) -> Pad:
    """Return a pad with a key to correct each entry of a deal, or just one pool's meld."""
    deal, name = context.deal, context.deal.lineup.name
    number = context.number or context.state.open_number
    context = context._replace(number=number)
    keys = []
    if not context.who:
        ask = "contract" if deal.rules.has_auction else "trump"
        keys.append(Key(capital(ask), to=link(ask, number), note=contract_of(deal)))
        if deal.rules.partner == "called":
            keys.append(
                Key("Partner", to=link("partner", number), note=name(deal.facts.partner or ()))
            )
    for seats in owners(deal, context.who or deal.lineup.order):
        note = str(deal.meld(seats)) if deal.hands_at(seats) else "–"
        keys.append(Key(f"{name(seats)} meld", to=link("meld", number, seats), note=note))
    if not context.who:
        for side in deal.sides_in_turn:
            note = str((deal.tricks or {}).get(side, "–"))
            keys.append(Key(f"{name(side)} tricks", to=link("tricks", number, side), note=note))
        keys += mishaps(context)
    return Pad(context.titled("What is to change?"), [PadRow("send", keys)])


def owners(deal: Judged, seats: Seats) -> list[Seats]:
    """Return whom these players' meld is entered for: each player, or their whole side."""
    entered = {seat: owner for owner, _ in deal.facts.melds for seat in owner}
    return list(dict.fromkeys(entered.get(seat, (seat,)) for seat in seats))


def mishaps(context: PadContext) -> list[Key]:
    """Return a key for each of the rarer entries that the deal could take."""
    number = context.number
    deal = context.deal
    keys = _concede_and_moon(context)
    if context.allows(Renege(deal.sides_in_turn[0], deal=number)) or deal.facts.renege:
        keys.append(Key("Renege", to=link("renege", number)))
    if deal.rules.stock and deal.facts.trump:
        keys.append(Key("Out", to=link("out", number), note="claim the game"))
    redeal = Redeal(deal=number)
    if context.allows(redeal):
        is_past = redeal.strikes(context.state)
        label, note = ("Strike out", "entered twice") if is_past else ("Misdeal", "clear this deal")
        keys.append(Key(label, redeal.command(context.state), note=note))
    return keys


def _as_entered(figure: int | None) -> str:
    return "" if figure is None else f"It was entered as {figure}."


def _meld_note(context: PadContext) -> str:
    if context.adds_meld:
        return f"It is added to the {context.meld_so_far or 0} so far."
    note = _as_entered(context.meld_so_far)
    dix = _turned_dix(context)
    return f"{note} Every total here has the turned nine's {dix} in it." if dix else note


def _turned_dix(context: PadContext) -> int:
    """Return what a corrected meld still holds when nothing is entered for it."""
    deal = context.deal
    if context.adds_meld or not deal.facts.turned:
        return 0
    return judge(deal.facts._replace(melds=()), deal.lineup.seating, deal.rules).meld(context.who)


def _in_play(context: PadContext) -> Pad:
    """Return the pad for a two-handed deal, in which meld is laid down between tricks."""
    sides, name = context.deal.lineup.sides, context.deal.lineup.name
    rows = [
        PadRow("send", [Key(f"{name(side)} {what}", to=link(ask, who=side)) for side in sides])
        for ask, what in (("melds", "melds"), ("tricks", "trick points"))
    ]
    note = " ".join(board_of(context.state).news[:1])
    return Pad("A meld, or the count?", rows, note, [Key("Claim the game", to=link("out"))])


def _concede_and_moon(context: PadContext) -> list[Key]:
    entries: dict[str, Entry] = {
        "Concede": Concede(deal=context.number),
        "Moon": Moon(deal=context.number),
    }
    return [
        Key(label, entry.command(context.state))
        for label, entry in entries.items()
        if context.allows(entry)
    ]


def _none_or_all(context: PadContext) -> Iterator[Key]:
    for word in ("none", "all"):
        with suppress(Fault):
            tricks_for({Side(context.who): word}, None, context.deal)
            yield Key(capital(word), word, spoken=f"{capital(word)} of the tricks")


def _other_sides(context: PadContext) -> list[Key]:
    deal, name = context.deal, context.deal.lineup.name
    has_two_sides = len(deal.lineup.sides) == 2
    return [
        Key(f"Count {'the others' if has_two_sides else name(side)}", to=link("tricks", who=side))
        for side in deal.sides_in_turn
        if side != context.who and side not in dict(deal.facts.tricks)
    ]


def _suits() -> PadRow:
    return PadRow(
        "send", [Key(suit.symbol, suit, spoken=capital(suit)) for suit in Suit], 4, "Trump"
    )


def _bids(above: int | None, rules: Rules) -> Iterator[int]:
    while True:
        above = lowest_bid(above, rules)
        yield above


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
                counts = [
                    " ".join([one.text] * (n + 1)) for n in range(most if suit or trump else 3)
                ]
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
