"""The desk carries out a sentence's order, after a question if the order is only a guess."""

from collections.abc import Sequence

from ...base.faults import YES_OR_NO, Doubt, Fault, NotUnderstood
from ...base.quoting import quote
from ...keeper.replies import Answer
from ...keeper.running import answer_to_command
from ...keeper.session import Session
from ...language.sentences.matcher import Sure
from ...language.unsure import Unsure, letters_for
from ..commands import night_commands, seat_commands
from ..model.event import Event
from ..night_file import event_in_use
from ..night_words import read_entrant, read_slip, round_flag
from ..views.night_views import result_in_words
from ..views.report_views import TAKE_KEY
from . import desk_orders as orders
from .desk_orders import DeskOrder
from .desk_reader import DeskSentence

_LONGEST_SLIP = 3  # words


class NotForTheDesk(NotUnderstood, rule="not-an-entry"):
    words: str
    reason = "“{words}” is neither a result, a change nor a question."
    advice = "Give a table and both totals, as in `3 212 187`. `help` shows the rest."


class StillUnderWay(Doubt, rule="night-under-way"):
    reason = "This night is not over."
    advice = "To start another all the same: `new --again`."
    question = "Leave it unfinished, and start another (y/n)?"
    choices = YES_OR_NO | {"": False}
    insists = False
    tells_its_reason = True


def hear_at_the_desk(
    words: Sequence[str], session: Session, command: str, refusal: Fault | None
) -> Answer:
    """Carry out a sentence that is sure, and raise the question for one that is not.

    If the line was first tried as a command, `command` is its name and `refusal` is why it failed.
    """
    file = event_in_use(session.file_flag)
    text = " ".join(words)
    event = file.load().state.event
    before = file.before_last_entry()
    sentence = DeskSentence(text, event, before and before.event)
    proof = sentence.proof()
    if not isinstance(proof, Sure) and proof.fault:
        raise proof.fault
    drafts = [proof.draft] if isinstance(proof, Sure) else [one.draft for one in sentence.guesses()]
    found = [draft.order for draft in drafts if draft.order]
    if not found:
        if not refusal and len(words) <= _LONGEST_SLIP and words[-1][-1:].isdecimal():
            read_slip(words, event, None)  # This says what is wrong with it as a slip.
        raise refusal or NotForTheDesk(text)
    commands, wordings = zip(*(_described(order, event) for order in found), strict=True)
    if isinstance(proof, Sure) and command in ("", commands[0].split()[0]):
        return _carry_out(found[0], session)
    letters = letters_for(lambda letter: letter == TAKE_KEY)
    doubt = Unsure(text, [[one] for one in commands], wordings, letters, refusal=refusal)
    return _carry_out(found[doubt.choice(session.exchange.replies)], session)


