"""A match in memory, with no file and no command line, for testing a rule in its own layer."""

import pytest

from pinochle_score.entries import words
from pinochle_score.entries.corrections import ChangeRules
from pinochle_score.entries.entry import enter
from pinochle_score.entries.starting import new_match
from pinochle_score.entries.talk import answer
from pinochle_score.present import data, replies
from pinochle_score.rules.presets import preset, with_settings
from pinochle_score.scoring.replay import replay

NAMES = ("Ann", "Bob", "Cy", "Dee")


class Game:
    """The last player deals, so Ann calls first."""

    def __init__(self, *settings, rules="basic", names=None):
        chosen = with_settings(preset(rules), settings)
        names = tuple(names.split()) if names else NAMES[: chosen.players]
        self.state = replay(new_match(names, len(names) - 1, chosen))
        self._last = []

    def say(self, *lines):
        """Bare answers, as they are piped into `table`."""
        for line in lines:
            self._keep(answer(words.split_line(line), self.state, enter))
        return self

    def enter(self, entry):
        return self._keep([enter(entry, self.state)])

    def read(self, reader, line, **options):
        """An entry by the words that follow its command."""
        return self.enter(reader(words.split_line(line), self.state, **options))

    def meld(self, *lines, **options):
        for line in lines:
            self.read(words.read_meld, line, **options)
        return self

    def tricks(self, line, **options):
        return self.read(words.read_tricks, line, **options)

    def adjust(self, line, **options):
        return self.read(words.read_adjust, line, **options)

    def amend(self, *settings):
        return self.enter(ChangeRules(with_settings(self.state.rules, settings), settings))

    @property
    def totals(self):
        return list(self.state.totals)

    @property
    def score(self):
        return data.match(self.state)

    @property
    def said(self):
        """The answer to the last entry."""
        return " ".join(replies.entry_data(self._last)["notes"])

    def _keep(self, entered):
        self._last, self.state = entered, entered[-1].after
        return self


def refused(rule):
    """`with refused("out-of-turn"):` checks that the block raises that fault."""
    return pytest.raises(Exception, match=f"^{rule}$")
