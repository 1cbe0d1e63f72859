"""These tests read sheets as families and clubs keep them. A `|` stands for a line break."""

import datetime
from pathlib import Path

import pytest

from pinochle_score.base.faults import Fault
from pinochle_score.history.paper.paper_sheets import read_papers
from pinochle_score.history.paper.sheet_dates import read_day

PARTNERS = "Team 1 Player 1,Team 1 Player 2,Team 2 Player 1,Team 2 Player 2"
BARE = "Player 1,Player 2,Player 3,Player 4"


def papers(text):
    return read_papers(text.replace("|", "\n"), {})[0]


def totals(paper):
    return dict(zip(map("+".join, paper.sides), paper.totals, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Us,Them,Their score,Our score|Ann+Cy,Bob+Dee,97,152",
        "Us,Their score,Them,Our score|Ann+Cy,97,Bob+Dee,152",
        "Home,Visitors,Away pts,Home pts|Ann+Cy,Bob+Dee,97,152",
        "Players,Opponents,Points against,Points for|Ann+Cy,Bob+Dee,97,152",
        "Team,Opponents,Opponents' score,Score|Ann+Cy,Bob+Dee,97,152",
        "Red,Blue,Blue score,Red score|Ann+Cy,Bob+Dee,97,152",
        "Hosts,Guests,Guest score,Host score|Ann+Cy,Bob+Dee,97,152",
        "T1,T2,T2 Score,T1 Score|Ann+Cy,Bob+Dee,97,152",
        "Team A,Team B,Game score B,Game score A|Ann+Cy,Bob+Dee,97,152",
        "Team A,Team B,Score 2,Score 1|Ann+Cy,Bob+Dee,97,152",
        "Team 1,Team 2,Score,Score.1|Ann+Cy,Bob+Dee,152,97",
        "Team A,Team B,B,A|Ann+Cy,Bob+Dee,97,152",
        "Team A,Team B,Score A,Score B,Total|Ann+Cy,Bob+Dee,152,97,249",
        "Us,Our meld,Our total,Them,Their meld,Their total|Ann+Cy,40,152,Bob+Dee,30,97",
        'Team,Score,Team,Score|"Ann, Cy",152,Bob with Dee,97',
        "Ann & Cy,Bob & Dee,Notes|152,97,rain",
        "Game,Score (Ann/Cy),Score (Bob/Dee)|1,152,97",
        "Ann,Bob,Cy,Dee,Eve|152,97,152,97,",
        f"{PARTNERS},Team 2 Score,Team 1 Score|Ann,Cy,Bob,Dee,97,152",
        f"{PARTNERS},Team 1,Team 2|Ann,Cy,Bob,Dee,152,97",
        "TeamAPlayer1,TeamBPlayer1,TeamAPlayer2,TeamBPlayer2,ScoreA,ScoreB|Ann,Bob,Cy,Dee,152,97",
        "Player,Partner,Opponent 1,Opponent 2,Their score,Our score|Ann,Cy,Bob,Dee,97,152",
        "Winner 1,Winner 2,Loser 1,Loser 2,Losing score,Winning score|Ann,Cy,Bob,Dee,97,152",
        "North,East,South,West,E/W Score,N/S Score|Ann,Bob,Cy,Dee,97,152",
        "Team 1,Players,Score,Team 2,Players,Score|Aces,Ann+Cy,152,Kings,Bob+Dee,97",
        "Winners,Losers,Score|Ann+Cy,Bob+Dee,152-97",
        "Team 1,Result,Team 2,Notes|Bob+Dee,97 : 152,Ann+Cy,rain",
        "Ann+Cy,Bob+Dee,152 to 97",
    ],
)
def test_each_total_goes_to_its_pair(text):
    assert list(map(totals, papers(text))) == [{"Ann+Cy": 152, "Bob+Dee": 97}]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Ann,Bob|1998-07-04,152,97",
        "Date,Ann,Bob,High score|1998-07-04,152,97,152",
        "Date,Ann Score,Bob Score,Beers|1998-07-04,152,97,4",
        "Date,Ann's total,Bob's total|1998-07-04,152,97",
        "#,Day,Date,Ann,Bob,Cy|#1,Sat,1998-07-04,152,97,-",
        "Pinochle, at the cabin|,Ann,Bob,Margin|1998-07-04,152,97,55|Total,152,97",
    ],
)
def test_a_column_for_each_player(text):
    (paper,) = papers(text)
    assert (paper.date, totals(paper)) == (datetime.date(1998, 7, 4), {"Ann": 152, "Bob": 97})


