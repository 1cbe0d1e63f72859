"""These are the words of the game that can be explained, and the other names for them."""

from functools import cache
from typing import NamedTuple

from ..base.faults import Fault, NotUnderstood
from ..base.text import fold, nearest, squash
from ..rules.rule_set import Rules
from .meld_words import as_shown
from .shown_meld import meld_names

GAME = "game"  # The whole game is a term too.


class UnknownTerm(NotUnderstood, rule="unknown-term"):
    word: str
    nearest: str
    reason = "There is no explanation of “{word}”."
    advice = "`explain` gives the game, and lists the terms."


class Term(NamedTuple):
    title: str  # what follows “Explain” in a question
    other_names: str  # parted by commas. A plural needs no entry.


TERMS = {
    GAME: Term("the whole game", "rule, how to play, basics, overview, ルール, 遊び方, ゲーム"),
    "deck": Term("the deck", "card, pack, suit, デッキ, カード, スート"),
    "deal": Term("dealing", "dealer, dealing, hand, 親, ディーラー, ディール, 配り方, 手札"),
    "partners": Term(
        "who plays with whom",
        "partner, partnership, team, side, player, パートナー, チーム, ペア, 人数",
    ),
    "bid": Term(
        "bidding",
        "bidding, auction, call, minimum bid, lowest bid, opening bid, jump bid, "
        "ビッド, 競り, 入札, オークション",
    ),
    "pass": Term("passing", "passing, stuck, stuck bid, stick the dealer, dumped, パス"),
    "declarer": Term(
        "declarers and defenders",
        "contract, bidder, high bidder, declaring side, defender, defense, defence, "
        "ディクレアラー, デクレアラー, ディフェンダー, 落札者, 攻撃側, 守備側",
    ),
    "trump": Term("trump", "trump suit, trump card, 切り札, 切札, トランプ"),
    "kitty": Term("the kitty", "widow, blind, cat, bury, burying, キティ, ウィドウ"),
    "stock": Term("the stock", "talon, draw pile, ストック, 山札"),
    "meld": Term("meld", "melding, combination, メルド, 役, 手役"),
    "around": Term("aces, kings, queens and jacks around", "four of a kind, アラウンド"),
    "trick": Term("who leads and wins a trick", "trick taking, lead, leading, トリック, リード"),
    "play": Term(
        "which cards may be played",
        "playing, legal play, follow, follow suit, following suit, trumping, overtrump, "
        "overtrumping, ruff, ruffing, heading the trick, crawl, crawling, slough, sloughing, "
        "discard, void, プレイ, フォロー, マストフォロー",
    ),
    "order": Term(
        "the order of the cards",
        "order of the cards, order of cards, card order, rank, ranking, card rank, card ranking, "
        "rank of the cards, ranking of the cards, ace, ten, king, queen, jack, "
        "強さ, カードの強さ, 順位, カードの順位, ランク",
    ),
    "counter": Term(
        "what the cards in a trick are worth",
        "pointer, trick point, card point, card value, last trick, "
        "カウンター, トリック点, 最後のトリック, ラストトリック",
    ),
    "scoring": Term("how a deal is scored", "score, point, 得点, 点数, 得点計算, スコア"),
    "saving": Term(
        "when meld counts, and when it is lost",
        "save, saving meld, save meld, saving your meld, no trick, minimum meld",
    ),
    "set": Term(
        "making the bid, and being set",
        "going set, go set, being set, getting set, went set, bete, bate, going down, failed bid, "
        "making the bid, in the hole, セット, 失敗",
    ),
    "concede": Term(
        "conceding",
        "conceding, concession, throw in, throwing in, throw it in, give up, giving up, fold, "
        "surrender, 降参, 投了, コンシード",
    ),
    "renege": Term(
        "what an illegal play costs",
        "reneging, renig, revoke, revoking, illegal play, 反則, リネーグ, レネゲ, リボーク",
    ),
    "moon": Term(
        "shooting the moon",
        "shoot the moon, shooting the moon, slam, ムーン, シュート・ザ・ムーン",
    ),
    "misdeal": Term("a misdeal", "redeal, 配り直し, ミスディール"),
    "end": Term(
        "how the game is won",
        "end of the game, end of game, end of the match, game end, ending, win, winning, winner, "
        "target, going out, go out, bidder goes out, "
        "終了, ゲーム終了, ゲームの終了, 勝利条件, 勝敗",
    ),
    "stakes": Term("how stakes are set", "stake, money, bet, betting, 賭け, 賭け金"),
    "mistakes": Term("how to correct an entry", "mistake, correction, undo, 訂正"),
    "advice": Term("what help there is with a choice", "strategy, tip, hint, コツ, 戦略"),
}


def as_term(text: str, rules: Rules) -> str | None:
    """Return the term or the meld that the text names. A table's own meld comes first."""
    words = fold(text).split()
    if len(words) > 1 and words[0] in ("a", "an", "the"):
        words = words[1:]
    said = squash(" ".join(words))
    own = {squash(row.name): row.name for row in rules.melds}
    return own.get(said) or _by_name().get(said) or _one_meld(" ".join(words), rules)


def read_term(text: str, rules: Rules) -> str:
    if term := as_term(fold(text).rstrip("?.!"), rules):
        return term
    names = [*term_names(rules), *(name for term in TERMS for name in _names_of(term))]
    near = nearest(text, names)
    raise UnknownTerm(text, f"explain {near}" if near else "")


def term_names(rules: Rules) -> list[str]:
    return [*TERMS, *meld_names(rules)]


def title_of(term: str) -> str:
    return TERMS[term].title if term in TERMS else f"the meld “{term}”"


def _names_of(term: str) -> list[str]:
    return [term, *TERMS[term].other_names.split(", ")]


@cache
def _by_name() -> dict[str, str]:
    return {
        squash(name + plural): term
        for term in TERMS
        for name in _names_of(term)
        for plural in ("", "s")
        if name + plural not in ("aces", "kings", "queens", "jacks")  # These are melds.
    }


def _one_meld(text: str, rules: Rules) -> str | None:
    try:
        shown = as_shown(text, rules)
    except Fault:
        return None
    if not shown or shown.cards or shown.points:
        return None
    names = {named.name for named in shown.names}
    return names.pop() if len(names) == 1 else None
