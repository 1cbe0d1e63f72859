import pytest

from pinochle_score.base.faults import Fault
from pinochle_score.night.night_words import read_entrants
from pinochle_score.night.roster.roster_reader import WhichColumn, read_roster


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBob Roy\n",
        "Ann Lee, Bob Roy",
        "Name,Phone,,Name,Phone\nAnn Lee,1,,Bob Roy,2",
        "Attendees\nAnn Lee\nWaiting list:\nBob Roy",
        "Senior Center Cards\nDecember 25\nAnn Lee\nBob Roy",
        "Ann Lee - 555-0100\nBob Roy bob@example.org",
        "Ann Lee <ann@example.org>; Bob Roy <bob@example.org>",
        "Timestamp,What is your name?,Coming?\n1/2/2026,Ann Lee,Yes\n1/3/2026,Bob Roy,Yes",
        "Member Name,Town\nAnn Lee,Erie\nBob Roy,Troy",
        'Name\n"Ann\nLee"\nBob Roy',
        "1. Ann Lee\n\n2) Bob Roy",
        "Friday pinochle\n- Ann Lee\n- Bob Roy\n# Cy is away",
        "Name\nAnn Lee\nBob Roy\nTotal: 2",
        "Sign-up sheet,,\n,,\nNo.,Player name,Phone\n1,Ann Lee,555 0100\n2,Bob Roy,\n,,\n",
        "First name;Last name;Paid\nAnn;Lee;yes\nBob;Roy;no",
        "Surname\tFirst\nLee\tAnn\nRoy\tBob",
        '"Ann Lee",ann@example.org\n"Bob Roy",555 0101',
        "| Name | Paid |\n|---|---|\n| Ann Lee | x |\n| Bob Roy | |",
    ],
)
def test_a_list_as_people_keep_it(text):
    assert read_roster(text).entrants == [("Ann Lee",), ("Bob Roy",)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Partner\nAnn,Cy\nBob,Dee\nCy,Ann",
        "Ann+Cy\nBob + Dee",
        "Ann & Cy\nBob and Dee",
        "Ann and Cy, Bob and Dee",
        "Team,Player 1,Player 2\nA,Ann,Cy\nB,Bob,Dee",
        "Table,Team A,Team B\n1,Ann & Cy,Bob & Dee",
        "Team 1 Player 1,Team 1 Player 2,Team 2 Player 1,Team 2 Player 2\nAnn,Cy,Bob,Dee",
        "Player 1,Partner 1,Player 2,Partner 2\nAnn,Cy,Bob,Dee",
        "Name 1,Name 2\nAnn,Cy\nBob,Dee",
        "Team,Captain,Partner\nAces,Ann,Cy\nKings,Bob,Dee",
        'Team,Players\nAces,"Ann, Cy"\nKings,"Bob, Dee"',
        'Team,Paid\n"Ann, Cy",y\nBob / Dee,n',
        "Name,Team\nAnn,Aces\nBob,Kings\nCy,aces\nDee,Kings",
        "Pair #,Name\n1,Ann\n1,Cy\n2,Bob\n2,Dee",
        "Team\nAnn, Cy\nBob, Dee",
        "Team 1: Ann & Cy\nTeam 2: Bob & Dee",
    ],
)
def test_a_list_of_pairs(text):
    assert read_roster(text).entrants == [("Ann", "Cy"), ("Bob", "Dee")]


def test_the_and_that_ends_a_list_makes_no_pair():
    assert read_roster("Al, Bea, Cy and Dee").entrants == [("Al",), ("Bea",), ("Cy",), ("Dee",)]


def test_a_long_name_in_a_double_spaced_list_is_no_title():
    assert read_roster("Mary Ann Lee\n\nBob\n\nCy").entrants[0] == ("Mary Ann Lee",)


