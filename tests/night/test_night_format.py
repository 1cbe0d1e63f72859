"""`formats/N.toml` is an event as format N was written. Those files never change.

Beside each is what its own release gave for `event --json`, and for each `event undo` in turn.
"""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from pinochle_score.night.night_format import EVENT_FORMAT, RULES_FORMAT
from pinochle_score.store.formats.versions import LATEST
from tests.store.test_formats import holds
from tests.support.program import EXAMPLES

STORED = Path(__file__).with_name("formats")


@pytest.mark.parametrize("name", [*range(1, EVENT_FORMAT + 1), "3-again", "3-created", "3-playoff"])
def test_a_stored_event_opens_and_undoes_as_in_its_own_release(cli, name):
    shutil.copy(STORED / f"{name}.toml", "old.toml")
    now, *undos = json.loads((STORED / f"{name}.json").read_text("utf-8"))
    assert holds(cli("event --json --file old.toml").json, now)
    for then in undos:
        assert holds(cli("event undo --json --file old.toml").json, then)


def test_a_newer_format_is_refused_untouched(cli):
    text = (STORED / "1.toml").read_text("utf-8").replace("event_format = 1", "event_format = 99")
    Path("new.toml").write_text(text, "utf-8")
    assert cli.run("event undo --json --file new.toml").json["error"]["rule"] == "newer-format"
    assert Path("new.toml").read_text("utf-8") == text


def test_the_example_is_a_finished_night(cli):
    path = str(EXAMPLES / "event.toml")
    assert cli(["verify", path], ["event", "--json", "--file", path]).json["over"]


def test_a_new_rule_key_takes_a_new_event_format(cli):
    """Today's format must hold every key, and write just those that its sample has."""
    assert RULES_FORMAT.keys == LATEST.keys
    sample = tomllib.loads((STORED / f"{EVENT_FORMAT}.toml").read_text("utf-8"))
    written = tomllib.loads(cli("event new A B C D", "event export").out)
    assert written["rules"].keys() == sample["rules"].keys()
