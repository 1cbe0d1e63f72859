from collections import Counter
from random import Random

import pytest

from pinochle_score.night.model.changes import advanced, with_result
from pinochle_score.night.model.event import MOVES, ResultsMissing
from pinochle_score.night.model.movements import winning_side
from pinochle_score.night.model.seat_changes import joined, without
from tests.support.nights import night, played_out, scored


def people(event):
    return [{one for side in table.sides for one in side} for table in event.current.tables]


def sides(event):
    return [[set(side) for side in table.sides] for table in event.current.tables]


@pytest.mark.parametrize("pairs", [False, True])
def test_winners_move_on_and_losers_stay(pairs):
    first = night(12, pairs, move="winners")
    (a1, b1), (a2, b2), (a3, b3) = sides(first)
    second = advanced(scored(first, (90, 60), (60, 90), (90, 60)))
    assert people(second) == [b1 | a3, a2 | a1, b3 | b2]


@pytest.mark.parametrize("pairs", [False, True])
def test_a_ladder_sorts_towards_table_one(pairs):
    first = night(12, pairs, move="ladder")
    (a1, b1), (a2, b2), (a3, b3) = sides(first)
    second = advanced(scored(first, (90, 60), (60, 90), (90, 60)))
    assert people(second) == [a1 | b2, b1 | a3, a2 | b3]


@pytest.mark.parametrize("move", ["winners", "ladder"])
@pytest.mark.parametrize("players", [4, 8, 16])
def test_individuals_split_at_the_new_table(move, players):
    event = night(players, move=move)
    for _ in range(4):
        partners = [side for table in sides(event) for side in table]
        event = advanced(scored(event))
        assert not [side for table in sides(event) for side in table if side in partners]


def test_the_seed_settles_a_level_result_either_way():
    nights = [scored(night(8, move="winners", seed=seed), (70, 70), (90, 60)) for seed in range(20)]
    assert {winning_side(event, 1, 1) for event in nights} == {0, 1}
    for event in nights:
        assert sides(event)[0][winning_side(event, 1, 1)] <= people(advanced(event))[1]


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize(("players", "pairs"), [(5, False), (6, False), (15, False), (14, True)])
def test_nobody_has_two_byes_before_all_have_one(move, players, pairs):
    event = played_out(night(players, pairs, move=move, rounds=9))
    byes = Counter(dict.fromkeys(event.present, 0))
    for one in event.rounds:
        assert sorted([*one.seated, *one.byes]) == event.present
        byes.update(one.byes)
        assert max(byes.values()) - min(byes.values()) <= 1


def test_a_round_waits_for_its_results_and_names_the_tables():
    with pytest.raises(ResultsMissing) as refusal:
        advanced(with_result(night(12), 1, 2, (90, 60)))
    assert refusal.value.tables == [1, 3]


@pytest.mark.parametrize("move", MOVES)
def test_an_arrival_plays_at_once_only_while_the_round_has_no_result(move):
    fresh = night(7, move=move)
    assert 7 in joined(fresh, ("Zed",)).current.seated
    under_way = scored(fresh)
    late = joined(under_way, ("Zed",))
    assert late.current == under_way.current
    assert 7 in advanced(late).current.seated


def test_a_leavers_place_goes_to_the_bye_and_nobody_else_moves():
    before = night(9, move="winners")
    leaver, (bye,) = before.current.seated[2], before.current.byes
    expected = [bye if one == leaver else one for one in before.current.seated]
    assert without(before, leaver).current.seated == expected


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("seed", range(8))
def test_comings_and_goings_never_change_a_played_round_or_lose_anyone(move, seed):
    draw, event, past = Random(seed), night(10, move=move, seed=seed), ()
    while not event.over:
        for _ in range(draw.randrange(3)):
            if draw.random() < 0.5 or len(event.present) == 4:
                event = joined(event, (f"Late {len(event.entrants)}",))
            else:
                event = without(event, draw.choice(event.present))
        assert event.rounds[: len(past)] == past
        for one in event.rounds[len(past) :]:
            assert sorted([*one.seated, *one.byes]) == event.present
            assert len(one.byes) < 4
        event = scored(event)
        past = event.rounds[: event.round]
        event = advanced(event)