def test_what_is_passed_over_is_reported():
    assert read_roster("Friday pinochle\nAnn\nBob\nTotal: 2").skipped == [
        "Friday pinochle",
        "Total: 2",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Guest\nAnn,Zed\nBob,",
        "Name,Spouse,Town,Paid\nAnn,Zed,Erie,yes\nBob,Ann,Troy,no",
        "Player 1,Player 2,Sub\nAnn,Cy,Zed\nBob,Dee,",
        "Name,Phone\nAnn,555 0100,Zed\nBob,",
    ],
)
def test_a_name_that_is_not_seated_is_reported(text):
    assert read_roster(text).skipped == ["Zed"]


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Name,Coming?\nAnn,Yes\nZed,No\nBob,late", ["Zed No"]),
        ("Name,Coming?\nAnn,\nZed,no\nBob,", ["Zed no"]),
        ("Name,Attending\nAnn,x\nZed,\nBob,✓", ["Zed"]),
        ("Name,Will you attend?\nAnn,y\nZed,Maybe\nBob,y", ["Zed Maybe"]),
        ("Name,Status\nAnn,Member\nZed,Cancelled\nBob,New", ["Zed Cancelled"]),
        ("Name,Absent\nAnn,no\nZed,x\nBob,", ["Zed x"]),
        ("Ann\nZed (not coming)\nBob", ["Zed (not coming)"]),
        ("Ann\nCan't come:\nZed\nGuests:\nBob", ["Can't come:", "Zed", "Guests:"]),
        ("Name,Coming?,Paid\nAnn,,no\nBob,,yes", []),
    ],
)
def test_those_who_are_not_coming_are_reported_and_not_seated(text, skipped):
    assert read_roster(text) == ([("Ann",), ("Bob",)], skipped)


def test_teams_that_are_no_pairs_are_reported_as_unused():
    roster = read_roster("Name,Team\nAnn,Red\nBob,Red\nCy,Red\nDee,Blue")
    assert roster == ([("Ann",), ("Bob",), ("Cy",), ("Dee",)], ["Team"])


def test_two_columns_of_names_and_no_header_are_not_guessed_at():
    with pytest.raises(WhichColumn):
        read_roster("Ann,Lee\nBob,Roy")


@pytest.mark.parametrize(
    ("words", "entrants"),
    [
        ("Ann Bob and Cy", [("Ann",), ("Bob",), ("Cy",)]),
        ("Ann Lee, Bob Roy, and Cy", [("Ann Lee",), ("Bob Roy",), ("Cy",)]),
        ("Ann + Cy Bob+Dee", [("Ann", "Cy"), ("Bob", "Dee")]),
    ],
)
def test_names_as_they_are_typed(words, entrants):
    assert read_entrants(words.split()) == entrants


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Guest\nAnn,Zed\nBob,Yan", "Ann|Bob"),
        ("Member,Name\nyes,Ann\nno,Bob", "Ann|Bob"),
        ("Name,Status\nAnn,Member\nBob,Guest", "Ann|Bob"),
        ("Ann,Member\nBob,Guest\nCy,Member", "Ann|Bob|Cy"),
        ("No.,Member\n1,Ann\n2,Bob", "Ann|Bob"),
        ("Ann\nBob\nGuest\nCy", "Ann|Bob|Guest|Cy"),
        ("Members\nAnn\nGuests\nBob\nCy", "Ann|Bob|Cy"),
        ("Name\nAnn\nSum Lee\nCount Basie\nSum: 3", "Ann|Sum Lee|Count Basie"),
        ('Name,Note\nAnn,"late,\nby\nbus"\nBob,', "Ann|Bob"),
        ("Al / Bea\nCy/Dee\nEd with Flo", "Al+Bea|Cy+Dee|Ed+Flo"),
        ("Al, Bea, Cy, Dee\nEd, Flo, Gus, and Hal", "Al|Bea|Cy|Dee|Ed|Flo|Gus|Hal"),
        ("Al, Bea, Cy\nDee", "Al|Bea|Cy|Dee"),
        ("Al+Bea, Cy+Dee\nEd+Flo, Gus+Hal", "Al+Bea|Cy+Dee|Ed+Flo|Gus+Hal"),
        ("Al Bea Cy Dee", "Al|Bea|Cy|Dee"),
        ("<b>Al</b>\nBea", "<b>Al</b>|Bea"),
        (
            "Table,Player 1,Player 2,Player 3,Player 4\n1,Al,Bea,Cy,Dee\n2,Ed,Flo,,",
            "Al|Bea|Cy|Dee|Ed|Flo",
        ),
        ("Table,North,East,South,West\n1,Al,Bea,Cy,Dee", "Al|Bea|Cy|Dee"),
        ("Table 1,Table 2\nAl,Bea\nCy,Dee", "Al|Bea|Cy|Dee"),
        ("Table 1\nAl\nBea\nTable 2\nCy", "Al|Bea|Cy"),
        ("Table 1: Al, Bea, Cy, Dee\nTable 2: Ed, Flo", "Al|Bea|Cy|Dee|Ed|Flo"),
        ("Players\nAl, Bea, Cy, Dee\nEd, Flo", "Al|Bea|Cy|Dee|Ed|Flo"),
        ("First name 1,Last name 1,First name 2,Last name 2\nAl,Lee,Cy,Roy", "Al Lee|Cy Roy"),
        ("Al\nWaiting list\nBea", "Al|Bea"),
        ("Al\nPlayer 1\nBea", "Al|Player 1|Bea"),
        ("No.,Name\n#REF!,Al\n#2,Bea", "Al|Bea"),
    ],
)
def test_everyone_is_taken_and_nobody_else(text, names):
    assert "|".join(map("+".join, read_roster(text).entrants)) == names


