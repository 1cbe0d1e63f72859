import subprocess
import sys

import pytest

import pinochle_score
from pinochle_score import PinochleError


def test_the_public_names():
    names = ["PinochleError", "count_meld", "legal_plays", "load_match", "read_cards"]
    assert pinochle_score.__all__ == names
    assert all(callable(getattr(pinochle_score, name)) for name in names)


def test_a_script_loads_no_terminal_library():
    script = "import sys; from pinochle_score import *; count_meld('AS', 'h'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"typer", "rich", "prompt_toolkit"} & set(loaded)


def test_a_match_is_what_score_gives(hearts):
    assert pinochle_score.load_match(hearts.path) == hearts.score


@pytest.mark.parametrize(
    ("call", "rule"),
    [
        (lambda: pinochle_score.read_cards("8H"), "unknown-card"),
        (lambda: pinochle_score.count_meld(["AS"] * 3, "h"), "too-many-copies"),
        (lambda: pinochle_score.legal_plays("AS", "", "h", rules="x"), "unknown-preset"),
        (lambda: pinochle_score.load_match("missing.toml"), "cannot-read"),
    ],
)
def test_errors_carry_their_rule(call, rule):
    with pytest.raises(PinochleError) as error:
        call()
    assert error.value.rule == rule
