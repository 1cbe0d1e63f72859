"""A paper sheet's layout says which columns hold each side and its total.

A total belongs to the side that its heading names. Where the headings leave that open, the sheet
is refused, or a person is asked.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..base.faults import Doubt, NotUnderstood
from ..base.limits import OverLimit
from ..base.text import as_number, fold
from ..language.spreadsheets import SheetRow
from .sheet_dates import looks_like_a_date
from .sheet_headings import Heading, as_a_number, is_a_place, read_headings

_PARTNER_HEADINGS = (
    "Head the columns Team 1 Player 1, Team 1 Player 2, Team 2 Player 1, Team 2 Player 2,"
    " Team 1 Score and Team 2 Score."
)
_SCORE_WORDS = r"(?i)(?:['’]s)?[\W_]*(?:final )?(?:totals?|scores?|points|pts)\b(?: for| of)?\W*"
_PLAIN_TAGS = ("", "us", "them", "home", "away", "ns", "ew")
_NOBODY = (*_PLAIN_TAGS, "winner", "loser")
_ANOTHER_SCALE = 10  # how many times smaller a column's figures are, if they may be no totals


class NoSideColumns(NotUnderstood, rule="not-a-paper-match"):
    header: str
    reason = "The headings “{header}” do not say who played, and what each side scored."
    advice = (
        "Head the columns Team 1, Score 1, Team 2 and Score 2, or head each column of totals with"
        " its players, as in Ann+Cy."
    )


class WhoseTotal(NotUnderstood, rule="not-a-paper-match"):
    heading: str
    side: str
    reason = "It is not clear whose total is under “{heading}”."
    advice = "Head each total after its side, as in “{side} Score”."


class MayBeNoPlayer(NotUnderstood, rule="not-a-paper-match"):
    heading: str
    reason = "It is not clear whether the figures under “{heading}” are a player's totals."
    advice = "Add Score to each player's heading, as in “Ann Score”, or take that column out."


class RowsAreDeals(NotUnderstood, rule="not-a-paper-match"):
    heading: str
    reason = "With the heading “{heading}”, each row seems to be a deal, and not a whole match."
    advice = "Give one row for each match, with its final totals."


class NoPartnerColumns(NotUnderstood, rule="which-partners"):
    reason = "The headings do not say who were partners, and which total is theirs."
    advice = _PARTNER_HEADINGS


class WhichPartners(Doubt, rule="which-partners"):
    names: Sequence[str]  # the four of the first match
    total: str  # the first player's
    reason = "The headings do not say who were partners."
    advice = _PARTNER_HEADINGS
    question = "Who scored {total} with {first}: {others:or}?"
    hint = "Type the partner's number or name, which settles every row. Or type `quit`."
    tells_its_reason = True

    @property
    def first(self) -> str:
        return self.names[0]

    @property
    def others(self) -> list[str]:
        return [f"{name} ({number})" for number, name in self.options]

    @property
    def options(self) -> Sequence[tuple[str, str]]:
        return [(str(number), name) for number, name in enumerate(self.names[1:], 2)]

    def takes(self, reply: str) -> bool:
        return self.place_of(reply) is not None

    def place_of(self, reply: str) -> int | None:
        """Return the place among the four of the partner that the reply names."""
        meant = [int(key) - 1 for key, name in self.options if reply in (key, fold(name))]
        return meant[0] if meant else None


class SideColumns(NamedTuple):
    players: list[Heading]  # none, if the total's own heading names them
    total: Heading
    tag: str = ""  # what a column of winners may call this side
    team_names: Sequence[Heading] = ()  # columns beside its players, which may do so too

    @property
    def named_in_heading(self) -> str:
        return re.sub(_SCORE_WORDS, " ", self.total.text).strip(" ()")


class Layout(NamedTuple):
    sides: list[SideColumns]
    about: dict[str, int]  # the columns of the date, the winner, the rules and any notes
    passed_over: list[str]  # the headings of the other columns


def read_total(cell: str) -> int | None:
    """Return the cell's number, if any. A spreadsheet may group thousands or add empty decimals."""
    figure = re.sub(r"(?<=\d)[.,]00?$", "", fold(cell))
    return as_number(re.sub(r"(?<=\d)[,.' ](?=\d{3}$)", "", figure))


