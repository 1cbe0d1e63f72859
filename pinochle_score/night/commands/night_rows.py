"""These are the night's rows in the table of commands."""

from ...keeper.command_table import Command, flag, word, words
from ...keeper.commands.match_rows import EXPORT_FLAGS, RULES_FLAGS
from ...keeper.completion import just

ENCODING_FLAG = flag(
    "--encoding NAME",
    "How the file was saved, if not in Unicode.",
    just("cp1252", "cp932", "mac-roman"),
)
FEES = (
    flag("--fee AMOUNT", "What each player pays."),
    flag("--prizes LIST", "Percentages of the fees, such as 50,30,20."),
)
WITHOUT_FLAG = flag("--without NAME", "Leave somebody out. May be repeated.", is_list=True)
_ENTRANT = words("name", "NAME", "A player, or a fixed pair: Ann+Cy.")
_TABLE = words("table", "TABLE", "Its number, or a player's name.")
_ROUND = flag("--round N", "In that round.")
_PLAN = (
    flag("--keep-plan", "Change as few printed places as fair byes allow."),
    flag("--replan", "Plan the rounds to come anew, as a script does."),
)

_EVENTS = (
    Command(
        "event new Ann Bob Cy Dee Eve Flo Gus Hal --rounds 3",
        "night.commands.start_commands.new",
        "Start an event, and seat round 1.\n\n"
        "With --again, any names join the last night's players, and any flag overrides its own.",
        [
            words("names", "[NAMES]...", "Players, or fixed pairs: Ann+Cy."),
            flag("--again", "As the last night, with a new draw and byes in turn."),
            WITHOUT_FLAG,
            flag("--players FILE", "A list, as text or CSV."),
            ENCODING_FLAG,
            flag("--rounds N", "5 by default."),
            flag("--deals N", "Deals in a round: 4 by default."),
            flag(
                "--move HOW",
                "planned, winners, ladder or knockout.",
                just("planned", "winners", "ladder", "knockout"),
            ),
            flag("--rank BY", "points or wins.", just("points", "wins")),
            flag("--bye SCORE", "mean, winners or a figure.", just("mean", "winners")),
            *RULES_FLAGS,
            flag("--name TEXT", "What the night is called."),
            flag("--date YYYY-MM-DD", "The day, if not today."),
            flag("--plan KIND", "even, the default, or classic.", just("even", "classic")),
            flag("--seed N", "The same seed gives the same plan."),
            *FEES,
        ],
        is_confined=False,
    ),
    Command("event desk", "", "Take the evening's results at one prompt.", is_confined=False),
    Command(
        "event result 3 212 187",
        "night.commands.night_commands.result",
        "Enter a table's totals, or correct them.",
        [
            words("slip", "TABLE A B", "A number or a player's name, and two totals."),
            flag("--round N", "Correct that round."),
        ],
    ),
    Command(
        "event accept all",
        "night.commands.report_commands.accept",
        "Take what a table has reported from its phones.\n\n"
        "all takes those that both sides agree on, at tables with no result.",
        [words("table", "TABLE|all", "Its number, or a player's name."), _ROUND],
    ),
    Command(
        "event clear 3",
        "night.commands.night_commands.clear",
        "Take a table's result away.",
        [_TABLE, _ROUND],
    ),
    Command(
        "event void 3",
        "night.commands.night_commands.void",
        "Say that a table did not play.\n\n"
        "Its players score as for a bye. It does not count as their turn to sit out.",
        [_TABLE, _ROUND],
    ),
    Command(
        "event next",
        "night.commands.night_commands.next_",
        "Seat the next round, or announce the places.",
        [flag("--hold", "Go on with results still out.")],
    ),
    Command(
        "event adjust Bob -10 renege",
        "night.commands.night_commands.adjust",
        "Give a penalty or a bonus.\n\nIt changes no mean and no win.",
        [
            words("change", "NAME POINTS [NOTE]", "Who, points such as -10, and why."),
            flag("--note TEXT", "What it is for."),
        ],
    ),
    Command(
        "event join Ivy",
        "night.commands.seat_commands.join",
        "Add a late arrival.",
        [
            _ENTRANT,
            flag("--now", "Into the round under way, with a bye or a late table."),
            flag("--each", "Each word is a player."),
            *_PLAN,
        ],
    ),
    Command(
        "event leave Bob",
        "night.commands.seat_commands.leave",
        "Let somebody go. They keep their points.\n\nIn a playoff, they forfeit.",
        [_ENTRANT, flag("--after", "When this round ends."), *_PLAN],
    ),
    Command(
        "event swap Ann Bob",
        "night.commands.seat_commands.swap",
        "Let two change places.",
        [words("names", "A B", "Two players, or two pairs. One may have the bye."), _ROUND],
    ),
    Command(
        "event stay Ann 1",
        "night.commands.seat_commands.stay",
        "Keep somebody at one table from now on.",
        [words("place", "NAME TABLE|none", "Who cannot move, and where they sit.")],
    ),
    Command(
        "event rename Ane Ann",
        "night.commands.seat_commands.rename",
        "Mend a name.",
        [word("old", "OLD", "The name as it was entered."), words("new", "NEW", "The right one.")],
    ),
    Command(
        "event card Ann",
        "night.commands.night_commands.card",
        "Show one player's rounds and running place.",
        [_ENTRANT],
    ),
    Command(
        "event clock 30",
        "night.commands.night_commands.clock",
        "Count down this round, on watch --event and the phones.",
        [words("minutes", "MINUTES|off", "From now.")],
    ),
    Command(
        "event end",
        "night.commands.night_commands.end",
        "Stop after the last finished round, and give the places.",
        [flag("--force", "Drop any part of a round, without a question.")],
    ),
    Command(
        "event prizes",
        "night.commands.output_commands.prizes",
        "Share out the fees by the places.",
        FEES,
    ),
    Command(
        "event list",
        "night.commands.night_commands.list_",
        "List the stored events.",
        is_confined=False,
    ),
    Command(
        "event resume ID",
        "night.commands.night_commands.resume",
        "Go back to a stored event.",
        [word("event", "ID", "Its id, or any part that no other has.")],
        is_confined=False,
    ),
    Command(
        "event undo",
        "night.commands.night_commands.undo",
        "Take back the last change.",
        synonyms="oops",
    ),
    Command(
        "event export night.html",
        "night.commands.output_commands.export_event",
        "Write TOML, CSV, text, or a page to print.",
        EXPORT_FLAGS,
        is_confined=False,
    ),
)

EVENT = Command(
    "event",
    "night.commands.night_commands.show",
    "Run a night of many tables.\n\n"
    "Alone, it shows this round's seating, the results to come and the standings. "
    "With --round N, it shows that round.",
    [flag("--round N", "Show that round.")],
    kinds=_EVENTS,
    idle_words=("show", "standings", "seating", "score"),
    yields_to_answers=True,
)
