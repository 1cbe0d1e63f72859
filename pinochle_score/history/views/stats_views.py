"""These views show the standings over many matches as tables, as data and for a spreadsheet."""

from collections.abc import Iterator, Sequence

from ...base.english import counted
from ...keeper.views import match_json
from ...keeper.views.blocks import Block, Grid, Styled
from ...keeper.views.match_csv import as_csv
from ..model.head_to_head import History
from ..model.stats import Feat, League, PlayerStats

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
    *("current_streak", "longest_streak"),
)


def stats_data(history: History, versus: Sequence[str], duplicates: int) -> match_json.Json:
    leagues = history.leagues
    return {
        "matches": sum(league.matches for league in leagues.values()),
        "scales": [scale._asdict() | _league(league) for scale, league in leagues.items()],
        "lifetime": [one._asdict() for one in history.lifetimes],
        "versus": _versus(history, versus) if versus else None,
        "duplicates": duplicates,
    }


def stats_csv(history: History, versus: Sequence[str]) -> bytes:
    rows = [
        _standing(standing) | scale._asdict() | {"kind": kind, "table_of": scale.players}
        for scale, league in history.leagues.items()
        for kind in ("player", "pair")
        for standing in league.standings(partnerships=kind == "pair")
    ]
    rows += [one._asdict() | {"kind": "lifetime"} for one in history.lifetimes]
    for kind, met in _versus(history, versus).items():
        rows += [met | {"kind": kind, "name": name, "won": met["won"][name]} for name in versus]
    return as_csv([list(_CSV), *([row.get(key) for key in _CSV] for row in rows)])


def stats_view(
    history: History, versus: Sequence[str], duplicates: int, width: int
) -> Iterator[Block]:
    if versus:
        yield from _versus_view(_versus(history, versus))
    elif not history.leagues:
        yield "There is no match with a scored deal to count."
    else:
        for scale, league in history.leagues.items():
            matches = counted(league.matches, "match", "matches")
            about = f"{scale.players} players, {scale.trick_points} trick points a deal"
            to = f"to {scale.target}" if scale.target else "with no target"
            yield Styled(f"{matches} {to} ({about})", "bold")
            yield from _league_view(league, width)
        yield Styled("Under all rules", "bold")
        yield Grid(("Player", "Played", "Won", "Streak", "Longest"), history.lifetimes)
        has_deals = any(league.feats for league in history.leagues.values())
        left = "Left: points above the bid, on bids that were made. " if has_deals else ""
        yield Styled(f"{left}Streak: wins in a row.", "dim")
    if duplicates:
        yield f"Counted once: {counted(duplicates, 'file')} repeated a match."


def _league_view(league: League, width: int) -> Iterator[Block]:
    players = [_standing(one) for one in league.standings(partnerships=False)]
    pairs = [_standing(one) for one in league.standings(partnerships=True)]
    keys = list(_COLUMNS)
    if not any(row["deals"] for row in players):  # Matches from paper have only totals.
        keys = keys[:3]
    fits = _NAME_ROOM + sum(len(_COLUMNS[key]) + 2 for key in keys) <= width
    key_groups = [keys] if fits or len(keys) <= 6 else [keys[:6], keys[6:]]
    for title, rows in (("Player", players), ("Pair", pairs)):
        if not rows:
            continue
        for some in key_groups:
            headings = [title, *(_COLUMNS[key] for key in some)]
            yield Grid(headings, [[row["name"], *(row[key] for key in some)] for row in rows])
            yield ""
    for key, label in _RARE.items():
        if some := [f"{row['name']} {row[key]}" for row in players if row[key]]:
            yield f"{label}: {', '.join(some)}."
    for kind, label in _FEATS.items():
        if feat := league.feats.get(kind):
            when = f" on {feat.date}" if feat.date else ""
            yield f"{label}: {feat.points}, by {'+'.join(feat.players)} in deal {feat.deal}{when}."
    if league.feats:
        yield ""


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
    }


def _feat(feat: Feat | None) -> match_json.Json | None:
    if feat is None:
        return None
    return feat._asdict() | {"date": feat.date and feat.date.isoformat()}