@pytest.mark.parametrize(
    ("text", "rule", "line"),
    [
        ('Ann\n"Bob\nCy\nDee', "stray-quote", 2),
        ('Ann\n\n"Bob\nCy\n"Dee\nEve', "stray-quote", 3),
        ('Ann\n"Bob\nCy"\nDee', "stray-quote", 2),
        ('Name,Town\nAnn,"Erie\nBob,Troy', "stray-quote", 2),
        ("Ann\nRoy, Bob\nCy", "which-column", 2),
        ("Ann,Lee,Erie\nBob,Roy,Troy", "which-column", 1),
        ("Name\nLee, Ann\nRoy, Bob", "which-column", 2),
        ("Team,Lead,Partner\nAces,Ann,Cy", "which-column", 1),
        ("Team\nAnn / Cy\nGus / Hal / Ivy", "not-a-pair", 3),
        ('Team,Paid\n"Gus, Hal, and Ivy",y', "not-a-pair", 2),
        ("Team\nAnn / Cy\nGus", "not-a-pair", 3),
        ("Team\nAnn / Cy\nGus, Hal and Ivy", "not-a-pair", 3),
        ("Name,Team\nAnn,1\nCy,1\nBob,2\nDee,2\nGus,3", "not-a-pair", 6),
        ("Name,Coming,Name,Coming\nAnn,y,Bob,y\nCy,y,Dee,n", "which-column", 3),
        ("Ann & Cy\nGus & Hal & Ivy", "not-a-pair", 2),
        ("Team,Player 1,Player 2,Player 3\nA,Ann,Cy,\nB,Gus,Hal,Ivy", "not-a-pair", 3),
        ("Name,Partner\nAnn,Cy\nBob,", "pairs-and-singles", 3),
        ("Ann\nBob\nann", "same-name", 3),
        ("Name\nAnn\nPass", "bad-name", 3),
    ],
)
def test_what_is_unclear_is_named_with_its_line(text, rule, line):
    with pytest.raises(Fault, match=rule) as caught:
        read_roster(text)
    assert caught.value.where["line"] == line


@pytest.mark.parametrize("head", ["", ",".join(["Name"] * 3_000) + "\n"], ids=["pairs", "columns"])
def test_a_list_far_too_long_is_refused(head):
    with pytest.raises(Fault, match="over-limit"):
        read_roster(head + "".join(f"A{n}+B{n}\n" for n in range(20_000)))


@pytest.mark.parametrize(
    "text",
    [
        'Table,Players\n1,"Ann, Bob, Cy, Dee"\n2,"Eve, Flo, Gus, Hal"',
        'Players\n"Ann Lee, Bob Ray"\n"Cy Cole, Dee Day"',
        "Name\nAnn vs Bob\nCy vs Dee",
    ],
)
def test_several_people_in_a_cell_are_never_one_player(text):
    with pytest.raises(WhichColumn) as refusal:
        read_roster(text)
    assert refusal.value.where["line"] == 2


@pytest.mark.parametrize("name", ["Lee, Ann", "Van Dyke, Mary Jo", "Ray, Bob, Jr."])
def test_a_surname_may_come_first(name):
    assert read_roster(f'Name\n"{name}"\nCy').entrants == [(name,), ("Cy",)]


@pytest.mark.parametrize(
    "text",
    [
        "Your name,Partner's name\nAnn Lee,Bob Ray",
        "First,Last,Partner First,Partner Last\nAnn,Lee,Bob,Ray",
        "First name,Last name,Partner's first name,Partner's last name\nAnn,Lee,Bob,Ray",
    ],
)
def test_a_partner_is_found_under_a_forms_headings(text):
    assert read_roster(text) == ([("Ann Lee", "Bob Ray")], [])


def test_a_column_of_seeds_orders_the_rows():
    roster = read_roster("Seed,Player 1,Player 2\n10,Ann,Bob\n,Gus,Hal\n#1,Cy,Dee\n2,Eve,Flo")
    assert [first for first, _ in roster.entrants] == ["Cy", "Eve", "Ann", "Gus"]
