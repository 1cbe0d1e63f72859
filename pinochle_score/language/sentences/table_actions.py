"""Each kind of row at the table has an action here.

An action yields the draft with its entries, or nothing if the words do not prove them. Only a
correction overwrites, and a figure that restates something must agree with the record.
"""

from collections.abc import Callable, Iterator

from ...base.faults import Illegal, NotUnderstood
from ...base.fields import replace
from ...match.deal import Phase
from ...match.entries.corrections import Adjust, ChangeDealer, Redeal, Rename
from ...match.entries.dealing import Call, Claim, Concede, Moon, Partner, Renege, Trump
from ...match.entries.melding import ShowMeld
from ...match.facts import Seats, Side
from ...referee.shown_meld import Shown
from ..arguments import tricks_for
from ..figures import Figure, adds_to_entry, figures_of, restates_itself, worth
from .patterns import Said
from .table_draft import MELD, TableDraft
from .table_requests import Pairing, Query, Request, Topic, WeAre

Drafts = Iterator[TableDraft]
Action = Callable[[Said, TableDraft], Drafts]


class Incomplete(NotUnderstood, rule="incomplete"):
    lacking: str
    reason = "That does not give {lacking}."
    advice = "Say it again with the figure."


class NotTheDeclarers(Illegal, rule="not-the-declarers"):
    side: str
    reason = "That is for the declarers, and not for {side}."
    advice = "Check the contract with `score`."


def _named_or_asked(said: Said, draft: TableDraft) -> Seats:
    """Return whom a row is about. `He` is unclear unless the last to speak is also asked."""
    who, asked = said.get("WHO"), draft.hearing.question.seats
    if who is None:
        return asked
    seats = draft.people(who)
    is_unclear = who.role == "HE" and not draft.subject and not {*seats} <= {*asked}
    return () if is_unclear else seats


def _one(seats: Seats) -> int | None:
    return seats[0] if len(seats) == 1 else None


def _side(seats: Seats, draft: TableDraft, number: int | None = None) -> Side | None:
    sides = draft.state.deal(number or draft.number).lineup.sides
    return next((side for side in sides if seats and {*seats} <= {*side}), None)


def call(said: Said, draft: TableDraft) -> Drafts:
    if (seat := _one(_named_or_asked(said, draft))) is not None:
        yield draft.then(Call(said.get("N"), seat)).about((seat,))


def passes(said: Said, draft: TableDraft) -> Drafts:
    """Pass for each who is named, in the order of their turns."""
    if seats := _named_or_asked(said, draft):
        turns = draft.deal.lineup.clockwise_from(draft.hearing.question.seats[0])
        in_turn = sorted(seats, key=lambda seat: turns.index(seat) if seat in turns else 0)
        yield draft.then(*(Call(None, seat) for seat in in_turn)).about(seats)


def all_pass(said: Said, draft: TableDraft) -> Drafts:
    yield draft.passed_to(None)


def contract(said: Said, draft: TableDraft) -> Drafts:
    """Enter who won the auction, where that goes against no call that is recorded."""
    seat, auction, suit = _one(_named_or_asked(said, draft)), draft.deal.auction, said.get("SUIT")
    is_over = auction.turn is None
    bid = said.get("N")
    if bid is None and (is_over or suit):
        bid = auction.bid
    if seat is None or bid is None or seat in auction.passed:
        return
    is_recorded = (auction.bidder, auction.bid) == (seat, bid)
    if is_recorded or (not is_over and bid > (auction.bid or 0)):
        yield draft.with_contract(seat, bid, suit, draft.number).about((seat,))


def first_bid_with_trump(said: Said, draft: TableDraft) -> Drafts:
    """Enter `Bob bids 24 in spades` as the contract, unless the table is recording each call."""
    if not draft.deal.facts.calls:
        yield from contract(said, draft)


def trump(said: Said, draft: TableDraft) -> Drafts:
    """Enter trump, or the turned card. Any player who is named must be the one being asked."""
    if _named_or_asked(said, draft) != draft.hearing.question.seats:
        return
    if "SUIT" in said:
        yield draft.then(Trump(said.get("SUIT")))
    elif len(cards := said.get("CARDS")) == 1 and not draft.state.rules.has_auction:
        yield draft.then(Trump(cards[0].suit, cards[0]))


