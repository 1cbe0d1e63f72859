"""These tests keep score by taps on a small phone."""

import cmath
import math
import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pinochle_score.store.match_file import MatchFile
from tests.support.browser import needs_a_browser

pytestmark = needs_a_browser
expect.set_options(timeout=20_000)
FIRST_DEAL = ["Ann", "20", "Hearts", "16", "8", "6", "0", "14"]
SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
SMALLEST_KEY = """Math.min(...[...document.querySelectorAll('.key')].flatMap(
  key => key.offsetWidth ? [key.offsetWidth, key.offsetHeight] : []))"""
COUNT_CLICKS = """() => {
  let clicks = 0;
  addEventListener("click", () => { document.body.dataset.clicks = ++clicks; });
}"""


@pytest.mark.parametrize("scripts", [True, False])
def test_the_first_deal_takes_eight_taps_and_no_scrolling(match, phone, scripts):
    thumb, complaints = phone(java_script_enabled=scripts), []
    thumb.page.on("console", lambda message: complaints.append(message.text))
    for key in FIRST_DEAL:
        assert thumb.tap(key).page.evaluate(SIZE) == [360, 640]
        assert thumb.page.evaluate(SMALLEST_KEY) >= 44
    expect(thumb.page.locator(".points")).to_have_text(["36", "19"])
    expect(thumb.page.locator(".change")).to_have_text(["+36", "+19"])
    assert (match.totals, complaints) == ([36, 19], [])


MATCHES = {
    "Ann Bob Cy Dee --rules basic": (
        "Calls one at a time,20,Pass,Pass,Pass,Hearts,Melds by name,run,run,Enter,8,6,0,25,Yes",
        "bid 20;pass;pass;pass;trump h;meld Ann double run;meld Bob 8;meld Cy 6;meld Dee 0;"
        "tricks Ann 25 --took-trick",
    ),
    "Ann Bob Cy --rules cutthroat": (
        "Bob,25,Spades,12,4,0,15,6,Cy,Other,3,5,Clubs,Other,8,0,Enter,2,0,20,3",
        "contract Bob 25 s;meld Bob 12;meld Cy 4;meld Ann 0;tricks Bob 15 Cy 6;"
        "contract Cy 35 c;meld Cy 80;meld Ann 2;meld Bob 0;tricks Cy 20 Ann 3",
    ),
    "Ann Bob --rules two-handed": (
        "9 of hearts turned,Ann melds,run,Ann melds,Double pinochle,Bob melds,marriage clubs,"
        "Ann trick points,2,0,0,Enter,Spades,Ann melds,Double pinochle,"
        "Claim the game,Ann,6,0,Claim the game",
        "trump 9H;meld Ann run;meld Ann double pinochle;meld Bob marriage clubs;tricks Ann 200;"
        "trump s;meld Ann double pinochle;out Ann 60",
    ),
}


@pytest.mark.parametrize("seats", MATCHES)
def test_a_whole_match_by_taps_is_the_record_that_commands_make(cli, phone, seats):
    (taps, commands), (*names, _, rules), thumb = MATCHES[seats], seats.split(), phone()
    thumb.tap(f"{len(names)} players")
    for number, name in enumerate(names, 1):
        thumb.page.get_by_role("textbox", name=f"Player {number}").fill(name)
    dealer = len(names) if len(names) == 4 else 1
    thumb.tap(names[dealer - 1], rules, "Start", *taps.split(","))
    expect(thumb.page.get_by_role("heading")).to_have_text("The match is over")
    new = f"new {seats} --dealer {names[dealer - 1]}"
    cli.run("table --file typed.toml", "\n".join([new, *commands.split(";")]))
    tapped, typed = (tomllib.loads(path.read_text()) for path in (cli.path, Path("typed.toml")))
    apart = {"id": 0, "time": 0, "lineage": 0, "undo": 0}
    assert tapped | apart == typed | apart
    thumb.tap("Rematch")
    expect(thumb.page.locator(".points").first).to_have_text("0")


