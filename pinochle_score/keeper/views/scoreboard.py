"""A scoreboard holds what the whole table wants to know, for a television or a phone."""

import re
from typing import NamedTuple

from ...base.english import capital, counted, listed
from ...match.deal import Judged, Phase
from ...match.facts import Seats
from ...match.needs import to_make
from ...match.replay import State
from .blocks import plain
from .deal_phrases import contract_of, itemised
from .ending_lines import ending
from .score_sheet import Sheet, sheet_of
from .situation import goal, needs, silent_partners

_ADVICE = re.compile(r"(?<=\.) `\w+` [^`]*$| with `[^`]*`")  # advice on what to type


class Standing(NamedTuple):
    name: str
    players: list[str]
    total: int
    remark: str
    won: bool


class Melded(NamedTuple):
    """This is a player's meld, or a side's where it was entered as one."""

    players: list[str]
    points: int | None  # None until it is entered
    items: str


class Board(NamedTuple):
    standings: list[Standing]
    stage: str  # `Deal 4`, or `Final score`
    goal: str
    dealer: str  # This, `contract` and `melds` are empty once the match is over.
    contract: str
    melds: list[Melded]
    news: list[str]  # the trick points that the declarers need, or how the match ended
    calls: str
    warning: str
    sheet: Sheet

    @property
    def bidding(self) -> str:
        """Return the contract, or say that there is none yet."""
        awaited = "contract" if self.sheet.heading == "Bid" else "trump"
        if self.contract:
            return self.contract
        return f"No {awaited} yet" if self.dealer else ""

    @property
    def meld_in_brief(self) -> str:
        entered = [one for one in self.melds if one.points is not None]
        figures = ", ".join(f"{'+'.join(one.players)} {one.points}" for one in entered)
        return f"Meld: {figures}" if figures else ""


def board_of(state: State) -> Board:
    sheet = sheet_of(state)
    deal = state.open
    goes_on = not state.outcome
    return Board(
        standings=_standings(state, sheet),
        stage=capital(sheet.progress or f"deal {state.open_number}") if goes_on else "Final score",
        goal=goal(state.rules._replace(target=state.target)),
        dealer=_dealer(deal) if goes_on else "",
        contract=_contract(deal) if goes_on else "",
        melds=_melds(deal) if goes_on else [],
        news=_needs(state) if goes_on else [plain(one) for one in ending(state)],
        calls=_calls(state),
        warning=_warning(state),
        sheet=sheet,
    )


def _standings(state: State, sheet: Sheet) -> list[Standing]:
    lineup = state.lineup
    winners = state.outcome.winners if state.outcome else ()
    columns = zip(lineup.columns, sheet.totals, sheet.remarks, strict=True)
    return [
        Standing(
            lineup.name(seats),
            [lineup.names[seat] for seat in seats],
            total,
            f"{remark} to go" if remark.isdigit() else remark,
            won=column in winners,
        )
        for column, (seats, total, remark) in enumerate(columns)
    ]


def _dealer(deal: Judged) -> str:
    sits_out = deal.facts.dealer not in deal.lineup.order
    return f"{deal.lineup.names[deal.facts.dealer]} deals{' and sits out' if sits_out else ''}"


def _contract(deal: Judged) -> str:
    contract = contract_of(deal)
    if deal.facts.partner:
        return f"{contract} with {deal.lineup.name(deal.facts.partner)}"
    return f"High bid: {contract}" if contract and deal.auction.turn is not None else contract


def _melds(deal: Judged) -> list[Melded]:
    """Return the meld of everyone who holds cards, in the order of the columns."""
    lineup = deal.lineup
    entered = {seat: hand.seats for hand in deal.hands for seat in hand.seats}
    seats = (seat for column in lineup.columns for seat in column if seat in lineup.order)
    owners = dict.fromkeys(entered.get(seat, (seat,)) for seat in seats)
    return [_melded(deal, owner) for owner in owners]


def _melded(deal: Judged, seats: Seats) -> Melded:
    hands = deal.hands_at(seats)
    return Melded(
        [deal.lineup.names[seat] for seat in seats],
        deal.meld(seats) if hands else None,
        itemised((meld for hand in hands for meld in hand.reading.melds), deal.facts.trump),
    )


def _needs(state: State) -> list[str]:
    """Return the trick points needed, without advice that only the scorekeeper can act on."""
    deal = state.open
    silent = [seat for seat in deal.silent_partners() if seat in (deal.declarers or ())]
    name = deal.lineup.name(tuple(silent))
    is_in_play = state.phase == Phase.TRICKS
    if silent and is_in_play and (deal.forfeiture() or to_make(deal) is None):
        return [f"The bid needs more meld, and {name} has entered none."]
    reminders = list(silent_partners(deal, None))
    lines = [_ADVICE.sub("", plain(need)) for need in needs(state) if need not in reminders]
    return [*lines, f"That is with no meld from {name}."] if lines and silent else lines


def _calls(state: State) -> str:
    """Return who is out of the auction, and whose call it is."""
    auction, names = state.open.auction, state.lineup.names
    if state.phase != Phase.AUCTION or auction.turn is None:
        return ""
    to_call = f"{names[auction.turn]} to call."
    if auction.passed:
        return f"{listed(names[seat] for seat in auction.passed)} passed. {to_call}"
    return to_call


def _warning(state: State) -> str:
    if not state.faults:
        return ""
    return f"The record has {counted(len(state.faults), 'fault')}: a faulty deal does not score."
