"""Sentences as a terminal's prompt hears them. Bob declares, and then come Cy, Dee and Ann."""

import pytest

from pinochle_score.present.queries import answer_to
from pinochle_score.present.refusals import worded
from tests.support.game import Game, offered, refused, spades

SCORED = "bob 24 s 12 6 8 4 14"  # Ann+Cy 21, Bob+Dee 34


def melds(game):
    deal = game.state.open
    return {deal.lineup.name(hand.seats): hand.points for hand in deal.hands}


def answer(game, line):
    return " ".join(answer_to(game.say(line).request, game.state))


@pytest.mark.parametrize("manner", ["piped", "player"])
def test_a_denial_is_not_dropped(manner):
    game = spades(manner=manner).say("clubs are trump", "hearts are trump, not clubs")
    assert game.score["open_deal"]["trump"] == "hearts"


def test_a_figure_beside_trump_is_not_dropped():
    game = spades().say("bob 12 hearts are trump")
    assert (game.score["open_deal"]["trump"], melds(game)) == ("hearts", {"Bob": 12})
    assert len(offered(spades(), "bob 22 hearts are trump")) == 2


@pytest.mark.parametrize(
    ("manner", "lines", "points"),
    [
        ("player", ["bob has a run", "bob has a pinochle", "bob has aces"], 29),
        ("player", ["bob run", "bob pinochle"], 19),
        ("player", ["bob run", "bob run and a dix"], 16),
        ("player", ["bob run", "bob 12"], 12),
        ("player", ["Bob has two marriages, one in clubs and one in hearts."], 4),
        ("player", ["bob kings", "bob has queens, not kings"], 6),
        ("player", ["bob run dix", "take the dix off Bob"], 15),
        ("piped", ["bob has a run", "bob has a pinochle"], 4),
        ("piped", ["bob has a run", "bob also has a pinochle"], 19),
        *(
            (one, ["bob run", more], 16)
            for one in ("piped", "player")
            for more in ("and a dix", "+dix")
        ),
    ],
)
def test_meld_piece_by_piece(manner, lines, points):
    assert melds(spades(manner=manner).say(*lines)) == {"Bob": points}


def test_a_meld_that_is_said_again_is_not_doubled_unasked():
    assert offered(spades().say("bob run"), "bob has a run") == [
        ["meld Bob run"],
        ["meld Bob +run"],
    ]


@pytest.mark.parametrize("manner", ["piped", "player"])
def test_figures_that_make_the_whole_deal_are_trick_points(manner):
    game = spades(manner=manner).say("bob 12 cy 6 dee 8 ann 4")
    assert game.say("Bob and Dee have 14 and Ann and Cy have 11").totals == [21, 34]


@pytest.mark.parametrize("manner", ["piped", "player"])
@pytest.mark.parametrize(
    ("name", "line", "whose", "points"),
    [
        ("Kingsley", "king queen of hearts", "Bob", 2),
        ("King", "king queen of hearts", "Bob", 2),
        ("Ace", "ace ten king queen jack of spades", "Bob", 15),
        ("Jack", "jack's 4", "Jack", 4),
        ("Jack", "jack queen of spades jack of diamonds", "Jack", 4),
        ("Dix", "Dix has a dix.", "Dix", 1),
        ("Nora", "Nora 6, no 7", "Nora", 7),
    ],
)
def test_a_name_that_is_also_a_word(manner, name, line, whose, points):
    ((who, got),) = melds(spades(names=f"{name} Bob Cy Dee", manner=manner).say(line)).items()
    assert (who.split("+")[0], got) == (whose, points)


def test_a_player_called_spade_may_be_bidding():
    game = Game(names="Ann Spade Cy Dee", manner="player")
    assert game.say("ann 20 spade 21").score["open_deal"]["calls"] == [20, 21]


