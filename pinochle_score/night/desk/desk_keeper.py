"""The desk's keeper runs an event's whole evening at one prompt."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from ...base.faults import YES_OR_NO, Doubt, Fault, Illegal, NotUnderstood, Usage
from ...base.text import fold
from ...keeper.command_table import find_command
from ...keeper.conversation import Keeper, Message, Reply
from ...keeper.replies import Answer, Note, Question, Refusal
from ...keeper.running import may_be_talk, run_command
from ...keeper.session import ASKING_FOR_HELP, Session
from ...keeper.table_keeper import as_in_the_shell
from ...keeper.views.blocks import Block
from ...keeper.views.prompts import PROGRAM, goodbye
from ...match.entries.waiting import PromptMode
from ...store.following import Follower
from ..commands.night_commands import result
from ..commands.night_rows import EVENT
from ..model.event import Event
from ..model.night_replay import Night
from ..model.reports import PendingReport, pending
from ..night_file import event_in_use, follow_event
from ..night_words import is_slip
from ..report_file import ReportFollower
from ..views.night_replies import DESK_GREETING, desk_help, desk_question
from ..views.night_views import event_view, seating
from ..views.report_views import TAKE_KEY, report_lines, reports_view

_NO_NEW_NIGHT = re.compile(r"new (player|arrival|round|score|result|total)s?\b")
_OF_THE_SEASON = re.compile(r"season (by|standings)\b")
_AS_IN_THE_SHELL = ("rules", "check", "verify", "restore", "import", "stats", "event", PROGRAM)
_OTHER_COMMANDS = (*EVENT.idle_words, "share", "watch", *ASKING_FOR_HELP, *_AS_IN_THE_SHELL)


class MovedOn(Illegal, rule="moved-on"):
    round: int
    reason = "Another terminal has moved to this seating, of round {round}. Nothing was entered."
    advice = "Type it again, with `--round N` if it is for an earlier round."


class NightUnderWay(Doubt, rule="night-under-way"):
    names: Sequence[str]
    reason = "This night is not over."
    question = "Leave it unfinished, and start another for {names:and} (y/n)?"
    choices = YES_OR_NO | {"": False}
    insists = False
    tells_its_reason = True


class DeskKeeper(Keeper):
    numbered = "table"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.mode = PromptMode.PLAYER
        session.at_desk = True
        self._shown = event_in_use(session.file_flag).load().state
        self._typed_for = self._shown.event  # A line is meant for this event's round.
        self._wants_reports = False
        self._tables = ReportFollower(session.file_flag)

    def greet(self) -> Reply:
        night = self._shown
        view = event_view(night) if night.event.over else seating(night.event)
        return self.go_on([Note([*view, DESK_GREETING])] if self.session.can_ask else [])

    def go_on(self, said: list[Message]) -> Reply:
        self._shown = self._latest()
        event = self._typed_for = self._shown.event
        if self.session.can_ask:
            self._tables.has_changed()
            if reports := self._reports_to_show(event):
                said = [*said, Note(list(reports_view(reports, event, at_desk=True)))]
        return Reply(said, Question(desk_question(event)))

    def news(self) -> list[Block]:
        """Return the reports that have come while the desk was idle.

        None is shown during a question, whose answer would then seem to be about it.
        """
        if self._pending or not self._tables.has_changed():
            return []
        self._night.has_changed()
        event = (self._night.good or self._shown).event
        reports = self._reports_to_show(event)
        return list(report_lines(reports, event, at_desk=True)) if reports else []

    def look_again(self) -> Reply:
        """Ask again, but keep the seating against which the next line will be checked."""
        typed_for = self._typed_for
        reply = super().look_again()
        self._typed_for = typed_for
        return reply

    @cached_property
    def _night(self) -> Follower[Night]:
        return follow_event(self.session.file_flag)

    def _reports_to_show(self, event: Event) -> list[PendingReport]:
        """Return the reports that are new, or all if they were asked for, and mark them shown."""
        seen = () if self._wants_reports else self.session.reports_shown
        self._wants_reports = False
        reports = self.session.reports_shown = pending(event, self._tables.reports)
        return [one for one in reports if one not in seen]

    def interpret(self, words: list[str]) -> list[Message]:
        shown, now = self._typed_for, self._latest().event
        if words and self.session.can_ask and (now.id, now.round) != (shown.id, shown.round):
            return [Note(list(seating(now))), Refusal(MovedOn(now.round))]
        self._wants_reports = not words or fold(words[0]) in EVENT.idle_words
        if fold(" ".join(words)) == TAKE_KEY:
            words = ["accept", "all"]
        return self._slip_command_or_sentence(words) if words else []

    def farewell(self) -> list[Message]:
        session = self.session
        warnings = [goodbye(session.file_flag, "event desk")] if session.can_ask else []
        return [Answer(warnings=warnings)]

    def _slip_command_or_sentence(self, words: Sequence[str]) -> list[Message]:
        """Take a slip, a command or a sentence. Slips come first: a player may be called Next."""
        session, first = self.session, fold(words[0])
        has_round = list(words[-2:-1]) == ["--round"]
        slip, number = (words[:-2], words[-1]) if has_round else (words, None)
        if first not in ("result", *_AS_IN_THE_SHELL) and is_slip(slip, self._shown.event):
            return [result(session, slip, number, asks_first=True)]
        if len(words) == 2 and first in ("round", "--round"):
            return [run_command(["event", "--round", words[1]], session)]
        if first in ASKING_FOR_HELP and not session.json:
            return [Answer(list(desk_help()))]
        kind = find_command(first, session.features.commands[EVENT.name].kinds, place=1)
        if not (kind or first in _OTHER_COMMANDS) or _NO_NEW_NIGHT.match(fold(" ".join(words))):
            if any(word.startswith("--") for word in words):
                return [result(session, slip, number, asks_first=True)]
            return [self._sentence(words)]
        try:
            return [self._command(words)]
        except NotUnderstood as refusal:
            # In `season by wins`, the words were taken for files that are not there.
            if not (may_be_talk(words, refusal) or _OF_THE_SEASON.match(fold(" ".join(words)))):
                raise
            return [self._sentence(words, kind.example.split()[1] if kind else "", refusal)]

    def _command(self, words: Sequence[str]) -> Message:
        session, first = self.session, fold(words[0])
        has_flags = any(word.startswith("--") for word in words)
        is_just_names = first == "new" and len(words) > 1 and not has_flags
        if is_just_names and session.can_ask and not self._shown.event.over:
            session.confirm(NightUnderWay(words[1:]))  # Any four words would do for names.
        return run_command(self._in_full(first, words[1:]), session)

    def _sentence(
        self, words: Sequence[str], command: str = "", refusal: Fault | None = None
    ) -> Message:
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


def open_desk(session: Session) -> Keeper:
    if session.at_table:
        raise Usage("Leave this prompt first")
    return DeskKeeper(session)
