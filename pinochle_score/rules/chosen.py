"""Rules that a command goes by, with how it came by them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .model import Rules
from .presets import with_settings

Source = Literal["named", "saved", "match", "last match", "unreadable match"]


class Chosen(NamedTuple):
    rules: Rules
    source: Source = "named"

    def with_settings(self, settings: Sequence[str] | None) -> "Chosen":
        return self._replace(rules=with_settings(self.rules, settings or ()))