def test_they_are_the_declarers_until_it_is_known_who_we_are():
    game = spades().say("12 6 8 4")
    assert offered(game, "we took 11") == [["tricks Bob+Dee 11"], ["tricks Ann+Cy 11"]]
    assert game.say("they took 14").totals == [21, 34]
    game.say("cy 20 h 8 6 4 2").say("we took 10", reply="b")
    assert game.totals == [21 + 12 + 15, 34 + 8 + 10]
    assert game.say("bob 20 h 8 6 4 2", "we took 12").totals == [48 + 8 + 13, 52 + 12 + 12]


@pytest.mark.parametrize(
    "line",
    [
        "Cy should have bid 22",
        "Cy doesn't have aces",
        "pass the chips",
        "Cy has 12 cards",
        "they'll be lucky to take 6",
        "nice run, Cy",
        "Cy has no hearts",
        "good dealing, Ann",
    ],
)
@pytest.mark.parametrize("before", [[], ["bob 24 s"], ["bob 24 s 12 6 8 4"]])
def test_table_talk_records_nothing(before, line):
    with refused("[a-z-]+"):
        Game(manner="player").say(*before).say(line)


def test_a_refusal_blames_the_right_thing():
    assert Game().say("cy 25 dimonds").score["open_deal"]["trump"] == "diamonds"
    with refused("bid-under-minimum"):
        Game().say("Cy takes it at twelve in hearts.")
    with refused("incomplete") as refusal:
        spades().say("12 6 8 4").say("they made it")
    assert "the trick points" in worded(refusal.value).reason


def test_a_script_gets_the_reading_as_its_next_step():
    with refused("unsure") as refusal:
        spades(manner="piped").say("cy has 6 zonkers")
    assert worded(refusal.value).next == "Type `meld Cy 6`."


def test_a_figure_out_of_turn_offers_the_contract_only_on_a_terminal_before_any_call():
    assert offered(Game(manner="player"), "dee 21") == [["contract Dee 21"]]
    for game in (Game(), Game(manner="player").say("15")):
        with refused("out-of-turn"):
            game.say("dee 21")


def test_throwing_it_in_offers_to_allow_that():
    assert offered(spades(), "Throw it in.") == [["amend --set concede=true", "concede"]]
    with refused("no-conceding"):
        spades(manner="piped").say("Throw it in.")


@pytest.mark.parametrize(
    ("line", "totals"),
    [
        ("make that 15", [20, 35]),
        ("Cy had 8 last hand, not 6", [23, 34]),
        ("Bob forgot his dix", [21, 35]),
        ("the wrong way round", [24, 31]),
        ("Dee's meld in the first hand was 10", [21, 36]),
        ("1回目のAnnのメルドは4じゃなくて6", [23, 34]),
    ],
)
def test_corrections_to_a_scored_deal(line, totals):
    game = Game(manner="player").say(SCORED, line)
    assert game.totals == totals
    assert "Totals: " in game.said


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("who's winning?", "Bob+Dee lead by 13"),
        ("how many do Ann and Cy need to win", "Ann+Cy need 129"),
        ("whose deal is it?", "Ann deals"),
        ("what did Bob bid", "Bob has it at 24"),
        ("what did Dee meld last hand?", "Dee 8"),
        ("what's a double pinochle worth?", "30"),
    ],
)
@pytest.mark.parametrize("manner", ["piped", "player"])
def test_a_question_is_answered_and_records_nothing(manner, line, words):
    game = Game(manner=manner).say(SCORED)
    before = game.state.match
    assert words in answer(game, line)
    assert game.state.match == before


