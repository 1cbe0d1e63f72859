"""Any input gives a result or a refusal. `FUZZ=long` makes it a long, unseeded run."""

import re
import shutil
import tomllib
from pathlib import Path

import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from pinochle_score.features import COMMANDS
from pinochle_score.rules.settings import KEYS
from tests.support.program import EXAMPLES, PRESETS, ROOT

FIXTURE = ROOT / "tests/store/formats/1/every-key.toml"
RECORDS = [path.read_text("utf-8") for path in (FIXTURE, *sorted(EXAMPLES.glob("records/*")))]
MELD_WORDS = """AS 10h atkqjh ♠Q kkqqs 9h run royal marriage roundhouse double triple aces dix
pinochle ラン clubs h in 2 two 0 4 16 57 +2 +dix + / 4/2 , none -1"""
TABLE_WORDS = """Ann b cy Ann+Cy dee+b p pass 15 20 25 50 250 s d --deal 1 --no-trick --took-trick
--set --rename --substitute --dealer --note --claim --trump --hand --trick --leader --chart -- " '
# target=30 stuck_bid=0 min_meld=9 concede=no nines=no play tricks meld
has took bids dealt takes it at all --swap --abandon concedes 100 of trump the"""
TABLES = [
    "Ann Bob Cy Dee",
    "Ann Bob Cy Dee --rules double-deck --set record_trump=false --set moon=game",
    "Ann Bob Cy --rules cutthroat",
    "Ann Bob --rules two-handed",
    "Ann Bob Cy Dee Eve --rules five-handed",
    "Ann Bob Cy Dee Eve Flo --rules six-handed",
    "Eve Ann Bob Cy Dee --set sit_out=true",
]
# Each goes as far as the table's rules allow.
STARTS = [
    "9h",
    "ann 80 h\ncy",
    "",
    "50 p",
    "p p",
    "contract ann 50",
    "ann 50 h",
    "ann 50 h 20",
    "ann 50 h\nmeld ann run\nmeld bob 20",
]


def lines(words):
    word = st.sampled_from(words.split())
    return st.lists(st.one_of(word, word, word, st.text(max_size=4)), max_size=7).map(" ".join)


VALUES = st.recursive(
    st.integers(-2, 60)
    | st.integers()
    | st.floats()
    | st.booleans()
    | st.dates()
    | st.sampled_from((MELD_WORDS + " " + TABLE_WORDS).split())
    | lines(MELD_WORDS),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["Ann", "Bob", "cards", "points", "1"]), inner, max_size=2
        )
    ),
    max_leaves=4,
)


def answered(result):
    assert result.code in (0, 1, 2)
    assert result.code == 0 or result.text
    assert not re.search("[\x00-\x08\x1b\x80-\x9f]", result.text)
    return result


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def try_the_record(cli, data):
    for command in ("score", "verify", "stats", "export", "export --format csv", "undo", "pass"):
        Path("a.toml").write_bytes(data)
        if answered(cli.run(f"{command} --file a.toml")).code:
            assert Path("a.toml").read_bytes() == data
        elif command in ("undo", "pass"):
            assert "error" not in cli.run("score --json --file a.toml").json


@given(lines(MELD_WORDS), lines(MELD_WORDS), st.sampled_from(PRESETS))
def test_cards_and_claims(cli, cards, claim, preset):
    for words in (
        ["meld", cards],
        ["meld", "atkqjh QS JD", "--claim", claim],
        ["play", "--hand", cards, "--trick", claim, "--trump", "h"],
        ["tricks", cards, "--trump", "h"],
    ):
        answered(cli.run(["check", *words, "--rules", preset]))


@given(
    st.sampled_from(TABLES),
    st.sampled_from(STARTS),
    st.lists(
        st.tuples(
            st.sampled_from(
                [
                    *(name if name != "share" else "share --host 127.0.0.1" for name in COMMANDS),
                    *["", "meld ann", "meld ann+cy"] * 8,
                ]
            ),
            lines(MELD_WORDS) | lines(TABLE_WORDS),
        ),
        max_size=4,
    ),
)
def test_the_prompt(cli, preset, start, typed):
    shutil.rmtree("home", ignore_errors=True)
    cli.table(f"new {preset}")
    answered(cli.run("table", start))
    for command, rest in typed:
        answered(cli.run("table", f"{command} {rest}"))
        assert cli.score["faults"] == []


@given(st.sampled_from(RECORDS), st.randoms(use_true_random=False), st.none() | VALUES)
def test_a_record_with_one_value_changed(cli, record, rng, value):
    document = tomllib.loads(record)
    node, key = rng.choice(list(places(document)))
    if value is None:
        del node[key]
    else:
        node[key] = value
    try_the_record(cli, (rng.choice(["", "# a note\n"]) + tomli_w.dumps(document)).encode())


@given(st.sampled_from(RECORDS), st.floats(0, 1), st.integers(0, 40), st.binary(max_size=4))
def test_a_record_with_bytes_changed(cli, record, where, length, junk):
    data = record.encode()
    start = int(where * len(data))
    try_the_record(cli, data[:start] + junk + data[start + length :])


@given(
    st.sampled_from(PRESETS),
    st.dictionaries(
        st.sampled_from([*KEYS, "melds.run", "melds.run.cards", "melds.dix.absorbs", "melds.x"]),
        VALUES,
        max_size=2,
    ),
)
def test_rules(cli, preset, changes):
    settings = [word for key, value in changes.items() for word in ("--set", f"{key}={value}")]
    Path("ours.toml").write_text(tomli_w.dumps({"base": preset} | changes), "utf-8")
    for rules in (["--rules", "ours.toml"], ["--rules", preset, *settings]):
        answered(cli.run(["rules", *rules]))
        if answered(cli.run(["new", "Ann", "Bob", "Cy", "Dee", *rules])).code == 0:
            answered(cli.run("table", "p p p h\nroundhouse run / 23\n20\n10\nscore --chart"))
