"""The desk: an event's whole evening at one prompt."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ..base.faults.events import MovedOn, NightUnderWay
from ..base.faults.fault import Fault, NotUnderstood
from ..base.text import fold
from ..entries.waiting import Manner
from ..events.replay import Night
from ..events.reports import Pending
from ..language.event_words import is_slip
from ..present.events.replies import DESK_GREETING, desk_help, desk_question
from ..present.events.reports import TAKE_KEY, reports_view
from ..present.events.view import event_view, seating
from ..present.prompts import PROGRAM, goodbye
from ..records.event_file import event_in_use
from ..records.report_file import ReportFile
from .actions.events import result
from .command import called
from .commands import EVENT, EVENT_ALONE
from .keeper import Keeper, Reply, Said, carry_out, may_be_talk
from .replies import Answer, Note, Question, Refusal
from .session import ASKING_FOR_HELP, Session
from .table import as_in_the_shell

_NO_NEW_NIGHT = re.compile(r"new (player|arrival|round|score|result|total)s?\b")
_AS_IN_THE_SHELL = ("rules", "check", "verify", "restore", "event", PROGRAM)
_OTHER_COMMANDS = (*EVENT_ALONE, "share", "watch", *ASKING_FOR_HELP, *_AS_IN_THE_SHELL)


class Desk(Keeper):
    numbered = "table"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.manner = Manner.PLAYER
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
        """Take a slip, a command or a sentence. A slip comes first, for a player called Next."""
        session, first = self.session, fold(words[0])
        has_round = list(words[-2:-1]) == ["--round"]
        slip, number = (words[:-2], words[-1]) if has_round else (words, None)
        if first not in ("result", *_AS_IN_THE_SHELL) and is_slip(slip, self._shown.event):
            return [result(session, slip, number, asks_first=True)]
        if len(words) == 2 and first in ("round", "--round"):
            return [carry_out(["event", "--round", words[1]], session)]
        if first in ASKING_FOR_HELP and not session.json:
            return [Answer(list(desk_help()))]
        kind = called(first, EVENT.kinds, place=1)
        if not (kind or first in _OTHER_COMMANDS) or _NO_NEW_NIGHT.match(fold(" ".join(words))):
            if any(word.startswith("--") for word in words):
                return [result(session, slip, number, asks_first=True)]
            return [self._sentence(words)]
        try:
            return [self._command(words)]
        except NotUnderstood as refusal:
            if not may_be_talk(words, refusal):
                raise
            return [self._sentence(words, kind.example.split()[1] if kind else "", refusal)]

    def _command(self, words: Sequence[str]) -> Said:
        session, first = self.session, fold(words[0])
        has_flags = any(word.startswith("--") for word in words)
        is_just_names = first == "new" and words[1:] and not has_flags
        if is_just_names and session.can_ask and not self._shown.event.over:
            session.confirm(NightUnderWay(words[1:]))  # Any four words would do for names.
        return carry_out(self._in_full(first, words[1:]), session)

    def _sentence(
        self, words: Sequence[str], command: str = "", refusal: Fault | None = None
    ) -> Said:
        from .desk_sentences import hear_at_the_desk

        return hear_at_the_desk(words, self.session, command, refusal)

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