@pytest.mark.parametrize(
    ("rules", "lines", "totals"),
    [
        (
            "cutthroat",
            [
                "Bob takes it for 20 in hearts.",
                "Bob has 10, Cy 4 and Ann 6.",
                "Bob took twelve, Cy took five.",
            ],
            [14, 22, 9],
        ),
        (
            "two-handed",
            ["Hearts are trump.", "Ann lays down a pinochle.", "Ann took 130."],
            [170, 120],
        ),
        (
            "five-handed",
            [
                "Ann got it at 50 in hearts.",
                "Cy is the partner.",
                "Ann has 20, Bob 4, Cy 10, Dee 6, Eve 2.",
                "The bidders took thirty.",
            ],
            [60, 24, 60, 26, 22],
        ),
        (
            "racehorse",
            [
                "Bob got it for two fifty in clubs.",
                "Bob has 150, Cy 40, Dee 20, Ann 60.",
                "They took one hundred and forty.",
            ],
            [210, 310],
        ),
    ],
)
def test_the_other_forms(rules, lines, totals):
    assert Game(rules=rules, manner="player").say(*lines).totals == totals


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("Bob: roy. marr., pin.", 8),
        ("Bobはエース四枚とピノクル", 14),
        ("Bobはランとディックス", 16),
    ],
)
def test_other_spellings_of_melds(line, points):
    assert melds(spades().say(line)) == {"Bob": points}


def test_a_meld_after_its_deal_is_offered_for_that_deal():
    game = Game(manner="player").say(SCORED)
    assert all("--deal 1" in one for (one,) in offered(game, "Bob has a pinochle"))


def test_chatter_is_not_blamed_on_its_first_word():
    with refused("not-an-entry"):
        Game(manner="player").say("pass the chips")


def in_play(*lines):
    laid = "trump h", "ann marriage", "bob jacks", "ann pinochle"  # Ann 20 and 40, Bob 40
    return Game(rules="two-handed", manner="player").say(*laid, *lines)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Bob had kings, not jacks", {"Ann": 60, "Bob": 80}),
        ("that pinochle was Bob's, not Ann's", {"Ann": 20, "Bob": 80}),
        ("Ann has 80, not 60", {"Ann": 80, "Bob": 40}),
        ("take away Ann's marriage", {"Ann": 40, "Bob": 40}),
        ("Ann forgot her dix", {"Ann": 70, "Bob": 40}),
    ],
)
def test_a_correction_in_two_handed_play_is_not_one_more_meld(line, expected):
    assert melds(in_play(line)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("make that 60", {"Ann": 80, "Bob": 40}),
        ("no wait, Ann has queens", {"Ann": 80, "Bob": 40}),
        ("the pinochle was Bob's", {"Ann": 20, "Bob": 80}),
        ("that was Bob, not Ann", {"Ann": 20, "Bob": 80}),
        ("Ann's total meld is 100", {"Ann": 100, "Bob": 40}),
    ],
)
def test_a_doubtful_one_is_asked_about(line, expected):
    assert offered(in_play(), line)
    assert melds(in_play().say(line, reply="y")) == expected


def test_a_late_meld_of_two_handed_play_adds():
    game = in_play("tricks ann 130", "Ann had a dix last hand")
    assert game.state.deal(1).meld((0,)) == 70


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("A♠ A♥ A♦ A♣ 9♠", 11),
        ("A♠\ufe0f A♥\ufe0f A♦\ufe0f A♣\ufe0f", 10),
        ("A♠ 10♠ K♠ Q♠ J♠ and 9♠", 16),
        ("AS AH AD AC 9S", 11),
        ("AS, 10S, KS, QS, JS", 15),
        ("10s as ks qs js", 15),
        ("a ♠ marriage", 4),
        ("all eight jacks", 40),
        ("all 8 kings", 80),
    ],
)
def test_cards_in_a_sentence(cards, points):
    assert melds(spades().say(f"Cy has {cards}")) == {"Cy": points}


@pytest.mark.parametrize(("cards", "points"), [("eight aces", 100), ("eight kings", 8)])
def test_eight_of_a_rank_may_be_points(cards, points):
    assert offered(spades(), f"Cy has {cards}")
    assert melds(spades().say(f"Cy has {cards}", reply="y")) == {"Cy": points}


@pytest.mark.parametrize(
    "line", ["Ann and I managed 10 between us", "The side that didn't bid collected 10."]
)
def test_the_defenders_by_other_words(line):
    assert spades().say("12 6 8 4", line).state.deal(1).tricks[0, 2] == 10


def test_a_meld_that_was_anothers_is_taken_from_the_first():
    assert melds(spades().say("bob run dix").say("the run was Dee's", reply="y")) == {
        "Bob": 1,
        "Dee": 15,
    }


