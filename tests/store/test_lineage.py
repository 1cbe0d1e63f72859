import tomllib
from pathlib import Path

import pytest

from pinochle_score.night.night_file import EventFile
from pinochle_score.store.lineage import Kinship, compare_copies, lineage_after, lineage_of
from pinochle_score.store.match_file import MatchFile

TESTS = Path(__file__).parents[1]


def saved(*totals, start=None):
    """Return a record's table after a save of each total in turn."""
    table = start or {"total": totals[0]}
    for total in totals:
        table = {"total": total, "lineage": lineage_after(table, {"total": total})}
    return table


def by_hand(table, total):
    return table | {"total": total}


OLD = {"total": 1}


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        (saved(1, 2, 3), saved(1, 2)),
        (saved(1, 2, 1), saved(1, 2)),
        (saved(1, 2, 1), saved(1)),
        (by_hand(saved(1, 2), 1), saved(1, 2)),
        (saved(3, start=by_hand(saved(1), 2)), by_hand(saved(1), 2)),
        (saved(2, start=OLD), OLD),
    ],
)
def test_an_entry_an_undo_and_a_hand_edit_each_make_a_descendant(later, earlier):
    assert compare_copies(later, earlier) is Kinship.OURS_DESCENDS
    assert compare_copies(earlier, later) is Kinship.THEIRS_DESCENDS


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (saved(1, 2, 3, 4), saved(1, 5)),
        (saved(1, 2, 3), saved(1, 4, 2)),
        (saved(1, 2), by_hand(saved(1), 3)),
        (saved(1, 2, 3), {"total": 2}),
        (OLD, {"total": 2}),
        (saved(1, 2) | {"lineage": "spoilt"}, saved(1)),
    ],
)
def test_copies_that_parted_cannot_be_told(one, other):
    assert compare_copies(one, other) is compare_copies(other, one) is Kinship.UNKNOWN


@pytest.mark.parametrize("other", [saved(1, 2), saved(1, 3, 2), {"total": 2, "format": 3}])
def test_equal_facts_are_the_same_copy(other):
    assert compare_copies(saved(1, 2), other) is Kinship.SAME


def test_a_full_lineage_drops_its_oldest_marks():
    full = saved(1, start={"total": 0, "lineage": " ".join(map(str, range(6_000)))})
    later = saved(2, start=full)
    assert len(later["lineage"].split()) == 5_000
    assert compare_copies(later, full) is Kinship.OURS_DESCENDS


@pytest.mark.parametrize(
    "file",
    [
        MatchFile(TESTS / "store/formats/4/rematch.toml"),
        EventFile(TESTS / "night/formats/3.toml"),
        EventFile(TESTS / "night/formats/3-created.toml"),
    ],
)
def test_a_stored_mark_still_bears_out_its_facts(file):
    stored = tomllib.loads(file.path.read_text("utf-8"))["lineage"]
    assert lineage_of(file.table_of(file.load().state)).marks == stored.split()
