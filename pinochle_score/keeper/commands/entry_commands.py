"""These commands record a deal, put it right, or show the score."""

from collections.abc import Callable, Sequence

from ...base.faults import YES_OR_NO, Doubt, Usage
from ...base.fields import replace
from ...base.text import read_number
from ...language import arguments as read
from ...language.arguments import Words
from ...match import who
from ...match.entries.corrections import (
    ChangeDate,
    ChangeDealer,
    ChangeRules,
    ChangeStakes,
    End,
    Redeal,
    Swap,
)
from ...match.entries.dealing import Concede, Moon, Trump
from ...match.entries.entry import Entry
from ...match.facts import Stop
from ...match.replay import State
from ...rules.card_words import read_trump_or_card
from ...rules.presets import with_settings
from ...store.formats.reading import read_date
from ..replies import Answer
from ..session import Session
from ..views.match_replies import score_view, undo_answer

_Deal = str | None
_OldAndNew = tuple[str, str] | None


class EnteredElsewhere(Doubt, rule="entered-elsewhere"):
    commands: Sequence[str]
    reason = "The last entry was made elsewhere: {commands:typed}."
    advice = "Take it back there, or in the shell."
    question = "Take it back (y/n)?"
    choices = YES_OR_NO | {"": False}
    tells_its_reason = True


def bid(session: Session, call: Words) -> Answer:
    return session.enter(lambda state: read.read_bid(call, state))


def pass_(session: Session, player: Words = ()) -> Answer:
    return session.enter(lambda state: read.read_pass(player, state))


def trump(session: Session, suit: Words, deal: _Deal = None) -> Answer:
    return session.enter(
        lambda _: Trump(*read_trump_or_card(" ".join(suit)), deal=_deal_number(deal))
    )


def contract(session: Session, result: Words, deal: _Deal = None) -> Answer:
    return session.enter(lambda state: read.read_contract(result, state, _deal_number(deal)))


def meld(session: Session, shown: Words, deal: _Deal = None) -> Answer:
    return session.enter(lambda state: read.read_meld(shown, state, _deal_number(deal)))


def tricks(
    session: Session,
    figures: Words,
    no_trick: bool = False,
    took_trick: bool = False,
    deal: _Deal = None,
) -> Answer:
    took = read.read_trick_flags(no_trick, took_trick)
    number = _deal_number(deal)
    return session.enter(
        lambda state: replace(
            read.read_tricks(figures, state, took, number), in_parts=session.at_table
        )
    )


def concede(session: Session, deal: _Deal = None) -> Answer:
    return session.enter(lambda _: Concede(deal=_deal_number(deal)))


def renege(session: Session, offender: Words, deal: _Deal = None) -> Answer:
    return session.enter(lambda state: read.read_renege(offender, state, _deal_number(deal)))


def moon(session: Session, deal: _Deal = None) -> Answer:
    return session.enter(lambda _: Moon(deal=_deal_number(deal)))


def partner(session: Session, name: Words, deal: _Deal = None) -> Answer:
    return session.enter(lambda state: read.read_partner(name, state, _deal_number(deal)))


def out(session: Session, claim: Words, deal: _Deal = None) -> Answer:
    return session.enter(lambda state: read.read_claim(claim, state, _deal_number(deal)))


def score(session: Session, chart: bool = False) -> Answer:
    from ..views import match_json

    state = session.current.state()
    view = score_view(state, session.mode, chart)
    return session.answer(lambda: match_json.match(state), view, code=1 if state.faults else 0)


def undo(session: Session) -> Answer:
    """Take back the last entry. At a prompt, ask first if another terminal made it."""
    from ..views import match_json

    def agree(commands: list[str]) -> None:
        session.confirm(EnteredElsewhere(commands))

    undone = session.current.file.undo(agree if session.is_at_a_prompt else None)
    answer = session.answer(
        lambda: match_json.match(undone.after) | {"undone": undone.commands},
        undo_answer(*undone, session.mode),
    )
    return session.after_save(undone, answer)


def redeal(session: Session, deal: _Deal = None) -> Answer:
    return session.enter(lambda _: Redeal(deal=_deal_number(deal)))


def amend(
    session: Session,
    settings: Words = (),
    rules: str | None = None,
    rename: _OldAndNew = None,
    substitute: _OldAndNew = None,
    swap: _OldAndNew = None,
    dealer: str | None = None,
    stakes: str = "",
    date: str = "",
) -> Answer:
    def change_rules(state: State) -> Entry:
        from ...store.rule_files import find_rules

        flags = ["--rules", rules] if rules else []
        flags += [word for setting in settings for word in ("--set", setting)]
        start = find_rules(rules) if rules else state.rules
        return ChangeRules(with_settings(start, settings), tuple(flags))

    changes: list[Callable[[State], Entry]] = [change_rules] if settings or rules else []
    if rename:
        changes.append(lambda state: read.read_rename(*rename, state))
    if substitute:
        changes.append(lambda state: read.read_substitute(*substitute, state))
    if swap:
        changes.append(lambda state: Swap(*(who.player(name, state.lineup) for name in swap)))
    if dealer:
        changes.append(lambda state: ChangeDealer(who.player(dealer, state.lineup)))
    if stakes:
        from ...match.stakes import read_stakes

        changes.append(lambda _: ChangeStakes(read_stakes(stakes).text))
    if date:
        changes.append(lambda _: ChangeDate(read_date(date, "--date")))
    if not changes:
        raise Usage("amend needs a flag, such as --set, --stakes, --rename or --substitute")
    return session.enter(*changes)


def adjust(
    session: Session, change: Words, note: str = "", deal: _Deal = None, replace: str | None = None
) -> Answer:
    nth = None if replace is None else read_number(replace, "an adjustment's number")
    return session.enter(
        lambda state: read.read_adjust(change, state, note, _deal_number(deal), nth)
    )


def end(session: Session, abandon: bool = False) -> Answer:
    return session.enter(lambda _: End(Stop.ABANDONED if abandon else Stop.CALLED))


def _deal_number(deal: _Deal) -> int | None:
    return None if deal is None else read_number(deal, "a deal's number")
