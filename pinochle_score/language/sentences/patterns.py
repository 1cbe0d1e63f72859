"""Rows are written as patterns, which this module matches against tokens.

    took it        these words, in this order
    a|b            either
    (a b)          a group
    [a b]          an optional group
    (a b)...       a group, once or more
    WHO            a phrase or a slot of the grammar, whose value is kept under its name
    OLD=N          the same, kept under another name

A phrase is a pattern with a name. A slot is a function that reads tokens, such as a number.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from ...rules.rule_set import Rules
from .tokens import Token, usual_words

_SYMBOL = re.compile(r"\.\.\.|[][()|]|[^][()|\s]+")
_NAME = re.compile(r"(?:([A-Z_]+)=)?([A-Z_]+)")

Captures = tuple[tuple[str, Any], ...]
Match = tuple[int, Captures]  # where it ends, and the values that it found
Matcher = Callable[["Line", int], Sequence[Match]]
Slot = Callable[["Line", int], Iterable[tuple[int, Any]]]


class Said:
    """This holds the values that a pattern found, by the names of its phrases and slots."""

    def __init__(self, captures: Captures, glue: Collection[str] = ()) -> None:
        self._captures = captures
        self.glue = glue  # the words of the line that were passed over

    def __contains__(self, name: str) -> bool:
        return any(name == found for found, _ in self._captures)

    def get(self, name: str) -> Any:
        """Return the first value of that name, or None."""
        return next((value for found, value in self._captures if found == name), None)

    def all(self, name: str) -> list[Any]:
        return [value for found, value in self._captures if found == name]


class Grammar:
    """A grammar has the phrases and slots that patterns may name.

    A phrase that has a function in `values` gives what that returns, and does not match if that is
    None. Any other phrase gives True, and passes on the values inside it.
    """

    def __init__(
        self,
        phrases: Mapping[str, str],
        slots: Mapping[str, Slot],
        values: Mapping[str, Callable[[Said, Rules], object]],
    ) -> None:
        self.phrases, self.slots, self.values = phrases, slots, values

    def extended(
        self,
        phrases: Mapping[str, str],
        slots: Mapping[str, Slot],
        values: Mapping[str, Callable[[Said, Rules], object]],
    ) -> "Grammar":
        return Grammar(
            {**self.phrases, **phrases}, {**self.slots, **slots}, {**self.values, **values}
        )

    @cached_property
    def words(self) -> frozenset[str]:
        return words_in(self.phrases.values())


class Line:
    """A line has its tokens, and remembers where each phrase matches them."""

    def __init__(self, tokens: Sequence[Token], grammar: Grammar, rules: Rules) -> None:
        self.tokens, self.grammar, self.rules = tokens, grammar, rules
        self.words = [token.word for token in tokens]
        self._known: dict[tuple[str, int], list[tuple[int, Any, Captures]]] = {}

    def matches(self, pattern: str, at: int) -> Sequence[Match]:
        """Return every way in which the pattern matches from that token on."""
        return _compiled(pattern)(self, at)

    def phrase(self, name: str, at: int) -> list[tuple[int, Any, Captures]]:
        """Return each match of a phrase or a slot: its end, its value and the values inside."""
        if (name, at) not in self._known:
            self._known[name, at] = self._read(name, at)
        return self._known[name, at]

    def _read(self, name: str, at: int) -> list[tuple[int, Any, Captures]]:
        if slot := self.grammar.slots.get(name):
            found_here = slot(self, at) if at < len(self.tokens) else ()
            return [(end, value, ()) for end, value in found_here]
        found = self.matches(self.grammar.phrases[name], at)
        if not (value_of := self.grammar.values.get(name)):
            return [(end, True, inside) for end, inside in found]
        values = dict.fromkeys((end, value_of(Said(inside), self.rules)) for end, inside in found)
        return [(end, value, ()) for end, value in values if value is not None]


def words_in(patterns: Iterable[str]) -> frozenset[str]:
    """Return the English words that the patterns spell out."""
    return frozenset(re.findall(r"\b[a-z]+\b", " ".join(patterns)))


@cache
def _compiled(pattern: str) -> Matcher:
    symbols = _SYMBOL.findall(pattern)[::-1]
    matcher = _choice(symbols)
    assert not symbols, f"The brackets of “{pattern}” do not pair."
    return matcher


def _choice(symbols: list[str]) -> Matcher:
    """Compile `a|b|c`, up to the bracket that closes it. The next symbol is the list's last."""
    by_word: dict[str, list[Matcher]] = {}  # Most choices start with a word, and are looked up.
    others: list[Matcher] = []
    while True:
        first = symbols[-1]
        is_a_word = first not in ("(", "[") and not _NAME.fullmatch(first)
        choices = by_word.setdefault(usual_words(first)[0], []) if is_a_word else others
        choices.append(_sequence(symbols))
        if not symbols or symbols[-1] != "|":
            break
        symbols.pop()

    def match(line: Line, at: int) -> Sequence[Match]:
        starting = by_word.get(line.words[at], ()) if at < len(line.words) else ()
        if not (starting or others):
            return ()
        return [found for one in (*starting, *others) for found in one(line, at)]

    return others[0] if len(others) == 1 and not by_word else match


def _sequence(symbols: list[str]) -> Matcher:
    parts: list[Matcher] = []
    while symbols and symbols[-1] not in ("|", ")", "]"):
        symbol = symbols.pop()
        if symbol == "...":
            parts.append(_repeated(parts.pop()))
        elif symbol in ("(", "["):
            group = _choice(symbols)
            parts.append(_optional(group) if symbols.pop() == "]" else group)
        elif name := _NAME.fullmatch(symbol):
            parts.append(_named(name[2], kept_as=name[1] or name[2]))
        else:
            parts.append(_literal([*usual_words(symbol)]))

    def match(line: Line, at: int) -> Sequence[Match]:
        found = parts[0](line, at)
        for part in parts[1:]:
            if not found:
                break
            found = _followed_by(part, found, line)
        return found

    return parts[0] if len(parts) == 1 else match


def _followed_by(part: Matcher, found: Sequence[Match], line: Line) -> list[Match]:
    return [(end, before + more) for at, before in found for end, more in part(line, at)]


def _literal(words: list[str]) -> Matcher:
    length = len(words)
    return lambda line, at: [(at + length, ())] if line.words[at : at + length] == words else ()


def _optional(part: Matcher) -> Matcher:
    return lambda line, at: [(at, ()), *part(line, at)]


def _named(name: str, kept_as: str) -> Matcher:
    def match(line: Line, at: int) -> Sequence[Match]:
        found = line.phrase(name, at)
        return [(end, ((kept_as, value), *inside)) for end, value, inside in found] if found else ()

    return match


def _repeated(part: Matcher, most: int = 8) -> Matcher:
    """Match up to `most` times, which is more than a table has players or a hand has melds."""

    def match(line: Line, at: int) -> Sequence[Match]:
        found: list[Match] = []
        latest: list[Match] = [(at, ())]
        for _ in range(most):
            if not (latest := list(dict.fromkeys(_followed_by(part, latest, line)))):
                break
            found += latest
        return found

    return match
