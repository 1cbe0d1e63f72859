"""These views word the answers of the event commands and the questions of the desk."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ...base.english import counted, listed, typed
from ...base.quoting import quote
from ...keeper.views.blocks import Block, Grid, Prose, Styled, plain, warning
from ...keeper.views.match_json import Json
from ...keeper.views.prompts import examples
from ...keeper.views.situation import goal
from ...match.replay import State
from ..model.changes import is_implausible
from ..model.event import VOID, Event, Result
from ..model.movements import winning_side
from ..model.night_replay import Night
from ..night_words import round_flag
from .bracket_views import bracket_of, who_goes_through
from .night_views import (
    adjustment_in_words,
    bye_value_in_words,
    final_places,
    held_results,
    result_in_words,
    seating,
    stage,
    still_out,
    still_to_come,
    time_up,
    what_next,
    winners_of,
)

DESK_GREETING = Styled(
    "Type a result as `3 212 187` or `ann 212 187`. `help` lists the rest.", "dim"
)
_DESK_HELP = (
    ("3 212 187", "table 3's totals, side A first"),
    ("ann 212 187", "the totals at Ann's table, hers first"),
    ("3 212 187 --round 1", "corrects an earlier round"),
    ("clear 3, void 3", "takes a result away; the table did not play"),
    ("next, next --hold", "seats the next round; with results still out"),
    ("join Eve, leave Bob", "a late arrival, an early leaver"),
    ("join Eve --now", "into a round that has begun"),
    ("swap Ann Bob, stay Ann 1", "two change places; Ann keeps table 1"),
    ("adjust Bob -10 renege", "a penalty, or a bonus"),
    ("clock 30", "counts down the round's minutes"),
    ("rename Ane Ann", "mends a name"),
    ("show, card Ann", "the seating and the standings; one player's night"),
    ("export night.html", "a page to print"),
    ("share", "the seating on every phone"),
    ("share --reports, a", "lets the tables report; takes what both sides agree on"),
    ("end", "stops after the last finished round"),
    ("prizes, season", "who gets the pot; the standings over all nights"),
    ("playoff 4", "a knockout among the night's top four"),
    ("new --again", "next week's night, with the same players"),
    ("import FILE", "brings in a night or a match from another computer"),
    ("undo, quit", "takes back the last change; leaves, with all saved"),
)


def desk_help() -> Iterator[Block]:
    return examples(_DESK_HELP)


def desk_question(event: Event) -> str:
    if event.over:
        return "The night is over. A correction, or quit?"
    if event.current.missing:
        held = f", and {len(event.outstanding)} from before" if event.outstanding else ""
        return f"Round {event.round}, {still_to_come(event)} to come{held}. Result?"
    if event.outstanding:
        return f"Still out: {still_out(event)}. What next?"
    return f"Round {event.round} is complete. What next?"


def differs_from_the_event(event: Event, number: int, table: int, kept: Result | None) -> Prose:
    has = f"the event has {result_in_words(event, number, table)}"
    if kept is None:
        return warning(f"{has}, which stands until this match is finished again.")
    command = f"event result {table} {kept[0]} {kept[1]}{round_flag(number, event)}"
    return warning(f"{has}. For this sheet's totals: `{command}`.")


def other_names(in_the_match: Sequence[str], in_the_night: Sequence[str]) -> Iterator[Prose]:
    """Yield a warning for each seat at which a table's match and its night have different names."""
    for old, new in zip(in_the_match, in_the_night, strict=False):
        if old != new:
            command = f"amend --rename {quote(old)} {quote(new)}"
            yield warning(f"the night has {new} in {old}'s seat. If that is right: `{command}`.")


def result_reply(
    before: Event, night: Night, number: int, table: int, at_desk: bool
) -> Iterator[Prose]:
    yield from result_entered(before, night.event, number, table)
    yield from after_a_result(night, at_desk)


