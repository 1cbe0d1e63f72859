"""A night that has been edited by hand gets the same verdict from every command."""

import re
from pathlib import Path

import pytest

from pinochle_score.night.model.changes import with_result
from pinochle_score.night.model.night_replay import replay
from pinochle_score.store import home
from tests.support.nights import night, played_out
from tests.support.prompt import Prompt


@pytest.fixture
def second_round(cli):
    cli("event new A B C D E F G H --rounds 2 --seed 1")
    cli("event result 1 90 60", "event result 2 80 70", "event next")
    cli("event result 1 50 40", "event result 2 30 20")
    return cli


def lose_a_result():
    path = home.current(home.EVENTS)
    path.write_text(re.sub(r", a_total = 90, b_total = 60", "", path.read_text()))


def test_a_night_does_not_go_on_without_an_earlier_result(second_round):
    lose_a_result()
    for command in ("event", "event next", "verify"):
        result = second_round.run(command)
        assert result.code == 1, command
        assert "Round 1 has no result yet from table 1." in result.text
    assert "`event result TABLE A B --round 1`" in second_round.run("event next").text
    assert Prompt("event desk").enter("next").rule == "results-missing"
    assert "wins" in second_round("event result 1 90 60 --round 1", "event next").text


def test_nobody_wins_on_standings_that_lack_a_result(second_round):
    second_round("event next")
    lose_a_result()
    shown = second_round.run("event --json").json
    assert (shown["over"], [one["rule"] for one in shown["faults"]]) == (False, ["results-missing"])
    second_round.run("event export night.html")
    for text in (second_round.run("event").text, Path("night.html").read_text("utf-8")):
        assert "There is no winner until the record is mended." in text
    assert second_round("event season --json").json["events"] == 0


def test_a_night_that_is_over_needs_its_last_results_too():
    over = played_out(night(8, rounds=2))
    assert faults_in(over) == []
    assert faults_in(with_result(over, 2, 1, None)) == ["results-missing"]


def faults_in(event):
    return [fault.rule for fault in replay(event).faults]
