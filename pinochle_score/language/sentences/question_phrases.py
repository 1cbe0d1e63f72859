"""The questions about the game share these phrases for terms, cards and plays."""

from collections.abc import Iterator
from itertools import pairwise

from ...referee.terms import TERMS, as_term
from ...rules.card_words import leading_cards, may_be_among_cards
from ...rules.cards import Cards, Suit, as_suit
from ...rules.rule_set import Rules
from .everyday_words import EVERYDAY
from .patterns import Line, Said
from .table_phrases import GRAMMAR

_LONGEST_TERM = 8  # tokens
_MOST_CARD_TOKENS = 50
# After “the”, these are asked about a match: `what is the score?`
_OF_A_MATCH = ("scoring", "bid", "meld", "trump", "deal", "trick", "partners", "end", "declarer")
_NO_CARDS = frozenset("ha has hat sat cat that".split())


def _term(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read a term, with any article. A player's name is none."""
    if line.tokens[at].people and len(line.words[at]) > 1:
        return
    for end in range(at + 1, min(at + _LONGEST_TERM, len(line.words)) + 1):
        if term := as_term(" ".join(line.words[at:end]), line.rules):
            yield end, term


def _not_the_game(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read any term but `pinochle` alone, which may be the game and not the meld."""
    return ((end, term) for end, term in _term(line, at) if line.words[at:end] != ["pinochle"])


def _general_term(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read a term, unless it may be the game or a fact of the match."""
    for end, term in _not_the_game(line, at):
        is_a_fact = line.words[at] == "the" and term in _OF_A_MATCH and end == at + 2
        if not is_a_fact:
            yield end, term


def _meld_term(line: Line, at: int) -> Iterator[tuple[int, str]]:
    return ((end, term) for end, term in _term(line, at) if term not in TERMS)


def _some_cards(line: Line, at: int) -> Iterator[tuple[int, Cards]]:
    """Read cards up to each place where they could end. `A club` is not the ace."""
    for end in range(at + 1, min(at + _MOST_CARD_TOKENS, len(line.words)) + 1):
        words = line.words[at:end]
        has_a_suit = any(one == "a" and len(to) > 1 and as_suit(to) for one, to in pairwise(words))
        ends_the_cards = words[-1] in _NO_CARDS or not may_be_among_cards(words[-1])
        if has_a_suit or words[0] in (",", "and") or ends_the_cards:
            return
        cards, used = leading_cards(words)
        if cards and used == len(words):
            yield end, cards


def _a_card(said: Said, rules: Rules) -> Cards | None:
    cards: Cards = said.get("SOME_CARDS")
    return cards if len(cards) == 1 else None


def _trick(said: Said, rules: Rules) -> Cards | Suit | None:
    """Return the cards that are played so far, or the suit of a lead that stands alone."""
    cards: Cards = sum(said.all("TRICK"), ())
    suit: Suit | None = said.get("A_SUIT")
    return None if suit and cards else suit or cards


def _anybody(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read one word as the name of somebody who need not be at this table. `Bobs` is Bob."""
    token = line.tokens[at]
    is_a_word = token.word in line.grammar.words or token.word in EVERYDAY
    has_an_s = any(one.word == "'s" and not one.text for one in line.tokens[at + 1 : at + 2])
    if token.text.isalpha() and (token.people or not is_a_word):
        yield at + 1, token.text[:-1] if has_an_s else token.text


_ASKING = {
    "ONE": "i|we|you|one|ANOTHER",
    "ANOTHER": "he|she|they|someone|somebody|(a|the) player|[my] partner|PLAYER",
    "MAY": "(can|may|could) ONE [still]|(am|IS) ONE allowed to|IS it (ok|legal|allowed) to",
    "MUST": """DOES ONE [always|really|still] (have|need) to|must ONE
        |(am|IS) ONE (required|forced|obliged|supposed) to""",
    "WHAT_IF": "what [happens] (if|when)",
    "RANK": """[a|an|the|my] (ace|aces|ten|tens|10 [s|'s]|king|kings|queen|queens|jack|jacks|nine
        |nines|9 [s|'s])""",
    "RANKED": "RANK|A_CARD",
    "HIGHER": "higher|lower|better|stronger|bigger|highest|lowest|best|strongest|top",
    "GAMES": "games|matches|times",
    "ANY_OF_US": "ANYBODY [and ANYBODY]|i|we",
    "WHY": "why|how come|explain why",
    "LOST": """(lose|lost|drop|dropped) [N|so many|those] [POINTS]
        |[go|get|got|went|WAS] (set|negative|down|backwards|minus [N]) [N]""",
    "SCORED": """[only] (get|got|score|scored) (N|ZERO|no|that|(so|that) (few|many|little))
        [POINTS]""",
}
_A_PLAY = {
    "PLAYING": """MAY (play|throw|discard|put [down]|lay [down]|use) [my] CARD=A_CARD
        |[IS] [playing] CARD=A_CARD [a] (legal|allowed|ok|fine) [play]
        |(what|which) [card|cards] (can|may|must) ONE play""",
    "HOLDING": """(from|holding|with|out of|ONE ['ve] [still|also] (have|hold|has|holds|got)
        |(i 'm|i am) holding|[with] [my|a|the] hand [IS|of]) HELD=SOME_CARDS [in [my] hand|left]""",
    "FOLLOWING": """THE_LEAD
        [([,] [and] [then] (then|(ANOTHER|ANYBODY) PLAYED) TRICK=SOME_CARDS)...]""",
    "THE_LEAD": """(on|onto|after|over|against|to) [top of|a lead of] TRICK=SOME_CARDS [[WAS] led]
        |[with] (TRICK=A_CARD|A_SUIT) [WAS|has been|got] (led|lead|played|on the table)
        |([ANOTHER] (led|leads|lead) [with]|(ANOTHER|ANYBODY) (PLAYED|(opened|started) with)
        |[the] (trick|lead|table) [so far] (WAS|has)) (TRICK=SOME_CARDS|A_SUIT)""",
    "PLAYED": "played|plays|threw|put [down|on]|(trumped|ruffed|followed) [it] with",
    "A_CARD": "SOME_CARDS",
    "A_SUIT": "[a] SUIT",
    "TRUMPS": "[with] SUIT [IS|as] TRUMP|TRUMP IS SUIT",
}

QUESTION_GRAMMAR = GRAMMAR.extended(
    _ASKING | _A_PLAY,
    slots={
        "TERM": _term,
        "NOT_THE_GAME": _not_the_game,
        "GENERAL_TERM": _general_term,
        "MELD_TERM": _meld_term,
        "SOME_CARDS": _some_cards,
        "ANYBODY": _anybody,
    },
    values={
        "A_CARD": _a_card,
        "A_SUIT": lambda said, rules: said.get("SUIT"),
        "TRUMPS": lambda said, rules: said.get("SUIT"),
        "FOLLOWING": _trick,
    },
)
