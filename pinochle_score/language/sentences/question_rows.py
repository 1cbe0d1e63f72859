"""These rows are the questions that are answered at once, and need no match under way.

They are tried after the table's rows, which have the questions about how the match stands. Each
example is a test, at a table of Ann, Bob, Cy and Dee.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...base.faults import Fault
from ...referee.terms import as_term
from ...rules.card_words import leading_cards
from ...rules.cards import Cards
from ...rules.rule_set import Rules
from .matcher import Rows
from .patterns import Line, Said
from .table_draft import ANY_TIME
from .table_phrases import GRAMMAR, WhichDeal
from .table_requests import Inquiry, PlayInQuestion, Reason, explaining, standings

_LONGEST_TERM = 8  # tokens
_MOST_CARD_TOKENS = 50
# After “the”, these are asked about a match: `what is the score?`
_OF_A_MATCH = ("scoring", "bid", "meld", "trump", "deal", "trick", "partners", "end", "declarer")


class Asked(NamedTuple):
    """This draft is what a question has come to. It never holds an entry."""

    request: Inquiry | None = None
    fault: Fault | None = None

    @property
    def outcome(self) -> object:
        return self.request

    def moments(self) -> set[str]:
        return {ANY_TIME}


def _term(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read a term, with any article. A player's name is none."""
    if line.tokens[at].people and len(line.words[at]) > 1:
        return
    for end in range(at + 1, min(at + _LONGEST_TERM, len(line.words)) + 1):
        if term := as_term(" ".join(line.words[at:end]), line.rules):
            yield end, term


