"""The table of commands, which the parser, the quick path, the prompt and help all read."""

from ..base.fields import replace
from .command import Command, Part, flag, word, words
from .completion import just, known, match_ids, melds, players, presets, rule_keys, suits

_DEAL = flag("--deal N", "Correct that deal, and score everything again.")
_RULES = (
    flag("--rules NAME|FILE", "A preset, or a rules file.", presets),
    flag(
        "--set KEY=VALUE",
        "Change one rule. May be repeated.",
        rule_keys,
        name="settings",
        is_list=True,
    ),
)
_TRUMP = flag("--trump SUIT", "The trump suit.", suits)
_EVENT = flag("--event", "Show the event's seating and standings.")
_EXPORT = (
    word("file", "[FILE]", "As --output."),
    flag("--output FILE", "Write this file, or with - the output."),
    flag(
        "--format KIND",
        "toml, csv, html or text. By default, the file's ending.",
        just("toml", "csv", "html", "text"),
    ),
    flag("--force", "Overwrite the file."),
)
_STAKES = flag("--stakes STAKES", "Such as game=1,set=0.25,point=0.01, or none.")
_FEES = (
    flag("--fee AMOUNT", "What each player pays."),
    flag("--prizes LIST", "Percentages of the fees, such as 50,30,20."),
)
_DATE = flag("--date YYYY-MM-DD", "The day that it was played.")
_PERIOD = (
    flag("--since YYYY-MM-DD", "Only from that day on."),
    flag("--until YYYY-MM-DD", "Only up to that day."),
    flag("--year YYYY", "Only in that year."),
)
_ENTRANT = words("name", "NAME", "A player, or a fixed pair: Ann+Cy.")
_TABLE = words("table", "TABLE", "Its number, or a player's name.")
_ROUND = flag("--round N", "In that round.")
_PLAN = (
    flag("--keep-plan", "Change as few printed places as fair byes allow."),
    flag("--replan", "Plan the rounds to come anew, as a script does."),
)


def _report(*kinds: str) -> tuple[Part, ...]:
    return _EXPORT[1], flag("--format KIND", f"As {' or '.join(kinds)}.", just(*kinds)), _EXPORT[3]


