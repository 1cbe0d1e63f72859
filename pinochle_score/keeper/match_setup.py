"""These questions start a match and choose its rules."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from ..base.faults import YES_OR_NO, Fault
from ..base.text import fold
from ..language.arguments import split_line
from ..language.player_lists import Listed, check_seats, dealer_named, read_players
from ..language.questions import may_be_a_question
from ..language.rule_answers import answered, next_topic
from ..match.entries.starting import new_match, read_dealer, with_stakes_kept
from ..match.facts import Match
from ..match.replay import State
from ..rules.presets import ChosenRules, preset
from ..rules.rule_set import Rules
from ..store import rule_files, rules_in_use
from .replies import Note
from .running import answer_to_command
from .session import Asking, Session
from .views import prompts
from .views.blocks import Block
from .views.rulebook import rules_summary

_T = TypeVar("_T")


def set_up(
    session: Session, words: Sequence[str], last: State | None, asked: ChosenRules | None
) -> tuple[Match, ChosenRules, list[Block]]:
    """Return a new match, its rules and any notes, after asking for the dealer and the rules.

    `words` answer the question of who is playing. With none, the last match's players play.
    """
    seated = read_players(words) if words or last is None else Listed(last.open.lineup.names)
    players = seated.names
    offer = asked or rules_in_use.for_these_players(seated, last)
    check_seats(seated, offer.rules)

    def read_rules(line: str) -> tuple[ChosenRules, list[Block]]:
        if fold(line) in ("ask", "--ask"):
            return ask_for_rules(session, offer.rules)
        answer = rules_in_use.as_answered(offer, split_line(line))
        check_seats(seated, answer.rules)
        return answer, []

    dealer = _ask(
        session,
        prompts.dealer_question(players),
        lambda line: read_dealer(dealer_named(split_line(line)), players, offer.rules),
        help=prompts.SET_UP_HELP,
    )
    chosen, notes = _ask(
        session, prompts.RULES_QUESTION, read_rules, prompts.rules_offer(offer), prompts.SET_UP_HELP
    )
    match = new_match(players, dealer, chosen.rules)
    return with_stakes_kept(match, session.current.latest_first()), chosen, notes


def ask_for_rules(session: Session, seated: Rules | None = None) -> tuple[ChosenRules, list[Block]]:
    """Return the rules that a few questions choose. Sum them up, and offer to save them."""
    rules = seated or preset()
    topic = next_topic(rules, "players" if seated else None)
    while topic:
        question = prompts.rule_question(topic, rules)
        rules = _ask(session, question, partial(answered, rules, topic))
        topic = next_topic(rules, topic)
    summary = rules_summary(rules)
    if not session.ask(prompts.SAVE_QUESTION, lambda line: YES_OR_NO.get(fold(line)), summary):
        return ChosenRules(rules), []
    rule_files.save_rules(rules)
    return ChosenRules(rules), [prompts.SAVED]


def _ask(
    session: Session,
    question: str,
    read: Callable[[str], _T],
    before: Iterable[Block] = (),
    help: str = "",
) -> _T:
    """Ask a question. If a person asks one of their own in reply, answer it and ask again."""

    def read_or_explain(line: str) -> _T:
        try:
            return read(line)
        except Fault as fault:
            if not (session.can_ask and may_be_a_question(line)):
                raise
            raise Asking(question, [_answer_to(line, session, fault)]) from None

    return session.ask(question, read_or_explain, before, help)


def _answer_to(line: str, session: Session, refusal: Fault) -> Note:
    """Return the answer to a question that needs no match, or else raise the refusal."""
    from ..language.lines import hear_question  # `check` and `rules` start sooner without it.
    from ..language.sentences.table_requests import ReadOnlyCommand

    request = hear_question(split_line(line), rules_in_use.for_a_match().rules, {}, refusal)
    if not isinstance(request, ReadOnlyCommand):
        raise refusal
    return Note(answer_to_command(request.words, session).view)
