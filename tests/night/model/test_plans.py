"""Seating plans are judged by counting who sits with whom."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from pinochle_score.night.model.plans import designs
from pinochle_score.night.model.plans.planner import plan
from pinochle_score.night.model.plans.round_plan import Layout, next_byes
from pinochle_score.night.model.plans.starters import MEET_ONCE, WHIST


def ids(size):
    return [100 + 3 * n for n in range(size)]


def meetings(night):
    tables = [sorted(one + other) for seating in night for one, other in seating.tables]
    return Counter(two for table in tables for two in combinations(table, 2))


def partners(night):
    return Counter(tuple(sorted(side)) for one in night for table in one.tables for side in table)


def repeats(counts):
    return sum(count - 1 for count in counts.values())


def spread(counts, entrants):
    every = [counts[two] for two in combinations(entrants, 2)]
    return max(every) - min(every)


def planned(entrants, rounds, seed=1, *, pairs=False, earlier=()):
    """Return the earlier rounds and a new plan, after checking what holds of every plan."""
    further = plan(entrants, rounds, seed, pairs=pairs, earlier=earlier)
    assert len(further) == rounds
    each = 1 if pairs else 2
    had_bye = {entrant for seating in earlier for entrant in seating.byes}
    for tables, byes in further:
        assert [tuple(map(len, t)) for t in tables] == [(each, each)] * (len(entrants) // 2 // each)
        assert sorted([*byes, *(e for t in tables for side in t for e in side)]) == sorted(entrants)
        assert had_bye.isdisjoint(byes) or had_bye.union(byes).issuperset(entrants)
        had_bye.update(byes)
    return [*earlier, *further]


@pytest.mark.parametrize(("size", "rounds"), [(16, 5), (20, 5), (28, 6), (32, 8)])
def test_the_best_known_plans_are_equalled_whatever_the_seed(size, rounds):
    for seed in range(20):
        assert repeats(meetings(planned(ids(size), rounds, seed))) == 0


@pytest.mark.parametrize("size", [*MEET_ONCE, 68, 69, 70, 71, 100, 143])
def test_nobody_meets_twice_for_as_long_as_a_design_lasts(size):
    assert repeats(meetings(planned(ids(size), designs.meet_once(size).length))) == 0


@pytest.mark.parametrize("size", [16, 24, 28, 36, 40, 44, 48, 52, 56, 60, 64])
def test_a_design_lasts_until_too_few_strangers_are_left_to_fill_a_table(size):
    assert designs.meet_once(size).length == (size - 1) // 3


@pytest.mark.parametrize("size", WHIST)
def test_a_whist_tournament_has_everyone_partner_once_and_oppose_twice(size):
    night = planned(ids(size), size if size % 4 else size - 1)
    assert partners(night) == dict.fromkeys(combinations(ids(size), 2), 1)
    assert set(meetings(night).values()) == {3}


@pytest.mark.parametrize(
    ("size", "rounds"), [(6, 7), (7, 10), (10, 11), (11, 13), (18, 19), (23, 25), (49, 49)]
)
def test_no_partner_comes_twice_in_as_many_rounds_as_counting_allows(size, rounds):
    assert repeats(partners(planned(ids(size), rounds))) == 0


@pytest.mark.parametrize(
    ("size", "fresh", "rounds"), [(4, 3, 8), (5, 5, 12), (6, 7, 20), (8, 7, 10), (10, 11, 16)]
)
def test_partners_repeat_only_when_they_must_and_then_evenly(size, fresh, rounds):
    night = planned(ids(size), rounds)
    assert repeats(partners(night[:fresh])) == 0
    assert spread(partners(night), ids(size)) == 1
    byes = Counter(entrant for seating in night for entrant in seating.byes)
    assert max(byes[e] for e in ids(size)) - min(byes[e] for e in ids(size)) <= 1


@pytest.mark.parametrize(("size", "rounds"), [(12, 5), (16, 6)])
def test_where_repeats_are_forced_everyone_has_met(size, rounds):
    assert len(meetings(planned(ids(size), rounds))) == size * (size - 1) // 2


@pytest.mark.parametrize(("size", "rounds"), [(72, 10), (150, 10), (147, 10), (500, 50)])
def test_nobody_meets_twice_in_a_large_hall(size, rounds):
    assert repeats(meetings(planned(ids(size), rounds))) == 0


@pytest.mark.parametrize("size", [2, 3, 4, 7, 10, 25])
def test_fixed_pairs_play_a_round_robin_and_then_start_over(size):
    length = size if size % 2 else size - 1
    night = planned(ids(size), 2 * length, pairs=True)
    assert meetings(night[:length]) == dict.fromkeys(combinations(ids(size), 2), 1)
    assert [set(one.tables) for one in night[:length]] == [set(s.tables) for s in night[length:]]


@pytest.mark.parametrize(("before", "after", "rounds"), [(7, 8, 4), (8, 7, 3), (12, 13, 7)])
def test_fixed_pairs_meet_new_opponents_after_a_join_or_leave(before, after, rounds):
    earlier = planned(ids(before), 2, pairs=True)
    assert repeats(meetings(planned(ids(after), rounds, pairs=True, earlier=earlier))) == 0


@pytest.mark.parametrize(("before", "after"), [(14, 15), (13, 12), (8, 9)])
def test_partners_stay_fresh_after_a_join_or_leave(before, after):
    assert repeats(partners(planned(ids(after), 3, earlier=planned(ids(before), 2)))) == 0


def test_earlier_meetings_count_when_one_leaves_and_another_joins():
    night = planned(ids(33)[1:], 4, earlier=planned(ids(32), 2))
    assert repeats(meetings(night)) == 0


def test_a_night_that_kept_to_its_design_goes_on_with_it():
    night = planned(ids(28), 9)
    assert planned(ids(28), 6, earlier=night[:3]) == night


@pytest.mark.parametrize("pairs", [False, True])
def test_any_comings_and_goings_leave_a_sound_plan(pairs):
    rng, night = Random(5), []
    for seed in range(12):
        present = rng.sample(ids(9), rng.randint(2 if pairs else 4, 7))
        night = planned(present, rng.randint(0, 2), seed, pairs=pairs, earlier=night)


@pytest.mark.parametrize(("size", "pairs"), [(16, False), (33, False), (75, False), (8, True)])
def test_the_seed_alone_decides_the_plan(size, pairs):
    plans = [tuple(plan(ids(size), 4, seed, pairs=pairs)) for seed in (-1, 0, 1, 2)]
    assert len(set(plans)) == 4
    assert tuple(plan(ids(size)[::-1], 4, 2, pairs=pairs)) == plans[-1]


def table_of_four(*playing, byes):
    return Layout(((playing[:2], playing[2:]),), byes)


def test_a_newcomer_plays_while_another_has_had_no_bye():
    earlier = [table_of_four(1, 2, 3, 4, byes=(5,))]
    for seed in range(20):
        assert set(next_byes([1, 2, 3, 4, 5, 6], 2, earlier, Random(seed), Counter())) < {
            1,
            2,
            3,
            4,
        }


def test_a_newcomer_has_one_bye_before_others_have_more_but_no_run_of_them():
    earlier = planned([1, 2, 3, 4, 5], 15)
    night = planned([1, 2, 3, 4, 5, 6], 3, earlier=earlier)
    assert [6 in seating.byes for seating in night[15:]] == [True, False, False]
