"""A club's season: for the terminal, a program, a spreadsheet and the notice board."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from ...base.english import counted, listed
from ...keeper.views.blocks import Block, Grid, Styled, warning
from ...keeper.views.match_csv import as_csv
from ...keeper.views.match_json import Json
from ...night.views.night_views import event_title
from ..model.season import Regular, Season

_KEYS = ("place", "name", "nights", "points", "average", "wins", "best_night")
_HEADINGS = ("Place", "Player", "Nights", "Points", "Average", "Wins", "Best")


def season_data(season: Season) -> Json:
    nights, reckoning, table = season
    about = [{"id": one.id, "date": one.date and one.date.isoformat()} for one in nights]
    return {
        "events": len(nights),
        "standings": [
            dict(zip(_KEYS, _row(place, regular), strict=True))
            | {
                "results": [
                    about[one.night] | {"figure": _figure(one.figure), "dropped": one.dropped}
                    for one in regular.showings
                ]
            }
            for place, regular in table
        ],
        "nights": [
            told | {"name": event_title(one)} for told, one in zip(about, nights, strict=True)
        ],
        "by": reckoning.by,
        "best": reckoning.best,
        "min_nights": reckoning.min_nights,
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
    for place, regular in season.table:
        figures = {one.night: _figure(one.figure) for one in regular.showings}
        dropped = " ".join(labels[one.night] for one in regular.showings if one.dropped)
        rows.append([*_row(place, regular), *map(figures.get, range(len(labels))), dropped])
    return as_csv(rows)


def season_html(season: Season) -> bytes:
    from ...keeper.views.page_shell import Page, document, rendered

    rows = [
        (_row(place, regular), {s.night: (_figure(s.figure), s.dropped) for s in regular.showings})
        for place, regular in season.table
    ]
    notes = [_legend(season), *(f"Note: {caution}" for caution in _cautions(season))]
    notes += ["A figure that is struck out does not count."] * bool(season.reckoning.best)
    body = rendered(
        "season.html", title=_title(season), labels=_labels(season), rows=rows, notes=notes
    )
    return document(Page("Pinochle: the season", body)).encode()


def _row(place: int | None, regular: Regular) -> tuple[object, ...]:
    return (
        place,
        regular.name,
        len(regular.showings),
        _figure(regular.points),
        round(float(regular.average), 1),
        regular.wins,
        _figure(max(regular.counted)),
    )


def _figure(exact: Fraction) -> float:
    return int(exact) if exact.denominator == 1 else round(float(exact), 2)


def _labels(season: Season) -> list[str]:
    """Each night's date, numbered where a day had several."""
    seen: Counter[str] = Counter()
    labels = []
    for night in season.nights:
        seen[day := str(night.date or "undated")] += 1
        labels.append(f"{day}#{seen[day]}" if seen[day] > 1 else day)
    return labels


def _title(season: Season) -> str:
    by, best, *_ = season.reckoning
    parts = [counted(len(season.nights), "night"), f"each player's best {best}" * bool(best)]
    return ", ".join(filter(None, [*parts, f"by {by}" * (by != "points")]))


def _legend(season: Season) -> str:
    by, _, least, _ = season.reckoning
    figure = "points for a night's place" if by == "places" else "points in a night"
    needs = f" A place takes {counted(least, 'night')}." * (least > 1)
    return f"Figures are {figure}, and wins are rounds won.{needs}"


def _cautions(season: Season) -> Iterator[str]:
    if cut_short := [one for one in season.nights if not one.over or one.outstanding]:
        which = listed(str(one.id or event_title(one)) for one in cut_short[:5])
        yield f"this counts {counted(len(cut_short), 'unfinished night')}: {which}."
    scales = {event.terms.rules.trick_points for event in season.nights}
    if len(scales) > 1 and season.reckoning.by != "places":
        yield "these nights count their points on different scales."
