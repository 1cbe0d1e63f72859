"""Sentences at the table. Bob declares in spades, and then come Cy, Dee and Ann."""

import pytest

from pinochle_score.base.faults import Fault
from pinochle_score.keeper.views.query_answers import answer_to
from pinochle_score.keeper.views.refusals import worded
from tests.support.game import Game, offered, refused, spades

MELDED = "bob 24 s 12 6 8 4"
SCORED = "bob 24 s 12 6 8 4 14"  # Ann+Cy 21, Bob+Dee 34
BOTH_MODES = pytest.mark.parametrize("mode", ["side", "player"])


def melds(game):
    deal = game.state.open
    return {deal.lineup.name(hand.seats): hand.points for hand in deal.hands}


def playing():
    return Game(mode="player").say(MELDED)


def in_play():
    """Return a game of two, in which Ann has laid 20 and 40, and Bob 40."""
    laid = "trump h", "ann marriage", "bob jacks", "ann pinochle"
    return Game(rules="two-handed", mode="player").say(*laid)


@BOTH_MODES
@pytest.mark.parametrize(
    ("lines", "points"),
    [
        (["bob has a run", "bob has a pinochle", "bob has aces"], 29),
        (["bob run", "bob pinochle"], 19),
        (["bob run", "bob 12"], 12),
        (["bob has a run", "bob also has a pinochle"], 19),
        (["bob run", "and a dix"], 16),
        (["bob run", "+dix"], 16),
        (["bob dix", "and a dix"], 2),
        (["Bob has a marriage in clubs", "Bob has a marriage in hearts"], 4),
    ],
)
def test_named_melds_add_up_and_a_number_replaces_them(mode, lines, points):
    assert melds(spades(mode).say(*lines)) == {"Bob": points}


@BOTH_MODES
@pytest.mark.parametrize("line", ["bob has a run", "bob run", "bob run dix", "Bob only has a dix"])
def test_a_meld_that_may_be_said_again_is_asked_about(mode, line):
    assert offered(spades(mode).say("bob run"), line)


def test_a_meld_that_is_said_again_is_first_offered_as_the_same_one():
    readings = offered(spades().say("bob run"), "bob has a run")
    assert readings[:2] == [["meld Bob run"], ["meld Bob +run"]]


def test_two_players_may_lay_the_same_meld_again():
    assert melds(in_play().say("Ann has a marriage"))["Ann"] == 80


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("two marriages in spades", 8),
        ("2 spade marriages", 8),
        ("both marriages in trump", 8),
        ("a pair of marriages", 4),
        ("a pair of pinochles", 30),
        ("two marriages in spades and clubs", 6),
        ("an ace in every suit", 10),
        ("queens all around", 6),
        ("four kings, all different suits", 8),
        ("no points", 0),
        ("A♠ A♥ A♦ A♣ 9♠", 11),
        ("A♠\ufe0f A♥\ufe0f A♦\ufe0f A♣\ufe0f", 10),
        ("A♠ 10♠ K♠ Q♠ J♠ and 9♠", 16),
        ("AS, 10S, KS, QS, JS", 15),
        ("a ♠ marriage", 4),
        ("all eight jacks", 40),
        ("all 8 kings", 80),
        ("a run with the nine", 16),
        ("ランとディックス", 16),
    ],
)
def test_melds_are_counted_as_they_are_said(said, points):
    assert melds(spades().say(f"Cy has {said}")) == {"Cy": points}


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("two marriages, one in clubs and one in hearts", 4),
        ("a couple of nines", 2),
        ("a run but no dix", 15),
        ("a run with no dix", 15),
        ("a run without the nine of trump", 15),
        ("aces but no marriage in clubs", 10),
        ("eight aces", 100),
        ("a pinochle twice", 30),
        ("ate", 8),
        ("for teen", 14),
        ("a pea knuckle", 4),
    ],
)
def test_a_meld_in_looser_words_is_one_key_away(said, points):
    assert offered(spades(), f"Cy has {said}")
    assert melds(spades().say(f"Cy has {said}", reply="y")) == {"Cy": points}


