"""Files that cannot be found, read or written, in words."""

from ...base.faults.files import (
    AlreadyRestored,
    AmbiguousMatch,
    Busy,
    CannotPrint,
    CannotRead,
    CannotWrite,
    CurlyQuotes,
    EmptyFile,
    ExportOverRecord,
    FileExists,
    FileFault,
    MatchExists,
    NewerFormat,
    NoMatch,
    NoRecords,
    NotARecord,
    NothingToRestore,
    NotToml,
    UnknownMatch,
    UnquotedName,
    WrongEncoding,
)
from .steps import EDIT, perhaps


def explain(fault: FileFault) -> tuple[str, str]:
    match fault:
        case NoMatch():
            return (
                "There is no match yet.",
                "Start one with `pinochle-score table`, or `pinochle-score new Ann Bob Cy Dee`.",
            )
        case UnknownMatch(word, nearest):
            return (
                f"No match has the id “{word}”.",
                perhaps(nearest, "`matches` lists them."),
            )
        case AmbiguousMatch(word, count):
            return (f"{count} matches have “{word}” in their ids.", "Type more of it.")
        case MatchExists():
            return ("The file exists, and `new` never overwrites one.", "Name another file.")
        case FileExists():
            return ("The file exists.", "Name another, or overwrite it with `--force`.")
        case ExportOverRecord():
            return ("That is the record itself.", "Name another file.")
        case NoRecords():
            return ("There is no record in this folder.", "Name a record, or another folder.")
        case CannotRead(cause):
            return (f"It cannot be read: {cause}.", "Check the path and its permissions.")
        case CannotWrite(cause):
            return (
                f"It cannot be written: {cause}. Nothing was changed.",
                "Check the folder, its permissions and the free space, and try again.",
            )
        case CannotPrint(cause):
            return (f"The answer cannot be printed: {cause}.", "`score` shows what is recorded.")
        case Busy(seconds):
            return (
                f"Another command has held it for {seconds} seconds.",
                "End that one, and try again.",
            )
        case NewerFormat(number, known):
            return (
                f"It is in format {number}, from a newer pinochle-score. This one reads format "
                f"{known}.",
                "Upgrade pinochle-score to open it.",
            )
        case WrongEncoding():
            return ("Its encoding is neither UTF-8 nor UTF-16.", "Save it as UTF-8.")
        case NotToml(cause, text):
            return (f"This is not TOML ({cause}): {text}", EDIT)
        case CurlyQuotes():
            return ("It has curly quotes, as word processors make.", 'Use straight ones: "Ann".')
        case EmptyFile():
            return ("The file is empty.", "Name another file.")
        case NotARecord():
            return ("This is a rules file, not a record.", "Play by it with `--rules FILE`.")
        case UnquotedName(name):
            return (f"The name {name} needs quotes in TOML.", f'Write it as "{name}".')
        case NothingToRestore():
            return ("No earlier state of it is kept.", "Mend it in an editor.")
        case AlreadyRestored():
            return ("It is just as it was last saved.", "To take back an entry, use `undo`.")
