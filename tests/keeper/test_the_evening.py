"""From one match to the next: stakes, partners, totals from paper, and stopping early."""

import pytest

from pinochle_score.match.entries.waiting import PromptMode
from pinochle_score.store.current import Current
from pinochle_score.web.phone_keeper import PhoneKeeper
from tests.support.attempts import run
from tests.support.prompt import Prompt

KEPT = "Stakes: game=1. They are kept from the last match."
NONE = "This match has no stakes. For those of the last: `amend --stakes game=1`."


def now():
    return Current().state()


@pytest.fixture
def over():
    """The rematch question, after a match for stakes."""
    run("new Mom Katie Pete Dad --stakes game=1")
    return Prompt().say("mom 20 h 10 6 14", "end").asks("Rematch (y/n)?")


@pytest.mark.parametrize(
    "line",
    [
        "y",
        "new partners",
        "switch partners",
        "Mom and Dad against Katie and Pete",
        "new dad mom pete katie",
    ],
)
def test_the_same_people_keep_the_stakes(over, line):
    assert KEPT in over.enter(line).last
    assert (now().match.stakes, now().outcome) == ("game=1", None)


def test_the_same_people_keep_the_stakes_at_the_opening_prompt(over):
    assert KEPT in Prompt().say("Mom and Dad against Katie and Pete", "", "").last


def test_the_same_people_keep_the_stakes_after_a_match_with_a_guest(over):
    over.say("new Mom Katie Pete Joe", "end", "new Mom Katie Pete Dad")
    assert "Stakes: game=1" in over.last
    assert now().match.stakes == "game=1"


def test_they_keep_them_in_a_files_rematches_too(cli):
    cli("new Ann Bob Cy Dee --stakes game=1 --file a.toml", "end --file a.toml")
    Prompt("table --file a.toml").say("Ann Bob Cy Eve", "", "", "end")
    assert "Stakes: game=1" in Prompt("table --file a-2.toml").say("Ann Bob Cy Dee", "", "").last


def test_sides_with_a_guest_point_to_a_new_match(over):
    line = "Mom and Dad against Katie and Joe"
    assert f"`new {line}`" in over.enter(line).last


def test_a_match_that_was_won_on_carried_totals_is_counted(match):
    Prompt().say("the score is 41 to 46", "y", "end")
    (scale,) = match("stats --json").json["scales"]
    won = {row["name"]: row["won"] for row in scale["by_player"]}
    assert won == {"Ann": 0, "Bob": 1, "Cy": 0, "Dee": 1}


def test_the_same_people_keep_the_stakes_on_the_phone(over):
    PhoneKeeper(Current(), PromptMode.PLAYER, True, None).hear("new Mom Dad Pete Katie")
    assert (now().match.players[1], now().match.stakes) == ("Dad", "game=1")


@pytest.mark.parametrize(
    "line",
    [
        "new Mom Katie Pete Joe",
        "new Mom Katie Pete Dad --stakes none",
        "new Mom Katie Pete Dad --date 2020-01-01",
    ],
)
def test_any_other_match_says_that_it_has_none(over, line):
    assert NONE.replace("`", "") in over.enter(line).last.replace("`", "")
    assert now().match.stakes == ""


def test_the_shell_inherits_no_stakes_and_says_so(over, cli):
    assert "This match has no stakes." in cli.run("new Mom Katie Pete Dad").out


def test_a_match_after_one_with_no_stakes_says_nothing_of_them(match):
    assert "stakes" not in Prompt().say("end", "new Eve Bob Cy Dee").last.lower()


def test_new_partners_go_through_the_three_pairings(over):
    sides = []
    for _ in range(3):
        over.say("new partners", "end")
        sides.append(now().lineup.column_names[0])
    assert sides == ["Mom+Dad", "Mom+Katie", "Mom+Pete"]


def test_the_deal_passes_to_the_same_player_as_in_a_rematch(over):
    over.enter("new partners")
    assert now().lineup.names[now().match.first_dealer] == "Katie"


def test_named_sides_are_seated_as_partners(over):
    over.enter("Mom & Katie vs. Dad & Pete")
    assert now().lineup.column_names == ["Mom+Katie", "Dad+Pete"]


def test_new_partners_ask_before_leaving_a_match(hearts):
    assert Prompt().enter("new partners").question.startswith("Leave it unfinished")


def test_new_partners_work_from_the_shell(over):
    run("new partners")
    assert now().lineup.column_names == ["Mom+Dad", "Pete+Katie"]


def test_three_players_have_no_partners_to_change():
    run("new Ann Bob Cy --rules cutthroat")
    assert Prompt().say("end", "new partners").rule == "no-fixed-partners"


@pytest.mark.parametrize(
    ("line", "reply", "totals"),
    [
        ("the score is 410 to 460", "y", (410, 460)),
        ("the score is 410 to 460", "b", (460, 410)),
        ("the score is minus 10 to 46", "y", (-10, 46)),
        ("the score is 46 to negative 10", "y", (46, -10)),
        ("score is Bob 41, Ann -6", "y", (-6, 41)),
    ],
)
def test_totals_are_carried_over_only_after_a_reply(match, line, reply, totals):
    prompt = Prompt().say("ann 20 h 10 6 14", line)
    assert now().totals == (24, 17)
    prompt.enter(reply)
    assert now().totals == totals


def test_calling_it_a_game_offers_the_end(match):
    prompt = Prompt().say("ann 20 h 10 6 14", "let's call it a game")
    assert now().outcome is None
    prompt.enter("y")
    assert now().winner == "Ann+Cy"


def test_talk_of_stakes_points_to_how_they_are_set(match):
    assert "amend --stakes" in Prompt().say("we're playing for a quarter a game", "y").last


def test_a_renege_waits_for_the_last_meld_until_it_is_understood(match):
    prompt = Prompt().say("bob 24 s", "Bob 8", "Cy 6", "Dee reneged")
    prompt.enter("hang on", then="Ann meld?").enter("Ann has 4")
    assert now().deal(1).meld((0, 2)) == 10


def test_talk_that_starts_with_new_starts_no_match_unasked(match):
    Prompt().say("bob 24 s", "new deck after this hand", "12")
    assert now().open.meld((1,)) == 12


@pytest.mark.parametrize("words", ["10 off", "10 penalty", "34 to 36"])
def test_an_adjustment_whose_note_contradicts_its_sign_is_refused(match, words):
    match.refused(f"adjust Ann {words}", "which-sign", 2)


def test_the_number_of_sides_can_change_before_the_first_deal(cli):
    cli("new Ann Bob Cy Dee Eve Flo --rules six-handed")
    assert "Ann+Dee 0, Bob+Eve 0, Cy+Flo 0" in cli("amend --set sides=3").out
    assert "Ann+Cy+Eve 0, Bob+Dee+Flo 0" in cli("undo").out


def test_a_stopped_match_is_won_by_those_whom_its_stakes_pay(match):
    Prompt().say("amend --stakes game=1", "ann 20 h 10 6 14", "amend --swap Ann Bob", "end")
    assert now().winner == "Bob+Cy"
    assert "Ann pays Bob 1.00" in match("settle").out
