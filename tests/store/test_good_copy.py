"""The last save can be restored, even if the good copy could not be replaced."""

import errno
import os

import pytest


@pytest.fixture
def stuck(match, monkeypatch):
    """The match's good copy is from its start, and cannot be replaced."""
    replace = os.replace

    def all_but_the_good_copy(source, target):
        if str(target).endswith(".good"):
            raise OSError(errno.EPERM, "")
        replace(source, target)

    monkeypatch.setattr(os, "replace", all_but_the_good_copy)
    return match


def test_restore_brings_back_the_last_save(stuck):
    stuck("adjust Ann 5", "adjust Ann 2")
    stuck.path.write_text("oops")
    stuck("restore")
    assert stuck.totals == [7, 0]


def test_an_entry_that_never_went_in_is_not_restored(match):
    good = match.path.read_bytes()
    for ending in ("draft", "spare-draft"):
        match.path.with_name(f".{match.path.name}.{ending}").write_bytes(good[:200])
    match.path.unlink()
    match("restore")
    assert match.path.read_bytes() == good


@pytest.mark.parametrize(
    "commands", [["adjust Ann 5"], ["event new A B C D", "event result 1 9 5"]]
)
def test_an_entry_says_that_the_good_copy_is_stuck(stuck, commands):
    assert ".toml.good cannot be replaced" in stuck(*commands).text
