"""A printed plan can be kept, a player can stay at a table, and the even plan spreads repeats."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from pinochle_score.night.model.changes import advanced
from pinochle_score.night.model.event import MOVES
from pinochle_score.night.model.plans.assigning import cheapest
from pinochle_score.night.model.plans.planner import plan
from pinochle_score.night.model.seat_changes import joined, staying, without
from tests.night.model.test_plans import ids, meetings, partners
from tests.support.nights import night, played_out, scored


def moved(before, after):
    """Return how many printed places have changed for those who are still here."""
    return sum(
        old.place_of(entrant) != new.place_of(entrant)
        for old, new in zip(before.rounds, after.rounds, strict=True)
        for entrant in old.everyone & new.everyone
    )


def assert_fair(rounds, entrants):
    byes = Counter(dict.fromkeys(entrants, 0))
    for one in rounds:
        byes.update(entrant for entrant in one.byes if entrant in byes)
        assert max(byes.values()) - min(byes.values()) <= 1


@pytest.mark.parametrize("seed", range(30))
def test_an_assignment_is_the_cheapest_of_all(seed):
    rng = Random(seed)
    prices = [[rng.randint(-3, 3) for _ in range(6)] for _ in range(rng.randint(1, 6))]

    def price(columns):
        return sum(row[column] for row, column in zip(prices, columns, strict=True))

    assert len(set(chosen := cheapest(prices))) == len(prices)
    assert price(chosen) == min(map(price, permutations(range(6), len(prices))))


@pytest.mark.parametrize(
    ("players", "changes"),
    [
        (12, 5),  # Each round needs a bye, and the newcomer can take only one of the six.
        (13, 5),
        (11, 18),  # The three with a bye in each round now play.
    ],
)
def test_an_arrival_changes_only_the_places_that_must_change(players, changes):
    before = night(players, rounds=6)
    assert moved(before, joined(before, ("Zed",), keep_plan=True)) == changes


def test_a_leaver_who_breaks_up_a_table_moves_little_more_than_that_table():
    before = night(24, rounds=3)
    assert moved(before, without(before, 5, keep_plan=True)) <= 3 * 4 + 3


@pytest.mark.parametrize("pairs", [False, True])
@pytest.mark.parametrize("players", [10, 12, 14, 16, 18])
def test_a_kept_plan_seats_everyone_and_keeps_byes_fair(players, pairs):
    before = advanced(scored(night(players, pairs, rounds=9)))
    late = ("Zed", "Yan") if pairs else ("Zed",)
    for after in joined(before, late, keep_plan=True), without(before, 1, keep_plan=True):
        assert after.rounds[0] == before.rounds[0]
        assert all(sorted([*one.seated, *one.byes]) == after.present for one in after.rounds[1:])
        assert_fair(after.rounds, after.present)


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("pairs", [False, True])
def test_those_who_stay_never_move_whoever_comes_and_goes(move, pairs):
    stays, event = {0: 1, 1: 3, 2: 3, 3: 2}, night(14, pairs, move=move, rounds=6)
    for entrant, table in stays.items():
        event = staying(event, entrant, table)
    late = ("Zed", "Yan") if pairs else ("Zed",)
    event = joined(advanced(scored(event)), late, keep_plan=True)
    for one in played_out(without(advanced(scored(event)), 5)).rounds:
        assert len(one.everyone) == len(one.seated) + len(one.byes)
        assert all(e in one.byes or one.place_of(e)[0] == table for e, table in stays.items())


def test_one_who_stays_changes_no_partner_and_no_opponent():
    def company(event):
        return [{table.sides for table in one.tables} for one in event.rounds]

    assert company(staying(night(16), 3, 2)) == company(night(16))


def test_one_who_leaves_after_the_round_keeps_their_place_in_it():
    event = joined(without(night(9), 4, after=True), ("Zed",))
    assert (4 in event.current.everyone, 4 in event.rounds[1].everyone) == (True, False)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(("rounds", "times"), [(10, {2, 3}), (5, {0, 1, 2})])
def test_ten_players_meet_as_evenly_as_on_a_published_chart(rounds, times, seed):
    even = plan(ids(10), rounds, seed, even=True)
    met = meetings(even)
    assert {met[two] for two in combinations(ids(10), 2)} <= times
    assert max(partners(even).values()) == 1
    assert_fair(even, ids(10))


def test_of_six_players_no_two_sit_out_together_twice():
    assert len({one.byes for one in plan(ids(6), 9, 1, even=True)}) == 9


@pytest.mark.parametrize("size", [5, 7, 9, 11, 15])
def test_an_even_plan_keeps_byes_fair_after_a_change(size):
    earlier = plan(ids(size + 1), 2, 1, even=True)
    further = plan(ids(size), 5, 1, earlier=earlier, even=True)
    assert_fair([*earlier, *further], ids(size))