def is_a_figure(cell: str) -> bool:
    """Return whether the cell is a number, even one that is too long for a total."""
    try:
        return bool(cell) and read_total(cell) is not None
    except OverLimit:
        return True


def read_layout(header: SheetRow, rows: list[SheetRow], replies: Mapping[str, str]) -> Layout:
    """Return the layout of the rows under this header."""
    headings = read_headings(header.cells)
    if deals := _in_role(headings, "deal"):
        raise RowsAreDeals(deals[0].text)
    with_figures = [one for one in headings if any(map(is_a_figure, _cells(one, rows)))]
    players, totals = _players_and_totals(headings, with_figures)
    if 1 < len(totals) <= len(players):
        sides = _sides_in_cells(players, totals, rows, replies)
    elif rows and sum(bool(re.search(r"\w ?[+&] ?\w", cell)) for cell in rows[0].cells) > 1:
        sides = []  # The row names its pairs, under headings that are not known.
    else:
        sides = _sides_in_headings(_in_role(headings, "total"), with_figures, rows)
    if len(sides) < 2:
        raise NoSideColumns(", ".join(header.filled))
    used = {one.column for side in sides for one in (*side.players, side.total)}
    about = _about(headings, rows)
    used.update(column for role, column in about.items() if role != "notes")
    return Layout(
        sides, about, [one.text for one in headings if one.text and one.column not in used]
    )


def _about(headings: list[Heading], rows: list[SheetRow]) -> dict[str, int]:
    """Return the columns that say more of a match. Dates are known under any heading, or none."""
    about = {}
    for role in ("date", "winner", "rules", "notes"):
        if found := _in_role(headings, role):
            about[role] = max(found, key=lambda one: "date" in one.words).column
    for one in _in_role(headings, "", "count", "other"):
        if rows and looks_like_a_date(rows[0].cell(one.column)):
            about.setdefault("date", one.column)
    return about


def _players_and_totals(
    headings: list[Heading], with_figures: list[Heading]
) -> tuple[list[Heading], list[Heading]]:
    """Return the columns whose cells name players, and the columns of their totals."""
    totals = _in_role(headings, "total")
    if not totals:
        players = [one for one in _in_role(headings, "side") if one not in with_figures]
        return players, _in_role(with_figures, "side", "")
    tags = {one.tag for one in totals}  # `Red` is a side, beside `Red score`.
    players = [one for one in headings if one.role == "side" or (not one.role and one.tag in tags)]
    if len(totals) == len(players) + 1 > 2:  # One may be the sum of the others.
        totals = [one for one in totals if one.tag] or totals
    # Winners and losers are the sides, unless other columns are. Then they only say who won.
    with_results = sorted([*players, *_in_role(headings, "winner", "loser")])
    if sum("partner" not in one.words for one in players) < len(totals) <= len(with_results):
        return with_results, totals
    return players, totals


def _cells(heading: Heading, rows: list[SheetRow]) -> set[str]:
    return {row.cell(heading.column) for row in rows}


def _in_role(headings: list[Heading], *roles: str) -> list[Heading]:
    return [one for one in headings if one.role in roles]


def _sides_in_headings(
    totals: list[Heading], with_figures: list[Heading], rows: list[SheetRow]
) -> list[SideColumns]:
    """Return the sides of a sheet that has a column of totals for each player or pair."""
    scored = [one for one in totals if _names_somebody(one)]
    bare = [one for one in _in_role(with_figures, "") if _names_somebody(one)]
    largest = {
        one.column: max((abs(read_total(cell) or 0) for cell in _cells(one, rows)), default=0)
        for one in (*scored, *bare)
    }
    least = max(largest.values(), default=0) / _ANOTHER_SCALE
    if len(scored) > 1:
        named = scored
        unclear = [one for one in bare if largest[one.column] >= least]
        unclear += [one for one in totals if is_a_place(one.tag)]
    else:
        named = sorted([*scored, *bare])
        unclear = [one for one in bare if largest[one.column] < least and len(named) > 2]
        worded = _in_role(with_figures, "date", "winner", "loser", "side")  # as `Jo Day` is
        unclear += [one for one in worded if len(one.words) > 1 and _names_somebody(one)]
    if unclear:
        raise MayBeNoPlayer(unclear[0].text)
    return [SideColumns([], one) for one in named]


