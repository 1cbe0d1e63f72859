"""Words that cannot be read, in words."""

from ...base.faults.words import (
    Cancelled,
    Counted,
    EmptyMeld,
    Figure,
    MeldOrTricks,
    NotACall,
    NotANumber,
    NotText,
    NumberAmongMelds,
    OverLimit,
    QuestionChanged,
    StraySuit,
    UnknownCard,
    UnknownCommand,
    UnknownMeld,
    UnknownSuit,
    Usage,
    WordFault,
    WordsLeftOver,
    WrongWords,
)
from ..phrases import noun


def explain(fault: WordFault) -> tuple[str, str]:
    match fault:
        case Usage(message):
            return (f"{message}.", "`--help` lists what can be typed.")
        case UnknownCommand(word, nearest):
            return (
                f"There is no command “{word}”.",
                f"Did you mean `{nearest}`? `help` lists them.",
            )
        case WrongWords(usage):
            return ("That is not what the command takes.", f"Type `{usage}`.")
        case NotText():
            return ("The line holds a null character.", "Type it again, or save the file as UTF-8.")
        case NotANumber(word, what):
            return (f"“{word}” is not a whole number.", f"Give {_figure(what)} in digits.")
        case OverLimit(counted, most, key):
            return (
                f"That is over the limit of {most:,} {_counted(counted, key)}.",
                "Make it smaller.",
            )
        case UnknownSuit(word, nearest):
            return (f"“{word}” is not a suit.", f"Did you mean `{nearest}`? Or type s, h, d or c.")
        case UnknownCard(word, nearest):
            return (
                f"“{word}” is not a card.",
                f"Did you mean `{nearest}`? Cards look like AS, 10H or Q♠.",
            )
        case UnknownMeld(word, nearest):
            return (f"“{word}” is neither a meld nor a card.", f"Did you mean `{nearest}`?")
        case EmptyMeld():
            return ("A meld is missing.", "Give cards, names or a number, with 0 for none.")
        case StraySuit(suit):
            return (f"No meld goes with “{suit}”.", f"Name the meld too: `marriage {suit}`.")
        case NumberAmongMelds(word):
            return (
                f"“{word}” beside other melds could be points or a count.",
                f"Type `+{word}` for more points, `/ {word}` for a partner's, or the meld's name "
                "alone.",
            )
        case NotACall(word):
            return (
                f"“{word}” is not a call.",
                "Type a bid, `p` to pass, a contract such as `NAME 24 s`, or `help`.",
            )
        case MeldOrTricks(who, points):
            return (
                "That could be meld or trick points.",
                f"Type `meld {who} {points}` or `tricks {who} {points}`.",
            )
        case WordsLeftOver(words):
            return (f"The deal is complete before “{words}”.", "Enter one deal a line.")
        case QuestionChanged():
            return (
                "The match has changed in another terminal, so that was not entered.",
                "Answer the new question.",
            )
        case Cancelled():
            return ("Nothing was entered.", "Enter it again when you know.")


def _figure(what: Figure) -> str:
    match what:
        case "bid" | "meld":
            return f"a {what}"
        case "tricks":
            return "trick points"
        case "adjustment":
            return "an adjustment"
        case "deal":
            return "a deal's number"


def _counted(counted: Counted, key: str) -> str:
    match counted:
        case "characters" | "items":
            return f"{counted} in {noun(key)}"
        case "rows":
            return f"{key} in a match"
        case "digits":
            return "digits in a number"
        case "bytes":
            return "bytes in a file"
        case "nesting":
            return "levels of nesting"
        case "calls":
            return "calls in a deal"
        case "melds":
            return "melds"
        case "names":
            return "melds in a hand"
        case "absorbing":
            return "melds that absorb or are absorbed"
