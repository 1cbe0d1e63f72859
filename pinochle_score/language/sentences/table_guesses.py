"""The steps that a line at the table could mean, made from its clues and what the deal allows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple, get_args

from ...base.fields import replace
from ...match.auction import looks_like_a_slip, lowest_bid
from ...match.deal import Phase
from ...match.entries.corrections import (
    Adjust,
    ChangeDealer,
    ChangeRules,
    Redeal,
    Rename,
    Substitute,
)
from ...match.entries.dealing import Call, Claim, Concede, Moon, Partner, Renege, Trump
from ...match.entries.entry import Entry
from ...match.facts import Seats, Side
from ...referee.shown_meld import Shown
from ...rules.presets import with_settings
from ..arguments import tricks_for
from ..figures import adds_to_entry, figures_of, worth
from .clues import Clue, Clues
from .guesser import Guess, Step, best_guesses
from .table_draft import TableDraft
from .table_requests import Query, Request, Topic, WeAre

PHRASES = {"deal": "DEAL", "who": "WHO", "meld": "MELD", "suit": "SUIT"}
_MOST_VALUES = 7
_MOST_CUES = 5
_NEAREST_PEOPLE = 4

_Steps = Iterator[Step[TableDraft]]
_Make = Callable[[TableDraft], TableDraft]


class _Subject(NamedTuple):
    """Whom a step may be about."""

    seats: Seats
    feature: str
    clue: Clue | None = None
    we: int | None = None  # who `we` would then be


def guess_at_the_table(clues: Clues, start: TableDraft, floor: float) -> list[Guess[TableDraft]]:
    phase = start.hearing.question.phase
    stage = {Phase.PARTNER: "meld", Phase.OVER: "auction"}.get(phase, str(phase))
    steps = [step for deal in _deals_meant(clues, start) for step in deal.steps()]
    steps += _requests(clues, start)
    return best_guesses(clues, steps, start, stage, partial(_judge, clues, start), floor)


def _deals_meant(clues: Clues, start: TableDraft) -> Iterator["_InADeal"]:
    """Yield the deal that the line names, or else the open one and the one before."""
    state, named = start.state, clues.of("deal")
    if named and (number := start.deal_number(named[0].value)):
        yield _InADeal(clues, start, number, ("deal named",))
    if not state.outcome:
        yield _InADeal(clues, start, state.open_number, ())
    if state.closed:
        distance = "earlier deal" if state.is_mid_deal else "just scored"
        yield _InADeal(clues, start, len(state.closed), (distance,))


def _judge(
    clues: Clues, start: TableDraft, draft: TableDraft, left_over: Sequence[Clue]
) -> Iterator[str]:
    """Yield the weights that turn on the result: a value left over may restate a part of it."""
    if not draft.hearing.entered:
        return
    number = draft.hearing.entered[-1].number
    old, new = start.state.deal(min(number, start.number)), draft.state.deal(number)
    known: set[object] = {old.facts.trump, new.facts.trump, new.rules.trick_points, *new.points}
    for state in (start.state, draft.state):
        known |= {one.value for one in figures_of(state, min(number, state.open_number))}
    known |= {abs(new.meld(hand.seats) - old.meld(hand.seats)) for hand in new.hands}
    known |= {*new.melds.values()}
    if new.declarers and new.auction.bid:
        needed = new.auction.bid - new.meld(new.declarers)
        known |= {needed, abs((new.tricks or {}).get(new.declarers, 0) - needed)}
    for clue in left_over:
        if (worth(clue.value, new) if clue.kind == "meld" else clue.value) in known:
            yield "value restated"
    if new.made is not None and clues.cues("made", "set"):
        yield "result agrees" if new.made != bool(clues.cues("set")) else "result disagrees"
    for entry in draft.entries:
        if isinstance(entry, Call) and entry.seat is None and not clues.cues("everyone", "fix"):
            yield "out of turn"


class _InADeal:
    """The maker of the steps that would change one deal."""

    def __init__(
        self, clues: Clues, start: TableDraft, number: int, features: tuple[str, ...]
    ) -> None:
        self.clues, self.start, self.number, self._features = clues, start, number, features
        self.deal, self.flag = start.state.deal(number), start.flag(number)
        self.figures = figures_of(start.state, number)
        self.latest = [one for one in start.hearing.last_figures() if one.deal == number][-1:]
        self.people = [one for clue in clues.of("who") for one in self._meant_by(clue)]

    def steps(self) -> _Steps:
        clues = self.clues
        for clue in [*clues.of("number"), *clues.of("meld"), *clues.of("suit")][:_MOST_VALUES]:
            if clue.kind == "suit":
                yield from self._trump(clue)
                continue
            for who in self._subjects(clue):
                yield from self._meld(clue, who)
                if clue.kind == "number":
                    yield from self._bids(clue, who)
                    yield from self._tricks(clue, who)
                    yield from self._adjustments(clue, who)
        for clue in clues.cues("pass", "ditto", "raise", "none", "all", "dealer", "renege")[
            :_MOST_CUES
        ]:
            for who in self._subjects(clue):
                yield from self._without_a_figure(clue, who)
        for who in self.people[:_MOST_VALUES]:
            yield from self._by_name_alone(who)
        yield from self._whole_deal()

    def _meant_by(self, clue: Clue) -> Iterator[_Subject]:
        """Yield whom a name or a pronoun may mean. One that is not certain may be anybody."""
        who, sides = clue.value, self.deal.sides_in_turn
        if seats := self.start.people(who, self.number):
            yield _Subject(seats, "pronoun" if who.role else "named", clue)
        elif who.role == "WE":
            yield from (_Subject(side, "pronoun", clue, we=side[0]) for side in sides)
        elif who.role == "OTHERS":
            yield from (_Subject(side, "named", clue) for side in sides[1:])
        earlier = [one for one in self.clues.of("who") if one.end <= clue.start and one.value.named]
        if who.role in ("HE", "THEY") and earlier:
            speaker = self.start.about(earlier[-1].value.named[:1])
            meant = who._replace(role="HE", team=who.team or who.role == "THEY")
            if seats := speaker.people(meant, self.number):
                yield _Subject(seats, "named", clue)

    def _subjects(self, clue: Clue) -> list[_Subject]:
        """Return the people near a clue, and those whom it may be about with no name."""
        near = sorted(
            self.people, key=lambda who: abs(who.clue.start - clue.start) if who.clue else 0
        )
        found = [
            *near[:_NEAREST_PEOPLE],
            *(_Subject(one.seats, "spoken of last") for one in self.latest),
        ]
        if not self.flag:
            found.append(_Subject(self.start.hearing.question.seats, "asked"))
        old = {one.value for one in self.clues.of("number") if one != clue}
        found += [_Subject(one.seats, "nameless") for one in self.figures if one.value in old]
        found.append(_Subject((self.deal.leader,), "nameless"))
        return list({(who.seats, who.clue): who for who in reversed(found)}.values())

    def _step(
        self,
        kind: str,
        clue: Clue,
        who: _Subject | None,
        make: _Make,
        *features: str,
        writes: tuple[str, Seats] | None = None,
        also: tuple[Clue, ...] = (),
    ) -> Step[TableDraft]:
        """Return a step, with the weights for its subject, its deal and what it overwrites."""
        features += (*self._features, *([who.feature] if who else []))
        features += tuple(self._overwriting(clue, writes)) if writes else ()
        if who and not self.flag and {*who.seats} <= {*self.start.hearing.question.seats}:
            features += ("fills the question",)
        if writes and writes[0] == "tricks" and len(self.deal.lineup.sides) == 2:
            writes = ("tricks", ())  # One side's figure settles the other's.

        def made(draft: TableDraft) -> TableDraft:
            return make(draft if not who or who.we is None else draft._replace(we=who.we))

        return Step(kind, clue, made, who and who.clue, features, also, writes, bool(self.flag))

    def _overwriting(self, clue: Clue, writes: tuple[str, Seats]) -> Iterator[str]:
        what, seats = writes
        found = [one for one in self.figures if one.what == what and seats in ((), one.seats)]
        old = self.deal.facts.trump if what == "trump" else found[-1].value if found else None
        others = [one for one in self.clues.of(clue.kind) if one is not clue]
        is_denied = any(one.value == old and self.clues.is_denied(one) for one in others)
        is_mending = self.clues.cues("fix") or is_denied or self.clues.line.words[0] == "no"
        if old is None:
            yield from ["mends nothing"] if is_mending else []
            return
        yield "mends" if is_mending else "overwrites"
        if old == clue.value:
            yield "changes nothing"
        elif any(one.value == old and not one.is_doubtful for one in others):
            yield "gives the old value"
        if is_mending and found[-1:] == self.latest:
            yield "mends the last"

    def _entry(self, entry: Entry) -> _Make:
        return lambda draft: draft.then(entry)

    def _side(self, who: _Subject) -> Side | None:
        return next((side for side in self.deal.lineup.sides if {*who.seats} <= {*side}), None)

    def _trump(self, clue: Clue) -> _Steps:
        def make(draft: TableDraft) -> TableDraft:
            draft = draft.passed_to(None) if draft.deal.auction.bid and not self.flag else draft
            return draft.then(Trump(clue.value, deal=self.flag))

        yield self._step("trump", clue, None, make, writes=("trump", ()))

    def _bids(self, clue: Clue, who: _Subject) -> _Steps:
        seat, bid, rules = who.seats[0], clue.value, self.deal.rules
        if bid < min(rules.min_bid, rules.stuck_bid or rules.min_bid):
            return
        plural = ("side for one",) if len(who.seats) > 1 else ()
        high = ("far too high",) if looks_like_a_slip(bid, rules) else ()
        if not self.flag and not plural:
            yield self._step("call", clue, who, partial(_call, seat, bid), *high)
        for old in [one for one in self.figures if one[:2] == ("call", who.seats)][-1:]:
            make = partial(TableDraft.with_figure, old=old, value=bid)
            yield self._step("recall", clue, who, make, writes=old[:2])
        if plural and self.deal.auction.bidder in who.seats:
            seat = self.deal.leader
        for suit in (None, *self.clues.of("suit")[:2]):
            make = partial(
                TableDraft.with_contract,
                seat=seat,
                bid=bid,
                suit=suit and suit.value,
                number=self.number,
            )
            features, also = ((*plural, "with a suit"), (suit,)) if suit else (plural, ())
            yield self._step(
                "contract", clue, who, make, *features, *high, writes=("bid", ()), also=also
            )

    def _meld(self, clue: Clue, who: _Subject) -> _Steps:
        shown = clue.value if clue.kind == "meld" else Shown(points=abs(clue.value))
        seats, number, deal = who.seats, self.number, self.deal
        is_in_a_sum = any(one.end == clue.start - 1 for one in self.clues.of("number"))
        is_signed = self.clues.line.words[clue.start - 1 : clue.start] == ["+"] and not is_in_a_sum
        is_negative = clue.kind == "number" and clue.value < 0
        if len(seats) > 1:
            features: tuple[str, ...] = (
                ("each",) if self.clues.cues("each") else ("side for one", "side for one")
            )
            yield self._step("meld", clue, who, partial(_each, seats, shown, number), *features)
        if len(seats) > 1 and seats not in deal.lineup.pools:
            return
        adding = partial(TableDraft.with_meld, seats=seats, shown=shown, number=number, add=True)
        if not is_negative:
            plural = ("side for one",) if len(seats) > 1 else ()
            make = partial(adding, add=False)
            yield self._step("meld", clue, who, make, *plural, writes=("meld", seats))
            is_by_name = clue.kind == "meld" and adds_to_entry(shown, seats, deal) is not None
            adds_up = is_by_name or deal.rules.stock
            features = ("signed",) if is_signed else ("named meld",) if shown.names else ()
            features = ("melds add up",) if adds_up else features
            yield self._step("more meld", clue, who, adding, *plural, *features)
        taking = partial(TableDraft.without_meld, shown=shown, number=number)
        if deal.meld(seats):
            features = ("signed",) if is_negative else ()
            yield self._step("less meld", clue, who, partial(taking, seats=seats), *features)
        for old in (
            one for one in self.clues.of("meld") if self.clues.is_denied(one) and one != clue
        ):
            make = partial(_in_turn, [partial(taking, seats=seats, shown=old.value), adding])
            yield self._step("more meld", clue, who, make, "mends", "gives the old value")
        if shown.names and self.clues.precedes(clue, "twice"):
            yield self._step("meld", clue, who, partial(adding, shown=shown.plus(shown)), "twice")
        is_theirs = who.clue and self.clues.line.words[who.clue.end : who.clue.end + 1] == ["'s"]
        owned = ("said to be theirs",) if is_theirs and not self.clues.cues("meld") else ()
        for hand in deal.hands if who.clue else ():
            if hand.seats != seats and (hand.points == shown.points or _holds(hand.shown, shown)):
                make = partial(_in_turn, [partial(taking, seats=hand.seats), adding])
                yield self._step("moved meld", clue, who, make, *owned)

    def _tricks(self, clue: Clue, who: _Subject) -> _Steps:
        side, deal, clues = self._side(who), self.deal, self.clues
        if not side:
            return
        rules, figure = deal.rules, clue.value
        ways = {figure: ("counts tricks",) if clues.precedes(clue, "tricks") else ()}
        if clues.cues("last trick") and not clues.cues("including"):
            ways[figure + rules.last_trick] = ("worked out",)
        if clues.follows(clue, "gave"):
            ways[rules.trick_points - figure] = ("worked out",)
        if side == deal.declarers and (clues.follows(clue, "by") or clues.precedes(clue, "by")):
            margin = -figure if clues.cues("set") else figure
            ways[(deal.auction.bid or 0) - deal.meld(side) + margin] = ("worked out",)
        if deal.tricks and clues.cues("add", "minus"):
            ways[deal.tricks[side] + (figure if clues.cues("add") else -figure)] = ("worked out",)
        single = ("one for a side",) if len(who.seats) < len(side) else ()
        for points, features in ways.items():
            if 0 <= points <= rules.trick_points:
                make = self._took(side, str(points))
                yield self._step(
                    "tricks", clue, who, make, *single, *features, writes=("tricks", side)
                )
        if rules.stock:
            yield self._step(
                "claim", clue, who, self._entry(Claim(side[0], figure, deal=self.flag))
            )

    def _took(self, side: Side, figure: str) -> _Make:
        entry = tricks_for({side: figure}, None, self.deal)
        return self._entry(replace(entry, in_parts=True, deal=self.flag))

    def _adjustments(self, clue: Clue, who: _Subject) -> _Steps:
        if who.clue and not self.flag and clue.value:
            column, points = self.deal.lineup.column_of(who.seats[0]), abs(clue.value)
            note = self.clues.reason_after(clue)
            yield self._step("penalty", clue, who, self._entry(Adjust(column, -points, note)))
            yield self._step("bonus", clue, who, self._entry(Adjust(column, points, note)))

    def _without_a_figure(self, clue: Clue, who: _Subject) -> _Steps:
        seats, side, deal = who.seats, self._side(who), self.deal
        make: _Make
        match clue.value:
            case "pass" | "ditto" if clue.value == "pass" or self.clues.cues("pass"):
                make = partial(_in_turn, [partial(_call, seat, None) for seat in seats])
                yield self._step("pass", clue, who, make, writes=("pass", seats))
            case "raise":
                bid = lowest_bid(deal.auction.bid, deal.rules)
                yield self._step("raise", clue, who, partial(_call, seats[0], bid))
            case "none":
                make = partial(_each, seats, Shown(), self.number)
                yield self._step("no meld", clue, who, make, writes=("meld", seats))
                if side:
                    make = self._took(side, "none")
                    yield self._step("no trick", clue, who, make, writes=("tricks", side))
            case "all" if side:
                make = self._took(side, "all")
                yield self._step("all tricks", clue, who, make, writes=("tricks", side))
            case "dealer" if who.clue and who.clue.value.role != "DEALER":
                yield self._step("dealer", clue, who, self._entry(ChangeDealer(seats[0])))
            case "renege" if side and who.clue:
                yield self._step("mishap", clue, who, self._entry(Renege(side, deal=self.flag)))

    def _by_name_alone(self, who: _Subject) -> _Steps:
        auction, seat = self.deal.auction, who.seats[0]
        if not who.clue or len(who.seats) > 1:
            return
        bid = auction.bid or self.deal.rules.stuck_bid
        make = partial(TableDraft.with_contract, seat=seat, bid=bid, suit=None, number=self.number)
        denied = [
            one.seats[0] for one in self.people if one.clue and self.clues.is_denied(one.clue)
        ]
        is_told = auction.bidder != seat and auction.bidder in denied
        features = ("mends", "gives the old value") if is_told else ()
        yield self._step("declarer", who.clue, who, make, *features, writes=("bid", ()))
        if self.deal.rules.partner == "called":
            seats = () if seat == auction.declarer else who.seats
            is_likely = bool(seats or "alone" in self.clues.line.words)
            entry = self._entry(Partner(seats, deal=self.flag))
            yield self._step("partner", who.clue, who, entry, "asked" if is_likely else "denied")

    def _whole_deal(self) -> _Steps:
        clues, deal = self.clues, self.deal
        for clue in clues.cues("pass") if clues.cues("everyone") else ():
            yield self._step("all pass", clue, None, lambda draft: draft.passed_to(None))
        for clue in clues.cues("none") if clues.cues("everyone") else ():
            yield self._step("no meld", clue, None, _nobody_else, "each")
        for clue in clues.cues("concede"):
            yield self._step("mishap", clue, None, partial(_concede, self.flag))
        for clue in clues.cues("moon"):
            yield self._step("mishap", clue, None, self._entry(Moon(deal=self.flag)))
        for clue in clues.cues("misdeal") if not self.flag else ():
            yield self._step("misdeal", clue, None, self._entry(Redeal()))._replace(alone=True)
        for clue in clues.cues("swap"):
            if len(deal.tricks or ()) == 2 and not clues.cues("meld"):
                make = partial(TableDraft.with_tricks_exchanged, number=self.number)
                yield self._step("swap", clue, None, make, "mends")
            named = [who for who in self.people if len(who.seats) == 1]
            pairs = combinations(
                named or [_Subject(h.seats, "") for h in deal.hands_in_turn[-2:]], 2
            )
            for one, other in pairs:
                make = partial(_melds_exchanged, one.seats, other.seats, self.number)
                also = tuple(who.clue for who in (one, other) if who.clue)
                yield self._step("swap", clue, None, make, "mends", also=also)


def _requests(clues: Clues, start: TableDraft) -> _Steps:
    """Yield the steps that stand alone: questions, an undo, and changes of name."""

    def step(kind: str, clue: Clue, make: _Make, *also: Clue) -> Step[TableDraft]:
        return Step(kind, clue, make, also=also, alone=True)

    wishes: dict[str, tuple[str, Request]] = {
        "undo": ("undo", "undo"),
        "rematch": ("rematch", "rematch"),
        "owed": ("ask settle", "settle"),
    }
    for clue in clues.cues(*wishes):
        kind, request = wishes[clue.value]
        yield step(kind, clue, partial(TableDraft.asking, request=request))
    named = [one for one in clues.of("who") if one.value.named]
    for clue in clues.cues("we are") if named else ():
        yield step(
            "we are",
            clue,
            partial(TableDraft.asking, request=WeAre(named[0].value.named[0])),
            *named,
        )
    number = next((start.deal_number(one.value) for one in clues.of("deal")), None)
    seats = next((start.people(one.value) for one in clues.of("who")), ())
    melds = clues.of("meld")[:1]
    for clue in clues.of("cue")[: 2 * _MOST_CUES]:
        for topic in get_args(Topic):
            shown = melds[0].value if melds and topic == "worth" else None
            if topic != "worth" or shown:
                make = partial(TableDraft.asking, request=Query(topic, seats, number, shown))
                yield step(f"ask {topic}", clue, make, *named, *(melds if shown else ()))
    for new in clues.new_names():
        for old in (
            one for one in named if len(one.value.named) == 1 and one.start not in new.places
        ):
            seat = old.value.named[0]
            for kind, entry in (
                ("rename", Rename(start.state.lineup.names[seat], new.value)),
                ("substitute", Substitute(seat, new.value)),
            ):
                yield step(kind, new, partial(_then, entry))._replace(
                    who=old, features=clues.name_features(new)
                )


def _then(entry: Entry, draft: TableDraft) -> TableDraft:
    return draft.then(entry)


def _in_turn(makes: Sequence[_Make], draft: TableDraft) -> TableDraft:
    for make in makes:
        draft = draft if draft.fault else make(draft)
    return draft


def _call(seat: int, bid: int | None, draft: TableDraft) -> TableDraft:
    """Make a player's call, after a pass for any who were skipped."""
    return draft.passed_to(seat).then(Call(bid, seat))


