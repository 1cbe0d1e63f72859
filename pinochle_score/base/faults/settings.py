"""Keys and values that a file or `--set` cannot have."""

from collections.abc import Sequence
from typing import Literal

from .fault import Code, NotUnderstood

Wanted = Literal[
    "number",
    "flag",
    "text",
    "table",
    "rows",
    "title",
    "meld name",
    "cards",
    "player",
    "call",
    "date",
    "steps",
    "pair",
]
Clash = Literal[
    "falling points",
    "absorbs itself",
    "no points",
    "too few points",
    "too few copies",
    "called partner",
    "uneven sides",
    "two-handed",
    "no declarer",
    "uneven stock",
    "three sides",
    "no end",
]

code = Code["SettingFault"]


@code("unknown-preset")
class UnknownPreset(NotUnderstood):
    word: str
    nearest: str
    names: Sequence[str]


@code("bad-setting")
class BadSetting(NotUnderstood):
    word: str


@code("unknown-key")
class UnknownKey(NotUnderstood):
    key: str
    table: str
    nearest: str


@code("unknown-choice")
class UnknownChoice(NotUnderstood):
    key: str
    word: str
    choices: Sequence[str]
    nearest: str


@code("unknown-meld-row")
class UnknownMeldRow(NotUnderstood):
    key: str
    nearest: str


@code("wrong-value")
class WrongValue(NotUnderstood):
    key: str
    value: object
    wanted: Wanted | range


@code("contradiction")
class Contradiction(NotUnderstood):
    key: str
    why: Clash
    figure: int = 0


@code("bad-deck")
class BadDeck(NotUnderstood):
    size: int
    kitty: int
    players: int
    fitting: int


@code("missing-key")
class MissingKey(NotUnderstood):
    key: str


@code("given-twice")
class GivenTwice(NotUnderstood):
    key: str
    who: str = ""


SettingFault = (
    UnknownPreset
    | BadSetting
    | UnknownKey
    | UnknownChoice
    | UnknownMeldRow
    | WrongValue
    | Contradiction
    | BadDeck
    | MissingKey
    | GivenTwice
)
