"""A match in memory, with no file and no command line, for testing a rule in its own layer."""

import pytest

from pinochle_score.keeper.views import match_json, match_replies
from pinochle_score.language import arguments as words
from pinochle_score.language.hearing import Hearing, Speaker
from pinochle_score.language.lines import hear_line
from pinochle_score.language.unsure import Unsure
from pinochle_score.match.entries.corrections import ChangeRules
from pinochle_score.match.entries.starting import new_match
from pinochle_score.match.entries.waiting import PromptMode
from pinochle_score.match.replay import replay
from pinochle_score.rules.presets import preset, with_settings
from pinochle_score.store.match_file import MatchFile

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")


class Game:
    """The last player deals, so Ann calls first."""

    def __init__(self, *settings, rules="basic", names=None, mode="side"):
        chosen = with_settings(preset(rules), settings)
        names = (
            tuple(one.replace("_", " ") for one in names.split())
            if names
            else NAMES[: chosen.seats]
        )
        self.state = replay(new_match(names, len(names) - 1, chosen))
        self.mode, self._last = PromptMode(mode), []
        self._speaker, self.before = Speaker(), None

    def say(self, *lines, reply=None):
        """Lines at the prompt, with the reply to any doubt about them."""
        for line in lines:
            self._hear(lambda hearing, line=line: hear_line(words.split_line(line), hearing), reply)
        return self

    def script(self, *lines):
        """Lines as a script gives them, which is told why a line is refused and no guess."""
        try:
            return self.say(*lines)
        except Unsure as doubt:
            raise doubt.refusal or doubt from None

    def enter(self, entry, reply=None):
        return self._hear(lambda hearing: hearing.enter(entry), reply)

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

    def amend(self, *settings, reply=None):
        return self.enter(ChangeRules(with_settings(self.state.rules, settings), settings), reply)

    @property
    def totals(self):
        return list(self.state.totals)

    @property
    def score(self):
        return match_json.match(self.state)

    @property
    def said(self):
        """The answer to the last entry."""
        return " ".join(match_replies.entry_data(self._last, self.mode)["notes"])

    def _hear(self, listen, reply):
        replies = reply and _Always(reply)
        hearing = Hearing(self.state, self.mode, replies, self._speaker, lambda: self.before)
        self.request = listen(hearing)
        if entered := hearing.finished():
            self._last, self.before, self.state = entered, self.state, hearing.state
        return self


class _Always(str):
    """The same reply to every doubt."""

    def __contains__(self, doubt):
        return True

    def __getitem__(self, doubt):
        return str(self)


def spades(mode="player", **options):
    return Game(mode=mode, **options).say("bob 24 s")


def offered(game, line):
    """The commands of each reading, of a line that is not entered unasked."""
    with pytest.raises(Unsure) as doubt:
        game.say(line)
    return doubt.value.commands


def refused(rule):
    """`with refused("out-of-turn"):` checks that the block raises that fault."""
    return pytest.raises(Exception, match=f"^{rule}$")


def read_record(text):
    return MatchFile(None).parse(text.encode())
