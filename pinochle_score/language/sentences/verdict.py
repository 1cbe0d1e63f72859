"""A sentence's readings, and the verdict on them. Every word must be accounted for.

One sure reading is entered. Anything less is put as a question, or refused with what is missing.
"""

from collections.abc import Iterator
from itertools import count, islice, product
from typing import NamedTuple

from ...base.faults.fault import Fault
from ...base.faults.words import Incomplete, TableTalk
from ...base.text import fold
from ...entries.waiting import Manner
from ..arguments import Words
from ..hearing import Hearing
from .clauses import Clause, clauses
from .draft import Draft
from .grouping import grouped
from .lexer import Span, spans
from .neighbours import settled
from .phrases import ways_to_take
from .requests import Query, Request, WeAre, is_a_question, new_name, query_of, who_we_are
from .together import (
    as_one_count,
    as_put_right,
    as_trick_points,
    is_mostly_unknown,
    left_over,
    pronouns_fit,
    turns_back,
    what_is_lacking,
)
from .token import IDLE, Tokens, senses
from .vocabulary import SPELLINGS

_MOST_WORDS = 150
_MOST_WAYS = 24  # of taking the words
_MOST_DRAFTS = 6  # of one way, at any clause
_MOST_OFFERED = 3
_PLAIN = {"name", "number", "suit", "pass", "named", "rank", "card", "none", "/", "plus"}


class Reading(NamedTuple):
    draft: Draft
    request: Request | None = None

    @property
    def outcome(self) -> object:
        """Equal for two readings that come to the same."""
        return self.request, self.draft.state.match


class Sentence:
    def __init__(self, words: Words, hearing: Hearing) -> None:
        self.text, self._hearing = " ".join(words), hearing
        state = hearing.state
        names = [*state.lineup.seating.others, *zip(state.lineup.names, count())]
        self._spans = spans(self.text, names, state.rules) if len(words) <= _MOST_WORDS else []
        if len(self._spans) > _MOST_WORDS:
            self._spans = []
        self._faults: list[tuple[int, Fault]] = []  # each after the doubts of its reading
        self._hedge = ""

    @property
    def is_plain(self) -> bool:
        """Whether it has nothing in it but what bare answers have."""
        tokens = [token for span in self._spans for token in span[0]]
        is_respelt = any(word in SPELLINGS for word in fold(self.text).split())
        return not is_respelt and all(one.sense in _PLAIN and not one.is_slip for one in tokens)

    @property
    def is_chatter(self) -> bool:
        """Whether it is several words, with no player, figure or card among them."""
        found = {*senses(span[0][0] for span in self._spans)}
        return len(self._spans) > 1 and not found & _PLAIN - {"pass"}

    @property
    def has_a_verb(self) -> bool:
        """Whether it is more than names and figures, and starts with no slip for a command."""
        found = [span[0][0] for span in self._spans]
        is_clear = found and found[0].sense != "unknown" and not found[0].is_slip
        return bool(is_clear and {*senses(found)} - (_PLAIN - {"pass"}) - {*IDLE, "unknown"})

    @property
    def unknown(self) -> list[str]:
        tokens = (span[0][0] for span in self._spans)
        return [one.text for one in tokens if one.sense == "unknown" or one.is_doubtful]

    def readings(self) -> list[Reading]:
        """The best first. If any is sure, only those that are."""
        found = [one for way in self._ways() for one in self._readings_of(way)]
        found.sort(key=lambda one: len(one.draft.doubts))
        if found and isinstance(found[0].request, Query | WeAre):  # Neither enters anything.
            return found[:1]
        distinct: dict[object, Reading] = {}
        for one in found:
            first = distinct.setdefault(one.outcome, one)
            if first.draft.we != one.draft.we:  # It is so whoever we are.
                distinct[one.outcome] = first._replace(draft=first.draft._replace(we=None))
        sure = [one for one in distinct.values() if not one.draft.doubts]
        return (sure or list(distinct.values()))[:_MOST_OFFERED]

    def refusal(self) -> Fault | None:
        """Why there is no reading, if the line was understood well enough to say."""
        if self._hedge:
            return TableTalk(self._hedge)
        doubts, fault = min(self._faults, key=lambda one: one[0], default=(0, None))
        return fault if doubts < 3 else None

    def _ways(self) -> Iterator[Tokens]:
        ways = product(*(_with_alternatives(self._spans, at) for at in range(len(self._spans))))
        return ([token for way in some for token in way] for some in islice(ways, _MOST_WAYS))

    def _readings_of(self, tokens: Tokens) -> Iterator[Reading]:
        hearing = self._hearing
        state, start = hearing.state, Draft(hearing.on_trial(), None)
        try:
            tokens = settled(tokens, state)
            if not is_a_question(tokens) and (renamed := new_name(tokens, start)):
                yield Reading(renamed)
                return
            said, tokens = who_we_are(grouped(tokens, state), state)
            known = said.seat if said else hearing.speaker.seat_of_we(state.lineup)
            if said and {*senses(tokens)} <= {"stop", "and", *IDLE}:
                yield Reading(start, said)
            elif "owed" in senses(tokens):
                yield Reading(start, "settle")
            elif is_a_question(tokens):
                query = query_of(tokens, start._replace(we=known))
                yield from [Reading(start, query)] if query else []
            else:
                is_open = known is None and "we" in senses(tokens)
                for we in [side[0] for side in state.open.sides_in_turn] if is_open else [known]:
                    yield from self._statements(tokens, start._replace(we=we))
        except Fault as fault:
            self._faults.append((0, fault))

    def _statements(self, tokens: Tokens, start: Draft) -> Iterator[Reading]:
        found = clauses(tokens)
        hedged = [one for one in found if "hedge" in one.cues]
        found = [one for one in found if one not in hedged]
        if hedged and not any(one.says_something or one.cues & _WISHES for one in found):
            if any(one.says_something or one.who for one in hedged):
                self._hedge = next(one.text for one in tokens if one.sense == "hedge")
            return
        start = start.doubting(*(one.text for one in hedged), unless=not hedged)
        doubts = [word for one in found for word in one.doubts] + left_over(found)
        if self._hearing.is_a_command and not start.is_spoken:
            is_shell = self._hearing.manner == Manner.SHELL
            spelt = (
                one for one in tokens if one.sense == "number" and one.text.isalpha() and is_shell
            )
            doubts += [one.text for one in (*spelt, *(one for one in tokens if one.is_slip))]
        start = start.doubting(*doubts, unless=not doubts)
        if request := _wish(found, start):
            yield request
        elif not is_mostly_unknown(tokens):
            as_trick_points(found, start)
            found = as_one_count(as_put_right(found), start)
            yield from self._just_the_mishap(found, start)
            drafts = [start]
            for clause in found:
                drafts = [new for old in drafts for new in self._taken(clause, old)][:_MOST_DRAFTS]
            yield from (Reading(draft) for draft in drafts if draft.entries)
            if drafts and not drafts[0].entries and (lacking := what_is_lacking(found)):
                self._faults.append((len(start.doubts), Incomplete(self.text, lacking)))

    def _just_the_mishap(self, found: list[Clause], start: Draft) -> Iterator[Reading]:
        """Around a misdeal, a renege or a concession, words in doubt are likely to tell why."""
        mishap = next((one for one in found if one.cues & {"misdeal", "renege", "concede"}), None)
        if mishap and (start.doubts or found[1:] or mishap.suit):
            alone = Clause()
            alone.cues = mishap.cues & {"misdeal", "renege", "concede"}
            people = (one.who for one in (mishap, *found) if one.who and one.who.sense == "name")
            alone.who = next(people, None) if "renege" in alone.cues else None
            drafts = self._taken(alone, start._replace(doubts=start.doubts[:1] or ("",)))
            yield from (Reading(draft) for draft in drafts if draft.entries)

    def _taken(self, clause: Clause, draft: Draft) -> Iterator[Draft]:
        """A line is in doubt if it goes on into another deal, or may take itself back."""
        draft = draft.doubting(unless=pronouns_fit(clause, draft))
        is_further = draft.hearing.is_closed and not draft.hearing.awaited
        faults: list[Fault] = []
        found = []
        try:
            for way in ways_to_take(clause, draft):
                try:
                    found.append(way())
                except Fault as fault:
                    faults.append(fault)
        except Fault as fault:
            faults.append(fault)
        self._faults += [(len(draft.doubts), fault) for fault in faults]
        for new in found:
            is_next = is_further and new.state.is_mid_deal
            yield new.doubting(unless=not is_next and not turns_back(clause, draft, new))
        if not found and (clause.doubts or all(isinstance(one, Incomplete) for one in faults)):
            yield draft.doubting()  # It may be an aside.