@pytest.mark.parametrize(
    "line", ["that was Dee's 10, not Bob's", "the 10 was Dee's", "it was Dee, not Bob"]
)
def test_a_figure_that_was_anothers_is_taken_from_the_first(line):
    assert melds(spades().say("bob 10").say(line, reply="y")) == {"Bob": 0, "Dee": 10}


@pytest.mark.parametrize("line", ["Bob called Dee", "Dee is his partner", "Bob's partner is Dee"])
def test_a_called_partner(line):
    game = Game(rules="five-handed", manner="player").say("bob 40 s", line)
    assert game.state.open.declarers == (1, 3)


def test_a_scored_deal_of_three_is_recounted_in_a_line():
    game = Game(rules="cutthroat", manner="player").say("bob 20 s 10 0 0", "ann 5 bob 12 cy 8")
    game.say("fix hand 1 tricks: Ann 4, Bob 14, Cy 7")
    assert game.state.deal(1).tricks == {(0,): 4, (1,): 14, (2,): 7}


def test_a_game_of_hundreds_is_bid_in_hundreds():
    game = Game(rules="racehorse", manner="player").say("Ann bids four twenty", "Bob bumps it ten")
    assert game.score["open_deal"]["calls"] == [420, 430]


@pytest.mark.parametrize(
    "line",
    [
        "Dee has a marriage in every suit",
        "Dee has a run twice",
        "that 6 was Dee's",
        "all four marriages",
    ],
)
def test_a_word_that_changes_the_count_is_not_dropped(line):
    assert offered(spades().say("12 6"), line)


def test_a_question_with_no_mark_records_nothing():
    with refused("not-an-entry"):
        spades().say("12 6", "is it 6 for Dee")


def test_all_but_some_trick_points():
    game = spades().say("12 6 4 2")
    with refused("incomplete"):
        game.say("they took everything but the last trick")
    assert offered(game, "it's 14 11 us")
    assert game.say("they took all but 3").state.deal(1).tricks == {(1, 3): 22, (0, 2): 3}


@pytest.mark.parametrize(
    "line", ["they won by 3", "they took 10 so far", "Bob has the 10", "2 more"]
)
def test_a_number_that_may_be_no_score_is_asked_about(line):
    assert offered(spades().say("12 6 4 2"), line)


@pytest.mark.parametrize("line", ["Ann starts the auction at 16.", "Ann starts us off at 16"])
def test_opening_the_bidding_is_a_call(line):
    assert Game(manner="player").say(line).score["open_deal"]["calls"] == [16]


def test_a_run_with_a_spare_king():
    game = Game(rules="racehorse", manner="player").say("bob 300 s")
    assert melds(game.say("Bob has a run with an extra king of trump.")) == {"Bob": 190}


def test_only_a_player_who_is_out_claims_the_game():
    assert in_play("all played out, and Bob hauled in 160").state.deal(1).tricks[(1,)] == 160
    assert offered(in_play(), "the stock is out and Bob took 160")
    assert in_play("Bob is out with 160").state.outcome


def test_a_declared_meld_and_a_hundred():
    assert melds(in_play("Bob declares a marriage"))["Bob"] == 60
    assert in_play("Bob took a hundred and forty").state.deal(1).tricks[(1,)] == 140


@pytest.mark.parametrize("line", ["Bob made his 22", "Bob will take 22"])
def test_a_verb_of_play_makes_no_bid_unasked(line):
    assert offered(Game(manner="player").say("20"), line)[0] == ["bid Bob 22"]


def test_a_question_about_money_is_for_settle():
    assert spades().say("who owes what?").request == "settle"


def test_a_meld_that_explains_a_correction_counts_once():
    game = spades().say("2 6", "add four to Bob's meld, he had a pinochle too")
    assert melds(game)["Bob"] == 6


def test_a_call_is_one_players():
    assert offered(Game(manner="player"), "Ann 17, Bob 18, Cy -, Dee 20")