def _general_term(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read a term, unless it may be a fact of the match. `Pinochle` alone may be the game."""
    for end, term in _term(line, at):
        is_a_fact = line.words[at] == "the" and term in _OF_A_MATCH and end == at + 2
        if not is_a_fact and line.words[at:end] != ["pinochle"]:
            yield end, term


def _some_cards(line: Line, at: int) -> Iterator[tuple[int, Cards]]:
    """Read cards up to each place where they could end."""
    words = line.words[at : at + _MOST_CARD_TOKENS]
    for length in range(1, len(words) + 1):
        cards, used = leading_cards(words[:length])
        if cards and used == length and words[0] not in (",", "and"):
            yield at + length, cards


def _a_card(said: Said, rules: Rules) -> Cards | None:
    cards: Cards = said.get("SOME_CARDS")
    return cards if len(cards) == 1 else None


def _anybody(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read one word as the name of somebody who need not be at this table."""
    token = line.tokens[at]
    if token.text.isalpha() and token.word not in line.grammar.words:
        yield at + 1, token.text


QUESTION_GRAMMAR = GRAMMAR.extended(
    {
        "ONE": "i|we|you|he|she|they|one|someone|(a|the) player|PLAYER",
        "MAY": "(can|may|could) ONE [still]|(am|IS) ONE allowed to|IS it (ok|legal|allowed) to",
        "MUST": "DOES ONE [always|really|still] (have|need) to|must ONE|(am|IS) ONE required to",
        "RANK": """[a|an|the] (ace|aces|ten|tens|10 [s|'s]|king|kings|queen|queens|jack|jacks|nine
            |nines|9 [s|'s])""",
        "GAMES": "games|matches|times",
        "WHY": "why|how come|explain why",
        "LOST": """(lose|lost|drop|dropped) [N|so many|those] [POINTS]
            |[go|get|got|went|WAS] (set|negative|down|backwards|minus [N]) [N]""",
        "SCORED": "[only] (get|got|score|scored) (N|ZERO|no|that|so (few|many|little)) [POINTS]",
        "PLAYING": """MAY (play|throw|discard|put) [my] CARD=A_CARD
            |IS [playing] CARD=A_CARD [a] (legal|allowed|ok) [play]
            |(what|which) [card|cards] (can|may|must) ONE play""",
        "HOLDING": """(from|holding|with|out of|ONE [still|also] (have|hold|has|holds|'ve got|got)
            |(i 'm|i am) holding|[with] [my|a|the] hand [IS|of])
            HELD=SOME_CARDS [in [my] hand|left]""",
        "FOLLOWING": """(on|onto|after|over|against|to) [a lead of] TRICK=SOME_CARDS [lead|WAS led]
            |[with] TRICK=A_CARD [WAS|has been] (led|played|on the table)
            |(ONE (led|leads|played)|[the] (trick|lead) [so far] WAS) TRICK=SOME_CARDS""",
        "A_CARD": "SOME_CARDS",
        "TRUMPS": "[with] SUIT [IS|as] TRUMP|TRUMP IS SUIT",
    },
    {
        "TERM": _term,
        "GENERAL_TERM": _general_term,
        "SOME_CARDS": _some_cards,
        "ANYBODY": _anybody,
    },
    {"A_CARD": _a_card},
)

_Action = Callable[[Said, Asked], Iterator[Asked]]


def _explain(term: str = "") -> _Action:
    """Return the action that explains this term, or else the one that the line names."""
    return lambda said, draft: iter([Asked(explaining(term or said.get("TERM")))])


def _reason(said: Said, draft: Asked) -> Iterator[Asked]:
    which, who = said.get("DEAL") or WhichDeal(), said.get("WHO")
    seats = who.named if who else ()
    yield Asked(Reason(which.number, which.ago, seats, "LOST" in said and "DEAL" not in said))


def _play(said: Said, draft: Asked) -> Iterator[Asked]:
    """Rule on a play. Without the hand and the trick, give the rule and how to ask."""
    parts = [said.all(name) for name in ("PLAYING", "CARD", "HELD", "TRICK", "SUIT")]
    card, hand, trick = (said.get(name) or () for name in ("CARD", "HELD", "TRICK"))
    if "PLAYING" not in said or any(len(part) > 1 for part in parts):
        return
    if not (hand and trick):
        yield Asked(explaining("play"))
    elif set(card) <= set(hand):
        yield Asked(PlayInQuestion(card, hand, trick, said.get("SUIT")))
    else:  # The hand was given as the other cards.
        yield Asked(PlayInQuestion(card, card + hand, trick, said.get("SUIT")))


def _standings(said: Said, draft: Asked) -> Iterator[Asked]:
    yield Asked(standings(said.get("ANYBODY")))


def _rows(action: _Action, means: str, patterns: dict[str, str]) -> Rows[Asked]:
    return Rows(ANY_TIME, action, means, patterns, alone=True)


# fmt: off
QUESTION_ROWS = (
    _rows(_explain(), "explain dix", {
        "[SORRY] [ASKING] what IS [meant by] TERM=GENERAL_TERM [for|in pinochle] END":
            "What is a dix?",
        "what DOES [it mean to] TERM [mean] END": "What does dix mean?",
        "how DOES TERM work END": "How does the dix work?",
        "([can you] (explain|define|describe)|tell (me|us) about) TERM [to me] END":
            "Tell me about the dix",
        "[what IS the] (rule|rules) (for|on|about|of) TERM END": "What is the rule for a dix?",
        "TERM (rule|rules|means [what]) END": "Dix means what?",
        "what (cards (make [up]|are in)|makes [up]|IS in) TERM=GENERAL_TERM END":
            "What cards make a dix?",
        "TERM=GENERAL_TERM ?": "Dix?",
        "TERM (とは|って|の意味は) [何|なに] [ですか] [?]|TERM は (何|なに) [ですか] [?]":
            "ディースとは？",
    }),
    _rows(_explain("game"), "explain game", {
        "how (DOES ONE|to) play [pinochle|this [game]] END|what IS pinochle END":
            "How do you play?",
    }),
    _rows(_explain("play"), "explain play", {
        "MUST (trump [in]|overtrump|follow [suit]|(beat|win|head) the trick) END":
            "Do I have to trump?",
    }),
    _rows(_explain("order"), "explain order", {
        "IS RANK (higher|lower|better|stronger|bigger) than RANK END":
            "Is a ten higher than a king?",
        "DOES RANK (beat|outrank) RANK END": "Does a king beat a ten?",
        "(which|what) IS (higher|lower) [,] RANK or RANK END": "Which is higher, ten or king?",
    }),
    _rows(_explain("end"), "explain end", {
        "when (DOES the (game|match) end|IS the (game|match) over) END": "When is the game over?",
        "how DOES ONE win [the (game|match)] END": "How do you win?",
    }),
    _rows(_explain("advice"), "explain advice", {
        "[what|how (much|high)] should (i|we) (bid|pass) [N] END": "What should I bid?",
    }),
    _rows(_explain("stakes"), "explain stakes", {
        "[let 's|can we|we IS] (play|playing) for (money|stakes) END": "Let's play for money",
    }),
    _rows(_play, "check play 9H --hand AH 9H KS --trick TH", {
        "([and|but|if|when] (PLAYING|HOLDING|FOLLOWING|TRUMPS) [,|.|?])...":
            "Can I play 9H from AH 9H KS on 10H?",
    }),
    _rows(_reason, "why", {
        "WHY [IS that] [?]|なぜ [?]|どうして [?]": "How come?",
        "WHY [did|WAS] WHO [only] (LOST|SCORED) [IN_DEAL] END": "Why did Bob lose points?",
        "(explain|how (was|did you score)) (DEAL|that [score]) [scored] END":
            "How was the last hand scored?",
    }),
    _rows(_standings, "stats --player Ann", {
        "how many GAMES (has|have|did) (ANYBODY|i|we) (won|win|lost|lose|played|play) END":
            "How many games has Ann won?",
    }),
    _rows(_standings, "stats", {
        "who (has won|'s won|wins|won) [the] most [GAMES] END": "Who has won the most games?",
    }),
)
# fmt: on
