"""These are a match's rows in the table of commands."""

from ..command_table import Command, flag, word, words
from ..completion import just, match_ids, melds, players, presets, rule_keys, suits, terms

_DEAL = flag("--deal N", "Correct that deal, and score everything again.")
RULES_FLAGS = (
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
EXPORT_FLAGS = (
    word("file", "[FILE]", "As --output."),
    flag("--output FILE", "Write this file, or with - the output."),
    flag(
        "--format KIND",
        "toml, csv, html or text. By default, the file's ending.",
        just("toml", "csv", "html", "text"),
    ),
    flag("--force", "Overwrite the file."),
)
STAKES_FLAG = flag("--stakes STAKES", "Such as game=1,set=0.25,point=0.01, or none.")
DATE_FLAG = flag("--date YYYY-MM-DD", "The day that it was played.")


KEEPING_SCORE = (
    Command(
        "table",
        "",
        "Keep score at one prompt.\n\n"
        "It asks for each entry in turn, and takes every other command too. It carries on with the "
        "match under way, or else starts one. With input from a pipe, it reads one entry a line.",
        [
            *RULES_FLAGS,
            flag("--meld player|side", "Whom to ask for meld. It is remembered."),
            flag("--event TABLE", "Keep that table of the event."),
        ],
        is_confined=False,
    ),
    Command(
        "new Ann Bob Cy Dee",
        "keeper.commands.match_commands.new",
        "Start a match.\n\n`new partners` starts one for the same players in their next pairing.",
        [
            words("names", "NAMES...", "Names clockwise, or sides: Ann+Cy Bob+Dee."),
            flag("--dealer NAME", "Who deals first, if not the first name."),
            *RULES_FLAGS,
            STAKES_FLAG,
            DATE_FLAG,
        ],
        is_confined=False,
    ),
    Command(
        "bid Ann 20",
        "keeper.commands.entry_commands.bid",
        "Record a bid.",
        [words("call", "[PLAYER] N", "The name may be left out.", players)],
    ),
    Command(
        "pass",
        "keeper.commands.entry_commands.pass_",
        "Record a pass.",
        [words("player", "[PLAYER]", "It may be left out.", players)],
    ),
    Command(
        "trump hearts",
        "keeper.commands.entry_commands.trump",
        "Name trump, or correct it.",
        [words("suit", "SUIT", "A suit. With two players, or the turned card.", suits), _DEAL],
        synonyms="trumps 切り札",
    ),
    Command(
        "contract Bob 24 s",
        "keeper.commands.entry_commands.contract",
        "Enter the auction's result.\n\n"
        "It stands in for the calls and trump, and replaces any that were entered.",
        [words("result", "PLAYER N SUIT", "Declarer, bid, trump.", players, suits), _DEAL],
    ),
    Command(
        "meld Ann run dix",
        "keeper.commands.entry_commands.meld",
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
        "keeper.commands.entry_commands.tricks",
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
        "keeper.commands.entry_commands.concede",
        "Give up the deal unplayed.\n\n"
        "Where the rules allow it, the declarers lose the bid and the others score their meld.",
        [_DEAL],
    ),
    Command(
        "renege Bob",
        "keeper.commands.entry_commands.renege",
        "End a deal for an illegal play.\n\n"
        "The offenders lose the bid, and the others score their meld.",
        [words("offender", "WHO", "The offender, or their side.", players), _DEAL],
    ),
    Command(
        "score --chart",
        "keeper.commands.entry_commands.score",
        "Show the sheet.",
        [flag("--chart", "Draw the running totals.")],
        synonyms="scores sheet totals total 得点 スコア",
    ),
    Command(
        "why",
        "keeper.commands.explain_commands.why",
        "Explain the last deal's score.",
        [words("deal", "[N]", "Another deal.")],
        synonyms="why?",
        yields_to_answers=True,
    ),
    Command(
        "moon",
        "keeper.commands.entry_commands.moon",
        "Shoot the moon.\n\nWhere the rules allow it, the declarers undertake to take every trick.",
        [_DEAL],
        yields_to_answers=True,
    ),
    Command(
        "partner Cy",
        "keeper.commands.entry_commands.partner",
        "Name the declarer's partner, in five-handed.",
        [words("name", "NAME|none", "Who holds the called card.", players), _DEAL],
        yields_to_answers=True,
    ),
    Command(
        "out Ann 90",
        "keeper.commands.entry_commands.out",
        "Claim the game during play, in two-handed.\n\nA true claim wins, and a false one loses.",
        [words("claim", "WHO N", "A player, and their trick points so far.", players), _DEAL],
        yields_to_answers=True,
    ),
    Command(
        "rematch",
        "keeper.commands.match_commands.rematch",
        "Start another match with the same seats, rules and stakes.",
        yields_to_answers=True,
    ),
    Command(
        "watch",
        "",
        "Show a full-screen scoreboard.\n\n"
        "It is for a second terminal or a television. It follows the match, a rematch included, "
        "and changes nothing. q or Ctrl-C leaves. With no terminal, it prints the score once.",
        [_EVENT],
        is_confined=False,
        yields_to_answers=True,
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
            flag("--port N", "0, the default, takes the last one or a free one."),
            flag("--new-address", "End the old addresses, so that phones must scan again."),
            _EVENT,
        ],
        is_confined=False,
        yields_to_answers=True,
    ),
)

