"""These tests check that a phone explains a deal and the rules, and sees the evening through."""

import pytest
from playwright.sync_api import expect

from pinochle_score.store.match_file import MatchFile
from tests.support.browser import needs_a_browser, seen

pytestmark = needs_a_browser
expect.set_options(timeout=20_000)
MADE, SET = "ann 20 h 8 6 14", "bob 24 s 10 6 13"
WHY_SET = "10 meld and 13 trick points make 23, short of 24"


def at_the_sheet(phone, watching):
    return phone(watching).page if watching else phone().tap("Sheet").page


def current(cli):
    return MatchFile(cli.path).load().state.match


@pytest.mark.parametrize("watching", [False, True])
def test_a_deals_reason_opens_with_no_connection_and_stays_in_view(match, phone, watching):
    match.table("amend --set target=500", MADE, SET, *[MADE] * 6)
    page = at_the_sheet(phone, watching)
    page.context.set_offline(True)
    page.locator("#why-2 summary").tap()
    seen(page, WHY_SET, within="#why-2")
    page.context.set_offline(False)
    match.table(MADE)
    page.locator("#why-9").wait_for(state="attached")
    seen(page, WHY_SET, within="#why-2")


@pytest.mark.parametrize("watching", [False, True])
def test_an_open_reason_follows_a_correction(match, phone, watching):
    match.table(SET)
    page = at_the_sheet(phone, watching)
    page.locator("#why-1 summary").tap()
    match("meld bob+dee 11 --deal 1")
    seen(page, "Bob+Dee reach the bid of 24", within="#why-1")


def test_the_scorer_reads_the_rules_as_they_change(match, phone):
    page = phone().tap("More", "Rules", "Read the rules").page
    seen(page, "A side wins at 150")
    match("amend --set target=200")
    seen(page, "A side wins at 200")


@pytest.mark.parametrize("watching", [False, True])
def test_the_rules_open_from_the_sheet_with_no_connection(match, phone, watching):
    page = at_the_sheet(phone, watching)
    page.context.set_offline(True)
    page.locator("[href='#rules'], #rules summary").tap()
    seen(page, "Bids start at 15")


def test_an_answer_stays_and_says_when_the_match_has_moved_on(hearts, phone):
    thumb = phone()
    thumb.page.get_by_role("textbox").fill("explain dix")
    thumb.tap("Send")
    expect(thumb.page.locator(".earlier")).to_have_count(0)
    hearts("meld Ann 8")
    seen(thumb.page, "meld Ann 8")
    expect(thumb.page.locator(".earlier")).to_contain_text("the nine of trump")


@pytest.mark.parametrize(
    ("taps", "stakes", "words"),
    [
        (("New match", "Start"), "game=1", "They are kept from the last match"),
        (("New match", "No stakes"), "", "This match has no stakes"),
        (("New partners",), "game=1", "They are kept from the last match"),
    ],
)
def test_the_next_match_says_what_became_of_the_stakes(match, phone, taps, stakes, words):
    match.table("amend --stakes game=1", MADE, "end")
    seen(phone().tap(*taps).page, words)
    assert current(match).stakes == stakes


def test_other_people_are_told_that_they_have_no_stakes(match, phone):
    match.table("amend --stakes game=1", MADE, "end")
    thumb = phone().tap("New match")
    thumb.page.get_by_label("Player 2").fill("Eve")
    seen(thumb.tap("Start").page, "This match has no stakes")


def test_new_partners_are_one_tap(match, phone):
    match.table(MADE, "end")
    expect(phone().tap("New partners").page.locator(".who")).to_have_text(["Ann+Dee", "Cy+Bob"])


def test_the_evenings_message_is_copied_with_no_clipboard_api(match, phone):
    match.table("amend --stakes game=1", MADE, "end", "rematch", SET, "end")
    thumb = phone(permissions=["clipboard-read"])
    thumb.page.evaluate("kept = navigator.clipboard; delete Navigator.prototype.clipboard")
    seen(thumb.tap("Copy").page, "Copied")
    assert thumb.page.evaluate("kept.readText()").split() == match("export --evening").text.split()
