"""These tests check that a phone keeps what a person did, and shows nothing stale as current."""

import re
import signal
import sys

import pytest
from playwright.sync_api import expect

from pinochle_score.store.match_file import MatchFile
from tests.support.browser import needs_a_browser, seen
from tests.support.sharing import real_share

pytestmark = needs_a_browser
expect.set_options(timeout=20_000)
DEAL = "ann 20 h 8 6 14"
_KILL_AFTER_A_SAVE = """
import os, signal
from pinochle_score.__main__ import main
from pinochle_score.store.match_file import MatchFile

save = MatchFile._save
MatchFile._save = lambda *given: (save(*given), os.kill(os.getpid(), signal.SIGKILL))
main()
"""
KILLED_AFTER_A_SAVE = [sys.executable, "-c", _KILL_AFTER_A_SAVE]


def asks(thumb, title):
    expect(thumb.page.locator("#wanted")).to_have_text(title)


def test_a_refusal_names_its_entry_and_stays_until_that_phone_acts(match, phone):
    match.table(DEAL, "bob 20 s")
    one, other = phone(), phone()
    box = other.page.get_by_role("textbox")
    box.fill("meld ann+cy 10 --deal 1")
    one.tap("8")
    seen(other.page, "meld Bob 8")
    other.tap("Send")
    one.tap("6")
    for words in ("meld Cy 6", "Not entered", "meld ann+cy 10 --deal 1"):
        seen(other.page, words)
    expect(box).to_have_value("meld ann+cy 10 --deal 1")
    other.tap("Sheet")
    expect(other.page.locator("#said")).to_be_empty()
    expect(box).to_have_value("meld ann+cy 10 --deal 1")


def test_a_warning_outlasts_a_reload_until_its_person_acts(hearts, phone):
    thumb = phone()
    thumb.page.get_by_role("textbox").fill("tricks ann 99")
    thumb.tap("Send").page.reload()
    seen(thumb.page, "tricks ann 99")
    thumb.tap("More").page.reload()
    expect(thumb.page.locator("#said")).to_be_empty()


def test_an_open_correction_stays_with_its_deal(match, phone):
    match.table(DEAL, DEAL, "bob 20 s")
    one, other = phone(), phone().tap("Sheet", "Deal 1, Bob+Dee meld 6")
    one.tap("8")
    seen(other.page, "meld Bob 8")
    other.tap("12")
    assert (match.totals, match.score["open_deal"]["meld"]) == ([44, 40], [None, 8])


def test_half_tapped_melds_outlast_another_players_meld(hearts, phone):
    thumb = phone().tap("Melds by name", "run")
    hearts("meld Bob 8")
    seen(thumb.page, "meld Bob 8")
    thumb.tap("dix", "Enter")
    assert hearts.score["open_deal"]["meld"] == [16, 8]


def test_a_pad_that_the_match_has_passed_says_so_and_enters_nothing(hearts, phone):
    thumb = phone().tap("Melds by name", "run")
    hearts.table("8 6 14", "ann 20 h")
    seen(thumb.page, "this pad is out of date")
    thumb.tap("Enter")
    seen(thumb.page, "meld Ann run")
    seen(thumb.page, "Not entered")
    assert hearts.score["open_deal"]["meld"] == [None, None]


@pytest.fixture
def conceded(match):
    match.table("amend --set concede=true", "ann 30 h", "concede")
    return match


def test_a_meld_that_waits_on_a_question_outlasts_an_entry_elsewhere(conceded, phone):
    thumb = phone().tap("8")
    conceded("adjust Ann 5")
    seen(thumb.page, "adjust Ann+Cy 5")
    thumb.tap("6")
    assert conceded.totals == [-25, 14]


def test_a_withdrawn_question_names_what_was_not_entered(conceded, phone):
    thumb = phone().tap("8")
    conceded("undo")
    seen(thumb.page, "this pad is out of date")
    thumb.tap("Go on")
    seen(thumb.page, "meld Bob 8")
    seen(thumb.page, "Not entered")


def test_typing_holds_only_the_box_and_an_emptied_box_holds_nothing(hearts, phone):
    thumb = phone()
    box = thumb.page.get_by_role("textbox")
    box.fill("x")
    hearts("meld Ann 8")
    asks(thumb, "Bob meld?")
    box.fill("")
    box.fill("6")
    thumb.tap("Send")
    assert hearts.score["open_deal"]["meld"] == [8, 6]


@pytest.mark.parametrize("key", ["Sheet", "More", "Other"])
def test_a_link_with_no_connection_leaves_the_page_as_it_is(hearts, phone, key):
    thumb = phone()
    thumb.page.context.set_offline(True)
    thumb.tap(key)
    seen(thumb.page, "cannot be opened")
    seen(thumb.page, "Ann meld?")


def test_so_does_a_watchers_link(hearts, phone):
    thumb = phone(watching=True)
    thumb.page.context.set_offline(True)
    thumb.tap("Check a meld")
    seen(thumb.page, "cannot be opened")


def test_the_browsers_back_closes_a_pad(hearts, phone):
    thumb = phone().tap("More")
    thumb.page.go_back()
    asks(thumb, "Ann meld?")


