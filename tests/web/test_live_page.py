"""These tests check the live page in a real browser."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from pinochle_score.night.night_file import follow_event
from pinochle_score.web import server
from tests.support.browser import PHONE, TELEVISION, needs_a_browser, quick_context
from tests.support.sharing import serving

pytestmark = needs_a_browser
expect.set_options(timeout=20_000)
DEAL = "ann 20 h 8 6 14"
FAREWELL = server._FAREWELL  # as it is outside the tests


@pytest.fixture
def url(match):
    with serving() as url:
        yield url


@pytest.fixture
def phone(browser):
    with quick_context(browser, viewport=PHONE) as context:
        yield context.new_page()


def test_an_entry_shows_with_no_reload_and_nothing_from_elsewhere(match, url, phone):
    asked, complaints = set(), []
    phone.on("request", lambda request: asked.add(request.url))
    phone.on("console", lambda message: complaints.append(message.text))
    phone.on("pageerror", complaints.append)
    phone.goto(url)
    phone.evaluate("window.wasHere = true")
    match.table(DEAL, "bob 24 s", "meld bob run", "meld ann 4")
    expect(phone.locator("#deal")).to_contain_text("Bob+Dee need 9 trick points")
    expect(phone.locator(".points")).to_have_text(["22", "17"])
    expect(phone.locator(".melds dl > div")).to_have_text(
        ["Ann 4", "Cy –", "Bob 15 run 15", "Dee –"]
    )
    assert phone.evaluate("window.wasHere")
    assert (asked, complaints) == ({url}, [])


def test_what_is_being_read_stays_where_it_is(match, url, phone):
    phone.goto(url)
    phone.evaluate("document.getElementById('chart').scrollIntoView()")
    before = phone.locator("#chart").bounding_box()["y"]
    match.table(DEAL, DEAL)
    expect(phone.locator(".points")).to_have_text(["44", "34"])
    assert phone.locator("#chart").bounding_box()["y"] == pytest.approx(before, abs=1)


def test_a_television_keeps_the_last_deal_in_view(match, url, phone):
    phone.set_viewport_size(TELEVISION)
    phone.goto(url)
    match.table("amend --set target=999", *[DEAL] * 20)
    expect(phone.locator("tbody tr").nth(19)).to_be_in_viewport(ratio=0.9)
    expect(phone.locator("thead")).to_be_in_viewport()


def test_in_a_long_match_the_names_and_the_win_stay_in_view(match, url, phone):
    match.table("amend --set target=999", *[DEAL] * 30)
    phone.goto(url)
    phone.locator("tbody tr").nth(22).scroll_into_view_if_needed()
    expect(phone.locator("thead")).to_be_in_viewport()
    match("end")
    expect(phone.locator(".result")).to_be_in_viewport()


def test_it_says_when_it_has_lost_touch_and_then_catches_up(match, url, phone):
    phone.goto(url)
    phone.context.set_offline(True)
    expect(phone.get_by_text("Lost touch")).to_be_in_viewport()
    match.table(DEAL)
    phone.context.set_offline(False)
    expect(phone.locator(".points")).to_have_text(["22", "17"])
    expect(phone.get_by_text("Lost touch")).to_be_hidden()


def test_a_phone_that_wakes_asks_at_once(match, url, phone):
    phone.add_init_script("window.setTimeout = () => 0")  # A sleeping phone runs no timers.
    phone.goto(url, wait_until="networkidle")
    match.table(DEAL)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.locator(".points")).to_have_text(["22", "17"])


def test_an_old_address_asks_for_the_new_code(url, phone):
    phone.goto(url)
    phone.route(f"**{urlsplit(url).path}", lambda route: route.fulfill(status=404))
    expect(phone.get_by_text("Ask for the new code")).to_be_in_viewport()


def test_it_says_when_sharing_has_stopped(match, phone, monkeypatch):
    monkeypatch.setattr(server, "_FAREWELL", FAREWELL)
    with serving() as url, phone.expect_response(lambda answer: answer.status == 304):
        phone.goto(url)
    expect(phone.get_by_text("Sharing has stopped")).to_be_in_viewport()
    expect(phone.get_by_text("Still trying")).to_be_hidden()


def test_a_server_that_stops_stays_until_a_page_has_asked_again(url, phone):
    phone.goto(url)
    assert phone.evaluate("EVERY") < FAREWELL * 1000


def test_a_slow_answer_is_waited_for(match, url, phone):
    held = []
    phone.clock.install()
    phone.goto(url)
    phone.route(url, lambda route: held.append(route))
    while not held:
        phone.wait_for_timeout(50)
    match.table(DEAL)
    phone.clock.run_for(6000)
    held[0].continue_()
    expect(phone.locator(".points")).to_have_text(["22", "17"])


def test_without_scripts_it_still_refreshes(match, url, browser):
    with browser.new_context(viewport=PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(url)
        match.table(DEAL)
        expect(page.locator(".points")).to_have_text(["22", "17"])


def test_names_and_notes_stay_text(match, url, phone):
    phone.goto(url)
    match.table("new '<i>Al</i>' Bob {{7*7}} Dee", "adjust Bob 5 --note '<img src=x> &amp;'")
    expect(phone.locator("#sheet")).to_contain_text("<img src=x> &amp;")
    expect(phone.locator(".totals .who").first).to_have_text("<i>Al</i>+{{7*7}}")
    assert phone.locator("main i, main img").count() == 0


def test_a_player_finds_their_table_in_every_round(cli, phone):
    night = cli("event new Ann Bob Cy Dee Eve Fay Gus Hal --json").json
    with serving(follow_event(None)) as url:
        phone.goto(url)
        phone.fill("#find", "gu")
        for one in night["rounds"][:2]:
            (table,) = [t["number"] for t in one["tables"] if "Gus" in str(t["sides"])]
            expect(phone.locator(".people li:visible")).to_have_count(1)
            expect(phone.locator(".people .mine .at")).to_have_text(f"table {table}")
            cli("event result 1 90 60", "event result 2 90 60", "event next")
        expect(phone.locator(".stage")).to_have_text("Round 3 of 5")
        headings = phone.locator("#standings thead th").all()
        assert len({heading.bounding_box()["y"] for heading in headings}) == 1
