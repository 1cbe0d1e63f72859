"""A line at the table that is no command is read as short answers, or else as a sentence.

Short answers come first, so that no new word changes what one of them means.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..base.faults import Fault, NotUnderstood
from ..match.deal import Phase
from ..match.who import is_somebody
from ..rules.rule_set import Rules
from .answer_forms import is_short_answer
from .answers import hear_answers
from .arguments import Words
from .hearing import Hearing
from .questions import NoAnswer, NoMatchToAsk, may_be_a_question
from .sentences.table_requests import Inquiry, Query, Request, typed_as
from .unsure import Unsure, letters_for
from .vocabulary import HEDGES

if TYPE_CHECKING:
    from .sentences.table_draft import TableDraft
    from .sentences.table_reader import TableSentence

_AWAITED = {
    Phase.AUCTION: "a call or a contract",
    Phase.TRUMP: "trump",
    Phase.PARTNER: "the declarer's partner",
    Phase.MELD: "meld",
    Phase.TRICKS: "trick points",
    Phase.OVER: "a correction or a rematch",
}
# The entries that a sentence may make unasked, when it starts with a command's name.
_OF_ONE_KIND = {"bid": ("bid", "pass", "contract"), "contract": ("contract", "pass", "trump")}


class TableTalk(NotUnderstood, rule="table-talk"):
    word: str
    reason = "With “{word}” in it, that sounds like talk, so nothing is recorded."
    advice = "To enter it, say just what happened."


class NotAnEntry(NotUnderstood, rule="not-an-entry"):
    words: str
    awaited: str
    reason = "“{words}” is neither an entry nor a question about the game."
    advice = "The match is waiting for {awaited}. `help` shows what you can type."


class MayBeNewSides(NotUnderstood, rule="not-an-entry"):
    words: str
    reason = "“{words}” is no entry, and nothing is recorded."
    advice = "To start a match between those sides: `new {words}`."


def hear_line(words: Words, hearing: Hearing) -> Request | None:
    """Enter what the line says, or return what else it asks for."""
    if is_short_answer(words, hearing):
        hear_answers(words, hearing)
        return None
    return hear_sentence(words, hearing)


def hear_sentence(
    words: Words, hearing: Hearing, command: str = "", refusal: Fault | None = None
) -> Request | None:
    """Enter a sentence that is sure, and raise the question for one that is not.

    If the line was first tried as a command, `command` is its name and `refusal` is why it failed.
    """
    from .sentences.matcher import Sure
    from .sentences.table_reader import TableSentence

    sentence = TableSentence(" ".join(words), hearing)
    proof = sentence.proof()
    if isinstance(proof, Sure):
        drafts = [proof.draft]
        if _is_of_the_kind(proof.draft, command):
            return _enter(proof.draft, hearing)
    elif inquiry := sentence.inquiry():
        return inquiry
    else:
        refusal = proof.fault or refusal
        drafts = [guess.draft for guess in sentence.guesses(proof.fault)]
    if not drafts:
        raise refusal or _why_not(words, sentence, hearing)
    doubt = _question(" ".join(words), drafts, hearing, refusal)
    return _enter(drafts[doubt.choice(hearing.replies)], hearing)


def hear_question(
    words: Words, rules: Rules, replies: Mapping[str, str], refusal: Fault | None
) -> Inquiry:
    """Return what a line asks when there is no match, or raise the question for a guess."""
    from .sentences.matcher import Sure
    from .sentences.question_reader import QuestionSentence

    text = " ".join(words)
    sentence = QuestionSentence(text, (), rules)
    if isinstance(proof := sentence.proof(), Sure) and proof.draft.request:
        return proof.draft.request
    guesses = sentence.guesses(may_be_a_question(text))
    asked = [guess.draft.request for guess in guesses if guess.draft.request]
    if not asked:
        raise refusal or NoMatchToAsk(text)
    doubt = Unsure(
        text,
        [[one.typed] for one in asked],
        asked,
        letters_for(lambda letter: False),
        refusal=refusal,
    )
    return asked[doubt.choice(replies)]


def hear_if_sure(words: Words, hearing: Hearing) -> None:
    """Enter the line only if it needs no guess. This serves to preview a line as it is typed."""
    from .sentences.matcher import Sure
    from .sentences.table_reader import TableSentence

    if is_short_answer(words, hearing):
        hear_answers(words, hearing)
    elif isinstance(proof := TableSentence(" ".join(words), hearing).proof(), Sure):
        hearing.entered = proof.draft.hearing.entered


def _is_of_the_kind(draft: "TableDraft", command: str) -> bool:
    kinds = _OF_ONE_KIND.get(command, (command,))
    return not command or all(one.command.split()[0] in kinds for one in draft.hearing.entered)


def _enter(draft: "TableDraft", hearing: Hearing) -> Request | None:
    """Make the draft's entries, and return its request. With neither, ask to show the contract."""
    if draft.we is not None and draft.we != hearing.speaker.seat_of_we(hearing.state.lineup):
        hearing.speaker.we = hearing.state.lineup.names[draft.we]
    for entry in draft.entries:
        hearing.enter(entry)
    if not draft.request and not draft.entries:
        return Query("contract")
    return draft.request


def _question(
    text: str, drafts: "list[TableDraft]", hearing: Hearing, refusal: Fault | None
) -> Unsure:
    lineup, is_partner_asked = hearing.state.lineup, hearing.question.phase == Phase.PARTNER
    commands = [
        [typed_as(draft.request, lineup)]
        if draft.request
        else [one.command for one in draft.hearing.entered]
        for draft in drafts
    ]
    known = hearing.speaker.seat_of_we(lineup)
    us = [
        "" if one.we in (known, None) else lineup.name(lineup.side_of(one.we or 0))
        for one in drafts
    ]
    return Unsure(
        text,
        commands,
        [draft.request or draft.hearing.entered for draft in drafts],
        letters_for(lambda letter: is_partner_asked and is_somebody(letter, lineup)),
        us,
        refusal,
    )


def _why_not(words: Words, sentence: "TableSentence", hearing: Hearing) -> Fault:
    """Return why a line has no reading. One that looks like a short answer raises its own fault."""
    if len(words) > 1 and sentence.is_only_a_question:
        return NoAnswer(" ".join(words))
    if len(words) == 1 or not sentence.has_grammar:
        hear_answers(words, hearing.on_trial())
    for token in sentence.tokens:
        if token.word in HEDGES and not token.people:
            return TableTalk(token.text)
    if any(token.word in ("against", "versus") for token in sentence.tokens[1:-1]):
        return MayBeNewSides(" ".join(words))
    return NotAnEntry(" ".join(words), _AWAITED[hearing.question.phase])
