"""The questions that start a match at the table."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from ...entries.words import read_players
from ...records import disk
from ...rules import tables
from ...rules.faults import Fault
from ...rules.text import fold
from ...scoring.replay import State
from ...scoring.seating import Seating
from .. import choosing
from ..choosing import Chosen
from ..commands.starting import start
from ..session import Session
from ..wording.rules import SET_COSTS, set_cost

_T = TypeVar("_T")
AskWords = Callable[[str], list[str]]
HELP = (
    "The dealer is a name. The rules are a preset, a file, or changes such as `target=200`. "
    "Enter takes what is offered, and `amend` can change either later."
)


def players_question(last: State | None) -> str:
    if last is None:
        return "Players, clockwise (such as Ann Bob Cy Dee)?"
    return f"Players, clockwise (Enter for {', '.join(last.seating.names)})?"


def set_up(
    session: Session, ask: AskWords, words: Sequence[str], last: State | None, asked: Chosen | None
) -> None:
    """Start a match from the answer to `players_question`, and two more."""
    players = read_players(words) if words or last is None else last.seating.names
    chosen = asked or _offered_rules(players, last)
    chosen.rules.check_players(players)

    def read_dealer(words: list[str]) -> str:
        return players[Seating(players).player(" ".join(words)) if words else 0]

    def read_rules(words: list[str]) -> Chosen:
        answer = _changed(chosen, words)
        answer.rules.check_players(players)
        return answer

    dealer = _until_understood(
        session, ask, f"Who deals first (Enter for {players[0]})?", read_dealer
    )
    others = " or ".join(f"`{cost}`" for cost in SET_COSTS if cost != chosen.rules.set_costs)
    presets = ", ".join(tables.presets_for(len(players)))
    session.out.show(
        [
            f"{chosen.sentence} {set_cost(chosen.rules)}",
            f"Type {others} to change that cost, or other rules: {presets}, or a file.",
        ]
    )
    rules = _until_understood(session, ask, "Rules (Enter keeps these)?", read_rules)
    _begin(session, players, dealer, rules)


def rematch(session: Session, last: State) -> None:
    """The same players and rules, with the deal moving on."""
    names = last.seating.names
    dealer = last.match.due_to_deal(last.scored[-1].number + 1)
    _begin(session, names, names[dealer], Chosen(last.rules, "as in the last match"))


def _begin(session: Session, players: tuple[str, ...], dealer: str, chosen: Chosen) -> None:
    if (path := session.named_file) and disk.exists(path):
        paths = (path.parent / f"{path.stem}-{number}{path.suffix}" for number in count(2))
        session.named_file = next(other for other in paths if not disk.exists(other))
        session.out.show([f"This match is kept in {session.named_file}."])
    start(session, players, dealer, chosen)


def _offered_rules(players: tuple[str, ...], last: State | None) -> Chosen:
    """The saved rules, else the last match's, else a preset: the first that seats these players."""
    default = choosing.for_a_match(None, None)
    offers = [default] if default.source else []
    offers += [Chosen(last.rules, "as in the last match")] if last else []
    offers += [Chosen(tables.preset(name)) for name in tables.presets_for(len(players))]
    return next((offer for offer in offers if offer.rules.players == len(players)), default)


def _changed(chosen: Chosen, words: list[str]) -> Chosen:
    """Each word is a cost, a `key=value`, or the name of other rules."""
    for word in words:
        if fold(word) in SET_COSTS or "=" in word:
            setting = word if "=" in word else f"set_costs={word}"
            chosen = Chosen(chosen.rules).with_settings([setting])
        elif fold(word) not in ("y", "yes", "--rules", "--set"):
            chosen = choosing.for_a_match(word, None)
    return chosen


def _until_understood(
    session: Session, ask: AskWords, question: str, read: Callable[[list[str]], _T]
) -> _T:
    while True:
        try:
            return read(ask(question))
        except Fault as fault:
            session.refuse(fault)
