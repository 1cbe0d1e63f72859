"""A pad is one screen of keys. Its taps spell one line, which a keeper hears like any other."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple
from urllib.parse import urlencode

from ...base.english import typed
from ...base.faults import NotUnderstood
from ...base.quoting import for_posix
from ...base.text import clean
from ...keeper.views.blocks import Block
from ...keeper.views.prompts import PROGRAM
from ...match.facts import Seats

GRID = 30  # keys that fit a small phone, six across
_LONGEST_QUOTED = 200  # characters


class PartOfATap(NotUnderstood, rule="part-of-a-tap"):
    reason = "The browser did not say which key was tapped."
    advice = "Tap it again, or type the entry."


class LessThanTheDix(NotUnderstood, rule="less-than-the-dix"):
    points: int
    reason = "The turned nine alone gives the dealer {points}."
    advice = "Enter the whole meld, or correct the trump."


class Key(NamedTuple):
    label: str
    words: str = ""  # its part of the line
    to: str = ""  # or the pad that it opens
    note: str = ""  # in small print
    spoken: str = ""  # for a screen reader, where the label will not do
    is_on: bool = False  # chosen already, or picked out
    is_a_name: bool = False  # It is a box for a name, and offers the known names.
    carries: bool = False  # It is a link that takes along what is typed and chosen.
    counts: Sequence[str] = ()  # on a key that counts its taps: the words for one, two, ...


class PadRow(NamedTuple):
    """A row holds keys of one kind.

    `words` are hidden, `one` is a choice, `send` ends the line, and `count` counts taps.
    A `figure` or a `text` is a box for each key. A `pointer` chooses the text that its key numbers.
    `keyed` boxes make one word, `note=amount,note=amount`, of those that are filled. With none
    filled the word is `none`, unless an `if` row leads them: that is a flag which is then left out.
    """

    kind: Literal["words", "if", "one", "send", "count", "figure", "text", "pointer", "keyed"]
    keys: Sequence[Key]
    across: int = 2
    title: str = ""
    is_a_ring: bool = False  # Its boxes go clockwise, as seats do round a table.


class EveningSoFar(NamedTuple):
    dues: Sequence[str]  # a heading, and then who pays whom
    message: str  # for a chat


class Pad(NamedTuple):
    title: str
    rows: Sequence[PadRow]
    note: str = ""
    extras: Sequence[Key] = ()  # Each is a whole line, or opens a pad.
    text: Sequence[Block] = ()  # a passage to read, such as the rules
    evening: EveningSoFar | None = None
    included: int = 0  # the points of its figure that the record adds by itself
    next_match: Sequence[Key] = ()  # They cannot be undone, so they lie where no other key does.
    worth: Sequence[Block] | None = None  # what the melds or cards tapped so far are worth

    @property
    def sends(self) -> bool:
        """Return whether one of its own keys makes an entry, as against opening another pad."""
        return any(not key.to for row in self.rows if row.kind == "send" for key in row.keys)


def link(ask: str, deal: int | None = None, who: Seats = (), **more: object) -> str:
    parts = {"ask": ask, "deal": deal, "who": "".join(map(str, who)), **more}
    return "?" + urlencode({name: value for name, value in parts.items() if value})


def hidden(words: str) -> PadRow:
    return PadRow("words", [Key("", words)])


def in_deal(number: int | None) -> PadRow:
    return hidden(f"--deal {number}" if number else "")


def figures(numbers: Iterable[int], picked: int | None = None) -> list[Key]:
    return [Key(str(number), str(number), is_on=number == picked) for number in numbers]


def figure(label: str) -> PadRow:
    return PadRow("figure", [Key(label)])


def enter_key(label: str = "Enter") -> PadRow:
    return PadRow("send", [Key(label, is_on=True)], 1)


def check_is_whole(form: Mapping[str, str]) -> None:
    """Refuse a pad's form that lacks the key which sent it, since that key may be its figure."""
    if "line" not in form and not any(re.fullmatch("[0-9]+s", name) for name in form):
        raise PartOfATap()


def line_of(form: Mapping[str, str]) -> str:
    """Return the text box's line as it is, or else join the pad's fields in order of name.

    A field's name ends in the first letter of its row's kind. A command starts with the program's
    name, so that `moon` is never taken for a player called Moon.
    """
    if "line" in form:
        return form["line"]
    fields = {name: form[name] for name in sorted(form) if name[:1].isdigit()}
    if included := _whole_number(form.get("included", "")):
        fields |= _figures_less(included, fields)
    texts = [words for name, words in fields.items() if name.endswith("t")]
    counts = [name for name in fields if name.endswith("c")]
    if counts and not counted_words(form):
        fields[counts[0]] = "0"
    fields |= _keyed_as_one_word(fields)
    line = "" if "question" in form else f"{PROGRAM} "
    for name, words in fields.items():
        if name.endswith("p"):
            words = next((text for n, text in enumerate(texts) if str(n) == words), "")
        if name.endswith(("t", "p")):
            words = for_posix(words.strip())
        joins_the_next = words in ("", "+", "-") or words.endswith("=")
        line += words if joins_the_next else f"{words} "
    return line.strip()


def as_sent(lines: Iterable[str]) -> str:
    """Return lines as they are quoted back to the phone that sent them."""
    return typed(clean(line.removeprefix(f"{PROGRAM} "))[:_LONGEST_QUOTED] for line in lines)


def _whole_number(words: str) -> int | None:
    return int(words) if re.fullmatch("[0-9]{1,9}", words) else None


def _figures_less(included: int, fields: Mapping[str, str]) -> dict[str, str]:
    """Return the fields that are figures, without the points that the record adds by itself."""
    rests = {}
    for name, words in fields.items():
        if (points := _whole_number(words)) is not None:
            if points < included:
                raise LessThanTheDix(included)
            rests[name] = str(points - included)
    return rests


def _keyed_as_one_word(fields: Mapping[str, str]) -> dict[str, str]:
    """Return the keyed boxes, of which the first holds the word that they all make."""
    boxes = {name: _with_a_point(fields[name].strip()) for name in fields if name.endswith("k")}
    flags = [name for name in fields if name.endswith("i")]
    amounts = ",".join(f"{name[2:-1]}={amount}" for name, amount in boxes.items() if amount)
    if not boxes or (flags and not amounts):
        return dict.fromkeys([*flags, *boxes], "")
    return dict.fromkeys(boxes, "") | {min(boxes): for_posix(amounts or "none")}


def _with_a_point(amount: str) -> str:
    """Return `0,25` as `0.25`, since some keypads have no point. `1,000` is left to be refused."""
    return re.sub(r"^([^,.:=]*),([0-9]{1,2})$", r"\1.\2", amount)


def counted_words(form: Mapping[str, str]) -> str:
    names = (name for name in sorted(form) if name[:1].isdigit() and name.endswith("c"))
    return " ".join(form[name] for name in names if form[name])
