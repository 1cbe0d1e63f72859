"""Words that cannot be read."""

from collections.abc import Sequence
from typing import Literal

from .fault import Code, NotUnderstood

Figure = Literal["bid", "meld", "tricks", "adjustment", "total", "deal", "round"]
Counted = Literal[
    "characters",
    "items",
    "rows",
    "digits",
    "bytes",
    "nesting",
    "calls",
    "melds",
    "names",
    "absorbing",
]

code = Code["WordFault"]


@code("usage")
class Usage(NotUnderstood):
    message: str


@code("unknown-command")
class UnknownCommand(NotUnderstood):
    word: str
    nearest: str


@code("wrong-words")
class WrongWords(NotUnderstood):
    usage: str


@code("not-text")
class NotText(NotUnderstood): ...


@code("not-a-number")
class NotANumber(NotUnderstood):
    word: str
    what: Figure


@code("over-limit")
class OverLimit(NotUnderstood):
    counted: Counted
    most: int
    key: str = ""


@code("unknown-suit")
class UnknownSuit(NotUnderstood):
    word: str
    nearest: str


@code("unknown-card")
class UnknownCard(NotUnderstood):
    word: str
    nearest: str


@code("unknown-meld")
class UnknownMeld(NotUnderstood):
    word: str
    nearest: str


@code("empty-meld")
class EmptyMeld(NotUnderstood): ...


@code("stray-suit")
class StraySuit(NotUnderstood):
    suit: str


@code("number-among-melds")
class NumberAmongMelds(NotUnderstood):
    word: str
    worth: int  # of the name beside it, if there is one


@code("unknown-meld")
class RanksOfTrump(NotUnderstood): ...


@code("name-or-meld")
class NameOrMeld(NotUnderstood):
    line: str
    commands: Sequence[str]


@code("melds-or-contract")
class MeldsOrContract(NotUnderstood):
    melds: str
    contract: str


@code("meld-awaited")
class MeldAwaited(NotUnderstood):
    player: str


@code("words-left-over")
class TooManyMelds(NotUnderstood):
    count: int
    waiting: Sequence[str]


@code("not-a-call")
class NotACall(NotUnderstood):
    word: str


@code("meld-or-tricks")
class MeldOrTricks(NotUnderstood):
    words: str


@code("words-left-over")
class WordsLeftOver(NotUnderstood):
    words: str


@code("question-changed")
class QuestionChanged(NotUnderstood): ...


@code("cancelled")
class Cancelled(NotUnderstood): ...


WordFault = (
    Usage
    | UnknownCommand
    | WrongWords
    | NotText
    | NotANumber
    | OverLimit
    | UnknownSuit
    | UnknownCard
    | UnknownMeld
    | EmptyMeld
    | StraySuit
    | NumberAmongMelds
    | RanksOfTrump
    | NameOrMeld
    | MeldsOrContract
    | MeldAwaited
    | TooManyMelds
    | NotACall
    | MeldOrTricks
    | WordsLeftOver
    | QuestionChanged
    | Cancelled
)
