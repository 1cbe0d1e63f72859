"""The game is also played by two, five and six players, and with a dealer who sits out."""

import pytest

from pinochle_score import count_meld, legal_plays
from pinochle_score.language.arguments import read_claim, read_partner
from tests.support.game import Game, refused


@pytest.fixture
def two():
    """Bob deals."""
    return Game(rules="two-handed").say("h")


def test_two_players_meld_one_at_a_time_and_round_their_counts(two):
    deal = two.meld("Ann royal", "Ann run", "Bob pinochle").tricks("Ann 137").score["deals"][0]
    assert (deal["scores"], deal["result"]) == ([330, 150], "played")
    assert (deal["declarer"], deal["bid"], deal["made"], two.score["dealer"]) == (
        None,
        None,
        None,
        "Ann",
    )


@pytest.mark.parametrize(
    ("count", "scores"), [(136, [130, 110]), (125, [120, 120]), (250, [250, 0])]
)
def test_a_count_rounds_up_from_seven(two, count, scores):
    assert two.tricks(f"Ann {count}").totals == scores


@pytest.mark.parametrize(
    ("melds", "points"),
    [
        (["pinochle", "pinochle"], 80),
        (["double pinochle"], 300),
        (["QS QS JD JD"], 300),
        (["double aces", "40"], 240),
    ],
)
def test_only_a_double_pinochle_laid_at_once_is_worth_more(two, melds, points):
    assert two.meld(*(f"Ann {meld}" for meld in melds)).score["open_deal"]["meld"] == [points, None]


def test_a_marriage_after_its_run_takes_the_second_king_and_queen(two):
    Game(rules="two-handed").say("h").meld("Ann royal", "Ann run", "Bob royal")
    with refused("deck-runs-out"):
        two.meld("Ann run", "Ann royal", "Bob royal")


def test_a_turned_nine_is_the_dealers_dix_and_there_are_only_two():
    game = Game(rules="two-handed").say("9h").meld("Ann dix")
    assert game.score["open_deal"]["meld"] == [10, 10]
    with refused("deck-runs-out"):
        game.meld("Ann dix")


def test_a_deal_has_twelve_melds_and_dixes_besides(two):
    two.meld(
        *(
            f"{name} {meld}"
            for name in ("Ann", "Bob")
            for meld in ("aces", "kings", "queens", "jacks", "royal", "pinochle", "dix")
        )
    )
    with refused("too-many-melds"):
        two.meld("Ann marriage")


def test_a_correction_replaces_a_players_melds(two):
    two.meld("Ann royal", "Ann run").tricks("Ann 137").meld("Ann aces", deal=1)
    assert two.totals == [240, 110]


@pytest.mark.parametrize(("start", "target", "winner"), [(900, 1250, None), (1200, 1500, None)])
def test_the_target_rises_while_both_pass_it(two, start, target, winner):
    score = two.adjust(f"Ann {start}").adjust(f"Bob {start}").tricks("Ann 137").score
    assert (score["target"], score["winner"]) == (target, winner)


@pytest.mark.parametrize(("count", "winner"), [(60, "Ann"), (59, "Bob")])
def test_a_true_claim_wins_and_a_false_one_loses(two, count, winner):
    score = two.adjust("Ann 900").meld("Ann royal").read(read_claim, f"Ann {count}").score
    assert (score["winner"], score["ending"]) == (winner, "claim")


def test_a_number_that_could_be_meld_or_a_count_is_never_guessed(two):
    with refused("meld-or-tricks"):
        two.say("ann 40")
    assert two.say("ann has 40", "ann 137").totals == [180, 110]


def test_any_card_may_be_played_while_the_stock_lasts():
    hand = "AH 9H KS KS QS QS JS JS 9S 9S TS TS"
    assert len(legal_plays(hand, "TH", "clubs", rules="two-handed")) == 7
    assert legal_plays(hand[:-3], "TH", "clubs", rules="two-handed") == ["AH", "9H"]
    assert legal_plays(hand[:-3], "TH", "hearts", rules="two-handed") == ["AH"]