def test_three_players_have_a_column_each():
    assert list(map(totals, papers("Ann,Bob,Cy|150,100,50|60,90,155"))) == [
        {"Ann": 150, "Bob": 100, "Cy": 50},
        {"Ann": 60, "Bob": 90, "Cy": 155},
    ]


@pytest.mark.parametrize(
    ("cell", "other", "date"),
    [("7/4/98", "7/14/98", "1998-07-04"), ("14/07/05", "4/7/05", "2005-07-14")],
)
def test_one_date_settles_the_order_of_the_others(cell, other, date):
    first, _ = papers(f"Date,Ann,Bob|{cell},152,97|{other},150,90")
    assert str(first.date) == date


def test_a_last_row_of_sums_is_no_match():
    assert read_papers("Ann,Bob\n150,90\n10,160\n160,250", {})[1] == ["160 250"]


@pytest.mark.parametrize(
    ("headings", "word"),
    [
        ("Team A,Score A,Team B,Score B", "A"),
        ("Team A,Score A,Team B,Score B", "team a"),
        ("Team A,Score A,Team B,Score B", "Dee"),
        ("Team 1,Score,Team 2,Score", "1"),
        ("We,Score,They,Score", "Us"),
    ],
)
def test_the_winner_is_the_side_that_the_heading_names(headings, word):
    (paper,) = papers(f"{headings},Winner|Bob+Dee,150,Ann+Cy,161,{word}")
    assert paper.winner in ("Bob", "Dee")


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        ("Team 1,Score,Team 2,Score,Winner|Bob+Dee,170,Ann+Cy,161,A", "WhichWinner", 2),
        ("Team A,Score,Team B,Score,Winner|Bob,170,A,161,A", "WhichWinner", 2),
        ("Team A,Team B,Winning score,Losing score|Ann,Bob,152,97", "WhoseTotal", 1),
        ("Team 1,Team 2,Their score,Our score|Ann,Bob,97,152", "WhoseTotal", 1),
        ("Player 1,Bob score,Player 2,Ann score|Ann,97,Bob,152", "WhoseTotal", 1),
        ("Team A,Team B,End score B,End score A|Ann,Bob,97,152", "WhoseTotal", 1),
        ("Left,Right,Red score,Blue score|Ann+Cy,Bob+Dee,152,97", "NoSideColumns", 1),
        ("We,They|152,97", "NoSideColumns", 1),
        ("Ann,Bob,Beers|152,97,4", "MayBeNoPlayer", 1),
        ("Ann,Bob,Jo Day|152,97,120", "MayBeNoPlayer", 1),
        ("Ann Score,Bob Score,Cy|152,97,120", "MayBeNoPlayer", 1),
        ("Ann,Bob,Ann owes|152,97,55", "MayBeNoPlayer", 1),
        ("Ann,Bob,Bonus points|152,97,50", "MayBeNoPlayer", 1),
        ("Ann,Bob,Winner,Room|152,97,Ann,101", "MayBeNoPlayer", 1),
        ("Ann,Bob,By|152,97,55|100,160,60", "MayBeNoPlayer", 1),
        ("Ann,Bob,Both|152,97,249|100,160,260", "MayBeNoPlayer", 1),
        ("Ann,Bob,Temp" + "".join(f"|152,97,{n}" for n in range(70, 82)), "MayBeNoPlayer", 1),
        ("Ann,Bob,Cy|152,97,0|90,40,150", "MayNotHavePlayed", 2),
        ("Team 1,Team 2,Score,Winner|Ann,Bob,152-97,Bob", "NotAPaperMatch", 2),
        ("Team 2,Team 1,Score|Ann,Bob,152-97", "NotAPaperMatch", 2),
        ("Them,Us,Score|Ann,Bob,152-97", "NotAPaperMatch", 2),
        ("Team 1,Team 2,Score|Ann,Bob,152-97|Ann,Bob,152", "NoTotal", 3),
        ("Hand,Ann,Bob|1,20,30", "RowsAreDeals", 1),
        ("Ann,Bob,Ann total,Bob total|152,97,152,97", "NoPlayer", 2),
        ("Ann,Bob|152,97|150,lots", "NoTotal", 3),
        ("Date,Ann,Bob|1998-07-04,152,97|1998-07-05,150,", "NoTotal", 3),
        ("Date,Ann,Bob|July 4, 1998,152,97", "RowTooLong", 2),
        ("Ann,Bob,Notes|1,520,970", "RowTooLong", 2),
        ('Winners,Score,Losers,Score|"Ann, Cy",152,"Bob, Dee",97', "OneNameOrTwo", 2),
        ("Team,Score,Team,Score|Ann,152,Bob+Dee,97", "UnevenSides", 2),
        (f"{BARE},Our score,Their score|Ann,Bob,Cy,Dee,152,97", "NoPartnerColumns", 1),
    ],
)
def test_what_is_unclear_is_named_with_its_line(text, kind, line):
    with pytest.raises(Fault) as caught:
        papers(text)
    assert (type(caught.value).__name__, caught.value.where["line"]) == (kind, line)


