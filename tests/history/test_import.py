"""`import` brings in another computer's records, names and rules, and loses nothing here."""

import errno
import os
import shutil
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from unittest import mock

import pytest

from pinochle_score.store import disk, home, lock
from tests.history.test_copies import DEAL, edit, play
from tests.support.program import ROOT

THEIRS = Path("theirs")
LISTS = ("added", "replaced", "known", "refused")
NIGHT = "event new Ann+Al Bob+Bea --rounds 2 --name Elm"
BY_HAND = 'players = ["Ann", "Bob", "Cy", "Dee"]\n'
SAMPLES = [
    *sorted(ROOT.glob("tests/store/formats/*/*.toml")),
    *sorted(ROOT.glob("tests/night/formats/?.toml")),
]


@contextmanager
def other_computer(folder=THEIRS):
    with mock.patch.dict(os.environ, PINOCHLE_HOME=str(folder)):
        yield


def counts(cli, words):
    """Import, and return the length of each list that is not empty."""
    result = cli.run(f"import {words} --json")
    assert bool(result.code) == bool(result.json["refused"])
    return {key: len(result.json[key]) for key in LISTS if result.json[key]}


def refusals(cli, words):
    refused = cli.run(f"import {words} --json").json["refused"]
    return [(Path(one["file"]).name, one["rule"]) for one in refused]


def visible(folder):
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


@pytest.fixture
def shared(match):
    """Both computers have one match, with one deal."""
    match.table(DEAL)
    shutil.copytree(home.folder(), THEIRS)
    return match


@pytest.fixture
def diverged(shared):
    shared("adjust Ann 1")
    with other_computer():
        shared("adjust Ann 5")
    return shared


def test_a_data_folder_comes_whole_but_for_what_is_current_and_its_tokens(cli):
    with other_computer():
        cli("new Ann Bob Cy Dee", NIGHT, "paper Jose 150 Zed 90 --rules two-handed")
        cli("people merge Jose José", "rules --rules racehorse --save")
    expected = {name: data for name, data in visible(THEIRS).items() if "current" not in name}
    (THEIRS / "sharing").mkdir()
    (THEIRS / "sharing/match.json").write_text('{"token": "secret"}')
    assert counts(cli, THEIRS) == {"added": 3}
    assert visible(home.folder()) == expected


def test_what_is_current_stays_current(match):
    match(NIGHT)
    before = home.current(), home.current(home.EVENTS)
    with other_computer():
        match("new E F G H", NIGHT)
    match(f"import {THEIRS}")
    assert (home.current(), home.current(home.EVENTS)) == before


def test_it_says_how_to_go_on_with_a_match(cli):
    its_id = cli("new Ann Bob Cy Dee --file a.toml --json").json["id"]
    assert f"`resume {its_id}`" in cli("import a.toml").text


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_record_of_any_format_comes_as_it_is_and_only_once(cli, sample):
    (added,) = cli(["import", str(sample), "--json"]).json["added"]
    assert Path(added["stored"]).read_text("utf-8") == sample.read_text("utf-8")
    assert counts(cli, f"'{sample}'") == {"known": 1}


def test_the_store_itself_is_known(shared):
    before = visible(home.folder())
    assert counts(shared, f"'{home.folder()}' --force") == {"known": 1}
    assert visible(home.folder()) == before


def test_a_later_copy_replaces_ours_which_is_kept(shared):
    before = shared.path.read_bytes()
    with other_computer():
        shared("adjust Ann 5")
    (replaced,) = shared(f"import {THEIRS} --json").json["replaced"]
    assert (shared.totals, Path(replaced["kept"]).read_bytes()) == ([27, 17], before)


def test_an_earlier_copy_is_skipped_even_by_force(shared):
    shared("adjust Ann 5")
    assert (counts(shared, f"{THEIRS} --force"), shared.totals) == ({"known": 1}, [27, 17])


def test_an_export_becomes_one_entry_after_ours(shared):
    shared("adjust Bob 2")
    shutil.copy(shared.path, "a.toml")
    play(shared, "a.toml", DEAL, DEAL, "export --output sent.toml")
    assert counts(shared, "sent.toml") == {"replaced": 1}
    assert counts(shared, "sent.toml a.toml") == {"known": 2}
    assert shared("undo", "score --json").json["sides"][1]["total"] == 19
    assert shared("undo").code == 0
    assert shared.totals == [22, 17]


def test_an_exported_night_can_be_undone(cli):
    cli(NIGHT)
    shutil.copy(home.current(home.EVENTS), "a.toml")
    cli("event result 1 90 50 --file a.toml", "event export --output sent.toml --file a.toml")
    cli("import sent.toml")
    assert cli("event season --json").json["events"] == 1
    assert cli("event undo", "event season --json").json["events"] == 0


def test_copies_that_were_changed_separately_are_refused(diverged):
    assert refusals(diverged, THEIRS) == [(diverged.path.name, "differs-from-stored")]
    assert diverged.totals == [23, 17]