def dealer(said: Said, draft: TableDraft) -> Drafts:
    """Change the dealer, but not after the auction, when `Cy deals` may mean the next deal."""
    is_this_deal = not draft.state.is_mid_deal or draft.state.phase == Phase.AUCTION
    is_of_an_earlier_deal = "FIRST" in said and draft.state.closed
    if is_this_deal and not (is_of_an_earlier_deal or draft.entries):
        yield draft.then(ChangeDealer(said.get("NAME")))


def partner(said: Said, draft: TableDraft) -> Drafts:
    if _named_or_asked(said, draft) == draft.hearing.question.seats:
        yield draft.then(Partner(tuple(said.all("NAME"))))


def _shown(said: Said) -> Shown:
    shown: Shown = said.get("MELD") or Shown(points=said.get("SUM") or 0)
    return shown


def _is_meld(said: Said, draft: TableDraft) -> bool:
    """Return whether any cards make a meld, and any total beside the melds is theirs."""
    shown = _shown(said)
    points = worth(shown, draft.deal)
    if restates_itself(shown, draft.deal):
        return False
    return (points > 0 or not shown.cards) and said.get("TOTAL") in (None, points)


def meld_number(said: Said, draft: TableDraft) -> Drafts:
    """Enter a meld as a figure. A player's new one replaces the old while meld is being taken."""
    seats, deal = _named_or_asked(said, draft), draft.deal
    is_being_taken = draft.hearing.question.phase == Phase.MELD
    is_called_meld = any(name in said for name in ("MELDS", "OF_MELD", "MELD_WORD"))
    is_new = all(seat not in own for own, _ in deal.facts.melds for seat in seats)
    is_due = is_new and MELD in draft.moments()
    may_replace = len(seats) == 1 and (is_being_taken or is_called_meld)
    is_said_twice = any(isinstance(one, ShowMeld) and one.seats == seats for one in draft.entries)
    is_a_pool = (len(seats) == 1 and "TOGETHER" not in said) or seats in deal.lineup.pools
    # With a stock a figure adds to the entry, but in `Ann has 60 meld` it may be her total.
    is_held = "HAS" in said and "MELDS" not in said
    if deal.rules.stock and not is_new and (is_held or "IN_ALL" in said or "MELD_WORD" in said):
        return
    if seats and is_a_pool and (is_due or may_replace) and not is_said_twice:
        yield draft.then(ShowMeld(seats, (_shown(said),))).about(seats)


def figure_added(said: Said, draft: TableDraft) -> Drafts:
    seats = draft.people(said.get("WHO"))
    if len(seats) == 1 and draft.hearing.question.phase == Phase.MELD:
        yield draft.with_meld(seats, _shown(said), draft.number, add=True).about(seats)


def loose_meld_number(said: Said, draft: TableDraft) -> Drafts:
    """Enter `Cy got 6` as meld, if meld is asked for, Cy's is due, or the line has given one."""
    is_due = {*draft.people(said.get("WHO"))} <= {*draft.deal.players_yet_to_meld()}
    follows_a_meld = any(isinstance(one, ShowMeld) for one in draft.entries)
    if is_due or follows_a_meld or draft.hearing.question.phase == Phase.MELD:
        yield from meld_number(said, draft)


def melds_in_turn(said: Said, draft: TableDraft) -> Drafts:
    if "=" in said.glue or "(" in said.glue:  # The figures may be one sum, as in `14 (10, 4)`.
        return
    for points in said.all("N"):
        if draft.hearing.question.phase != Phase.MELD:
            return
        draft = draft.then(ShowMeld(draft.hearing.question.seats, (Shown(points=points),)))
    yield draft


def meld_each(said: Said, draft: TableDraft) -> Drafts:
    seats = draft.people(said.get("WHO"))
    if len(seats) > 1 and {*seats} <= {*draft.deal.players_yet_to_meld()}:
        yield draft.then(*(ShowMeld((seat,), (_shown(said),)) for seat in seats))


