"""These tests open lists and sheets in each encoding, as a script and as a person who is asked."""

from pathlib import Path

import pytest

from pinochle_score.base.faults import Fault
from pinochle_score.night.roster.roster_file import roster_in
from pinochle_score.store.text_files import WhichEncoding

LIST = Path("list.txt")
IN_CODE_PAGES = [
    *(("cp1252", name) for name in ("Léa", "Seán", "Åsa", "Müller", "O’Brien", "Zoë")),
    *(("cp932", name) for name in ("桜", "スズキ", "ﾀﾅｶ", "ｱｷ")),
    *(("mac-roman", name) for name in ("Renée", "José", "O’Brien")),
]


def saved(name, encoding):
    names = ["Bob", "Joe", "Dee", name]
    LIST.write_bytes("\r\n".join(names).encode(encoding))
    return list(zip(names))


@pytest.mark.parametrize("name", ["Ann", "Иван", "Zoë", "桜"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_simply_taken(encoding, name):
    entrants = saved(name, encoding)
    assert roster_in(LIST, "", {}).entrants == entrants


@pytest.mark.parametrize(("encoding", "name"), [*IN_CODE_PAGES, ("cp1251", "Иван")])
def test_a_named_encoding_is_used(encoding, name):
    entrants = saved(name, encoding)
    assert roster_in(LIST, encoding, {}).entrants == entrants


@pytest.mark.parametrize(("encoding", "name"), IN_CODE_PAGES)
def test_a_person_who_knows_the_name_gets_it(encoding, name):
    entrants = saved(name, encoding)
    replies = {}
    while "y" not in replies.values():
        with pytest.raises(WhichEncoding) as asked:
            roster_in(LIST, "", replies)
        replies[asked.value.identity] = "y" if asked.value.names == [name] else "n"
    assert roster_in(LIST, "", replies).entrants == entrants


def test_a_guess_that_changes_no_name_needs_no_question():
    LIST.write_bytes("Name,Notes\nAnn,brings crêpes\nBob,".encode("cp1252"))
    assert roster_in(LIST, "", {}).entrants == [("Ann",), ("Bob",)]


@pytest.mark.parametrize(
    ("data", "encoding", "rule"),
    [
        (b"Ann\nL\xe9a", "utf-8", "wrong-encoding"),
        ("Léa".encode("utf-8-sig"), "cp1252", "wrong-encoding"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00" * 20, "", "wrong-encoding"),
        (b"Ann", "klingon", "wrong-value"),
        (b"Ann", "base64", "wrong-value"),
        (b"", "", "empty-file"),
    ],
)
def test_what_cannot_be_decoded_is_refused(data, encoding, rule):
    LIST.write_bytes(data)
    with pytest.raises(Fault, match=rule):
        roster_in(LIST, encoding, {})


def test_a_script_is_told_the_line_and_the_likely_flag(cli):
    LIST.write_bytes("Bob\nLéa\nSeán\nCy\n".encode("cp1252"))
    said = cli.refused("event new --players list.txt", "which-encoding", 2)
    assert "list.txt, line 2" in said
    assert "Léa and Seán" in said
    assert "`--encoding cp1252`" in said


def test_a_sheet_takes_the_flag(cli):
    LIST.write_bytes("Date,Renée,Bob\r1998-07-04,1020,870\r".encode("mac-roman"))
    cli.refused("paper --csv list.txt", "which-encoding", 2)
    (match,) = cli("paper --csv list.txt --encoding mac-roman --json").json["added"]
    assert match["winner"] == "Renée"


@pytest.mark.parametrize("command", ["event new A B C D", "paper Ann 10 Bob 5"])
def test_the_flag_needs_a_file(cli, command):
    cli.refused(f"{command} --encoding cp1252", "usage", 2)
