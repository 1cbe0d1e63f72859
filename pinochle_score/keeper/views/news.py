"""The news says what another device or terminal has done to a match."""

from collections.abc import Sequence

from ...base.english import typed
from ...match.replay import State
from ...store.device_match import MatchSnapshot
from .blocks import Block
from .situation import totals_of

_MOST_ENTRIES_SHOWN = 4


def changes_since(then: MatchSnapshot | None, now: MatchSnapshot) -> str:
    """Return what has changed, in words. With no earlier snapshot, describe only the last entry."""
    if now.state is None:
        return ""
    if then is None and not now.entries:
        return what_changed(None, now.entries, None, now.state)
    if then is None:
        return what_changed(now.entries[: -len(now.last_entry)], now.entries, None, now.state)
    is_the_same = then.state and then.state.match.id in (None, now.state.match.id)
    return what_changed(then.entries if is_the_same else None, now.entries, then.state, now.state)


def what_changed(
    before: Sequence[str] | None, after: Sequence[str], old: State | None, state: State
) -> str:
    """Return in words how two lists of entries differ. `before` is None for another match."""
    if before is None:
        what = "The score has moved to another match" if state.scored else "A new match has started"
        return f"{what}: {totals_of(state)}."
    pairs = enumerate(zip(before, after, strict=False))
    same = next((n for n, (one, other) in pairs if one != other), min(len(before), len(after)))
    parts = []
    for verb, entries in (("Taken back", before[same:][::-1]), ("Entered", after[same:])):
        if entries:
            lastly = ", lastly" if len(entries) > _MOST_ENTRIES_SHOWN else ""
            parts.append(f"{verb}{lastly}: {typed(entries[-_MOST_ENTRIES_SHOWN:])}.")
    if not (parts and old and old.totals == state.totals):
        parts.append(f"Totals: {totals_of(state)}.")
    return " ".join(parts)


def from_elsewhere(changes: str) -> Block:
    return f"From another screen. {changes}"