PUTTING_RIGHT = (
    Command(
        "undo",
        "keeper.commands.entry_commands.undo",
        "Take back the last entry.\n\nIt works on entries of any kind, again and again, "
        "and prints the command that it took back.",
        synonyms="oops back whoops 取り消し 取消",
    ),
    Command(
        "redeal",
        "keeper.commands.entry_commands.redeal",
        "Clear a misdealt deal.\n\n"
        "The same player deals again. With --deal, it strikes out a deal that was entered twice.",
        [_DEAL],
        synonyms="misdeal 配り直し",
    ),
    Command(
        "amend --set set_costs=bid",
        "keeper.commands.entry_commands.amend",
        "Change a rule or a player.\n\nA rule changes for the whole match, which is scored again.",
        [
            *reversed(RULES_FLAGS),
            flag("--rename OLD NEW", "Mend a name.", players),
            flag("--substitute OLD NEW", "Seat another player from now on.", players),
            flag("--swap A B", "Two players change seats.", players),
            flag("--dealer NAME", "Who really dealt the open deal.", players),
            STAKES_FLAG,
            DATE_FLAG,
        ],
    ),
    Command(
        "adjust Bob -10",
        "keeper.commands.entry_commands.adjust",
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
        "keeper.commands.entry_commands.end",
        "Stop the match now.\n\n"
        "The leader wins, or it is a draw. An unfinished deal does not count.",
        [flag("--abandon", "With no winner, and out of the standings.")],
        yields_to_answers=True,
    ),
)

_CHECKS = (
    Command(
        "check meld AH 10H KH QH JH --trump hearts --claim run",
        "keeper.commands.referee_commands.check_meld",
        "Count the meld in some cards, and judge a claim. With no trump, compare all four suits.",
        [
            words("cards", "CARDS...", "A whole hand, or the cards laid down."),
            _TRUMP,
            flag("--claim N|NAMES", "What the player claims.", melds),
            *RULES_FLAGS,
        ],
        synonyms="hand melds claim",
    ),
    Command(
        "check play 9H --hand AH 9H KS --trick 10H --trump spades",
        "keeper.commands.referee_commands.check_play",
        "Say whether a card may be played, and which cards may.",
        [
            words("card", "[CARD]", "The card in question."),
            flag("--hand CARDS", "The player's cards, with CARD among them.", is_required=True),
            flag("--trick CARDS", "The trick so far, in order. None for a lead."),
            _TRUMP,
            flag("--no-stock", "With two players: the stock has run out."),
            *RULES_FLAGS,
        ],
        synonyms="card",
    ),
    Command(
        "check tricks AC 9C 9H JC --trump hearts",
        "keeper.commands.referee_commands.check_tricks",
        "Name each trick's winner, count the points, and find the first renege.",
        [
            words("cards", "CARDS...", "The cards in the order played."),
            _TRUMP,
            flag("--leader NAME", "Who led first, to use the match's names.", players),
            flag("--from-start", "These are the first tricks, so meld counts as held."),
            *RULES_FLAGS,
        ],
        synonyms="trick",
    ),
)

REFEREE = (
    Command("check meld QS JD", "", "Rule on meld or play.", kinds=_CHECKS),
    Command(
        "rules american",
        "keeper.commands.referee_commands.rules",
        "Show the rules in force.",
        [
            words("asked", "[NAME|FILE]", "A preset, a rules file, or a meld.", presets),
            *RULES_FLAGS,
            flag("--toml", "Print them as a file to edit."),
            flag("--save", "Make them the default for new matches."),
            flag("--ask", "Choose them by a few questions."),
        ],
        synonyms="rule ルール",
        is_confined=False,
    ),
    Command(
        "explain dix",
        "keeper.commands.explain_commands.explain",
        "Explain a term, or a deal.\n\n"
        "It goes by the rules in force, and needs no match. With no term, it gives the whole game.",
        [
            words("term", "[TERM|deal N]", "A meld, a word of the game, or a deal.", terms),
            *RULES_FLAGS,
        ],
        synonyms="説明",
        yields_to_answers=True,
    ),
)

RECORDS = (
    Command(
        "resume ID",
        "keeper.commands.match_commands.resume",
        "Go back to a stored match.",
        [word("match", "ID", "Its id, or any part that no other has.", match_ids)],
        is_confined=False,
    ),
)
