"""These views show an event's seating, standings and results in words and rows."""

from collections.abc import Iterator
from itertools import groupby

from ...base.english import counted, listed, tables_called
from ...keeper.views.blocks import Block, Grid, Leaders, Prose, Styled, warning
from ...keeper.views.refusals import worded
from ..model.event import FORFEITS, VOID, Event, NightAdjustment, Round, Sitting, Terms
from ..model.night_replay import Night
from ..model.standings import best_rounds, bye_score
from .bracket_views import bracket_of, round_name, table_scores

_MOST_NAMED = 6  # tables or players, in one sentence


def about_event(event: Event) -> str:
    return f"An event of {how_many_entrants(event)}. {stage(event)}."


def how_many_entrants(event: Event) -> str:
    return counted(len(event.entrants), "pair" if event.in_pairs else "player")


def stage(event: Event) -> str:
    if event.over:
        return "Standings so far" if event.outstanding else "Final standings"
    return f"Round {event.round} of {event.terms.rounds}"


def event_view(night: Night, at_desk: bool = False) -> Iterator[Block]:
    event = night.event
    if event.over:
        yield from final_places(night)
        return
    yield from bracket_of(event)
    yield from seating(event)
    yield from (line for line in (who_stays(event), time_up(event)) if line)
    if has_scores(night) and not event.is_playoff:
        yield from standings_table(night)
    yield from what_next(night, at_desk)


def night_faults(night: Night, most: int = 5) -> Iterator[Prose]:
    return (warning(" ".join(worded(fault))) for fault in night.faults[:most])


def first_fault(night: Night) -> str:
    return worded(night.faults[0]).reason if night.faults else ""


def has_scores(night: Night) -> bool:
    return any(one.scores or one.adjustments for _, one in night.standings)


def seating(event: Event, number: int = 0) -> Iterator[Block]:
    """Yield the seating of round `number`, or by default of the current round."""
    number = number or event.round
    terms = event.terms
    which = f"round {number} of {terms.rounds}"
    if event.is_playoff and (name := round_name(event, number)) != f"round {number}":
        which += f" ({name})"
    if number > event.round:
        which += " (as planned)"
    yield Styled(f"{event.title}: {which}, {counted(terms.deals, 'deal')}", "bold")
    rows = [
        (at, *(event.name(*side) for side in table.sides), *totals_of(table))
        for at, table in enumerate(event.rounds[number - 1].tables, 1)
    ]
    yield Grid(("Table", "Side A", "Side B", "A", "B"), rows, left=3)
    if byes := byes_of(event.rounds[number - 1], event):
        yield byes


def totals_of(table: Sitting) -> tuple[int | str | None, ...]:
    if table.result:
        return table.result
    return tuple(word or None for word in table_scores(table))


def who_stays(event: Event) -> str:
    here = [f"{event.name(who)} at table {at}" for who, at in event.stays if who not in event.left]
    return f"Staying: {listed(here)}." if here else ""


def time_up(event: Event) -> str:
    return f"Time is up at {event.clock.astimezone():%H:%M}." if event.clock else ""


def bye_value_in_words(played: Round, terms: Terms) -> str:
    points = terms.bye if isinstance(terms.bye, int) else bye_score(played, terms)
    if points is not None:
        return counted(points, "point")
    return "the round's mean total" if terms.bye == "mean" else "the mean of the round's winners"


def adjustment_in_words(one: NightAdjustment) -> str:
    note = f" ({one.note})" if one.note else ""
    return f"{one.points:+} in round {one.round}{note}"


def adjustments_of(event: Event) -> str:
    each = [f"{event.name(one.entrant)} {adjustment_in_words(one)}" for one in event.adjustments]
    if len(each) > _MOST_NAMED:
        each = [*each[:_MOST_NAMED], f"{len(each) - _MOST_NAMED} more"]
    return f"Adjusted: {listed(each)}." if each else ""


def still_out(event: Event) -> str:
    """Return in words the tables of earlier rounds whose results are held or cleared."""
    rounds = groupby(event.outstanding, key=lambda place: place[0])
    each = [f"round {n}, {_some_tables([table for _, table in out])}" for n, out in rounds]
    return "; ".join(each)


