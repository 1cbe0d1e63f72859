import pytest

from pinochle_score.language.arguments import split_line
from pinochle_score.language.player_lists import read_players
from pinochle_score.rules.presets import preset


@pytest.mark.parametrize("rules", [preset(), None])
@pytest.mark.parametrize(
    "line",
    [
        "Mom, Grandpa Joe, Dad, Sue",
        "Mom,Grandpa Joe,Dad,Sue",
        "Mom, Grandpa Joe, Dad, and Sue",
        "Mom, Grandpa Joe, Dad & Sue",
        "Mom and Dad vs Grandpa Joe and Sue",
        "Mom & Dad against Grandpa Joe & Sue",
        "Mom+Dad vs. Grandpa Joe+Sue",
        "Mom and Dad, Grandpa Joe and Sue",
        "Mom Dad versus 'Grandpa Joe' Sue",
        "Mom and 'Grandpa Joe' and Dad and Sue",
    ],
)
def test_marks_part_the_names(line, rules):
    assert read_players(split_line(line), rules).names == ("Mom", "Grandpa Joe", "Dad", "Sue")


def test_a_name_a_word_comes_first_where_it_fills_the_table():
    assert read_players(split_line("Ann Bob, Cy Dee"), preset()).names == (
        "Ann",
        "Bob",
        "Cy",
        "Dee",
    )
