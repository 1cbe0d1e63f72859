"""The table's loop: ask what the match is waiting for, and do what is typed."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from ...base import values
from ...base.faults.fault import Fault
from ...base.faults.files import NewerFormat
from ...base.faults.words import Usage
from ...base.text import fold
from ...entries.hearing import YES_OR_NO
from ...entries.question import Manner, next_question
from ...entries.starting import rematch
from ...entries.words import LEAVING, is_leaving, split_line
from ...present import prompts
from ...present.blocks import Styled
from ...present.replies import score_view
from ...records import choosing, home
from ...rules.chosen import Chosen
from ...rules.keys import differences
from ...scoring.match import Match
from ...scoring.replay import State
from ..catalogue import COMMANDS
from ..session import Session
from .choice import prompt_on
from .lines import ASKING_FOR_HELP, is_command, perform
from .piped import read_piped
from .setting_up import begin, set_up


def sit_down(
    session: Session, rules: str | None, settings: Sequence[str] | None, meld: str | None
) -> int:
    asked = choosing.for_a_match(rules, settings) if rules or settings else None
    choose_manner(session, meld)
    if session.ask is None:
        if asked:
            raise Usage(message="From a pipe, give the rules on a `new` line")
        return read_piped(session, perform)
    with suppress(EOFError, KeyboardInterrupt):
        Evening(session, asked, perform).run()
    session.err.show([prompts.goodbye(session.current.named)])
    return 0


def choose_manner(session: Session, meld: str | None) -> None:
    if meld:
        chosen = values.choice(meld, "--meld", (Manner.PLAYER, Manner.SIDE))
        home.remember_meld_manner(Manner(chosen))
    session.manner = home.meld_manner() if session.ask else Manner.PIPED


class Evening:
    """With `is_one_match`, no other is offered when that one is over."""

    def __init__(
        self,
        session: Session,
        asked: Chosen | None,
        perform: Callable[[Sequence[str], Session], int],
        is_one_match: bool = False,
    ) -> None:
        self._answer, self._is_one_match = perform, is_one_match
        self._session, self._asked = session, asked
        self._screen = session.talk
        self._prompt = prompt_on(self._screen, session.manner)
        session.ask = self._prompt.ask
        self._seen: Match | None = None  # the match as this terminal last showed it
        self._old: Match | None = None  # a match that was over before we sat down
        self._told: str | None = None  # the refusal that was shown last

    def run(self) -> None:
        """Until the user leaves, which raises EOFError or KeyboardInterrupt."""
        with suppress(Fault):
            self._greet(self._session.current.state_if_any())
        while True:
            try:
                self._turn(self._state())
            except Fault as fault:
                self._refuse(fault)

    def _refuse(self, fault: Fault) -> None:
        self._session.refuse(fault)
        self._told = fault.identity

    def _greet(self, state: State | None) -> None:
        session = self._session
        if state and state.outcome and not self._is_one_match:
            self._old = state.match
            self._say(prompts.last_match(state))
        elif state and not session.json:
            session.out.show(score_view(state, session.manner, fit=True))
            if self._asked and differences(self._asked.rules, state.rules):
                self._say(prompts.OWN_RULES)
        self._say(prompts.GREETING)
        self._seen = state and state.match

    def _turn(self, state: State | None) -> None:
        session = self._session
        self._told = None
        if state is None or state.match == self._old:
            words = self._words(prompts.players_question(state), None)
            session.question = None
            if words and is_command(words) and (len(words) < 3 or fold(words[0]) in COMMANDS):
                self._perform(words)
            elif words or state:
                set_up(session, self._ask_at_set_up, words, state, self._asked)
                self._seen = None
            return
        self._old = None
        if self._seen not in (None, state.match):
            self._say(prompts.changed_elsewhere(state))
        self._seen = state.match
        session.question = next_question(state, session.manner)
        is_done = state.outcome and self._is_one_match
        question = (
            prompts.LAST_QUESTION if is_done else prompts.question_for(session.question, state)
        )
        words = self._words(question, state)
        again = YES_OR_NO.get(fold(" ".join(words))) if state.outcome and not is_done else None
        if again is False:
            raise EOFError
        if again:
            begin(session, rematch(state), Chosen(state.rules, "last match"))
            self._seen = None
        elif words:
            self._perform(words)

    def _perform(self, words: list[str]) -> None:
        self._answer(words, self._session)
        self._seen = None

    def _words(self, question: str, state: State | None) -> list[str]:
        words = split_line(self._prompt.ask(question, state))
        if is_leaving(words):
            raise EOFError
        return words

    def _ask_at_set_up(self, question: str) -> str:
        while fold(line := self._prompt.ask(question)) in ASKING_FOR_HELP:
            self._say(prompts.SET_UP_HELP)
        if fold(line) in LEAVING:
            raise EOFError
        return line

    def _state(self) -> State | None:
        """The match. One that cannot be read is explained once, with the offer to restore it."""
        while True:
            try:
                return self._session.current.state_if_any()
            except Fault as fault:
                if fault.identity != self._told:
                    self._refuse(fault)
                if not fault.where.get("restorable") or isinstance(fault, NewerFormat):
                    return None
            words = self._words(prompts.RESTORE_QUESTION, None)
            if (restores := YES_OR_NO.get(fold(" ".join(words)))) is False:
                return None
            if restores or (words and is_command(words)):
                self._perform(["restore"] if restores else words)

    def _say(self, paragraph: str | Styled) -> None:
        self._screen.show([paragraph])