def byes_of(played: Round, event: Event) -> str:
    if not played.byes:
        return ""
    points = bye_score(played, event.terms)
    worth = "" if points is None else f", for {points}"
    return (
        f"{'Bye' if len(played.byes) == 1 else 'Byes'}: "
        f"{listed(map(event.name, played.byes))}{worth}."
    )


def standings_rows(night: Night) -> list[tuple[int, str, int, int, int]]:
    event = night.event
    return [
        (
            place,
            event.name(one.entrant) + (" (left)" if one.entrant in event.left else ""),
            one.points,
            len(one.won),
            one.played,
        )
        for place, one in night.standings
    ]


def standings_table(night: Night) -> Iterator[Prose | Grid]:
    who = "Pair" if night.event.in_pairs else "Player"
    yield Grid(("Place", who, "Points", "Wins", "Played"), standings_rows(night), left=2)
    yield from (note for note in (adjustments_of(night.event), best_round(night.event)) if note)


def best_round(event: Event) -> str:
    best = best_rounds(event)
    who = listed(f"{event.name(*one.side)} in round {one.round}" for one in best[:_MOST_NAMED])
    return f"Best round: {best[0].points}, by {who}." if best else ""


def final_places(night: Night) -> Iterator[Block]:
    heading = "final standings" if night.is_decided else "standings"
    blocks = [
        Styled(f"{night.event.title}: {heading}", "bold"),
        *standings_table(night),
        *night_faults(night),
        Styled(winners_of(night), "bold green" if night.is_decided else "bold"),
    ]
    yield from bracket_of(night.event)
    yield from blocks
    yield Leaders(blocks)


def winners_of(night: Night) -> str:
    if night.faults:
        return "There is no winner until the record is mended."
    event = night.event
    if event.outstanding:
        return f"The places are not final. Still out: {still_out(event)}."
    first = [one for place, one in night.standings if place == 1]
    names = listed(event.name(one.entrant) for one in first)
    if event.is_playoff:
        return f"{names} win the playoff."
    if len(first) > 1:
        verb = "share first place"
    elif event.in_pairs:
        verb = "win"
    else:
        verb = "wins"
    return (
        f"{names} {verb}, with {counted(first[0].points, 'point')} "
        f"and {counted(len(first[0].won), 'win')}."
    )


def still_to_come(event: Event) -> str:
    return _some_tables(event.current.missing)


def _some_tables(tables: list[int]) -> str:
    return tables_called(tables) if len(tables) <= _MOST_NAMED else f"{len(tables)} tables"


def what_next(night: Night, at_desk: bool) -> Iterator[Prose]:
    event = night.event
    yield from night_faults(night)
    yield from held_results(event, at_desk)
    is_last = event.round == event.terms.rounds
    if event.current.missing:
        how = "" if at_desk else " `event result TABLE A B` enters one."
        yield f"Results to come: {still_to_come(event)}.{how}"
    elif not (night.faults or (is_last and event.outstanding)):
        whose = "This round's results" if event.outstanding else "All results"
        does = "gives the places" if is_last else f"seats round {event.round + 1}"
        yield f"{whose} are in. `{'' if at_desk else 'event '}next` {does}."


def held_results(event: Event, at_desk: bool) -> Iterator[Prose]:
    if event.outstanding:
        number, table = event.outstanding[0]
        how = f"{'' if at_desk else 'event result '}{table} A B --round {number}"
        yield Styled(f"Still out: {still_out(event)}. `{how}` enters it.", "yellow")


def result_in_words(event: Event, number: int, table: int) -> str:
    sides, result, mark = event.rounds[number - 1].tables[table - 1]
    if mark == VOID:
        return "void"
    if mark in FORFEITS:
        return f"a forfeit by {event.name(*sides[FORFEITS.index(mark)])}"
    return ", ".join(
        f"{event.name(*side)} {n}" for side, n in zip(sides, result or (), strict=False)
    )
