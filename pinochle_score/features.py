"""Each feature's rows join a match's here, to make the whole table of commands.

The doors give this to the keeper, which imports no feature itself.
"""

from .base.fields import replace
from .history.commands import history_rows
from .keeper.command_table import Command, Features
from .keeper.commands import match_rows
from .night.commands import night_rows


def _with_known_names(command: Command) -> Command:
    """Return the row for `new` with past players to complete its names, and any other as it is."""
    if command.name != "new":
        return command
    names, *flags = command.parts
    return replace(command, parts=[replace(names, offers=(history_rows.known,)), *flags])


_LISTING, *_CHECKING = history_rows.RECORDS
_EVENT = replace(night_rows.EVENT, kinds=(*night_rows.EVENT.kinds, *history_rows.OF_EVENTS))

FEATURES = Features(
    sections={
        "Keeping score": [_with_known_names(command) for command in match_rows.KEEPING_SCORE],
        "Putting things right": match_rows.PUTTING_RIGHT,
        "Referee": match_rows.REFEREE,
        "Records": [_LISTING, *match_rows.RECORDS, *_CHECKING],
        "People and money": history_rows.PEOPLE,
        "Many tables": [_EVENT],
    },
    after_save={"_r": "night.table_results.update_night_after_save"},
    event_table="night.commands.event_table.EventTable",
    people="history.people_file.register",
)
COMMANDS = FEATURES.commands