def test_any_figure_in_the_sheet_is_corrected_by_a_tap(match, phone):
    match.table("contract ann 20 h", "meld ann 16", "meld cy 6", "meld bob+dee 8", "tricks ann 14")
    thumb = phone().tap("Sheet", "Deal 1, Bob+Dee meld 8", "12")
    thumb.tap("Sheet", "Deal 1, Ann+Cy meld 22", "Cy meld", "4")
    thumb.tap("Sheet", "Deal 1, Bob+Dee tricks 11", "10")
    thumb.tap("Sheet", "Deal 1 Ann", "21", "Clubs", "More", "Adjust a total")
    thumb.tap("Bob+Dee", "Take off", "1", "9", "Erase", "0", "Enter")
    expect(thumb.page.locator(".points")).to_have_text(["35", "12"])
    thumb.tap("Undo adjust Bob+Dee -10")
    assert (match.totals, match.score["deals"][0]["bid"]) == ([35, 22], 21)


def test_an_adjustment_is_corrected_or_removed_by_a_tap(match, phone):
    match("adjust bob -10 late", "adjust ann 3", "adjust bob -10")
    thumb = phone().tap("Sheet", "Bob+Dee total -10", "4", "Enter", "Sheet", "Ann+Cy total 3")
    thumb.tap("Remove it")
    left = [(one["points"], one["note"]) for one in match.score["adjustments"]]
    assert (left, match.totals) == ([(-4, "late"), (-10, "")], [0, -14])


def test_stakes_are_typed_as_amounts_and_two_change_seats_by_one_key(match, phone):
    match("amend --stakes point=0.01")
    thumb = phone().tap("More", "Rules", "Stakes")
    thumb.page.get_by_label("Each set").fill("0.25")
    thumb.tap("Enter")
    expect(thumb.page.locator("#said")).to_contain_text("set=0.25,point=0.01")
    thumb.tap("More", "Players", "Two change seats", "Bob and Cy")
    expect(thumb.page.locator(".totals .who")).to_have_text(["Ann+Bob", "Cy+Dee"])


def test_a_concession_asks_for_the_meld_that_it_waits_for(match, phone):
    match("amend --set concede=true")
    phone().tap("Ann", "30", "Hearts", "Concede", "8", "6")
    assert match.totals == [-30, 14]


def test_a_double_tap_counts_once(hearts, phone):
    thumb = phone()
    thumb.key("8").tap(trial=True)
    box = thumb.key("8").bounding_box()
    thumb.hurry(0)
    thumb.page.evaluate(COUNT_CLICKS)
    for clicks in ("1", "2"):
        thumb.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        expect(thumb.page.locator("body")).to_have_attribute("data-clicks", clicks)
        expect(thumb.page.get_by_role("heading")).to_have_text("Bob meld?")
    thumb.page.locator("main:not([inert])").wait_for()  # Nothing is still on its way.
    assert hearts.score["open_deal"]["meld"] == [8, None]


def test_with_no_connection_an_entry_is_kept_and_then_counts_once(hearts, phone):
    page = (thumb := phone()).page
    page.context.set_offline(True)
    thumb.key("8").tap()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Not saved.*meld Ann 8", re.S))
    assert hearts.score["open_deal"]["meld"] == [None, None]
    page.route("**/", lambda route: (route.fetch(), route.abort()), times=1)  # The reply is lost.
    page.context.set_offline(False)
    expect(page.get_by_role("heading")).to_have_text("Bob meld?")
    expect(page.locator("#said")).to_have_text("Ann melds 8.")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_another_phones_entry_shows_but_never_takes_over_half_typed_words(hearts, phone):
    idle, typing, quick = phone().page, phone().page, phone()
    typing.get_by_role("textbox").fill("6")
    quick.tap("8")
    expect(idle.locator("#said")).to_contain_text("Entered: meld Ann 8.")
    typing.keyboard.press("Enter")
    expect(typing.locator("#said")).to_contain_text("Not entered")
    assert hearts.score["open_deal"]["meld"] == [8, None]


