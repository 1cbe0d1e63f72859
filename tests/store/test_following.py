from pathlib import Path

from pinochle_score.store.current import Current
from pinochle_score.store.following import follow_match

NEW = "new Ann Bob Cy Dee --set target=20"
WIN = "ann 20 h 8 6 14"


def first_player(follower):
    follower.has_changed()
    return follower.good.match.players[0]


def test_a_change_is_told_once(match):
    follower = follow_match(Current(), at_table=False)
    assert not follower.has_changed()
    match.table(WIN)
    assert [follower.has_changed(), follower.has_changed()] == [True, False]
    assert follower.good.totals == (22, 17)
    match.path.unlink()
    assert [follower.has_changed(), follower.has_changed()] == [True, False]
    assert (follower.good.totals, follower.fault.rule) == ((22, 17), "cannot-read")


def test_it_follows_the_current_match_but_a_table_keeps_its_own(match):
    table = Current()
    table.state()
    anywhere, at_table = follow_match(Current(), False), follow_match(table, True)
    match("new Eve Fay Gus Hal")
    assert (first_player(anywhere), first_player(at_table)) == ("Eve", "Ann")
    table.named = match.path  # as during a command with --file
    assert first_player(at_table) == "Ann"
    table.named = None
    table.resume(match.path)
    assert first_player(at_table) == "Eve"


def test_it_follows_a_named_file_from_rematch_to_rematch(cli):
    table = Current(Path("friday.toml"))
    follower = follow_match(Current(table.named), at_table=False)
    for name in ("Ann", "Eve", "Fay"):
        table.move_on()
        cli(f"{NEW.replace('Ann', name)} --file {table.named}")
        assert first_player(follower) == name
        follower.has_changed()
        cli.run(f"table --file {table.named}", WIN.replace("ann", name))


def test_other_files_of_a_like_name_are_no_rematch(cli):
    cli(f"{NEW} --file friday.toml", "new Old Bob Cy Dee --file friday-2.toml")
    follower = follow_match(Current(Path("friday.toml")), at_table=False)
    cli("new Eve Bob Cy Dee --file friday-3.toml")
    assert first_player(follower) == "Ann"
    cli.run("table --file friday.toml", WIN)
    assert first_player(follower) == "Ann"
    cli("new Fay Bob Cy Dee --file friday-4.toml")
    assert first_player(follower) == "Fay"


def test_it_catches_up_with_many_rematches_at_one_look(cli):
    table = Current(Path("friday.toml"))
    follower = follow_match(Current(table.named), at_table=False)
    assert follower.is_awaited
    for name in ("Ann", "Eve", "Fay"):
        table.move_on()
        cli.run(
            f"table --file {table.named}", f"{NEW}\n{WIN}".replace("Ann", name).replace("ann", name)
        )
    assert (first_player(follower), table.named.name) == ("Fay", "friday-3.toml")


def test_a_number_of_the_users_own_is_not_counted_on(cli):
    cli(f"{NEW} --file 2026-12-25.toml")
    assert Current(Path("2026-12-25.toml")).move_on().name == "2026-12-25-2.toml"


def test_it_goes_back_to_the_file_that_is_entered_in(cli):
    cli.run("table --file friday.toml", f"{NEW}\n{WIN}")
    follower = follow_match(Current(Path("friday.toml")), at_table=False)
    cli(f"{NEW.replace('Ann', 'Eve')} --file friday-2.toml")
    assert first_player(follower) == "Eve"
    cli("undo --file friday.toml")
    assert first_player(follower) == "Ann"
    cli("bid 20 --file friday-2.toml")
    assert first_player(follower) == "Eve"


def test_a_correction_to_a_finished_match_does_not_take_over_from_one_in_play(cli):
    cli.run("table --file friday.toml", f"{NEW}\n{WIN}")
    follower = follow_match(Current(Path("friday.toml")), at_table=False)
    cli(f"{NEW.replace('Ann', 'Eve')} --file friday-2.toml", "bid 20 --file friday-2.toml")
    assert first_player(follower) == "Eve"
    cli("meld Bob+Dee 4 --deal 1 --file friday.toml")
    assert first_player(follower) == "Eve"


def test_after_a_restart_it_is_at_the_evenings_last_rematch(cli):
    cli.run("table --file friday.toml", f"{NEW}\n{WIN}")
    cli(f"{NEW.replace('Ann', 'Eve')} --file friday-2.toml")
    assert first_player(follow_match(Current(Path("friday.toml")), at_table=False)) == "Eve"
