"""These tests check the night's page on a phone and on paper."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pinochle_score.night.night_file import follow_event
from pinochle_score.web.report_routes import ReportRoutes
from tests.night.test_organiser import NINE
from tests.support.browser import PHONE, needs_a_browser, quick_context
from tests.support.sharing import serving, shown

pytestmark = needs_a_browser
expect.set_options(timeout=20_000)


@pytest.fixture
def phone(browser):
    with quick_context(browser, viewport=PHONE) as context:
        errors = []
        context.on("weberror", errors.append)
        yield context.new_page()
    assert errors == []


@pytest.fixture
def url(cli):
    cli(NINE)
    with serving(follow_event(None), ReportRoutes(None, lambda _: None)) as url:
        yield url


def card_of(phone, name):
    phone.fill("#find", name)
    return phone.locator(".people .mine")


def test_a_card_says_all_that_a_player_wants_to_know(cli, url, phone):
    cli("event result 1 90 60", "event join Jo", "event leave Hal", "event adjust Bob -5 late")
    phone.goto(url)
    card = card_of(phone, "bob").inner_text()
    for words in "table 1", "with Gus", "against Ann+Cy", "Place 4 of 10, with 55 points", "(late)":
        assert words in card
    assert "Joins from round 2" in card_of(phone, "jo").inner_text()
    cli("event void 2", "event next")
    expect(card_of(phone, "hal")).to_contain_text("Has left")
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_names_are_found_as_a_phone_types_them(cli, phone):
    names = ["O'Brien", "Łukasz", "Søren", "Mary-Jo", "Émile", "Zed", "John", "Al John", "Johnny"]
    night = cli(["event", "new", *names, "--seed", "1", "--json"]).json
    one, other = night["rounds"][0]["tables"][0]["sides"][0]
    typed = ["O’Brien", "Lukasz", "Soren", "Mary Jo", "emi", "z", "john", "aljo", "johnn"]
    with serving(follow_event(None)) as url:
        phone.goto(url)
        assert phone.locator(".people b").all_inner_texts()[:3] == ["Al John", "Émile", "John"]
        for words, name in [*zip(typed, names, strict=True), (f"{one}+{other}", one)]:
            assert card_of(phone, words).get_attribute("data-name") == name
        expect(card_of(phone, "Xavier")).to_have_count(0)
        expect(phone.locator("#found")).to_contain_text("Nobody here is called “Xavier”")
        phone.fill("#find", "joh")
        phone.click(".people [data-name=Johnny]")
        expect(phone.locator("#find")).to_have_value("Johnny")


@pytest.mark.parametrize(
    ("typed", "card", "others"),
    [
        ("Lee, Mary", "Mary Lee", []),
        ("smith ann", "Ann Smith", []),
        ("sm a", "Ann Smith", []),
        ("Tom Park", "Park, Tom", []),
        ("ann", "Ann", ["Ann Smith", "Annabel"]),
        ("Zoe", "Zoe", ["Zoë"]),
        ("Zoë", "Zoë", ["Zoe"]),
    ],
)
def test_the_exact_name_comes_first_and_others_are_offered(cli, url, phone, typed, card, others):
    names = ["Mary Lee", "Lee", "Ann Smith", "Ann", "Annabel", "Zoe", "Zoë", "Tom"]
    cli(["event", "new", *names, "--seed", "1"], ["event", "rename", "Tom", "Park, Tom"])
    shown(url, "Park")
    phone.goto(url)
    assert card_of(phone, typed).get_attribute("data-name") == card
    assert phone.locator("#others button:visible").all_inner_texts() == others


def test_a_phone_moves_to_the_exact_name_when_its_owner_joins(cli, url, phone):
    cli("event rename Ann Annabel")
    phone.goto(url)
    card = card_of(phone, "Ann")
    expect(card).to_have_attribute("data-name", "Annabel")
    phone.reload()
    cli("event join Ann")
    expect(card).to_have_attribute("data-name", "Ann")
    phone.get_by_role("button", name="Annabel").click()
    expect(card).to_have_attribute("data-name", "Annabel")


def test_a_held_or_void_result_is_marked_beside_its_points(cli, url, phone):
    cli("event void 1", "event next --hold", "event result 1 9 8", "event export night.html")
    for address in url, Path("night.html").resolve().as_uri():
        phone.goto(address)
        for name, mark in ("Ann", "void"), ("Ida", "held"), ("Dee", "held"):
            row = phone.locator("#standings tr", has_text=name)
            expect(row.get_by_text(f"round 1 {mark}")).to_be_visible()


def test_the_heading_of_the_standings_hides_the_rows_that_pass_under_it(url, phone):
    phone.goto(url)
    colours = "cells => cells.map((cell) => getComputedStyle(cell).backgroundColor)"
    assert set(phone.locator("thead th").evaluate_all(colours)) == {"rgb(255, 253, 248)"}


BROKEN_WORDS = """() => {
  const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/[\\p{L}\\d]+/gu)) {
    const range = new Range();
    range.setStart(texts.currentNode, word.index);
    range.setEnd(texts.currentNode, word.index + word[0].length);
    if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word[0]);
  }
  return broken;
}"""


@pytest.mark.parametrize("joint", [" ", "+"])
def test_no_number_or_ordinary_name_breaks_at_360_px(cli, url, phone, joint):
    pairs = ["Rosemary Christopher", "Bartholomew Alexandria", "Maximilian Wilhelmina", "Al Jo"]
    names = " ".join(pair.replace(" ", joint) for pair in pairs)
    cli(f"event new {names} --rounds 12 --seed 1", "event result 1 15800 -1580")
    cli("event next --hold", "event result 1 1580 158", "event export night.html")
    shown(url, "1580<")
    for address in url, Path("night.html").resolve().as_uri():
        phone.goto(address)
        assert phone.evaluate(BROKEN_WORDS) == []
        assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_phone_follows_its_player_through_a_new_name_and_another_port(cli, url, phone):
    phone.goto(url)
    card = card_of(phone, "Bob")
    cli("event rename Ida Bobby", "event rename Bob Robert")
    expect(card).to_have_attribute("data-name", "Robert")
    with serving(follow_event(None)) as elsewhere:
        phone.goto(elsewhere)
        expect(card).to_have_attribute("data-name", "Robert")
        cli("event new Roberta Al Bo Cy")
        expect(phone.locator("#found")).to_contain_text("Nobody here")


def test_an_update_leaves_what_is_being_typed_and_read(cli, url, phone):
    phone.set_viewport_size({"width": 360, "height": 400})
    phone.goto(url)
    card_of(phone, "ann")
    box = phone.locator("#find").element_handle()
    phone.fill("[name=ours]", "21")
    phone.evaluate("scrollTo(0, 200)")
    top = phone.locator("[name=ours]").bounding_box()["y"]
    cli("event result 2 90 60", "event clock 30")
    expect(phone.locator("#clock")).to_have_text(re.compile(r"^(30:0\d|29:\d\d) left$"))
    phone.keyboard.type("2")
    assert (box.evaluate("box => box.isConnected"), phone.input_value("[name=ours]")) == (
        True,
        "212",
    )
    assert abs(phone.locator("[name=ours]").bounding_box()["y"] - top) < 2


def test_paper_has_whole_names_every_deal_and_every_round(cli, phone):
    names = [f"Bartholomew Featherstonehaugh-Smyth {n}" for n in range(9)]
    cli(["event", "new", *names, "--rounds", "25", "--deals", "16", "--seed", "1"])
    cli("event export night.html")
    phone.set_viewport_size({"width": 700, "height": 1000})  # A4, within its margins
    phone.emulate_media(media="print")
    phone.goto(Path("night.html").resolve().as_uri())
    is_cut = "cell => cell.scrollWidth > cell.clientWidth + 1"
    assert not phone.evaluate(f"[...document.querySelectorAll('html, th, td')].some({is_cut})")
    slip, card = phone.locator(".slip").first, phone.locator(".cards table").first
    assert slip.locator("tbody th").all_inner_texts() == [*map(str, range(1, 17)), "Total"]
    assert {"Bid", "Meld", "Tricks"} < {*slip.locator("thead th").all_inner_texts()}
    assert (card.locator("tbody tr").count(), phone.locator(".cards table").count()) == (25, 9)
    assert (phone.locator(".round thead h2").count(), phone.locator("#standings").count()) == (
        25,
        0,
    )
