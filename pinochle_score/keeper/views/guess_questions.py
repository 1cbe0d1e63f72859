"""A reading that is only a guess is put to the table as a question."""

from collections.abc import Sequence

from ...base.english import capital, faces
from ...base.faults import Illegal
from ...language.sentences.table_requests import (
    FROM_PAPER,
    PlayInQuestion,
    Query,
    ReadOnlyCommand,
    Reason,
    Request,
)
from ...language.unsure import Unsure
from ...match.entries.corrections import Adjust, ChangeRules, End
from ...match.entries.dealing import Tricks
from ...match.entries.entry import Entered
from ...match.entries.melding import ShowMeld
from ...match.replay import State
from .blocks import Block, plain
from .receipts import changes_a_call, receipt_for
from .refusals import worded

_REQUESTS = {
    "undo": "take back the last entry",
    "rematch": "start a rematch",
    "new partners": "start the next match with new partners",
    "settle": "settle up",
}


def confirmation(doubt: Unsure) -> tuple[list[Block], str, list[tuple[str, str]]]:
    """Return what is said first, the question, and each reply with its label."""
    readings = [
        capital(_in_words(reading, commands[0]))
        for reading, commands in zip(doubt.readings, doubt.commands, strict=True)
    ]
    for at, us in enumerate(doubt.us):
        if us:
            readings[at] = f"We are {us}. {readings[at]}"
    before: list[Block] = []
    if isinstance(doubt.refusal, Illegal):
        before.append(worded(doubt.refusal).reason)
    if len(readings) == 1:
        return before, f"{readings[0]} (y/n)?", [("y", "Yes"), ("n", "No")]
    options = list(zip(doubt.letters, readings, strict=False))
    before += [f"{letter}) {reading}." for letter, reading in options]
    which = "Who are “we”" if len({*doubt.us} - {""}) == len(readings) else "Which is it"
    letters = "/".join(dict(options))
    return before, f"{which} ({letters}, or y for {letters[0]})?", [*options, ("n", "Neither")]


def _in_words(reading: Request | list[Entered] | str, command: str) -> str:
    if isinstance(reading, str):
        return _REQUESTS.get(reading, reading)
    if isinstance(reading, Query):
        return f"answer “{command}”"
    if isinstance(reading, ReadOnlyCommand):
        return reading.title
    if isinstance(reading, PlayInQuestion):
        card = f"whether {faces(reading.card)}" if reading.card else "what"
        trick = faces(reading.trick) or f"a lead of {reading.led}"
        return f"say {card} may be played from {faces(reading.hand)} on {trick}"
    if isinstance(reading, Reason):
        deal = f"deal {reading.number}" if reading.number else "that"
        return f"explain how {deal} was scored"
    return _as_a_question(reading) if isinstance(reading, list) else command


def _as_a_question(entered: Sequence[Entered]) -> str:
    """Return words such as `Cy melds 6`, with no final mark. A player's melds are summed."""
    start = entered[0].before
    if changes_a_call(entered):
        entered = entered[1:]
    mentioned: dict[object, Entered] = {}
    for at, one in enumerate(entered):
        if isinstance(one.entry, ShowMeld) and not start.rules.stock:
            mentioned[one.entry.seats, one.number] = one
        else:
            mentioned[at] = one
    return ", ".join(
        (f"in deal {one.asked}, " if one.asked else "") + _in_brief(one, start)
        for one in mentioned.values()
    )


def _in_brief(entered: Entered, start: State) -> str:
    entry = entered.entry
    old = start.deal(min(entered.number, start.open_number))
    if isinstance(entry, ChangeRules):
        return "allow conceding in this match"
    if isinstance(entry, End):
        return "stop the match here with `end`"
    if isinstance(entry, Adjust) and entry.note == FROM_PAPER:
        name, total = start.lineup.column_names[entry.column], entered.after.totals[entry.column]
        return f"{name} at {total} {FROM_PAPER}"
    first = plain(next(receipt_for(entered))).partition(". ")[0].rstrip(".")
    if isinstance(entry, ShowMeld) and old.hands_at(entry.seats) and not old.rules.stock:
        was, now = old.meld(entry.seats), entered.after.deal(entered.number).meld(entry.seats)
        return f"{first}, as before" if was == now else f"{first}, not {was}"
    return first.replace("Trick points", "trick points") if isinstance(entry, Tricks) else first
