"""The rows: each one's example, and that no stray word leaves a line sure."""

import random
import re
from functools import cache

import pytest

from pinochle_score.language import vocabulary
from pinochle_score.language.hearing import Hearing
from pinochle_score.language.sentences import cues
from pinochle_score.language.sentences.matcher import Sure, words_of
from pinochle_score.language.sentences.table_phrases import GRAMMAR
from pinochle_score.language.sentences.table_reader import TableSentence
from pinochle_score.language.sentences.table_requests import Pairing, Query, WeAre, typed_as
from pinochle_score.language.sentences.table_rows import TABLE_ROWS
from pinochle_score.language.sentences.tokens import usual_words
from tests.support.game import Game
from tests.support.program import ROOT

SCENES = {
    "auction": [],
    "calls": [],
    "contract": [],
    "trump": ["p 24 p p"],
    "meld": ["bob 24 s"],
    "play": ["bob 24 s"],
    "tricks": ["bob 24 s 12 6 8 4"],
    "any time": ["bob 24 s 12 6 8 4", "14"],
}
EXAMPLES = [
    pytest.param(rows, pattern, example, id=example)
    for rows in TABLE_ROWS
    for pattern, example in rows.patterns.items()
]


@cache
def scene(when, adds):
    if when == "partner":
        return Game(rules="five-handed", mode="player").say("bob 40 s")
    if when == "stock":
        return Game(rules="two-handed", mode="player").say("hearts")
    game = Game("concede=true", "moon=bonus", mode="player").say(*SCENES[when])
    return game.say("cy run") if adds and when == "play" else game


def proof(rows, line):
    game = scene(rows.when, "+" in rows.means.partition("meld")[2])
    hearing = Hearing(game.state, game.mode, before=lambda: game.before)
    return TableSentence(line, hearing).proof()


def meaning(draft):
    if isinstance(draft.request, Query | WeAre):
        return getattr(draft.request, "topic", "we are")
    if isinstance(draft.request, Pairing):
        return typed_as(draft.request, draft.state.lineup)
    return draft.request or "; ".join(one.command for one in draft.hearing.entered)


@pytest.mark.parametrize(("rows", "pattern", "example"), EXAMPLES)
def test_each_example_is_sure_and_means_what_its_rows_say(rows, pattern, example, monkeypatch):
    found = proof(rows, example)
    assert meaning(found.draft) == rows.means if rows.means else found.fault.rule == "incomplete"
    alone = [rows._replace(patterns={pattern: example})]
    monkeypatch.setattr("pinochle_score.language.sentences.table_reader.TABLE_ROWS", alone)
    assert isinstance(proof(rows, example), Sure) == bool(rows.means)


def stray_words():
    """Every English word of the vocabulary, the rows and the cues."""
    words = words_of(TABLE_ROWS, GRAMMAR) | {*vocabulary.NUMBERS, "Ann", "hearts", "run", "7", "?"}
    words |= {word for phrase in cues_of("table") for word in phrase if word.isascii()}
    return sorted(words - vocabulary.GLUE)


def cues_of(place):
    listed = (*cues.CUES["both"].values(), *cues.CUES[place].values())
    return [usual_words(phrase) for text in listed for phrase in text.split(",")]


def with_a_word(line, word, at):
    parts = re.findall(r"[\w'+-]+|[^\w\s]", line)
    at %= len(parts) + 1
    return " ".join([*parts[:at], word, *parts[at:]])


SURE = [(rows, line) for rows in TABLE_ROWS if rows.means for line in rows.patterns.values()]


def with_it_here_and_there(word, times):
    """Yield some examples with the word put in. Each word has its own seed, so none shifts."""
    rng = random.Random(word)
    for rows, line in rng.sample(SURE, times):
        yield rows, with_a_word(line, word, rng.randrange(20))


def test_a_word_that_no_row_names_leaves_no_line_sure():
    named = words_of(TABLE_ROWS, GRAMMAR) - (vocabulary.NO_NAMES - vocabulary.OPENERS)
    named |= {*vocabulary.NUMBERS, *vocabulary.PRONOUNS, "not", "no", "ago", "7", "?", "+", "->"}
    named |= {"Ann", "hearts", "run", "2", "12"}
    for word in stray_words():
        if word.lstrip("'") not in named:
            for rows, changed in with_it_here_and_there(word, 6):
                assert not isinstance(proof(rows, changed), Sure), changed


def test_a_negation_or_a_hedge_leaves_no_entry_sure_wherever_it_stands():
    for rows, line in SURE:
        for word in ("not", "never", "if", "maybe", "almost", "might", "would"):
            for at in range(len(line.split()) + 2):
                assert not isinstance(proof(rows, changed := with_a_word(line, word, at)), Sure), (
                    changed
                )


def test_a_line_stays_sure_with_one_more_word_only_if_some_row_names_it_there():
    """The line then means the same, or the word is a value that has changed what it means."""
    values = {
        *vocabulary.NUMBERS,
        *vocabulary.ORDINALS,
        *vocabulary.PRONOUNS,
        "7",
        "Ann",
        "run",
        "2",
        "12",
    }
    values |= {"hearts", "+", "?", "plus", "and", "also", "too", "my", "his", "her", "each"}
    values |= {"bidders", "declarers", "defenders", "defense", "defence", "offense", "s", "d"}
    values |= {"team", "side", "bidder", "declarer", "dealer", "others", "opponents", "both"}
    for word in sorted({*stray_words()} - values):
        for rows, changed in with_it_here_and_there(word, 6):
            if isinstance(found := proof(rows, changed), Sure):
                assert meaning(found.draft) == rows.means, changed


@pytest.mark.parametrize("place", ["table", "desk"])
def test_no_cue_of_several_words_swallows_a_negation(place):
    longer = [phrase for phrase in cues_of(place) if len(phrase) > 1]
    assert [phrase for phrase in longer if vocabulary.NEGATIONS & {*phrase}] == []


def test_only_the_matcher_makes_a_sure_reading():
    sources = (ROOT / "pinochle_score").rglob("*.py")
    makers = [
        one.name for one in sources if re.search(r"\b_Proof\b|\bSure\(", one.read_text("utf-8"))
    ]
    assert makers == ["matcher.py"]
