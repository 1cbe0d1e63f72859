"""A learner's question gets its own answer with at most one `y`, and records nothing."""

from pathlib import Path

import pytest

from pinochle_score.keeper.views.glossary import term_lines
from pinochle_score.rules.presets import preset
from pinochle_score.store.current import Current
from tests.support.attempts import run
from tests.support.prompt import Prompt

_SET = ["new Ann Bob Cy Dee", "contract Bob 24 s", "meld Bob 6", "meld Dee 4", "meld Ann+Cy 6"]
_SET += ["tricks Bob 8"]
SCENES = {
    "opening": [],
    "auction": _SET,
    "trump": [*_SET, "bid 20", "pass", "pass", "pass"],
    "meld": [*_SET, "contract Cy 20 s"],
    "tricks": [*_SET, "contract Cy 20 s", "meld Ann+Cy 8", "meld Bob+Dee 4"],
    "over": [*_SET, "end"],
}


def questions():
    for line in Path(__file__).with_name("learners_questions.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            answers, question = line.split(" | ")
            yield question, answers.split(", ")


def is_right(prompt, answers):
    if answers == ["none"]:
        return prompt.rule in ("not-an-entry", "no-match")
    texts = [
        one.strip('"') if one.startswith('"') else term_lines(one, preset())[0]
        for one in answers
        if one != "match"
    ]
    return any(text.replace("`", "") in prompt.last.replace("`", "") for text in texts)


def match_now():
    state = Current().state_if_any()
    return state and state.match


@pytest.mark.parametrize("scene", SCENES)
def test_each_question_gets_its_answer_and_records_nothing(scene):
    """Each scene takes its share of the questions."""
    run(*SCENES[scene])
    before, missed = match_now(), []
    for question, answers in list(questions())[list(SCENES).index(scene) :: len(SCENES)]:
        if before or "match" not in answers:
            prompt = Prompt()
            awaited = prompt.question
            if prompt.enter(question).options:
                prompt.enter("y")
            assert match_now() == before, question
            if not is_right(prompt, answers) or prompt.question != awaited:
                missed.append(f"{question}: {prompt.text[-400:]}")
    assert missed == []
