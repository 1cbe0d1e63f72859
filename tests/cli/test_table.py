"""These tests drive the table prompt in a real pseudo-terminal."""

import signal

import pytest

OPENING = "Ann: 15 or more, or pass?"


@pytest.fixture
def table(match, terminal):
    return terminal("table").asks(OPENING)


def test_a_whole_match_from_the_names_to_a_rematch(cli, terminal):
    table = terminal("table").asks("Players, clockwise (such as Ann Bob Cy Dee)?")
    table.enter("Ann Bob Cy Dee", "Who deals first (Enter for Ann)?")
    table.enter("dee", "Rules (Enter keeps these)?")
    assert "A failed bid costs the declarers their meld." in table.text
    table.enter("", OPENING)
    table.enter("20", "Bob: 21 or more, or pass?")
    table.enter("p p p", "Trump?")
    table.enter("h", "Ann meld?")
    table.enter("run dix / 6", "Bob meld?")
    assert table.status == "Ann+Cy 0  Bob+Dee 0 │ deal 1, Dee deals │ Ann 20♥ │ meld: Ann 16, Cy 6"
    table.enter("8 0", "Ann+Cy trick points (of 25)?")
    table.enter("14", "Bob: 15 or more, or pass?")
    assert "1 Ann 20♥ 22 14 36 36 8 11 19 19" in table.text
    table.enter("bob 24 s 10 6 0 0", "Bob+Dee trick points (need 14 of 25)?")
    table.enter("13", "Cy: 15 or more, or pass?")
    assert "Bob+Dee are set: 10 meld and 13 trick points make 23, short of 24." in table.text
    table.enter("p p p c 12 24 25", "Did Ann+Cy take a trick (y/n)?")
    table.enter("n", "Dee: 15 or more, or pass?")
    table.enter("ann 25 d 32 80 18", "Ann: 15 or more, or pass?")
    table.enter("cy 30 h 29 20 17", "Rematch (y/n)?")
    assert "Ann+Cy win with 150: when both sides reach 150, the last to declare wins." in table.text
    assert table.status == "Ann+Cy 150  Bob+Dee 161"
    table.enter("undo", "Ann: 15 or more, or pass?")
    table.enter("cy 30 h 29 20 17", "Rematch (y/n)?")
    table.enter("y", "Bob: 15 or more, or pass?")
    assert [one["winner"] for one in cli("matches --json").json] == ["Ann+Cy", None]


def test_the_last_players_and_another_cost_are_offered(match, prompt):
    match.table("ann 20 h 150 6 14")
    table = prompt().asks("Players, clockwise (Enter for Ann, Bob, Cy, Dee)?")
    table.enter("", "Who deals first (Enter for Ann)?")
    table.enter("", "Rules (Enter keeps these)?")
    table.enter("bid", "Bob: 15 or more, or pass?")
    table.enter("bob 30 h 8 6 14", "Cy: 15 or more, or pass?")
    assert (match.totals, match.score["rules"]) == ([17, -30], "american")


def test_three_names_get_rules_for_three(prompt):
    table = prompt().asks("Players, clockwise (such as Ann Bob Cy Dee)?")
    table.enter("Ann Bob Cy", "Who deals first (Enter for Ann)?")
    table.enter("", "Rules (Enter keeps these)?").enter("", "Bob: 20 or more, or pass?")
    assert "Rules: cutthroat." in table.text


def test_a_mistake_and_a_question_leave_the_deal_alone(table):
    table.enter("20", "Bob: 21 or more, or pass?").enter("19", "Bob: 21 or more, or pass?")
    table.wait_until(lambda: "A bid must be higher than the last, which is 20." in table.text)
    table.type("check meld QS JD --trump h\r").wait_until(lambda: "pinochle" in table.text)
    table.asks("Bob: 21 or more, or pass?").enter("undo", OPENING)
    assert "Taken back: `bid Ann 20`." in table.text


def test_the_status_shows_the_meld_so_far(table):
    assert "meld: Bob 12, Ann 4" in table.enter("bob 24 s").enter("12").enter("ann 4").text


def test_a_kill_loses_nothing(table, terminal):
    table.enter("20 p", "Cy: 21 or more, or pass?").child.kill(signal.SIGKILL)
    again = terminal("table").asks("Cy: 21 or more, or pass?")
    assert again.status.endswith("Ann 20")


@pytest.mark.parametrize("keys", ["\x03", "2\x03", "\x04", "quit\r"])
def test_leaving(table, keys):
    assert table.type(keys).exit_code() == 0
    assert "Every entry is saved. Come back with `pinochle-score table`." in table.text


