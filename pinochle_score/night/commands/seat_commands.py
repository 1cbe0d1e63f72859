"""These commands change who is at a night, and where they sit."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from ...base.faults import YES_OR_NO, Doubt, Usage, WrongWords
from ...base.quoting import quote
from ...base.text import tidy
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...language.arguments import Words
from ...match.who import label
from ..model.event import Entrant, Event
from ..model.seat_changes import joined, renamed, staying, swapped, without
from ..night_words import (
    check_only_names,
    find_player,
    read_entrant,
    read_entrants,
    read_renaming,
    read_stay,
    read_swap,
    round_flag,
)
from ..views.seat_replies import join_reply, leave_reply, rename_reply, stay_reply, swap_reply
from .organiser import Organiser, round_meant


class MovesPoints(Doubt, rule="moves-points"):
    tables: Sequence[int]
    reason = "What was entered for {tables:tables} stays with the seats, so points change hands."
    question = "Is that how they really sat (y/n)?"
    tells_its_reason = True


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


def join(
    session: Session, name: Words, now: bool = False, each: bool = False, **plan: bool
) -> Answer:
    def read(event: Event, organiser: Organiser) -> list[Entrant]:
        check_only_names(name)
        return read_entrants(name) if each else _one_or_several(name, event, organiser)

    return enter_join(session, read, now, **plan)


def enter_join(
    session: Session,
    read: Callable[[Event, Organiser], list[Entrant]],
    now: bool = False,
    **plan: bool,
) -> Answer:
    organiser = Organiser(session)

    def make(event: Event) -> tuple[Event, str]:
        entrants = read(event, organiser)
        if not entrants:
            raise WrongWords("event join NAME")
        after, flag = _kept_or_replanned(
            lambda keep: joined(event, *entrants, now=now, keep_plan=keep), event, organiser, **plan
        )
        names = " ".join(quote("+".join(entrant)) for entrant in entrants)
        command = f"event join {names}"
        if len(entrants) > 1:
            command += " --each"
        if now:
            command += " --now"
        return after, command + flag

    return organiser.enter(make, lambda was, night: join_reply(was, night.event))


def _one_or_several(words: Words, event: Event, organiser: Organiser) -> list[Entrant]:
    """Return who joins. If the words outnumber any name's here, ask if they are several people."""
    whole, several = read_entrant(" ".join(words)), read_entrants(words)
    longest = max(len(name.split()) for name in event.all_players)
    is_usual = all(len(name.split()) <= longest and "," not in name for name in whole)
    # Neither the initial in `Ann B.` nor the figure in `Guest 2` is somebody.
    has_a_tag = any(re.fullmatch(r"\+?\d+|[A-Za-z]\.?", name) for one in several for name in one)
    are_entrants = len(several) > 1 and all(len(one) == len(event.entrants[0]) for one in several)
    if has_a_tag or not are_entrants or (is_usual and len(whole) == len(several[0])):
        return [whole]
    doubt = SeveralNames(tidy(" ".join(words)), len(several))
    organiser.query(doubt)
    is_each = organiser.can_ask and doubt.reply(organiser.session.exchange.replies)[0] == "e"
    return several if is_each else [whole]


def leave(session: Session, name: Words, after: bool = False, **plan: bool) -> Answer:
    return enter_leave(session, lambda event: find_player(" ".join(name), event)[0], after, **plan)


def enter_leave(
    session: Session, who: Callable[[Event], int], after: bool = False, **plan: bool
) -> Answer:
    organiser = Organiser(session)

    def make(event: Event) -> tuple[Event, str]:
        entrant = who(event)
        new, flag = _kept_or_replanned(
            lambda keep: without(event, entrant, after, keep), event, organiser, **plan
        )
        when = " --after" if after else ""
        return new, f"event leave {quote(event.name(entrant))}{when}{flag}"

    return organiser.enter(make, lambda was, night: leave_reply(was, night.event, who(was)))


def _kept_or_replanned(
    change: Callable[[bool], Event],
    before: Event,
    organiser: Organiser,
    keep_plan: bool = False,
    replan: bool = False,
) -> tuple[Event, str]:
    """Return the changed event with its plan kept or made anew, and the flag that says which."""
    if keep_plan and replan:
        raise Usage("Give --keep-plan or --replan, and not both")
    has_later_rounds = len(before.rounds) != before.round
    should_ask = organiser.can_ask and has_later_rounds and not replan
    if not keep_plan and not should_ask:
        return change(False), ""
    kept = change(True)  # A refusal comes before the question.
    if keep_plan or organiser.chooses(KeepThePlan()):
        return kept, " --keep-plan"
    return change(False), ""


def rename(session: Session, old: str, new: Words) -> Answer:
    def read(event: Event, organiser: Organiser) -> tuple[str, str]:
        word, right = old, tidy(" ".join(new))
        if session.at_table or organiser.can_ask:  # In a shell script, one word is the old name.
            word, right = read_renaming([old, *new], event)
        _, wrong = find_player(word, event)
        renamed(event, wrong, right)  # A refusal comes before the question.
        if label(old) != label(wrong):
            organiser.query(NotTheWholeName(old, wrong, right))
        return wrong, right

    return enter_rename(session, read)


def enter_rename(session: Session, read: Callable[[Event, Organiser], tuple[str, str]]) -> Answer:
    organiser = Organiser(session)
    messages: list[str] = []

    def make(event: Event) -> tuple[Event, str]:
        wrong, right = read(event, organiser)
        after = renamed(event, wrong, right)
        messages.append(rename_reply(wrong, tidy(right)))
        return after, f"event rename {quote(wrong)} {quote(right)}"

    return organiser.enter(make, lambda *_: messages)


def swap(session: Session, names: Words, round: str | None = None) -> Answer:
    return enter_swap(session, partial(read_swap, names), round)


def enter_swap(
    session: Session, read: Callable[[Event], list[tuple[int, int]]], round: str | None = None
) -> Answer:
    organiser = Organiser(session)

    def make(event: Event) -> tuple[Event, str]:
        number = round_meant(round, event)
        swaps = read(event)
        after = event
        for one, other in swaps:
            after = swapped(after, number, one, other)
        tables = zip(event.rounds[number - 1].tables, after.rounds[number - 1].tables, strict=True)
        if scored := [n for n, (old, new) in enumerate(tables, 1) if old.is_settled and old != new]:
            organiser.query(MovesPoints(scored))
        both = " ".join(quote(event.name(*movers)) for movers in zip(*swaps, strict=True))
        return after, f"event swap {both}{round_flag(number, event)}"

    return organiser.enter(
        make, lambda was, night: swap_reply(was, night.event, round_meant(round, was))
    )


def stay(session: Session, place: Words) -> Answer:
    return enter_stay(session, partial(read_stay, place))


def enter_stay(session: Session, read: Callable[[Event], tuple[int, int | None]]) -> Answer:
    def make(event: Event) -> tuple[Event, str]:
        entrant, table = read(event)
        command = f"event stay {quote(event.name(entrant))} {table or 'none'}"
        return staying(event, entrant, table), command

    return Organiser(session).enter(
        make, lambda was, night: stay_reply(was, night.event, *read(was))
    )