_KEEPING_SCORE = (
    Command(
        "table",
        "",
        "Keep score at one prompt.\n\n"
        "It asks for each entry in turn, and takes every other command too. It carries on with the "
        "match under way, or else starts one. With input from a pipe, it reads one entry a line.",
        [
            *_RULES,
            flag("--meld player|side", "Whom to ask for meld. It is remembered."),
            flag("--event TABLE", "Keep that table of the event."),
        ],
        is_confined=False,
    ),
    Command(
        "new Ann Bob Cy Dee",
        "matches.new",
        "Start a match.",
        [
            words("names", "NAMES...", "Names clockwise, or sides: Ann+Cy Bob+Dee.", known),
            flag("--dealer NAME", "Who deals first, if not the first name."),
            *_RULES,
            _STAKES,
            _DATE,
        ],
        is_confined=False,
    ),
    Command(
        "bid Ann 20",
        "scoring.bid",
        "Record a bid.",
        [words("call", "[PLAYER] N", "The name may be left out.", players)],
    ),
    Command(
        "pass",
        "scoring.pass_",
        "Record a pass.",
        [words("player", "[PLAYER]", "It may be left out.", players)],
    ),
    Command(
        "trump hearts",
        "scoring.trump",
        "Name trump, or correct it.",
        [words("suit", "SUIT", "A suit. With two players, or the turned card.", suits), _DEAL],
        synonyms="trumps 切り札",
    ),
    Command(
        "contract Bob 24 s",
        "scoring.contract",
        "Enter the auction's result.\n\n"
        "It stands in for the calls and trump, and replaces any that were entered.",
        [words("result", "PLAYER N SUIT", "Declarer, bid, trump.", players, suits), _DEAL],
    ),
    Command(
        "meld Ann run dix",
        "scoring.meld",
        "Record meld.\n\n"
        "Give a number (16), names (run dix) or cards (QS JD). A slash parts the partners' hands "
        "(16/6). An entry replaces the last one, unless it starts with a plus sign (+dix).",
        [
            words(
                "shown", "WHO MELD...", "A player or a side, then the meld.", players, melds, suits
            ),
            _DEAL,
        ],
        synonyms="melds メルド",
    ),
    Command(
        "tricks Ann 14",
        "scoring.tricks",
        "Record trick points, and score.",
        [
            words("figures", "WHO N [WHO N]", "Trick points, or none for no trick.", players),
            flag("--no-trick", "The side with 0 points took no trick."),
            flag("--took-trick", "The side with 0 points took a trick."),
            _DEAL,
        ],
        synonyms="trick トリック",
    ),
    Command(
        "concede",
        "scoring.concede",
        "Give up the deal unplayed.\n\n"
        "Where the rules allow it, the declarers lose the bid and the others score their meld.",
        [_DEAL],
    ),
    Command(
        "renege Bob",
        "scoring.renege",
        "End a deal for an illegal play.\n\n"
        "The offenders lose the bid, and the others score their meld.",
        [words("offender", "WHO", "The offender, or their side.", players), _DEAL],
    ),
    Command(
        "score --chart",
        "scoring.score",
        "Show the sheet.",
        [flag("--chart", "Draw the running totals.")],
        synonyms="scores sheet totals total 得点 スコア",
    ),
    Command(
        "moon",
        "scoring.moon",
        "Shoot the moon.\n\nWhere the rules allow it, the declarers undertake to take every trick.",
        [_DEAL],
        yields=True,
    ),
    Command(
        "partner Cy",
        "scoring.partner",
        "Name the declarer's partner, in five-handed.",
        [words("name", "NAME|none", "Who holds the called card.", players), _DEAL],
        yields=True,
    ),
    Command(
        "out Ann 90",
        "scoring.out",
        "Claim the game during play, in two-handed.\n\nA true claim wins, and a false one loses.",
        [words("claim", "WHO N", "A player, and their trick points so far.", players), _DEAL],
        yields=True,
    ),
    Command(
        "rematch",
        "talk.rematch",
        "Start another match with the same seats, rules and stakes.",
        yields=True,
    ),
    Command(
        "watch",
        "",
        "Show a full-screen scoreboard.\n\n"
        "It is for a second terminal or a television. It follows the match, a rematch included, "
        "and changes nothing. q or Ctrl-C leaves. With no terminal, it prints the score once.",
        [_EVENT],
        is_confined=False,
        yields=True,
    ),
    Command(
        "share",
        "",
        "Show the live sheet on phones.\n\n"
        "It serves a read-only page to the local network, and prints its address and a QR code. "
        "Only those who have the address can open it. It is plain HTTP, for a home network. At the "
        "table prompt it runs in the background; elsewhere, until Ctrl-C.",
        [
            word("action", "[stop]", "At the table prompt, end the sharing.", just("stop")),
            flag("--scorer", "Also give a second address, at which a phone keeps score."),
            flag("--reports", "With --event, let players report their totals to the desk."),
            flag("--host ADDRESS", "Listen here, not on the home network's address."),
            flag("--port N", "0, the default, picks a free one."),
            _EVENT,
        ],
        is_confined=False,
        yields=True,
    ),
)

