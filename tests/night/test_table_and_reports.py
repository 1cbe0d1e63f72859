"""A table's own match and its phones may disagree about the result."""

import pytest

from pinochle_score.night.model.reports import Sender, report_of
from pinochle_score.night.night_file import event_in_use
from pinochle_score.night.report_file import ReportFile

DEAL = "Ann 20 h 22 8 14"  # 36 for Ann+Bob, and 19 for Cy+Dee


def reported(cli, totals):
    cli("event new Ann+Bob Cy+Dee --move knockout --deals 1")
    file = event_in_use(None)
    event = file.load().state.event
    ReportFile(file.path).add(event, report_of(event, Sender(0), 1, totals, "phone"))


@pytest.mark.parametrize(("totals", "is_named"), [((36, 19), False), ((19, 36), True)])
def test_the_table_is_told_of_a_report_that_differs(cli, totals, is_named):
    reported(cli, totals)
    assert ("(only from Ann)" in cli.run("table --event 1", DEAL).text) == is_named


def test_undo_brings_the_report_back(cli):
    reported(cli, (19, 36))
    cli.run("table --event 1", DEAL)
    assert "waiting again" in cli("event undo").text


PAIRS_NIGHT = "event new Ann+Cy Bob+Dee --deals 1 --rounds 1 --seed 1"


@pytest.mark.parametrize(
    "lines",
    [
        ["amend --swap Ann Bob", "ann 20 h 10 6 14"],
        ["amend --rules cutthroat --set sit_out=true", "end"],
    ],
)
def test_a_match_whose_sides_have_changed_is_not_the_tables_result(cli, prompt, lines):
    cli(PAIRS_NIGHT)
    assert prompt("table --event 1").say(*lines).rule == "sides-changed"
    assert prompt("table --event 1").rule == "sides-changed"
    assert cli("event --json").json["rounds"][0]["tables"][0]["result"] is None


def test_partners_may_change_seats_at_a_table(cli, prompt):
    cli(PAIRS_NIGHT)
    prompt("table --event 1").say("amend --swap Ann Cy", "ann 20 h 10 6 14")
    assert sorted(cli("event --json").json["rounds"][0]["tables"][0]["result"]) == [17, 24]


def test_a_table_is_told_of_a_name_that_its_night_has_changed(cli, prompt):
    cli(PAIRS_NIGHT)
    prompt("table --event 1")
    cli("event rename Ann Marge")
    assert "`amend --rename Ann Marge`" in prompt("table --event 1").last


def test_a_tables_match_has_the_date_that_its_night_was_given(cli, prompt):
    cli(f"{PAIRS_NIGHT} --date 2020-03-01")
    prompt("table --event 1").say("ann 20 h 10 6 14")
    assert cli("stats --until 2020-03-31 --json").json["matches"] == 1