def test_leaving_names_the_file_in_use(cli, terminal):
    cli("new Ann Bob Cy Dee --dealer Dee --file 'a b.toml'")
    table = terminal("table", "--file", "a b.toml").asks(OPENING)
    assert table.type("quit\r").exit_code() == 0
    assert '`pinochle-score table --file "a b.toml"`' in table.text


def test_every_question_answers_help(prompt, cli):
    dealer, rules = "Who deals first (Enter for Ann)?", "Rules (Enter keeps these)?"
    trick = "Did Bob+Dee take a trick (y/n)?"
    table = prompt().asks("Players, clockwise (such as Ann Bob Cy Dee)?")
    table.enter("Ann Bob Cy Dee", dealer).enter("help", dealer).enter("Dee", rules)
    assert table.enter("?", rules).text.count("The dealer is a name.") == 2
    table.enter("", OPENING).enter("ann 20 h 8 6 25", trick)
    assert "Type `y` or `n`, or `undo`" in table.enter("help", trick).text
    table.enter("undo", OPENING)
    assert cli.score["open_deal"] is None


def test_another_terminal_is_never_overwritten(table, match):
    match("bid 20")
    table.enter("25", "Bob: 21 or more, or pass?")
    assert "changed in another terminal, so that was not entered" in table.text
    match("adjust Ann 5")
    table.enter("25", "Cy: 26 or more, or pass?")
    assert (match.score["open_deal"]["calls"], match.totals) == ([20, 25], [5, 0])


def test_completion_history_and_the_running_meld(table):
    table.type("de\t").asks(f"{OPENING} Dee").type(" 20 d\t").asks(f"{OPENING} Dee 20 diamonds")
    table.enter("", "Dee meld?")
    table.type("run").wait_until(lambda: table.status.endswith("meld = 15"))
    table.type(" di\t").asks("Dee meld? run dix")
    table.wait_until(lambda: table.status.endswith("meld = 16"))
    table.enter("", "Ann meld?").type("\x1b[A").asks("Ann meld? run dix")


@pytest.mark.parametrize("columns", [80, 50])
def test_a_long_match_fits_the_screen(match, terminal, columns):
    match.table("amend --set target=9999", *["ann 20 h 12 6 14"] * 29)
    table = terminal("table", columns=columns).asks("Bob: 15 or more, or pass?")
    table.enter("bob 30 s 8 6 14", "Cy: 15 or more, or pass?")
    for words in ("Bob has it at 30", "# Bid", "more above", "30 Bob 30♠ set", "Bob+Dee are set"):
        assert words in table.text
    assert "Ann+Cy 771 Bob+Dee 485 │ deal 31, Bob deals" in table.text


def test_a_resize_is_followed(table):
    table.enter("ann 20 h 12", "Bob meld?").resize(50, 24)
    table.wait_until(lambda: table.status == "Ann 20♥ │ meld: Ann 12")
    table.enter("6 0 0").enter("14", "Bob: 15 or more, or pass?")
    assert "1 Ann 20♥ 12+14 26 26 6+11 17 17" in table.text


def test_the_shell_asks_about_a_trick_only_on_a_terminal(hearts, terminal):
    hearts("meld Ann+Cy 8", "meld Bob+Dee 6")
    shell = terminal("tricks", "Ann", "25").asks("Did Bob+Dee take a trick (y/n)?")
    hearts("adjust Ann 1")  # No lock is held while it asks.
    assert shell.type("y\r").exit_code() == 0
    assert hearts.totals == [34, 6]


def paste(table, text):
    return table.type(f"\x1b[200~{text}\x1b[201~")


def test_a_paste_is_taken_line_by_line(match, terminal):
    table = paste(terminal("table").is_ready(), "ann 20 h 8 6 14\r\nbob 20 s 10 4 15\rcy 2")
    table.wait_until(lambda: table.lines[-1].endswith("? cy 2")).enter("1 d")
    assert (match.totals, match.score["open_deal"]["bid"]) == ([22 + 14, 17 + 25], 21)


def test_a_paste_stops_at_a_refusal(match, terminal):
    table = paste(terminal("table").is_ready(), "bid 3\r20\rp\r")
    table.wait_until(lambda: "the paste, 2 lines, was not entered" in table.text)
    assert match.score["open_deal"] is None


@pytest.mark.parametrize(("name", "code"), [("SIGINT", 0), ("SIGTERM", 143)])
def test_a_signal_from_elsewhere_leaves_the_terminal_as_it_was(match, terminal, name, code):
    table = terminal("table").is_ready()
    assert not table.child.getecho()
    table.child.kill(getattr(signal, name))
    table.wait_until(lambda: table.child.flag_eof)
    assert table.child.getecho()
    assert (table.exit_code(), b"Traceback" in table.raw) == (code, False)
