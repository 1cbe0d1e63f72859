import signal
import termios
from pathlib import Path

import pytest

from tests.support.program import real


def showing(screen, words):
    return screen.wait_until(lambda: words in screen.text)


def digit_rows(screen):
    return sum("█" in line or "▀" in line for line in screen.lines)


def test_it_waits_for_a_match_and_follows_it_and_the_next(cli, terminal):
    watch = showing(terminal("watch", columns=40, rows=12), "No match has started")
    cli.table("new Ann Bob Cy Dee --dealer Dee", "ann 20 h 8 6 14", "bob 24 s 10 4")
    for words in (
        "Bob+Dee need 14 trick points",
        "Ann deals",
        "Bob 24♠",
        "1 Ann 20♥ +22 22 +17 17",
    ):
        showing(watch, words)
    cli("new Eve Fay Gus Hal")
    showing(watch, "Eve+Gus")


def test_the_digits_grow_with_the_screen(match, terminal):
    watch = showing(terminal("watch", columns=40, rows=12), "No contract yet")
    small = digit_rows(watch)
    assert small >= 5
    watch.resize(160, 50)
    watch.wait_until(lambda: digit_rows(watch) > 4 * small)


def test_it_outlives_a_missing_and_a_damaged_file_and_writes_none(cli, terminal):
    Path("shelf").mkdir()
    record = Path("shelf/a.toml")
    watch = showing(terminal("watch", "--file", str(record)), "shelf/a.toml: It cannot be read")
    record.write_text('players = ["Ann", "Bob", "Cy", "Dee"]')
    showing(watch, "Ann+Cy")
    record.write_text("= =")
    showing(showing(watch, "last good sheet"), "Ann+Cy")
    record.write_text('players = ["Eve", "Bob", "Cy", "Dee"]')
    showing(watch, "Eve+Cy").wait_until(lambda: "last good" not in watch.text)
    assert list(record.parent.iterdir()) == [record]


@pytest.mark.parametrize("key", ["q", "\x03", None])
def test_it_leaves_the_terminal_as_it_was(match, terminal, key):
    watch = showing(terminal("watch"), "q leaves")
    if key:
        watch.type(key)
    else:
        watch.child.kill(signal.SIGTERM)
    watch.wait_until(lambda: b"\x1b[?1049l" in watch.raw)  # back from the alternate screen
    assert watch.exit_code() == 0
    modes = termios.tcgetattr(watch.child.child_fd)[3]
    assert (bool(modes & termios.ECHO), bool(modes & termios.ICANON)) == (True, True)
    assert not watch.screen.cursor.hidden


def test_digits_need_no_block_characters(match, terminal):
    watch = showing(terminal("watch", PYTHONIOENCODING="ascii"), "No contract yet")
    assert "####" in watch.text
    assert "?" not in watch.text


def test_at_the_table_it_returns_to_the_prompt(match, terminal):
    table = terminal("table").asks("Ann: 15 or more, or pass?")
    showing(table.type("watch\r"), "q leaves").type("q").asks("Ann: 15 or more, or pass?")
    table.enter("20", then="Bob: 21 or more, or pass?")


def test_with_no_terminal_it_gives_the_score_once(hearts):
    done = real("watch", text=True)
    assert (done.returncode, done.stdout) == (0, hearts("score").out)
    assert "needs a terminal" in done.stderr


def test_with_json_it_gives_the_score_once(hearts):
    assert hearts("watch --json").json == hearts.score


def test_a_piped_table_reads_on_after_it(hearts):
    hearts.table("watch", "8 6 14")
    assert hearts.totals == [22, 17]


def test_a_terminal_of_no_known_kind_gets_the_score_once(match, terminal):
    watching = terminal("watch", TERM="unknown")
    assert (watching.exit_code(), b"\x1b" in watching.raw) == (0, False)