_PUTTING_RIGHT = (
    Command(
        "undo",
        "scoring.undo",
        "Take back the last entry.\n\nIt works on entries of any kind, again and again, "
        "and prints the command that it took back.",
        synonyms="oops back whoops 取り消し 取消",
    ),
    Command(
        "redeal",
        "scoring.redeal",
        "Clear a misdealt deal.\n\n"
        "The same player deals again. With --deal, it strikes out a deal that was entered twice.",
        [_DEAL],
        synonyms="misdeal 配り直し",
    ),
    Command(
        "amend --set set_costs=bid",
        "scoring.amend",
        "Change a rule or a player.\n\nA rule changes for the whole match, which is scored again.",
        [
            *reversed(_RULES),
            flag("--rename OLD NEW", "Mend a name.", players),
            flag("--substitute OLD NEW", "Seat another player from now on.", players),
            flag("--swap A B", "Two players change seats.", players),
            flag("--dealer NAME", "Who really dealt the open deal.", players),
            _STAKES,
            _DATE,
        ],
    ),
    Command(
        "adjust Bob -10",
        "scoring.adjust",
        "Add or take off points.\n\nFor a penalty, or a total from paper. "
        "It never ends the match, unless --deal makes it count within a deal.",
        [
            words("change", "WHO N [NOTE]", "A side, points such as -10, and why.", players),
            flag("--note TEXT", "What it is for."),
            flag("--replace N", "Correct the match's Nth adjustment. 0 points remove it."),
            _DEAL,
        ],
    ),
    Command(
        "end",
        "scoring.end",
        "Stop the match now.\n\n"
        "The leader wins, or it is a draw. An unfinished deal does not count.",
        [flag("--abandon", "With no winner, and out of the standings.")],
        yields=True,
    ),
)

_CHECKS = (
    Command(
        "check meld AH 10H KH QH JH --trump hearts --claim run",
        "rulings.check_meld",
        "Count the meld in some cards, and judge a claim. With no trump, compare all four suits.",
        [
            words("cards", "CARDS...", "A whole hand, or the cards laid down."),
            _TRUMP,
            flag("--claim N|NAMES", "What the player claims.", melds),
            *_RULES,
        ],
        synonyms="hand melds claim",
    ),
    Command(
        "check play 9H --hand AH 9H KS --trick 10H --trump spades",
        "rulings.check_play",
        "Say whether a card may be played, and which cards may.",
        [
            words("card", "[CARD]", "The card in question."),
            flag("--hand CARDS", "The player's cards, with CARD among them.", is_required=True),
            flag("--trick CARDS", "The trick so far, in order. None for a lead."),
            _TRUMP,
            flag("--no-stock", "With two players: the stock has run out."),
            *_RULES,
        ],
        synonyms="card",
    ),
    Command(
        "check tricks AC 9C 9H JC --trump hearts",
        "rulings.check_tricks",
        "Name each trick's winner, count the points, and find the first renege.",
        [
            words("cards", "CARDS...", "The cards in the order played."),
            _TRUMP,
            flag("--leader NAME", "Who led first, to use the match's names.", players),
            flag("--from-start", "These are the first tricks, so meld counts as held."),
            *_RULES,
        ],
        synonyms="trick",
    ),
)

_REFEREE = (
    Command("check meld QS JD", "", "Rule on meld or play.", kinds=_CHECKS),
    Command(
        "rules american",
        "rulings.rules",
        "Show the rules in force.",
        [
            words("asked", "[NAME|FILE]", "A preset, a rules file, or a meld.", presets),
            *_RULES,
            flag("--toml", "Print them as a file to edit."),
            flag("--save", "Make them the default for new matches."),
            flag("--ask", "Choose them by a few questions."),
        ],
        synonyms="rule ルール",
        is_confined=False,
    ),
)

_RECORDS = (
    Command("matches", "matches.matches", "List the stored matches."),
    Command(
        "resume ID",
        "matches.resume",
        "Go back to a stored match.",
        [word("match", "ID", "Its id, or any part that no other has.", match_ids)],
    ),
    Command("export --output a.html", "files.export", "Write TOML, CSV, HTML or text.", _EXPORT),
    Command(
        "verify a.toml",
        "files.verify",
        "Check records.\n\n"
        "Each is replayed under its rules, and any results written in it are compared.",
        [words("files", "[FILE|FOLDER]...", "By default, the current match.")],
    ),
    Command(
        "restore",
        "files.restore",
        "Bring back a damaged record.\n\n"
        "The last state that the program saved takes its place, and the damaged file is kept.",
    ),
)

