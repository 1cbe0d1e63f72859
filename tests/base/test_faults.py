import pkgutil
import re
from importlib import import_module
from pathlib import Path

from pinochle_score.base import faults
from pinochle_score.base.faults.fault import Illegal, NotUnderstood
from tests.support.program import ROOT

for subject in pkgutil.iter_modules(faults.__path__):
    import_module(f"{faults.__name__}.{subject.name}")
KINDS = [*Illegal.__subclasses__(), *NotUnderstood.__subclasses__()]


def test_every_released_code_is_still_there():
    released = Path(__file__).with_name("released-codes.txt").read_text().split()
    assert set(released) <= {kind.rule for kind in KINDS}


def test_every_fault_is_raised_somewhere():
    """mypy sees to it that each has its words."""
    files = (ROOT / "pinochle_score").rglob("*.py")
    using = [path for path in files if path.parent.name not in ("faults", "reasons")]
    used = set(re.findall(r"\w+", "".join(path.read_text("utf-8") for path in using)))
    assert {kind.__name__ for kind in KINDS} <= used
