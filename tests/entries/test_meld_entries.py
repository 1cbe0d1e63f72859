import pytest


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
    assert words in hearts(f"meld {typed}").text
    assert hearts.meld == [points, None]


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
    hearts(f"meld {first}", f"meld {then}")
    assert hearts.meld[0] == points


def test_an_entry_replaces_the_last_and_says_so(hearts):
    said = hearts("meld Ann run", "meld Ann dix").text
    assert "was 15, now 1" in said
    assert "`meld Ann +dix`" in said
    assert "replaces the entry of Ann and Cy" in hearts("meld Cy 4", "meld Ann+Cy 12").text
    assert hearts.meld[0] == 12


def test_a_player_after_the_side_is_offered_the_sides_form(hearts):
    hearts("meld Ann+Cy 12")
    assert "`meld Ann+Cy +4`" in hearts.refused("meld Cy 4", "side-has-melded")
    hearts("meld Ann+Cy run / 2")
    assert "`meld Ann+Cy run / 4`" in hearts.refused("meld Cy 4", "side-has-melded")
    assert "`meld Ann+Cy +dix / +0`" in hearts.refused("meld Ann+Cy +dix", "whose-hand", 2)
    hearts("meld Ann+Cy +dix / +0")
    assert hearts.meld[0] == 18


def test_a_partner_with_no_entry_is_pointed_out(hearts):
    assert "Cy: none entered" in hearts("meld Ann 4", "meld Bob+Dee 4").text
    assert "`meld Cy N --deal 1`" in hearts("tricks Ann 14").text
    assert "`meld Cy 6 --deal 1`" in hearts.refused("meld Cy 6", "deal-is-scored")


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
    hearts.refused(f"meld {typed}", rule, code)


def test_one_deck_serves_the_table(hearts):
    hearts("meld Ann run", "meld Bob run")
    words = hearts.refused("meld Cy royal", "deck-runs-out")
    assert "3 of the K♥" in words
    assert "Ann has shown 1, Bob has shown 1" in words


def test_a_marriage_with_no_suit_is_refused_only_if_no_suit_is_left(hearts):
    hearts("meld Ann marriage", "meld Bob kkqqs kkqqd", "meld Cy marriage")
    hearts.refused("meld Dee marriage", "deck-runs-out")
    hearts.refused("meld Dee KC", "deck-runs-out")


def test_a_new_trump_revalues_cards_and_names(hearts):
    hearts("meld Ann atkqjs", "meld Cy marriage spades", "meld Bob+Dee 8")
    said = hearts("trump spades").text
    assert "Ann was 2, now 15" in said
    assert "Cy was 2, now 4" in said
    assert hearts.meld == [19, 8]


def test_a_new_trump_cannot_make_a_meld_impossible(hearts):
    hearts("trump spades", "meld Ann 57")
    assert "deal 1, meld of Ann" in hearts.refused("trump hearts", "impossible-meld")


@pytest.mark.parametrize("change", ["trump spades", "contract Bob 22 spades"])
def test_a_new_trump_points_out_the_meld_that_it_cannot_count_again(hearts, change):
    hearts("meld Ann aces", "meld Cy 0", "meld Bob+Dee 8")
    assert "meld given as a number is kept: Bob+Dee 8. If" in hearts(change).text
    assert "is kept" not in hearts("contract Bob 23 spades").text
