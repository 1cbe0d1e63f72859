"""The pads for a deal's entries. What may be entered is asked of the entries themselves."""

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
from ...match.replay import State
from ...referee.shown_meld import Named
from ...rules.cards import Suit
from ...rules.rule_set import Rules
from .pad_parts import GRID, Key, Pad, PadRow, enter_key, figure, figures, in_deal, link, unseen

_BIDS = 17  # on a pad, with a key for any other


class About(NamedTuple):
    """What a pad is for."""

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

    def word(self, seats: Seats) -> str:
        return for_posix(self.deal.lineup.name(seats))

    def titled(self, title: str) -> str:
        return f"Deal {self.number}. {title}" if self.number else title

    def other(self, ask: str) -> Key:
        return Key("Other", to=link(ask, self.number, self.who, typed=1), spoken="Other figure")

    def named(self, groups: Sequence[Seats], chosen: int | None = None) -> list[Key]:
        """In the order of the seats, so that a name is always in the same place."""
        name = self.deal.lineup.name
        return [Key(name(one), self.word(one), is_on=one == (chosen,)) for one in sorted(groups)]

    def allows(self, entry: Entry) -> bool:
        try:
            return enter(entry, self.state).after.match != self.state.match
        except Fault as fault:
            return isinstance(fault, Doubt)


def wanted(about: About) -> Pad:
    """What the open deal is waiting for. A table that called the last deal calls this one."""
    state = about.state
    waiting = waiting_for(state, about.mode)
    about = about._replace(who=waiting.seats)
    match waiting.phase:
        case Phase.AUCTION:
            by_calls = any(deal.calls for deal in state.match.deals[-1:])
            return call(about) if by_calls else contract(about)
        case Phase.TRUMP:
            return trump(about)
        case Phase.PARTNER:
            return partner(about)
        case Phase.MELD:
            return meld(about)
        case _:
            return _in_play(about) if state.rules.stock else tricks(about)


def contract(about: About) -> Pad:
    deal, rules = about.deal, about.state.rules
    players = about.named([(seat,) for seat in deal.lineup.order], deal.auction.bidder)
    bids = sorted({*islice(_bids(None, rules), _BIDS), rules.stuck_bid} - {0})[:_BIDS]
    keys = figures(bids, deal.auction.bid)
    rows = [
        unseen("contract"),
        PadRow("one", players, len(players) if len(players) < 5 else 3, "Who has the bid"),
        figure("Bid")
        if about.is_typed
        else PadRow("one", [*keys, about.other("contract")], 6, "Bid"),
        _suits() if rules.record_trump else enter_key(),
        in_deal(about.number),
    ]
    is_open = not about.number and about.state.phase == Phase.AUCTION
    title = "Who, how much, which suit?" if rules.record_trump else "Who, and how much?"
    extras = [Key("Calls one at a time", to=link("call"))] if is_open else []
    return Pad(about.titled(title), rows, extras=extras)


def call(about: About) -> Pad:
    if (turn := about.state.open.auction.turn) is None:
        return wanted(about)
    about = about._replace(who=(turn,))
    who, bids = about.word((turn,)), _bids(about.deal.auction.bid, about.state.rules)
    keys = [Key(str(bid), f"bid {who} {bid}") for bid in islice(bids, _BIDS)]
    rows = (
        [unseen(f"bid {who}"), figure("Bid"), enter_key()]
        if about.is_typed
        else [
            PadRow("send", [*keys, about.other("call")], 6, "Bid"),
            PadRow("send", [Key("Pass", f"pass {who}", is_on=True)], 1),
        ]
    )
    extras = [Key("Just the result", to=link("contract"))]
    return Pad(board_of(about.state).calls, rows, extras=extras)


def trump(about: About) -> Pad:
    rows = [unseen("trump"), _suits()]
    if not about.state.rules.has_auction and about.state.rules.nines:
        nines = [
            Key(f"9{suit.symbol}", f"9{suit.letter}", note="turned", spoken=f"9 of {suit} turned")
            for suit in Suit
        ]
        rows.append(PadRow("send", nines, 4, "If a nine was turned"))
    return Pad(about.titled("Trump?"), [*rows, in_deal(about.number)])


def partner(about: About) -> Pad:
    deal = about.deal
    others = about.named([(seat,) for seat in deal.lineup.order if seat != deal.auction.declarer])
    rows = [
        unseen("partner"),
        PadRow("send", [*others, Key("Nobody", "none")]),
        in_deal(about.number),
    ]
    return Pad(about.titled("Who holds the called card?"), rows)


