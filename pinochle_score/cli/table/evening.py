"""The table's loop: ask what the match is waiting for, and do what is typed."""

from collections.abc import Sequence
from contextlib import suppress

from ...entries.question import next_question
from ...entries.words import LEAVING, YES_OR_NO, split_line
from ...records import disk
from ...rules.faults import Fault, NotUnderstood
from ...rules.tables import differences
from ...rules.text import fold, quote
from ...scoring.match import Match
from ...scoring.replay import State
from .. import choosing
from ..catalogue import PROGRAM
from ..session import Session
from ..views.answers import score_view
from ..wording import outcomes, standing
from ..wording.phrases import Styled
from . import seats
from .lines import ASKING_FOR_HELP, is_command, perform
from .piped import read_piped


def sit_down(session: Session, rules: str | None, settings: Sequence[str] | None) -> int:
    asked = choosing.for_a_match(rules, settings) if rules or settings else None
    session.at_table = True
    if session.ask is None:
        if asked:
            raise NotUnderstood("usage", message="From a pipe, give the rules on a `new` line")
        return read_piped(session)
    with suppress(EOFError, KeyboardInterrupt):
        _Evening(session, asked).run()
    session.err.show([_goodbye(session)])
    return 0


def _goodbye(session: Session) -> str:
    path = session.named_file
    command = f"{PROGRAM} table" + (f" --file {quote(str(path))}" if path else "")
    return f"Every entry is saved. Come back with `{command}`."


class _Evening:
    def __init__(self, session: Session, asked: choosing.Chosen | None) -> None:
        from .prompt import Prompt

        self._session, self._asked = session, asked
        self._screen = session.err if session.json else session.out
        self._prompt = Prompt(self._screen)
        session.ask = self._prompt.ask
        self._seen: Match | None = None  # the match as this terminal last showed it
        self._old: Match | None = None  # a match that was over before we sat down

    def run(self) -> None:
        """Until the user leaves, which raises EOFError or KeyboardInterrupt."""
        self._greet(self._load(quietly=True))
        while True:
            try:
                self._turn(self._load())
            except Fault as fault:
                self._session.refuse(fault)

    def _greet(self, state: State | None) -> None:
        session = self._session
        if state and state.winner is not None:
            self._old = state.match
            self._say(f"Last match: {outcomes.victory(state)}")
        elif state and not session.json:
            session.out.show(score_view(state, session.out, at_table=True, fit=True))
            if self._asked and differences(self._asked.rules, state.rules):
                self._say(
                    "This match keeps its own rules: `amend` changes them, `new` starts anew."
                )
        self._say(Styled("`help` shows what you can type, and `quit` leaves.", "dim"))
        self._seen = state and state.match

    def _turn(self, state: State | None) -> None:
        session = self._session
        if state is None or state.match == self._old:
            words = self._words(seats.players_question(state), None)
            session.question = None
            if words and is_command(words):
                self._perform(words)
            elif words or state:
                seats.set_up(session, self._ask_words, words, state, self._asked)
                self._seen = None
            return
        self._old = None
        if self._seen not in (None, state.match):
            self._say(f"The match was changed elsewhere. Totals: {standing.totals_of(state)}.")
        self._seen = state.match
        words = self._words(standing.prompt_question(state), state)
        session.question = next_question(state)
        rematch = YES_OR_NO.get(fold(" ".join(words))) if state.winner is not None else None
        if rematch is False:
            raise EOFError
        if rematch:
            seats.rematch(session, state)
            self._seen = None
        elif words:
            self._perform(words)

    def _perform(self, words: list[str]) -> None:
        perform(words, self._session)
        self._seen = None

    def _words(self, question: str, state: State | None) -> list[str]:
        words = split_line(self._prompt.ask(question, state))
        if len(words) == 1 and fold(words[0]) in LEAVING:
            raise EOFError
        return words

    def _ask_words(self, question: str) -> list[str]:
        while fold(" ".join(words := self._words(question, None))) in ASKING_FOR_HELP:
            self._say(seats.HELP)
        return words

    def _load(self, quietly: bool = False) -> State | None:
        """The match, if there is one that can be read. Commands still work when there is not."""
        try:
            file = self._session.find_file()
            is_new = file and not (disk.exists(file.path) or disk.exists(file.spare))
            return file.load().state if file and not is_new else None
        except Fault as fault:
            if not quietly:
                self._session.refuse(fault)
            return None

    def _say(self, paragraph: str | Styled) -> None:
        self._screen.show([paragraph])
