from collections import Counter

import pytest

from pinochle_score.night.model.changes import advanced, started
from pinochle_score.night.model.club_byes import Attendance, earlier_byes
from pinochle_score.night.model.event import MOVES
from pinochle_score.night.model.seat_changes import joined, without
from tests.support.nights import NAMES, night, played_out, scored


def week(players, byes="", carried=None, is_begun=True):
    return Attendance("", None, "", False, is_begun, list(players), carried or {}, list(byes))


def ahead(nights, players):
    return earlier_byes(nights, list(players), str.lower)


def test_a_newcomer_starts_level_with_the_regular_who_has_had_fewest():
    assert ahead([week("ABC", "AAABBC")], "ABD") == {"A": 1}


def test_so_does_somebody_who_returns():
    assert ahead([week("ABC", "ABCC"), week("AB", "AABBB")], "ABC") == {"B": 1}


def test_a_night_that_never_began_makes_nobody_absent():
    assert ahead([week("ABC", "C"), week("AB", is_begun=False)], "ABC") == {"C": 1}


@pytest.mark.parametrize(("byes", "expected"), [("C", {"Z": 1}), ("AB", {"A": 1, "B": 1})])
def test_a_corrected_name_keeps_its_byes(byes, expected):
    assert ahead([week("ABC", byes), week("ABZ", carried=expected)], "ABZ") == expected


@pytest.mark.parametrize(("byes", "expected"), [("C", {"Z": 1}), ("AB", {"A": 1, "B": 1})])
def test_so_does_one_corrected_on_a_night_that_never_began(byes, expected):
    nights = [week("ABC", byes), week("ABZ", carried=expected, is_begun=False)]
    assert ahead(nights, "ABZ") == expected


def test_a_night_that_never_began_makes_nobody_a_regular():
    nights = [week("ABC", "BC"), week("ABCD", carried={"B": 1, "C": 1}, is_begun=False)]
    assert ahead(nights, "BCD") == {}


def with_a_lead(players, count, pairs=False, **terms):
    """A night whose first `count` entrants have had one bye more than the others."""
    plain = night(players, pairs, rounds=1)
    lead = dict.fromkeys(plain.players(range(count)), 1)
    return started(plain.terms._replace(**terms), plain.entrants, earlier_byes=lead)


def assert_in_turn(event, count):
    had = Counter({entrant: int(entrant < count) for entrant in event.present})
    for one in event.rounds:
        had.update(entrant for entrant in one.byes if entrant in had)
        assert max(had.values()) - min(had.values()) <= 1


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize(
    ("players", "pairs"),
    [*((n, False) for n in (5, 6, 7, 9, 10, 13, 15, 17, 22, 23)), (6, True), (14, True)],
)
def test_nobody_is_two_ahead_after_any_round(move, players, pairs):
    count = players // 3
    event = with_a_lead(players, count, pairs, move=move, rounds=min(players + 3, 12))
    assert_in_turn(played_out(event), count)


@pytest.mark.parametrize("keep_plan", [False, True])
@pytest.mark.parametrize("rounds_played", [0, 1])
@pytest.mark.parametrize("move", MOVES)
def test_a_new_plan_keeps_the_order(move, rounds_played, keep_plan):
    event = with_a_lead(10, 6, move=move, rounds=8)
    if rounds_played:
        event = advanced(scored(event))
    left = without(event, 0, keep_plan=keep_plan)
    assert_in_turn(played_out(left), 6)
    assert_in_turn(played_out(joined(event, (NAMES[-1],), keep_plan=keep_plan)), 6)
