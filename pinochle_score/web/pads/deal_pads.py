"""These pads make a deal's entries. Each rarer entry is tried first, and has a key if allowed."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ...base.english import capital
from ...base.faults import Fault
from ...keeper.views.deal_phrases import contract_of
from ...keeper.views.scoreboard import board_of
from ...language.arguments import tricks_for
from ...match.auction import lowest_bid
from ...match.deal import Phase
from ...match.entries.corrections import Redeal
from ...match.entries.dealing import Renege
from ...match.entries.waiting import waiting_for
from ...match.facts import Side
from ...rules.cards import Suit
from ...rules.rule_set import Rules
from .meld_pads import meld
from .pad_context import PadContext, as_entered, concede_and_moon, owners
from .pad_parts import GRID, Key, Pad, PadRow, enter_key, figure, figures, hidden, in_deal, link

_BIDS = 17  # bids on a pad, beside a key for any other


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
    if context.is_typed:
        amount = figure("Bid")
    else:
        amount = PadRow("one", [*keys, context.other("contract")], 6, "Bid")
    rows = [
        hidden("contract"),
        PadRow("one", players, len(players) if len(players) < 5 else 3, "Who has the bid"),
        amount,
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
    if context.is_typed:
        rows = [hidden(f"bid {who}"), figure("Bid"), enter_key()]
    else:
        rows = [
            PadRow("send", [*keys, context.other("call")], 6, "Bid"),
            PadRow("send", [Key("Pass", f"pass {who}", is_on=True)], 1),
        ]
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


def tricks(context: PadContext) -> Pad:
    deal, rules, who = context.deal, context.state.rules, context.who
    title = context.titled(f"{context.name} trick points (of {rules.trick_points})?")
    if context.number and len(deal.sides_in_turn) > 2:  # The last side has the rest.
        counted = [who, *(side for side in deal.sides_in_turn if side != who)][:-1]
        boxes = []
        for side in counted:
            boxes += [hidden(context.word(side)), figure(deal.lineup.name(side))]
        rows = [hidden("tricks"), *boxes, enter_key(), in_deal(context.number)]
        return Pad(context.titled(f"Trick points (of {rules.trick_points})?"), rows)
    start = f"tricks {context.word(who)}"
    flag = in_deal(context.number)
    waiting = waiting_for(context.state, context.mode)
    if context.number:
        picked = (deal.tricks or {}).get(Side(who))
        left = rules.trick_points
    else:
        picked = waiting.figure if waiting.figure and waiting.seats == who else None
        left = rules.trick_points - sum(n for side, n in deal.facts.tricks if side != who)
    outcomes = range(0, left + 1, rules.trick_step)
    ends = list(_none_or_all(context))
    extras = [] if context.number else _other_sides(context) + concede_and_moon(context)
    if len(outcomes) + len(ends) <= GRID:
        amount = [PadRow("send", [*figures(outcomes, picked), *ends], 6, "Trick points")]
    else:
        amount = [figure("Trick points"), enter_key()]
        as_lines = [key._replace(words=f"{start} {key.words} {flag.keys[0].words}") for key in ends]
        extras = as_lines + extras
    note = as_entered(picked) if context.number else " ".join(board_of(context.state).news[:1])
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


def mishaps(context: PadContext) -> list[Key]:
    """Return a key for each of the rarer entries that the deal could take."""
    number = context.number
    deal = context.deal
    keys = concede_and_moon(context)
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


def _in_play(context: PadContext) -> Pad:
    """Return the pad for a two-handed deal, in which meld is laid down between tricks."""
    sides, name = context.deal.lineup.sides, context.deal.lineup.name
    rows = [
        PadRow("send", [Key(f"{name(side)} {what}", to=link(ask, who=side)) for side in sides])
        for ask, what in (("melds", "melds"), ("tricks", "trick points"))
    ]
    note = " ".join(board_of(context.state).news[:1])
    return Pad("A meld, or the count?", rows, note, [Key("Claim the game", to=link("out"))])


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
