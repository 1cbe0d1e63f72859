"""These tests check the totals that tables report, and the desk that takes them."""

import json
import re
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from pinochle_score.night.model.reports import Sender, report_of
from pinochle_score.night.night_file import event_in_use, follow_event
from pinochle_score.night.report_file import ReportFile
from pinochle_score.store import home
from pinochle_score.web import server
from pinochle_score.web.report_routes import ReportRoutes
from tests.night.test_organiser import NINE, data, results
from tests.support.reports import post_report
from tests.support.sharing import SHARE, fetch, serving, shown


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
    report = report_of(event, Sender(event.entrants.index((player,))), 1, (ours, theirs), player)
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


def test_the_desks_own_word_ends_a_report(night):
    send("Ida", 70, 30)
    night("event accept 2", "event clear 2")
    assert statuses(night) == {}


DROPPING = ["leave Ann --replan", "swap Bob Dee", "stay Ann 2", "void 1", "result 1 91 60"]


@pytest.mark.parametrize("change", DROPPING)
def test_a_script_is_warned_of_dropped_reports_and_undo_brings_them_back(night, change):
    agree("Ann", "Bob", 90, 60)
    assert "drops the reports from table 1" in night(f"event {change}").err
    assert statuses(night) == {}
    assert "table 1 are waiting again" in night("event undo").text
    assert statuses(night) == {1: "agreed"}


@pytest.mark.parametrize("change", DROPPING)
def test_a_person_is_asked_before_reports_are_dropped(night, prompt, change):
    agree("Ann", "Bob", 90, 60)
    before = home.current(home.EVENTS).read_bytes()
    desk = prompt("event desk").enter(change, "Go on, and drop the reports (y/n)?")
    assert "Ann+Cy 90, Bob+Gus 60 (agreed)" in desk.last
    desk.enter("")
    assert (home.current(home.EVENTS).read_bytes(), statuses(night)) == (before, {1: "agreed"})
    desk.say(change, "y")
    assert statuses(night) == {}


@pytest.mark.parametrize(
    "change", ["result 1 90 60", "result 2 70 31", "next --hold", "rename Ann Jo", "accept all"]
)
def test_a_change_that_loses_no_report_has_no_warning(night, change):
    agree("Ann", "Bob", 90, 60)
    send("Ida", 70, 30)
    send("Flo", 31, 70)
    assert night(f"event {change}").err == ""


@pytest.mark.parametrize(("change", "back"), [("end", "undo"), ("undo", "next")])
def test_taking_a_round_away_warns_of_its_reports(night, url, change, back):
    night("event result 1 90 60", "event result 2 70 30", "event next")
    table = post_report(url, "Dee", 5, 6, round=2)["table"]
    (note,) = [n for n in night(f"event {change} --json").json["notes"] if "reports" in n]
    assert f"drops the reports from table {table}" in note
    night(f"event {back}")
    assert statuses(night) == {table: "one-side"}


def test_only_undo_brings_back_the_reports_of_a_reseated_table(night):
    agree("Ann", "Bob", 90, 60)
    night("event swap Bob Dee", "event swap Bob Dee")
    assert statuses(night) == {}
    night("event undo", "event undo")
    assert statuses(night) == {1: "agreed"}


def test_a_report_at_the_new_seats_does_not_cost_the_one_at_the_old(night):
    send("Ann", 90, 60)
    night("event swap Bob Dee")
    send("Ann", 11, 22)
    night("event undo")
    assert data(night)["reports"][0]["result"] == [90, 60]


def test_a_report_for_seats_that_have_changed_is_refused(night, url):
    seating = re.search(r'data-seating="(.*?)"', fetch(url.removesuffix("reports")).text)[1]
    assert post_report(url, "Ann", 90, 60, seating=seating)["status"] == "one-side"
    night("event swap Bob Dee")
    assert post_report(url, "Ann", 90, 60, seating=seating)["error"]["rule"] == "seating-changed"
    assert statuses(night) == {}


def test_an_agreement_from_two_addresses_is_not_marked(night, url):
    post_report(url, "Ann", 90, 60, "127.0.0.1")
    assert "Round 1, table 1" in post_report(url, "Bob", 60, 90, "127.0.0.2")["note"]
    (report,) = data(night)["reports"]
    assert (report["status"], report["one_device"]) == ("agreed", False)


@pytest.mark.parametrize("names", [("Ann", "Cy"), ("Ann+Cy", "Ann+Cy"), ("Ann+Cy", "Cy")])
def test_partners_in_a_fixed_pair_can_clash_and_mend_it(cli, url, names):
    cli("event new Ann+Cy Bob+Dee")
    post_report(url, names[0], 90, 60, "127.0.0.1")
    assert post_report(url, names[1], 99, 60, "127.0.0.2")["status"] == "clash"
    assert [one["player"] for one in data(cli)["reports"][0]["from"]] == list(names)
    assert post_report(url, names[1], 90, 60, "127.0.0.2")["status"] == "one-side"


def test_the_reports_that_the_last_release_stored_are_read(night, url):
    event = event_in_use(None).load().state.event
    row = [1, 1, 1, [90, 60], "10.0.0.7", f"{event.id} [0, 2, 1, 6]", ""]
    ReportFile(home.current(home.EVENTS)).path.write_text(json.dumps([row]))
    assert statuses(night) == {1: "one-side"}
    shown(url.removesuffix("reports"), "You sent ours 60, theirs 90.")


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
    news = "Ann+Cy 80, Bob+Gus 80 (agreed"
    desk.wait_until(lambda: news in desk.text and desk.lines[-1].endswith("Result? 2 70"))
    assert "has an agreed report" not in desk.enter(" 30").text
    desk.enter("a")
    assert results(night) == [[80, 80], [70, 30]]


def test_an_idle_desk_shows_the_reports_that_another_program_takes(night, url, terminal):
    desk = terminal("event", "desk").is_ready()
    post_report(url, "Ann", 90, 60, "127.0.0.1")
    post_report(url, "Bob", 60, 90, "127.0.0.2")
    desk.wait_until(lambda: "Ann+Cy 90, Bob+Gus 60 (agreed)" in desk.text).is_ready().enter("a")
    assert results(night) == [[90, 60], None]


def test_a_report_does_not_hide_from_the_desk_that_the_round_has_moved_on(night, url, terminal):
    desk = terminal("event", "desk").is_ready()
    night("event next --hold")
    post_report(url, "Ann", 90, 60)
    desk.wait_until(lambda: "only from Ann" in desk.text).is_ready()
    assert "Another terminal has moved" in desk.enter("1 90 60").text
