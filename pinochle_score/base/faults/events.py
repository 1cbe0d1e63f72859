"""What an event cannot do, or cannot read."""

from collections.abc import Sequence

from .fault import YES_OR_NO, Doubt, Illegal, NotUnderstood


class TooFewPlayers(Illegal, rule="too-few-players"):
    count: int
    reason = "A table takes four, and that leaves {count:player}."
    advice = "An event needs at least four at all times."


class PairsAndSingles(NotUnderstood, rule="pairs-and-singles"):
    name: str
    in_pairs: bool
    advice = "Give all as single names, or all as pairs such as `Ann+Cy`."

    @property
    def reason(self) -> str:
        if self.in_pairs:
            return "“{name}” is one player among fixed pairs."
        return "“{name}” is a pair among single players."


class NotForAnEvent(NotUnderstood, rule="not-for-an-event"):
    rules: str
    reason = "An event's tables have two pairs, and the rules “{rules}” do not."
    advice = "Choose others with `--rules`."


class WhichColumn(NotUnderstood, rule="which-column"):
    row: str
    reason = "It is not clear which part of “{row}” is the player."
    advice = (
        "Give one name a line, or head the columns: Name; First name and Last name; or Player and"
        " Partner."
    )


class StrayQuote(NotUnderstood, rule="stray-quote"):
    text: str
    reason = "A quotation mark here takes in the lines after it: {text}"
    advice = "Close it on this line, or take it out."


class NoSuchTable(Illegal, rule="no-such-table"):
    number: int
    tables: int
    reason = "There is no table {number}."
    advice = "The tables run from 1 to {tables}: see `event`."


class NoSuchRound(Illegal, rule="no-such-round"):
    number: int
    current: int
    reason = "Round {number} has not been played."
    advice = "This is round {current}."


class HasNoTable(Illegal, rule="has-no-table"):
    name: str
    round: int
    reason = "{name} is at no table in round {round}."
    advice = "Give the table's number, or `--round N` for an earlier round."


class ResultsMissing(Illegal, rule="results-missing"):
    round: int
    tables: Sequence[int]
    flag: str = ""
    may_hold: bool = False
    reason = "Round {round} has no result yet from {tables:tables}."

    @property
    def advice(self) -> str:
        enter = "Enter it with `event result TABLE A B{flag}`, or `event void TABLE{flag}`"
        hold = " To go on without it: `event next --hold`." * self.may_hold
        return f"{enter} if it did not play.{hold}"


class HasAResult(Doubt, rule="has-a-result"):
    table: int
    result: str
    command: str
    reason = "Table {table} has a result already: {result}."
    advice = "To replace it: `{command}`."
    question = "Replace it (y/n)?"
    choices = YES_OR_NO | {"": False}
    tells_its_reason = True


class EventOver(Illegal, rule="event-over"):
    reason = "No round is left to play."
    advice = "`event` shows the places, and `event result` still corrects a slip."


class LastRoundBegun(Illegal, rule="event-over"):
    name: str
    reason = "The last round has a result already, so no round is left to join."
    advice = "`event join {name:quoted} --now` gives a bye in this one."


class HasLeft(Illegal, rule="has-left"):
    name: str
    reason = "{name} has left already."
    advice = "To come back: `event join {name:quoted}`."


class Unseated(Illegal, rule="unseated"):
    name: str
    round: int
    reason = "{name} has neither a table nor a bye in round {round}."
    advice = "Take the name out of `players`, and add it with `event join`."


class Reseated(Illegal, rule="reseated"):
    table: int
    reason = "Table {table} has been seated anew, so this match is not its result."
    advice = "See `event`, and enter the totals with `event result` if they should count."


class MovedOn(Illegal, rule="moved-on"):
    round: int
    reason = "Another terminal has moved to this seating, of round {round}. Nothing was entered."
    advice = "Type it again, with `--round N` if it is for an earlier round."


class NightNotFound(NotUnderstood, rule="night-not-found"):
    id: str
    reason = "The event {id} cannot be read, or is no longer where it was."
    advice = "Enter the totals with `event result`."


class NothingToClear(Illegal, rule="nothing-to-clear"):
    table: int
    round: int
    reason = "Table {table} has no result in round {round}."
    advice = "For an earlier round, add `--round N`."


class CannotHold(Illegal, rule="cannot-hold"):
    tables: Sequence[int]
    is_last: bool
    advice = "Enter the result, or `event void TABLE` if it will not come."

    @property
    def reason(self) -> str:
        if self.is_last:
            return "This is the last round, and the places wait for {tables:tables}."
        return "Winners move, so the next round cannot be seated without {tables:tables}."