@pytest.mark.parametrize("way", [(), ("More",), ("More", "End the match")])
def test_no_key_that_can_end_a_match_lies_where_the_next_one_is_started(match, phone, way):
    match.table("amend --set concede=true", "ann 20 h", "meld ann+cy 20", "meld bob+dee 6")
    thumb = phone().tap(*way)
    highest = thumb.page.locator("#work .key").first.bounding_box()
    match("end")
    for name in ("Rematch", "New partners"):
        box = phone().key(name).bounding_box()
        assert box["y"] + box["height"] <= highest["y"]


def test_a_rematch_takes_no_tap_for_its_first_two_seconds(match, phone):
    match("end")
    thumb = phone()
    thumb.hurry(1)
    thumb.page.reload()
    thumb.page.evaluate(
        "document.getAnimations().forEach(a => { a.pause(); a.currentTime = 2000 })"
    )
    box = thumb.key("Rematch").bounding_box()
    thumb.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    thumb.tap("More")
    assert MatchFile(match.path).load().state.outcome


def test_the_money_is_headed_as_the_evenings_net(match, phone):
    match.table("amend --stakes game=1", DEAL, "end", "rematch", DEAL, "end")
    seen(phone().page, "The evening's net, over 2 matches")


def test_a_damaged_record_keeps_what_was_typed(hearts, phone):
    thumb = phone()
    thumb.page.get_by_role("textbox").fill("8")
    hearts.path.write_text("= =")
    asks(thumb, "The record cannot be read")
    hearts("restore")
    asks(thumb, "Ann meld?")
    thumb.tap("Send")
    assert hearts.score["open_deal"]["meld"] == [8, None]


def test_a_watcher_sees_the_notice_and_the_winner_together(match, phone):
    match.table(DEAL, "end")
    page = phone(watching=True).page
    match.path.write_text("= =")
    seen(page, "last good sheet")
    seen(page, re.compile(r"Ann\+Cy win"))


def test_a_watcher_sees_the_last_deal_and_a_new_match_from_anywhere(match, phone):
    page = phone(watching=True).page
    page.locator("#rules").scroll_into_view_if_needed()
    match.table(DEAL)
    seen(page, "Deal 1: Ann 20♥\ufe0e, made. Ann+Cy +22, Bob+Dee +17")
    match.table("end", "rematch")
    seen(page, "A new match has begun")


def test_a_waiting_entry_outlasts_a_restart_and_a_closed_tab(hearts, phone_at):
    with real_share("--scorer") as share:
        thumb, watcher = phone_at(share.scorer_url), phone_at(share.url)
    thumb.key("8").tap()
    seen(thumb.page, "Not saved")
    seen(watcher.page, "Lost touch")
    context = thumb.page.context
    thumb.page.close()
    with real_share("--scorer"):
        page = context.new_page()
        page.goto(share.scorer_url)
        seen(page, "Ann melds 8.")
        expect(watcher.page.locator(".melds dd").first).to_have_text("8")
        expect(watcher.page.get_by_text("Lost touch")).to_be_hidden()
    assert hearts.score["open_deal"]["meld"] == [8, None]


def test_an_entry_counts_once_when_the_computer_is_killed_just_after_its_save(match, phone_at):
    with real_share("--scorer", program=KILLED_AFTER_A_SAVE) as share:
        thumb = phone_at(share.scorer_url)
        thumb.page.get_by_role("textbox").fill("adjust ann 5")
        thumb.key("Send").tap()
        assert (share.process.wait(20), match.totals) == (-signal.SIGKILL, [5, 0])
    seen(thumb.page, "Not saved yet")
    with real_share("--scorer"):
        seen(thumb.page, "was saved before the computer stopped, and counts once")
    assert match.totals == [5, 0]


def test_a_waiting_entry_never_goes_to_another_match(hearts, phone_at):
    with real_share("--scorer") as share:
        thumb = phone_at(share.scorer_url)
    thumb.key("8").tap()
    hearts.table("new Ann Bob Cy Dee --dealer Dee", "ann 20 h")
    with real_share("--scorer"):
        seen(thumb.page, "Not entered")
        seen(thumb.page, "meld Ann 8")
    assert hearts.score["open_deal"]["meld"] == [None, None]


def test_a_question_is_answered_across_a_restart(conceded, phone_at):
    with real_share("--scorer") as share:
        thumb = phone_at(share.scorer_url).tap("8")
    with real_share("--scorer"):
        thumb.tap("6")
    assert conceded.totals == [-30, 14]


def test_an_entry_that_is_dropped_too_late_is_said_to_be_entered(hearts, phone):
    thumb = phone()
    thumb.page.route("**/", lambda route: route.fetch(), times=1)  # Its reply never comes.
    thumb.key("10").tap()
    thumb.key("Drop it").tap()
    seen(thumb.page, "was entered before you dropped it")
    hearts("meld Bob 6")
    seen(thumb.page, "meld Bob 6")
    seen(thumb.page, "was entered before you dropped it")


def test_a_server_that_wakes_says_what_became_of_a_dropped_entry(hearts, phone_at):
    with real_share("--scorer") as share:
        thumb = phone_at(share.scorer_url)
        share.process.send_signal(signal.SIGSTOP)
        thumb.key("10").tap()
        thumb.key("Drop it").tap()
        seen(thumb.page, "If the computer took it first")
        share.process.send_signal(signal.SIGCONT)
        seen(thumb.page, re.compile("was (entered|dropped)"))
        is_entered = hearts.score["open_deal"]["meld"] == [10, None]
        seen(thumb.page, "was entered" if is_entered else "is not entered")
