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