def _described(order: DeskOrder, event: Event) -> tuple[str, str]:  # noqa: C901 (a flat match)
    """Return the command that would give the order, and the order in words."""
    name = event.name
    match order:
        case orders.EnterResult((number, table, totals)):
            sitting = event.rounds[number - 1].tables[table - 1]
            sides = (f"{name(*side)} {n}" for side, n in zip(sitting.sides, totals, strict=True))
            was = ""
            if sitting.is_settled:
                was = f", in place of {result_in_words(event, number, table)}"
            command = f"result {table} {totals[0]} {totals[1]}{round_flag(number, event)}"
            return command, f"{_table(number, table, event)}: {', '.join(sides)}{was}"
        case orders.ClearTable(number, table):
            command = f"clear {table}{round_flag(number, event)}"
            return command, f"take away the result of {_table(number, table, event)}"
        case orders.VoidTable(number, table):
            command = f"void {table}{round_flag(number, event)}"
            return command, f"{_table(number, table, event)} did not play"
        case orders.NextRound(hold):
            if hold:
                return "next --hold", "seat the next round, with results still out"
            return "next", "go on to the next round"
        case orders.AdjustPoints(entrant, points, note):
            command = f"adjust {quote(name(entrant))} {points} {quote(note) if note else ''}"
            return command.strip(), f"{name(entrant)}: {points:+}" + (f" ({note})" if note else "")
        case orders.Join(newcomer):
            return f"join {quote(newcomer)}", f"{newcomer} joins"
        case orders.Leave(entrant):
            return f"leave {quote(name(entrant))}", f"{name(entrant)} leaves"
        case orders.ChangePlaces(one, other):
            command = f"swap {quote(name(one))} {quote(name(other))}"
            return command, f"{name(one)} and {name(other)} change places"
        case orders.Stay(entrant, table):
            return f"stay {quote(name(entrant))} {table}", f"{name(entrant)} stays at table {table}"
        case orders.RenamePlayer(old, new):
            return f"rename {quote(old)} {quote(new)}", f"{old} is now called {new}"
        case orders.SetClock(minutes):
            return f"clock {minutes}", f"set the clock to {minutes} minutes"
        case orders.EndNight():
            return "end", "end the night"
        case orders.StartAgain(flags):
            command = " ".join(["new --again", *map(quote, flags)])
            return command, "start another night like the last"
        case orders.StartPlayoff(count, flags):
            command = " ".join([f"playoff {count}", *map(quote, flags)])
            return command, f"start a playoff among the top {count}"
        case orders.ShowSeason(by):
            return f"season --by {by}", f"show the season's standings by {by}"
        case orders.ShowPrizes():
            return "prizes", "show the prizes"
        case orders.UndoChange():
            return "undo", "take back the last change"
        case orders.ShowNight(shown):
            if shown:
                return f"round {shown}", f"show round {shown}"
            return "show", "show the seating and the standings"
        case orders.ShowCard(entrant):
            return f"card {quote(name(entrant))}", f"show the card of {name(entrant)}"


def _table(number: int, table: int, event: Event) -> str:
    return f"table {table}" if number == event.round else f"table {table} of round {number}"


def _start_again(session: Session, flags: Sequence[str]) -> Answer:
    if not event_in_use(session.file_flag).load().state.event.over:
        session.confirm(StillUnderWay())
    return answer_to_command(["event", "new", "--again", *flags], session)


def _carry_out(order: DeskOrder, session: Session) -> Answer:  # noqa: C901 (a flat match)
    match order:
        case orders.EnterResult(slip, corrects):
            return night_commands.enter_result(session, lambda *_: slip, asks_first=not corrects)
        case orders.ClearTable(number, table):
            return night_commands.mark_table(session, "clear", lambda _: (number, table))
        case orders.VoidTable(number, table):
            return night_commands.mark_table(session, "void", lambda _: (number, table))
        case orders.NextRound(hold):
            return night_commands.next_(session, hold)
        case orders.AdjustPoints(entrant, points, note):
            return night_commands.enter_adjustment(session, lambda _: (entrant, points, note))
        case orders.Join(newcomer):
            return seat_commands.enter_join(session, lambda *_: [read_entrant(newcomer)])
        case orders.Leave(entrant):
            return seat_commands.enter_leave(session, lambda _: entrant)
        case orders.ChangePlaces(one, other):
            return seat_commands.enter_swap(session, lambda _: [(one, other)])
        case orders.Stay(entrant, table):
            return seat_commands.enter_stay(session, lambda _: (entrant, table))
        case orders.RenamePlayer(old, new):
            return seat_commands.enter_rename(session, lambda *_: (old, new))
        case orders.SetClock(minutes):
            return night_commands.set_clock(session, minutes)
        case orders.EndNight():
            return night_commands.end(session)
        case orders.StartAgain(flags):
            return _start_again(session, flags)
        case orders.StartPlayoff(count, flags):
            return answer_to_command(["event", "playoff", str(count), *flags], session)
        case orders.ShowSeason(by):
            return answer_to_command(["event", "season", "--by", by], session)
        case orders.ShowPrizes():
            return answer_to_command(["event", "prizes"], session)
        case orders.UndoChange():
            return night_commands.undo(session)
        case orders.ShowNight(shown):
            return night_commands.show_round(session, shown)
        case orders.ShowCard(entrant):
            return night_commands.show_card(session, lambda _: entrant)