def _each(seats: Seats, shown: Shown, number: int, draft: TableDraft) -> TableDraft:
    for seat in seats:
        draft = draft.with_meld((seat,), shown, number, add=False)
    return draft


def _nobody_else(draft: TableDraft) -> TableDraft:
    return _each(tuple(draft.deal.yet_to_speak()), Shown(), draft.number, draft)


def _holds(had: Shown, shown: Shown) -> bool:
    return bool(shown.names) and {one.name for one in shown.names} <= {
        one.name for one in had.names
    }


def _concede(flag: int | None, draft: TableDraft) -> TableDraft:
    """Concede, and first allow that if the rules do not."""
    if not (rules := draft.state.rules).concede:
        setting = "concede=true"
        draft = draft.then(ChangeRules(with_settings(rules, [setting]), ("--set", setting)))
    return draft.then(Concede(deal=flag))


def _melds_exchanged(one: Seats, other: Seats, number: int, draft: TableDraft) -> TableDraft:
    had = {hand.seats: hand.shown for hand in draft.state.deal(number).hands}
    if not had.get(other, Shown()).is_number:  # The deck might run out between the two entries.
        draft = draft.with_meld(other, Shown(), number, add=False)
    draft = draft.with_meld(one, had.get(other, Shown()), number, add=False)
    return draft.with_meld(other, had.get(one, Shown()), number, add=False)