def named_melds(said: Said, draft: TableDraft) -> Drafts:
    """Enter melds by name or by their cards. They add to any that the player has named."""
    if "WHO" not in said and draft.hearing.question.phase != Phase.MELD:
        return
    seats, shown = _named_or_asked(said, draft), _shown(said)
    adds = adds_to_entry(shown, seats, draft.deal)
    is_one_hand = len(seats) == 1 or "WHO" not in said
    is_in_doubt = adds is None or (adds and ("only" in said.glue or "just" in said.glue))
    if seats and is_one_hand and not is_in_doubt and _is_meld(said, draft):
        yield draft.then(ShowMeld(seats, (shown,), bool(adds))).about(seats)


def more_meld(said: Said, draft: TableDraft) -> Drafts:
    """Add to the entry of the player who is named, or else of the one who has just melded."""
    number, who = draft.deal_number(said.get("DEAL")), said.get("WHO")
    if not number or not ("FORGOT" in said or number == draft.number):
        return
    seats = draft.people(who, number) if who else draft.hearing.last_spoken_of("meld")
    if len(seats) == 1 and _is_meld(said, draft):
        yield draft.with_meld(seats, _shown(said), number, add=True).about(seats)


def trick_points(said: Said, draft: TableDraft) -> Drafts:
    """Enter one side's trick points, or several sides'. With no name, they go in turn."""
    deal, sides = draft.deal, []
    for who in said.all("WHO"):
        sides.append(side := _side(draft.people(who), draft))
        if who.role != "THEY":
            draft = draft.about(side or ())
    in_turn = [side for side in deal.sides_in_turn if side not in dict(deal.facts.tricks)]
    if "NO_TRICK" in said:
        points = ["none"]
    elif "ALL" in said:
        points = ["all"]
    else:
        points = said.all("N")
    if len(sides) == 1 and len(points) == len(in_turn) == 2:  # as in `they took it 14 to 11`
        sides += [side for side in in_turn if side != sides[0]]
    figures = dict(zip(filter(None, sides or in_turn), map(str, points), strict=False))
    if len(figures) != len(points) or not {*figures} <= {*in_turn}:
        return
    after = draft.then(replace(tricks_for(figures, None, deal), in_parts=True))
    gives_the_result = "MADE" in said or "SET" in said
    if after.fault or not gives_the_result or after.deal.made == ("MADE" in said):
        yield after


def one_figure(said: Said, draft: TableDraft) -> Drafts:
    """Enter trick points. While meld may still come, `Cy got 6` needs a word that says which."""
    is_of_tricks = any(name in said for name in ("TOOK", "TRICKS", "OF_TRICKS", "WITH_THE_LAST"))
    is_one_player = len(draft.people(said.get("WHO"))) == 1
    if is_of_tricks or not (is_one_player and MELD in draft.moments()):
        yield from trick_points(said, draft)


def no_trick(said: Said, draft: TableDraft) -> Drafts:
    """Enter that a whole side took no trick. If one player took none, a partner still may have."""
    if draft.people(said.get("WHO")) in draft.deal.lineup.sides:
        yield from trick_points(said, draft)


def all_trick_points(said: Said, draft: TableDraft) -> Drafts:
    """Enter figures whose verb could also mean meld, if they add up to a deal's trick points."""
    if sum(said.all("N")) == draft.state.rules.trick_points:
        yield from trick_points(said, draft)


def result_alone(said: Said, draft: TableDraft) -> Drafts:
    yield draft._replace(fault=Incomplete("the trick points"))


def by_the_declarers(kind: type[Concede | Moon]) -> Action:
    def action(said: Said, draft: TableDraft) -> Drafts:
        seats = draft.people(said.get("WHO")) if "WHO" in said else draft.deal.declarers
        side = _side(seats or (), draft)
        if side and side == draft.deal.declarers:
            yield draft.then(kind())
        elif side and draft.deal.declarers:
            yield draft._replace(fault=NotTheDeclarers(draft.deal.lineup.name(side)))

    return action


def renege(said: Said, draft: TableDraft) -> Drafts:
    if side := _side((said.get("NAME"),), draft):
        yield draft.then(Renege(side))


def claim(said: Said, draft: TableDraft) -> Drafts:
    yield draft.then(Claim(said.get("NAME"), said.get("N")))


def misdeal(said: Said, draft: TableDraft) -> Drafts:
    yield draft.then(Redeal())


