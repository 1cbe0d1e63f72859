"""A list or a sheet is read in whichever encoding an editor or a spreadsheet saved it."""

import re
from pathlib import Path

from ..base.faults import located
from . import disk, toml_text
from .toml_text import WrongEncoding

# What Unicode editors, and spreadsheets on Western and Japanese Windows, save.
_ROSTER_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp932"]


def list_text(path: Path) -> str:
    """Return the text of a list of any kind, with its encoding detected."""
    from charset_normalizer import from_bytes

    with located(file=path):
        # Without the threshold, it gives up on a short list of accented names.
        found = from_bytes(disk.read_bytes(path), cp_isolation=_ROSTER_ENCODINGS, threshold=1)
        # They come best first, but `Åsa` may pass for a half-width kana before two letters.
        best = min(found, key=lambda one: bool(re.search("[ｦ-ﾟ][a-z]", str(one))), default=None)
        if not best:
            raise WrongEncoding()
        return toml_text.with_plain_lines(str(best))
