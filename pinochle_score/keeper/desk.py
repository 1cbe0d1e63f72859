"""The desk: an event's whole evening at one prompt."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ..base.faults.events import MovedOn, NightUnderWay
from ..base.faults.fault import Doubt, Fault, NotUnderstood
from ..base.faults.words import Cancelled, NotForTheDesk, Unsure
from ..base.quoting import quote
from ..base.text import fold
from ..entries.waiting import Manner
from ..events.replay import Night
from ..events.reports import Pending
from ..language.event_words import is_somebody
from ..present.events.replies import DESK_GREETING, desk_help, desk_question
from ..present.events.reports import TAKE_KEY, reports_view
from ..present.events.view import event_view, seating
from ..present.prompts import PROGRAM, goodbye
from ..records.event_file import event_in_use
from ..records.report_file import ReportFile
from ..records.steps import last_commands
from .actions.events import result
from .command import called
from .commands import EVENT, EVENT_ALONE
from .keeper import Keeper, Reply, Said, carry_out
from .replies import Answer, Note, Question, Refusal
from .session import ASKING_FOR_HELP, Session
from .table import as_in_the_shell

if TYPE_CHECKING:
    from ..language.sentences.desk_order import DeskOrder

_LONGEST_SLIP = 3  # words
_NO_NEW_NIGHT = re.compile(r"new (player|arrival|round|score|result|total)s?\b")
_AS_IN_THE_SHELL = ("rules", "check", "verify", "restore", "event", PROGRAM)
_OTHER_COMMANDS = (*EVENT_ALONE, "share", "watch", *ASKING_FOR_HELP, *_AS_IN_THE_SHELL)


class Desk(Keeper):
    numbered = "table"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.manner = Manner.PLAYER if session.can_ask else Manner.PIPED
        self._shown = event_in_use(session.file_flag).load().state
        self._wants_reports = False

    def greet(self) -> Reply:
        night = self._shown
        view = event_view(night) if night.event.over else seating(night.event)
        return self.go_on([Note([*view, DESK_GREETING])] if self.session.can_ask else [])

    def go_on(self, said: list[Said]) -> Reply:
        self._shown = self._latest()
        return Reply([*said, *self._reports()], Question(desk_question(self._shown.event)))

    def _reports(self) -> list[Said]:
        """Each is shown when it changes, and all when they are asked for."""
        session, event = self.session, self._shown.event
        if not session.can_ask:
            return []
        before, reports = session.reports_shown, list[Pending]()
        with suppress(Fault):
            reports = ReportFile(event_in_use(session.file_flag).path).pending(event)
        session.reports_shown = reports
        is_asked, self._wants_reports = self._wants_reports, False
        news = [one for one in reports if is_asked or one not in before]
        return [Note(list(reports_view(news, event, at_desk=True)))] if news else []

    def take(self, words: list[str]) -> list[Said]:
        shown, now = self._shown.event, self._latest().event
        if words and self.session.can_ask and (now.id, now.round) != (shown.id, shown.round):
            return [Note(list(seating(now))), Refusal(MovedOn(now.round))]
        self._wants_reports = not words or fold(words[0]) in EVENT_ALONE
        return super().take(["accept", "all"] if fold(" ".join(words)) == TAKE_KEY else words)

    def farewell(self) -> list[Said]:
        session = self.session
        return [Answer(warnings=[goodbye(session.file_flag, "event desk")] * session.can_ask)]

    def perform(self, words: Sequence[str]) -> list[Said]:
        """What is neither a slip nor a command may be a sentence."""
        try:
            return self._as_typed(words)
        except NotUnderstood as fault:
            if isinstance(fault, Doubt | Cancelled) or fault.where or "--" in " ".join(words):
                raise
            order = self._as_a_sentence(words, fault)
        session = self.session
        if order.doubts:
            command = " ".join(map(quote, order.words))
            unknown = list(filter(None, order.doubts))
            doubt = Unsure(" ".join(words), [[command]], unknown, [()], meaning=order.meaning)
            doubt.choice(session.exchange.replies)
        if order.words[:1] == ["result"]:
            corrects = order.corrects and not any(
                map(_is_strict, words[1:])
            )  # as in `Ann adjust 10`
            slip, number = order.words[1:4], next(iter(order.words[5:]), None)
            return [result(session, slip, number, asks_first=not corrects)]
        return [carry_out(["event", *order.words], session)]

    def _as_a_sentence(self, words: Sequence[str], fault: Fault) -> "DeskOrder":
        """With no reading, a short line keeps the fault that it had as a command or a slip."""
        from ..language.sentences.desk import desk_order

        last = " ".join(last_commands(event_in_use(self.session.file_flag).load().steps))
        table = re.fullmatch(r"event result (\d+) \S+ \S+", last)
        order = desk_order(words, self._shown.event, int(table[1]) if table else None)
        first, is_long = fold(words[0]), len(words) > _LONGEST_SLIP
        if _is_strict(first):
            meant = [[first], ["result"]] if first in ("swap", "card") and is_long else [[first]]
            order = order if order and order.words[:1] in meant else None
        elif not order and self.session.can_ask and is_long:
            raise NotForTheDesk(" ".join(words))
        if not order:
            raise fault
        return order

    def _as_typed(self, words: Sequence[str]) -> list[Said]:
        """A line that ends in figures is a result, even for a player called Next."""
        session, first = self.session, fold(words[0])
        if len(words) == 2 and first in ("round", "--round"):
            return [carry_out(["event", "--round", words[1]], session)]
        if session.can_ask and _NO_NEW_NIGHT.match(fold(" ".join(words))):
            raise NotForTheDesk(" ".join(words))
        has_round = list(words[-2:-1]) == ["--round"]
        slip, number = (words[:-2], words[-1]) if has_round else (words, None)
        ends_in_figures = re.fullmatch(
            r"[^-].*?( -?\d+[-/:, ]+(?:to |v )?-?\d+)", fold(" ".join(slip))
        )
        is_a_command = first in _OTHER_COMMANDS or called(first, EVENT.kinds, place=1)
        if is_a_command and ends_in_figures:  # as `adjust Guest 2 10` does
            name = fold(" ".join(slip))[: ends_in_figures.start(1)]
            ends_in_figures = ends_in_figures if is_somebody(name, self._shown.event) else None
        if (ends_in_figures and first not in ("result", *_AS_IN_THE_SHELL)) or (
            any(map(str.isdecimal, "".join(words))) and not is_a_command
        ):
            return [result(session, slip, number, asks_first=True)]
        if first in ASKING_FOR_HELP and not session.json:
            return [Answer(list(desk_help()))]
        has_flags = any(word.startswith("--") for word in words)
        may_be_talk = first == "new" and words[1:] and not has_flags
        if may_be_talk and session.can_ask and not self._shown.event.over:
            session.confirm(NightUnderWay(words[1:]))  # Any four words would do for names.
        return [carry_out(self._in_full(first, words[1:]), session)]

    def _in_full(self, first: str, rest: Sequence[str]) -> list[str]:
        if first in ("share", "watch"):
            return [first, *rest, "--event"]
        if first in ("verify", "restore"):
            return [first, *rest, "--file", str(event_in_use(self.session.file_flag).path)]
        if first in (*_AS_IN_THE_SHELL, *ASKING_FOR_HELP):
            return as_in_the_shell([first, *rest])
        return ["event", first, *rest]

    def _latest(self) -> Night:
        with suppress(Fault):  # Any line but `restore` then says what is wrong.
            return event_in_use(self.session.file_flag).load().state
        return self._shown


def _is_strict(word: str) -> bool:
    """A command whose sentence is no other command, so that `void all` is never an undo."""
    kind = called(fold(word), EVENT.kinds, place=1)
    return kind is not None and kind.example.split()[1] not in ("result", "next", "undo", "new")
