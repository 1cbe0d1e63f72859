import pytest


@pytest.fixture
def two_deals(match):
    match.table("ann 20 h 8 6 14", "bob 20 s 10 4 15")
    assert match.totals == [36, 42]
    return match


@pytest.mark.parametrize(
    ("correction", "totals"),
    [
        ("contract Ann 23 h --deal 1", [6, 42]),
        ("meld Bob+Dee +2 --deal 1", [36, 44]),
        ("tricks Bob 9 --deal 2", [42, 7]),
        ("redeal --deal 1", [14, 25]),
        ("adjust Cy -10 --note 'table talk'", [26, 42]),
        ("adjust Cy −10", [26, 42]),
    ],
)
def test_a_correction_shows_the_totals_before_and_after(two_deals, correction, totals):
    said = two_deals(correction).text
    assert two_deals.totals == totals
    for old, new in zip([36, 42], totals, strict=True):
        assert old == new or f"{new} (was {old})" in said
    two_deals("undo")
    assert two_deals.totals == [36, 42]


def test_a_deal_that_is_not_there(two_deals):
    for number in (0, 4, -1):
        two_deals.refused(f"meld Ann 4 --deal {number}", "no-such-deal")


def test_undo_goes_back_to_the_start_and_no_further(two_deals):
    assert "`contract Bob 20 spades`, `meld Bob+Dee 10`" in two_deals("undo").text
    two_deals("undo")
    assert (two_deals.score["deals"], two_deals.score["open_deal"]) == ([], None)
    two_deals.refused("undo", "nothing-to-undo")


def test_a_misdeal_keeps_its_dealer(match):
    match.refused("redeal", "nothing-to-clear")
    match("amend --dealer Bob", "bid 20", "redeal")
    assert [match.score[key] for key in ("dealer", "turn", "open_deal")] == ["Bob", "Cy", None]


def test_striking_a_deal_moves_what_is_tied_to_later_ones(two_deals):
    two_deals.table("adjust Ann 5 --deal 2", "adjust Bob 7", "amend --substitute Cy Eve")
    two_deals("redeal --deal 1")
    places = [(one["deal"], one["after_deal"]) for one in two_deals.score["adjustments"]]
    assert places == [(1, None), (None, 1)]
    assert (two_deals.totals, two_deals.score["players"][2]) == ([19, 32], "Eve")


def test_later_deals_go_round_from_the_real_dealer(two_deals):
    two_deals.table("amend --dealer Dee", "ann 20 h 8 6 14")
    assert two_deals.score["dealer"] == "Ann"
    two_deals("bid 20")
    two_deals.refused("amend --dealer Cy", "calls-fix-dealer")


def test_a_rule_that_would_break_a_recorded_deal_is_refused(two_deals):
    assert "deal 1" in two_deals.refused("amend --set min_bid=21", "bid-under-minimum")


def test_the_number_of_players_cannot_be_amended(two_deals):
    two_deals.refused("amend --set players=3", "seats-are-fixed")


def test_a_rule_that_would_break_the_open_deal_is_refused(two_deals):
    two_deals.table("cy 20 h dix")
    assert "deal 3" in two_deals.refused("amend --set nines=false", "meld-not-played")


def test_a_match_can_change_its_preset(match):
    match.table("ann 30 h 8 6 14", "amend --rules american")
    assert (match.score["rules"], match.totals) == ("american", [-30, 17])


def test_renaming_reaches_every_deal(two_deals):
    two_deals("amend --rename ann 'Anne Marie'")
    assert two_deals.score["deals"][0]["declarer"] == "Anne Marie"
    two_deals.refused("amend --rename Bob cy", "same-name", 2)
    two_deals("undo")
    assert two_deals.score["deals"][0]["declarer"] == "Ann"


def test_a_substitute_can_leave_again(two_deals):
    two_deals.refused("amend --substitute Dee Ann", "same-name", 2)
    two_deals.table("amend --substitute Dee Eve", "eve 20 h 8 6 14", "amend --substitute Eve Dee")
    two_deals("tricks Eve 15 --deal 3", "tricks Dee 16 --deal 2", "export --output a.toml")
    assert two_deals.score["players"] == ["Ann", "Bob", "Cy", "Dee"]
    assert two_deals.score["deals"][2]["declarer"] == "Eve"
    assert "Ann+Cy 51, Bob+Dee 66" in two_deals("verify a.toml").text


def test_the_other_cost_is_offered_once_and_only_if_nobody_chose(cli):
    assert cli.table("new Ann Bob Cy Dee", "ann 30 h 8 6 14").text.count("set_costs") == 1
    for choice in ("--rules basic", "--rules american", "--set set_costs=meld"):
        assert "amend" not in cli.table(f"new Ann Bob Cy Dee {choice}", "ann 30 h 8 6 14").text


def test_an_adjustment_is_replaced_where_it_stands(match):
    match("adjust ann 5", "contract ann 20 h", "meld ann 8", "meld bob 6", "tricks ann 14")
    before = match.score["adjustments"]
    assert "in place of the adjustment of +5 for Ann+Cy" in match("adjust bob 7 --replace 1").text
    assert (match.totals, match.score["adjustments"][0]["after_deal"]) == ([22, 24], 0)
    match("adjust ann 0 --replace 1")
    assert match.score["adjustments"] == []
    for nth in (0, 1, -1):
        match.refused(f"adjust ann 1 --replace {nth}", "no-such-adjustment")
    match("undo", "undo")
    assert match.score["adjustments"] == before
