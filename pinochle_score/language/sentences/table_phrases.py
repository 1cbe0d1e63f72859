"""A card table's rows share these phrases for people, deals, melds and verbs."""

from collections.abc import Iterator
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from ...referee.meld_words import leading_name
from ...referee.shown_meld import Named, Shown, meld_names
from ...rules.card_words import leading_cards
from ...rules.cards import Cards, Suit
from ...rules.meld_names import MULTIPLES
from ...rules.rule_set import Rules
from .patterns import Line, Said
from .shared_phrases import SHARED

# These name melds, but `Bob has a family` and `Bob has nine` are not about them.
_EVERYDAY_NAMES = frozenset("family book books rope sequence wedding weddings nine nines".split())
_ROYAL_RUN = ["royal", "run"]  # It may be one meld or two.
_NO_CARDS = frozenset("as As at At ah Ah ad ha has hat sat cat that".split())
_IN_CARDS = frozenset("ace king queen jack k q j s h d c".split())  # even where they are names too
_DIX = Shown(names=(Named("dix"),))
_ROLES = ("HE", "I", "WE", "THEY", "DECLARER", "DEALER", "DECLARERS", "DEFENDERS", "OTHERS")


class Who(NamedTuple):
    """These are people as they are spoken of. Which seats they have depends on the deal."""

    role: str  # one of the `_ROLES`, or empty for players who are named
    named: tuple[int, ...] = ()
    partner: bool = False  # It is their partner who is meant.
    team: bool = False  # It is their whole side that is meant.


class WhichDeal(NamedTuple):
    number: int = 0
    ago: int = 0


def card_words(rules: Rules) -> set[str]:
    """Return the words for melds, suits and cards."""
    melds = (word for name in meld_names(rules) for word in name.split())
    plurals = (
        form for word in (*melds, *(suit.singular for suit in Suit)) for form in (word, f"{word}s")
    )
    return {*plurals, *MULTIPLES.values(), "ace", "jack", "deece"}


def _meld_name(line: Line, at: int) -> Iterator[tuple[int, tuple[Named, ...]]]:
    words = [word.replace(" ", "") for word in line.words[at : at + 5]]
    names, length = leading_name(["" if word == "・" else word for word in words], line.rules)
    if names and not (line.tokens[at].people and words[1:2] == ["'s"]):
        yield at + length, tuple(names)


def _plain_meld_name(line: Line, at: int) -> Iterator[tuple[int, tuple[Named, ...]]]:
    """Read a name that means nothing else, and leaves no doubt how many melds there are.

    `Marriages` must be counted, `four marriages` may include the royal one, and the figure in
    `2 marriage` may be its points.
    """
    before = line.words[max(at - 2, 0) : at]
    is_counted = not {"two", "both", "2", "pair"}.isdisjoint(before)
    for end, names in _meld_name(line, at):
        if line.words[end - 1].endswith("s") and not names[0].name.endswith(" around"):
            is_clear = len(names) == 2 or (len(names) == 1 and is_counted)
        else:
            is_clear = before[-1:] != ["2"] and line.words[at : end + 1] != _ROYAL_RUN
        if is_clear and _EVERYDAY_NAMES.isdisjoint(line.words[at:end]):
            yield end, names


def _cards(line: Line, at: int) -> Iterator[tuple[int, Cards]]:
    """Read cards up to the next name. `9 hearts` may be a count, so one card alone needs `of`."""
    ahead = takewhile(
        lambda token: token.text not in _NO_CARDS and (not token.people or token.word in _IN_CARDS),
        line.tokens[at : at + 40],
    )
    words = ["," if token.word == "/" else token.word for token in ahead]
    cards, length = leading_cards(words)
    is_a_count = length == 2 and words[0] in ("9", "nine", "10", "ten") and len(words[1]) > 1
    if cards and not is_a_count and words[0] not in (",", "and"):
        yield at + length, cards


