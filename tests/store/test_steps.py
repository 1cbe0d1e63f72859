"""Undo steps read back the same, whether their lines are new or used again."""

import tomllib

import pytest
import tomli_w

from pinochle_score.store.undo_steps import undo_section

STEPS = [
    {"entry": "bid Ann 20\n" + "pass\n" * 20, "place": "deals/1/bid", "after": 20},
    {"place": "deals/1/no_trick", "before": [], "after": 'a "b" },\n    { \u2028c'},
    {"entry": "amend", "mends": True, "place": "rules/melds", "after": {}},
    {"place": "written/by/hand", "after": [1, {"a": [2, 3]}]},
]


def read(text):
    return tomllib.loads(text).get("undo", {}).get("steps", [])


@pytest.mark.parametrize("before", range(5))
@pytest.mark.parametrize("after", [slice(0), slice(1), slice(3), slice(4), slice(1, 4)])
def test_steps_may_be_added_taken_back_or_dropped(before, after):
    text = undo_section(STEPS[after], undo_section(STEPS[:before], "", []), STEPS[:before])
    assert read(text) == STEPS[after]
    assert text == undo_section(STEPS[after], "", [])


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text + "\n[rules]\ntarget = 100\n",
        lambda text: text.replace("20 },\n    {", "20 }, {"),
        lambda text: text.replace("\n    {", "\n{", 1),
        lambda text: text.replace("{} },\n", "{} }\n"),
        lambda text: tomli_w.dumps(tomllib.loads(text)),
    ],
)
@pytest.mark.parametrize("after", [1, 2, 4])
def test_a_layout_made_by_hand_loses_no_step(edit, after):
    text = edit(undo_section(STEPS[:3], "", []))
    assert read(text) == STEPS[:3]
    assert tomllib.loads(undo_section(STEPS[:after], text, STEPS[:3])) == {
        "undo": {"steps": STEPS[:after]}
    }