_PEOPLE = (
    Command(
        "stats --player Ann",
        "standings.stats",
        "Show the standings.",
        [
            words("files", "[FILE|FOLDER]...", "By default, the stored matches."),
            *_PERIOD,
            flag("--player NAME", "Only that player. May be repeated.", known, is_list=True),
            flag("--versus A B", "Their record against each other, and as partners.", known),
            *_report("csv"),
        ],
    ),
    Command(
        "settle",
        "money.settle",
        "Say who pays whom.\n\n"
        "It nets the stakes of this evening's matches, and shows how each figure arose.",
        [words("which", "[FILE|FOLDER|DATE]...", "Other matches, or other evenings."), *_PERIOD],
        yields=True,
    ),
    Command(
        "people",
        "people.show",
        "List everyone who has played.",
        kinds=[
            Command(
                "people merge Jose José",
                "people.merge",
                "Count two names as one person. No record is changed.",
                [
                    word("old", "OLD", "The other name.", known),
                    word("new", "NEW", "The one to show.", known),
                ],
                is_confined=False,
            ),
            Command(
                "people split Jose",
                "people.split",
                "Take back a merge.",
                [word("old", "OLD", "The name that was merged.")],
                is_confined=False,
            ),
        ],
        yields=True,
    ),
    Command(
        "paper Ann 1020 Bob 870",
        "paper.paper",
        "Store an old match by its final totals.\n\nThe match under way stays the current one.",
        [
            words("result", "[SIDE TOTAL]...", "As in Ann+Cy 152 Bob+Dee 97.", known),
            _DATE,
            flag("--winner SIDE", "If that was not the highest total."),
            flag("--csv FILE", "A match a row: date, side, total, side, total."),
            flag("--remove ID", "Take out a match that came from paper.", match_ids),
            *_RULES,
            _STAKES,
            flag("--force", "Replace a match that is stored already."),
        ],
        yields=True,
    ),
)

