"""The ways to take a clause whose cue makes the entry, as `reneged` does."""

from functools import partial
from itertools import dropwhile

from ...base.faults.tricks import NotTheDeclarers
from ...base.faults.words import Incomplete
from ...base.text import fold, tidy
from ...entries.corrections import Adjust, ChangeRules, Redeal
from ...entries.dealing import Claim, Concede, Moon, Partner, Renege
from ...rules.presets import with_settings
from .clauses import Clause
from .draft import Draft, Ways, checking_slots, deal_of, the_one
from .token import PEOPLE, senses, text_of


def by_the_declarers(kind: type[Concede | Moon], clause: Clause, draft: Draft) -> Ways:
    number = deal_of(clause, draft)
    deal = draft.state.deal(number)
    side = draft.people(clause, deal)
    if side and deal.declarers and side[0] not in deal.declarers:
        raise NotTheDeclarers(deal.lineup.name(deal.lineup.side_of(side[0])))
    entry, draft = kind(deal=draft.flag(number)), checking_slots(clause, draft, "who")
    if draft.entries[-1:] == (entry,):
        yield lambda: draft
        return
    yield partial(draft.then, entry)
    if kind is Concede and not deal.rules.concede and deal.rules.has_auction and draft.is_spoken:
        allowed = with_settings(deal.rules, ["concede=true"])
        yield partial(draft.doubting().then, ChangeRules(allowed, ("--set", "concede=true")), entry)


def renege_ways(clause: Clause, draft: Draft) -> Ways:
    if any(isinstance(one, Renege) for one in draft.entries):  # It is said again.
        yield lambda: draft
        return
    deal = draft.state.deal(number := deal_of(clause, draft))
    if not (seats := draft.people(clause, deal)):
        raise Incomplete(clause.text, "the player")
    entry = Renege(deal.lineup.side_of(seats[0]), deal=draft.flag(number))
    yield partial(checking_slots(clause, draft, "who").then, entry)


def misdeal_ways(clause: Clause, draft: Draft) -> Ways:
    is_now = clause.deal in (None, draft.state.open_number)
    draft = checking_slots(clause, draft, "who").doubting(unless=is_now)
    yield partial(draft.then, Redeal(deal=None if is_now else clause.deal))


def partner_ways(clause: Clause, draft: Draft) -> Ways:
    deal = draft.state.deal(number := deal_of(clause, draft))
    seats = tuple(seat for seat in draft.people(clause, deal) or () if seat != deal.leader)
    is_alone = "none" in clause.cues or any(fold(one.text) == "alone" for one in clause.tokens)
    if not seats and not is_alone:
        raise Incomplete(clause.text, "the partner")
    draft = checking_slots(clause, draft, "who").doubting(unless=len(seats) == (not is_alone))
    yield partial(draft.then, Partner(seats[:1], deal=draft.flag(number)))


def claim_ways(clause: Clause, draft: Draft) -> Ways:
    seat = the_one(clause, draft, draft.state.open)
    if seat is None or len(clause.numbers) != 1:
        raise Incomplete(clause.text, "the player's trick points")
    order = senses(clause.tokens)  # A claim ends the match, so it must be said of the player.
    is_said_of = PEOPLE & {*order[: order.index("out")]} and not clause.cues & {"took", "got"}
    draft = checking_slots(clause, draft, "who", "numbers").doubting(unless=is_said_of)
    yield partial(draft.then, Claim(seat, clause.numbers[0]))


def adjustment_ways(clause: Clause, draft: Draft, sign: int = -1) -> Ways:
    """Words after the points, if they are not all understood, are its note."""
    lineup = draft.state.lineup
    if not (seats := draft.people(clause, draft.state.open)) or len(clause.numbers) != 1:
        raise Incomplete(clause.text, "the side and the points")
    reason = list(dropwhile(lambda one: one.sense != "number", clause.tokens))[1:]
    is_a_note = "unknown" in senses(reason) and "name" not in senses(reason)
    note = text_of(one for one in reason if one.text[:1].isalnum()) if is_a_note else ""
    note = note.removeprefix("points ").removeprefix("for ")
    draft = draft._replace(doubts=tuple(one for one in draft.doubts if not one or one not in note))
    entry = Adjust(lineup.column_of(seats[0]), sign * abs(clause.numbers[0]), tidy(note))
    is_one = len({lineup.column_of(seat) for seat in seats}) == 1
    yield partial(
        checking_slots(clause, draft, "who", "numbers").doubting(unless=is_one).then, entry
    )
