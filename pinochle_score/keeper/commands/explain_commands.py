"""These commands explain a word of the game, or a deal's score. They record nothing."""

import re

from ...base.faults import NotUnderstood
from ...base.text import fold, read_number
from ...language.arguments import Words
from ...match.entries.in_a_deal import deal_number
from ...referee.terms import GAME, read_term
from ...store import rules_in_use
from ..replies import Answer
from ..session import Session
from ..views.deal_phrases import at_stake
from ..views.deal_reasons import deal_lines
from ..views.glossary import term_lines
from ..views.rulings import rules_footnote

_A_NUMBERED_DEAL = r"(?:deal|hand) #?([-−]?[0-9]+)\??"
_THE_LAST_DEAL = r"(the )?last (deal|hand)\??"


class NothingToExplain(NotUnderstood, rule="nothing-to-explain"):
    reason = "No deal has been scored yet."
    advice = "`explain scoring` says how one is."


class WhyWhat(NotUnderstood, rule="not-an-entry"):
    words: str
    reason = "There is no answer to “why {words}”."
    advice = "`why` explains the last deal, `why N` another, and `explain` the game."


def explain(
    session: Session, term: Words = (), rules: str | None = None, settings: Words = ()
) -> Answer:
    asked = " ".join(term)
    if re.fullmatch(f"{_A_NUMBERED_DEAL}|{_THE_LAST_DEAL}", fold(asked)):
        return why(session, term)
    chosen = rules_in_use.in_force(session.current, rules, settings)
    name = read_term(asked, chosen.rules) if asked else GAME
    lines = term_lines(name, chosen.rules)
    if name == "stakes" and chosen.source == "match":
        lines.insert(0, at_stake(session.current.state().match) or "This match has no stakes.")
    return session.answer(
        lambda: {"term": name, "text": "\n".join(lines)}, [*lines, rules_footnote(chosen)]
    )


def why(session: Session, deal: Words = ()) -> Answer:
    asked = fold(" ".join(deal))
    if asked in ("", "?") or re.fullmatch(_THE_LAST_DEAL, asked):
        return explain_a_deal(session, None)
    found = re.fullmatch(_A_NUMBERED_DEAL, asked) or re.fullmatch(_A_NUMBERED_DEAL, f"deal {asked}")
    if not found:
        raise WhyWhat(" ".join(deal))
    return explain_a_deal(session, read_number(found[1], "the deal"))


def explain_a_deal(session: Session, number: int | None) -> Answer:
    """Explain the deal of that number, or else the last one that counts."""
    state = session.current.state()
    if number is None:
        counted = [row.number for row in state.closed if row.counts]
        if not counted:
            raise NothingToExplain()
        number = counted[-1]
    lines = deal_lines(state, deal_number(state, number))
    return session.answer(lambda: {"deal": number, "text": "\n".join(lines)}, lines)
