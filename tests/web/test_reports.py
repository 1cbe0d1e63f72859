"""These tests check the totals that tables report, and the desk that takes them."""

import json
import re
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from pinochle_score.night.model.reports import report_of
from pinochle_score.night.night_file import event_in_use, follow_event
from pinochle_score.night.report_file import ReportFile
from pinochle_score.store import home
from pinochle_score.web import server
from pinochle_score.web.report_routes import ReportRoutes
from tests.night.test_organiser import NINE, data, results
from tests.support.sharing import SHARE, fetch, serving


@pytest.fixture
def night(cli):
    cli(NINE)
    return cli


@pytest.fixture
def url(night):
    with serving(follow_event(None), ReportRoutes(None, lambda _: None)) as url:
        yield url + "reports"


def send(player, ours, theirs):
    """File a report as the server would, from the player's own phone."""
    event = (file := event_in_use(None)).load().state.event
    report = report_of(event, event.entrants.index((player,)), 1, (ours, theirs), player)
    ReportFile(file.path).add(event, report)


def agree(one, other, ours, theirs):
    send(one, ours, theirs)
    send(other, theirs, ours)


def statuses(cli):
    return {one["table"]: one["status"] for one in data(cli).get("reports", [])}


def test_a_report_counts_for_nothing_until_it_is_taken(night, url):
    before = home.current(home.EVENTS).read_bytes()
    for player, ours, theirs, status in ("bob", 187, 212, "one-side"), ("Ann", 212, 187, "agreed"):
        body = json.dumps({"player": player, "round": 1, "ours": ours, "theirs": theirs})
        assert json.loads(fetch(url, "POST", body).text)["status"] == status
    assert home.current(home.EVENTS).read_bytes() == before
    assert "agreed, but from one device" in night("event").text
    assert "one device" in night("event accept all").text
    assert (results(night), statuses(night)) == ([[212, 187], None], {})
    night("event undo")
    assert (results(night), statuses(night)) == ([None, None], {1: "agreed"})


@pytest.mark.parametrize(
    ("change", "status", "rule"),
    [
        ({"player": "An"}, 400, "unknown-player"),
        ({"player": ["Ann"]}, 400, "wrong-value"),
        ({"player": "Dee"}, 409, "has-no-table"),
        ({"round": 2}, 409, "no-such-round"),
        ({"ours": 1.5}, 400, "wrong-value"),
        ({"ours": True}, 400, "wrong-value"),
        ({"theirs": 10**7}, 400, "wrong-value"),
        ("[]", 400, "not-a-report"),
        ("{}", 400, "not-a-report"),
        ("[" * 5000, 400, "not-a-report"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_report_is_refused_with_its_cause(night, url, change, status, rule):
    good = {"player": "Ann", "round": 1, "ours": 9, "theirs": 8}
    answer = fetch(url, "POST", change if isinstance(change, str) else json.dumps(good | change))
    assert (answer.status, json.loads(answer.text)["error"]["rule"]) == (status, rule)
    assert statuses(night) == {}


def test_reports_are_guarded(night, url):
    body = json.dumps({"player": "Ann", "round": 1, "ours": 9, "theirs": 8})
    assert fetch(url, "POST", body, Origin="http://elsewhere.example").status == 403
    assert fetch(url, "POST", body + " " * 40_000).status == 413
    assert statuses(night) == {}


def test_reports_are_off_unless_asked_for(night):
    body = json.dumps({"player": "Ann", "round": 1, "ours": 9, "theirs": 8})
    with serving(follow_event(None)) as plain:
        assert fetch(plain + "reports", "POST", body).status == 404
        assert "<form" not in fetch(plain).text
    assert statuses(night) == {}


def test_share_with_reports_alone_is_a_usage_error(night):
    assert night.run("share --reports --host 127.0.0.1 --json").json["error"]["rule"] == "usage"


def test_all_takes_only_what_is_agreed_at_a_table_with_no_result(night):
    night("event result 1 50 40")
    for report in ("Ann", 90, 60), ("Gus", 60, 90), ("Ida", 70, 30), ("Flo", 31, 70):
        send(*report)
    assert statuses(night) == {1: "agreed", 2: "clash"}
    night.refused("event accept all", "no-agreed-reports")
    assert "Flo has Ida+Eve 70, Flo+Hal 31" in night.refused("event accept 2", "reports-clash")
    send("Flo", 30, 70)
    assert "one device" not in night("event accept all").text
    assert results(night) == [[50, 40], [70, 30]]
    assert "replaces" in night("event accept ann").text


def test_the_desk_takes_only_the_figures_that_it_showed(night, prompt):
    agree("Ann", "Bob", 90, 60)
    desk = prompt("event desk")
    assert "Ann+Cy 90, Bob+Gus 60 (agreed)" in desk.last
    agree("Ida", "Flo", 70, 30)
    assert "Ida+Eve 70" in desk.enter("a").last
    assert results(night) == [[90, 60], None]
    agree("Ida", "Flo", 99, 30)
    assert "Ida+Eve 99" in desk.enter("a", "Take these figures (y/n)?").last
    agree("Ida", "Flo", 11, 30)
    desk.enter("y", "Take these figures (y/n)?").enter("n")
    assert results(night) == [[90, 60], None]


def test_reseating_or_the_desks_own_word_drops_a_report(night):
    send("Ann", 90, 60)
    send("Ida", 70, 30)
    night("event swap Bob Dee", "event undo")
    assert statuses(night) == {2: "one-side"}
    night("event accept 2", "event clear 2")
    assert statuses(night) == {}


def test_a_held_table_still_reports_and_a_closed_one_does_not(night, url):
    send("Ida", 70, 30)
    night("event result 1 90 60", "event next --hold")
    send("Flo", 30, 70)
    body = json.dumps({"player": "Ann", "round": 1, "ours": 9, "theirs": 8})
    assert fetch(url, "POST", body).status == 409
    night("event accept all")
    assert (results(night)[1], results(night, 2)[1]) == ([70, 30], None)


@pytest.mark.parametrize("text", ["", "{", "[1]", '[[1, 99, 99, [1, 2], "", "", ""]]', "[[1e999]]"])
def test_a_damaged_file_of_reports_stops_nothing(night, text):
    ReportFile(home.current(home.EVENTS)).path.write_text(text)
    send("Ann", 90, 60)
    assert statuses(night) == {1: "one-side"}


def test_more_phones_than_connections_are_all_served(night, monkeypatch):
    monkeypatch.setattr(server, "_MOST_CONNECTIONS", 20)
    with serving(follow_event(None)) as url, ExitStack() as phones:
        for _ in range(30):
            phone = phones.enter_context(closing(HTTPConnection(urlsplit(url).netloc, timeout=5)))
            phone.request("GET", urlsplit(url).path)
            assert b"Ann" in phone.getresponse().read()


def test_the_desk_hears_of_a_report_above_what_is_being_typed(night, terminal):
    desk = terminal("event", "desk").is_ready().enter(f"{SHARE} --reports")
    url = re.search(r"http://\S+", desk.text)[0] + "reports"
    desk.type("2 70").wait_until(lambda: "Result? 2 70" in desk.text)
    for player in ("Ann", "Bob"):
        fetch(url, "POST", json.dumps({"player": player, "round": 1, "ours": 80, "theirs": 80}))
    news = "Table 1 has an agreed report."
    desk.wait_until(lambda: news in desk.lines and desk.lines[-1].endswith("Result? 2 70"))
    assert "Ann+Cy 80, Bob+Gus 80 (agreed" in desk.enter(" 30").text
    desk.enter("a")
    assert results(night) == [[80, 80], [70, 30]]
