"""A keeper's prompt takes lines as a newcomer types them."""

from collections import Counter

import pytest

from tests.support.attempts import verdict
from tests.support.program import cases


@pytest.mark.parametrize("kind", ["bid", "meld", "tricks", "correction", "question", "other"])
def test_first_attempts_are_taken_or_offered_and_never_wrong(kind):
    found = Counter(verdict(one)[0] for one in cases("first_attempts") if one["kind"] == kind)
    assert found["wrong"] == 0
    assert found["missed"] <= found.total() // 10


def test_near_misses_are_taken_or_offered_and_never_wrong():
    found = Counter(verdict(one)[0] for one in cases("near_misses") if one["kind"] != "nothing")
    assert found["wrong"] == 0
    assert found["missed"] <= found.total() // 10


@pytest.mark.parametrize("name", ["first_attempts", "near_misses"])
def test_talk_records_nothing(name):
    talk = [one for one in cases(name) if one["kind"] == "nothing"]
    assert [one["line"] for one in talk if verdict(one)[0] == "wrong"] == []


def test_y_takes_a_reading_and_any_other_line_moves_on(hearts, prompt):
    table = prompt().enter("Ann has 6 zonkers", "Ann melds 6 (y/n)?")
    table.enter("8", "Bob meld?").enter("Bob has 6 zonkers").enter("Yes.", "Cy meld?")
    table.enter("Cy has 6 zonkers").enter("n", "Cy meld?")
    assert hearts.meld == [8, 6]


@pytest.mark.parametrize(("label", "points"), [("Ann melds 14", 14), ("Ann melds 4", 4)])
def test_several_readings_get_letters(hearts, prompt, label, points):
    table = prompt().enter("10").enter("Ann has a pinochle")
    table.enter(next(letter for letter, reading in table.options if reading.startswith(label)))
    assert hearts.meld[0] == points


def test_no_letter_of_a_guess_answers_the_waiting_question(match, prompt):
    table = prompt().say("20 p p p", "hearts or spades or diamonds")
    assert [letter for letter, _ in table.options] == ["a", "b", "e", "n"]
    table.enter("c")
    assert match.score["open_deal"]["trump"] == "clubs"


def test_no_letter_of_a_guess_is_a_partners_initial(cli, prompt):
    cli("new Ann Bob Cy Dee Eve --rules five-handed", "contract Cy 40 s")
    letters = [letter for letter, _ in prompt().enter("either Ann or Dee is the partner").options]
    assert letters == ["f", "g", "n"]


@pytest.mark.parametrize("line", ["undo that", "Scratch that.", "oops!", "今のは取り消して"])
def test_taking_back_in_plain_words(hearts, line):
    hearts.table("ann 8", line)
    assert hearts.meld == [None, None]


def test_a_command_that_does_not_take_the_line_leaves_it_to_be_a_sentence(hearts):
    hearts.table("ann 8", "oops ann 12", "trump is clubs, not hearts")
    assert (hearts.meld[0], hearts.score["open_deal"]["trump"]) == (12, "clubs")


def test_a_pipe_gets_an_answer_in_json(hearts):
    assert "Ann has it at 20" in hearts.run("table --json", "who has the bid?").json["answer"]


@pytest.mark.parametrize("line", ["rematch", "new game", "Let's play again!"])
def test_another_match_in_plain_words(match, prompt, line):
    table = prompt().enter("ann 20 h 150 6 14", "Rematch (y/n)?")
    table.enter(line, "Bob: 15 or more, or pass?").enter("bob 20 h")
    assert "This match is not over" in table.enter(line).last
    table.enter("n")
    assert len(match("matches --json").json) == 2


def test_check_meld_says_which_trump_is_best(match):
    assert "The best trump is clubs, for 8" in match("check meld KC QC QS JD").text


def test_check_meld_says_what_counts_in_the_open_deal(match):
    match("contract Ann 20 h")
    assert "hearts are trump, so that is 6" in match("check meld KC QC QS JD").text
