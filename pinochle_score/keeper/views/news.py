"""What another device or terminal has done to a match, in words."""

from collections.abc import Sequence

from ...base.english import typed
from ...match.replay import State
from ...store.device_match import Moment
from .blocks import Block
from .situation import totals_of


def changes_since(then: Moment | None, now: Moment) -> str:
    """In words. If the earlier moment is not known, only the last entry is told."""
    if now.state is None:
        return ""
    if then is None:
        return what_changed(now.entries[: -len(now.last_entry)], now.entries, None, now.state)
    is_the_same = then.state and then.state.match.id in (None, now.state.match.id)
    return what_changed(then.entries if is_the_same else None, now.entries, then.state, now.state)


_MOST_TOLD = 4  # entries


def what_changed(
    before: Sequence[str] | None, after: Sequence[str], old: State | None, state: State
) -> str:
    """From a match's entries at two moments. `before` is None if it was another match."""
    if before is None:
        return f"A new match has started: {totals_of(state)}."
    pairs = enumerate(zip(before, after, strict=False))
    same = next((n for n, (one, other) in pairs if one != other), min(len(before), len(after)))
    parts = [
        f"{verb}{', lastly' if len(some) > _MOST_TOLD else ''}: {typed(some[-_MOST_TOLD:])}."
        for verb, some in (("Taken back", before[same:][::-1]), ("Entered", after[same:]))
        if some
    ]
    if not (parts and old and old.totals == state.totals):
        parts.append(f"Totals: {totals_of(state)}.")
    return " ".join(parts)


def from_elsewhere(changes: str) -> Block:
    return f"From another screen. {changes}"