@BOTH_MODES
@pytest.mark.parametrize(
    "line",
    [
        "Cy has 8 kings",
        "Cy has a run, no dix",
        "Cy has a run without the jack",
        "Cy has marriages and a run",
        "Cy has a run, no wait, a pinochle",
        "Cy has a marriage in every suit",
        "Cy has a pinochle, the queen of spades and the jack of diamonds",
        "Cy has a family",
        "Cy has 9 spades",
        "Cy has a hat",
        "Cy has the ace of spades",
        "Cy is short a pinochle",
        "Cy's score is 6",
        "Cy has 6 to win",
        "Cy has 6, Cy has 8",
        "Cy doesn't have aces",
        "Cy has 12 cards",
        "Everyone has 4 but Dee",
        "I was dealt a run",
        "nice run, Cy",
        "is it 6 for Dee",
        "cancel Dee's renege",
        "clubs are trump",
        "nine",
        "haha",
        "ah",
    ],
)
def test_what_may_not_be_that_meld_is_never_recorded_unasked(mode, line):
    with pytest.raises(Fault) as refusal:
        spades(mode).say(line)
    assert refusal.value.rule in ("unsure", "not-an-entry")


@pytest.mark.parametrize(
    "line",
    [
        "Bob and Dee took every trick but one",
        "Bob and Dee took all but two tricks",
        "they took everything but the last trick",
        "Ann and Cy took two tricks",
        "Ann and Cy took 11 tricks",
        "Ann and Cy took 7 and last",
        "Bob and Dee have 22 points",
        "Dee has 10",
        "they won by 3",
        "they took 10 so far",
        "Bob has the 10",
        "Bob took one",
        "Bob has 6 counters and Dee has 5",
        "they took 14, so they are set",
        "they'll be lucky to take 6",
    ],
)
def test_what_may_not_be_those_trick_points_is_never_recorded_unasked(line):
    with pytest.raises(Fault) as refusal:
        playing().say(line)
    assert refusal.value.rule in ("unsure", "not-an-entry")


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("Ann and Cy took all but 3", 22),
        ("Ann and Cy took 5 points in 2 tricks", 5),
        ("Ann and Cy pulled ate", 8),
        ("Bob and Dee have 22 points", 3),
        ("Bob and Dee took 14 of the 25 trick points", 11),
        ("Bob and Dee made it by 9", 12),
    ],
)
def test_trick_points_in_looser_words_are_one_key_away(line, points):
    assert playing().say(line, reply="y").state.deal(1).tricks[0, 2] == points


@BOTH_MODES
def test_figures_that_make_the_whole_deal_are_trick_points(mode):
    game = spades(mode).say("bob 12 cy 6 dee 8 ann 4")
    assert game.say("Bob and Dee have 14 and Ann and Cy have 11").totals == [21, 34]


@BOTH_MODES
@pytest.mark.parametrize(
    ("name", "line", "whose", "points"),
    [
        ("Kingsley", "king queen of hearts", "Bob", 2),
        ("King", "king queen of hearts", "Bob", 2),
        ("Dix", "Dix has a dix.", "Dix", 1),
        ("Mary Ann", "Mary has 6", "Mary Ann", 6),
        ("Rosalind", "Ros has 6", "Rosalind", 6),
    ],
)
def test_a_name_that_is_also_a_word_or_is_said_in_part(mode, name, line, whose, points):
    game = spades(mode, names=f"{name.replace(' ', '_')} Bob Cy Dee")
    ((who, got),) = melds(game.say(line)).items()
    assert (who.split("+")[0], got) == (whose, points)


@pytest.mark.parametrize(
    ("name", "line"),
    [("Ace", "ace ten king queen jack of spades"), ("Jack", "jack's 4"), ("Nora", "no 7")],
)
def test_a_line_that_may_or_may_not_name_a_player_is_asked_about(name, line):
    assert offered(spades(names=f"{name} Bob Cy Dee"), line)


def test_a_player_called_spade_may_be_bidding():
    game = Game(names="Ann Spade Cy Dee", mode="player")
    assert game.say("ann 20 spade 21").score["open_deal"]["calls"] == [20, 21]


