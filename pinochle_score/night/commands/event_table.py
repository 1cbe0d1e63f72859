"""A table of an event can be kept deal by deal. Its finished match is that table's result."""

from contextlib import suppress
from pathlib import Path

from ...base.faults import Fault
from ...keeper.conversation import Message
from ...keeper.replies import Answer, Note, Refusal
from ...match.replay import replay
from ...store import disk, home
from ...store.current import Current
from ..model.changes import sitting
from ..night_file import event_in_use
from ..night_words import find_table, table_match
from ..table_results import report, result_of
from ..views.night_replies import at_this_table, differs_from_the_event, other_names


class EventTable:
    def __init__(self, named: Path | None, word: str) -> None:
        """Open the table's match as it was left, or start one. A result from the desk is kept."""
        self._file = event_in_use(named)
        self._event = event = self._file.load().state.event
        self.round = event.round
        self.number, _ = find_table(word, event, event.round)
        self._sitting = sitting(event, self.round, self.number)
        match = table_match(event, self.number)
        stored = home.path_of(str(match.id))
        self.current = Current(self._file.path.with_name(stored.name) if named else stored)
        if not self.current.file.was_started:
            disk.make_folder(self.current.file.path.parent)
            self.current.start(replay(match))
        self._seated = match.players
        self._reported = None
        if self._sitting.result:
            with suppress(Fault):  # `report` says what is wrong.
                self._reported = result_of(self.current.state())

    def opening(self) -> list[Message]:
        state = self.current.state()
        said: list[Message] = [Note([at_this_table(self.round, self.number, state)])]
        if renamed := list(other_names(state.match.players, self._seated)):
            said.append(Answer(warnings=renamed))
        if self._reported and self._reported != self._sitting.result:
            differs = differs_from_the_event(self._event, self.round, self.number, self._reported)
            said.append(Answer(warnings=[differs]))
        return said + self.report()  # in case the program was stopped before its last report

    def report(self) -> list[Message]:
        """Enter the result when the match ends or is corrected, and withdraw it if that reopens."""
        try:
            if (result := result_of(self.current.state())) == self._reported:
                return []
            last, self._reported = self._reported, result
            notes = report(self._file, self.current.file.path.stem, last, result)
        except Fault as fault:
            return [Refusal(fault)]
        return [Note(notes)] if notes else []