class NoRoundFinished(Illegal, rule="no-round-finished"):
    tables: Sequence[int]
    reason = "No round is finished: round 1 has no result yet from {tables:tables}."
    advice = "Enter it, or `event void TABLE` if it did not play."


class HasNoPlace(Illegal, rule="has-no-place"):
    name: str
    round: int
    reason = "{name} has neither a table nor a bye in round {round}."
    advice = "`event card {name:quoted}` shows their rounds."


class SamePlace(Illegal, rule="same-place"):
    one: str
    other: str
    round: int
    reason = "It changes nothing if {one} and {other} change places in round {round}."
    advice = "Name two who are on different sides, or one who plays and one with a bye."


class TableFull(Illegal, rule="table-full"):
    table: int
    names: Sequence[str]
    reason = "Table {table} is full: {names:and} stay there."
    advice = "Give another table, or let one move again with `event stay NAME none`."


class DropsResults(Doubt, rule="drops-results"):
    round: int
    tables: Sequence[int]
    reason = "Round {round} is not finished. To end now drops what came from {tables:tables}."
    advice = "Finish it, `event void` the other tables, or drop it with `event end --force`."
    question = "Drop round {round} (y/n)?"
    choices = YES_OR_NO | {"": False}
    tells_its_reason = True


class NightUnderWay(Doubt, rule="night-under-way"):
    names: Sequence[str]
    reason = "This night is not over."
    question = "Leave it unfinished, and start another for {names:and} (y/n)?"
    choices = YES_OR_NO | {"": False}
    insists = False
    tells_its_reason = True


class MovesPoints(Doubt, rule="moves-points"):
    tables: Sequence[int]
    reason = "What was entered for {tables:tables} stays with the seats, so points change hands."
    question = "Is that how they really sat (y/n)?"
    tells_its_reason = True


class SameTotals(Doubt, rule="same-totals"):
    table: int
    other: int
    reason = "Table {other} has the same two totals, so one slip may have been entered twice."
    question = "Are they right for table {table} too (y/n)?"
    tells_its_reason = True


class ForAHeldTable(Doubt, rule="for-a-held-table"):
    table: int
    round: int
    reason = "Table {table} of round {round} is still out. Its result needs `--round {round}`."
    question = "Is this the result for round {round}, table {table} (y/n)?"


class SeveralNames(Doubt, rule="several-names"):
    name: str
    count: int
    reason = "“{name}” is taken as one name. For {count} players, add `--each`."
    question = "Is “{name}” one player (y/n, or `each` to add {count})?"
    choices = YES_OR_NO | {"e": True, "each": True}
    hint = "Type `y` for one player, `each` for several, or `n` to add nobody."

    @property
    def options(self) -> Sequence[tuple[str, str]]:
        return ("y", "One player"), ("each", "Several"), ("n", "Nobody")


class NotTheWholeName(Doubt, rule="not-the-whole-name"):
    word: str
    name: str
    new: str
    reason = "Nobody is called just “{word}”, so that is taken for {name}."
    question = "Rename {name} to {new} (y/n)?"
    tells_its_reason = True


class KeepThePlan(Doubt, rule="keep-the-plan"):
    reason = "The plan can be kept as nearly as may be, or made anew with fewer repeats."
    question = "Keep the printed plan, and move as few as possible (Y/n)?"
    choices = YES_OR_NO | {"": True}
    hint = "Type `y` or just Enter to keep it, `n` for a new plan, or `undo` to drop this entry."


class RoundClosed(Illegal, rule="round-closed"):
    round: int
    current: int
    reason = "Round {round} is closed, and this is round {current}."
    advice = "Take any correction to the desk."


class NotAReport(NotUnderstood, rule="not-a-report"):
    reason = "A report is JSON with a `player`, and whole numbers for `round`, `ours` and `theirs`."
    advice = "Send all four."


class NoReport(Illegal, rule="no-report"):
    table: int
    round: int
    reason = "No report is waiting from table {table} in round {round}."
    advice = "`event` shows those that are. For a held table, add `--round N`."


class NoAgreedReports(Illegal, rule="no-agreed-reports"):
    reason = "No table without a result has a report that both sides agree on."
    advice = "`event` shows what has been reported."


class ReportsClash(Illegal, rule="reports-clash"):
    told: str
    table: int
    flag: str
    reason = "{told}"
    advice = "Ask the table, and enter `event result {table} A B{flag}`."


class TakeReports(Doubt, rule="take-reports"):
    told: Sequence[str]
    reason = "{told:sentences}"
    question = "Take these figures (y/n)?"
    tells_its_reason = True
