"""These views show a club's season for the terminal, a program, a spreadsheet or a notice board."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from ...base.english import counted, listed
from ...base.rounding import half_up
from ...keeper.views.blocks import Block, Grid, Styled, warning
from ...keeper.views.match_csv import as_csv
from ...keeper.views.match_json import Json
from ...night.views.night_views import event_title
from ..model.season import Season, SeasonPlayer

_KEYS = ("place", "name", "nights", "points", "average", "wins", "best_night")
_HEADINGS = ("Place", "Player", "Nights", "Points", "Average", "Wins", "Best")


def season_data(season: Season) -> Json:
    nights, options, table = season
    about = [{"id": one.id, "date": one.date and one.date.isoformat()} for one in nights]
    return {
        "events": len(nights),
        "standings": [
            dict(zip(_KEYS, _row(place, player), strict=True))
            | {
                "results": [
                    about[one.night] | {"figure": _figure(one.figure), "dropped": one.dropped}
                    for one in player.results
                ]
            }
            for place, player in table
        ],
        "nights": [
            heading | {"name": event_title(one)} for heading, one in zip(about, nights, strict=True)
        ],
        "by": options.by,
        "best": options.best,
        "min_nights": options.min_nights,
    }


def season_view(season: Season) -> Iterator[Block]:
    if not season.nights:
        yield "There is no event with a result to count."
        return
    yield Styled(_title(season), "bold")
    yield Grid(_HEADINGS, [_row(*one) for one in season.table], left=2)
    yield Styled(_legend(season), "dim")
    yield from map(warning, _cautions(season))


def season_csv(season: Season) -> bytes:
    labels = _labels(season)
    rows: list[list[object]] = [[*_KEYS, *labels, "dropped"]]
    for place, player in season.table:
        figures = {one.night: _figure(one.figure) for one in player.results}
        dropped = " ".join(labels[one.night] for one in player.results if one.dropped)
        rows.append([*_row(place, player), *map(figures.get, range(len(labels))), dropped])
    return as_csv(rows)


def season_html(season: Season) -> bytes:
    from ...keeper.views.page_shell import Page, document, rendered

    rows = [
        (_row(place, player), {s.night: (_figure(s.figure), s.dropped) for s in player.results})
        for place, player in season.table
    ]
    notes = [_legend(season), *(f"Note: {caution}" for caution in _cautions(season))]
    if season.options.best:
        notes.append("A figure that is struck out does not count.")
    body = rendered(
        "season.html", title=_title(season), labels=_labels(season), rows=rows, notes=notes
    )
    return document(Page("Pinochle: the season", body)).encode()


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
    by, _, least, _ = season.options
    figure = "points for a night's place" if by == "places" else "points in a night"
    needs = f" A place takes {counted(least, 'night')}." if least > 1 else ""
    return f"Figures are {figure}, and wins are rounds won.{needs}"


def _cautions(season: Season) -> Iterator[str]:
    if cut_short := [one for one in season.nights if not one.over or one.outstanding]:
        which = listed(str(one.id or event_title(one)) for one in cut_short[:5])
        yield f"this counts {counted(len(cut_short), 'unfinished night')}: {which}."
    scales = {event.terms.rules.trick_points for event in season.nights}
    if len(scales) > 1 and season.options.by != "places":
        yield "these nights count their points on different scales."
