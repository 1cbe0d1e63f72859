from pathlib import Path

import pytest

from pinochle_score.base.faults import Fault
from pinochle_score.night.night_file import roster_in
from pinochle_score.night.night_words import read_entrants
from pinochle_score.night.roster import WhichColumn, read_roster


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
    ("encoding", "name"),
    [
        *(("cp1252", name) for name in ("Åsa", "Éva", "Müller", "O’Brien", "Zoë")),
        *(("cp932", name) for name in ("桜", "スズキ", "ﾀﾅｶ")),
        *((one, "Zoë 桜") for one in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
    ],
)
def test_a_list_opens_as_it_was_saved(encoding, name):
    names = ["Bob", "Joe", "Dee", "Mary", name]
    Path("list.txt").write_bytes("\r\n".join(names).encode(encoding))
    assert roster_in(Path("list.txt")).entrants == list(zip(names))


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
