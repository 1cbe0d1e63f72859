from pathlib import Path

import pytest
from wcwidth import wcswidth

from pinochle_score.base.quoting import quote
from pinochle_score.keeper.views.chat import chat_text
from tests.support.game import Game
from tests.support.program import EXAMPLES


def test_the_result_and_then_a_line_a_deal():
    game = Game("stuck_bid=0").say("ann 20 h 8 6 14", "p p p p", "bob 30 s 10 4 15")
    assert chat_text(game.adjust("ann -3").state).splitlines()[1:] == [
        "Not finished, playing to 150.",
        "Ann+Cy: 33",
        "Bob+Dee: 7",
        "",
        "What each deal scored:",
        "1. Ann 20♥: 22 / 17",
        "2. all passed",
        "3. Bob 30♠ set: 14 / -10",
        "Ann+Cy adjusted -3",
    ]


@pytest.mark.parametrize("name", ["Bartholomew-Alexander", "名" * 40, "W" * 40, "🦊" * 12])
def test_long_names_keep_within_32_columns(name):
    game = Game("target=20", names=f"{name} Bob Anne-Marie Dee")
    text = chat_text(game.say(f"{quote(name)} 20 h 8 6 14").state)
    assert max(map(wcswidth, text.splitlines())) <= 32
    assert text.endswith("… 20♥: 22 / 17\n")


@pytest.mark.parametrize("record", sorted(EXAMPLES.glob("records/*")), ids=lambda path: path.stem)
def test_nothing_depends_on_the_font(cli, record):
    text = cli(["export", "--format", "text", "--file", str(record)]).out
    assert max(map(wcswidth, text.splitlines())) <= 32
    assert "  " not in text


def test_a_txt_file_is_text(match):
    match("export --output a.txt")
    assert Path("a.txt").read_text("utf-8").startswith("Pinochle")