def test_will_may_be_no_player():
    game = Game(manner="player", names="Dot Chip May Will").say("Dot will bid fifteen")
    assert game.score["open_deal"]["calls"] == [15]


def test_making_the_bid_another_figure_corrects_it():
    game = Game(manner="player").say(SCORED, "go back to hand one and make the bid twenty three")
    assert game.state.deal(1).auction.bid == 23


def test_some_of_the_whole():
    game = spades().say("12 6 4 2", "Bob and Dee took 14 of the 25 trick points.")
    assert game.state.deal(1).tricks == {(1, 3): 14, (0, 2): 11}


@pytest.mark.parametrize("line", ["Prev. deal: Cy meld 7", "Cy melded 7 in the opening hand"])
def test_other_ways_to_name_a_deal(line):
    game = Game(manner="player").say(SCORED, "bob 20 h 4 4", line)
    assert (game.state.deal(1).meld((2,)), melds(game)["Cy"]) == (7, 4)


def test_a_figure_after_a_meld_may_be_its_worth():
    assert melds(in_play().say("Bob: dix +10", reply="y"))["Bob"] == 50


@pytest.mark.parametrize("line", ["Ann opens with 16 trick points", "Bob is shuffling now"])
def test_a_cue_that_does_not_fit_is_asked_about(line):
    assert offered(Game(manner="player"), line)


@pytest.mark.parametrize(
    "line", ["cancel Dee's renege", "Cy is short a pinochle", "Cy's score is 6", "Cy has 6 to win"]
)
def test_a_word_that_turns_the_sense_is_asked_about(line):
    assert offered(spades().say("12"), line)


def test_a_meld_that_is_said_twice_is_offered_once():
    game = in_play().say("Bob swaps his nine for the turned card, so that's the dix", reply="y")
    assert melds(game)["Bob"] == 50


@pytest.mark.parametrize(("second", "points"), [(5, 11), (6, 12)])
def test_partners_who_each_count_a_pile(second, points):
    game = spades().say("12 6 4 2")
    line = f"Bob has 6 counters and Dee has {second}"
    assert offered(game, line) == [[f"tricks Bob+Dee {points}"]]


def test_a_figure_after_an_oversight_is_the_new_one():
    game = Game(manner="player").say(SCORED)
    game.say("Bob and Dee forgot the last trick, they had 15", reply="y")
    assert game.state.deal(1).tricks[(1, 3)] == 15


def test_a_swap_that_gives_its_figures():
    game = spades().say("12 6", "Bob and Cy are swapped, Bob had 6 and Cy had 12")
    assert melds(game) == {"Bob": 6, "Cy": 12}


def test_none_for_one_or_the_other():
    assert melds(spades().say("no meld for Cy or Dee")) == {"Cy": 0, "Dee": 0}


@pytest.mark.parametrize("more", ["", ", take 2 off his meld"])
def test_a_meld_that_was_counted_and_is_not_held(more):
    line = f"Bob counted a marriage he doesn't have{more}"
    assert melds(spades().say("12").say(line, reply="y")) == {"Bob": 10}


def test_nobody_else():
    game = spades().say("Bob melds 19. Nobody else has any meld.")
    assert melds(game) == {"Bob": 19, "Cy": 0, "Dee": 0, "Ann": 0}


def test_an_article_after_a_name_is_no_initial():
    assert melds(spades().say("give Cy a 6")) == {"Cy": 6}


@pytest.mark.parametrize("note", ["peeking at every trick", "faking no meld", "very very rude"])
def test_a_note_is_kept_as_it_was_typed(note):
    assert f"({note})" in spades().say(f"dock Ann 5 for {note}", reply="y").said


def test_in_hand_names_a_deal_only_before_a_number():
    game = Game(manner="player").say(SCORED, "cy 20 h", "Bob has 4 in hand")
    assert melds(game) == {"Bob": 4}
    assert "Bob 12" in answer(game, "what did Bob meld in hand 1?")
    assert game.say("Bob had 14 meld in hand 1, not 12").totals == [21, 36]