def test_will_may_be_no_player():
    game = Game(mode="player", names="Dot Chip May Will").say("Dot will bid fifteen")
    assert game.score["open_deal"]["calls"] == [15]


def test_they_are_the_declarers_until_it_is_known_who_we_are():
    game = playing()
    assert offered(game, "we took 11") == [["tricks Bob+Dee 11"], ["tricks Ann+Cy 11"]]
    assert game.say("they took 14").totals == [21, 34]
    game.say("cy 20 h 8 6 4 2").say("we took 10", reply="b")
    assert game.totals == [21 + 12 + 15, 34 + 8 + 10]
    assert game.say("bob 20 h 8 6 4 2", "we took 12").totals == [48 + 8 + 13, 52 + 12 + 12]


def test_she_may_be_the_next_player_and_not_the_last():
    assert offered(spades().say("12"), "she has 6")


@pytest.mark.parametrize("calls", ["20 p 21 p 22 p", "22 p p p"])
def test_naming_the_winner_of_a_recorded_auction_keeps_the_calls(calls):
    game = Game(mode="player").say(calls)
    before = game.score["open_deal"]["calls"]
    deal = game.say("Ann took the bid and named diamonds").score["open_deal"]
    assert (deal["calls"], deal["bid"], deal["trump"]) == (before, 22, "diamonds")


def test_a_refusal_blames_the_right_thing():
    with refused("bid-under-minimum"):
        Game().script("Cy takes it at twelve in hearts.")
    with refused("incomplete"):
        playing().script("they made it")


@pytest.mark.parametrize("line", ["20 p p p 21", "20 p p p p"])
def test_a_refusal_does_not_tell_of_what_it_did_not_record(line):
    with refused("auction-over") as refusal:
        Game().script(line)
    reason = worded(refusal.value).reason
    assert reason.startswith("Nothing is recorded")
    assert "has it" not in reason


def test_a_script_gets_the_reading_as_its_next_step():
    with refused("unsure") as refusal:
        spades().script("cy has 6 zonkers")
    assert worded(refusal.value).next == "Type `meld Cy 6`."


def test_a_line_with_no_reading_says_what_is_awaited():
    with refused("not-an-entry") as refusal:
        spades().say("what a lovely evening it is")
    assert "waiting for meld" in worded(refusal.value).next


def test_a_figure_out_of_turn_is_offered_as_the_contract_and_refused_to_a_script():
    assert ["contract Dee 21"] in offered(Game(), "dee 21")
    with refused("out-of-turn"):
        Game().script("dee 21")


def test_throwing_it_in_offers_to_allow_that():
    assert offered(spades(), "Throw it in.") == [["amend --set concede=true", "concede"]]
    with refused("no-conceding"):
        spades().script("Throw it in.")


@pytest.mark.parametrize(
    ("line", "totals"),
    [
        ("15, not 14", [20, 35]),
        ("Cy had 8 last hand, not 6", [23, 34]),
        ("Bob forgot his dix", [21, 35]),
        ("the wrong way round", [24, 31]),
        ("1回目のAnnのメルドは4じゃなくて6", [23, 34]),
        ("Bob had 14 meld in hand 1, not 12", [21, 36]),
    ],
)
def test_corrections_to_a_scored_deal(line, totals):
    game = Game(mode="player").say(SCORED, line)
    assert game.totals == totals
    assert "Totals: " in game.said


@pytest.mark.parametrize(
    ("before", "line", "expected"),
    [
        ("bob kings", "bob has queens, not kings", {"Bob": 6}),
        ("bob run dix", "take the dix off Bob", {"Bob": 15}),
        ("bob run dix", "the run was Dee's", {"Bob": 1, "Dee": 15}),
        ("bob 10", "that was Dee's 10, not Bob's", {"Bob": 0, "Dee": 10}),
        ("12 6", "Bob and Cy are swapped, Bob had 6 and Cy had 12", {"Bob": 6, "Cy": 12}),
        ("12", "no meld for Cy or Dee", {"Bob": 12, "Cy": 0, "Dee": 0}),
    ],
)
def test_a_correction_in_looser_words_is_one_key_away(before, line, expected):
    assert melds(spades().say(before).say(line, reply="y")) == expected


