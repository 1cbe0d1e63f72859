"""The headings of a list of players say which columns hold their names."""

import re

from ...base.text import fold

# Headings are listed best first. A vague one may be somebody's status, or stand for a player.
SURE = (
    *"fullname playername membername name names yourname whatisyourname 名前 氏名".split(),
    *"player players".split(),
)
VAGUE = "member attendee participant captain guest pair team".split()
TEAMS = ("team", "teams", "pair", "pairs")
SEEDS = ("seed", "seeds", "seeding", "seedno", "seednumber")
_PARTNERS = ("partner", "partners", "yourpartner", "yourpartners")  # as in `Partner's name`
ROLES = {
    "name": [*SURE, *(word + plural for word in VAGUE for plural in ("", "s"))],
    "first": "firstname first givenname forename".split(),
    "last": "lastname last surname familyname".split(),
    "partner": [
        "partner",
        "yourpartner",
        *(of + word for of in _PARTNERS for word in ("name", "firstname", "first")),
    ],
    "partner's last": [of + word for of in _PARTNERS for word in ("lastname", "last", "surname")],
}
_COMPASSES = ({"north", "east", "south", "west"}, {"n", "e", "s", "w"})
_OF_ITS_TEAM = r"^(team|pair|side)(\d+|[a-z])(?=player|partner|name)"
_NUMBERED = (
    r"(player|name|partner|member|guest|seat|table|team|pair|firstname|lastname)"
    r"(?:\d+|[a-f]|one|two|three|four)(?:name)?"
)
_OF_NOBODY = (
    r"phone|mail|address|\b(town|city|state|street|zip|paid|fee|dues|notes?|comments?|remarks?"
    r"|status|table|teams?( name)?$|club|date|time|timestamp|coming|rsvp|level|skill)\b"
)


Columns = dict[str, int]  # each column's index, by what it holds


def read_headings(cells: list[str]) -> list[str]:
    """Return the headings as bare words, so that `Player 1` to `Player 4` are four of `player`.

    Where only two players are numbered, the second is the partner of the first.
    """
    words = [re.sub(_OF_ITS_TEAM, "", re.sub(r"[\W_]", "", fold(cell))) for cell in cells]
    bare = {word: found[1] for word in words if (found := re.fullmatch(_NUMBERED, word))}
    stems = set(bare.values())
    if len(bare) == 2 and stems in ({"player"}, {"name"}, {"member"}, {"partner"}):
        bare = dict(zip(bare, ("player", "partner"), strict=True))
    elif list(bare) == ["player2"]:
        bare = {"player2": "partner"}
    elif len(bare) > 1 and stems in ({"partner"}, {"seat"}, {"table"}):
        bare = dict.fromkeys(bare, "player")
    for compass in _COMPASSES:
        if compass <= set(words):
            bare |= dict.fromkeys(compass, "player")
    return [bare.get(word, word) for word in words]


def columns_under(headings: list[str]) -> Columns:
    """Return the best column for each role that these headings have."""
    return {
        role: headings.index(best)
        for role, words in ROLES.items()
        if (best := next((word for word in words if word in headings), None))
    }


def lists_under(headings: list[str]) -> list[Columns]:
    """Return the columns of each list. A repeated heading starts a list beside the first."""
    columns = columns_under(headings)
    first = min(columns.values())
    shifts = [n - first for n, heading in enumerate(headings) if heading == headings[first]]
    at = dict(enumerate(headings))
    return [
        {role: n + shift for role, n in columns.items() if at.get(n + shift) == headings[n]}
        for shift in shifts
    ]


def is_of_nobody(heading: str) -> bool:
    """Return whether a column with this heading is known to hold no person's name."""
    return bool(re.search(_OF_NOBODY, fold(heading)))
