import shlex
import unicodedata

import pytest


@pytest.mark.parametrize(
    "name", ["Mary Ann", "José", "さくら", "🦊", "O'Brien", "J.R", "=1+1", "</b>"]
)
def test_a_name_works_everywhere(cli, name):
    typed = shlex.quote(unicodedata.normalize("NFD", name).upper())
    cli(["new", name, "Bob", "Cy", "Dee", "--dealer", "Dee"], f"bid {typed} 20")
    cli(f"contract {typed} 20 h", f"meld {typed}+cy run / 4", "meld Bob+Dee 4")
    cli.table(f"tricks {name} 14")
    assert cli.score["sides"][0] == {"name": f"{name}+Cy", "players": [name, "Cy"], "total": 33}
    (again,) = cli("undo --json").json["undone"]
    cli(again, "undo")
    cli.table(again)
    assert "33" in cli("export --output a.toml", "verify a.toml").text


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("bob", "same-name"),
        ("ＢＯＢ", "same-name"),
        ("12", "bad-name"),
        ("Pass", "bad-name"),
        ("Al+Jo", "bad-name"),
        ("+", "bad-name"),
        ("", "bad-name"),
        ("A\x1b[2J", "bad-name"),
        ("Bob&Dee", "bad-name"),
        ("x" * 41, "over-limit"),
    ],
)
def test_names_that_would_be_ambiguous(cli, name, rule):
    assert "\x1b" not in cli.refused(["new", name, "Bob", "Cy", "Dee"], rule, 2)


@pytest.mark.parametrize(
    "names",
    [
        "Ann+Cy Bob+Dee",
        "Ann, Bob, Cy, Dee",
        "Ann,Bob,Cy,Dee",
        "Ann, Bob, Cy and Dee",
        "'Ann & Cy' 'Bob & Dee'",
        "Ann & Cy Bob & Dee",
        "Ann and Cy, Bob and Dee",
    ],
)
def test_ways_to_give_the_players(cli, names):
    assert cli(f"new {names} --json").json["players"] == ["Ann", "Bob", "Cy", "Dee"]


def test_and_is_not_a_fourth_player(cli):
    assert "not 3" in cli.refused("new Ann, Bob and Cy", "player-count", 2)


def test_three_names_are_pointed_to_rules_for_three(cli):
    assert "`--rules cutthroat`" in cli.refused("new Ann Bob Cy", "player-count", 2)


def test_an_exact_name_comes_before_a_prefix(cli):
    cli("new Al Alice Alf Zoë", "contract al 20 h", "meld ali 4", "meld zoe 2")
    assert (cli.score["open_deal"]["declarer"], cli.meld) == ("Al", [None, 6])
    cli("amend --rename Al Ann")
    assert "Alice or Alf" in cli.refused("meld al 4", "ambiguous-player", 2)


def test_jack_and_dix_can_meld(cli):
    cli("new Jack Bob Dix Dee", "contract dix 20 d", "meld Jack jacks")
    cli("meld Jack +dix", "meld Dix dix")
    assert cli.meld[0] == 6
    cli.table("redeal", "dix 20 d", "dix / jacks", "dee 6")
    assert cli.meld == [5, 6]
