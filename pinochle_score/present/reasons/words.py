"""Words that cannot be read, in words."""

from ...base.faults.words import (
    Cancelled,
    Counted,
    EmptyMeld,
    Figure,
    MeldAwaited,
    MeldOrTricks,
    MeldsOrContract,
    NameOrMeld,
    NotACall,
    NotANumber,
    NotText,
    NumberAmongMelds,
    OverLimit,
    QuestionChanged,
    RanksOfTrump,
    StraySuit,
    TooManyMelds,
    UnknownCard,
    UnknownCommand,
    UnknownMeld,
    UnknownSuit,
    Usage,
    WordFault,
    WordsLeftOver,
    WrongWords,
)
from ..phrases import counted, either, listed, noun
from .steps import perhaps


def explain(fault: WordFault) -> tuple[str, str]:
    match fault:
        case Usage(message):
            return (f"{message}.", "`--help` lists what can be typed.")
        case UnknownCommand(word, nearest):
            return (
                f"There is no command “{word}”.",
                perhaps(nearest, "`help` lists them."),
            )
        case WrongWords(usage):
            return ("That is not what the command takes.", f"Type `{usage}`.")
        case NotText():
            return ("The line holds a null character.", "Type it again, or save the file as UTF-8.")
        case NotANumber(word, what):
            return (f"“{word}” is not a whole number.", f"Give {_figure(what)} in digits.")
        case OverLimit(what_of, most, key):
            return (
                f"That is over the limit of {most:,} {_counted(what_of, key)}.",
                "Make it smaller.",
            )
        case UnknownSuit(word, nearest):
            return (f"“{word}” is not a suit.", perhaps(nearest, "Type s, h, d or c."))
        case UnknownCard(word, nearest):
            return (
                f"“{word}” is not a card.",
                perhaps(nearest, "Give each a rank and a suit, as in AS, 10H or Q♠."),
            )
        case UnknownMeld(word, nearest):
            return (
                f"“{word}” is neither a meld nor a card.",
                perhaps(
                    nearest, "Give a number, cards such as QS JD, or names: `rules` lists them."
                ),
            )
        case EmptyMeld():
            return ("A meld is missing.", "Give cards, names or a number, with 0 for none.")
        case StraySuit(suit):
            return (f"No meld goes with “{suit}”.", f"Name the meld too: `marriage {suit}`.")
        case NumberAmongMelds(word, worth):
            why = (
                f"The meld beside “{word}” is worth {worth} here, so that may be a slip, or more."
                if worth and str(worth) != word
                else f"“{word}” beside other melds could be points or a count."
            )
            return (
                why,
                f"Type `+{word}` for more points, `/ {word}` for a partner's, "
                "or the meld's name alone.",
            )
        case RanksOfTrump():
            return (
                "Those cards of trump are not just melds.",
                "Name their suit, as in `A K of hearts`.",
            )
        case NameOrMeld(line, commands):
            return (
                f"“{line}” could start with a player's name, or be all meld.",
                f"Type {either(commands)}.",
            )
        case MeldsOrContract(melds, contract):
            return "That could be two melds or a new contract.", f"Type `{melds}` or `{contract}`."
        case MeldAwaited(player):
            return f"The deal waits for the meld of {player}.", "Enter it, with 0 for none."
        case TooManyMelds(count, waiting):
            return (
                f"That is {counted(count, 'figure')} for the meld of {listed(waiting)}.",
                "Give one for each player. Trick points go on a line of their own.",
            )
        case NotACall(word):
            return (
                f"“{word}” is not a call.",
                "Type a bid, `p` to pass, a contract such as `NAME 24 s`, or `help`.",
            )
        case MeldOrTricks(words):
            return (
                "That could be meld or trick points.",
                f"Type `meld {words}` or `tricks {words}`.",
            )
        case WordsLeftOver(words):
            return (f"The deal is complete before “{words}”.", "Enter one deal a line.")
        case QuestionChanged():
            return (
                "The match has changed in another terminal, so that was not entered.",
                "Answer the new question.",
            )
        case Cancelled():
            return ("Nothing was changed.", "Type it again when you know.")


def _figure(what: Figure) -> str:
    match what:
        case "bid" | "meld" | "total":
            return f"a {what}"
        case "tricks":
            return "trick points"
        case "adjustment":
            return "an adjustment"
        case "deal" | "round":
            return f"a {what}'s number"


def _counted(what: Counted, key: str) -> str:
    match what:
        case "characters" | "items":
            return f"{what} in {noun(key)}"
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