def _who(said: Said, rules: Rules) -> Who:
    role = next((role for role in _ROLES if role in said), "")
    return Who(role, tuple(said.all("NAME")), "PARTNER" in said, "TEAM" in said)


def _deal(said: Said, rules: Rules) -> WhichDeal:
    if number := said.get("LABEL") or said.get("NTH"):
        return WhichDeal(number)
    return WhichDeal(ago=said.get("AGO") or int("PREVIOUS" in said))


def _item(said: Said, rules: Rules) -> Shown | None:
    """Return one meld, several of a kind, or some cards. `Four jacks` are one meld."""
    if "CARDS" in said:
        return Shown(said.get("CARDS"))
    names = said.get("MELD_NAME") or (Named("marriage" if "COUPLE" in said else "dix"),)
    if rank := next((rank for rank in ("KING", "QUEEN") if rank in said), None):
        names = (Named(f"run with {rank.lower()}"),)
    if "TRUMP" in said:
        names = tuple(one._replace(name=rules.in_trump(one.name)) for one in names)
    is_around = names[0].name.endswith(" around")
    if "EIGHT" in said:
        return Shown(names=(names[0]._replace(times=2),)) if is_around else None
    if ("FOUR" in said and not is_around) or ("TWO" in said and is_around):
        return None
    suits = said.all("SUIT") or [None]
    if "TWO" in said and len(suits) == len(names) == 1:
        suits *= 2
    each = names[:1] if len(suits) > 1 else names
    return Shown(names=tuple(one._replace(suit=suit) for suit in suits for one in each))


def _around(said: Said, rules: Rules) -> tuple[Named, ...]:
    rank = next(rank for rank in ("ACE", "KING", "QUEEN", "JACK") if rank in said)
    return (Named(f"{rank.lower()}s around"),)


def _meld(said: Said, rules: Rules) -> Shown | None:
    """Return a list of melds, unless one item may only restate another, as its cards would."""
    items = [*said.all("ITEM"), *[_DIX for _ in said.all("THE_NINE")]]
    shown = reduce(Shown.plus, items, Shown(points=sum(said.all("N"))))
    is_mixed = shown.names and any(card.rank != "9" for card in shown.cards)
    return None if is_mixed or len({*items}) < len(items) else shown


