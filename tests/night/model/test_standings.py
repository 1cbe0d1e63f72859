import pytest

from pinochle_score.night.model.changes import advanced, is_implausible
from pinochle_score.night.model.seat_changes import joined, without
from pinochle_score.night.model.standings import best_rounds, standings
from tests.support.nights import night, scored


def rows(event):
    return [(place, one.points, len(one.won), one.played) for place, one in standings(event)]


def tally(event, entrant):
    return next(one for _, one in standings(event) if one.entrant == entrant)


def test_those_who_are_level_share_a_place():
    event = scored(night(8, pairs=True), (100, 50), (50, 20))
    assert rows(event) == [(1, 100, 1, 1), (2, 50, 1, 1), (3, 50, 0, 1), (4, 20, 0, 1)]
    event = scored(event, (100, 20), (50, 50))
    assert rows(event) == [(1, 100, 1, 1), (2, 50, 0, 1), (2, 50, 0, 1), (4, 20, 0, 1)]


def test_ranked_by_wins_points_break_the_ties():
    event = scored(night(8, pairs=True, rank="wins"), (100, 90), (50, 20))
    assert rows(event) == [(1, 100, 1, 1), (2, 50, 1, 1), (3, 90, 0, 1), (4, 20, 0, 1)]


@pytest.mark.parametrize(("bye", "points"), [("mean", 66), ("winners", 86), (40, 40), (0, 0)])
def test_a_bye_scores_and_is_no_win(bye, points):
    event = scored(night(9, bye=bye), (100, 50), (42, 71))  # 263 / 4, and 171 / 2
    idle = tally(event, *event.current.byes)
    assert (idle.points, idle.won, idle.played) == (points, set(), 0)


def test_a_leaver_keeps_their_points_and_may_come_back():
    event = scored(night(8), (100, 50), (42, 71))
    leaver = event.current.seated[0]
    gone = advanced(scored(advanced(without(event, leaver))))
    assert tally(gone, leaver).scores == {1: 100}
    back = joined(gone, event.entrants[leaver])
    assert (back.entrants, leaver in back.current.seated) == (event.entrants, True)


def test_the_best_round_is_the_highest_total_at_a_table():
    first = scored(night(4), (100, 50))
    second = scored(advanced(first), (30, 120))
    assert best_rounds(second) == [(120, 2, second.current.tables[0].sides[1])]


@pytest.mark.parametrize(("points", "doubted"), [(212, False), (-60, False), (2120, True)])
def test_a_total_far_beyond_four_deals_is_doubted(points, doubted):
    assert is_implausible(points, night(4).terms) == doubted
