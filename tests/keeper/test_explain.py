"""`explain` and `why`, and the sentences that lead to them."""

import json

import pytest

from pinochle_score.keeper.views.glossary import term_lines
from pinochle_score.language.sentences.matcher import Sure
from pinochle_score.language.sentences.question_reader import QuestionSentence
from pinochle_score.language.sentences.question_rows import QUESTION_ROWS
from pinochle_score.referee.terms import TERMS, read_term
from pinochle_score.rules.presets import preset, preset_names, with_settings
from tests.support.attempts import run
from tests.support.prompt import Prompt

_NAMES = (("Ann", 0), ("Bob", 1), ("Cy", 2), ("Dee", 3))


@pytest.mark.parametrize(
    ("means", "example"),
    [(rows.means, example) for rows in QUESTION_ROWS for example in rows.patterns.values()],
)
def test_each_example_is_sure_and_means_what_its_rows_say(means, example):
    proof = QuestionSentence(example, _NAMES, preset()).proof()
    assert isinstance(proof, Sure)
    assert proof.draft.request.typed == means


@pytest.mark.parametrize(
    ("typed", "term"),
    [
        ("Deece", "dix"),
        ("the nine of trump", "dix"),
        ("double pinochle", "pinochle"),
        ("100 aces", "aces around"),
        ("aces", "aces around"),
        ("marriage in trump", "royal marriage"),
        ("widow", "kitty"),
        ("the order of the cards", "order"),
        ("the end of the game", "end"),
        ("counters?", "counter"),
        ("切り札", "trump"),
        ("ロイヤル・マリッジ", "royal marriage"),
    ],
)
def test_a_term_has_other_names(typed, term):
    assert read_term(typed, preset()) == term


def test_no_name_is_listed_for_two_terms():
    for term, (_, others) in TERMS.items():
        assert {read_term(name, preset()) for name in others.split(", ")} == {term}


def test_a_tables_own_meld_is_explained():
    rules = with_settings(preset(), ["melds.widow.cards=9S 9C", "melds.widow.points=[7,70]"])
    assert term_lines(read_term("widow", rules), rules)[0] == (
        "A widow is 9♠ 9♣, in one hand. As meld it is worth 7. "
        "If one hand holds it more than once, a double is 70."
    )


@pytest.mark.parametrize(
    ("term", "name"),
    [("dix", "double-deck"), ("moon", "basic"), ("kitty", "basic"), ("bid", "two-handed")],
)
def test_a_rule_that_is_off_is_said_to_be(term, name):
    assert "off under these rules" in term_lines(term, preset(name))[0]


@pytest.mark.parametrize("name", preset_names())
def test_the_game_fits_one_screen(cli, name):
    assert len(cli.run(f"explain --rules {name}").out.splitlines()) <= 23


def test_json_has_the_term_and_its_text(cli):
    found = json.loads(cli.run("explain deece --json").out)
    assert found == {"term": "dix", "text": "\n".join(term_lines("dix", preset()))}


def test_an_unknown_term_names_the_nearest(cli):
    result = cli.run("explain trmup")
    assert (result.code, "`explain trump`" in result.err) == (2, True)


def test_why_in_json_is_of_the_last_deal(hearts):
    run("meld Ann+Cy 10", "meld Bob+Dee 4", "tricks Ann 9", "bid 15")
    found = json.loads(hearts.run("why --json").out)
    assert list(found) == ["deal", "text"]
    assert "Ann+Cy: 10 meld + 9 trick points = 19. Score: -10." in found["text"]


def test_why_before_any_deal_says_so(match):
    assert Prompt().enter("why").rule == "nothing-to-explain"


def test_a_deal_that_is_not_there_is_refused(match):
    assert Prompt().enter("explain deal 7").rule == "no-such-deal"


def test_a_loss_is_looked_for_in_earlier_deals(match):
    prompt = Prompt().say("bob 24 s 10 6 8", "ann 20 h 10 6 14", "why did Bob lose points?")
    assert prompt.last.startswith("Deal 1: Bob had the bid at 24 in spades.")


@pytest.mark.parametrize(
    ("line", "deal"),
    [
        ("why did Bob go set?", 1),
        ("why did Bob lose 10?", 1),
        ("why did Bob get nothing?", 2),
        ("why did Ann get 41?", 2),
        ("why did Ann get 18?", 1),
    ],
)
def test_the_deal_that_is_explained_is_the_one_that_fits_the_question(match, line, deal):
    prompt = Prompt().say("bob 30 s 10 6 13", "ann 20 h 16 4 all", "cy 20 h 10 6 14", line)
    assert prompt.last.startswith(f"Deal {deal}:")


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("what are the rules of pinochle?", "Pinochle is won with points"),
        ("can I lead 9H from AH 9H KS?", "Any card may be led."),
    ],
)
def test_a_question_that_looks_like_another_gets_its_own_answer(match, line, start):
    assert Prompt().enter(line).last.startswith(start)


