"""An older record's undo steps are brought to today's format.

The facts need no migration, since every save writes them afresh. But the steps hold places and
values as the older format wrote them. Only the steps that change the rules differ between formats.
"""

from ...base.faults import Fault
from ...base.values import Table
from ...rules.settings import as_table
from ..undo_steps import Step, changes, last_entry, reverted
from .versions import as_written, format_of, read_rules


def migrated(steps: list[Step], record: Table) -> list[Step]:
    """Return the steps in today's format.

    Each change of the rules is taken back in the old format, and made again in the new.
    """
    if not any(map(_changes_rules, steps)):
        return steps
    format = format_of(record)
    after = {"rules": as_written(read_rules(record, format), format)}
    done: list[Step] = []
    while steps:
        start = last_entry(steps)
        steps, entry = steps[:start], steps[start:]
        if of_rules := list(filter(_changes_rules, entry)):
            try:
                before = reverted(of_rules, after)
                old, new = ({"rules": as_table(read_rules(one, format))} for one in (before, after))
            except Fault:  # The rules were edited by hand, and `undo` will say so here.
                return [*steps, *entry, *done]
            unchanged = [step for step in entry if step not in of_rules]
            heading = {"entry": entry[0].get("entry", "")}
            first, *others = [*map(_without_entry_key, unchanged), *changes(old, new)] or [{}]
            entry = [heading | first, *others] if first else []
            after = before
        done = entry + done
    return done


def _changes_rules(step: Step) -> bool:
    return str(step.get("place")).startswith("rules/")


def _without_entry_key(step: Step) -> Step:
    return {key: value for key, value in step.items() if key != "entry"}
