from collections import Counter
from random import Random

import pytest

from pinochle_score.base.faults import Fault
from pinochle_score.night.model.bracket import LevelResult, NotYetThrough, PlayedOn
from pinochle_score.night.model.changes import advanced, cleared, with_result
from pinochle_score.night.model.event import ResultsMissing
from pinochle_score.night.model.night_replay import replay
from pinochle_score.night.model.prizes import purse_of
from pinochle_score.night.model.qualifying import (
    NoSuchField,
    TieAtTheCut,
    TooFewQualify,
    seeded_pairs,
)
from pinochle_score.night.model.reports import Sender, report_of
from pinochle_score.night.model.seat_changes import without
from pinochle_score.night.night_format import event_table, read_event
from tests.support.nights import night, played_out, scored

A_WINS, B_WINS = (90, 60), (60, 90)
FIELDS = range(2, 65)


def playoff(pairs, **terms):
    return night(2 * pairs, pairs=True, move="knockout", **terms)


def seeds(event, number=None):
    played = event.rounds[(number or event.round) - 1]
    return [tuple(pair + 1 for pair in table.entrants) for table in played.tables]


def places(event):
    return {tally.entrant + 1: place for place, tally in replay(event).standings}


def played_by(event, winner_of):
    """Play to the end. Return the event, and each table's round, winning seed and losing seed."""
    games = []
    while not event.over:
        tables = seeds(event)
        winners = [winner_of(two) for two in tables]
        both = list(zip(tables, winners, strict=True))
        games += [(event.round, won, sum(two) - won) for two, won in both]
        event = advanced(scored(event, *(A_WINS if won == a else B_WINS for (a, _), won in both)))
    return event, games


def test_eight_meet_in_the_usual_bracket():
    event = playoff(8)
    assert seeds(event) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    assert seeds(advanced(scored(event, A_WINS, B_WINS, B_WINS, A_WINS))) == [(1, 5), (7, 3)]


def test_of_six_the_top_two_rest():
    event = playoff(6)
    assert (seeds(event), event.current.byes) == ([(4, 5), (3, 6)], (0, 1))
    assert seeds(advanced(scored(event, B_WINS, A_WINS))) == [(1, 5), (2, 3)]


@pytest.mark.parametrize("pairs", FIELDS)
def test_each_but_the_winner_loses_once_and_is_placed_by_that_round(pairs):
    event, games = played_by(playoff(pairs), Random(pairs).choice)
    champion = games[-1][1]
    lost_in = {loser: number for number, _, loser in games}
    assert sorted([champion, *(loser for *_, loser in games)]) == list(range(1, pairs + 1))
    assert all(number < lost_in.get(winner, 99) for number, winner, _ in games)
    lost_in[champion] = 99
    assert places(event) == {
        seed: 1 + sum(other > number for other in lost_in.values())
        for seed, number in lost_in.items()
    }
    assert replay(event).is_decided


@pytest.mark.parametrize("pairs", FIELDS)
def test_the_top_two_seeds_can_meet_only_in_the_final(pairs):
    rng = Random(pairs)
    _, games = played_by(playoff(pairs), lambda two: min(two) if min(two) < 3 else rng.choice(two))
    assert [game for game in games if {*game[1:]} == {1, 2}] == games[-1:]


@pytest.mark.parametrize("pairs", FIELDS)
def test_byes_go_to_the_top_seeds_and_the_best_left_meets_the_worst_left(pairs):
    event, games = played_by(playoff(pairs), min)
    size = next(2**n for n in range(1, 7) if 2**n >= pairs)
    assert [one.byes for one in event.rounds if one.byes] in ([tuple(range(size - pairs))], [])
    assert len(event.rounds[0].byes) == size - pairs
    assert all(a + b == (size >> number - 1) + 1 for number, a, b in games)


def test_a_level_result_is_refused():
    with pytest.raises(LevelResult):
        with_result(playoff(4), 1, 1, (80, 80))


def test_a_level_report_is_refused():
    with pytest.raises(LevelResult):
        report_of(playoff(4), Sender(0), 1, (80, 80), "a phone")


def test_a_correction_reseats_a_table_that_has_no_result():
    event = with_result(advanced(scored(playoff(8))), 2, 2, B_WINS)
    event = with_result(event, 1, 2, B_WINS)
    assert seeds(event) == [(1, 5), (2, 3)]
    assert [table.result for table in event.current.tables] == [None, B_WINS]


