"""These views show the standings over many matches as tables, as data and for a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...base.english import counted
from ...keeper.views import match_json
from ...keeper.views.blocks import Block, Grid, Leaders, Styled
from ...keeper.views.match_csv import as_csv
from ..model.head_to_head import History
from ..model.season import NightPlayed
from ..model.stats import Feat, League, PlayerStats, Scale
from .shares import percent_won, share_won

_COLUMNS = {
    "matches": "Played",
    "won": "Won",
    "points": "Points",
    "bids": "Bids",
    "made": "Made",
    "sets": "Set",
    "average_bid": "Avg bid",
    "average_meld": "Avg meld",
    "left_on_table": "Left",
}
_FEATS = {
    "best_meld": "Best meld",
    "highest_bid_made": "Highest bid made",
    "best_deal": "Best deal",
}
_RARE = {"conceded": "Conceded", "moons": "Moons tried"}
_NAME_ROOM = 12
_CSV = (
    *("kind", "name", "target", "trick_points", "table_of", *_COLUMNS, "deals", *_RARE),
    *("current_streak", "longest_streak", "share_won"),
)


def stats_data(
    history: History, nights: Sequence[NightPlayed], versus: Sequence[str], duplicates: int
) -> match_json.Json:
    leagues = history.leagues
    return {
        "matches": sum(league.matches for league in leagues.values()),
        "scales": [scale._asdict() | _league(league) for scale, league in leagues.items()],
        "lifetime": [one._asdict() for one in history.lifetimes],
        "nights": list(map(_night, nights)),
        "versus": _versus(history, versus) if versus else None,
        "duplicates": duplicates,
    }


def stats_csv(history: History, nights: Sequence[NightPlayed], versus: Sequence[str]) -> bytes:
    rows: list[match_json.Json] = [
        _standing(standing) | scale._asdict() | {"kind": kind, "table_of": scale.players}
        for scale, league in history.leagues.items()
        for kind in ("player", "pair")
        for standing in league.standings(partnerships=kind == "pair")
    ]
    for one in history.lifetimes:
        share = share_won(one.won, history.finished[one.name])
        rows.append(one._asdict() | {"kind": "lifetime", "share_won": share})
    for kind, met in _versus(history, versus).items():
        for name, won in met["won"].items():
            share = share_won(won, history.finished_meetings[kind])
            rows.append(met | {"kind": kind, "name": name, "won": won, "share_won": share})
    for night in map(_night, nights):
        rows.append(night | {"kind": "night", "name": night["player"], "night": night["name"]})
    keys = [*_CSV, "date", "night", "place"] if nights else _CSV
    return as_csv([list(keys), *([row.get(key) for key in keys] for row in rows)])


def stats_view(
    history: History,
    nights: Sequence[NightPlayed],
    versus: Sequence[str],
    duplicates: int,
    width: int,
) -> Iterator[Block]:
    if versus:
        yield from _versus_view(_versus(history, versus))
    elif history.leagues:
        yield from _standings_view(history, width)
    elif not nights:
        yield "There is no match with a scored deal to count."
    for number, (player, theirs) in enumerate(groupby(nights, lambda night: night.player)):
        if number or versus or history.leagues:
            yield ""
        yield from _nights_view(player, list(theirs))
    if duplicates:
        yield f"Counted once: {counted(duplicates, 'file')} repeated a match."
    if history.leagues and not versus:
        yield _leaders(history, width)


def _standings_view(history: History, width: int) -> Iterator[Block]:
    if len(history.lifetimes) < min(scale.players for scale in history.leagues):
        # They are too few to fill a table, so they were chosen with `--player`.
        for one in history.lifetimes:
            yield f"{one.name} has won {one.won} of {counted(one.matches, 'match', 'matches')}."
    for scale, league in history.leagues.items():
        yield _heading(scale, league)
        yield from _league_view(league, width)
    yield from _lifetimes(history)
    has_deals = any(league.feats for league in history.leagues.values())
    left = " Left: points above the bid, on bids that were made." if has_deals else ""
    yield Styled(f"Share: of finished matches. Streak: wins in a row.{left}", "dim")


def _nights_view(player: str, nights: Sequence[NightPlayed]) -> Iterator[Block]:
    rows = []
    for night in map(_night, nights):
        name = night["name"] if night["final"] else f"{night['name']} (unfinished)"
        rows.append((night["date"], name, night["place"], night["points"]))
    yield Styled(f"{player}: {counted(len(nights), 'night')}", "bold")
    yield Grid(("Date", "Night", "Place", "Points"), rows, left=2)


def _night(played: NightPlayed) -> match_json.Json:
    event = played.event
    return {
        "player": played.player,
        "id": event.id,
        "date": event.date and event.date.isoformat(),
        "name": event.title,
        "place": played.place,
        "points": played.points,
        "final": event.over and not event.outstanding,
    }


def _leaders(history: History, width: int) -> Leaders:
    """Return the leaders under all rules, and on the scale that has been played most."""
    scale, league = max(history.leagues.items(), key=lambda item: item[1].matches)
    players, *_ = _tables(league, width, partnerships=False)
    return Leaders([*_lifetimes(history), "", _heading(scale, league), players, *_feats(league)])


def _lifetimes(history: History) -> tuple[Styled, Grid]:
    rows = [
        (name, played, won, percent_won(won, history.finished[name]), *streaks)
        for name, played, won, *streaks in history.lifetimes
    ]
    headings = ("Player", "Played", "Won", "Share", "Streak", "Longest")
    return Styled("Under all rules", "bold"), Grid(headings, rows)


def _heading(scale: Scale, league: League) -> Styled:
    matches = counted(league.matches, "match", "matches")
    about = f"{scale.players} players, {scale.trick_points} trick points a deal"
    to = f"to {scale.target}" if scale.target else "with no target"
    return Styled(f"{matches} {to} ({about})", "bold")


def _tables(league: League, width: int, partnerships: bool) -> Iterator[Grid]:
    """Yield the table of the players or of the pairs, in two parts on a narrow screen."""
    rows = [_standing(one) for one in league.standings(partnerships)]
    if not rows:
        return
    keys = list(_COLUMNS)
    if not any(row["deals"] for row in rows):  # Matches from paper have only totals.
        keys = keys[:3]
    fits = _NAME_ROOM + sum(len(_COLUMNS[key]) + 2 for key in keys) <= width
    parts = [keys] if fits or len(keys) <= 6 else [keys[:6], keys[6:]]
    for some in parts:
        headings = ["Pair" if partnerships else "Player", *(_COLUMNS[key] for key in some)]
        yield Grid(headings, [[row["name"], *(row[key] for key in some)] for row in rows])


def _league_view(league: League, width: int) -> Iterator[Block]:
    for partnerships in (False, True):
        for table in _tables(league, width, partnerships):
            yield from (table, "")
    players = [_standing(one) for one in league.standings(partnerships=False)]
    for key, label in _RARE.items():
        if some := [f"{row['name']} {row[key]}" for row in players if row[key]]:
            yield f"{label}: {', '.join(some)}."
    yield from _feats(league)
    if league.feats:
        yield ""


def _feats(league: League) -> Iterator[str]:
    for kind, label in _FEATS.items():
        if feat := league.feats.get(kind):
            when = f" on {feat.date}" if feat.date else ""
            yield f"{label}: {feat.points}, by {'+'.join(feat.players)} in deal {feat.deal}{when}."


def _versus(history: History, two: Sequence[str]) -> match_json.Json:
    return {
        kind: {"matches": len(met), "won": {one: sum(one in won for won in met) for one in two}}
        for kind, met in history.meetings.items()
    }


def _versus_view(versus: match_json.Json) -> Iterator[Block]:
    against, together = (counted(one["matches"], "match", "matches") for one in versus.values())
    wins = ", ".join(f"{name} won {count}" for name, count in versus["against"]["won"].items())
    yield f"Against each other: {against}. {wins}."
    yield f"As partners: {together}. They won {max(versus['together']['won'].values())}."


def _league(league: League) -> match_json.Json:
    return {
        "matches": league.matches,
        "by_player": [_standing(one) for one in league.standings(partnerships=False)],
        "by_partnership": [_standing(one) for one in league.standings(partnerships=True)],
        "records": {kind: _feat(league.feats.get(kind)) for kind in _FEATS},
    }


def _standing(standing: PlayerStats) -> match_json.Json:
    sums = standing.sums
    return {
        "name": "+".join(standing.players),
        "players": list(standing.players),
        **{key: int(sums[key]) for key in ("matches", "won", "deals", "bids", "made", "sets")},
        **{key: int(sums[key]) for key in ("points", "conceded", "moons")},
        "average_bid": standing.average("bid", "bids"),
        "average_meld": standing.average("meld", "melded"),
        "left_on_table": sums["left"],
        "share_won": share_won(sums["won"], sums["finished"]),
    }


def _feat(feat: Feat | None) -> match_json.Json | None:
    if feat is None:
        return None
    return feat._asdict() | {"date": feat.date and feat.date.isoformat()}
