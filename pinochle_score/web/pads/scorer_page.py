"""The scorer's page shows the totals, what was last said, and one pad."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from ...base.faults import Doubt
from ...keeper.views import score_sheet
from ...keeper.views.blocks import Block, Prose, plain
from ...keeper.views.chart_points import Chart
from ...keeper.views.deal_reasons import deal_lines
from ...keeper.views.page_shell import Page, pad_document, rendered
from ...keeper.views.scoreboard import board_of
from ...language.hearing import MeldAwaited
from ...match.entries.waiting import PromptMode
from ...match.replay import DealRow, State
from ...rules.presets import preset
from . import deal_pads, match_pads, meld_pads
from .meld_check import check_pad
from .pad_context import PadContext, owners
from .pad_parts import EveningSoFar, Key, Pad, PadRow, as_sent, counted_words, link

_Pads = dict[str, Callable[[PadContext], Pad]]
_FOR_SOMEBODY: _Pads = {
    "meld": meld_pads.meld,
    "melds": meld_pads.melds,
    "tricks": deal_pads.tricks,
}
_PADS: _Pads = {
    "contract": deal_pads.contract,
    "call": deal_pads.call,
    "trump": deal_pads.trump,
    "partner": deal_pads.partner,
    "renege": deal_pads.renege,
    "out": deal_pads.out,
    "deal": deal_pads.facts,
    "more": match_pads.more,
    "adjust": match_pads.adjust,
    "end": match_pads.end,
    "players": match_pads.players,
    "dealer": match_pads.dealer,
    "rename": match_pads.rename,
    "substitute": match_pads.substitute,
    "swap": match_pads.swap,
    "rules": match_pads.rules,
    "read": match_pads.read,
    "target": match_pads.target,
    "cost": match_pads.cost,
    "stakes": match_pads.stakes,
}
PLACE = ("ask", "deal", "who", "typed", "seats", "nth")  # the fields that say which pad it is
_HOW_TO_MEND = (
    "Nothing can be entered until it is mended. "
    "On the computer, `restore` brings back the last good copy."
)


class OpenQuestion(NamedTuple):
    """This is the keeper's question about this device's last line."""

    text: str
    options: Sequence[tuple[str, str]]
    doubt: Doubt | None
    lines: Sequence[str] = ()  # the lines that led to it, which wait for its answer

    @property
    def mark(self) -> str:
        return _digest(self.text, self.options)


class ScorerScreen(NamedTuple):
    state: State | None
    mode: PromptMode
    version: str
    key: str  # sent back with each tap, so that a tap which arrives twice counts once
    last_entry: Sequence[str]
    said: Sequence[Block]  # in reply to this device
    is_an_answer: bool  # What was said is no mere receipt, and gets all the room that it needs.
    asked: OpenQuestion | None
    evening: Callable[[], EveningSoFar | None] = lambda: None  # for the last pad
    known: Callable[[], Sequence[str]] = tuple  # the names that a box offers
    is_a_warning: bool = False  # What was said stays until the person acts.
    news: str = ""  # what was entered elsewhere, in words
    trouble: str = ""  # why the record cannot be read


def scorer_page(screen: ScorerScreen, form: Mapping[str, str]) -> str:
    """Return the page's HTML. `form` says which pad, and what is tapped or typed on it already."""
    state, said = screen.state, screen.said
    place = {name: form[name] for name in PLACE if name in form}
    if screen.is_an_answer and any(isinstance(one, score_sheet.Sheet | Chart) for one in said):
        place = {"ask": "sheet"}
    shows_sheet = state and not screen.asked and place.get("ask") == "sheet"
    pad = _pad(screen, form)
    subject = subject_of(state, place)
    question = screen.asked and (screen.asked.mark, screen.asked.lines)
    drawn = screen.version if shows_sheet else pad._replace(worth=None)
    body = rendered(
        "scorer.html",
        screen=screen,
        board=state and board_of(state),
        said=[one for one in said if _is_worth_saying(one, screen, pad)],
        pad=pad,
        known=screen.known() if any(key.is_a_name for row in pad.rows for key in row.keys) else (),
        rows=list(_sheet_rows(state)) if state and shows_sheet else None,
        rules=match_pads.rules_in_force(state) if state and shows_sheet else (),
        given=form,
        place=place,
        subject=subject,
        pad_meaning=_digest(subject, question, drawn),
        box_meaning=_digest(screen.version, question),
    )
    return pad_document(Page("Pinochle: keeping score", body))