@pytest.mark.parametrize(
    ("partner", "scores"), [("cy", [58, 30, 58, 24, 20]), ("none", [50, 30, 28, 24, 20])]
)
def test_five_players_score_by_the_called_partner(partner, scores):
    game = Game(rules="five-handed", mode="player").say("ann 50 h", partner, "20 10 8 4 0", "30")
    assert game.totals == scores


def test_a_correction_of_the_partner_keeps_the_trick_points_with_the_declarer():
    game = Game(rules="five-handed", mode="player").say("ann 50 h cy 20 10 8 4 0 30")
    assert game.read(read_partner, "Bob", deal=1).totals == [60, 60, 28, 24, 20]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["ann"], "own-partner"),
        (["cy", "bob+dee+eve 14"], "melds-apart"),
    ],
)
def test_five_players_need_a_partner_and_defend_alone(lines, rule):
    with refused(rule):
        Game(rules="five-handed").say("ann 50 h", *lines)


def test_five_players_count_no_tricks_before_the_partner_is_named():
    with refused("no-partner"):
        Game(rules="five-handed").say("ann 50 h").tricks("Ann 30")


def test_six_players_sit_alternately():
    assert Game(rules="six-handed").state.lineup.column_names == ["Ann+Cy+Eve", "Bob+Dee+Flo"]
    assert Game("sides=3", rules="six-handed").state.lineup.column_names == [
        "Ann+Dee",
        "Bob+Eve",
        "Cy+Flo",
    ]


def test_six_players_pool_their_meld_by_side():
    game = Game(rules="six-handed", mode="player").say("ann 75 h", "run/10/12", "8 6 10", "40")
    assert game.totals == [77, 59]


def test_five_of_a_meld_are_its_best_split():
    assert count_meld("aaaaas aaaaah aaaaad aaaaac", "h", rules="six-handed")["points"] == 250


def test_the_dealer_sits_out_and_partners_change():
    game = Game("sit_out=true", mode="player")
    with refused("sits-out"):
        game.say("eve 20 h")
    assert game.say("ann 20 h", "16 2 6 6", "14").totals == [36, 19, 36, 19, 0]
    lineup = game.state.lineup
    assert [lineup.name(side) for side in lineup.sides] == ["Bob+Dee", "Cy+Eve"]
    assert game.say("p p p").score["open_deal"]["declarer"] == "Eve"


@pytest.mark.parametrize(
    ("melds", "last", "rule"),
    [
        (["royal"], "AH TH JH", "not-all-meld"),
        (["10", "dix"], "10", "deck-runs-out"),
        (["20"] * 13, "20", "too-many-melds"),  # The first could be both dixes.
    ],
)
def test_what_two_players_cannot_lay(two, melds, last, rule):
    two.meld(*(f"Ann {meld}" for meld in melds))
    with refused(rule):
        two.meld(f"Ann {last}")


def test_a_large_number_laid_at_once_is_doubted(two):
    assert "unusually large" in two.meld("Ann 1000").said


def test_out_is_a_claim_wherever_it_stands_in_the_line(two):
    assert two.say("ann out 50").score["ending"] == "claim"


def test_a_side_is_not_adjusted_where_each_player_has_a_total():
    game = Game("sit_out=true").say("ann 20 h")
    with refused("not-a-player"):
        game.adjust("Ann+Cy -10")


@pytest.mark.parametrize("flag", ["", " --deal 1"])
def test_partner_none_corrects_the_partner_at_the_prompt(cli, flag):
    cli("new Ann Bob Cy Dee Eve --rules five-handed")
    melds = [f"meld {said}" for said in ("Ann 20", "Bob 10", "Cy 8", "Dee 4", "Eve 0")]
    cli.table("contract Ann 50 h", "partner Cy", *melds, f"partner none{flag}", "tricks Ann 30")
    assert cli.totals == [20 + 30, 10 + 20, 8 + 20, 4 + 20, 0 + 20]
