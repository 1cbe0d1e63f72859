import pytest


@pytest.mark.parametrize(
    ("start", "setting", "deal", "winner"),
    [
        ((127, 0), "target=150", "ann 20 h 8 6 14", None),
        ((128, 0), "target=150", "ann 20 h 8 6 14", "Ann+Cy"),
        ((0, 140), "target=150", "ann 20 h 8 6 14", "Bob+Dee"),
        ((128, 149), "target=150", "ann 20 h 8 6 14", "Ann+Cy"),
        ((0, 0), "target=22", "ann 20 h 8 6 14", "Ann+Cy"),
        ((0, 140), "win_on_bid=true", "ann 20 h 8 6 14", None),
        ((200, 0), "win_on_bid=true", "ann 30 h 8 6 14", None),
        ((128, 0), "win_on_bid=true", "ann 20 h 8 6 14", "Ann+Cy"),
    ],
)
def test_who_wins(match, start, setting, deal, winner):
    match.table(f"amend --set {setting}", f"adjust Ann {start[0]}", f"adjust Bob {start[1]}", deal)
    assert match.score["winner"] == winner


@pytest.mark.parametrize(("bob", "winner"), [(90, None), (91, "Bob"), (89, "Cy")])
def test_of_two_defenders_the_higher_wins_and_a_tie_plays_on(cli, bob, winner):
    cli.table("new Ann Bob Cy --rules cutthroat", f"adjust Bob {bob}", "adjust Cy 90")
    cli.table("ann 20 h 10 8 8 15 5")
    assert cli.score["winner"] == winner


def test_near_the_end_each_side_hears_what_it_needs(match):
    said = match.table("adjust Ann 125", "adjust Bob 140", "ann 20 h 8 6").text
    assert "Ann+Cy need 17 trick points (of 25) and Bob+Dee need 4 trick points" in said


def test_an_adjustment_ends_the_match_only_within_a_deal(match):
    match.table("ann 20 h 8 6 14", "adjust Bob 200")
    assert (match.totals, match.score["winner"]) == ([22, 217], None)
    match("undo", "adjust Bob 200 --deal 1")
    assert match.score["winner"] == "Bob+Dee"


def test_after_a_win_only_corrections_are_taken(match):
    match.table("ann 20 h 150 6 14")
    for entry in ("bid 20", "contract Ann 20 h", "meld Ann 4", "adjust Ann 5", "redeal"):
        words = match.refused(entry, "match-over")
        assert "`undo`" in words
        assert "`new`" in words
    assert "no longer goes to Ann+Cy" in match("meld Ann+Cy 15 --deal 1").text
    assert match.score["phase"] == "auction"


def test_deals_after_an_earlier_end_are_kept_and_do_not_count(match):
    match.table("ann 20 h 8 6 14", "bob 20 s 10 4 15")
    assert "Deal 2 is kept, but does not count" in match("meld Ann+Cy 150 --deal 1").text
    assert (match.totals, len(match.score["deals"])) == ([164, 17], 1)
    match("meld Ann+Cy 8 --deal 1")
    assert match.totals == [36, 42]
