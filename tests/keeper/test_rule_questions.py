"""`rules --ask` asks about every minimum that it applies, and sums the rules up in plain words."""

import pytest

from pinochle_score.keeper.views.rulebook import rules_summary
from pinochle_score.language.rule_answers import answered, next_topic
from pinochle_score.rules.presets import preset, preset_names
from pinochle_score.rules.rule_set import DECLARED

DOUBLE_DECK = ["", "double", *[""] * 8]


@pytest.mark.parametrize("name", preset_names())
def test_a_minimum_is_asked_about_only_where_there_is_one(name):
    topics = [next_topic(preset(name), None)]
    while topics[-1]:
        topics.append(next_topic(preset(name), topics[-1]))
    has_minimums = name in ("double-deck", "six-handed")
    assert ("least meld" in topics, "least tricks" in topics) == (has_minimums, has_minimums)


@pytest.mark.parametrize(("answer", "least"), [("", 20), ("15", 15), ("0", 0), ("None", 0)])
def test_an_answer_sets_the_minimum(answer, least):
    assert answered(preset("double-deck"), "least meld", answer).min_meld == least


def test_the_minimums_are_saved_and_summed_up(cli):
    said = cli.run("rules --ask", "\n".join([*DOUBLE_DECK, "0", "15", "y\n"])).text
    rules = cli("rules --json").json
    assert (rules["min_meld"], rules["min_tricks"]) == (0, 15)
    assert "A side needs 15 trick points to score." in said
    assert "Meld counts from" not in said
    assert "min_" not in said


@pytest.mark.parametrize("name", preset_names())
def test_the_summary_is_short_and_names_no_key(name):
    _, summary = rules_summary(preset(name))
    assert len(summary) < 6 * 80
    assert [key for key in DECLARED if "_" in key and key in summary] == []


@pytest.mark.parametrize(
    ("name", "order"), [("basic", "A 10 K Q J 9"), ("double-deck", "A 10 K Q J")]
)
def test_the_rules_give_the_order_of_the_cards(cli, name, order):
    assert f"Cards, high to low: {order}." in cli(f"rules {name}").text
