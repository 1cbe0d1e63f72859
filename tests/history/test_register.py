import pytest

from pinochle_score.history.model.register import PeopleSeen, Register
from tests.support.game import refused


def look_alikes(*records, merged=None):
    roster = PeopleSeen(Register(merged or {}))
    for names in records:
        roster.meet(names)
    return roster.look_alikes


@pytest.mark.parametrize(
    "pair", ["Jose|José", "Al Jr|Al Jr.", "Ann|Anne", "Jon|Ron", "Brain|Brian", "O'Hara|OHARA"]
)
def test_names_that_look_alike_are_named_unless_merged_or_seen_together(pair):
    one, other = pair.split("|")
    assert look_alikes([one], [other]) == [(one, other)]
    assert look_alikes([one], [other], [other, one]) == []
    assert look_alikes([one], [other], merged={one: other}) == []


@pytest.mark.parametrize(
    "pair", ["Al|El", "Ann|Dan", "Guest 1|Guest 2", "田中一|田中二", "ann|Ann"]
)
def test_other_names_are_not(pair):
    assert look_alikes(*zip(pair.split("|"), strict=True)) == []


def test_merges_chain_and_come_apart_as_they_were_made():
    register = Register({}).with_merge("Bobby", "Bob").with_merge("Bob", "Robert")
    assert register.person("BOBBY") == "Robert"
    assert register.without("bob").person("Bobby") == "Bob"
    turned = register.with_merge("Robert", "Bobby")
    assert {turned.person(name) for name in ("Bob", "Bobby", "Robert")} == {"Bobby"}


def test_a_merged_name_cannot_be_merged_into_another():
    register = Register({}).with_merge("Bobby", "Bob").with_merge("Bob", "Robert")
    with refused("already-merged"):
        register.with_merge("Bob", "Cy")


def test_merges_in_a_circle_are_refused():
    with refused("contradiction"):
        Register({"A": "B", "B": "A"})


def test_two_in_one_record_stay_two_whatever_is_merged():
    roster = PeopleSeen(Register({"Al": "Albert"}))
    assert roster.meet(["Al", "Cy"]) == {"Al": "Albert", "Cy": "Cy"}
    assert roster.meet(["Al", "Albert"]) == {"Al": "Al", "Albert": "Albert"}
    assert roster.kept_apart == {("Al", "Albert")}
