"""A paper sheet's heading says what its column holds, and often whose it is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...base.text import fold
from ...language.spreadsheets import SheetRow

# A column has the first role for which its heading has one of these words.
_ROLES = {
    "deal": r"^(hand|deal)( no| number)?$",
    "notes": "notes?|comments?|remarks?",
    "other": (
        "melds?|tricks?|bids?|margin|spread|diff|difference|target"
        "|running|average|wins|losses|dealer|scorer|keeper|scorekeeper|lead|gap|balance"
        "|^(high|highest|low|lowest|best|top|combined) (score|total)$"
    ),
    "total": "totals?|scores?|points|pts",
    "date": "date|day|when|^played$|played on|timestamp",
    "rules": "rules|preset",
    "winner": "winners?|winning|won",
    "loser": "losers?|losing|lost",
    "side": (
        "sides?|teams?|pairs?|players?|partners?|opponents?|names?|we|they|us|them|home|away"
        "|visitors?|couples?|partnerships?|^(north|south|east|west)$"
    ),
    "count": (
        "games?|match|matches|no|nr|num|number|id|index|row|rounds?|hands|deals|tables?|year|month"
        "|week|season|night|time|minutes|duration|stakes?|bet|pot|paid|sum|sets|place|unnamed"
    ),
}
PLAIN_TAGS = ("", "us", "them", "home", "away", "ns", "ew")
_TEAMS = ("team", "teams", "side", "sides", "pair", "pairs", "couple", "partnership")
_PEOPLE = ("player", "players", "partner", "partners", "name", "names")
_PLAIN = (
    *_TEAMS,
    *_PEOPLE,
    *"total totals score scores points pts final game match s of the".split(),
)
_SCORE_WORDS = r"(?i)(?:['’]s)?[\W_]*(?:final )?(?:totals?|scores?|points|pts)\b(?: for| of)?\W*"
_ALIASES = {
    alias: words.split()[0]
    for words in (
        "us we our ours my me for",
        "them they their theirs opponent opponents opp opposing other against",
        "away visitor visitors visiting",
        "winner winners winning won",
        "loser losers losing lost",
        "ns north south",
        "ew east west",
        "1 one first",
        "2 two second",
        "3 three third",
    )
    for alias in words.split()
}


class Heading(NamedTuple):
    column: int
    text: str
    words: list[str]
    role: str  # one of `_ROLES`, or "" if it may be somebody's name
    tag: str  # whose column it is

    @property
    def is_of_a_team(self) -> bool:
        return any(word in _TEAMS for word in self.words) and not self.is_of_a_person

    @property
    def is_of_a_person(self) -> bool:
        return any(word in _PEOPLE and word != "name" for word in self.words)

    @property
    def without_score(self) -> str:
        """Return who is named in a heading such as `Ann's score`."""
        return re.sub(_SCORE_WORDS, " ", self.text).strip(" ()")

    def cells_in(self, rows: list[SheetRow]) -> list[str]:
        return [row.cell(self.column) for row in rows]


class SideColumns(NamedTuple):
    players: list[Heading]  # empty if the total's own heading names them
    total: Heading
    tag: str = ""  # what a column of winners may call this side
    team_names: Sequence[Heading] = ()  # columns with the team's name, which it may also use


def read_headings(cells: list[str]) -> list[Heading]:
    return [_heading(column, cell) for column, cell in enumerate(cells)]


def in_role(headings: list[Heading], *roles: str) -> list[Heading]:
    return [one for one in headings if one.role in roles]


def tag_of(text: str) -> str:
    """Return the word that tells a side from the others.

    It is `a` in `Team A Player 2` and in `Score A`, and `us` in `Our score`.
    """
    text = re.sub(r"(?i)(?<=\b[ne])[-/](?=[sw]\b)|\b[pt](?=\d)", "", text)  # as in N/S and P1
    words = [_ALIASES.get(word, word) for word in _words(text)]
    from_the_team = next((words[at:] for at, word in enumerate(words) if word in _TEAMS), [])
    telling = [word for word in [*from_the_team, *words] if word not in _PLAIN]
    worded = " ".join(word for word in dict.fromkeys(telling) if not is_a_place(word))
    return re.sub(r"(?<=\w{3})s$", "", worded) or next(iter(telling), "")


def is_a_place(tag: str) -> bool:
    """Return whether the tag only numbers or letters its column."""
    return bool(re.fullmatch(r"\d+|[a-f]", tag))


def as_a_number(tag: str) -> str:
    """Return a letter from `a` to `f` as its number, and any other tag unchanged."""
    return str("abcdef".index(tag) + 1) if re.fullmatch("[a-f]", tag) else tag


def _heading(column: int, text: str) -> Heading:
    words = _words(text)
    spaced = " ".join(words)
    roles = (role for role, pattern in _ROLES.items() if re.search(rf"\b({pattern})\b", spaced))
    return Heading(column, text, words, next(roles, "" if words else "other"), tag_of(text))


def _words(text: str) -> list[str]:
    """Return the words and figures of a heading, even of one like `TeamAPlayer1`."""
    text = re.sub(r"(?<=[a-z])\.\d+$", "", text)  # A program adds `.1` to one that comes twice.
    parted = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
    return re.findall(r"[^\W\d_]+|\d+", fold(parted))
