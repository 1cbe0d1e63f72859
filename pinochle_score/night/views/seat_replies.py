"""These views word the reply when somebody comes, goes or changes place."""

from collections.abc import Iterator

from ...base.english import counted, listed
from ...keeper.views.blocks import Block, Styled, warning
from ..model.bracket import rounds_lost
from ..model.event import Event
from .bracket_views import round_name, who_goes_through
from .night_views import bye_value_in_words, seating

_MOST_LISTED = 12  # changes of place


def join_reply(before: Event, after: Event) -> Iterator[Block]:
    new = {*after.present} - {*before.present}
    yield from (_joining_in_words(after, entrant) for entrant in sorted(new))
    tables = len(after.current.tables)
    if tables > len(before.current.tables) and _tables_unchanged(before, after):
        first, second = (after.name(*side) for side in after.current.tables[-1].sides)
        yield f"Those with a bye make a late table. Table {tables}: {first} against {second}."
    yield from _changes(before, after, "join NAME --now")
    if new - after.current.everyone:
        yield Styled("`--now` gives a latecomer a bye in the round under way.", "dim")


def _joining_in_words(event: Event, entrant: int) -> str:
    name = event.name(entrant)
    s = "" if event.in_pairs else "s"
    first = event.round if entrant in event.current.everyone else event.round + 1
    missed = [n for n in range(1, first) if entrant not in event.rounds[n - 1].everyone]
    text = f"{name} join{s} from round {first}"
    if first <= len(event.rounds):
        played = event.rounds[first - 1]
        place = played.place_of(entrant)
        worth = bye_value_in_words(played, event.terms)
        text += f", at table {place[0]}" if place else f", with a bye for {worth}"
    if len(missed) == 1:
        return f"{text}. Round {missed[0]} was missed, and scores 0."
    if missed:
        return f"{text}. The {len(missed)} missed rounds score 0."
    return f"{text}."


def leave_reply(before: Event, after: Event, entrant: int) -> Iterator[Block]:
    if after.is_playoff:
        yield from _forfeit_reply(before, after, entrant)
        return
    s = "" if after.in_pairs else "s"
    first = after.round + 1 if entrant in after.current.everyone else after.round
    first = max(first, before.first_open_round)
    when = f"before round {first}" if first <= after.terms.rounds else "after this round"
    yield f"{after.name(entrant)} leave{s} {when}, and keep{s} any points."
    yield from _changes(before, after, "leave NAME --after")


def _forfeit_reply(before: Event, after: Event, pair: int) -> Iterator[Block]:
    name = after.name(pair)
    if before.current != after.current and (place := after.current.place_of(pair)):
        yield f"{name} leave, and forfeit at table {place[0]}."
        yield from who_goes_through(before, after, after.round, place[0])
    elif pair in rounds_lost(after) or after.round == after.terms.rounds:
        yield f"{name} leave, which changes no result."
    else:
        place = after.current.place_of(pair)
        proviso = " if they win" if place and place[0] in after.current.missing else ""
        next_round = round_name(after, after.round + 1)
        yield f"{name} leave after this round, and forfeit in {next_round}{proviso}."


def stay_reply(before: Event, after: Event, entrant: int, table: int | None) -> Iterator[Block]:
    name = after.name(entrant)
    s = "" if after.in_pairs else "s"
    first = after.first_open_round
    if table is None:
        yield f"{name} may be moved again. No seating changes."
        return
    yield f"{name} stay{s} at table {table} from round {first}, but for any bye."
    yield from _changes(before, after)
    if not _tables_unchanged(before, after):
        yield "If play has begun: `undo`, and say it again when the next round is seated."


def swap_reply(before: Event, after: Event, number: int) -> Iterator[Block]:
    moved = _moved(before, after, number)
    yield _new_places(after, number, moved)
    for entrant in {*moved} & {*after.rounds[number - 1].byes}:
        byes = [at for at, one in enumerate(after.rounds, 1) if entrant in one.byes]
        if len(byes) > 1:
            yield warning(f"{after.name(entrant)} now has byes in rounds {listed(byes)}.")
    for entrant, table in after.stays:
        place = after.rounds[number - 1].place_of(entrant)
        if entrant in moved and place and place[0] != table:
            yield warning(f"{after.name(entrant)} was to stay at table {table}.")


def rename_reply(old: str, new: str) -> str:
    return f"{old} is now called {new}."


def _changes(before: Event, after: Event, instead: str = "") -> Iterator[Block]:
    if not _tables_unchanged(before, after):
        yield Styled("The seating has changed.", "yellow")
        yield from seating(after)
        if instead:
            yield f"If play has begun: `undo`, and then `{instead}`."
    elif before.current != after.current:
        yield "Nobody changes tables in this round."
    later = range(after.round + 1, min(len(before.rounds), len(after.rounds)) + 1)
    moved = {number: some for number in later if (some := _moved(before, after, number))}
    if (count := sum(map(len, moved.values()))) > _MOST_LISTED:
        yield f"{counted(count, 'place')} in later rounds change, so print them again if you had."
    else:
        yield from (_new_places(after, number, some) for number, some in moved.items())
    yield from stays_without_a_table(after)


def stays_without_a_table(event: Event) -> Iterator[Block]:
    tables = len(event.present) // event.table_size
    for entrant, table in event.stays:
        if table > tables and entrant not in event.left:
            yield warning(f"{event.name(entrant)} cannot stay: there is no table {table} any more.")


def _tables_unchanged(before: Event, after: Event) -> bool:
    """Return whether every table of this round is seated as it was."""
    old, new = ([table.sides for table in one.current.tables] for one in (before, after))
    return new[: len(old)] == old


def _moved(before: Event, after: Event, number: int) -> list[int]:
    """Return the entrants who have another place in that round, or are new to it."""
    old, new = (one.rounds[number - 1].places for one in (before, after))
    return [entrant for entrant in sorted(new) if old.get(entrant, ()) != new[entrant]]


def _new_places(event: Event, number: int, moved: list[int]) -> str:
    played = event.rounds[number - 1]
    parts = []
    for at, table in enumerate(played.tables, 1):
        for side in table.sides:
            if new := [one for one in side if one in moved]:
                partner = "".join(f" with {event.name(one)}" for one in side if one not in new)
                parts.append(f"{event.name(*new)} at table {at}{partner}")
    if byes := [event.name(one) for one in played.byes if one in moved]:
        parts.append(f"a bye for {listed(byes)}")
    return f"Round {number}: {'; '.join(parts)}."