_EVENTS = (
    Command(
        "event new Ann Bob Cy Dee Eve Flo Gus Hal --rounds 3",
        "events.new",
        "Start an event, and seat round 1.",
        [
            words("names", "[NAMES]...", "Players, or fixed pairs: Ann+Cy."),
            flag("--players FILE", "A list, as text or CSV."),
            flag("--rounds N", "5 by default."),
            flag("--deals N", "Deals in a round: 4 by default."),
            flag("--move HOW", "planned, winners or ladder.", just("planned", "winners", "ladder")),
            flag("--rank BY", "points or wins.", just("points", "wins")),
            flag("--bye SCORE", "mean, winners or a figure.", just("mean", "winners")),
            *_RULES,
            flag("--name TEXT", "What the night is called."),
            flag("--date YYYY-MM-DD", "The day, if not today."),
            flag(
                "--plan KIND", "even, or classic, the default with --seed.", just("even", "classic")
            ),
            flag("--seed N", "The same seed gives the same plan."),
            *_FEES,
        ],
        is_confined=False,
    ),
    Command("event desk", "", "Take the evening's results at one prompt.", is_confined=False),
    Command(
        "event result 3 212 187",
        "events.result",
        "Enter a table's totals, or correct them.",
        [
            words("slip", "TABLE A B", "A number or a player's name, and two totals."),
            flag("--round N", "Correct that round."),
        ],
    ),
    Command(
        "event accept all",
        "event_reports.accept",
        "Take what a table has reported from its phones.\n\n"
        "all takes those that both sides agree on, at tables with no result.",
        [words("table", "TABLE|all", "Its number, or a player's name."), _ROUND],
    ),
    Command("event clear 3", "events.clear", "Take a table's result away.", [_TABLE, _ROUND]),
    Command(
        "event void 3",
        "events.void",
        "Say that a table did not play.\n\nIts players score as for a bye, and keep their own.",
        [_TABLE, _ROUND],
    ),
    Command(
        "event next",
        "events.next_",
        "Seat the next round, or announce the places.",
        [flag("--hold", "Go on with results still out.")],
    ),
    Command(
        "event adjust Bob -10 renege",
        "events.adjust",
        "Give a penalty or a bonus.\n\nIt changes no mean and no win.",
        [
            words("change", "NAME POINTS [NOTE]", "Who, points such as -10, and why."),
            flag("--note TEXT", "What it is for."),
        ],
    ),
    Command(
        "event join Ivy",
        "event_seats.join",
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
        "event_seats.leave",
        "Let somebody go. They keep their points.",
        [_ENTRANT, flag("--after", "When this round ends."), *_PLAN],
    ),
    Command(
        "event swap Ann Bob",
        "event_seats.swap",
        "Let two change places.",
        [words("names", "A B", "Two players, or two pairs. One may have the bye."), _ROUND],
    ),
    Command(
        "event stay Ann 1",
        "event_seats.stay",
        "Keep somebody at one table from now on.",
        [words("place", "NAME TABLE|none", "Who cannot move, and where they sit.")],
    ),
    Command(
        "event rename Ane Ann",
        "event_seats.rename",
        "Mend a name.",
        [word("old", "OLD", "The name as it was entered."), words("new", "NEW", "The right one.")],
    ),
    Command(
        "event card Ann", "events.card", "Show one player's rounds and running place.", [_ENTRANT]
    ),
    Command(
        "event clock 30",
        "events.clock",
        "Count down this round, on watch --event and the phones.",
        [words("minutes", "MINUTES|off", "From now.")],
    ),
    Command(
        "event end",
        "events.end",
        "Stop after the last finished round, and give the places.",
        [flag("--force", "Drop any part of a round, without a question.")],
    ),
    Command("event prizes", "money.prizes", "Share out the fees by the places.", _FEES),
    Command("event list", "events.list_", "List the stored events.", is_confined=False),
    Command(
        "event resume ID",
        "events.resume",
        "Go back to a stored event.",
        [word("event", "ID", "Its id, or any part that no other has.")],
        is_confined=False,
    ),
    Command("event undo", "events.undo", "Take back the last change.", synonyms="oops"),
    Command(
        "event export night.html",
        "files.export_event",
        "Write TOML, CSV, text, or a page to print.",
        _EXPORT,
        is_confined=False,
    ),
    Command(
        "event season --since 2026-09-01",
        "standings.event_season",
        "Show the standings over many events.",
        [
            words("files", "[FILE|FOLDER]...", "By default, the stored events."),
            *_PERIOD,
            flag("--best N", "Count each player's best N nights."),
            flag("--min-nights N", "Fewer nights than this earn no place."),
            flag("--by WHAT", "points, average or places.", just("points", "average", "places")),
            flag("--place-points LIST", "A night's awards, such as 12,11,10,..."),
            *_report("csv", "html"),
        ],
        is_confined=False,
    ),
)

EVENT = Command(
    "event",
    "events.show",
    "Run a night of many tables.\n\n"
    "Alone, it shows this round's seating, the results to come and the standings. "
    "With --round N, it shows that round.",
    [flag("--round N", "Show that round.")],
    kinds=_EVENTS,
    yields=True,
)
EVENT_ALONE = ("show", "standings", "seating", "score")  # after `event`, these add nothing

SECTIONS = {
    "Keeping score": _KEEPING_SCORE,
    "Putting things right": _PUTTING_RIGHT,
    "Referee": _REFEREE,
    "Records": [replace(command, is_confined=False) for command in _RECORDS],
    "People and money": [replace(command, is_confined=False) for command in _PEOPLE],
    "Many tables": [EVENT],
}
COMMANDS = {command.name: command for section in SECTIONS.values() for command in section}
