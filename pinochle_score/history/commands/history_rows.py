"""These rows of the command table declare the commands that work on many records."""

from collections.abc import Iterable

from ...base.english import listed
from ...base.fields import replace
from ...keeper.command_table import Command, Part, flag, word, words
from ...keeper.commands.match_rows import DATE_FLAG, EXPORT_FLAGS, RULES_FLAGS, STAKES_FLAG
from ...keeper.completion import just, match_ids
from ...match.replay import State
from ...night.commands.night_rows import ENCODING_FLAG, FEES, WITHOUT_FLAG

_PERIOD = (
    flag("--since YYYY-MM-DD", "Only from that day on."),
    flag("--until YYYY-MM-DD", "Only up to that day."),
    flag("--year YYYY", "Only in that year."),
)
_SEASON_FLAGS = (
    *_PERIOD,
    flag("--name NAME", "Only the nights of that name."),
    flag("--best N", "Count each player's best N nights."),
    flag("--min-nights N", "Fewer nights than this earn no place."),
    flag(
        "--by WHAT", "points, average, places or wins.", just("points", "average", "places", "wins")
    ),
    flag("--place-points LIST", "A night's awards, such as 12,11,10,..."),
)


def known(state: State | None) -> Iterable[str]:
    """Offer the names of those who have played before."""
    from ..people_file import known_names

    return known_names()


def _report(*kinds: str) -> tuple[Part, ...]:
    return (
        EXPORT_FLAGS[1],
        flag("--format KIND", f"Write it as {listed(kinds, 'or')}.", just(*kinds)),
        EXPORT_FLAGS[3],
    )


_PEOPLE = (
    Command(
        "stats --player Ann",
        "history.commands.stats_command.stats",
        "Show the standings.",
        [
            words("files", "[FILE|FOLDER]...", "By default, the stored matches."),
            *_PERIOD,
            flag(
                "--player NAME", "That player, and their nights. Repeatable.", known, is_list=True
            ),
            flag("--versus A B", "Their record against each other, and as partners.", known),
            *_report("csv"),
        ],
    ),
    Command(
        "settle",
        "history.commands.settle_command.settle",
        "Say who pays whom.\n\n"
        "It nets the stakes of this evening's matches, and shows how each figure arose.",
        [words("which", "[FILE|FOLDER|DATE]...", "Other matches, or other evenings."), *_PERIOD],
        yields_to_answers=True,
    ),
    Command(
        "people",
        "history.commands.people_commands.show",
        "List everyone who has played.",
        kinds=[
            Command(
                "people merge Jose José",
                "history.commands.people_commands.merge",
                "Count two names as one person. No record is changed.",
                [
                    word("old", "OLD", "The other name.", known),
                    word("new", "NEW", "The one to show.", known),
                ],
                is_confined=False,
            ),
            Command(
                "people split Jose",
                "history.commands.people_commands.split",
                "Take back a merge.",
                [word("old", "OLD", "The name that was merged.")],
                is_confined=False,
            ),
        ],
        yields_to_answers=True,
    ),
    Command(
        "paper Ann 1020 Bob 870",
        "history.commands.paper_command.paper",
        "Store an old match by its final totals.\n\nThe match under way stays the current one.",
        [
            words("result", "[SIDE TOTAL]...", "As in Ann+Cy 152 Bob+Dee 97.", known),
            DATE_FLAG,
            flag("--winner SIDE", "If that was not the highest total."),
            flag("--csv FILE", "A match a row: date, side, total, side, total."),
            ENCODING_FLAG,
            flag("--remove ID", "Take out a match that came from paper.", match_ids),
            *RULES_FLAGS,
            STAKES_FLAG,
            flag("--force", "Replace a match that is stored already."),
        ],
        yields_to_answers=True,
    ),
)

_RECORDS = (
    Command("matches", "history.commands.record_commands.matches", "List the stored matches."),
    Command(
        "export --output a.html",
        "history.commands.evening_export.export",
        "Write TOML, CSV, HTML or text.",
        [*EXPORT_FLAGS, flag("--evening", "Sum up the whole evening, as text or HTML.")],
    ),
    Command(
        "import backup",
        "history.commands.import_command.import_",
        "Bring in matches and nights.\n\n"
        "A data folder also brings its merged names and default rules. "
        "A later copy replaces ours, which is kept aside.",
        [
            words("files", "FILE|FOLDER...", "Records, or another computer's data folder."),
            flag("--force", "Replace a stored record, even if it may be the later one."),
        ],
    ),
    Command(
        "verify a.toml",
        "history.commands.record_commands.verify",
        "Check records.\n\n"
        "Each is replayed under its rules, and any results written in it are compared.",
        [words("files", "[FILE|FOLDER]...", "By default, the current match.")],
    ),
    Command(
        "restore",
        "history.commands.record_commands.restore",
        "Bring back a damaged record.\n\n"
        "The last state that the program saved takes its place, and the damaged file is kept.",
    ),
)

RECORDS = [replace(command, is_confined=False) for command in _RECORDS]
PEOPLE = [replace(command, is_confined=False) for command in _PEOPLE]
# These are subcommands of `event`, declared here because they need more than one night.
OF_EVENTS = (
    Command(
        "event playoff 4",
        "history.commands.playoff_command.playoff",
        "Start a knockout among the leaders.\n\n"
        "They are those of the finished night, or with --season of the season.",
        [
            word("count", "N", "How many players qualify, or how many fixed pairs."),
            words("files", "[FILE|FOLDER]...", "A season's nights, if not the stored ones."),
            WITHOUT_FLAG,
            flag("--deals N", "Deals in a round, if not as on the night."),
            *FEES,
            flag("--date YYYY-MM-DD", "The day, if not today."),
            flag("--seed N", "For the draw among those who are level."),
            flag("--season", "By the season, which the flags below choose."),
            *_SEASON_FLAGS,
        ],
        is_confined=False,
    ),
    Command(
        "event season --since 2026-09-01",
        "history.commands.season_command.event_season",
        "Show the standings over many events.",
        [
            words("files", "[FILE|FOLDER]...", "By default, the stored events."),
            *_SEASON_FLAGS,
            *_report("csv", "html", "text"),
        ],
        is_confined=False,
    ),
)
