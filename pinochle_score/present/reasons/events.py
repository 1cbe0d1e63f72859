"""What an event cannot do, or cannot read, in words."""

from ...base.faults.events import (
    EventFault,
    EventOver,
    HasAResult,
    HasLeft,
    HasNoTable,
    MovedOn,
    NoEvent,
    NoSuchRound,
    NoSuchTable,
    NotAMatch,
    NotAnEvent,
    NotForAnEvent,
    PairsAndSingles,
    Reseated,
    ResultsMissing,
    SeatedTwice,
    TooFewPlayers,
    Unseated,
    WhichColumn,
)
from ...base.quoting import quote
from ..phrases import counted, tables_called
from .steps import EDIT


def explain(fault: EventFault) -> tuple[str, str]:
    match fault:
        case NoEvent():
            return (
                "There is no event yet.",
                "Start one with `event new NAMES`, or `event new --players FILE`.",
            )
        case NotAMatch():
            return "This is an event, not a match.", "Open it with `event --file FILE`."
        case NotAnEvent():
            return "This is not an event's record.", "A match opens with `score --file FILE`."
        case TooFewPlayers(count):
            return (
                f"A table takes four, and that leaves {counted(count, 'player')}.",
                "An event needs at least four at all times.",
            )
        case PairsAndSingles(name, in_pairs):
            return (
                f"“{name}” is "
                f"{'one player among fixed pairs' if in_pairs else 'a pair among single players'}.",
                "Give all as single names, or all as pairs such as `Ann+Cy`.",
            )
        case NotForAnEvent(rules):
            return (
                f"An event's tables have two pairs, and the rules “{rules}” do not.",
                "Choose others with `--rules`.",
            )
        case WhichColumn(row):
            return (
                f"It is not clear which part of “{row}” is the player.",
                "Give one name a line, or head the columns: "
                "Name; First name and Last name; or Player and Partner.",
            )
        case NoSuchTable(number, tables):
            return (
                f"There is no table {number}.",
                f"The tables run from 1 to {tables}: see `event`.",
            )
        case NoSuchRound(number, current):
            return f"Round {number} has not been played.", f"This is round {current}."
        case HasNoTable(name, number):
            return (
                f"{name} is at no table in round {number}.",
                "Give the table's number, or `--round N` for an earlier round.",
            )
        case ResultsMissing(number, tables):
            return (
                f"Round {number} has no result yet from {tables_called(tables)}.",
                "Enter it with `event result TABLE A B`.",
            )
        case HasAResult(table, result, command):
            return f"Table {table} has a result already: {result}.", f"To replace it: `{command}`."
        case EventOver():
            return (
                "No round is left to play.",
                "`event` shows the places, and `event result` still corrects a slip.",
            )
        case HasLeft(name):
            return f"{name} has left already.", f"To come back: `event join {quote(name)}`."
        case SeatedTwice(name, number):
            return f"{name} has two places in round {number}.", EDIT
        case MovedOn(number):
            return (
                f"Another terminal has moved to this seating, of round {number}. "
                "Nothing was entered.",
                "Type it again, with `--round N` if it is for an earlier round.",
            )
        case Unseated(name, number):
            return (
                f"{name} has neither a table nor a bye in round {number}.",
                "Take the name out of `players`, and add it with `event join`.",
            )
        case Reseated(table):
            return (
                f"Table {table} has been seated anew, so this match is not its result.",
                "See `event`, and enter the totals with `event result` if they should count.",
            )
