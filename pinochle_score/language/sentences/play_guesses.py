"""These steps guess at how a deal ended, and at points that are given or taken outside it."""

from functools import partial

from ...base.fields import replace
from ...match.entries.corrections import Adjust, ChangeRules, Redeal
from ...match.entries.dealing import Claim, Concede, Moon, Renege
from ...match.facts import Side
from ...rules.presets import with_settings
from ..arguments import tricks_for
from .clues import Clue
from .deal_clues import DealClues, Make, Steps, Subject, entering
from .table_draft import TableDraft


def trick_points(context: DealClues, clue: Clue, who: Subject) -> Steps:
    """Yield the steps in which a figure gives a side's trick points, as it is or worked out."""
    if not (side := context.side_of(who)):
        return
    ways = {clue.value: ["counts tricks"] if context.clues.precedes(clue, "tricks") else []}
    ways |= {points: ["worked out"] for points in _worked_out(context, clue, side)}
    for points, features in ways.items():
        if len(who.seats) < len(side):
            features.append("one for a side")
        if 0 <= points <= context.deal.rules.trick_points:
            make = _took(context, side, str(points))
            yield context.step("tricks", clue, who, make, *features, writes=("tricks", side))
    if context.deal.rules.stock:
        yield context.step(
            "claim", clue, who, entering(Claim(side[0], clue.value, deal=context.flag))
        )


def none_or_all(context: DealClues, clue: Clue, who: Subject) -> Steps:
    if side := context.side_of(who):
        kind = "no trick" if clue.value == "none" else "all tricks"
        yield context.step(
            kind, clue, who, _took(context, side, clue.value), writes=("tricks", side)
        )


def exchanges(context: DealClues, clue: Clue) -> Steps:
    if len(context.deal.tricks or ()) == 2 and not context.clues.cues("meld"):
        make = partial(TableDraft.with_tricks_exchanged, number=context.number)
        yield context.step("swap", clue, None, make, "mends")


def renege(context: DealClues, clue: Clue, who: Subject) -> Steps:
    if who.clue and (side := context.side_of(who)):
        yield context.step("mishap", clue, who, entering(Renege(side, deal=context.flag)))


def concession(context: DealClues, clue: Clue) -> Steps:
    """Yield the step that concedes, and first allows that if the rules do not."""

    def make(draft: TableDraft) -> TableDraft:
        rules, setting = draft.state.rules, "concede=true"
        if not rules.concede:
            draft = draft.then(ChangeRules(with_settings(rules, [setting]), ("--set", setting)))
        return draft.then(Concede(deal=context.flag))

    yield context.step("mishap", clue, None, make)


def moon(context: DealClues, clue: Clue) -> Steps:
    yield context.step("mishap", clue, None, entering(Moon(deal=context.flag)))


def misdeal(context: DealClues, clue: Clue) -> Steps:
    if not context.flag:
        yield context.step("misdeal", clue, None, entering(Redeal()))._replace(alone=True)


def adjustments(context: DealClues, clue: Clue, who: Subject) -> Steps:
    if who.clue and not context.flag and clue.value:
        column, points = context.deal.lineup.column_of(who.seats[0]), abs(clue.value)
        note = context.clues.reason_after(clue)
        yield context.step("penalty", clue, who, entering(Adjust(column, -points, note)))
        yield context.step("bonus", clue, who, entering(Adjust(column, points, note)))


def _worked_out(context: DealClues, clue: Clue, side: Side) -> list[int]:
    """Return the trick points that follow from a figure which is a part, a margin or a change."""
    clues, deal, figure = context.clues, context.deal, abs(clue.value)
    found = []
    if clues.cues("last trick") and not clues.cues("including"):
        found.append(figure + deal.rules.last_trick)
    if clues.follows(clue, "gave"):
        found.append(deal.rules.trick_points - figure)
    if side == deal.declarers and (clues.follows(clue, "by") or clues.precedes(clue, "by")):
        margin = -figure if clues.cues("set") else figure
        found.append((deal.auction.bid or 0) - deal.meld(side) + margin)
    if deal.tricks and clues.cues("add", "minus"):
        found.append(deal.tricks[side] + (figure if clues.cues("add") else -figure))
    return found


def _took(context: DealClues, side: Side, figure: str) -> Make:
    entry = tricks_for({side: figure}, None, context.deal)
    return entering(replace(entry, in_parts=True, deal=context.flag))
