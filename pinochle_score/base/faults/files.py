"""Files that cannot be found, read or written."""

from .fault import Code, NotUnderstood

code = Code["FileFault"]


@code("no-match")
class NoMatch(NotUnderstood): ...


@code("unknown-match")
class UnknownMatch(NotUnderstood):
    word: str
    nearest: str


@code("ambiguous-match")
class AmbiguousMatch(NotUnderstood):
    word: str
    count: int


@code("match-exists")
class MatchExists(NotUnderstood): ...


@code("file-exists")
class FileExists(NotUnderstood): ...


@code("export-over-record")
class ExportOverRecord(NotUnderstood): ...


@code("no-records")
class NoRecords(NotUnderstood): ...


@code("cannot-read")
class CannotRead(NotUnderstood):
    cause: str


@code("cannot-write")
class CannotWrite(NotUnderstood):
    cause: str


@code("cannot-print")
class CannotPrint(NotUnderstood):
    cause: str


@code("busy")
class Busy(NotUnderstood):
    seconds: int


@code("newer-format")
class NewerFormat(NotUnderstood):
    number: int
    known: int


@code("wrong-encoding")
class WrongEncoding(NotUnderstood): ...


@code("not-toml")
class NotToml(NotUnderstood):
    cause: str
    text: str


@code("curly-quotes")
class CurlyQuotes(NotUnderstood): ...


@code("empty-file")
class EmptyFile(NotUnderstood): ...


@code("not-a-record")
class NotARecord(NotUnderstood): ...


@code("unquoted-name")
class UnquotedName(NotUnderstood):
    name: str


@code("nothing-to-restore")
class NothingToRestore(NotUnderstood): ...


@code("already-restored")
class AlreadyRestored(NotUnderstood): ...


FileFault = (
    NoMatch
    | UnknownMatch
    | AmbiguousMatch
    | MatchExists
    | FileExists
    | ExportOverRecord
    | NoRecords
    | CannotRead
    | CannotWrite
    | CannotPrint
    | Busy
    | NewerFormat
    | WrongEncoding
    | NotToml
    | CurlyQuotes
    | EmptyFile
    | NotARecord
    | UnquotedName
    | NothingToRestore
    | AlreadyRestored
)
