"""These views sum up an evening as one message for a chat, or as a page."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from ...base.english import counted, listed
from ...keeper.views.chat import chat_lines
from ..model.evening import Evening
from .settlement_views import not_counted, result_of, who_pays

_NOTHING = "There is no score to count."


class Passage(NamedTuple):
    """A passage is one part of the summary. The message and the page have the same ones."""

    heading: str
    lines: list[str]


def evening_text(evening: Evening, day: datetime.date | None, skipped: int) -> str:
    lines = [_title(day)]
    for passage in _passages(evening, skipped):
        lines += ["", passage.heading, *passage.lines]
    return chat_lines(lines)


def evening_html(evening: Evening, day: datetime.date | None, skipped: int) -> str:
    from ...keeper.views.page_shell import Page, document, rendered

    body = rendered("evening.html", day=day, passages=list(_passages(evening, skipped)))
    return document(Page(_title(day), body))


def _title(day: datetime.date | None) -> str:
    return f"Pinochle, {day}" if day else "Pinochle"


def _passages(evening: Evening, skipped: int) -> Iterator[Passage]:
    matches = evening.matches
    for number, (_, state, _) in enumerate(matches, 1):
        totals = zip(state.lineup.column_names, state.totals, strict=True)
        lines = [f"{name}: {total}" for name, total in totals]
        if evening.accounts and not state.match.stakes:
            lines.append("It was played for no stakes.")
        yield Passage(f"Match {number}: {result_of(state)}", lines)
    highlights = [_most_wins(evening), *_best_melds(evening)] if matches else [_NOTHING]
    yield Passage("The evening", [*highlights, *not_counted(skipped)])
    if evening.accounts:
        yield Passage("To settle up", who_pays(evening))


def _most_wins(evening: Evening) -> str:
    wins = evening.wins
    if not wins:
        return "Nobody has won a match."
    most = max(wins.values())
    leaders = [name for name, count in wins.items() if count == most]
    each = " each" if len(leaders) > 1 else ""
    return f"{listed(leaders)} won most: {counted(most, 'match', 'matches')}{each}."


def _best_melds(evening: Evening) -> Iterator[str]:
    melds = evening.best_melds
    for points, holders, rules in melds:
        scale = f" in {rules}" if len(melds) > 1 else ""
        yield f"Best meld{scale}: {points}, by {listed(holders)}."
