"""Rules are read from files and written to them, the user's saved default among them."""

from pathlib import Path

from ..base import limits, values
from ..base.faults import located
from ..base.text import tidy
from ..rules.presets import DEFAULT_PRESET, as_preset, preset
from ..rules.rule_set import DECLARED, Rules
from ..rules.settings import KEYS, amended, as_table
from . import disk, home, toml_text

_HEADING = "Pinochle rules. Edit them, then play with: pinochle-score table --rules THIS_FILE"
_BASE = "The preset that supplies any key that you delete below."


def find_rules(word: str) -> Rules:
    """Return a preset by its name, or else the rules in the file at that path."""
    path = None if as_preset(word) else home.typed_path(word)
    if path is None or not (path.suffix or len(path.parts) > 1 or disk.exists(path)):
        return preset(word)
    return read_rules_file(path)


def read_rules_file(path: Path) -> Rules:
    with located(file=path):
        table = toml_text.parse(toml_text.decode(disk.read_bytes(path)))
        named = {"name": tidy(path.stem)[: limits.NAME] or "house rules"}
        return amended(preset(), named | values.keyed(table, "rules", KEYS), preset)


def default_path() -> Path:
    return home.folder() / "default-rules.toml"


def saved_rules() -> Rules | None:
    return read_rules_file(default_path()) if disk.surely_exists(default_path()) else None


def save_rules(rules: Rules) -> None:
    disk.make_folder(home.folder())
    disk.write(default_path(), as_file(rules))


def as_file(rules: Rules) -> bytes:
    """Return the rules as a file for a person to edit, with a note on each key."""
    import tomlkit

    document = tomlkit.document()
    document.add(tomlkit.comment(_HEADING))
    table = as_table(rules)
    base = as_preset(table.pop("preset")) or DEFAULT_PRESET
    points = tomlkit.inline_table()
    points.update(table["card_points"])
    for key, value in {"base": base, **table, "card_points": points}.items():
        document.add(tomlkit.nl())
        for line in (DECLARED[key].note if key in DECLARED else _BASE).split("\n"):
            document.add(tomlkit.comment(line))
        document.add(key, value)
    return tomlkit.dumps(document).encode()