def test_a_correction_that_keeps_the_winner_is_always_taken():
    event = with_result(played_out(playoff(8)), 1, 1, (91, 60))
    assert (replay(event).is_decided, event.rounds[0].tables[0].result) == (True, (91, 60))


def test_a_late_correction_names_what_to_clear_and_is_taken_after_that():
    event = played_out(playoff(8))
    with pytest.raises(PlayedOn) as refusal:
        with_result(event, 1, 3, B_WINS)
    assert refusal.value.places == [(3, 1), (2, 2)]
    event = with_result(cleared(cleared(event, 3, 1), 2, 2), 1, 3, B_WINS)
    event = with_result(with_result(event, 2, 2, A_WINS), 3, 1, B_WINS)
    assert places(event) == {7: 1, 1: 2, 3: 3, 4: 3, 2: 5, 5: 5, 6: 5, 8: 5}
    assert replay(event).is_decided


def test_a_table_waits_while_the_result_that_leads_to_it_is_cleared():
    event = cleared(advanced(scored(playoff(4))), 1, 1)
    with pytest.raises(NotYetThrough):
        with_result(event, 2, 1, A_WINS)
    with pytest.raises(ResultsMissing):
        advanced(event)


def test_a_pair_that_leaves_forfeits_its_table():
    event = advanced(with_result(without(playoff(4), 0), 1, 2, A_WINS))
    assert (seeds(event), places(event)[1]) == ([(4, 2)], 3)


def test_a_pair_that_wins_and_leaves_forfeits_the_next_round():
    event = advanced(advanced(without(scored(playoff(4)), 0)))
    assert places(event) == {2: 1, 1: 2, 3: 3, 4: 3}


def test_a_pair_that_leaves_after_the_round_may_still_win_it():
    assert without(playoff(4), 0, after=True).current.missing == [1, 2]


def test_winners_who_leave_have_still_won():
    assert places(advanced(without(scored(playoff(2)), 0))) == {1: 1, 2: 2}


def test_a_correction_lifts_the_forfeit_of_a_pair_that_did_not_go_through():
    event = with_result(advanced(without(scored(playoff(4)), 0)), 1, 1, B_WINS)
    assert (seeds(event), event.current.missing) == ([(4, 2)], [1])


def test_losers_of_one_round_share_their_prizes():
    event = played_out(playoff(4, fee="10", prizes="50,30,20"))
    assert [prize.cents for prize in purse_of(replay(event)).prizes] == [4000, 2400, 800, 800]


@pytest.mark.parametrize("seed", range(40))
def test_any_run_of_changes_leaves_a_sound_record(seed):
    rng = Random(seed)
    event = playoff(rng.randint(2, 12))
    for _ in range(80):
        number = rng.choice([event.round, rng.randint(1, event.round)])
        table = rng.randint(1, len(event.rounds[number - 1].tables))
        change, *rest = rng.choices(
            [
                (with_result, number, table, rng.choice([A_WINS, B_WINS])),
                (advanced,),
                (cleared, number, table),
                (without, rng.randrange(len(event.entrants)), rng.random() < 0.3),
            ],
            [8, 4, 2, 1],
        )[0]
        try:
            event = change(event, *rest)
        except Fault:
            continue
        assert replay(event).faults == []
        assert read_event(event_table(event))[0] == event
        assert not replay(event).is_decided or Counter(places(event).values())[1] == 1


def ranked(*places):
    return [(place, (name,)) for place, name in zip(places, "ABCDEFGH", strict=False)]


def test_individuals_are_paired_first_with_last():
    assert seeded_pairs(ranked(*range(1, 9)), 6, 1) == [("A", "F"), ("B", "E"), ("C", "D")]


def test_a_tie_at_the_cut_names_all_who_are_level():
    with pytest.raises(TieAtTheCut) as refusal:
        seeded_pairs(ranked(1, 2, 3, 3, 3, 6), 4, 1)
    assert (refusal.value.names, refusal.value.room) == (["C", "D", "E"], 2)


def test_the_draw_seeds_a_tie_above_the_cut_either_way():
    drawn = {tuple(seeded_pairs(ranked(1, 1, 3, 4, 5), 4, seed)) for seed in range(20)}
    assert drawn == {(("A", "D"), ("B", "C")), (("B", "D"), ("A", "C"))}


@pytest.mark.parametrize(
    ("count", "fault"), [(2, NoSuchField), (5, NoSuchField), (8, TooFewQualify)]
)
def test_a_field_that_cannot_be_made_is_refused(count, fault):
    with pytest.raises(fault):
        seeded_pairs(ranked(*range(1, 7)), count, 1)
