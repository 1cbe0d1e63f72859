"""The scoreboard's layout is checked with no terminal."""

from itertools import product

import pytest
from wcwidth import wcswidth

from pinochle_score.cli.drawing.big_totals import totals_lines
from pinochle_score.cli.drawing.digits import Font, Room, large, largest_font
from pinochle_score.cli.drawing.match_screen import board_lines
from pinochle_score.keeper.views.scoreboard import Standing
from pinochle_score.store.current import Current
from tests.support.game import Game
from tests.support.program import EXAMPLES

ROOMS = [Room(*size) for size in product((40, 57, 80, 200), (12, 19, 24, 60), (True, False))]


def texts(lines):
    return ["".join(text for text, _ in line) for line in lines]


def fits(lines, room):
    return len(lines) <= room.rows and max(map(wcswidth, texts(lines))) <= room.columns


def test_the_smallest_digits():
    assert large(-1234567890, Font(3, 5, has_blocks=True)) == [
        "    ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ █▀█",
        "▀▀▀  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ █ █",
        "    ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ▀▀▀",
    ]


@pytest.mark.parametrize("digits", [2, 4])
def test_digits_take_most_of_the_width_or_the_height(digits):
    for room in ROOMS:
        rows = large(10**digits - 1, largest_font(digits, room))
        assert 0.85 <= max(len(rows) / room.rows, len(rows[0]) / room.columns) <= 1, room


@pytest.mark.parametrize("record", sorted(EXAMPLES.glob("records/*")), ids=lambda path: path.stem)
def test_every_example_fits_with_its_last_deal(record):
    state = Current(record).state()
    for room in ROOMS:
        lines = board_lines(state, None, room)
        assert fits(lines, room), room
        assert [line for line in texts(lines) if line.strip()][-1].split()[0] == str(
            state.scored[-1].number
        )


@pytest.mark.parametrize("count", range(2, 7))
def test_two_to_six_totals_fit(count):
    standings = [
        Standing(f"{name}{'名' * 30}+Cy", [name + "名" * 30, "Cy"], -1250, "2750 to go", False)
        for name in "ABCDEF"[:count]
    ]
    for room in (*ROOMS, Room(40, 4), Room(40, 7)):
        lines = totals_lines(standings, room)
        assert fits(lines, room), room
        assert "".join(texts(lines)).count("+Cy") == count


def test_a_screen_that_is_too_small_shows_what_it_can():
    state = Game().say("ann 20 h 8 6 14", "bob 24 s 10 4").state
    for room in (Room(*size) for size in product((1, 2, 9, 25), (1, 2, 5, 8))):
        assert 0 < len(board_lines(state, None, room)) <= room.rows
