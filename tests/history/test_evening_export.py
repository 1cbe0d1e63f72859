"""`export --evening` sums up the matches that `settle` reads."""

from pathlib import Path

import pytest

from pinochle_score.history.evening_summary import evening_message
from pinochle_score.store.current import Current

# Mom+Katie score 30 to 15, and then 15 to -10 by setting Dad.
FIRST = ("mom 20 h 16 4 14", "dad 30 s 10 4 14", "end")


def message(cli, flags=""):
    return " ".join(cli(f"export --evening {flags}").out.split())


@pytest.fixture
def evening(cli):
    cli("new Old Dad Katie Pete --date 2001-01-01 --stakes game=9")
    cli.table("old 20 h 60 4 14", "end")
    cli("new Mom Dad Katie Pete --stakes game=1,set=0.25")
    cli.table(*FIRST)
    cli("new Mom Katie Dad Pete --stakes game=2")
    cli.table("mom 20 h 24/2 4 14", "end")
    return cli


def test_the_message_has_each_match_the_winner_the_best_meld_and_the_money(evening):
    assert evening("export --evening").out.split("\n\n")[1:] == [
        "Match 1: won by Mom+Katie\nMom+Katie: 45\nDad+Pete: 5",
        "Match 2: won by Mom+Dad\nMom+Dad: 40\nKatie+Pete: 15",
        "The evening\nMom won most: 2 matches.\nBest meld: 24, by Mom.",
        "To settle up\nKatie pays Dad 0.75.\nPete pays Mom 3.25.\n",
    ]


def test_a_match_without_stakes_is_marked_and_moves_no_money(evening):
    before = message(evening).partition("To settle up")[2]
    evening("new Mom Dad Katie Pete --stakes none")
    evening.table(*FIRST)
    assert "Dad+Pete: 5 It was played for no stakes. The evening" in message(evening)
    assert message(evening).endswith(before)


def test_an_evening_without_stakes_says_nothing_of_money(cli):
    cli.table("new Mom Dad Katie Pete", *FIRST)
    assert message(cli).endswith(
        "5 The evening Mom and Katie won most: 1 match each. Best meld: 16, by Mom+Katie."
    )


def test_a_rematch_that_has_not_begun_changes_nothing(evening):
    before = message(evening)
    evening("rematch")
    assert message(evening) == before


def test_an_abandoned_match_gives_no_win_and_no_best_meld(evening):
    evening.table("rematch", "katie 20 h 30 4 14", "end --abandon")
    assert "Match 3: abandoned" in message(evening)
    assert "Mom won most: 2 matches. Best meld: 24, by Mom." in message(evening)


def test_melds_on_different_scales_are_not_compared(evening):
    evening.table("new Mom Dad Katie Pete --rules racehorse", "dad 250 h 150/0 40 140")
    assert "in basic: 24, by Mom. Best meld in racehorse: 150, by Dad." in message(evening)


def test_merged_names_win_as_one_person(evening):
    evening.table("new Mum Al Bea Cy", "mum 20 h 16 4 14", "end", "people merge Mum Mom")
    assert "Mom won most: 3 matches." in message(evening)


def test_a_named_file_has_its_own_evening(evening):
    evening("new A B C D --file own.toml")
    assert message(evening, "--file own.toml").endswith("The evening There is no score to count.")


def test_a_damaged_record_is_said_to_be_left_out(evening):
    damaged = evening.path
    evening("rematch")
    damaged.write_text(damaged.read_text("utf-8").replace("[[deals]]", "[[deals]", 1), "utf-8")
    result = evening.run("export --evening")
    assert result.code == 1
    assert "That leaves out 1 record with a fault." in result.text
    assert damaged.stem not in result.out


@pytest.mark.parametrize(("name", "kind"), [("a.html", "html"), ("a.txt", "text"), ("a", "text")])
def test_the_ending_chooses_the_format(evening, name, kind):
    assert evening(f"export --evening --output {name} --json").json["format"] == kind
    assert "Pete pays Mom 3.25." in Path(name).read_text("utf-8")


@pytest.mark.parametrize("name", ["a.csv", "a.toml"])
def test_another_ending_is_refused_with_those_that_work(evening, name):
    assert ".txt or .html" in evening.refused(f"export --evening {name}", "unknown-ending", 2)


def test_a_name_stays_text_on_the_page(cli):
    cli.table("new Ann Bob <b> Dee", "ann 20 h 16 4 14")
    assert "Ann+&lt;b&gt;: 30" in cli("export --evening --format html").out


def test_a_phone_gets_the_same_message(evening):
    assert evening_message(evening.path, Current(None).state()) == evening("export --evening").out
