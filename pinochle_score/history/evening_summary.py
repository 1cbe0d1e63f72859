"""This module sums up the evening that a match belongs to, from the records that `settle` reads."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..base.faults import Fault
from ..match.facts import evening_of
from ..match.replay import State
from .evening_matches import tally_beside
from .model.evening import Evening
from .model.register import PeopleSeen
from .people_file import register
from .views.evening_views import evening_html, evening_text

_VIEWS = {"text": evening_text, "html": evening_html}
KINDS = tuple(_VIEWS)


class Summary(NamedTuple):
    content: str
    people: PeopleSeen
    skipped: list[Fault]  # one for each record that could not be counted


def summary_beside(path: Path, state: State, kind: str) -> Summary:
    """Return the summary of this match's evening, in one of `KINDS`."""
    evening, skipped, _ = tally_beside(path, state, partial(Evening, register()))
    content = _VIEWS[kind](evening, evening_of(state.match), len(skipped))
    return Summary(content, evening.everyone, skipped)


def evening_message(path: Path, state: State) -> str:
    """Return the message for a chat about this match's evening. It names no file."""
    return summary_beside(path, state, "text").content
