"""Keys and values that a file or `--set` cannot have, in words."""

from ...base import limits
from ...base.faults.settings import (
    BadDeck,
    BadSetting,
    Clash,
    Contradiction,
    GivenTwice,
    MissingKey,
    SettingFault,
    UnknownChoice,
    UnknownKey,
    UnknownMeldRow,
    UnknownPreset,
    Wanted,
    WrongValue,
)
from ..phrases import listed, noun
from .steps import EDIT, perhaps


def explain(fault: SettingFault) -> tuple[str, str]:
    match fault:
        case UnknownPreset(word, nearest, names):
            return (
                f"No rules are called “{word}”. The presets are {listed(names)}.",
                perhaps(nearest, "Name one of them, or a rules file."),
            )
        case BadSetting(word):
            return (f"“{word}” is not a setting.", "Type key=value, as in `--set set_costs=bid`.")
        case UnknownKey(key, table, nearest):
            return (
                f"“{key}” is not a key of {noun(table)}.",
                perhaps(nearest, "Take it out, or see the manual for the keys."),
            )
        case UnknownChoice(key, word, choices, nearest):
            return (
                f"{key} cannot be “{word}”: it is {listed(choices, 'or')}.",
                perhaps(nearest, "Choose one of them."),
            )
        case UnknownMeldRow(key, nearest):
            return (
                f"No meld is called “{key}”.",
                perhaps(nearest, "A new meld needs both `cards` and `points`."),
            )
        case WrongValue(key, value, wanted):
            return (f"{noun(key)} must be {_wanted(wanted)}, not {_shown(value)}.", EDIT)
        case Contradiction(key, why, figure):
            return (f"{key} cannot stand: {_clash(why, figure)}.", EDIT)
        case BadDeck(size, kitty, players, fitting):
            return (
                f"{size} cards with kitty = {kitty} cannot be dealt evenly to {players} players.",
                f"Try `kitty={fitting}`, or change `copies` or `nines`.",
            )
        case MissingKey(key):
            return (f"The key “{key}” is missing.", "Add it.")
        case GivenTwice(key, who):
            return (f"{key}{who and ' for ' + who} is given twice.", "Keep one.")


def _shown(value: object) -> str:
    kinds: dict[type, str] = {dict: "a table", list: "a list"}
    return kinds.get(type(value)) or f"“{str(value)[: limits.NAME]}”"


def _wanted(wanted: Wanted | range) -> str:
    match wanted:
        case range() if len(wanted) == 1:
            return f"{wanted[0]} in that place"
        case range():
            return f"a number from {wanted[0]:,} to {wanted[-1]:,}"
        case "number":
            return "a whole number"
        case "flag":
            return "true or false"
        case "text":
            return "text in quotes"
        case "table":
            return "a table"
        case "rows":
            return "a list of tables, each under its name in [[double brackets]]"
        case "title":
            return "a word or two"
        case "meld name":
            return "words that are neither cards nor a suit"
        case "cards":
            return 'cards such as "QS JD", or ranks such as "K Q" with the scope "trump" or "plain"'
        case "player":
            return "one player"
        case "call":
            return 'a number or "pass"'
        case "steps":
            return "pairs of a figure and the multiple above it, such as [[60,5],[100,10]]"
        case "pair":
            return "two players, such as Ann+Cy"
        case "date":
            return "a date with the year first, such as 2026-01-31"


def _clash(why: Clash, figure: int) -> str:
    match why:
        case "falling points":
            return "two are worth less than one"
        case "absorbs itself":
            return "a meld cannot absorb itself"
        case "no points":
            return "no card and no trick is worth a point"
        case "too few points":
            return f"a deal holds only {figure} trick points"
        case "called partner":
            return "a partner is called only among four or more, on two sides"
        case "uneven sides":
            return f"{figure} players do not make equal sides. For five, start from `five-handed`"
        case "two-handed":
            return "two players, a stock and no auction go together, as in `two-handed`"
        case "no declarer":
            return "with no auction there is no declarer"
        case "uneven stock":
            return "both players must get cards, and draw equally many"
        case "three sides":
            return (
                "with three sides in a deal, there is no one other "
                "side to get it. Take another value"
            )
        case "no end":
            return "no match could end. Set `target`, `deals`, `lead` or `floor`"
        case "too few copies":
            return "it needs more copies of a card than the deck has"