def _names_somebody(heading: Heading) -> bool:
    is_numbered = is_a_place(heading.tag) and bool(heading.role or heading.text.isdecimal())
    return not is_numbered and (heading.tag not in _NOBODY or "me" in heading.words)


def _sides_in_cells(
    players: list[Heading], totals: list[Heading], rows: list[SheetRow], replies: Mapping[str, str]
) -> list[SideColumns]:
    """Return the sides of a sheet in which each row names its own players."""
    in_order = sorted([*players, *totals])
    runs = [list(run) for is_total, run in groupby(in_order, totals.__contains__) if not is_total]
    is_alternating = len(runs) == len(totals) and len(set(map(len, runs))) == 1
    if is_alternating:
        groups = runs
    elif len(players) == len(totals):
        groups = [[one] for one in players]
    else:
        groups = _by_tag(players)
    if len(groups) != len(totals) or len(set(map(len, groups))) > 1:
        return _asked_sides(players, totals, rows, replies)
    tags = [_shared_tag(group) for group in groups]
    theirs = _totals_of(groups, tags, totals, is_alternating)
    return [
        _side(group, total, tag or total.tag)
        for group, total, tag in zip(groups, theirs, tags, strict=True)
    ]


def _by_tag(players: list[Heading]) -> list[list[Heading]]:
    """Return the columns of each side. A heading that comes twice says nothing of sides."""
    if len({one.text for one in players}) < len(players):
        return []
    has_opponents = any(one.tag == "them" for one in players)
    groups: dict[object, list[Heading]] = {}
    for one in players:
        groups.setdefault(one.tag == "them" if has_opponents else one.tag, []).append(one)
    return list(groups.values())


def _shared_tag(group: list[Heading]) -> str:
    tags = {one.tag for one in group if one.is_of_a_team} or {one.tag for one in group} - {""}
    return tags.pop() if len(tags) == 1 else ""


def _side(group: list[Heading], total: Heading, tag: str) -> SideColumns:
    """Return a side's columns. Beside its players, a team's column has only the team's name."""
    people = [one for one in group if not one.is_of_a_team]
    if all("partner" in one.words for one in people) and len(people) < 2:
        return SideColumns(group, total, tag)
    return SideColumns(people, total, tag, [one for one in group if one.is_of_a_team])


def _totals_of(
    groups: list[list[Heading]], tags: list[str], totals: list[Heading], is_alternating: bool
) -> list[Heading]:
    """Return each side's column of totals: by its heading, or by its place if none is named."""
    are_numbered = len({tuple(filter(is_a_place, one.words)) for one in totals}) > 1
    if len({one.tag for one in totals}) == 1 and (is_alternating or not are_numbered):
        return totals
    by_tag = {as_a_number(one.tag): one for one in totals}
    keys = [as_a_number(tag) for tag in tags]
    if len(set(keys)) == 1:  # Sides that are headed alike are numbered by their places.
        keys = [str(number) for number, _ in enumerate(keys, 1)]
    named = [by_tag.get(key) for key in keys]
    unnamed = [one for one in totals if one not in named]
    are_plain = all(one.tag in _PLAIN_TAGS or is_a_place(one.tag) for one in unnamed)
    if are_plain and len(unnamed) == named.count(None):
        rest = iter(unnamed)
        theirs = [one or next(rest) for one in named]
        is_settled = theirs == totals if is_alternating else len(unnamed) == 1
        if not unnamed or is_settled:
            return theirs
    raise WhoseTotal((unnamed or totals)[0].text, groups[0][0].text)


def _asked_sides(
    players: list[Heading], totals: list[Heading], rows: list[SheetRow], replies: Mapping[str, str]
) -> list[SideColumns]:
    """Return the two pairs among four columns of players, as a person says that they were."""
    totals = sorted(totals, key=lambda one: one.tag)
    are_numbered = all(not one.tag or is_a_place(one.tag) for one in totals)
    if (len(players), len(totals)) != (4, 2) or not are_numbered or not rows:
        raise NoPartnerColumns()
    names = [rows[0].cell(one.column) for one in players]
    doubt = WhichPartners(names, rows[0].cell(totals[0].column))
    partner = doubt.place_of(doubt.reply(replies))
    first = [one for place, one in enumerate(players) if place in (0, partner)]
    second = [one for one in players if one not in first]
    return [
        SideColumns(pair, total, total.tag)
        for pair, total in zip((first, second), totals, strict=True)
    ]
