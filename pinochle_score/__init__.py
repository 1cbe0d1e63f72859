"""This package keeps score and referees pinochle played with real cards.

The names in `__all__` are the whole interface for scripts. The modules inside may change.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import PinochleError, count_meld, legal_plays, load_match, read_cards

__all__ = ["PinochleError", "count_meld", "legal_plays", "load_match", "read_cards"]
__version__ = "1.0.0"


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line does not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api

    return getattr(api, name)
