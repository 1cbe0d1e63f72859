"""In a record that has no undo steps, `undo` takes back the last fact."""

from collections.abc import Iterator

from ...base.faults import Illegal, added_faults
from ..facts import Match
from ..lineup import seating_at
from ..replay import State, replay
from .corrections import Adjust, ChangeDealer, End, Substitute, Swap
from .deal_entries import without_last_entry
from .entry import Entry
from .in_a_deal import with_deal


class NothingToUndo(Illegal, rule="nothing-to-undo"):
    reason = "There is nothing to undo."
    advice = "To change something else, enter it again."


def without_last_fact(state: State) -> tuple[State, str]:
    """Return the state without the last fact that no other needs, and a command to restore it."""
    candidates = [(replay(match), entry) for match, entry in _last_facts(state)]
    if not candidates:
        raise NothingToUndo()
    sound = ((earlier, entry) for earlier, entry in candidates if not added_faults(state, earlier))
    earlier, entry = next(sound, candidates[0])
    return earlier, entry if isinstance(entry, str) else entry.command(earlier)


def _last_facts(state: State) -> Iterator[tuple[Match, Entry | str]]:
    """Yield the match without each fact that may be the last, and its entry, likeliest first."""
    match, last = state.match, len(state.match.deals)
    if match.stop:
        yield match._replace(stop=None), End(match.stop)
    if match.substitutions and match.substitutions[-1].deal > last:
        change = match.substitutions[-1]
        earlier = match._replace(substitutions=match.substitutions[:-1])
        if change.swap:
            names = seating_at(earlier, change.deal).names
            yield earlier, Swap(change.seat, names.index(change.name))
        else:
            yield earlier, Substitute(change.seat, change.name)
    if late := [n for n, one in enumerate(match.adjustments) if one.deal >= last]:
        column, points, note, number, within = match.adjustments[late[-1]]
        others = match.adjustments[: late[-1]] + match.adjustments[late[-1] + 1 :]
        yield (
            match._replace(adjustments=others),
            Adjust(column, points, note, deal=number if within else None),
        )
    if match.deals and match.deals[-1].is_blank:
        yield match._replace(deals=match.deals[:-1]), ChangeDealer(match.deals[-1].dealer)
    elif match.deals:
        deal, entry = without_last_entry(match.deals[-1], state.deal(last).lineup)
        yield with_deal(match, last, deal), entry
