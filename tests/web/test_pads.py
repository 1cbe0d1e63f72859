"""These tests check the scorer's pads with no browser."""

import html
import re
from urllib.parse import parse_qsl

import pytest

from pinochle_score.keeper.views.match_page import html_page
from pinochle_score.language.arguments import split_line
from pinochle_score.match.entries.waiting import PromptMode
from pinochle_score.match.replay import replay
from pinochle_score.store.match_file import MatchFile
from pinochle_score.web.pads import deal_pads
from pinochle_score.web.pads.pad_context import PadContext
from pinochle_score.web.pads.pad_parts import line_of
from pinochle_score.web.pads.scorer_page import ScorerScreen, scorer_page
from tests.support.game import Game, refused
from tests.support.program import EXAMPLES


def page(state, **form):
    return scorer_page(ScorerScreen(state, PromptMode.PLAYER, "v", "k", [], [], False, None), form)


def offered(game):
    return [key.label for key in deal_pads.mishaps(PadContext(game.state, PromptMode.PLAYER))]


@pytest.mark.parametrize("record", sorted(EXAMPLES.glob("records/*.toml")), ids=lambda p: p.stem)
def test_every_link_opens_a_pad_in_every_form_of_the_game(record):
    match = MatchFile(record).load().state.match
    first, second = match.deals[0], match.deals[1 % len(match.deals)]
    for deals in ((), (first, second.unplayed())):
        state = replay(match._replace(deals=deals, adjustments=(), substitutions=(), stop=None))
        waiting, seen = [""], set()
        while waiting:
            text = page(state, **dict(parse_qsl(waiting.pop())))
            assert 'id="wanted"' in text
            links = {html.unescape(one) for one in re.findall(r'href="\?([^"]*)"', text)} - seen
            waiting, seen = waiting + list(links), seen | links
        assert len(seen) > 15


def test_only_what_the_rules_allow_is_offered():
    assert offered(Game()) == []
    assert offered(Game().say("ann 20 h")) == ["Renege", "Misdeal"]
    game = Game("concede=true", "moon=game").say("ann 20 h")
    assert offered(game) == ["Concede", "Moon", "Renege", "Misdeal"]


@pytest.mark.parametrize(
    "ask", [*"contract call trump partner meld melds tricks out deal x".split()]
)
@pytest.mark.parametrize("odd", [{}, {"who": "9"}, {"deal": "-1"}, {"who": "02", "deal": "1"}])
def test_a_pad_that_does_not_fit_still_gives_a_page(ask, odd):
    for game in (Game(), Game("target=20").say("ann 20 h 8 6 14")):
        assert 'id="wanted"' in page(game.state, ask=ask, **odd)


def test_typed_words_stay_one_word_and_a_sign_joins_its_figure():
    form = {
        "05t": """it's "#1" --file x""",
        "01w": "adjust",
        "02o": "-",
        "03f": "10",
        "04w": "--note",
    }
    assert split_line(line_of(form))[1:] == ["adjust", "-10", "--note", form["05t"]]


def test_names_stay_text_and_keep_their_place(cli):
    cli.table("new '<i>A`l' דנה {{7*7}} Dee", "contract דנה 20 h")
    state = MatchFile(cli.path).load().state
    for ask in ("", "contract", "sheet", "new", "deal", "rename"):
        assert "<i>" not in page(state, ask=ask)
    for text in (page(state), cli("export --format html").out):
        assert "<bdi>דנה</bdi> 20" in text


def test_no_meld_tapped_is_a_meld_of_0():
    assert line_of({"01w": "meld Ann", "0201c": "", "0202c": "", "03s": ""}).endswith("meld Ann 0")


def test_all_is_not_offered_to_a_defender_who_lacks_the_buried_cards(cli):
    cli.table("new Ann Bob Cy --rules cutthroat", "contract ann 20 h")
    state = MatchFile(cli.path).load().state
    assert ['value="all"' in page(state, ask="tricks", who=who) for who in "01"] == [True, False]


def test_a_defender_is_offered_only_the_points_that_are_left(cli):
    cli.table("new Ann Bob Cy --rules cutthroat", "ann 20 h 8 6 4", "tricks ann 12")
    text = page(MatchFile(cli.path).load().state)
    assert [part in text for part in ('value="13"', 'value="14"', "Ann needs")] == [1, 0, 0]


@pytest.mark.parametrize(("ask", "figure"), [("meld", 6), ("tricks", 11)])
def test_a_correction_shows_the_figure_that_it_replaces(ask, figure):
    text = page(Game().say("ann 20 h 8 6 14").state, ask=ask, deal="1", who="13")
    assert f"It was entered as {figure}." in text
    assert re.findall(r'value="(\d+)" class="key on', text) == [str(figure)]


@pytest.mark.parametrize(("game", "stakes"), [("", "none"), (" 1 --x", "game=1 --x")])
def test_the_stakes_are_one_word_of_the_boxes_that_are_filled(game, stakes):
    form = {"01w": "amend --stakes", "02gamek": game, "02setk": " "}
    assert split_line(line_of(form))[1:] == ["amend", "--stakes", stakes]


@pytest.mark.parametrize(
    ("typed", "sent"), [("0,25", "0.25"), ("1,5", "1.5"), (",05", ".05"), ("1,000", "1,000")]
)
def test_an_amount_takes_a_comma_before_its_last_digits(typed, sent):
    assert line_of({"01gamek": typed, "01bidk": "300:1,35:2"}).endswith(f"300:1,35:2,game={sent}")


def test_the_box_for_bands_has_a_keyboard_with_a_colon(match):
    match("amend --stakes bid=20:1")
    text = page(MatchFile(match.path).load().state, ask="stakes")
    assert re.findall(r'inputmode="(\w+)"', text) == ["decimal", "decimal", "decimal", "text"]


def test_every_suit_that_shows_is_marked_as_text():
    state = Game().say("ann 20 h 8 6 14").state
    for text in (page(state), page(state, ask="check"), html_page(state)):
        assert set(re.findall("[♠♥♦♣](.)", text)) == {"\ufe0e"}


def test_a_meld_below_the_turned_nine_is_refused():
    with refused("less-than-the-dix"):
        line_of({"included": "10", "01w": "meld Ann", "02f": "0", "03s": ""})


@pytest.mark.parametrize(("game", "flags"), [("", []), ("1", ["--stakes", "game=1"])])
def test_set_up_names_stakes_only_if_a_box_is_filled(game, flags):
    form = {"01w": "new", "02i": "--stakes", "03gamek": game, "03setk": ""}
    assert split_line(line_of(form))[1:] == ["new", *flags]


def test_players_with_totals_of_their_own_are_offered_no_new_partners(cli):
    cli("new Ann Bob Cy --rules cutthroat", "end")
    text = page(MatchFile(cli.path).load().state)
    assert ("Rematch" in text, "New partners" in text) == (True, False)
