"""These functions quote words for the commands that an answer suggests."""

import os
import re


def quote(word: str) -> str:
    """Quote the word so that this system's shell, and the table prompt, keep it whole."""
    return for_windows(word) if os.name == "nt" else for_posix(word)


def for_posix(word: str) -> str:
    if _is_bare(word, "@%+=:,./-"):
        return word
    if not re.search(r'["$`\\!]', word):
        return f'"{word}"'
    return "'" + word.replace("'", "'\"'\"'") + "'"


def for_windows(word: str) -> str:
    """Quote the word with double quotes, since `cmd.exe` takes no single ones."""
    if _is_bare(word, "+=:./\\-"):
        return word
    # Backslashes are doubled only before a quote, and the closing quote is one.
    doubled = re.sub(r'(\\+)("|$)', r"\1\1\2", word)
    return '"' + doubled.replace('"', '\\"') + '"'


def _is_bare(word: str, marks: str) -> bool:
    return bool(word) and all(c.isalnum() or c in f"_{marks}" or not c.isascii() for c in word)