_PEOPLE = {
    "WHO": """PLAYER|HE|I|WE|THEY|DECLARER|DEALER|DECLARERS|DEFENDERS|OTHERS
        |SEVERAL|(PLAYER 's|HE=HIS|I=MY) PARTNER""",
    "SIDE": "WE|THEY|DECLARERS|DEFENDERS|SEVERAL",
    "SEVERAL": """PLAYER AND PLAYER [AND PLAYER] [チーム|組|ペア]|PLAYER , PLAYER [,] and PLAYER
        |(PLAYER ['s]|HE=HIS|I=MY) TEAM|TEAM PLAYER|PLAYER and TEAM=ONES_PARTNER""",
    "PARTNERS": "PLAYER AND PLAYER [AND PLAYER]|PLAYER , PLAYER [,] and PLAYER",
    "HE": "he|she",
    "HIS": "his|her",
    "I": "i",
    "MY": "my",
    "WE": "we|us|our (team|side)|私たち|こっち",
    "THEY": "they|them|their (team|side)",
    "DECLARER": "[the] (bidder|declarer|high bidder)",
    "DEALER": "[the] dealer",
    "DECLARERS": "[the] (bidders|declarers|(bidding|declaring) (team|side)|offense)|落札側|攻撃側",
    "DEFENDERS": "[the] (defenders|defense|defence|defending (team|side)|non bidders)|守備側",
    "OTHERS": "[the] (others|opponents|other (team|side|two|pair|guys))|相手",
    "PARTNER": "partner",
    "ONES_PARTNER": "[his|her] partner",
    "TEAM": "team|side|チーム",
}
_DEALS = {
    "DEAL": """[the] (NTH|PREVIOUS|this) HAND|HAND [number] LABEL|AGO=LABEL (hands|deals) ago
        |LABEL (回目|局目|回戦)|PREVIOUS の (回|ディール|ハンド)""",
    "FIRST": "[the] first",
    "HAND": "hand|deal|round",
    "THIS_ONE": "this (time|one|HAND)",
    "PREVIOUS": "last|previous|前|さっき",
    "IN_DEAL": "[in|on|for|from] DEAL [,|の]",
    "LEAD": "SORRY [IN_DEAL]|IN_DEAL",
}
_MELDS = {
    "MELD": "ITEM [([,] [and|+|plus|と|や] ITEM|[,] (and|with|+|plus) THE_NINE|(+|plus) N)...]",
    "ITEM": """[ARTICLE|TWO] [SUIT [の]|TRUMP] MELD_NAME
        |[ARTICLE|TWO] MELD_NAME [in|of] (SUIT|TRUMP)
        |TWO MELD_NAME [,] [in] SUIT and SUIT|[ARTICLE|TWO] (nine|nines|9 ['s]) of TRUMP
        |FOUR MELD_NAME [[,] (one (of|in) each [suit]|[all] [in] different suits)]
        |MELD_NAME FOUR=ALL_AROUND|MELD_NAME=ONE_OF_EACH
        |all EIGHT MELD_NAME|[a|the] COUPLE (of TRUMP|[,] both [in] SUIT)|CARDS
        |a run with [a|an] (extra|spare) (KING|QUEEN) [of trump]""",
    "ARTICLE": "a|an|the|his|her|1 x",
    "TWO": "two|both|2 [x]|a pair of",
    "EIGHT": "eight|8",
    "FOUR": "[all] (four|4)",
    "ALL_AROUND": "all (around|round)",
    "ONE_OF_EACH": "(a|an|one) (ACE|KING|QUEEN|JACK) (in|of|from) (each|every) suit",
    "TRUMP": "trump|trumps|切り札",
    "COUPLE": "king [and [a]] queen|kq",
    "ACE": "ace",
    "KING": "king",
    "QUEEN": "queen",
    "JACK": "jack",
    "NINE": "[the] nine",
    "THE_NINE": "the (nine|9)",
    "SUM": "N [((+|plus) N)...]",
    "NO_MELD": """(ZERO|no (meld|melds|points)) [at all|to meld]|(does|do) not have any meld
        |can not meld [anything]|[メルド [は]] (なし|ありません)""",
}
_VERBS = {
    "BIDS": "BIDS_NOW|(will|'ll) (bid|go|say|try|open [at|with|for])",
    "BIDS_NOW": """bids|bid|says|said|goes|offers|makes a bid of
        |((comes|came) (in|back)|begins|(kicks|kicked|leads) [it|us] off) (at|with)
        |(opens|opened|starts|started) [the (bidding|auction)|[it|us] off] [at|with|for]
        |(raises|raised|bumps|bumped|ups|upped|jumps|jumped|goes|went) [it|the bid] [up] to""",
    "PASSES": """[will|'ll|IS a] pass|passes|passed|p|no bid|IS passing|[IS|drops|dropped] out
        |folds|パス""",
    "WON": """[has|'s] (takes|took|taken|gets|got|wins|won|buys|bought) (it|THE_BID)
        |has (it|THE_BID)|IS [the] (declarer|bidder)
        |(IS|got|gets) stuck [with (it|THE_BID)]""",
    "THE_BID": "[the] (bid|contract|auction|bidding)",
    "AWARDED": "THE_BID (went|goes) to|give THE_BID to",
    "AT": "at|for|with [a bid of]|,|/",
    "NAMES": """(names|named|calls|called|picks|picked|chooses|chose|declares|declared|makes it)
        |(goes|went|IS going) with""",
    "IN_SUIT": "[,|/] [in|with] SUIT [[IS|as] TRUMP]",
    "MELDS": """melds|melded|meld|shows|showed|(lays|laid) [down]|(puts|put) down
        |IN_ALL=MELD_IS|IS (showing|melding)""",
    "MELD_IS": "meld IS|'s meld [IS]",
    "IN_ALL": "total",
    "HAS": "has [got]|have [got]|'s got|'ve got|MELDS",
    "OF_MELD": "[in|of|for] meld [TOGETHER|IN_ALL]",
    "TOGETHER": "together|between them",
    "WRITE": "(write|put) [down]|enter|record|score",
    "TOOK": """took [in]|takes|take|pulled [in]|pulls|captured|collected|won|(hauled|raked) in
        |取りました|取った|獲得""",
    "OF_TRICKS": "[POINTS] (in|from|for) [the] (tricks|play|counters)|counters|trick points",
    "TRICKS": "tricks|trick points|counters|トリック",
    "COUNT": "N [POINTS|OF_TRICKS] [[,] WITH_THE_LAST]",
    "WITH_THE_LAST": "(including|counting) [the] last [trick]|[with] [the] last trick included",
    "MADE": "[and|so] [they|we] made (it|(the|their|our) bid)",
    "SET": "[and|so] [they|we] [IS|went|got] set",
    "ALL": "every [single] trick|all [of] [the] [twelve|12] tricks|them all",
    "NO_TRICK": """(TOOK|got) no (trick|tricks)|did not (take|win|get) (a [single] trick|any tricks)
        |never (took|won|got) a [single] trick|(was|were|got) shut out""",
    "NO_TRICKS": "no tricks",
    "CONCEDES": """concede|concedes|conceded|IS conceding|(gives|give|gave) up
        |surrender|surrenders|resign|resigns""",
    "REALLY": "really|actually",
    "FORGOT": "forgot|overlooked",
    "EVERYONE": "(everyone|everybody) [else]|all [the] others|the (rest [of us]|others)|全員",
    "NOT_OLD": "NOT OLD=N",
    "WHAT": "['s|の] (MELD_WORD|BID_WORD|TRICKS)",
    "MELD_WORD": "meld|メルド",
    "BID_WORD": "bid|ビッド",
    "MORE": "also|too|as well",
    "DOES": "do|does|did",
    "WHAT_IS": "what (IS_IN_FULL|'s|'re|was|were)",
    "IS_IN_FULL": "is|are",
    "HOW_MUCH": "what|how (much|many) [more] [points|tricks|counters|trick points]",
    "ASKING": "(remind|tell) (me|us) [,]",
    "END": "[again|now|right now|so far|this time] [?]",
}

GRAMMAR = SHARED.extended(
    _PEOPLE | _DEALS | _MELDS | _VERBS,
    slots={"MELD_NAME": _plain_meld_name, "CARDS": _cards},
    values={
        "WHO": _who,
        "SIDE": _who,
        "PARTNERS": lambda said, rules: tuple(said.all("NAME")),
        "DEAL": _deal,
        "ITEM": _item,
        "ONE_OF_EACH": _around,
        "MELD": _meld,
        "NINE": lambda said, rules: _DIX,
        "SUM": lambda said, rules: sum(said.all("N")),
    },
)
# The guesser takes any name of a meld, since its readings are asked about.
LOOSE_GRAMMAR = GRAMMAR.extended(
    {
        "THE_NINE": "[a|the] (nine|9) [SUIT]",
        "AND": "and|+|/|と|or|nor",
        "TWO": "two|both|2 [x]|a (pair|couple) of",
        "ITEM": _MELDS["ITEM"]
        + "|EIGHT MELD_NAME|[TWO] MELD_NAME [,] [one] [in] SUIT (and|,) [one] [in] SUIT",
    },
    {"MELD_NAME": _meld_name},
    {},
)
