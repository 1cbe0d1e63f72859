"""Past a limit the refusal comes at once, so the real program runs with little time and memory."""

import json
import resource
from pathlib import Path

import pytest

from tests.support.program import real

PLAYERS = 'players = ["A", "B", "C", "D"]\n'
DEAL = """
[[deals]]
declarer = "A"
bid = 20
trump = "h"
meld = { A = 0, B = 0 }
tricks = { A = 10 }
"""
ENDLESS = PLAYERS + "rules = { target = 999999 }\n"
TOO_MUCH = {
    "deals": (ENDLESS + DEAL * 2001, "2,000 deals"),
    "bytes": (PLAYERS + "#" * 2**21, "2,097,152 bytes"),
    "name": (PLAYERS.replace("A", "A" * 41), "40 characters"),
    "lists": ("x = " + "[" * 10**6, "nesting"),
    "tables": ("x = " + "{a=" * 10**5, "nesting"),
    "keys": ("a." * 10**5 + "a = 1", "nesting"),
    "digits": (PLAYERS + "format = " + "9" * 10**6, "digits"),
    "hex digits": (PLAYERS + "format = 0x" + "f" * 10**6, "digits"),
    "calls": (PLAYERS + "[[deals]]\ncalls = [" + "15," * 10**5 + "]", "200 items"),
    "meld": (PLAYERS + DEAL.replace("A = 0", f'A = "{"run " * 10**5}"'), "2,000 characters"),
}


def capped(command, **options):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    done = real(f"{command} --json", preexec_fn=cap, **options)
    return done.returncode, json.loads(done.stdout)


@pytest.mark.parametrize("what", TOO_MUCH)
def test_too_much_in_a_file(what):
    text, words = TOO_MUCH[what]
    Path("big.toml").write_text(text)
    code, answer = capped("score --file big.toml")
    assert (code, answer["error"]["rule"]) == (2, "over-limit")
    assert words in answer["error"]["reason"]


def test_input_with_no_end():
    assert capped("score --file /dev/zero")[1]["error"]["rule"] == "over-limit"
    with open("/dev/zero", "rb") as zeros:
        assert capped("table", stdin=zeros)[1]["error"]["rule"] == "over-limit"


def test_the_longest_match_works_and_takes_no_more():
    Path("big.toml").write_text(ENDLESS + DEAL * 2000)
    code, answer = capped("tricks A 5 --deal 1 --file big.toml")
    assert (code, answer["sides"][1]["total"]) == (0, 1999 * 15 + 20)
    assert capped("bid 20 --file big.toml")[1]["error"]["rule"] == "over-limit"


def test_a_number_too_long_to_type(hearts):
    hearts.refused("meld Ann " + "9" * 5000, "over-limit", 2)