def test_a_total_that_reaches_the_target_without_a_bid_is_said_not_to_win(match):
    match("amend --set target=20 --set win_on_bid=true")
    assert "on a bid of its own" in Prompt().say("bob 30 s 10 16 13", "why").last


def test_a_penalty_is_part_of_the_reason(match):
    prompt = Prompt().say("ann 20 h 10 6 14", "adjust Bob -5 peeked", "why did Bob lose points?")
    assert prompt.last.endswith("Adjusted after this deal: Bob+Dee -5 (peeked).")


def test_a_play_that_turns_on_an_unnamed_trump_gets_no_ruling():
    assert Prompt().enter("can I play KS from KS 9H on 10C?").rule == "trump-needed"


@pytest.mark.parametrize("line", ["what is a dix?", "is Bob any good", "list the best melds"])
def test_a_question_never_becomes_players(line):
    assert not Prompt().enter(line).question.startswith("Who deals first")


@pytest.mark.parametrize("replies", [[], [""], ["", "ask"]], ids=["dealer", "rules", "one rule"])
@pytest.mark.parametrize("line", ["what is a dix?", "explain dix"])
def test_a_question_in_the_middle_of_setting_up_is_answered(replies, line):
    prompt = Prompt().say("Ann Bob Cy Dee", *replies)
    prompt.enter(line, then=prompt.question)
    assert prompt.last.startswith("A dix is the nine of trump")


def test_a_doubtful_question_in_setting_up_keeps_the_players():
    prompt = Prompt().say("Ann Bob Cy Dee", "", "what's the thing with the nine?")
    assert "`explain dix`" in prompt.last
    assert "Ann+Cy against Bob+Dee" in prompt.enter("").last


@pytest.mark.parametrize("reply", ["Bob", "bob deals", "Bob deals first.", "Bob is the dealer"])
def test_the_first_dealer_may_be_named_in_a_sentence(reply):
    assert Prompt().say("Ann Bob Cy Dee", reply, "").question.startswith("Cy:")


@pytest.mark.parametrize("line", ["Will May Can Do", "Joe the Plumber, Ann, Bob, Cy", "A B C I"])
def test_names_that_are_words_are_still_players(line):
    assert Prompt().enter(line).question.startswith("Who deals first")


@pytest.mark.parametrize(
    "line",
    [
        "ann led 10H, i've got AH 9H KS, can i put down 9H",
        "10H led, i only have AH 9H KS left, is 9H fine",
        "my cards are AH 9H KS and dee put down 10H, ok to play 9H",
        "can i get away with 9H if ann led 10H and i'm holding AH 9H KS",
        "ann led JH, bob played 10H, i hold AH 9H KS, must i play the 9H",
        "AH 9H KS in hand, 10H led, 9H ok",
    ],
)
def test_a_play_is_ruled_on_in_any_order(hearts, line):
    if (prompt := Prompt().enter(line)).options:
        prompt.enter("y")
    assert prompt.last.startswith("The 9♥ may not be played.")
    assert "May play: A♥." in prompt.last


@pytest.mark.parametrize("lead", ["clubs led", "Ann led a club"])
def test_the_suit_of_the_lead_is_enough_where_its_rank_changes_nothing(hearts, lead):
    said = Prompt().enter(f"{lead}, I have KC QH JD, can I play QH").last
    assert "The Q♥ may not be played." in said


def test_a_play_that_turns_on_the_rank_of_the_lead_gets_no_ruling(hearts):
    assert Prompt().enter("clubs led, I have AC 9C, can I play 9C").rule == "lead-needed"


def test_the_cards_of_a_play_are_not_taken_for_the_hand(hearts):
    said = Prompt().enter("ann led KH can i play 9H").last
    assert said.startswith("Any card may be led.")


def test_a_players_wins_come_first(match):
    prompt = Prompt().say("ann 20 h 10 6 14", "end", "how many games has Ann won?")
    assert prompt.last.startswith("Ann has won 1 of 1 match.")


def test_a_choice_of_readings_says_what_y_takes(hearts):
    assert "or y for a)?" in Prompt().enter("can i duck and save my ace").question


@pytest.mark.parametrize("name", ["two-handed", "cutthroat"])
@pytest.mark.parametrize("term", ["bid", "meld", "play"])
def test_no_partner_is_spoken_of_where_there_is_none(term, name):
    assert "partner" not in " ".join(term_lines(term, preset(name)))
