"""Words that cannot be read."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .. import english
from .fault import YES_OR_NO, Doubt, Fault, NotUnderstood

_MELD = dict.fromkeys(("m", "meld", "melds", "has", "y", "yes"), True)


class Usage(NotUnderstood, rule="usage"):
    message: str
    reason = "{message}."
    advice = "`--help` lists what can be typed."


class NotFromAPhone(NotUnderstood, rule="not-from-a-phone"):
    words: str
    reason = "A phone cannot use “{words}”."
    advice = "It can enter, correct, ask, and start a match with a preset. Use the computer."


class UnknownCommand(NotUnderstood, rule="unknown-command"):
    word: str
    nearest: str
    reason = "There is no command “{word}”."
    advice = "`help` lists them."


class WrongWords(NotUnderstood, rule="wrong-words"):
    usage: str
    reason = "That is not what the command takes."
    advice = "Type `{usage}`."


class NotText(NotUnderstood, rule="not-text"):
    reason = "The line holds a null character."
    advice = "Type it again, or save the file as UTF-8."


class NotANumber(NotUnderstood, rule="not-a-number"):
    word: str
    what: str
    reason = "“{word}” is not a whole number."
    advice = "Give {what} in digits."


class OverLimit(NotUnderstood, rule="over-limit"):
    what: str
    most: int
    key: str = ""
    advice = "Make it smaller."

    @property
    def reason(self) -> str:
        return "That is over the limit of {most:,} {what}" + (
            " in {key:noun}." if self.key else "."
        )


class UnknownSuit(NotUnderstood, rule="unknown-suit"):
    word: str
    nearest: str
    reason = "“{word}” is not a suit."
    advice = "Type s, h, d or c."


class UnknownCard(NotUnderstood, rule="unknown-card"):
    word: str
    nearest: str
    reason = "“{word}” is not a card."
    advice = "Give each a rank and a suit, as in AS, 10H or Q♠."


class UnknownMeld(NotUnderstood, rule="unknown-meld"):
    word: str
    nearest: str
    reason = "“{word}” is neither a meld nor a card."
    advice = "Give a number, cards such as QS JD, or names: `rules` lists them."


class EmptyMeld(NotUnderstood, rule="empty-meld"):
    reason = "A meld is missing."
    advice = "Give cards, names or a number, with 0 for none."


class StraySuit(NotUnderstood, rule="stray-suit"):
    suit: str
    reason = "No meld goes with “{suit}”."
    advice = "Name the meld too: `marriage {suit}`."


class NumberAmongMelds(NotUnderstood, rule="number-among-melds"):
    word: str
    worth: int  # of the name beside it, if there is one
    advice = "Type `+{word}` for more points, `/ {word}` for a partner's, or the meld's name alone."

    @property
    def reason(self) -> str:
        if self.worth and str(self.worth) != self.word:
            return "The meld beside “{word}” is worth {worth} here, so that may be a slip, or more."
        return "“{word}” beside other melds could be points or a count."


class RanksOfTrump(NotUnderstood, rule="unknown-meld"):
    reason = "Those cards of trump are not just melds."
    advice = "Name their suit, as in `A K of hearts`."


class NameOrMeld(NotUnderstood, rule="name-or-meld"):
    line: str
    commands: Sequence[str]
    reason = "“{line}” could start with a player's name, or be all meld."
    advice = "Type {commands:either}."


class MeldsOrContract(Doubt, rule="melds-or-contract"):
    melds: str
    contract: str
    reason = "That could be two melds or a new contract."
    advice = "Type `{melds}` or `{contract}`."
    question = "Is that two melds or a new contract (m/c)?"
    choices = _MELD | dict.fromkeys(("c", "contract", "bid"), False)
    options = ("m", "Two melds"), ("c", "A new contract")
    hint = "Type `m` or `c`, or `undo` to drop this entry."


class MeldAwaited(Doubt, rule="meld-awaited"):
    player: str
    reason = "The deal waits for the meld of {player}."
    advice = "Enter it, with 0 for none."
    question = "{player} meld?"
    options = ()
    hint = "Type the meld, or `undo` to drop this entry."

    def takes(self, reply: str) -> bool:
        return bool(reply)


class TooManyMelds(NotUnderstood, rule="words-left-over"):
    count: int
    waiting: Sequence[str]
    reason = "That is {count:figure} for the meld of {waiting:and}."
    advice = "Give one for each player. Trick points go on a line of their own."


class NotACall(NotUnderstood, rule="not-a-call"):
    word: str
    reason = "“{word}” is not a call."
    advice = "Type a bid, `p` to pass, a contract such as `NAME 24 s`, or `help`."


class MeldOrTricks(Doubt, rule="meld-or-tricks"):
    words: str
    reason = "That could be meld or trick points."
    advice = "Type `meld {words}` or `tricks {words}`."
    question = "Is “{words}” meld or trick points (m/t)?"
    choices = _MELD | dict.fromkeys(("t", "trick", "tricks", "trick points", "took"), False)
    options = ("m", "Meld"), ("t", "Trick points")
    hint = "Type `m` or `t`, or `undo` to drop this entry."


class WordsLeftOver(NotUnderstood, rule="words-left-over"):
    words: str
    reason = "The deal is complete before “{words}”."
    advice = "Enter one deal a line."


class QuestionChanged(NotUnderstood, rule="question-changed"):
    reason = "The match has changed in another terminal, so that was not entered."
    advice = "Answer the new question."


class Cancelled(NotUnderstood, rule="cancelled"):
    reason = "Nothing was changed."
    advice = "Type it again when you know."


class TableTalk(NotUnderstood, rule="table-talk"):
    word: str
    reason = "With “{word}” in it, that sounds like talk, so nothing is recorded."
    advice = "To enter it, say just what happened."


class Incomplete(NotUnderstood, rule="incomplete"):
    lacking: str
    reason = "That does not give {lacking}."
    advice = "Say it again with the figure."


class OneAtATime(NotUnderstood, rule="one-at-a-time"):
    reason = "That line is about more than one table, or more than one change."
    advice = "Give each a line of its own."


class NotForTheDesk(NotUnderstood, rule="not-an-entry"):
    words: str
    reason = "“{words}” is neither a result, a change nor a question."
    advice = "Give a table and both totals, as in `3 212 187`. `help` shows the rest."


class NotAnEntry(NotUnderstood, rule="not-an-entry"):
    words: str
    awaited: str
    reason = "“{words}” is neither an entry nor a question about the game."
    advice = "The match is waiting for {awaited}. `help` shows what you can type."


def letters_for(is_an_answer: Callable[[str], object]) -> str:
    """Return the letters that may choose a guess. None is a suit, a pass or any other answer."""
    return "".join(letter for letter in "abefgjklmqrtuvwxz" if not is_an_answer(letter))


class Unsure(Doubt, rule="unsure"):
    """A sentence that can only be guessed at. Any line but a reply moves on from the question."""

    words: str
    commands: Sequence[Sequence[str]]  # for each reading, what could be typed in its place
    readings: Sequence[Any]  # each one's entries, request or wording, for the question
    letters: str
    us: Sequence[str] = ()  # who “we” would be in each, if that is not known yet
    refusal: Fault | None = None  # why the line cannot stand as it is, which a script is told
    insists = False

    @property
    def reason(self) -> str:
        if len(self.commands) > 1:
            return "“{words}” could mean more than one thing."
        return "“{words}” is not plain enough to be sure of."

    @property
    def advice(self) -> str:
        return "Type {typed:or}."

    @property
    def typed(self) -> list[str]:
        return [english.typed(commands) for commands in self.commands]

    @property
    def identity(self) -> str:
        return f"{self.rule} {self.commands}"

    def takes(self, reply: str) -> bool:
        return reply in YES_OR_NO or self._named(reply) is not None

    def _named(self, reply: str) -> int | None:
        """Return the reading with that letter, or the one in which those players are “we”."""
        if reply in tuple(self.letters[: len(self.commands)]):
            return self.letters.index(reply)
        said, *sides = ({*re.findall(r"\w+", text.casefold())} for text in (reply, *self.us))
        names = said - {"we", "are", "re", "and"}
        return next((at for at, us in enumerate(sides) if names and names <= us), None)

    def choice(self, replies: Mapping[str, str]) -> int:
        """Return which reading the reply takes. `y` takes the first."""
        if YES_OR_NO.get(reply := self.reply(replies)) is False:
            raise Cancelled()
        return 0 if reply in YES_OR_NO else self._named(reply) or 0