_WISHES = {"undo", "oops", "rematch", "new_game"}


def _with_alternatives(found: list[Span], at: int) -> Span:
    """A name that fits two players is each, and a joint between two names may link or part them."""
    token, *rest = found[at][0]
    if token.sense == "name" and token.value[1:]:
        return [*((token._replace(value=(seat,)), *rest) for seat in token.value), *found[at][1:]]
    before = [span[0][0].sense for span in found[:at] if span[0][0].sense not in ("'s", "filler")]
    after = [span[0][0].sense for span in found[at + 1 : at + 2]]
    is_a_joint = token.sense in ("and", "/") or token.text == ","
    if is_a_joint and before[-1:] == after == ["name"]:
        link, stop = (token._replace(sense="and"),), (token._replace(sense="stop"),)
        may_part = any(fold(span[0][0].text) == "for" for span in found[max(at - 2, 0) : at])
        return [link, stop] if may_part else [link]
    return found[at]


def _wish(found: list[Clause], draft: Draft) -> Reading | None:
    cues = {cue for one in found for cue in one.cues}
    if not cues & _WISHES or any(one.has_a_value or one.suit for one in found):
        return None
    if cues & {"rematch", "new_game"}:
        return Reading(draft, "rematch" if "rematch" in cues else "new_game")
    has_passed = draft.last and draft.last.points is None  # so `pass` names what to take back
    if any(one.says_something for one in found) and not ("pass" in cues and has_passed):
        return None
    if "undo" not in cues and any(one.who or one.says_something for one in found):
        return None
    last, deal = draft.last, draft.state.open
    about = cues & {"meld", "tricks", "bid", "pass", "won"}
    kinds = (
        {"meld"}
        if not last
        else {"call": {"bid", "pass"}, "bid": {"bid", "won"}}.get(last.what, {last.what})
    )
    people = [draft.people(one, deal) for one in found if one.who and one.who.sense == "name"]
    is_the_last = about <= kinds and all(last and seats == last.seats for seats in people)
    is_whole = any(one.deal is not None for one in found)  # `undo the last hand` is more than that
    return Reading(draft.doubting(unless=is_the_last and not is_whole), "undo")
