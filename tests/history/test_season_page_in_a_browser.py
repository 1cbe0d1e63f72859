"""The season's page can be read on a phone and on paper."""

import re
from pathlib import Path

import pytest

from pinochle_score.store import home
from tests.history.test_seasons_and_prizes import night
from tests.support.browser import PHONE, needs_a_browser

pytestmark = needs_a_browser
LONGEST = "Wolfeschlegelsteinhausenbergs"  # 29 letters
NAMES = ["Rosemary Featherstonehaugh", "Christopher Vanderbilt", "山田太郎", LONGEST]

# Whether nothing covers either end of the cell.
IS_ON_TOP = """cell => {
  const box = cell.getBoundingClientRect(), y = (box.top + box.bottom) / 2;
  return [box.left + 2, box.right - 2].every(x => cell.contains(document.elementFromPoint(x, y)));
}"""
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const broken = [], range = document.createRange();
  while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\\S+/g)) {
    range.setStart(texts.currentNode, word.index);
    range.setEnd(texts.currentNode, word.index + word[0].length);
    if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) broken.push(word[0]);
  }
  return broken;
}"""


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_page(viewport=PHONE) as page:
        yield page


def opened(tab, cli, flags=""):
    cli(f"event season --output season.html {flags}")
    tab.goto(Path("season.html").resolve().as_uri())
    return tab


@pytest.fixture
def club(cli):
    for day in range(10, 22):
        cli(["event", "new", *NAMES, "--rounds", "1", "--date", f"2026-01-{day}"])
        cli("event result 1 158 137")
    return cli


def test_the_figures_show_beside_the_longest_name(club, tab):
    cells = opened(tab, club).locator("tbody tr").first.locator("td")
    assert [cells.nth(at).evaluate(IS_ON_TOP) for at in (0, 1)] == [True, True]


def test_the_last_night_can_be_slid_out_beside_the_names(club, tab):
    opened(tab, club).locator(".wide").evaluate("table => table.scrollLeft = table.scrollWidth")
    row = tab.locator("tbody tr").first
    for cell in (tab.locator("thead th").first, row.locator("th"), row.locator("td").last):
        assert cell.evaluate(IS_ON_TOP)


def test_no_number_and_no_ordinary_name_is_broken(club, tab):
    assert opened(tab, club).evaluate(BROKEN_WORDS) == [LONGEST]


@pytest.mark.parametrize(("pairs", "sheets"), [(2, 1), (8, 1), (20, 2)])
def test_it_prints_no_blank_sheet(cli, tab, pairs, sheets):
    night(cli, "01", {f"A{n}+B{n}": 100 + n for n in range(pairs)})
    printed = opened(tab, cli).pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type\s*/Page\b", printed)) == sheets


def test_the_legend_explains_the_average_the_ties_and_a_night_left_out(club, tab):
    home.current(home.EVENTS).write_text("damaged")
    words = opened(tab, club, "--best 3").locator("main").inner_text()
    assert "The average covers a player's best 3 nights." in words
    assert "A tie goes to the best dropped nights, and then to more wins" in words
    assert "leaves out 1 night whose record has a fault" in words
