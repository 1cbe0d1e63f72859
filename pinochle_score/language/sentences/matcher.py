"""The row matcher is the only way for a sentence to be recorded without a question.

A line is sure if the whole of it is a run of rows, the replay accepts what they enter, and no
other run of rows comes to something else.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar, final

from ...base.faults import Fault
from ...rules.rule_set import Rules
from ..vocabulary import GLUE, JOINTS, MOST_TOKENS, NO_NAMES, OPENERS
from .patterns import Grammar, Line, Said, words_in
from .tokens import Token

_MOST_DRAFTS = 40  # A line that takes more tries than this is not plain enough to be sure of.


class Draft(Protocol):
    """A draft is what a line has come to so far, at a table or at the desk."""

    @property
    def fault(self) -> Fault | None:
        """Return why the rules refuse it, if they do."""

    @property
    def outcome(self) -> object:
        """Return a value that is equal for two drafts which come to the same."""

    def moments(self) -> Container[str]:
        """Return the moments of the game whose rows may come next."""


D = TypeVar("D", bound=Draft)


class Rows(NamedTuple, Generic[D]):
    """These are some ways to say one thing. `patterns` maps each to an example for the tests."""

    when: str  # the moment of the game at which they may be said
    action: Callable[[Said, D], Iterable[D]]  # It yields nothing where the row does not apply.
    means: str  # what every example comes to, as commands
    patterns: Mapping[str, str]
    alone: bool = False  # Such a row must be the whole line.


class _Proof:
    """A `Sure` needs one of these, and the class is private, so only this module can make one."""


@final
class Sure(Generic[D]):
    """This reading may be recorded without a question."""

    def __init__(self, draft: D, proof: _Proof) -> None:
        self.draft = draft


class Unproved(NamedTuple):
    """The line is not sure. If rows did match it, `fault` is why the rules refuse them."""

    fault: Fault | None


def prove(
    tokens: Sequence[Token], grammar: Grammar, table: Sequence[Rows[D]], start: D, rules: Rules
) -> Sure[D] | Unproved:
    """Return the one thing that the rows make of the whole line, if there is just one."""
    if len(tokens) > MOST_TOKENS:
        return Unproved(None)
    line = Line([one for one in tokens if one.people or one.word not in GLUE], grammar, rules)
    search = _Search(line, table, glue={one.word for one in tokens} & GLUE)
    drafts = list(search.runs(0, start, is_first=True))
    accepted = [draft for draft in drafts if not draft.fault]
    if not accepted:
        return Unproved(drafts[0].fault if drafts else None)
    disagreements = (one.outcome != accepted[0].outcome for one in accepted[1:])
    if search.tries > _MOST_DRAFTS or any(disagreements):
        return Unproved(None)
    return Sure(accepted[0], _Proof())


def words_of(table: Sequence[Rows[D]], grammar: Grammar) -> frozenset[str]:
    """Return every English word that a sure line may hold, but for names, numbers and melds."""
    patterns = (pattern for rows in table for pattern in rows.patterns)
    return words_in(patterns) | grammar.words | GLUE | NO_NAMES


class _Search(Generic[D]):
    """This searches for every run of rows that reaches the end of a line."""

    def __init__(self, line: Line, table: Sequence[Rows[D]], glue: set[str]) -> None:
        self._line, self._table, self._glue = line, table, glue
        self._last = len(line.words)  # where the line ends, but for any full stops
        while self._last and line.words[self._last - 1] in (".", ","):
            self._last -= 1
        self.tries = 0

    def runs(self, at: int, draft: D, is_first: bool) -> Iterator[D]:
        followed = []
        for rows, end, said in self._rows_from(at, draft, is_first):
            self.tries += 1
            if self.tries > _MOST_DRAFTS:
                return
            for after in rows.action(said, draft):
                if end >= self._last:
                    yield after
                elif not after.fault and (end, after.outcome) not in followed:
                    followed.append((end, after.outcome))
                    yield from self.runs(end, after, is_first=False)

    def _rows_from(self, at: int, draft: D, is_first: bool) -> Iterator[tuple[Rows[D], int, Said]]:
        starts, moments = self._starts(at), draft.moments()
        for rows in self._table:
            if (rows.alone and not is_first) or rows.when not in moments:
                continue
            for start in starts:
                if rows.alone and "and" in self._line.words[:start]:
                    break  # `and a dix` goes on from the last line, and has a row of its own.
                found = (one for text in rows.patterns for one in self._line.matches(text, start))
                for end, captures in dict.fromkeys(found):
                    if end >= self._last or not rows.alone:
                        yield rows, end, Said(captures, self._glue)

    def _starts(self, at: int) -> range:
        """Return where the next row may start: here, or after words such as `and` and `okay`."""
        end = at
        while end < self._last and self._may_skip(self._line.tokens[end]):
            end += 1
        return range(at, min(end + 1, self._last))

    @staticmethod
    def _may_skip(token: Token) -> bool:
        return token.word in JOINTS or (token.word in OPENERS and not token.people)
