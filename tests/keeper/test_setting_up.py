"""A table can choose its rules and its form of the game without knowing a key."""

import pytest

PLAYERS, RULES = "Players, clockwise (such as Ann Bob Cy Dee)?", "Rules (Enter keeps these)?"


def test_a_few_questions_make_the_rules_and_offer_to_save_them(cli, terminal):
    asking = terminal("rules", "--ask", rows=60).is_ready()
    for answer in ("", "", "bid", "20", "n", "4 deals"):
        asking.type(answer + "\r")
    assert asking.type("maybe\ry\rn\ry\ry\r").exit_code() == 0
    assert "After 4 deals, the highest wins." in asking.text
    assert "=" not in asking.text.partition("Rules:")[2].partition("Use these")[0]
    rules = cli("rules --json").json
    keys = ("preset", "min_bid", "stuck_bid", "deals", "target", "moon")
    assert [rules[key] for key in keys] == ["american", 20, 0, 4, 0, "bonus"]
    assert (rules["concede"], rules["trump_needs_marriage"]) == (False, True)


def test_a_script_is_asked_the_questions_of_a_terminal(cli):
    result = cli.run("rules --ask --json", "\n" * 11)
    assert result.json == cli("rules basic --json").json


def test_the_questions_are_offered_at_set_up(cli, prompt):
    table = prompt().asks(PLAYERS).enter("Ann Bob Cy").enter("", RULES)
    for answer in ("ask", "double", "", "", "200", "", "", "", "n", "n"):
        table.enter(answer)
    assert (cli.score["rules"], cli.score["target"]) == ("cutthroat", 200)
    assert cli("rules --json").json["both_out"] == "higher"


@pytest.mark.parametrize(
    ("names", "answer", "sides"),
    [
        ("A B", "", ["A", "B"]),
        ("A B C D E", "", list("ABCDE")),
        ("A B C D E", "sit out", list("ABCDE")),
        ("A B C D", "cutthroat", list("ABCD")),
        ("A B C D E F", "", ["A+C+E", "B+D+F"]),
        ("A B C D E F", "pairs", ["A+D", "B+E", "C+F"]),
        ("A+D B+E C+F", "", ["A+D", "B+E", "C+F"]),
    ],
)
def test_the_number_of_names_offers_the_forms_that_fit(cli, prompt, names, answer, sides):
    prompt().asks(PLAYERS).enter(names).enter("", RULES).enter(answer)
    assert [side["name"] for side in cli.score["sides"]] == sides
    assert cli("rules --json").json["sit_out"] == (answer in ("sit out", "cutthroat"))


def test_the_shell_names_the_forms_that_fit(cli):
    said = cli.refused("new A B C D E", "player-count", 2)
    assert "`--rules five-handed` or `--rules basic --set sit_out=true`" in said
    assert "sides=3" in cli.refused("new A+D B+E C+F --rules six-handed", "other-sides", 2)
