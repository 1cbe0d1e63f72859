"""Seeded sentences made from entries, under names that are also words."""

import random

import pytest

from pinochle_score.base.faults import Fault
from pinochle_score.language.arguments import meld_for
from pinochle_score.language.sentences.cues import CUES
from pinochle_score.match.entries.dealing import Call, Contract, Tricks
from pinochle_score.match.entries.starting import new_match
from pinochle_score.match.replay import replay
from pinochle_score.rules.cards import Suit
from tests.support.game import Game

NAMES = ("Will", "May", "Jack", "Ace", "Dix", "Spade", "Mary", "Mary Ann", "Pat", "King")
WORDS = {4: "four", 6: "six", 8: "eight", 12: "twelve", 14: "fourteen", 21: "twenty-one"}
MELDS = {"a pinochle": "pinochle", "aces around": "aces", "a run and a dix": "run dix"}
HEDGES = ("if", "maybe", "almost", "I wish", "not", "should have", "never", "I think")


def table(rng, stage, mode="player"):
    game = Game(mode=mode)
    names = tuple(rng.sample(NAMES, 4))
    game.state = replay(new_match(names, 3, game.state.rules))
    if stage:
        game.enter(Contract(1, 20, Suit.HEARTS))
    for seat in range(4) if stage == 2 else ():
        game.enter(meld_for((seat,), "10", game.state.rules))
    return game


def sentence(rng, stage, state):
    """An entry, and the parts of a sentence that says it."""
    names, seat, end = state.lineup.names, rng.randrange(4), rng.choice(["", ".", "!"])
    points = rng.choice([4, 6, 8, 12, 14]) if stage else 21
    name, figure = names[seat], rng.choice([str(points), WORDS[points]])
    name = rng.choice([name, name.lower()])
    if stage == 2:
        side = state.lineup.side_of(seat)
        verb = rng.choice(["took", "pulled"])
        return Tricks(((side, points),)), [" and ".join(names[n] for n in side), verb, figure + end]
    if stage == 1:
        said, text = rng.choice([(figure, str(points)), *MELDS.items()])
        verb = rng.choice(["has", "melds", "lays down", "shows"])
        return meld_for((seat,), text, state.rules), [name, verb, said + end]
    suit = rng.choice(list(Suit))
    return rng.choice(
        [
            (Call(points, 0), [names[0], "bids", figure + end]),
            (Call(None, 0), [names[0], "passes" + end]),
            (Contract(seat, points, suit), [name, "takes it", f"for {figure}", f"in {suit}{end}"]),
        ]
    )


def outcome(game, line, reply=None):
    try:
        return game.say(line, reply=reply).state.match._replace(id=None, time=None)
    except Fault:
        return None


@pytest.mark.parametrize("mode", ["side", "player"])
@pytest.mark.parametrize("stage", range(3))
def test_a_sentence_reads_back_as_its_entry(stage, mode):
    for seed in range(120):
        game, twin = (table(random.Random(seed), stage, mode) for _ in range(2))
        entry, parts = sentence(random.Random(-seed), stage, game.state)
        meant = twin.enter(entry).state.match._replace(id=None, time=None)
        assert outcome(game, " ".join(parts)) == meant, (parts, game.state.lineup.names)


@pytest.mark.parametrize("stray", ["hedge", "number", "name"])
@pytest.mark.parametrize("stage", range(3))
def test_a_stray_word_is_never_recorded_in_silence(stage, stray):
    for seed in range(150):
        game, rng = table(random.Random(seed), stage), random.Random(-seed)
        _, parts = sentence(rng, stage, game.state)
        unnamed = [
            name for name in game.state.lineup.names if name.lower() not in " ".join(parts).lower()
        ]
        unnamed = [name for name in unnamed if name != "Dix"] or ["maybe"]  # It would be meld.
        word = {"hedge": rng.choice(HEDGES), "number": "23", "name": rng.choice(unnamed)}[stray]
        parts.insert(rng.randint(0, len(parts)), word)
        assert outcome(game, " ".join(parts)) is None, (parts, game.state.lineup.names)


@pytest.mark.parametrize(
    ("table", "before"),
    [
        ({}, ["20"]),
        ({}, ["bob 24 s", "12"]),
        ({}, ["bob 24 s", "12 6 4 2"]),
        ({}, ["bob 24 s 12 6 4 2 14"]),
        ({}, ["bob 24 s 12 6 4 2 14", "cy 20 h 4"]),
        ({"rules": "two-handed"}, ["hearts", "bob royal"]),
    ],
)
def test_any_words_that_it_knows_are_entered_or_refused(table, before):
    rng, start = random.Random(1), Game(mode="player", **table).say(*before).state
    rows = [
        [word.strip() for word in row.split(",")[:4]]
        for place in ("both", "table")
        for row in CUES[place].values()
    ]
    rows += ["Ann Bob 2 14 hearts dix KH ,".split()] * len(rows)
    known = ["everyone has nothing", "2 to spare", "KH x 4", "last hand shut out misdeal 30"]
    for line in known + [
        " ".join(rng.choice(rng.choice(rows)) for _ in range(rng.randint(1, 5))) for _ in range(250)
    ]:
        game = Game(mode="player", **table)
        game.state = start
        assert outcome(game, line, "y") is None or not game.state.faults, line
