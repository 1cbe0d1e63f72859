"""The table prompt asks the people at a table for whatever the match is waiting for."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..base.faults import YES_OR_NO, Fault
from ..base.text import fold
from ..language.questions import is_no_list_of_players
from ..match.entries.waiting import waiting_for
from ..match.facts import Match
from ..match.replay import State
from ..rules.presets import ChosenRules
from ..rules.settings import differences
from ..store.device_match import MatchSnapshot, snapshot_of
from ..store.formats.versions import NewerFormat
from .conversation import Message, Reply
from .match_setup import set_up
from .replies import Answer, Note, Question, Refusal
from .session import Leaving, Session
from .table_keeper import NightTable, TableKeeper, is_command
from .views import prompts
from .views.blocks import Block
from .views.match_replies import score_view
from .views.news import changes_since, from_elsewhere


class TablePrompt(TableKeeper):
    """This keeper asks for each entry, and offers a rematch unless the table is an event's."""

    def __init__(
        self, session: Session, asked: ChosenRules | None = None, in_event: NightTable | None = None
    ) -> None:
        super().__init__(session, in_event)
        self._asked = asked  # the rules for a new match
        self._handle_line: Callable[[list[str]], list[Message]] = super().interpret
        self._seen: MatchSnapshot | None = None  # the record as it was last shown here
        self._finished_earlier: Match | None = None  # a match that ended before the prompt opened
        self._may_restore = True

    def greet(self) -> Reply:
        session = self.session
        said = self.in_event.opening() if self.in_event else []
        with suppress(Fault):
            state = session.current.state_if_any()
            view: list[Block] = []
            if state and state.outcome and not self.in_event:
                self._finished_earlier = state.match
                view.append(prompts.last_match(state))
            elif state and not session.json:
                view += score_view(state, session.mode, fit=True)
                if self._asked and differences(self._asked.rules, state.rules):
                    view.append(prompts.OWN_RULES)
            said.append(Note([*view, prompts.GREETING]))
        return self.go_on(said)

    def go_on(self, said: list[Message]) -> Reply:
        may_restore = self._may_restore
        self._may_restore = True
        state = None
        try:
            state = self.session.current.state_if_any()
        except Fault as fault:  # It is explained once, with the offer to restore it.
            shown = [one.fault.identity for one in said if isinstance(one, Refusal)]
            if may_restore and self._handle_line != self._restore and fault.identity not in shown:
                said = [*said, Refusal(fault)]
            if may_restore and fault.where.get("restorable") and not isinstance(fault, NewerFormat):
                self._handle_line = self._restore
                return Reply(said, Question(prompts.RESTORE_QUESTION))
        if news := self.news():
            said = [*said, Note(news)]
        if state is None or state.match == self._finished_earlier:
            self._handle_line = partial(self._set_up, state)
            return Reply(said, Question(prompts.players_question(state)))
        self._finished_earlier = None
        waiting = waiting_for(state, self.session.mode)
        self.session.exchange.expected = waiting
        if state.outcome and self.in_event:
            self._handle_line = super().interpret
            return Reply(said, Question(prompts.LAST_QUESTION, state))
        self._handle_line = self._rematch if state.outcome else super().interpret
        return Reply(said, Question(prompts.question_for(waiting, state), state))

    def news(self) -> list[Block]:
        with suppress(Fault):
            then = self._seen
            now = snapshot_of(self.session.current.find())
            self._seen = now
            if then and then.version != now.version:
                changes = changes_since(then, now)
                return [from_elsewhere(changes)] if changes else []
        return []

    def interpret(self, words: list[str]) -> list[Message]:
        said = self._handle_line(words)
        if said:
            self._seen = None
        return said

    def farewell(self) -> list[Message]:
        session, table = self.session, self.in_event
        command = f"table --event {table.number}" if table else "table"
        named = session.file_flag if table else session.current.named
        return [Answer(warnings=[prompts.goodbye(named, command)])]

    def _set_up(self, last: State | None, words: list[str]) -> list[Message]:
        commands = self.session.features.commands
        # Three words or more that start with a command's synonym are taken for players.
        if words and is_command(words, commands) and (len(words) < 3 or fold(words[0]) in commands):
            return super().interpret(words)
        if is_no_list_of_players(words):
            return super().interpret(words)
        if not words and not last:
            return []
        match, chosen, notes = set_up(self.session, words, last, self._asked)
        if path := self.session.current.move_on():
            notes = [*notes, prompts.kept_in(path)]
        return [Note(notes), self.session.start(match, chosen, last)]

    def _rematch(self, words: list[str]) -> list[Message]:
        if YES_OR_NO.get(fold(" ".join(words))) is False:
            raise Leaving
        return super().interpret(words)

    def _restore(self, words: list[str]) -> list[Message]:
        restores = YES_OR_NO.get(fold(" ".join(words)))
        self._may_restore = restores is not False
        if restores or (words and is_command(words, self.session.features.commands)):
            return super().interpret(["restore"] if restores else words)
        return []
