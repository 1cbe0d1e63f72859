"""A record's lineage shows which of two copies of it descends from the other.

Each save adds a mark, which is a checksum of the mark before it and of the facts. A copy therefore
descends from another if it holds the other's last mark. Facts that the last mark does not bear out
were edited by hand, or saved in a format with no lineage, and they count as one more step.

The functions take a match or a night as its table of facts in today's format. Marks are stored, so
a later format must give the same mark for the same facts.
"""

import json
import re
from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32  # Importing hashlib would slow every entry.

from ..base import limits
from ..base.values import Table, WrongValue

LINEAGE = "lineage"
_NO_FACTS = (LINEAGE, "format", "event_format")
_MOST_MARKS = limits.UNDO_STEPS


class Kinship(Enum):
    SAME = auto()
    OURS_DESCENDS = auto()
    THEIRS_DESCENDS = auto()
    UNKNOWN = auto()


class Lineage(NamedTuple):
    marks: list[str]  # the oldest first, and the last for `facts`
    facts: str

    def descends_from(self, other: "Lineage") -> bool:
        return other.marks[-1] in self.marks[:-1]


def compare_copies(ours: Table, theirs: Table) -> Kinship:
    """Return how two copies of one match or night are related.

    Descent comes before equal facts, since an entry and its undo make a copy the later one.
    """
    one, other = lineage_of(ours), lineage_of(theirs)
    if one.descends_from(other):
        return Kinship.OURS_DESCENDS
    if other.descends_from(one):
        return Kinship.THEIRS_DESCENDS
    return Kinship.SAME if one.facts == other.facts else Kinship.UNKNOWN


def lineage_of(table: Table) -> Lineage:
    facts = _facts_text(table)
    marks = table.get(LINEAGE, "").split()[-_MOST_MARKS:] or _before_its_date_changed(table)
    if not marks or marks[-1] != _next_mark(marks[:-1], facts):
        marks.append(_next_mark(marks, facts))
    return Lineage(marks, facts)


def lineage_after(parent: Table, table: Table) -> str:
    """Return the lineage to store with these facts, which were made from the parent's."""
    marks, old_facts = lineage_of(parent)
    if (facts := _facts_text(table)) != old_facts:
        marks.append(_next_mark(marks, facts))
    return " ".join(marks[-_MOST_MARKS:])


def read_lineage(record: Table) -> str:
    """Return a record's lineage. Any text will do, since a spoilt mark matches no other."""
    value = record.get(LINEAGE, "")
    if not isinstance(value, str):
        raise WrongValue(LINEAGE, value, "text as the program wrote it, or else left out")
    return value


def _before_its_date_changed(table: Table) -> list[str]:
    """Return the mark that these facts had before their date was changed, if it was.

    A record is given its id with its first date, so a corrected date shows even with no lineage.
    """
    first_date = re.match(r"\d{4}-\d\d-\d\d", table.get("id") or "")
    if not first_date or first_date[0] == str(table.get("date")):
        return []
    return [_next_mark([], _facts_text({**table, "date": first_date[0]}))]


def _facts_text(table: Table) -> str:
    facts = {key: value for key, value in table.items() if key not in _NO_FACTS}
    return json.dumps(facts, sort_keys=True, default=str)


def _next_mark(marks: list[str], facts: str) -> str:
    last = marks[-1] if marks else ""
    return f"{crc32((last + facts).encode()):08x}"
