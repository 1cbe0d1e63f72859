"""In some paper sheets each row names its own players, as under `Team A,Score A,Team B,Score B`."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ...base.faults import Doubt, NotUnderstood
from ...base.text import fold
from ...language.spreadsheets import SheetRow
from .sheet_headings import PLAIN_TAGS, Heading, SideColumns, as_a_number, is_a_place

_PARTNER_HEADINGS = (
    "Head the columns Team 1 Player 1, Team 1 Player 2, Team 2 Player 1, Team 2 Player 2,"
    " Team 1 Score and Team 2 Score."
)


class WhoseTotal(NotUnderstood, rule="not-a-paper-match"):
    heading: str
    side: str
    reason = "It is not clear whose total is under “{heading}”."
    advice = "Head each total after its side, as in “{side} Score”."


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


def sides_in_cells(
    players: list[Heading], totals: list[Heading], rows: list[SheetRow], replies: Mapping[str, str]
) -> list[SideColumns]:
    """Return the sides of a sheet in which each row names its own players."""
    in_order = sorted([*players, *totals])
    grouped = groupby(in_order, lambda one: one in totals)
    runs = [list(run) for is_total, run in grouped if not is_total]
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
        side = (one.tag == "them") if has_opponents else one.tag
        groups.setdefault(side, []).append(one)
    return list(groups.values())


def _shared_tag(group: list[Heading]) -> str:
    of_teams = {one.tag for one in group if one.is_of_a_team}
    tags = of_teams or {one.tag for one in group if one.tag}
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
        keys = [str(number) for number in range(1, len(keys) + 1)]
    named = [by_tag.get(key) for key in keys]
    unnamed = [one for one in totals if one not in named]
    are_plain = all(one.tag in PLAIN_TAGS or is_a_place(one.tag) for one in unnamed)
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
    """Return the two pairs among four columns of players, after asking who were partners."""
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
