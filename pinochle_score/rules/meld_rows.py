"""This module reads and writes the `melds` table of a set of rules."""

from ..base import limits, values
from ..base.faults import Fault, NotUnderstood
from ..base.text import joined_words, nearest, squash
from ..base.values import Contradiction, Table, WrongValue
from .card_words import read_cards
from .cards import as_cards, as_ranks, as_suit
from .meld_names import vocabulary
from .rule_set import MeldRule

_SCOPES = ("trump", "plain", "fixed")
_ROW_KEYS = ("cards", "scope", "points", "absorbs")
_MOST_POINTS = 8  # figures in one row


class UnknownMeldRow(NotUnderstood, rule="unknown-meld-row"):
    key: str
    nearest: str
    reason = "No meld is called “{key}”."
    advice = "A new meld needs both `cards` and `points`."


def amend_melds(melds: tuple[MeldRule, ...], changes: object) -> tuple[MeldRule, ...]:
    """Return the melds with these changes, each a known meld's points or a whole row.

    A key may be an alias, as `family` is for the run. An alias with different cards is a new meld.
    """
    rows = {meld.name: meld for meld in melds}
    spoken = vocabulary(rows)
    given = values.table(changes, "melds")
    limits.check(len(given), limits.MELD_ROWS, "melds")
    for key, change in given.items():
        name = spoken.get(squash(key))
        row = change if isinstance(change, dict) else {"points": change}
        row = values.keyed(row, f"melds.{key}", _ROW_KEYS)
        if name is not None and (squash(key) == squash(name) or _keeps_its_cards(rows[name], row)):
            row = meld_row(rows[name]) | row
        elif row.keys() >= {"cards", "points"}:
            name = _new_name(key)
        else:
            raise UnknownMeldRow(key=key, nearest="" if name else nearest(key, rows or [key]))
        rows[name] = _read_row(name, row)
    limits.check(len(rows), limits.MELD_ROWS, "melds")
    return _with_absorbs_resolved(rows)


def meld_row(meld: MeldRule) -> Table:
    row: Table = {"cards": " ".join(meld.cards), "scope": meld.scope, "points": list(meld.points)}
    # An empty `absorbs` is written too, or the base preset's would take its place.
    return row | {"absorbs": list(meld.absorbs)}


def _keeps_its_cards(meld: MeldRule, change: Table) -> bool:
    """Return whether the meld would have the same cards and scope after the change."""
    made_of = {key: change[key] for key in change.keys() & {"cards", "scope"}}
    try:
        changed = _read_row(meld.name, meld_row(meld) | made_of)
    except Fault:
        return False
    return (changed.scope, sorted(changed.cards)) == (meld.scope, sorted(meld.cards))


def _new_name(key: str) -> str:
    name = " ".join(joined_words(values.text(key, "melds[]", limits.NAME)))
    words = name.split(" ")
    if not all(word.isalpha() for word in words) or as_cards(name) or as_suit(name):
        raise WrongValue("melds[]", key, "words that are neither cards nor a suit")
    return name


def _read_row(name: str, row: Table) -> MeldRule:
    key = f"melds.{name}"
    scope = values.choice(row.get("scope", "fixed"), f"{key}.scope", _SCOPES)
    typed = " ".join(map(str, values.items(row["cards"], f"{key}.cards", limits.NAME)))
    ranks = as_ranks(values.text(typed, f"{key}.cards", limits.NOTE))
    needs_ranks = scope != "fixed"
    if not typed or bool(ranks) != needs_ranks:
        wanted = 'cards such as "QS JD", or ranks such as "K Q" with the scope "trump" or "plain"'
        raise WrongValue(f"{key}.cards", typed, wanted)
    figures = values.items(row["points"], f"{key}.points", _MOST_POINTS)
    points = [values.number(figure, f"{key}.points", least=0) for figure in figures] or [0]
    if points != sorted(points):
        raise Contradiction(key, "two are worth less than one")
    absorbed = values.items(row.get("absorbs", []), f"{key}.absorbs", limits.MELD_ROWS)
    absorbs = tuple(values.text(other, f"{key}.absorbs") for other in absorbed)
    return MeldRule(name, scope, tuple(ranks or read_cards(typed)), tuple(points), absorbs)


def _with_absorbs_resolved(rows: dict[str, MeldRule]) -> tuple[MeldRule, ...]:
    spoken = vocabulary(rows)

    def resolve(meld: MeldRule, said: str) -> str:
        key = f"melds.{meld.name}.absorbs"
        name = spoken.get(squash(said)) or values.choice(said, key, tuple(rows))
        if name == meld.name:
            raise Contradiction(key, "a meld cannot absorb itself")
        return name

    melds = tuple(
        meld._replace(absorbs=tuple(resolve(meld, said) for said in meld.absorbs))
        for meld in rows.values()
    )
    tangled = {name for meld in melds if meld.absorbs for name in (meld.name, *meld.absorbs)}
    limits.check(len(tangled), limits.ABSORBING_ROWS, "melds that absorb or are absorbed")
    return melds
