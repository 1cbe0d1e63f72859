import pytest

from pinochle_score.keeper.views.refusals import worded
from pinochle_score.match.entries.dealing import Contract, Trump
from pinochle_score.rules.cards import Suit
from tests.support.game import Game, refused


@pytest.fixture
def hearts():
    return Game().say("ann 20 h")


def melds(game):
    return game.score["open_deal"]["meld"]


def refusal(rule, entry, *words, code=1):
    """Check that the rule refuses the entry, and return the words of the refusal."""
    with refused(rule) as raised:
        entry(*words)
    assert raised.value.exit_code == code
    return " ".join(worded(raised.value))


@pytest.mark.parametrize(
    ("typed", "points", "words"),
    [
        ("Ann KH QH QS JD", 8, "royal marriage 4, pinochle 4"),
        ("Ann roundhouse", 24, "kings around 8"),
        ("Ann roundhouse run", 35, "run 15"),
        ("Ann kings queens", 14, "also hold royal marriage 4"),
        ("Ann run royal", 19, "a second K♥ Q♥"),
        ("Ann roundhouse royal", 28, "a second K♥ Q♥"),
        ("Ann+Cy pinochle / pinochle", 8, "Ann 4"),
        ("Ann+Cy pinochle pinochle", 30, "counted as one hand"),
        ("Cy+Ann 16/6", 22, "Ann 16 and Cy 6"),
        ("'ann & cy' 16 / 6", 22, "Ann 16 and Cy 6"),
        ("a 44", 44, "unusually large"),
        ("Ann marriage clubs, spade marriage", 4, "marriage in spades"),
        ("Ann marriage hearts", 4, "royal marriage"),
        ("Ann 2 marriages and a nine", 5, "dix 1"),
        ("Ann Royal-Marriage deece aces around", 15, "aces around 10"),
        ("Ann ラン、ディース　ピノクル", 20, "run 15"),
        ("Ann ロイヤル・マリッジ マリッジ キング・アラウンド", 14, "kings around 8"),
        ("Ann クイーン・アラウンド ジャック・アラウンド", 10, "jacks around 4"),
        ("Ann run QS JD", 19, "pinochle 4"),
        ("Ann AS KD", 0, "no meld in those cards"),
        ("Ann １２", 12, "12"),
    ],
)
def test_what_an_entry_counts(hearts, typed, points, words):
    assert words in hearts.meld(f"{typed}").said
    assert melds(hearts) == [points, None]


@pytest.mark.parametrize(
    ("first", "then", "points"),
    [
        ("Ann run", "Ann +dix", 16),
        ("Ann run", "Ann + dix", 16),
        ("Ann run", "Ann +2", 17),
        ("Ann 4", "Ann +2", 6),
        ("Ann 4", "Ann +aces", 14),
        ("Ann KS QS", "Ann +JD", 6),
        ("Ann QS JD", "Ann +pinochle", 30),
        ("Ann 4", "Cy +2", 6),
        ("Ann 4", "Ann+Cy +2", 6),
        ("Ann+Cy 56/6", "Ann+Cy +1", 63),
        ("Ann+Cy pinochle / 6", "Ann+Cy / +pinochle", 14),
    ],
)
def test_a_plus_adds(hearts, first, then, points):
    hearts.meld(f"{first}", f"{then}")
    assert melds(hearts)[0] == points


def test_an_entry_replaces_the_last_and_says_so(hearts):
    said = hearts.meld("Ann run", "Ann dix").said
    assert "was 15, now 1" in said
    assert "`meld Ann +dix`" in said
    assert "replaces the entry of Ann and Cy" in hearts.meld("Cy 4", "Ann+Cy 12").said
    assert melds(hearts)[0] == 12


def test_a_player_after_the_side_is_offered_the_sides_form(hearts):
    hearts.meld("Ann+Cy 12")
    assert "`meld Ann+Cy +4`" in refusal("side-has-melded", hearts.meld, "Cy 4")
    hearts.meld("Ann+Cy run / 2")
    assert "`meld Ann+Cy run / 4`" in refusal("side-has-melded", hearts.meld, "Cy 4")
    assert "`meld Ann+Cy +dix / +0`" in refusal("whose-hand", hearts.meld, "Ann+Cy +dix", code=2)
    hearts.meld("Ann+Cy +dix / +0")
    assert melds(hearts)[0] == 18


def test_a_partner_with_no_entry_is_pointed_out(hearts):
    assert "Cy: none entered" in hearts.meld("Ann 4", "Bob+Dee 4").said
    assert "`meld Cy N --deal 1`" in hearts.tricks("Ann 14").said
    assert "`meld Cy 6 --deal 1`" in refusal("deal-is-scored", hearts.meld, "Cy 6")


@pytest.mark.parametrize(
    ("typed", "rule", "code"),
    [
        ("Ann -4", "negative-meld", 1),
        ("Ann run spades", "only-in-trump", 1),
        ("Ann triple pinochle", "too-many-copies", 1),
        ("Ann double aces double kings", "too-many-cards", 1),
        ("Ann rnu", "unknown-meld", 2),
        ("Ann 4 aces", "number-among-melds", 2),
        ("Ann 16 6", "number-among-melds", 2),
        ("Ann double", "unknown-meld", 2),
        ("Ann clubs", "stray-suit", 2),
        ("Ann 4/2", "too-many-hands", 2),
        ("Ann+Cy 4/", "empty-meld", 2),
        ("Ann+Cy +4/2", "add-or-replace", 2),
        ("Ann+Bob 4", "not-a-side", 2),
        ("Anne 4", "unknown-player", 2),
        ("Ann", "wrong-words", 2),
    ],
)
def test_refusals(hearts, typed, rule, code):
    refusal(rule, hearts.meld, f"{typed}", code=code)


def test_one_deck_serves_the_table(hearts):
    hearts.meld("Ann run", "Bob run")
    words = refusal("deck-runs-out", hearts.meld, "Cy royal")
    assert "3 of the K♥" in words
    assert "Ann has shown 1, Bob has shown 1" in words


def test_a_new_trump_revalues_cards_and_names(hearts):
    hearts.meld("Ann atkqjs", "Cy marriage spades", "Bob+Dee 8")
    said = hearts.enter(Trump(Suit.SPADES)).said
    assert "Ann was 2, now 15" in said
    assert "Cy was 2, now 4" in said
    assert melds(hearts) == [19, 8]


def test_a_new_trump_cannot_make_a_meld_impossible(hearts):
    hearts.say("ann 20 s").meld("Ann 57")
    assert "deal 1, meld of Ann" in refusal("impossible-meld", hearts.enter, Trump(Suit.HEARTS))


@pytest.mark.parametrize("change", [Trump(Suit.SPADES), Contract(1, 22, Suit.SPADES)])
def test_a_new_trump_points_out_the_meld_that_it_cannot_count_again(hearts, change):
    hearts.meld("Ann aces", "Cy 0", "Bob+Dee 8")
    assert "meld given as a number is kept: Bob+Dee 8. If" in hearts.enter(change).said
    assert "is kept" not in hearts.say("bob 23 s").said


def test_a_marriage_with_no_suit_claims_none(hearts):
    hearts.meld("Bob kkqqs kkqqd", "Dee kkqqc")
    said = hearts.meld("Ann run + marriage").said
    assert "Ann melds 17 (run 15, marriage 2)." in said
    assert "`royal`" in said
