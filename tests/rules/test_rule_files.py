from pathlib import Path

import pytest

from pinochle_score.rules.presets import preset
from pinochle_score.store.rule_files import find_rules
from tests.support.program import EXAMPLES, FORMS

HOUSE = EXAMPLES / "house-rules.toml"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("basic", (48, 12, 25, 15, 15, "meld", "trick", 0, 0, False, False, 150)),
        ("american", (48, 12, 25, 15, 15, "bid", "trick", 0, 0, False, True, 150)),
        ("racehorse", (48, 12, 250, 250, 250, "bid", "point", 0, 0, False, True, 1500)),
        ("double-deck", (80, 20, 50, 50, 50, "bid", "point", 20, 20, True, True, 500)),
        ("cutthroat", (48, 15, 25, 20, 20, "bid", "trick", 0, 0, False, True, 100)),
    ],
)
def test_presets(name, values):
    keys = "hand_size trick_points min_bid stuck_bid set_costs save_meld min_meld min_tricks"
    keys += " trump_needs_marriage concede target"
    rules = preset(name)
    assert (len(rules.deck), *(getattr(rules, key) for key in keys.split())) == values


@pytest.mark.parametrize("name", [*FORMS[:-1], str(HOUSE)])
def test_printed_rules_load_as_printed(cli, name):
    printed = cli(["rules", name, "--toml"]).out
    Path("mine.toml").write_text(printed)
    assert "# The lowest bid." in printed
    assert find_rules("mine.toml") == find_rules(name)


@pytest.mark.parametrize(
    ("text", "rule", "words"),
    [
        ("set_cost = 'bid'", "unknown-key", "`set_costs`"),
        ("base = 'amercan'", "unknown-preset", "`american`"),
        ("set_costs = 'bids'", "unknown-choice", "`bid`"),
        ("kitty = 3", "bad-deck", "`kitty=4`"),
        ("kitty = 48", "bad-deck", "`kitty=44`"),
        ("players = 7", "wrong-value", "players"),
        ("bid_steps = [60, 5]", "wrong-value", "[[60,5],[100,10]]"),
        ("target = 'lots'", "wrong-value", "target"),
        ("min_tricks = 26", "contradiction", "min_tricks"),
        ("melds.pinocle = [4]", "unknown-meld-row", "`pinochle`"),
        ("melds.run = [15, 10]", "contradiction", "melds.run"),
        ("melds.x = { cards = 'AS AS AS', points = 9 }", "contradiction", "melds.x"),
        ("melds.x = { cards = 'A K', points = 9 }", "wrong-value", "melds.x.cards"),
        ("melds.run.absorbs = ['royl']", "unknown-choice", "melds.run.absorbs"),
        ("card_points = { Z = 1 }", "unknown-key", "card_points"),
        ("target = 1\nTarget = 2", "given-twice", "target"),
    ],
)
def test_wrong_rules_are_refused_by_key(cli, text, rule, words):
    Path("bad.toml").write_text(text)
    assert words in cli.refused("new Ann Bob Cy Dee --rules bad.toml", rule, 2)


def test_a_rules_file_may_be_typed_loosely():
    Path("x.toml").write_text('Base = " American "\r\nMIN-BID = "20"\r\nConcede = "No"', "utf-16")
    wanted = preset("american")._replace(name="x", min_bid=20, concede=False)
    assert find_rules("x.toml") == wanted


def test_a_table_adds_a_meld_of_its_own(cli):
    cli(["new", "Ann", "Bob", "Cy", "Dee", "--rules", str(HOUSE)], "contract Ann 20 h")
    cli("meld Ann double tens", "meld Bob QS QS JD JD")
    assert cli.meld == [50, 40]
    cli.refused("meld Cy tens around", "deck-runs-out")


def test_settings_reach_into_melds(cli):
    check = "check meld QS QS JD JD 9H TS TH TD TC --trump h --json --set "
    assert cli(check + "melds.pinochle=[4, 33]").json["points"] == 34
    assert cli(check + "melds.dix=0").json["points"] == 30
    assert cli(check + "melds.pinochle=5").json["points"] == 11
    tens = "melds.tens_around.cards=TS,TH,TD,TC --set melds.tens_around.points=7"
    assert cli(check + tens).json["points"] == 38


def test_a_match_keeps_its_own_copy(cli):
    Path("ours.toml").write_text('set_costs = "both"')
    cli.table("new Ann Bob Cy Dee --rules ours.toml", "ann 30 h 10 4 10")
    Path("ours.toml").unlink()
    assert cli.totals == [-40, 19]


def test_saved_rules_start_every_match_until_reset(cli):
    cli("rules american --set target=120 --save")
    assert "american with target=120, from your saved default" in cli("new A B C D").text
    assert cli("new A B C D --rules basic --json").json["target"] == 150
    assert cli("rules basic --save", "new A B C D --json").json["target"] == 150


def test_the_card_marks_what_differs(cli):
    card = cli(["rules", str(HOUSE)])
    assert "* differs from american." in card.text
    marked = [line for line in card.out.splitlines()[2:] if line[0] == "*"]
    wanted = ["stuck_bid", "target", "pinochle", "tens around"]
    assert len(marked) == len(wanted)
    assert all(word in line for word, line in zip(wanted, marked, strict=True))


def test_a_list_of_points_that_stops_short_says_what_more_are_worth(cli):
    said = cli("new A B C D --rules double-deck --set melds.pinochle=[4,30,90]").text
    assert "4 are 94" in said


def test_a_meld_that_absorbs_nothing_stays_so_in_a_saved_file(cli):
    cli("rules --set melds.run.absorbs=[] --save")
    cli.table("new A B C D", "a 20 h atkqjh")
    assert cli.meld[0] == 19


FAMILY = '[melds]\n"family" = { cards = "A T K Q J", scope = "plain", points = [10] }'


def test_other_cards_under_a_melds_other_name_are_a_new_meld(cli):
    Path("ours.toml").write_text(FAMILY)
    count = "check meld AH TH KH QH JH --rules ours.toml --json --trump"
    assert [cli(f"{count} {suit}").json["points"] for suit in "hs"] == [15, 10 + 2]
    cli("new Ann Bob Cy Dee --rules ours.toml", "contract Ann 20 h")
    cli("meld Ann run", "meld Bob family clubs")
    assert cli.meld == [15, 10]


def test_the_same_cards_under_a_melds_other_name_are_that_meld(cli):
    Path("ours.toml").write_text(FAMILY.replace("plain", "trump"))
    assert cli("check meld AH TH KH QH JH --rules ours.toml --trump h --json").json["points"] == 10


def test_a_meld_called_royal_is_not_run_into_the_next(cli):
    Path("ours.toml").write_text('[melds]\nroyal = { cards = "KS QH", points = [9] }')
    cli("new Ann Bob Cy Dee --rules ours.toml", "contract Ann 20 h", "meld Ann royal, marriage")
    assert cli.meld[0] == 9 + 2


@pytest.mark.parametrize("format", [1, 2])
def test_an_older_record_keeps_what_it_meant_by_the_other_name(cli, format):
    heading = f'format = {format}\nplayers = ["A", "B", "C", "D"]\n'
    Path("old.toml").write_text(heading + FAMILY.replace("melds", "rules.melds"))
    assert cli("rules --file old.toml --json").json["melds"]["run"]["points"] == [10]
