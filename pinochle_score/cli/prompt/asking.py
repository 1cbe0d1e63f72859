"""Questions that are put until their answer is understood."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ...base.faults.fault import Fault
from ...base.text import fold
from ...entries.hearing import YES_OR_NO
from ...entries.questionnaire import answered, next_topic
from ...present.prompts import SAVE_QUESTION, rule_question
from ...present.rulebook import rules_card, saved_as_default
from ...records import rule_files
from ...rules.chosen import Chosen
from ...rules.model import Rules
from ...rules.presets import preset
from ..session import Session

_T = TypeVar("_T")


def until_understood(session: Session, ask: Callable[[], str], read: Callable[[str], _T]) -> _T:
    while True:
        line = ask()
        try:
            return read(line)
        except Fault as fault:
            session.refuse(fault)


def ask_for_rules(
    session: Session, ask: Callable[[str], str], seated: Rules | None = None
) -> Chosen:
    """The rules from a few questions, shown as a card, with the offer to keep them."""
    rules = seated or preset()
    topic = next_topic(rules, "players" if seated else None)
    while topic:
        question = partial(ask, rule_question(topic, rules))
        rules = until_understood(session, question, partial(answered, rules, topic))
        topic = next_topic(rules, topic)
    screen = session.talk
    screen.show(rules_card(Chosen(rules), screen.width))
    if YES_OR_NO.get(fold(ask(SAVE_QUESTION))):
        rule_files.save_rules(rules)
        screen.show([saved_as_default(rules)])
    return Chosen(rules)
