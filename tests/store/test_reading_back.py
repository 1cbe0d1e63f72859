"""Whatever is saved reads back as itself, and whatever is started can be finished."""

import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pinochle_score.base import limits
from pinochle_score.base.faults import Fault
from pinochle_score.features import FEATURES
from pinochle_score.keeper.running import run_command
from pinochle_score.keeper.session import Session
from pinochle_score.night.model.changes import started
from pinochle_score.night.model.night_replay import replay
from pinochle_score.night.model.seat_changes import without
from pinochle_score.night.night_file import EventFile
from pinochle_score.store import home
from tests.support.nights import night

PIECES = ["Ann", "Cy", "Bob", "Eve", "1", "٣", "+", "＋", "&", "＆", " and ", " ", ",", "/", "~1"]
PIECES += [
    '"',
    "'",
    "’",
    "\\",
    "#",
    "=",
    "[",
    "]",
    ".",
    "\u00a0",
    "\u200b",
    "é",
    "e\u0301",
    "ß",
    "\n",
]
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
fewer = settings(max_examples=settings().max_examples // 3)


def reads_back(show, undo, commands):
    """Check that each command leaves no trace or leaves what it said, and that all undo."""
    with tempfile.TemporaryDirectory() as folder:
        path, states = Path(folder, "record.toml"), []

        def run(*words):
            return run_command(["--json", "--file", str(path), *words], Session(FEATURES)).data

        for words in commands:
            before = path.exists() and path.read_bytes()
            with suppress(Fault):
                said = run(*words)
            if before != (path.exists() and path.read_bytes()):
                states.append(shown := run(*show))
                assert {key: said[key] for key in shown} == shown, words
        for earlier in reversed(states[:-1]):
            run(*undo)
            assert run(*show) == earlier


@fewer
@given(awkward, awkward, awkward, st.booleans())
@example("Eve +1", "Bob & Sue", "=1+1", False)
@example("Ann+1", "1+Cy", "1+Bob", False)
@example("Eve +1", "Eve +2", "1+Bob", True)
def test_a_night_reads_back(first, second, third, in_pairs):
    mates = ["+Al", "+Bo", "+Ci", "+Di", "+Ed"] if in_pairs else [""] * 5
    names = list(map("".join, zip(["Ann", "Bob", "Cy", "Dee", first], mates, strict=True)))
    commands = [
        ["new", *names, "--name", third, "--seed", "1"],
        ["new", *names[:4], "--name", third, "--seed", "1"],
        ["join", f"{second}+Fi" if in_pairs else second],
        ["rename", "Dee", third],
        ["rename", "Bob", second],
        ["result", "1", "90", "60"],
        ["adjust", first, "-10", "--note", third],
        ["stay", second, "1"],
        ["leave", first],
    ]
    reads_back(["event"], ["event", "undo"], [["event", *words] for words in commands])


@fewer
@given(awkward, awkward, awkward, st.sampled_from(["basic", "cutthroat", "six-handed"]))
@example("Eve +1", "Bob & Sue", "٣", "basic")
@example("Ann&Cy", "Ann and Cy", "1+Cy", "six-handed")
def test_a_match_reads_back(first, second, third, rules):
    others = ["Ann", "Bob", "Cy", "Dee", "Flo"][: {"basic": 3, "cutthroat": 2}.get(rules, 5)]
    commands = [
        ["new", *others, first, "--rules", rules],
        ["new", *others, "Gus", "--rules", rules],
        ["contract", "Ann", "300" if rules == "cutthroat" else "80", "h"],
        ["amend", "--rename", "Bob", second],
        *(["meld", name, "0"] for name in [*others, first, second]),
        ["adjust", second, "-10", "--note", third],
        ["amend", "--rename", "Ann", third],
        ["tricks", third, "10"],
        ["amend", "--substitute", second, third + first],
        ["adjust", third, "10", "--note", first],
    ]
    reads_back(["score"], ["undo"], commands)


def test_one_rule_for_names_serves_every_way_in(cli):
    cli("event new Ann Bob Cy Dee Flo Gus Hal", "event join 'Eve +1'", "event rename Cy 'Cy +1'")
    assert {"Eve +1", "Cy +1"} < {row["name"] for row in cli("event --json").json["standings"]}
    for way_in in ("join", "rename Bob", "new Al Bo Ci Di"):
        assert "a number" in cli.run(f"event {way_in} 12").text


@pytest.mark.parametrize("field", ["Ann Bob Sue Dee", "Ann+Bob Sue+Dee"])
@pytest.mark.parametrize("name", ["Bob and Sue", "Bob & Sue", "1+Sue"])
def test_a_new_name_may_sound_like_a_pair(cli, field, name):
    cli(f"event new {field}", ["event", "rename", "Bob", name], ["event", "result", name, "9", "6"])
    assert cli(["event", "card", name, "--json"]).json["points"] == 9


@pytest.mark.parametrize("name", ["Eve +1", "Bob & Sue"])
def test_a_night_that_such_a_name_damaged_opens_and_undoes(cli, name):
    text = (Path(__file__).parents[1] / "night/formats" / "1-damaged.toml").read_text("utf-8")
    Path("old.toml").write_text(text.replace("Eve +1", name), "utf-8")
    for command, first in ("event", name), ("event undo", "Dee"):
        (table,) = cli(f"{command} --json --file old.toml").json["rounds"][0]["tables"]
        assert table["sides"] == [[first, "Cy"], ["Bob", "Ann"]]


def test_the_largest_night_takes_a_leaver_and_can_take_that_back(cli):
    names = [(f"{'𠮷' * (limits.NAME - 3)}{n:03}",) for n in range(limits.PLAYERS)]
    file = EventFile(Path("large.toml"))
    file.start(replay(started(night(4, rounds=limits.ROUNDS).terms, names)))
    file.enter(lambda event: (without(event, 7), "event leave"))
    assert EventFile(file.path).undo().after.event.left == set()


def test_old_undo_steps_give_way_to_an_entry(cli, monkeypatch):
    cli("event new Ann Bob Cy Dee", "event result 1 90 60")
    size = len(cli("event export").out.encode())
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    monkeypatch.setattr(limits, "EVENT_BYTES", size + 500)
    for points in range(61, 70):
        cli(f"event result 1 90 {points}")
    assert home.current(home.EVENTS).stat().st_size <= limits.EVENT_BYTES
    assert cli("event undo --json").json["rounds"][0]["tables"][0]["result"] == [90, 68]