def test_force_takes_theirs_and_ours_is_never_counted(diverged):
    diverged(f"import {THEIRS} --force")
    found = diverged("stats --json").json
    assert (diverged.totals, found["matches"], found["duplicates"]) == ([27, 17], 1, 0)


def test_what_force_replaced_can_be_brought_back(diverged):
    (replaced,) = diverged(f"import {THEIRS} --force --json").json["replaced"]
    diverged(["import", replaced["kept"], "--force"])
    assert diverged.totals == [23, 17]


@pytest.mark.parametrize("order", ["old.toml sent.toml a.toml", "a.toml sent.toml old.toml"])
def test_of_several_copies_the_latest_comes_with_its_undo_steps(cli, order):
    cli("new Ann Bob Cy Dee --file a.toml", "export --output old.toml --file a.toml")
    play(cli, "a.toml", DEAL, "export --output sent.toml")
    assert counts(cli, order) == {"added": 1, "known": 2}
    assert home.stored()[0].read_bytes() == Path("a.toml").read_bytes()


def test_force_does_not_choose_between_two_of_theirs(diverged):
    shutil.copy(diverged.path, "b.toml")
    diverged("adjust Bob 1 --file b.toml", "adjust Bob 2")
    rules = [rule for _, rule in refusals(diverged, f"{THEIRS} b.toml --force")]
    assert (rules, diverged.totals) == (["copies-differ"] * 2, [23, 19])


def test_a_stored_record_is_found_under_any_name(shared):
    shared.path.rename(shared.path.with_name("friday.toml"))
    with other_computer():
        shared("adjust Ann 5")
    (replaced,) = shared(f"import {THEIRS} --json").json["replaced"]
    assert replaced["id"] == "friday"


def test_a_damaged_record_of_ours_is_replaced_only_by_force(shared):
    shared("adjust Ann 5")
    good = shared.path.read_bytes()
    shared.path.write_text("oops")
    assert refusals(shared, THEIRS) == [(shared.path.name, "stored-unreadable")]
    shared(f"import {THEIRS} --force")
    assert {b"oops", good} <= set(visible(home.folder()).values())


def test_a_record_with_no_id_is_known_again_after_it_has_been_given_one(cli):
    Path("a.toml").write_text(BY_HAND)
    Path("b.toml").write_text(BY_HAND.replace("Ann", "Eve"))
    assert counts(cli, ".") == {"added": 2}
    play(cli, "a.toml", DEAL)
    assert counts(cli, "a.toml b.toml") == {"replaced": 1, "known": 1}


@pytest.mark.parametrize("its_id", ["../up", "/a/b", ".hidden", "a:b", "NUL", "-x", "é" * 150])
def test_any_id_is_stored_on_the_shelf(cli, its_id):
    Path("a.toml").write_text(f'id = "{its_id}"\n{BY_HAND}', "utf-8")
    (added,) = cli("import a.toml --json").json["added"]
    assert home.stored() == [Path(added["stored"])]
    assert added["id"].startswith("0000-")
    assert counts(cli, "a.toml") == {"known": 1}


def test_two_records_that_would_have_one_name_are_both_stored(cli):
    for name, its_id in (("a.toml", '"Elm 1"'), ("b.toml", '"Elm1"')):
        cli(f"{NIGHT} --file {name}")
        edit(name, "id", its_id)
    cli("import a.toml b.toml")
    assert sorted(path.stem for path in home.stored(home.EVENTS)) == ["Elm1", "Elm1-2"]


def test_a_paper_match_that_both_have_typed_is_known(cli):
    cli("paper Ann+Cy 150 Bob+Dee 97")
    with other_computer():
        cli("paper Ann+Cy 150 Bob+Dee 97")
    assert counts(cli, THEIRS) == {"known": 1}


def test_the_records_of_one_day_keep_their_order(cli):
    with other_computer():
        cli(*[NIGHT] * 3)
        by_name = sorted(home.stored(home.EVENTS))
    for seconds, path in zip((3000, 1000, 2000), by_name, strict=True):
        os.utime(path, (seconds, seconds))
    cli(f"import {THEIRS}")
    assert [path.name for path in home.stored(home.EVENTS)] == [by_name[n].name for n in (1, 2, 0)]


def test_a_tables_match_still_reports_to_its_night(cli):
    Path("usb").mkdir()
    cli(f"{NIGHT} --deals 1 --file usb/night.toml")
    assert cli.run("table --event 1 --file usb/night.toml", DEAL).code == 0
    assert counts(cli, "usb") == {"added": 2}
    cli("resume _r1t1", "adjust Ann 100 --deal 1")
    assert cli("event season --json").json["standings"][0]["points"] == 122


def test_reports_that_stay_behind_are_mentioned(cli):
    event = cli(f"{NIGHT} --file a.toml --json").json
    with mock.patch("pinochle_score.night.report_file.ReportFile.pending", return_value=[event]):
        assert "reports waiting from 1 table" in cli("import a.toml").text