def subject_of(state: State | None, place: Mapping[str, str]) -> str:
    """Return a mark of the match and the deal that the pad at this place would change."""
    if state is None or place.get("ask") == "check":
        return ""
    return _digest(state.match.id, place.get("deal", str(state.open_number)))


def _digest(*facts: object) -> str:
    return sha256(ascii(facts).encode()).hexdigest()[:16]


def _pad(screen: ScorerScreen, form: Mapping[str, str]) -> Pad:
    """Return the pad that the form asks for.

    If that is unknown, or no longer fits the match, return the pad for what is wanted now.
    """
    state = screen.state
    ask = form.get("ask", "")
    if screen.trouble:
        return Pad("The record cannot be read", [], f"{screen.trouble} {_HOW_TO_MEND}")
    if screen.asked:
        return _question_pad(screen.asked, state, "typed" in form)
    if ask == "check":
        return check_pad(state.rules if state else preset(), form)
    if ask == "new" or not state:
        return match_pads.new(state, _number_in(match_pads.SEATS, form.get("seats")))
    number = _number_in(range(1, state.open_number + 1), form.get("deal"))
    context = PadContext(state, screen.mode, number, (), "typed" in form, counted_words(form))
    lineup = context.deal.lineup
    groups = [*((seat,) for seat in lineup.order), *lineup.pools, *lineup.sides]
    who = next((one for one in groups if "".join(map(str, one)) == form.get("who")), ())
    if ask == "adjust":
        nth = _number_in(range(len(state.match.adjustments) + 1), form.get("nth"))
        if nth:
            return match_pads.adjust(context, nth)
    make = _FOR_SOMEBODY[ask] if who and ask in _FOR_SOMEBODY else _PADS.get(ask)
    if make and (number or "deal" not in form):
        return make(context._replace(who=who))
    context = context._replace(number=None)
    if state.outcome:
        return match_pads.over(context, screen.evening())
    return deal_pads.wanted(context)


def _question_pad(asked: OpenQuestion, state: State | None, is_typed: bool) -> Pad:
    keys = [Key(label, reply) for reply, label in asked.options]
    rows = [PadRow("send", keys, 1)]
    if isinstance(asked.doubt, MeldAwaited) and state:
        rows = meld_pads.meld_amount(state.rules, is_typed, Key("Other", to="?typed=1"))
    title = asked.text.rpartition(" (")[0] + "?" if asked.text.endswith(")?") else asked.text
    note = f"Not entered yet: {as_sent(asked.lines)}."
    ways_out = [] if asked.doubt and not asked.doubt.insists else [Key("Cancel", "undo")]
    return Pad(title if keys else asked.text, rows, note, ways_out)


def _number_in(numbers: range, word: str | None) -> int | None:
    return next((number for number in numbers if str(number) == word), None)


def _is_worth_saying(block: Block, screen: ScorerScreen, pad: Pad) -> bool:
    """Return whether to show a block. What the pad shows is repeated only to answer a question."""
    if not isinstance(block, Prose):
        return not isinstance(block, score_sheet.Sheet | Chart)
    if screen.asked:
        return block not in [f"{reply}) {label}." for reply, label in screen.asked.options]
    return screen.is_an_answer or plain(block) not in pad.note


class _LinkedRow(NamedTuple):
    """This is a row of the sheet, with the links that correct it."""

    shown: score_sheet.ScoreRow
    figures: list[tuple[str, str, str]]  # each column's meld, tricks and total
    contract: str = ""
    reason: Sequence[str] = ()


def _sheet_rows(state: State) -> Iterator[_LinkedRow]:
    for shown, row in zip(score_sheet.sheet_of(state).rows, state.sheet, strict=True):
        if not isinstance(row, DealRow):
            made = enumerate(state.match.adjustments, 1)
            to = link("adjust", nth=next(n for n, one in made if one is row.adjustment))
            yield _LinkedRow(shown, [("", "", to)] * len(shown.cells))
            continue
        number = row.number
        lineup = row.deal.lineup
        links = []
        for seat, *_ in lineup.columns:
            if seat not in lineup.order:
                links.append(("", "", ""))
                continue
            first, *others = owners(row.deal, lineup.pool_of(seat))
            if others:
                meld = link("deal", number, lineup.pool_of(seat))
            else:
                meld = link("meld", number, first)
            links.append((meld, link("tricks", number, lineup.side_of(seat)), link("deal", number)))
        contract = link("contract" if state.rules.has_auction else "trump", number)
        yield _LinkedRow(shown, links, contract, deal_lines(state, number))
