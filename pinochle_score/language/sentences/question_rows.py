"""These rows are the questions that are answered at once, and need no match under way.

They are tried after the table's rows, which have the questions about how the match stands. Each
example is a test, at a table of Ann, Bob, Cy and Dee.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...base.faults import Fault
from .matcher import Rows
from .patterns import Said
from .table_draft import ANY_TIME
from .table_phrases import WhichDeal
from .table_requests import Inquiry, Reason, a_play, counting, explaining, standings


class QuestionDraft(NamedTuple):
    """This holds what a question has been read as so far. It never holds an entry."""

    request: Inquiry | None = None
    fault: Fault | None = None

    @property
    def outcome(self) -> object:
        return self.request

    def moments(self) -> set[str]:
        return {ANY_TIME}


_Action = Callable[[Said, QuestionDraft], Iterator[QuestionDraft]]


def _explain(term: str = "") -> _Action:
    """Return the action that explains this term, or else the one that the line names."""

    def action(said: Said, draft: QuestionDraft) -> Iterator[QuestionDraft]:
        return iter([QuestionDraft(explaining(term or said.get("TERM")))])

    return action


def _reason(said: Said, draft: QuestionDraft) -> Iterator[QuestionDraft]:
    which, who = said.get("DEAL") or WhichDeal(), said.get("WHO")
    seats = who.named if who else ()
    if "DEAL" in said:
        yield QuestionDraft(Reason(which.number, which.ago))
    else:
        points = 0 if "ZERO" in said else said.get("N")
        yield QuestionDraft(Reason(seats=seats, is_of_a_loss="LOST" in said, points=points))


def _play(said: Said, draft: QuestionDraft) -> Iterator[QuestionDraft]:
    """Rule on a play. Without the hand and the trick, give the rule and how to ask."""
    parts = [said.all(name) for name in ("PLAYING", "HELD", "FOLLOWING", "TRUMPS")]
    if "PLAYING" not in said or any(len(part) > 1 for part in parts):
        return
    card, hand, trick = said.get("CARD") or (), said.get("HELD"), said.get("FOLLOWING")
    if hand and trick:
        yield QuestionDraft(a_play(card, hand, trick, said.get("TRUMPS")))
    else:
        yield QuestionDraft(explaining("play"))


def _count(said: Said, draft: QuestionDraft) -> Iterator[QuestionDraft]:
    if len(cards := said.get("SOME_CARDS")) > 1:
        yield QuestionDraft(counting(cards))


def _standings(said: Said, draft: QuestionDraft) -> Iterator[QuestionDraft]:
    yield QuestionDraft(standings(said.all("ANYBODY")))


def _rows(action: _Action, means: str, patterns: dict[str, str]) -> Rows[QuestionDraft]:
    return Rows(ANY_TIME, action, means, patterns, alone=True)


# fmt: off
QUESTION_ROWS = (
    _rows(_explain(), "explain dix", {
        "[SORRY] [ASKING] what IS [meant by] TERM=GENERAL_TERM [for|about|in pinochle] END":
            "What is a dix?",
        "what (DOES [it mean to] TERM [mean|do]|(DOES ONE mean by|counts as) TERM) END":
            "What does dix mean?",
        "how DOES TERM work END": "How does the dix work?",
        "([can you] (explain|define|describe)|tell (me|us) about) TERM [to me] END":
            "Tell me about the dix",
        "i do not (get|understand|know) (TERM=GENERAL_TERM|what TERM (IS|means)) END":
            "I don't know what a dix is",
        "[what IS the] (rule|rules|meaning) (for|on|about|of) TERM=NOT_THE_GAME END":
            "What is the rule for a dix?",
        "TERM=NOT_THE_GAME (rule|rules|meaning|means [what]) END": "Dix means what?",
        "(what|which) (cards (make [up]|are [in])|makes [up]|IS in) TERM=GENERAL_TERM END":
            "What cards make a dix?",
        "(HOW_MUCH DOES ONE (get|need) for|how (much|many [points]) (IS|for)) TERM=MELD_TERM END":
            "What do you get for a dix?",
        "HOW_MUCH IS TERM=MELD_TERM worth END": "What is a dix worth?",
        "TERM=GENERAL_TERM ?": "Dix?",
        "TERM (とは|って|の意味は) [何|なに] [ですか] [?]|TERM は (何|なに) [ですか] [?]":
            "ディースとは？",
    }),
    _rows(_explain("game"), "explain game", {
        "how (DOES ONE|to) play [pinochle|this [game]] END|what IS pinochle END":
            "How do you play?",
        "what IS the (point|object|goal|aim) of (the game|this game|pinochle) END":
            "What's the point of this game?",
        "[what IS the] rules (of|for) pinochle END|pinochle rules END": "Rules of pinochle?",
        "teach me [pinochle|the game|[how] to play] END": "Teach me pinochle",
    }),
    _rows(_explain("deal"), "explain deal", {
        "how many cards (DOES (ONE|each player|everyone) [each] get|IS dealt) END":
            "How many cards do I get?",
    }),
    _rows(_explain("deck"), "explain deck", {
        "(how many|what|which) cards IS [there] in (a|the) (deck|pack) END":
            "What cards are in the deck?",
    }),
    _rows(_explain("pass"), "explain pass", {
        "WHAT_IF (ONE [all] [say] (pass|passes)|(everyone|everybody) passes|nobody bids) END":
            "What happens if I pass?",
        "MAY bid [again] after (passing|ONE (pass|passed)) END": "Can I bid after passing?",
    }),
    _rows(_explain("bid"), "explain bid", {
        "[what IS the] (minimum|lowest) bid END|how DOES ONE bid END": "How do I bid?",
    }),
    _rows(_explain("trump"), "explain trump", {
        "who (picks|chooses|names|calls|decides) TRUMP END": "Who picks trump?",
        "MAY lead [with] [a] TRUMP END": "Can I lead trump?",
    }),
    _rows(_explain("kitty"), "explain kitty", {
        "IS there a (kitty|widow) END": "Is there a kitty?",
    }),
    _rows(_explain("meld"), "explain meld", {
        "(list|show [me]|what IS) [all] [the] melds END|meld (values|list|chart) END":
            "List all the melds",
        "what MAY meld END": "What can I meld?",
    }),
    _rows(_count, "check meld KH QH", {
        "SOME_CARDS [,] [IS] [worth] (what [IS that]|how (much|many [points])) END":
            "KH QH is how many points?",
        "HOW_MUCH IS SOME_CARDS worth END": "What is KH QH worth?",
    }),
    _rows(_explain("trick"), "explain trick", {
        "who (leads [first|the first trick]|plays first|wins (a|the) trick) END": "Who leads?",
        "how DOES ONE (win|take) a trick END": "How do you win a trick?",
    }),
    _rows(_explain("play"), "explain play", {
        "MUST (trump [in]|overtrump|follow [suit]|(beat|win|head) (it|the trick)) END":
            "Do I have to trump?",
        "MUST (play|go) higher END|MUST (beat|trump) my partner ['s (card|ace|trick)] END":
            "Must I beat my partner?",
        "(IS|was) (that|this) [play|card|move] (legal|allowed) END": "Was that play legal?",
        "MAY lead [with] [my] A_CARD [HOLDING] [[,] TRUMPS] END": "Can I lead 9H from AH 9H KS?",
        "WHAT_IF ONE can not follow [suit] END": "What if I can't follow suit?",
    }),
    _rows(_explain("order"), "explain order", {
        "IS RANKED (HIGHER than RANKED|the HIGHER [card]) END": "Is a ten higher than a king?",
        "[WHY] DOES RANKED (beat|outrank|lose to) RANKED END": "Does a king beat a ten?",
        "(which|what) (IS HIGHER|wins) [,] RANK or RANK END": "Which is higher, ten or king?",
        "(which|what) (IS the HIGHER card|card IS [the] HIGHER|beats what) END":
            "What's the highest card?",
        "(what order DOES the cards go [in]|how DOES the cards rank|rank the cards) END":
            "What order do the cards go in?",
    }),
    _rows(_explain("counter"), "explain counter", {
        "HOW_MUCH IS (the last trick|[the] cards|each card) worth END":
            "What is the last trick worth?",
        "(which|what) cards (count|IS worth points|score [points]) END": "Which cards count?",
    }),
    _rows(_explain("set"), "explain set", {
        "WHAT_IF ONE (DOES not make|miss|misses) (it|(the|my|our|your|their) bid) END":
            "What if we don't make our bid?",
    }),
    _rows(_explain("end"), "explain end", {
        "(when|how) (DOES the (game|match) end|IS the (game|match) over) END":
            "When is the game over?",
        "how DOES ONE win [the (game|match)|[at] pinochle] END": "How do you win?",
    }),
    _rows(_explain("advice"), "explain advice", {
        "[what|how (much|high)] should (i|we) (bid|pass|bid or pass) [N] END": "What should I bid?",
        "(what|which) [card|suit] should i (play|lead|call|name|pick) END": "What should I lead?",
    }),
    _rows(_explain("stakes"), "explain stakes", {
        "[let 's|can we|we IS] (play|playing) for (money|stakes) END": "Let's play for money",
    }),
    _rows(_play, "check play 9H --hand AH 9H KS --trick TH", {
        "([and|but|if|when|so] (PLAYING|HOLDING|FOLLOWING|TRUMPS) [,|.|?])...":
            "Can I play 9H from AH 9H KS on 10H?",
    }),
    _rows(_reason, "why", {
        "WHY [IS that] [?]|なぜ [?]|どうして [?]": "How come?",
        "(WHY [did|WAS]|how did) (WHO|(WHO 's|our|my) score) [only] (LOST|SCORED) [IN_DEAL] END":
            "Why did Bob lose points?",
        "(explain|how (was|did you score)) (DEAL|that [score]) [scored] END":
            "How was the last hand scored?",
    }),
    _rows(_standings, "stats --player Ann", {
        "how many GAMES (has|have|did) ANY_OF_US (won|win|lost|lose|played|play) END":
            "How many games has Ann won?",
        "how many wins DOES ANY_OF_US have END|GAMES won by ANY_OF_US END": "Games won by Ann",
        "(has|have) ANY_OF_US ever won [a (game|match)] END": "Has Ann ever won a game?",
        "[WHAT_IS] ANYBODY 's ([win] record|stats|wins) END": "What's Ann's record?",
    }),
    _rows(_standings, "stats", {
        "who (has won|'s won|wins|won) [the] most [GAMES] END": "Who has won the most games?",
        "who has [the] most wins END": "Who has the most wins?",
    }),
)
# fmt: on
