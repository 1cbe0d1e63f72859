"""Each format fixes the meaning of the rules that a record gives, names or leaves out.

Nothing here reads today's presets, and nothing here changes once a release has written it.
"""

import marshal
from contextlib import suppress
from functools import cache
from pathlib import Path

import tomli

from ...base import values
from ...base.faults import Fault, NotUnderstood
from ...base.fields import Value
from ...base.text import nearest, squash
from ...base.values import Table
from ...rules.meld_names import vocabulary
from ...rules.presets import UnknownPreset
from ...rules.rule_set import DECLARED, Rules
from ...rules.settings import KEYS, amended, as_table


class NewerFormat(NotUnderstood, rule="newer-format"):
    number: int
    known: int
    reason = "It is in format {number}, from a newer pinochle-score. This one reads format {known}."
    advice = "Upgrade pinochle-score to open it."


class NotAMatch(NotUnderstood, rule="not-a-match"):
    reason = "This is an event, not a match."
    advice = "Open it with `event --file FILE`."


class NotAnEvent(NotUnderstood, rule="not-an-event"):
    reason = "This is not an event's record."
    advice = "A match opens with `score --file FILE`."


class Format(Value):
    number: int
    keys: frozenset[str]  # the keys of the rules that this format has


# Format 2 added the other forms of the game, and 3 a match's time, stakes and totals from paper.
# Format 4 added its lineage, the match that it is a rematch of, and `no_draw`.
_NEWEST = 4
FORMATS = tuple(
    Format(number, frozenset(name for name, key in DECLARED.items() if key.since <= number))
    for number in range(1, _NEWEST + 1)
)
LATEST = FORMATS[-1]
EVENT_MARK = "event_format"  # the key by which an event's record is known
_BASIC = "basic"
_MOST_REMEMBERED = 64
_remembered: dict[tuple[int, bytes], Rules] = {}


def format_of(record: Table) -> Format:
    """Return a record's format, which is 1 if the record does not say."""
    for key, value in record.items():
        if squash(key) == squash(EVENT_MARK):
            raise NotAMatch()
        if squash(key) == "format":
            if (number := values.number(value, "format", least=1)) > LATEST.number:
                raise NewerFormat(number, LATEST.number)
            return FORMATS[number - 1]
    return FORMATS[0]


def read_rules(record: Table, format: Format) -> Rules:
    """Return a record's rules. A season's records mostly share them, so each set is read once."""
    value = record.get("rules", _BASIC)
    try:  # marshal only makes a key for the cache, and is several times as quick as `repr`.
        key = format.number, marshal.dumps(value, 2)
    except ValueError:  # The table holds a date, which no rule takes.
        return _read_rules(value, format)
    if key not in _remembered:
        if len(_remembered) == _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = _read_rules(value, format)
    return _remembered[key]


def as_written(rules: Rules, format: Format) -> Table:
    """Return the rules with only the format's keys. Format 1 also left out an empty `absorbs`."""
    table = {key: value for key, value in as_table(rules).items() if key in format.keys}
    for row in table["melds"].values():
        if format.number == 1 and not row["absorbs"]:
            del row["absorbs"]
    return table


def _read_rules(value: object, format: Format) -> Rules:
    if not isinstance(value, dict):
        return _preset(values.text(value, "rules"))
    table = values.keyed(value, "rules", KEYS)
    if table.keys() >= format.keys and "base" not in table:
        with suppress(Fault):  # A hand edit may have shortened a meld's row.
            return amended(None, table, _preset)
    # The program always writes `preset`, so a table without it means the preset that it names.
    name = "" if "preset" in table else values.text(table.get("name", ""), "name")
    is_a_preset = squash(name) in map(squash, _presets())
    base = _preset(values.text(table.get("base", name if is_a_preset else _BASIC), "base"))
    if format.number < 3 and isinstance(melds := table.get("melds"), dict):
        spoken = vocabulary(meld.name for meld in base.melds)
        # In these formats, a meld's other name means that meld, whatever cards it is given.
        table = table | {"melds": {spoken.get(squash(key), key): melds[key] for key in melds}}
    return amended(base, table, _preset)


@cache
def _preset(word: str) -> Rules:
    presets = _presets()
    for name, table in presets.items():
        if squash(name) == squash(word):
            return amended(None, table | {"name": name, "preset": name}, _preset)
    raise UnknownPreset(word, nearest(word, presets), list(presets))


@cache
def _presets() -> Table:
    """Return the frozen presets. Each format's file holds those that it brought in."""
    files = (Path(__file__).with_name(f"presets-{format.number}.toml") for format in FORMATS)
    return tomli.loads("".join(file.read_text("utf-8") for file in files if file.exists()))
