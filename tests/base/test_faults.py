import pkgutil
import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

import pinochle_score
from pinochle_score.base.faults import Fault, Usage, added_faults
from pinochle_score.keeper.views.refusals import worded
from pinochle_score.rules.cards import UnknownSuit
from tests.support.program import ROOT

for module in pkgutil.walk_packages(pinochle_score.__path__, "pinochle_score."):
    import_module(module.name)


def kinds_of(kind):
    kinds = []
    for subclass in kind.__subclasses__():
        if subclass.rule:
            kinds.append(subclass)
        kinds += kinds_of(subclass)
    return kinds


KINDS = kinds_of(Fault)


def sample(kind):
    """Return a fault of this kind, with made-up facts of the right types."""
    by_type = {
        "tuple[str, int]": [("AS", 1)],
        "Sequence[int]": [1],
        "Sequence": ["AS"],
        "str": "AS",
    }
    hints = {
        name: hint
        for one in kind.__mro__
        for name, hint in vars(one).get("__annotations__", {}).items()
    }
    types = (str(hints[name]) for name in kind.__match_args__)
    return kind(*(next((by_type[key] for key in by_type if key in one), 1) for one in types))


def test_every_released_code_is_still_there():
    released = Path(__file__).with_name("released-codes.txt").read_text().split()
    assert set(released) <= {kind.rule for kind in KINDS}


def test_every_fault_is_raised_somewhere():
    files = (ROOT / "pinochle_score").rglob("*.py")
    uses = Counter(re.findall(r"\w+", "".join(path.read_text("utf-8") for path in files)))
    assert [kind for kind in KINDS if uses[kind.__name__] < 2] == []


def test_every_fault_has_a_sentence_with_each_slot_filled():
    for kind in KINDS:
        reason, step = worded(sample(kind))
        assert reason, kind
        assert not re.search("[{}]", reason + step), kind


@pytest.mark.parametrize("word", ["{word}", "{nearest:quoted}", "{", r"\1"])
def test_what_a_user_typed_is_never_a_template(word):
    assert worded(UnknownSuit(word, "")).reason == f"“{word}” is not a suit."
    assert worded(Usage(word)).reason == f"{word}."


def test_a_fault_is_added_even_if_its_like_was_there():
    once, twice = (SimpleNamespace(faults=[Usage("x")] * times) for times in (1, 2))
    assert added_faults(once, twice)
    assert not added_faults(twice, once)


def test_a_refusal_holds_no_control_character():
    assert "\x1b" not in "".join(worded(UnknownSuit("\x1b[2J", "\x1b[2J")))