def test_each_bad_file_is_named_and_stops_no_other(cli):
    cli("new Ann Bob Cy Dee --file good.toml", "new E F G H --file steps.toml")
    Path("steps.toml").write_text(
        Path("steps.toml").read_text("utf-8") + "\n[undo]\nsteps = [\n1\n]\n"
    )
    Path("junk.toml").write_text("oops")
    play(cli, "good.toml", DEAL, "export --output wrong.toml")
    edit("wrong.toml", "bid", "3")
    Path("empty").mkdir()
    names = ["empty", "gone.toml", "junk.toml", "steps.toml", "wrong.toml"]
    assert sorted(name for name, _ in refusals(cli, " ".join([*names, "good.toml"]))) == names
    assert [path.read_bytes() for path in home.stored()] == [Path("good.toml").read_bytes()]


def test_hidden_files_and_those_set_aside_do_not_come(diverged):
    diverged(f"import {THEIRS} --force")
    shutil.copy(diverged.path, diverged.path.with_name("._copy.toml"))
    ours = home.folder()
    with other_computer("third"):
        assert counts(diverged, f"'{ours}'") == {"added": 1}


def test_a_record_that_is_held_at_another_terminal_is_refused(shared, monkeypatch):
    with other_computer():
        shared("adjust Ann 5", "new E F G H")
    monkeypatch.setattr(lock, "_WAIT", 0.05)
    with lock.locked(shared.path):
        assert counts(shared, THEIRS) == {"added": 1, "refused": 1}
    assert shared.totals == [22, 17]


def test_our_default_rules_stay(cli):
    cli("rules --rules american --save")
    before = visible(home.folder())
    with other_computer():
        cli("rules --rules racehorse --save")
    assert "saved here stay" in cli(f"import {THEIRS}").text
    assert visible(home.folder()) == before


@pytest.mark.parametrize(
    ("ours", "theirs", "merged", "refused"),
    [
        ("Jo Joe", "Jo Joan", {}, ["already-merged"]),
        ("Jo Joe", "Joe Jo", {}, []),
        ("Jo Joe", "Joe Joseph", {"Joe": "Joseph"}, []),
        ("Jo Joe", "Ann Bob", {}, ["sat-together"]),
    ],
)
def test_their_merges_come_unless_ours_or_a_record_forbids(match, ours, theirs, merged, refused):
    match(f"people merge {ours}")
    with other_computer():
        match("people merge Zed Zoe", f"people merge {theirs}")
    found = match.run(f"import {THEIRS} --json").json
    assert found["merged"] == {"Zed": "Zoe"} | merged
    assert [one["rule"] for one in found["refused"]] == refused


class Killed(BaseException):
    pass


@contextmanager
def stopped_at(moment, error):
    """Fail that operation on the disk. After a kill, no later one happens, not even to tidy up."""
    calls = count()
    reached = []

    def guarded(operation):
        def call(*args, **options):
            if next(calls) == moment or (reached and error is Killed):
                reached.append(operation)
                raise error(errno.EIO, "")
            return operation(*args, **options)

        return call

    names = ("replace", "unlink", "mkdir", "utime", "chmod", "open")
    with (
        mock.patch.multiple(os, **{name: guarded(getattr(os, name)) for name in names}),
        mock.patch.multiple(disk, open=guarded(open), _sync=guarded(int), create=True),
    ):
        yield reached


@pytest.mark.parametrize("error", [Killed, OSError])
def test_an_import_that_is_stopped_at_any_point_loses_nothing(diverged, error):
    cli = diverged
    cli("people merge Jo Joe")
    with other_computer():
        cli(NIGHT, "people merge Zed Zoe", "rules --rules racehorse --save")
    folder = home.folder()
    shutil.copytree(folder, "before")
    before, theirs, ours = visible(folder), visible(THEIRS), cli.path.read_bytes()
    cli(f"import {THEIRS} --force")
    after = visible(folder)
    records = [name for name in after if "replaced" not in name]
    for moment in count():
        shutil.rmtree(folder)
        shutil.copytree("before", folder)
        with stopped_at(moment, error) as reached, suppress(Killed):
            cli.run(f"import {THEIRS} --force")
        if not reached:
            break
        now = visible(folder)
        assert ours in now.values()
        for name in records:
            assert now.get(name) in (before.get(name), after[name])
        cli(f"import {THEIRS} --force")
        now = visible(folder)
        assert ours in now.values()
        assert all(now[name] == after[name] for name in records)
        cli.path.unlink()
        assert cli("restore").code == 0
        assert cli.totals == [27, 17]
    assert moment > 40
    assert visible(THEIRS) == theirs


def test_the_desk_can_import(cli):
    cli(f"{NIGHT} --file a.toml", NIGHT)
    assert "Added 1 night" in cli.run("event desk", "import a.toml").text