def penalty(said: Said, draft: TableDraft) -> Drafts:
    lineup = draft.state.lineup
    if len(columns := {lineup.column_of(seat) for seat in draft.people(said.get("WHO"))}) == 1:
        yield draft.then(Adjust(columns.pop(), -said.get("N")))


def rename(said: Said, draft: TableDraft) -> Drafts:
    yield draft.then(Rename(draft.state.lineup.names[said.get("NAME")], said.get("NEW_NAME")))


def _figures_meant(said: Said, draft: TableDraft, number: int) -> list[Figure]:
    """Return the figures of a deal that fit all that a correction says about the old one."""
    found = figures_of(draft.state, number)
    if "WHO" in said:
        seats = {*draft.people(said.get("WHO"), number)}
        found = [  # Either partner stands for a side's trick points.
            one
            for one in found
            if seats == {*one.seats} or (one.what == "tricks" and seats and seats < {*one.seats})
        ]
    kinds = {
        "meld": ("MELD_WORD", "OF_MELD", "MELDS"),
        "tricks": ("TRICKS", "OF_TRICKS", "TOOK"),
        "bid": ("BID_WORD", "BIDS", "WON"),
        "call": ("BID_WORD", "BIDS"),
    }
    if named := [what for what, words in kinds.items() if any(word in said for word in words)]:
        found = [one for one in found if one.what in named]
    return [one for one in found if "OLD" not in said or one.value == said.get("OLD")]


def correction(said: Said, draft: TableDraft) -> Drafts:
    """Change the one figure that fits, in the deal that is named or else the latest."""
    if not (number := draft.deal_number(said.get("DEAL"))):
        return
    found = _figures_meant(said, draft, number)
    if len(found) == 1:
        yield draft.with_figure(found[0], said.get("N"))


def second_thought(said: Said, draft: TableDraft) -> Drafts:
    """Change the figure that has just been entered, if there was just one."""
    latest = draft.hearing.last_figures()
    if len(latest) != 1 or (draft.state.rules.stock and latest[0].what == "meld"):
        return  # With a stock, the figure is a running total and not what was said.
    if latest[0] in _figures_meant(said, draft, latest[0].deal):
        yield draft.with_figure(latest[0], said.get("N"))


def other_trump(said: Said, draft: TableDraft) -> Drafts:
    number = draft.deal_number(said.get("DEAL"))
    old = draft.state.deal(number).facts.trump if number else None
    if number and old and said.get("OLD") in (None, old):
        yield draft.then(Trump(said.get("SUIT"), deal=draft.flag(number)))


def wrong_way_round(said: Said, draft: TableDraft) -> Drafts:
    latest = draft.hearing.last_figures()
    if latest and latest[-1].what == "tricks" and len(draft.deal.lineup.sides) == 2:
        yield draft.with_tricks_exchanged(latest[-1].deal)


def we_are(said: Said, draft: TableDraft) -> Drafts:
    seats = tuple(said.all("NAME"))
    if _side(seats, draft):
        yield draft.asking(WeAre(seats[0], is_i="I" in said))


def pairing(said: Said, draft: TableDraft) -> Drafts:
    """Ask for a match in these sides, if they are even and seat everybody once."""
    sides = tuple(said.all("PARTNERS"))
    seats = sorted(seat for side in sides for seat in side)
    if seats == list(range(draft.state.rules.seats)) and len(set(map(len, sides))) == 1:
        yield draft.asking(Pairing(sides))


def wish(request: Request) -> Action:
    return lambda said, draft: iter([draft.asking(request)])


def question(topic: Topic) -> Action:
    def action(said: Said, draft: TableDraft) -> Drafts:
        number = draft.deal_number(said.get("DEAL"))
        if number and not (_shown(said).cards and not worth(_shown(said), draft.deal)):
            seats = draft.people(said.get("WHO"), number)
            query = Query(topic, seats, number if "DEAL" in said else None, said.get("MELD"))
            is_unnamed = not draft.state.deal(number).facts.trump
            if topic == "contract" and "TRUMP" in said and ("IS_IN_FULL" in said or is_unnamed):
                query = query._replace(term="trump")  # A learner may be asking what trump means.
            yield draft.asking(query)

    return action