@pytest.mark.parametrize("scripts", [True, False])
def test_a_watcher_checks_a_meld_on_the_deck(match, phone, scripts):
    thumb = phone(watching=True, java_script_enabled=scripts)
    thumb.tap("Check a meld", "Queen of spades", "King of spades", "Jack of diamonds")
    thumb.tap("Nine of hearts", "Nine of hearts", *["Add it up"] * (not scripts))
    totals = thumb.page.locator("#worth tr").last.locator(".figure")
    expect(totals).to_have_text(["8", "8", "6", "6"])


def test_a_browser_that_names_no_submitter_still_sends_the_whole_tap(match, phone):
    thumb = phone()
    thumb.page.evaluate("delete SubmitEvent.prototype.submitter")
    thumb.tap(*FIRST_DEAL)
    assert match.totals == [36, 19]


def test_set_up_keeps_names_when_their_number_changes_and_takes_stakes(cli, phone):
    thumb = phone()
    for number, name in enumerate(("Ann", "Bob", "Cy", "Dee"), 1):
        thumb.page.get_by_role("textbox", name=f"Player {number}").fill(name)
    thumb.page.get_by_label("Each set").fill("0,25")
    thumb.tap("american", "3 players", "6 players", "4 players", "Dee", "Start")
    match = MatchFile(cli.path).load().state.match
    assert (match.players, match.first_dealer) == (("Ann", "Bob", "Cy", "Dee"), 3)
    assert (match.stakes, match.rules.name) == ("set=0.25", "american")


@pytest.mark.parametrize("seats", range(3, 8))
def test_the_seats_go_clockwise(cli, phone, seats):
    boxes = phone().tap(f"{seats} players").page.locator(".ring input").all()
    spots = [complex(box["x"], box["y"]) for box in (one.bounding_box() for one in boxes)]
    middle = sum(spots) / seats
    angles = [cmath.phase((spot - middle) / (spots[0] - middle)) % math.tau for spot in spots[1:]]
    assert angles == sorted(set(angles))  # On a screen, y runs down, so this is clockwise.


def test_the_scorers_meld_check_can_be_cleared(match, phone):
    thumb = phone().tap("More", "Check a meld", "Queen of spades", "Clear")
    expect(thumb.page.locator(".counter input:checked:not([value=''])")).to_have_count(0)


@pytest.mark.parametrize(
    ("taps", "meld"),
    [
        ("70", 70),
        ("10", 10),
        ("Other,3,1,0,Enter", 310),
        ("Melds by name,pinochle,pinochle,Enter", 310),
        ("Melds by name,Pinochle twice,Enter", 90),
    ],
)
def test_a_pad_records_the_figure_that_it_shows_beside_a_turned_nine(cli, phone, taps, meld):
    cli.table("new Ann Bob --rules two-handed --dealer Ann", "trump 9H", "tricks Ann 100")
    phone().tap("Sheet", "Deal 1, Ann meld", *taps.split(","))
    assert cli.totals == [100 + meld, 150]


BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[A-Za-z]+|[0-9]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(3, "cutthroat"), (4, "racehorse"), (5, "five-handed"), (7, "six-handed --set sit_out=true")],
)
def test_no_name_and_no_number_is_broken(cli, phone, seats, rules):
    names = "Rosemary Christopher Alexandra Bartholomew Margaret Elizabeth Jonathan".split()
    cli(f"new {' '.join(names[:seats])} --rules {rules}", "adjust Rosemary -1580")
    page = phone().page
    scorer = page.url
    watcher = phone(watching=True).page.url
    for url in (watcher, *(f"{scorer}?ask={ask}" for ask in ("", "sheet", "new", "adjust"))):
        page.goto(url)
        assert (page.evaluate(BROKEN_WORDS), page.evaluate(SIZE)[0]) == ([], 360), url
