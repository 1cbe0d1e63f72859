"""What the commands of a deal do. Their help and flags are in `commands`.

Loading the parser is a quarter of a command's time, and a line with no flags has nothing to parse.
So `app` calls these itself when it can.
"""

from collections.abc import Callable, Sequence
from functools import partial

from ..base.fields import replace
from ..entries import words as read
from ..entries.corrections import Redeal
from ..entries.dealing import Concede, Moon, Trump
from ..present import data
from ..present.replies import score_view, undo_answer
from ..rules.card_words import read_trump_or_card
from .session import Session


def bid(session: Session, call: Sequence[str]) -> None:
    session.enter(lambda state: read.read_bid(call, state))


def pass_(session: Session, player: Sequence[str] = ()) -> None:
    session.enter(lambda state: read.read_pass(player, state))


def trump(session: Session, suit: Sequence[str], deal: int | None = None) -> None:
    session.enter(lambda state: Trump(*read_trump_or_card(" ".join(suit)), deal=deal))


def contract(session: Session, result: Sequence[str], deal: int | None = None) -> None:
    session.enter(lambda state: read.read_contract(result, state, deal))


def meld(session: Session, shown: Sequence[str], deal: int | None = None) -> None:
    from ..entries.meld_talk import hear_melds

    session.hear(lambda hearing: hear_melds(shown, hearing, deal))


def tricks(
    session: Session, figures: Sequence[str], took: bool | None = None, deal: int | None = None
) -> None:
    session.enter(
        lambda state: replace(
            read.read_tricks(figures, state, took, deal), in_parts=session.at_table
        )
    )


def concede(session: Session, deal: int | None = None) -> None:
    session.enter(lambda state: Concede(deal=deal))


def renege(session: Session, who: Sequence[str], deal: int | None = None) -> None:
    session.enter(lambda state: read.read_renege(who, state, deal))


def moon(session: Session, deal: int | None = None) -> None:
    session.enter(lambda state: Moon(deal=deal))


def partner(session: Session, name: Sequence[str], deal: int | None = None) -> None:
    session.enter(lambda state: read.read_partner(name, state, deal))


def out(session: Session, claim: Sequence[str], deal: int | None = None) -> None:
    session.enter(lambda state: read.read_claim(claim, state, deal))


def redeal(session: Session, deal: int | None = None) -> None:
    session.enter(lambda state: Redeal(deal=deal))


def undo(session: Session) -> None:
    undone = session.undo()
    session.answer(
        lambda: data.match(undone.after) | {"undone": undone.commands},
        lambda: undo_answer(undone, session.manner),
    )


def score(session: Session, chart: bool = False) -> int:
    state = session.current.state()
    session.answer(lambda: data.match(state), lambda: score_view(state, session.manner, chart))
    return 1 if state.faults else 0


ALONE: dict[str, Callable[[Session], int | None]] = {
    action.__name__.rstrip("_"): action for action in (pass_, concede, moon, redeal, undo, score)
}
WITH_WORDS: dict[str, Callable[[Session, Sequence[str]], None]] = {
    action.__name__.rstrip("_"): action
    for action in (bid, pass_, trump, contract, meld, tricks, renege, partner, out)
}


def unflagged(name: str, words: Sequence[str], session: Session) -> Callable[[], int | None] | None:
    """The action, if it is one of these and its words leave nothing for the parser."""
    if not words:
        return partial(ALONE[name], session) if name in ALONE else None
    if name in WITH_WORDS and not any(word.startswith("-") for word in words):
        return partial(WITH_WORDS[name], session, words)
    return None
