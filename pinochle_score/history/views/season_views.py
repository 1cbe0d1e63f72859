"""These views show a club's season for the terminal, a program, a spreadsheet, a page or a chat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from ...base.english import counted, listed
from ...base.rounding import half_up
from ...keeper.views.blocks import Block, Grid, Leaders, Styled, warning
from ...keeper.views.chat import chat_lines
from ...keeper.views.match_csv import as_csv
from ...keeper.views.match_json import Json
from ..model.season import Season, SeasonOptions, SeasonPlayer
from .shares import percent_won, share_won

_KEYS = ("place", "name", "nights", "points", "average", "wins", "best_night")
_NO_NIGHTS = "There is no event with a result to count."
_USUAL_COLUMNS = ("Nights", "Points", "Average", "Wins", "Best")
_COLUMNS_BY_WINS = ("Nights", "Wins", "Rounds", "Share", "Points")
# A page puts what ranks first, so that a phone shows it beside the name.
_PAGE_COLUMNS = {
    "points": ("Points", "Average", "Nights", "Wins"),
    "places": ("Points", "Average", "Nights", "Wins"),
    "average": ("Average", "Points", "Nights", "Wins"),
    "wins": ("Wins", "Share", "Points", "Nights"),
}


def season_data(season: Season) -> Json:
    nights, options, table, _ = season
    about = [{"id": one.id, "date": one.date and one.date.isoformat()} for one in nights]
    standings = []
    for place, player in table:
        results = [
            about[one.night]
            | {"figure": _figure(one.figure), "dropped": one.dropped, "wins": one.wins}
            for one in player.results
        ]
        row = dict(zip(_KEYS, _row(place, player), strict=True))
        standings.append(row | _wins_data(player) | {"results": results})
    return {
        "events": len(nights),
        "standings": standings,
        "nights": [
            heading | {"name": one.title} for heading, one in zip(about, nights, strict=True)
        ],
        "by": options.by,
        "best": options.best,
        "min_nights": options.min_nights,
    }


def season_view(season: Season) -> Iterator[Block]:
    if not season.nights:
        yield _NO_NIGHTS
        return
    columns = _COLUMNS_BY_WINS if season.options.by == "wins" else _USUAL_COLUMNS
    rows = [(place, player.name, *_cells(player, columns)) for place, player in season.table]
    title, table = Styled(_title(season), "bold"), Grid(("Place", "Player", *columns), rows, left=2)
    cautions = [warning(caution) for caution in _cautions(season)]
    yield title
    yield table
    yield Styled(_legend(season), "dim")
    yield from cautions
    yield Leaders([title, table, *cautions])


def season_csv(season: Season) -> bytes:
    labels = _labels(season)
    last = ["rounds", "share_won"] if season.options.by == "wins" else []
    rows: list[list[object]] = [[*_KEYS, *labels, "dropped", *last]]
    for place, player in season.table:
        figures = {one.night: _figure(one.figure) for one in player.results}
        nights = map(figures.get, range(len(labels)))
        dropped = " ".join(labels[one.night] for one in player.results if one.dropped)
        rows.append([*_row(place, player), *nights, dropped, *map(_wins_data(player).get, last)])
    return as_csv(rows)


def season_html(season: Season) -> bytes:
    from ...keeper.views.page_shell import Page, document, rendered

    columns = _PAGE_COLUMNS[season.options.by]
    rows = [
        (
            place,
            player.name,
            _cells(player, columns),
            {one.night: (_figure(one.figure), one.dropped) for one in player.results},
        )
        for place, player in season.table
    ]
    notes = [_legend(season), *(f"Note: {caution}" for caution in _cautions(season))]
    if season.options.best:
        notes.append("A figure that is struck out does not count.")
    facts = {"columns": columns, "labels": _labels(season), "rows": rows, "notes": notes}
    body = rendered("season.html", title=_title(season), **facts)
    return document(Page("Pinochle: the season", body)).encode()


def season_text(season: Season) -> bytes:
    """Return the standings for a chat, where nothing can be lined up."""
    if not season.nights:
        return chat_lines([_NO_NIGHTS]).encode()
    options = season.options
    lines = ["Pinochle: the season", _title(season), ""]
    if options.by == "wins":
        lines.append("Wins, share won and points:")
    unplaced = []
    for place, player in season.table:
        standing = f"{player.name}: {_in_words(player, options)}"
        if place:
            lines.append(f"{place}. {standing}")
        else:
            unplaced.append(standing)
    if unplaced:
        lines += ["", f"With under {counted(options.min_nights, 'night')}:", *unplaced]
    if notes := [f"Note: {caution}" for caution in _cautions(season)]:
        lines += ["", *notes]
    return chat_lines(lines).encode()


def _in_words(player: SeasonPlayer, options: SeasonOptions) -> str:
    """Return what a player is ranked by, in few enough words for one line of a chat."""
    points = _figure(player.points)
    if options.by == "wins":
        percent = percent_won(player.wins, player.rounds)
        share = f" ({percent})" if percent else ""
        return f"{counted(player.wins, 'win')}{share}, {points}"
    figure = half_up(player.average, 1) if options.by == "average" else points
    return f"{figure}, {counted(len(player.results), 'night')}"


def _cells(player: SeasonPlayer, columns: Sequence[str]) -> list[object]:
    _, _, nights, points, average, wins, best = _row(None, player)
    cells = {
        "Nights": nights,
        "Points": points,
        "Average": average,
        "Wins": wins,
        "Best": best,
        "Rounds": player.rounds,
        "Share": percent_won(player.wins, player.rounds),
    }
    return [cells[column] for column in columns]


def _wins_data(player: SeasonPlayer) -> Json:
    return {"rounds": player.rounds, "share_won": share_won(player.wins, player.rounds)}


def _row(place: int | None, player: SeasonPlayer) -> tuple[object, ...]:
    return (
        place,
        player.name,
        len(player.results),
        _figure(player.points),
        half_up(player.average, 1),
        player.wins,
        _figure(max(player.counted)),
    )


def _figure(exact: Fraction) -> float:
    return int(exact) if exact.denominator == 1 else half_up(exact, 2)


def _labels(season: Season) -> list[str]:
    """Return each night's date, numbered where a day had several nights."""
    seen: Counter[str] = Counter()
    labels = []
    for night in season.nights:
        day = str(night.date or "undated")
        seen[day] += 1
        labels.append(f"{day}#{seen[day]}" if seen[day] > 1 else day)
    return labels