def test_an_old_figure_that_two_players_have_is_asked_about():
    assert offered(spades().say("6 6"), "8, not 6")


def test_a_meld_after_its_deal_is_offered_for_that_deal():
    game = Game(mode="player").say(SCORED)
    assert all("--deal 1" in one for (one,) in offered(game, "Bob has a pinochle"))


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
    assert melds(in_play().say(line, reply="y")) == expected


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("who's winning?", "Bob+Dee lead by 13"),
        ("how many do Ann and Cy need to win", "Ann+Cy need 129"),
        ("whose deal is it?", "Ann deals"),
        ("what did Bob bid", "Bob has it at 24"),
        ("what did Dee meld last hand?", "Dee 8"),
        ("what did Bob meld in hand 1?", "Bob 12"),
        ("what's a double pinochle worth?", "30"),
    ],
)
def test_a_question_is_answered_and_records_nothing(line, words):
    game = Game(mode="player").say(SCORED)
    before = game.state.match
    assert words in " ".join(answer_to(game.say(line).request, game.state))
    assert game.state.match == before


def test_a_question_that_no_row_matches_is_offered_the_nearest():
    assert offered(playing(), "any idea who is ahead at this point?")[0] == ["what is the score?"]


@pytest.mark.parametrize(
    ("rules", "lines", "totals"),
    [
        (
            "cutthroat",
            "Bob takes it for 20 in hearts.|Bob has 10, Cy 4 and Ann 6.|"
            "Bob took twelve, Cy took five.",
            [14, 22, 9],
        ),
        ("two-handed", "Hearts are trump.|Ann lays down a pinochle.|Ann took 130.", [170, 120]),
        (
            "five-handed",
            "Ann got it at 50 in hearts.|Cy is the partner.|"
            "Ann has 20, Bob 4, Cy 10, Dee 6, Eve 2.|"
            "The bidders took thirty.",
            [60, 24, 60, 26, 22],
        ),
        (
            "racehorse",
            "Bob got it for two fifty in clubs.|Bob has 150, Cy 40, Dee 20, Ann 60.|"
            "They took one hundred and forty.",
            [210, 310],
        ),
    ],
)
def test_a_plain_deal_in_another_form_meets_no_question(rules, lines, totals):
    assert Game(rules=rules, mode="player").say(*lines.split("|")).totals == totals


@pytest.mark.parametrize(
    ("said", "points"), [("300 pinochle", 300), ("a run with an extra king of trump", 190)]
)
def test_the_melds_of_racehorse(said, points):
    game = Game(rules="racehorse", mode="player").say("bob 300 s")
    assert melds(game.say(f"Bob has {said}")) == {"Bob": points}


@pytest.mark.parametrize("before", [[], ["ann 380 s"]])
def test_passing_cards_is_no_call(before):
    with pytest.raises(Fault) as refusal:
        Game(rules="racehorse", mode="player").say(*before, "Cy passed Ann four cards")
    assert refusal.value.rule in ("unsure", "not-an-entry")


@pytest.mark.parametrize("note", ["peeking at the kitty", "very very rude"])
def test_a_note_is_kept_as_it_was_typed(note):
    assert f"({note})" in spades().say(f"dock Ann 5 for {note}", reply="y").said


@pytest.mark.parametrize("line", ["Ann took no tricks", "Cy never took a trick"])
def test_one_players_lack_of_tricks_is_not_surely_the_sides(line):
    assert offered(playing(), line)[0] == ["tricks Ann+Cy none"]


@pytest.mark.parametrize("line", ["bob and dee 14 points", "bob+dee 14 pts"])
def test_a_sides_points_at_the_question_for_tricks_are_trick_points(line):
    assert playing().say(line).state.totals == (21, 34)


def test_cards_may_start_with_a_players_initial():
    game = Game(mode="player", names="Mom Katie Dad Joe").say("mom 20 d")
    assert melds(game.say("Mom has A 10 K Q J of diamonds")) == {"Mom": 15}


