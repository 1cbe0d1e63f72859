import re
from pathlib import Path

import pytest

from tests.support.browser import PHONE, TELEVISION, needs_a_browser
from tests.support.program import EXAMPLES

pytestmark = needs_a_browser
RECORDS = sorted(EXAMPLES.glob("records/*.toml"))

# The figures that leave their box, or come within two pixels of a neighbour.
CROWDED = """() => [...document.querySelectorAll('tbody td, .totals li')].filter(box => {
  const edge = box.getBoundingClientRect();
  const figures = [...box.querySelectorAll('.cell span, .points')].filter(one => one.textContent);
  const inks = figures.map(one => {
    const range = document.createRange();
    range.selectNodeContents(one);
    return range.getBoundingClientRect();
  });
  const touch = (a, b) =>
    a.right + 2 > b.left && a.left < b.left && Math.abs(a.bottom - b.bottom) < 6;
  return inks.some(a => a.left < edge.left || a.right > edge.right || inks.some(b => touch(a, b)));
}).map(box => box.textContent)"""
SMALLEST_TYPE = """Math.min(...[...document.querySelectorAll('main :not(svg *)')].map(
  one => parseFloat(getComputedStyle(one).fontSize)))"""
ARE_WHOLE = """names => names.map(
  name => name.firstChild.getClientRects().length == 1 && name.scrollWidth <= name.clientWidth)"""


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_page() as page:
        yield page


def opened(tab, size=PHONE):
    tab.set_viewport_size(size)
    tab.goto(Path("match.html").resolve().as_uri())
    return tab


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_every_example_fits_a_phone_a_tablet_and_a_television(cli, tab, record):
    cli(f"export --output match.html --file {record}")
    for size in (PHONE, {"width": 700, "height": 900}, TELEVISION):
        page = opened(tab, size)
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        assert page.evaluate(CROWDED) == []
        assert page.evaluate(SMALLEST_TYPE) >= 12
        assert page.locator(".plot").bounding_box()["width"] > 300


def test_no_name_is_broken_or_cut_on_a_phone(cli, tab):
    cli.table(
        "new Grandpa Bartholomew Tim Anne-Marie", "bart 20 h 8 6 14", "export --output match.html"
    )
    names = opened(tab).locator(".name")
    assert set(names.evaluate_all(ARE_WHOLE)) == {True}


def test_the_longest_names_do_not_widen_the_page(cli, tab):
    names = ["W" * 40, "名" * 40, "Mary Ann " * 4 + "Jo", "M" * 40]
    cli(["new", *names], ["contract", names[0], "20", "h"])
    cli.table("8 6 2", f"{names[3]} 20 s 8 6", "export --output match.html")
    assert opened(tab).evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_it_follows_the_readers_light_or_dark(match, tab):
    match("export --output match.html")
    brightness = {}
    for scheme in ("dark", "light"):
        tab.emulate_media(color_scheme=scheme)
        colour = opened(tab).evaluate("getComputedStyle(document.body).backgroundColor")
        brightness[scheme] = max(map(int, re.findall(r"\d+", colour)))
    assert brightness["dark"] < 50 < 200 < brightness["light"]


@pytest.mark.parametrize(("rounds", "pages"), [(2, 1), (3, 1), (5, 1), (10, 2)])
def test_a_match_prints_on_few_pages_and_in_legible_type(match, tab, rounds, pages):
    three_deals = ["ann 20 h 12 6 14", "bob 20 s 12 6 14", "cy 40 d 12 6 14"]
    match.table("amend --set target=999", *three_deals * rounds, "export --output match.html")
    assert len(re.findall(rb"/Type\s*/Page\b", opened(tab).pdf())) <= pages
    tab.emulate_media(media="print")
    points = tab.evaluate(SMALLEST_TYPE) * 72 / 96
    tab.emulate_media(media="null")
    assert points > 7.99
