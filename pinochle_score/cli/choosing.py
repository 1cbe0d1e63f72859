"""Which rules a command goes by, when the user has not said."""

from collections.abc import Sequence
from typing import NamedTuple

from ..records import disk, rule_files
from ..rules import tables
from ..rules.faults import Fault
from ..rules.model import Rules
from ..scoring.replay import State
from .session import Session
from .wording.rules import title


class Chosen(NamedTuple):
    rules: Rules
    source: str = ""

    @property
    def sentence(self) -> str:
        return f"Rules: {title(self.rules)}{self.source and ', ' + self.source}."

    def with_settings(self, settings: Sequence[str] | None) -> "Chosen":
        return self._replace(rules=tables.with_settings(self.rules, settings or ()))


def for_a_match(name: str | None, settings: Sequence[str] | None) -> Chosen:
    if name:
        return Chosen(rule_files.find_rules(name)).with_settings(settings)
    saved = rule_files.saved_rules()
    chosen = Chosen(saved, "from your saved default") if saved else Chosen(tables.preset())
    return chosen.with_settings(settings)


def for_a_question(
    session: Session, name: str | None, settings: Sequence[str] | None
) -> tuple[Chosen, State | None]:
    """The rules, and the match if there is one. A match that cannot be read stops no question."""
    try:
        file = session.find_file()
        state = file.load().state if file and disk.exists(file.path) else None
        chosen = Chosen(state.rules, "from the match") if state else Chosen(tables.preset())
    except Fault:
        state, chosen = None, Chosen(tables.preset(), "since the match cannot be read")
    if name:
        chosen = Chosen(rule_files.find_rules(name))
    return chosen.with_settings(settings), state