def meld(about: About) -> Pad:
    by_name = [
        Key(
            f"{about.deal.lineup.names[seat]}'s by name" if about.who[1:] else "Melds by name",
            to=link("melds", about.number, (seat,)),
        )
        for seat in about.who
        if owners(about.deal, (seat,)) == [(seat,)]
    ]
    now = about.deal.meld(about.who) if about.deal.hands_at(about.who) else None
    amount = meld_amount(about.state.rules, about.is_typed, about.other("meld"), now)
    rows = [unseen(f"meld {about.word(about.who)}"), *amount, in_deal(about.number)]
    extras = [*by_name, *([] if about.number else _undertakings(about))]
    return Pad(about.titled(f"{about.name} meld?"), rows, _as_entered(now), extras)


def meld_amount(rules: Rules, is_typed: bool, other: Key, now: int | None = None) -> list[PadRow]:
    if is_typed:
        return [figure("Meld"), enter_key()]
    step = gcd(*(points for row in rules.melds_in_play for points in row.points)) or 1
    return [PadRow("send", [*figures(range(0, step * (GRID - 1), step), now), other], 6, "Meld")]


def melds(about: About) -> Pad:
    """One hand's, by name. Where they are laid one at a time, a tap enters one."""
    keys, start = list(_meld_keys(about.deal)), unseen(f"meld {about.word(about.who)}")
    title = about.titled(f"{about.name} melds")
    extras = [Key("A number", to=link("meld", about.number, about.who))]
    if about.state.rules.stock and not about.number:
        laid = [key._replace(words=key.counts[0]) for key in keys]
        return Pad(title, [start, PadRow("send", laid, 3)], extras=extras)
    rows = [start, PadRow("count", keys, 3, "Melds"), enter_key(), in_deal(about.number)]
    return Pad(title, rows, extras=extras, worth=[_running_sum(about)])


def tricks(about: About) -> Pad:
    deal, rules, who = about.deal, about.state.rules, about.who
    title = about.titled(f"{about.name} trick points (of {rules.trick_points})?")
    if about.number and len(deal.sides_in_turn) > 2:  # The last side has the rest.
        counted = [who, *(side for side in deal.sides_in_turn if side != who)][:-1]
        boxes = [
            row
            for one in counted
            for row in (unseen(about.word(one)), figure(deal.lineup.name(one)))
        ]
        rows = [unseen("tricks"), *boxes, enter_key(), in_deal(about.number)]
        return Pad(about.titled(f"Trick points (of {rules.trick_points})?"), rows)
    start, flag = f"tricks {about.word(who)}", in_deal(about.number)
    waiting = waiting_for(about.state, about.mode)
    if about.number:
        picked, left = (deal.tricks or {}).get(Side(who)), rules.trick_points
    else:
        picked = (waiting.figure or None) if waiting.seats == who else None
        left = rules.trick_points - sum(n for side, n in deal.facts.tricks if side != who)
    outcomes = range(0, left + 1, rules.trick_step)
    ends = list(_none_or_all(about))
    extras = [] if about.number else _other_sides(about) + _undertakings(about)
    if len(outcomes) + len(ends) <= GRID:
        amount = [PadRow("send", [*figures(outcomes, picked), *ends], 6, "Trick points")]
    else:
        amount = [figure("Trick points"), enter_key()]
        extras[:0] = [
            key._replace(words=f"{start} {key.words} {flag.keys[0].words}") for key in ends
        ]
    note = _as_entered(picked) if about.number else " ".join(board_of(about.state).news[:1])
    return Pad(title, [unseen(start), *amount, flag], note, extras)


def renege(about: About) -> Pad:
    sides = PadRow("send", about.named(about.deal.sides_in_turn), 1)
    return Pad(about.titled("Who reneged?"), [unseen("renege"), sides, in_deal(about.number)])


def out(about: About) -> Pad:
    players = PadRow("one", about.named(about.deal.sides_in_turn), 2, "Who claims the game")
    rows = [unseen("out"), players, figure("Trick points so far"), enter_key("Claim the game")]
    return Pad(about.titled("Who is out?"), [*rows, in_deal(about.number)])


def facts(about: About) -> Pad:
    """Each thing that is entered in a deal, or just one pool's meld, to tap and correct."""
    deal, name = about.deal, about.deal.lineup.name
    number = about.number or about.state.open_number
    about, keys = about._replace(number=number), []
    if not about.who:
        ask = "contract" if deal.rules.has_auction else "trump"
        keys.append(Key(capital(ask), to=link(ask, number), note=contract_of(deal)))
        if deal.rules.partner == "called":
            keys.append(
                Key("Partner", to=link("partner", number), note=name(deal.facts.partner or ()))
            )
    for seats in owners(deal, about.who or deal.lineup.order):
        note = str(deal.meld(seats)) if deal.hands_at(seats) else "–"
        keys.append(Key(f"{name(seats)} meld", to=link("meld", number, seats), note=note))
    if not about.who:
        keys += [
            Key(f"{name(side)} tricks", to=link("tricks", number, side), note=str(points))
            for side in deal.sides_in_turn
            for points in [(deal.tricks or {}).get(side, "–")]
        ]
        keys += mishaps(about)
    return Pad(about.titled("What is to change?"), [PadRow("send", keys)])


