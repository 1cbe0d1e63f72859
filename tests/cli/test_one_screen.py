"""What matters most is on the screen of an 80 by 24 terminal, and a pipe gets everything once."""

import re
import tomllib

import pytest

from pinochle_score.keeper.views.prompts import what_to_type

PLAYERS = [f"P{n:02}" for n in range(1, 41)]


def screen_after(terminal, *words):
    shown = terminal(*words)
    assert shown.exit_code() == 0
    return "\n".join(shown.lines)


@pytest.fixture
def big_night(cli):
    """A finished night of 40, in which side A of table 10 scores most. Its players' names."""
    seated = cli(["event", "new", *PLAYERS, "--rounds", "1", "--json"]).json
    cli(*(f"event result {table} {100 + table} 50" for table in range(1, 11)), "event next")
    return seated["rounds"][0]["tables"][9]["sides"][0]


@pytest.mark.parametrize("command", ["event", "event season"])
def test_a_big_nights_leaders_stay_on_the_screen(big_night, terminal, command):
    screen = screen_after(terminal, *command.split())
    assert sorted(re.findall(r"^1 +(P\d\d) ", screen, re.MULTILINE)) == sorted(big_night)


def test_a_pipe_gets_every_place_once(big_night, cli):
    assert sorted(re.findall(r"^\d+ +(P\d\d) ", cli("event").out, re.MULTILINE)) == PLAYERS


def test_standings_that_fit_are_not_repeated(cli, terminal):
    cli("event new A B C D --rounds 1", "event result 1 100 50", "event next")
    assert screen_after(terminal, "event").count("final standings") == 1


def test_the_leader_of_many_matches_stays_on_the_screen(cli, terminal):
    cli(*(f"paper Zed+{name} 150 Al+Bo 90" for name in PLAYERS[:25]), "paper Al+Bo 150 Zed+P01 9")
    screen = screen_after(terminal, "stats")
    assert re.search(r"^Zed +26 +25 +96% ", screen, re.MULTILINE)


@pytest.mark.parametrize("command", ["export", "event export"])
def test_a_bare_export_tells_a_terminal_what_it_can_write(match, terminal, command):
    match("event new A B C D")
    offered = re.findall(
        r"^(.*?export .*?)  ", screen_after(terminal, *command.split()), re.MULTILINE
    )
    assert f"{command} --format text" in offered
    match(*offered)


def test_a_bare_export_gives_a_pipe_only_toml(match):
    assert tomllib.loads(match("export").out)["players"] == ["Ann", "Bob", "Cy", "Dee"]


def test_a_terminal_that_asks_for_toml_gets_it(match, terminal):
    assert "points = [" in screen_after(terminal, "export", "--format", "toml")


def test_the_prompts_help_fits_with_its_question(match, terminal):
    table = terminal("table").is_ready().enter("help")
    assert "Score a deal" in table.lines
    for words in ("--stakes", "--substitute", "explain deal", "why", "new partners", "`quit`"):
        assert words in table.text


def test_help_leaves_out_what_a_door_cannot_do():
    *blocks, _for_a_terminal = what_to_type(["score"])
    assert not re.search("export|share|quit", str(blocks))


def test_help_wraps_on_a_narrow_screen(match, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    assert max(map(len, match.table("help").out.splitlines())) <= 50
