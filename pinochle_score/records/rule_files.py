"""Rules files, and the rules that a user has saved as their default."""

import os
from collections.abc import Mapping
from pathlib import Path

from ..rules import limits, tables, values
from ..rules.faults import located
from ..rules.model import Rules
from ..rules.text import tidy
from . import disk, home, syntax


def find_rules(word: str) -> Rules:
    """A preset by its name, or else a rules file by its path."""
    path = Path(os.path.expanduser(word))
    looks_like_a_file = path.suffix or len(path.parts) > 1 or disk.exists(path)
    if tables.as_preset(word) or not looks_like_a_file:
        return tables.preset(word)
    return read_rules_file(path)


def read_rules_file(path: Path) -> Rules:
    with located(file=path):
        table = syntax.parse(syntax.decode(disk.read_bytes(path)))
        named = {"name": tidy(path.stem)[: limits.NAME] or "house rules"}
        return tables.amended(
            tables.preset(), named | values.keyed(table, "the rules", tables.KEYS)
        )


def default_path() -> Path:
    return home.folder() / "default-rules.toml"


def saved_rules() -> Rules | None:
    return read_rules_file(default_path()) if disk.exists(default_path()) else None


def save_rules(text: str) -> None:
    disk.make_folder(home.folder())
    disk.write(default_path(), text.encode())


def rules_file_text(rules: Rules, heading: str, notes: Mapping[str, str]) -> str:
    """Every rule, under its note, as a file to edit."""
    import tomlkit

    document = tomlkit.document()
    document.add(tomlkit.comment(heading))
    table = tables.as_table(rules)
    base = tables.as_preset(table.pop("preset")) or tables.DEFAULT_PRESET
    points = tomlkit.inline_table()
    points.update(table["card_points"])
    for key, value in {"base": base, **table, "card_points": points}.items():
        document.add(tomlkit.nl())
        for line in notes[key].split("\n"):
            document.add(tomlkit.comment(line))
        document.add(key, value)
    return tomlkit.dumps(document)