def result_entered(before: Event, after: Event, number: int, table: int) -> Iterator[Prose]:
    old, new = (result_in_words(one, number, table) for one in (before, after))
    where = f"Table {table}" if number == after.round else f"Round {number}, table {table}"
    _, result, mark = after.rounds[number - 1].tables[table - 1]
    replaces = f" That replaces {old}." if old and old != new else ""
    if mark == VOID:
        worth = bye_value_in_words(after.rounds[number - 1], after.terms)
        yield f"{where} is void. Its players get {worth}, as for a bye.{replaces}"
    elif result:
        yield f"{where}: {new}.{replaces}"
    else:
        yield f"{where} has no result again. It was {old}."
    for points in dict.fromkeys(result or ()):
        if is_implausible(points, after.terms):
            deals = counted(after.terms.deals, "deal")
            yield warning(
                f"{points} is an unlikely total for {deals}. "
                "It stands; enter it again if it is a slip."
            )
    if after.is_playoff:
        yield from who_goes_through(before, after, number, table)
    elif after.terms.move != "planned" and number < after.round:
        yield "The standings change, and the seating stays as it was announced."
    elif number == after.round < after.terms.rounds:
        yield from _tie_breaks(after, number, [table])


def after_a_result(night: Night, at_desk: bool) -> Iterator[Prose]:
    if night.event.over:
        yield winners_of(night)
    elif not (at_desk and night.event.current.missing):  # The desk's question names those tables.
        yield from what_next(night, at_desk)


def next_reply(before: Event, night: Night, at_desk: bool) -> Iterator[Block]:
    after = night.event
    if after.over:
        yield from final_places(night)
        return
    yield from _tie_breaks(before, before.round, range(1, len(before.current.tables) + 1))
    yield from bracket_of(after)
    yield from seating(after)
    yield from held_results(after, at_desk)
    if not after.current.missing:  # Every table is forfeited.
        yield from what_next(night, at_desk)


def end_reply(before: Event, night: Night) -> Iterator[Block]:
    if (played := night.event.round) < before.terms.rounds:
        yield f"The night ends after round {played} of {before.terms.rounds}."
    yield from final_places(night)


def adjustment_reply(night: Night) -> Iterator[Block]:
    event, new = night.event, night.event.adjustments[-1]
    (total,) = (one.points for _, one in night.standings if one.entrant == new.entrant)
    yield f"{event.name(new.entrant)}: {adjustment_in_words(new)}, which makes {total}."
    if event.over:
        yield winners_of(night)


def clock_reply(event: Event, minutes: int) -> str:
    if not minutes:
        return "The clock is off."
    return (
        f"Round {event.round} has {counted(minutes, 'minute')}. {time_up(event)} "
        "`watch --event` and the phones count down."
    )


def events_view(rows: Sequence[Json], folder: Path) -> Iterator[Block]:
    if not rows:
        yield "No events are stored yet. `event new` starts one."
        return
    lines = [
        (
            f"{'*' if row['current'] else ' '} {row['id']}",
            row["name"],
            "damaged" if row["error"] else _how_far(row),
            row["players"],
        )
        for row in rows
    ]
    yield Grid(("  Id", "Name", "State", "Players"), lines, left=3)
    yield from (warning(row["error"]) for row in rows if row["error"])
    yield Styled(f"* is the current event; `event resume ID` changes that. Folder: {folder}", "dim")


def _how_far(row: Json) -> str:
    if row["over"] and row["playoff"]:
        return f"playoff, won by {listed(row['winners'])}"
    if row["over"]:
        return f"won by {listed(row['winners'])}" if len(row["winners"]) < 3 else "tied"
    return f"{'playoff, ' if row['playoff'] else ''}round {row['round']} of {row['rounds']}"


def _tie_breaks(event: Event, number: int, tables: Iterable[int]) -> Iterator[str]:
    """Yield who moves on from each of these tables that is level or void."""
    if event.terms.move == "planned":
        return
    for table in tables:
        sides, result, mark = event.rounds[number - 1].tables[table - 1]
        if mark == VOID or (result and result[0] == result[1]):
            movers = event.name(*sides[winning_side(event, number, table)])
            how = f"Table {table} is {mark or 'level'}, so the seed settles it"
            yield f"{how}: {movers} move as its winners."


def undo_reply(commands: Sequence[str], night: Night, at_desk: bool) -> Iterator[Block]:
    yield f"Taken back: {typed(commands)}."
    steps = () if night.event.over else what_next(night, at_desk)
    yield " ".join([f"{stage(night.event)}.", *map(plain, steps)])


def at_this_table(number: int, table: int, state: State) -> str:
    sides = " against ".join(state.lineup.column_names)
    return f"Round {number}, table {table}: {sides}, {goal(state.rules)}."
