"""Rules that a command goes by, with how it came by them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..base.text import squash
from .keys import read_settings
from .model import Rules
from .presets import with_settings

Source = Literal["default", "named", "saved", "match", "last match", "unreadable match"]


class Chosen(NamedTuple):
    rules: Rules
    source: Source = "named"

    def with_settings(self, settings: Sequence[str] | None) -> "Chosen":
        rules = with_settings(self.rules, settings or ())
        names_the_cost = "setcosts" in map(squash, read_settings(settings or ()))
        return Chosen(
            rules, "named" if names_the_cost and self.source == "default" else self.source
        )