@pytest.mark.parametrize(
    "cell",
    [
        "Friday, September 4, 1998",
        "Sept 4, 1998",
        "Fri. 4th of Sep. 1998, 7:30 PM",
        "04-Sep-1998",
        "1998-09-04T19:30:00-05:00",
        "19980904",
        "4-Sep-98",
        "Sept 4, '98",
        "4.9.98",
        "1998年9月4日",
    ],
)
def test_a_date_as_people_write_it(cell):
    assert read_day(cell) == datetime.date(1998, 9, 4)


@pytest.mark.parametrize(
    ("cell", "rule"),
    [
        ("Fri 9/4/1998", "which-date"),
        ("Saturday, Sept 4, 1998", "which-date"),
        ("Sept 4-5, 1998", "wrong-value"),
        ("1998-09-04 or 05", "wrong-value"),
        ("Sept 14-15", "wrong-value"),
        ("Sept 14 and 15", "wrong-value"),
        ("9/4/98", "which-date"),
        ("14/7/05", "which-date"),
        ("Sept 1998", "wrong-value"),
    ],
)
def test_a_date_that_could_be_two_days_is_refused(cell, rule):
    with pytest.raises(Fault, match=rule):
        read_day(cell)


@pytest.fixture
def bare_sheet():
    rows = "Ann,Bob,Cy,Dee,97,152\nEd,Flo,Gus,Hal,160,40"
    Path("old.csv").write_text(f"{BARE},Score 2,Score 1\n{rows}")


@pytest.mark.parametrize("reply", ["3", "cy"])
def test_a_person_is_asked_once_who_were_partners(bare_sheet, match, prompt, reply):
    table = prompt().enter("paper --csv old.csv")
    table.asks("Who scored 152 with Ann: Bob (2), Cy (3) or Dee (4)?").enter(reply)
    assert "Ann+Cy 152, Bob+Dee 97" in table.last
    assert "Ed+Gus 40, Flo+Hal 160" in table.last


def test_a_script_is_shown_headings_that_work(bare_sheet, cli):
    said = cli.refused("paper --csv old.csv", "which-partners", 2)
    headings = said.partition("Head the columns ")[2].rstrip(".").replace(" and ", ",")
    (paper,) = papers(f"{headings}|Ann,Cy,Bob,Dee,152,97")
    assert totals(paper) == {"Ann+Cy": 152, "Bob+Dee": 97}


@pytest.mark.parametrize("cell", ["150*", "(50)"])
def test_a_column_of_marked_totals_is_refused_and_never_passed_over(cell):
    with pytest.raises(Fault) as refusal:
        papers(f"Date,Ann,Bob,Cy|1998-07-04,120,87,{cell}")
    assert refusal.value.heading == "Cy"