@pytest.mark.parametrize(
    ("before", "line"),
    [
        (["bob 24 s"], "Bob has 2 (marriage)"),
        (["bob 24 s"], "10 and 4 = 14"),
        (["bob 24 s"], "14 (10, 4)"),
        (["bob 24 s"], "Bob has a royal run"),
        (["bob 24 s"], "Bob has kings and queens and four marriages"),
        (["bob 24 s"], "Cy has my aces"),
        (["bob 24 s 12 6"], "Dee has 20 between them"),
        (["bob 24 s", "Bob has a run"], "and Bob has 4"),
        (["20 p p p"], "hearts 20"),
        (["20 21"], "Bob is the high bidder at 21"),
        ([SCORED], "Dee dealt the first hand"),
        ([SCORED], "the bid should have been 30"),
        ([SCORED], "it should have been hearts, not spades"),
        ([SCORED, "bob 22 h"], "Bob has 15 not 14"),
    ],
)
def test_a_plain_looking_line_with_two_meanings_is_asked_about(before, line):
    assert offered(Game(mode="player").say(*before), line)


@pytest.mark.parametrize(
    "line",
    ["Ann claims 40", "20 for Bob", "Bob got 20", "Ann has 60 meld", "Ann's meld is 60", "a dix"],
)
def test_two_players_are_asked_whether_a_figure_is_more_meld(line):
    assert offered(in_play(), line)


@BOTH_MODES
@pytest.mark.parametrize("line", ["Dee got 4", "4 for Dee"])
def test_a_figure_for_a_player_who_has_not_melded_is_meld_at_every_door(mode, line):
    assert melds(spades(mode).say("Bob has 8", "Cy has 6", line)) == {"Bob": 8, "Cy": 6, "Dee": 4}


@pytest.mark.parametrize("line", ["Dee 15, Ann 10", "Bob got 10"])
def test_what_is_meld_at_the_prompt_is_never_trick_points_in_a_script(line):
    assert offered(spades("side").say("Bob has 8", "Cy has 6"), line)


@pytest.mark.parametrize(
    ("line", "points"), [("a run", 15), ("a marriage", 2), ("a royal flush", 15)]
)
def test_an_article_is_not_anns_initial(line, points):
    assert melds(spades().say(line)) == {"Bob": points}


def test_the_bid_may_be_said_again_with_trump():
    assert melds(Game(mode="player").say("20 p p p", "hearts for 20")) == {}


def test_will_is_a_name_before_a_verb():
    assert offered(Game(names="Bob Will Pat May"), "Will bid 20")[0][-1] == "bid Will 20"


def test_a_lone_declarer_is_not_they():
    game = Game(rules="cutthroat", mode="player").say("ann 24 s", "Ann has 12")
    assert offered(game, "they have nothing")


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("aces, kq hearts", 12),
        ("aces and 9 of spades", 11),
        ("Bob has aces and the king and queen of hearts", 12),
        ("Bob has jacks and the king and queen of clubs", 6),
        ("Bob has both kings and queens of hearts", 4),
        ("run and the 9", 16),
        ("marriage and a 9", 3),
        ("dix spade marriage", 5),
        ("run heart marriage", 17),
        ("ラン ハートのマリッジ", 17),
        ("pinochle qs jd", 4),
        ("Bob run A 10 K Q J of spades", 15),
        ("Bob has a dix (9 of spades)", 1),
        ("Bob 15 spade run", 15),
    ],
)
def test_names_and_cards_together_are_counted_once(line, points):
    game = spades().say(line, reply="y")
    assert (melds(game), game.state.open.auction.bid) == ({"Bob": points}, 24)


@pytest.mark.parametrize("line", ["Bob plus 4", "Bob and 4"])
def test_plus_adds_as_its_sign_does(line):
    assert melds(spades().say("Bob 12", line)) == {"Bob": 16}


def test_two_bids_by_initial_are_not_taken_for_a_contract():
    with refused("bids-or-contract"):
        Game().say("20", "b 21 c 22")


def test_the_high_bidder_taking_it_is_one_key_away():
    assert Game().say("20 21").say("Bob takes it", reply="y").state.open.auction.declarer == 1
