"""A keeper never waits: a question is its state, and another may enter meanwhile."""

from pinochle_score.features import FEATURES
from pinochle_score.keeper.conversation import Keeper
from pinochle_score.keeper.replies import Refusal
from pinochle_score.keeper.session import Session

TRICK = "Did Bob+Dee take a trick (y/n)?"


def test_an_answer_to_a_question_that_was_overtaken_is_refused(match, prompt):
    table = prompt()
    match("bid 20")
    assert table.enter("25", "Bob: 21 or more, or pass?").rule == "question-changed"
    assert match.score["open_deal"]["calls"] == [20]


def test_a_pending_question_holds_no_lock_and_belongs_to_its_keeper(hearts, prompt):
    hearts("meld Ann+Cy 8", "meld Bob+Dee 6")
    one, other = prompt().enter("25", TRICK), prompt()
    assert other.enter("y").rule == "not-a-number"
    hearts("adjust Ann 1")
    one.enter("y")
    assert hearts.totals == [34, 6]


def test_a_command_that_wants_json_is_never_asked(hearts):
    hearts("meld Ann+Cy 8", "meld Bob+Dee 6")
    session = Session(FEATURES, can_ask=True)
    assert Keeper(session).hear_command(["tricks", "Ann", "25"]).wants.text == TRICK
    session.json = True
    reply = Keeper(session).hear_command(["tricks", "Ann", "25"])
    assert (reply.wants, [type(said) for said in reply.said]) == (None, [Refusal])