def owners(deal: Judged, seats: Seats) -> list[Seats]:
    """Whose meld entries those players' are: each one's own, or the side's."""
    entered = {seat: owner for owner, _ in deal.facts.melds for seat in owner}
    return list(dict.fromkeys(entered.get(seat, (seat,)) for seat in seats))


def mishaps(about: About) -> list[Key]:
    """Whichever of the rarer entries the deal could take."""
    number, deal, keys = about.number, about.deal, _undertakings(about)
    if about.allows(Renege(deal.sides_in_turn[0], deal=number)) or deal.facts.renege:
        keys.append(Key("Renege", to=link("renege", number)))
    if deal.rules.stock and deal.facts.trump:
        keys.append(Key("Out", to=link("out", number), note="claim the game"))
    if about.allows(redeal := Redeal(deal=number)):
        is_past = redeal.strikes(about.state)
        label, note = ("Strike out", "entered twice") if is_past else ("Misdeal", "clear this deal")
        keys.append(Key(label, redeal.command(about.state), note=note))
    return keys


def _as_entered(figure: int | None) -> str:
    return "" if figure is None else f"It was entered as {figure}."


def _in_play(about: About) -> Pad:
    """Two players lay down meld between tricks."""
    sides, name = about.deal.lineup.sides, about.deal.lineup.name
    rows = [
        PadRow("send", [Key(f"{name(side)} {what}", to=link(ask, who=side)) for side in sides])
        for ask, what in (("melds", "melds"), ("tricks", "trick points"))
    ]
    note = " ".join(board_of(about.state).news[:1])
    return Pad("A meld, or the count?", rows, note, [Key("Claim the game", to=link("out"))])


def _undertakings(about: About) -> list[Key]:
    entries: dict[str, Entry] = {
        "Concede": Concede(deal=about.number),
        "Moon": Moon(deal=about.number),
    }
    return [
        Key(label, entry.command(about.state))
        for label, entry in entries.items()
        if about.allows(entry)
    ]


def _none_or_all(about: About) -> Iterator[Key]:
    for word in ("none", "all"):
        with suppress(Fault):
            tricks_for({Side(about.who): word}, None, about.deal)
            yield Key(capital(word), word, spoken=f"{capital(word)} of the tricks")


def _other_sides(about: About) -> list[Key]:
    deal, name = about.deal, about.deal.lineup.name
    is_one = len(deal.lineup.sides) == 2
    return [
        Key(f"Count {'the others' if is_one else name(side)}", to=link("tricks", who=side))
        for side in deal.sides_in_turn
        if side != about.who and side not in dict(deal.facts.tricks)
    ]


def _suits() -> PadRow:
    return PadRow(
        "send", [Key(suit.symbol, suit, spoken=capital(suit)) for suit in Suit], 4, "Trump"
    )


def _bids(above: int | None, rules: Rules) -> Iterator[int]:
    while True:
        yield (above := lowest_bid(above, rules))


def _meld_keys(deal: Judged) -> Iterator[Key]:
    """The smallest first, which is also the order in which one grows into another."""
    rules, trump = deal.rules, deal.facts.trump
    for row in sorted(rules.melds_in_play, key=lambda row: row.points[0]):
        suits = [suit for suit in Suit if suit != trump] if row.scope == "plain" and trump else []
        most = row.most_in(rules.copies)
        for suit in [*suits] if suits else (None,):
            label = capital(row.name) + (f" {suit.symbol}" if suit else "")
            one = Named(row.name, 1, suit)
            if rules.stock or (row.scope == "plain" and not suit):
                counts = [
                    " ".join([one.text] * (n + 1)) for n in range(most if suit or trump else 3)
                ]
            else:
                counts = [one._replace(times=n + 1).text for n in range(most)]
            yield Key(label, note=str(row.points[0]), spoken=one.text, counts=counts)
        if rules.stock and most > 1 and row.points_for(2) > 2 * row.points[0]:
            double = Named(row.name, 2).text
            yield Key(capital(double), note=str(row.points_for(2)), counts=[double])


def _running_sum(about: About) -> Block:
    if not about.counted:
        return "Tap each meld, and again for a double."
    try:
        limits.check(len(about.counted), limits.LINE, "characters", "line")
        entry = replace(meld_for(about.who, about.counted, about.state.rules), deal=about.number)
        entered = enter(entry, about.state)
    except Fault as fault:
        return Styled(worded(fault).reason, "red")
    judged = entered.after.deal(entered.number)
    held = (one for hand in judged.hands_at(about.who) for one in hand.reading.melds)
    return Styled(f"{judged.meld(about.who)} = {itemised(held, judged.facts.trump)}", "bold")