def _title(season: Season) -> str:
    by, best, *_ = season.options
    parts = [counted(len(season.nights), "night")]
    if best:
        parts.append(f"each player's best {best}")
    if by != "points":
        parts.append(f"by {by}")
    return ", ".join(parts)


def _legend(season: Season) -> str:
    by, best, least, _ = season.options
    figure = "points for a night's place" if by == "places" else "points in a night"
    nights = f"a player's best {counted(best, 'night')}" if best else "the nights attended"
    if by == "wins":
        covers = f"The share is of the rounds played in {nights}, without byes."
        ties = "more points"
    else:
        covers = f"The average covers {nights}."
        ties = "the best dropped nights, and then to more wins" if best else "more wins"
    needs = f" A place takes {counted(least, 'night')}." if least > 1 else ""
    return (
        f"Figures are {figure}, and wins are rounds won. {covers} "
        f"A tie goes to {ties}, or else the place is shared.{needs}"
    )


def _cautions(season: Season) -> Iterator[str]:
    if season.unreadable:
        yield f"this leaves out {counted(season.unreadable, 'night')} whose record has a fault."
    if cut_short := [one for one in season.nights if not one.over or one.outstanding]:
        which = listed(str(one.id or one.title) for one in cut_short[:5])
        yield f"this counts {counted(len(cut_short), 'unfinished night')}: {which}."
    scales = {event.terms.rules.trick_points for event in season.nights}
    if len(scales) > 1 and season.options.by != "places":
        yield "these nights count their points on different scales."
