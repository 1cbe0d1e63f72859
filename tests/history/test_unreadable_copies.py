"""A copy does not count in the place of a record that cannot be read and may be later."""

from pathlib import Path

import pytest

from tests.history.test_copies import DEAL, play, skipped

DAMAGE = {
    "a slip": lambda data: data + b"oops\n",
    "another encoding": lambda data: data.replace(b"Bob", b"B\xf6b", 1),
    "emptied": lambda data: b"",
    "a later format": lambda data: data.replace(b"format = ", b"format = 9", 1),
}


def damage(name, how="a slip"):
    Path(name).write_bytes(DAMAGE[how](Path(name).read_bytes()))


@pytest.fixture
def stale(cli):
    cli("new Ann Bob Cy Dee --file a.toml")
    play(cli, "a.toml", DEAL, "export --output old.toml", DEAL)
    return cli


@pytest.mark.parametrize("how", DAMAGE)
def test_a_stale_copy_of_a_damaged_match_does_not_count(stale, how):
    damage("a.toml", how)
    result = stale.run("stats . --json")
    assert (result.code, result.json["matches"]) == (1, 0)
    assert ("old.toml", "copy-unreadable") in skipped(result)


def test_the_damaged_text_is_enough_without_a_good_copy(stale):
    damage("a.toml")
    Path(".a.toml.good").unlink()
    assert ("old.toml", "copy-unreadable") in skipped(stale.run("stats . --json"))


def test_a_damaged_copy_that_is_earlier_stops_nothing(stale):
    damage("old.toml")
    assert stale("stats . --json").json["matches"] == 1


def test_a_stale_copy_of_a_damaged_night_does_not_count(cli):
    for line in ("new A+B C+D", "result 1 9 5", "export --output old.toml", "result 1 5 9"):
        cli(f"event {line} --file a.toml")
    damage("a.toml")
    result = cli.run("event season . --json")
    assert (result.code, result.json["events"]) == (1, 0)
