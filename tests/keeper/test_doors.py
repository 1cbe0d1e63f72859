"""A line means the same at every door, and a command is only a command."""

import pytest

from pinochle_score.cli.parser import parse
from pinochle_score.match.entries.waiting import PromptMode
from pinochle_score.store.current import Current
from pinochle_score.web.phone_keeper import PhoneKeeper
from tests.support.attempts import match_outcome

NEW = "new Ann Bob Cy Dee --dealer Dee"
EVENINGS = [
    ["bob 24 s", "bob has a run", "bob has a pinochle"],
    ["bob 24 s", "bob run", "bob pinochle", "and a dix"],
    ["bob 24 s", "run", "6", "4", "14"],
    ["bob 24 s", "12/8", "6/4", "Bob and Dee took 14"],
    ["bob 24 s", "Bob has 12", "Cy has 6", "Dee has 8", "Ann has 4", "the bidders took 14"],
    ["bob 24 s", "bob+dee 20", "ann+cy 10", "ann 11", "8, not 11"],
    ["Ann took it at 20 in hearts", "Ann has a run and a dix, Bob 8, Cy 6, Dee nothing"],
]


@pytest.mark.parametrize("mode", ["side", "player"])
@pytest.mark.parametrize("lines", EVENINGS, ids="|".join)
def test_a_prompt_a_pipe_and_a_phone_record_the_same(cli, prompt, mode, lines):
    def on_a_phone(can_ask):
        phone = PhoneKeeper(Current(), PromptMode(mode), can_ask, parse)
        for line in lines:
            phone.hear(line)

    doors = [
        lambda: prompt(f"table --meld {mode}").say(*lines),
        lambda: cli.run(f"table --meld {mode}", "\n".join(lines)),
        lambda: on_a_phone(can_ask=True),
        lambda: on_a_phone(can_ask=False),
    ]
    outcomes = []
    for door in doors:
        cli(NEW)
        door()
        outcomes.append(match_outcome())
    assert outcomes == [outcomes[0]] * len(doors)


def test_a_script_does_not_inherit_how_meld_is_asked(match, prompt):
    prompt("table --meld player")
    match.table("bob 24 s", "20", "10", "14")
    assert match.totals == [21, 34]


def test_the_meld_command_replaces(hearts):
    hearts.table("meld Ann run", "meld Ann pinochle")
    assert hearts.meld[0] == 4


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("adjust Bob by 20", "not-a-number"),
        ("ann bids 20", "unknown-command"),
        ("tricks Ann took 14", "wrong-words"),
    ],
)
def test_the_shell_takes_no_sentence(match, command, rule):
    match.table("ann 20 h 8 6 14")
    match.refused(command, rule, 2)
    assert match.totals == [22, 17]


def test_a_line_with_a_flag_is_no_sentence(match):
    match.table("ann 20 h 8 6 14")
    assert match.refused_at_table("tricks Ann took 15 --deal 1") == "wrong-words"


def test_a_commands_line_makes_no_other_kind_of_entry_unasked(hearts, prompt):
    prompt().enter("meld Ann 8").enter("meld Ann has 8, Bob 6, Cy 4, Dee 2, they took 14")
    assert hearts.totals == [0, 0]


@pytest.mark.parametrize("word", ["quit", "終了", "やめる"])
def test_the_words_that_leave(match, prompt, word):
    assert prompt().enter(word).question is None


@pytest.mark.parametrize("reply", ["Ann and Cy", "cy", "we are Ann+Cy"])
def test_names_say_who_we_are(match, prompt, reply):
    assert "Bob+Dee 16, Ann+Cy 9" in prompt().say("bob 24 s 12 6 8 4", "we took 9", reply).last
