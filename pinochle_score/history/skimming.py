"""This module reads a match or a night for its facts alone, so that many can be read quickly."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..base.faults import Fault
from ..match.replay import State
from ..store import toml_text
from ..store.match_file import MatchFile
from ..store.record_file import Record

if TYPE_CHECKING:  # The night's code is loaded only when a night is read.
    from ..night.model.night_replay import Night


class _SkimmedMatchFile(MatchFile):
    """This read-only match file skips the undo steps, and parses shared rules only once.

    Those two parts are most of a record.
    """

    def parse(self, data: bytes) -> Record[State]:
        facts, _, steps = data.partition(b"\n[undo]\n")
        ends_with_the_steps = (
            steps.startswith(b"steps = [\n") and steps.find(b"\n]") == len(steps) - 3
        )
        text = toml_text.decode(facts if ends_with_the_steps else data)
        has_long_strings = '"""' in text or "'''" in text  # They could hold a false `[rules]`.
        start, end = text.find("\n[rules]\n"), text.find("\n[[deals]]\n")
        if 0 < start < end and not has_long_strings:
            with suppress(Fault):  # The fault is found again below, with its right line.
                rest = toml_text.parse(text[:start] + text[end:])
                shared = _parsed_once(text[start:end])
                if rest.keys().isdisjoint(shared):
                    return self.read(rest | shared)
        return self.read(toml_text.parse(text))


_parsed_once = lru_cache(maxsize=64)(toml_text.parse)


def match_in(path: Path) -> Record[State]:
    return _SkimmedMatchFile(path).load()


def night_in(path: Path) -> Record["Night"]:
    from ..night.night_file import EventFile

    return EventFile(path).load()
