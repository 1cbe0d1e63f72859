"""These tests check that a phone always shows what has become of its player's report."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from pinochle_score.night.night_file import follow_event
from pinochle_score.web import report_routes
from tests.night.test_organiser import NINE, data, results
from tests.support.browser import SMALL_PHONE, needs_a_browser, quick_context, seen
from tests.support.reports import post_report
from tests.support.sharing import real_share, serving

pytestmark = needs_a_browser
expect.set_options(timeout=20_000)


class Phone:
    def __init__(self, page, url, name):
        self.page = page
        page.goto(url)
        page.fill("#find", name)

    def type(self, ours, theirs):
        self.page.get_by_label("Ours").fill(str(ours))
        self.page.get_by_label("Theirs").fill(str(theirs))
        return self

    def send(self, ours, theirs):
        self.type(ours, theirs).page.get_by_role("button", name="Send").click()
        return self

    def says(self, words):
        """Wait until the words are in the window, with nothing over them."""
        seen(self.page, words, within="#reported")
        return self

    @property
    def typed(self):
        return [self.page.get_by_label(box).input_value() for box in ("Ours", "Theirs")]


@pytest.fixture
def phone(browser):
    """Opens an address on a phone of its own, and types a name."""
    errors = []
    with ExitStack() as phones:

        def opened(url, name):
            context = phones.enter_context(quick_context(browser, viewport=SMALL_PHONE))
            context.on("weberror", errors.append)
            return Phone(context.new_page(), url, name)

        yield opened
    assert errors == []


@pytest.fixture
def url(cli, monkeypatch):
    monkeypatch.setattr(report_routes, "_FRESH_FOR", 0)
    cli(NINE)
    with serving(follow_event(None), report_routes.ReportRoutes(None, lambda _: None)) as url:
        yield url


def test_two_phones_follow_a_clash_until_it_is_mended_and_entered(cli, url, phone):
    gus, cy = phone(url, "Gus"), phone(url, "Cy")
    gus.send(-12, 90).says("Round 1, table 1: waiting for the other side")
    cy.send(99, -12).says("Gus has 90 for your side, and -12 for the other")
    gus.says("the totals clash").page.reload()
    gus.says("You sent ours -12, theirs 90. Cy has -12 for your side, and 99")
    cy.send(90, -12).says("both sides agree")
    gus.says("both sides agree")
    cli("event accept all")
    gus.says("entered at the desk")
    expect(gus.page.locator("#report")).to_be_hidden()
    assert results(cli)[0] == [90, -12]


def test_a_clash_does_not_look_like_an_agreement(url, phone):
    ann = phone(url, "Ann").send(90, 60)
    grounds = []
    for theirs, words in (91, "clash"), (90, "agree"):
        post_report(url, "Bob", 60, theirs, "127.0.0.2")
        ground = "getComputedStyle(document.querySelector('#reported p')).backgroundColor"
        grounds.append(ann.says(words).page.evaluate(ground))
    assert grounds[0] != grounds[1]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("swap Ann Dee", "report dropped"),
        ("result 1 80 60", "The desk has ours 80, theirs 60"),
        ("void 1", "made the table void"),
    ],
)
def test_a_phone_says_what_the_desk_did_with_its_report(cli, url, phone, change, words):
    ann = phone(url, "Ann").send(90, 60).says("waiting")
    cli(f"event {change}")
    ann.says(words)
    cli("event undo")
    ann.says("waiting")


def test_with_a_held_table_the_form_asks_which_round(cli, url, phone):
    ann = phone(url, "Ann").send(90, 60).says("waiting")
    cli("event next --hold")
    expect(ann.page.get_by_text("Which round")).to_be_visible()
    ann.send(70, 30)
    expect(ann.page.get_by_role("radio", checked=True)).to_have_count(0)
    assert [one["round"] for one in data(cli)["reports"]] == [1]
    ann.page.get_by_label("Round 2").check()
    table = next(t for t in data(cli)["rounds"][1]["tables"] if "Ann" in str(t))["number"]
    ann.send(70, 30).says(f"Round 2, table {table}: waiting")


def test_typed_figures_outlast_a_reload_and_pass_to_nobody_else(cli, url, phone):
    ann = phone(url, "Ann").type(90, 60)
    ann.page.reload()
    assert ann.typed == ["90", "60"]
    ann.page.fill("#find", "Bob")
    assert ann.typed == ["", ""]


def test_typed_figures_pass_to_no_other_table_and_are_not_lost_in_silence(cli, url, phone):
    ann = phone(url, "Ann").type(90, 60)
    cli("event swap Ann Ida")
    assert ann.says("Not sent Round 1, table 1: ours 90, theirs 60").typed == ["", ""]


@pytest.mark.parametrize(
    ("meanwhile", "words", "count"), [("clock 5", "waiting", 1), ("swap Ann Ida", "Not taken", 0)]
)
def test_a_report_waits_out_a_dropped_connection_for_its_own_table(
    cli, url, phone, meanwhile, words, count
):
    ann = phone(url, "Ann")
    ann.page.context.set_offline(True)
    ann.send(90, 60).says("Not known to have arrived")
    cli(f"event {meanwhile}")
    ann.page.context.set_offline(False)
    ann.says(words)
    assert len(data(cli).get("reports", [])) == count


def test_what_was_sent_and_what_was_waiting_outlast_a_restart(cli, phone):
    cli(NINE)
    with real_share("--event", "--reports") as share:
        ann, bob = phone(share.url, "Ann"), phone(share.url, "Bob")
        ann.send(90, 60).says("waiting for the other side")
    bob.send(60, 90).says("Not known to have arrived")
    with real_share("--event", "--reports"):
        for one in bob, ann:
            one.says("both sides agree")
