"""These tests check that an address lasts, and that an entry counts once across a restart."""

import json
import os
import socket
import stat
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock
from urllib.parse import urljoin, urlsplit

import pytest

from pinochle_score.cli.parser import parse
from pinochle_score.features import FEATURES
from pinochle_score.keeper.session import Session
from pinochle_score.match.entries.waiting import PromptMode
from pinochle_score.store import disk, home
from pinochle_score.store.address_file import AddressFile
from pinochle_score.store.current import Current
from pinochle_score.store.following import follow_match
from pinochle_score.web import server
from pinochle_score.web.devices import Devices
from pinochle_score.web.scorer_routes import ScorerRoutes
from pinochle_score.web.sharing import Sharing
from tests.support.sharing import SHARE, fetch, keeping_score

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def shared(cli, flags="", table=""):
    """What `share` says as JSON, at a table that then stops it."""
    out = cli.run(f"table {table}", f"{SHARE} {flags} --json\nshare stop --json").out
    return next(json.loads(line) for line in out.splitlines() if '"host"' in line)


@contextmanager
def sharing(scorer=True, renews=False):
    session = Session(FEATURES)
    session.parse = parse
    share = Sharing(follow_match(session.current, False), "match ", "127.0.0.1", 0, renews)
    try:
        if scorer:
            devices = Devices(session, lambda changes: None, share.key_log())
            share.add_scorer(ScorerRoutes(devices, PromptMode.PLAYER))
        yield share
    finally:
        share.server.stop()


def test_both_addresses_come_back_for_the_next_match(match):
    first = shared(match, "--scorer")
    match("new Eve Fay Gus Hal")
    assert first["address"] == "new"
    assert shared(match, "--scorer") == first | {"address": "same"}
    assert "reused. `share --new-address` ends" in match.table(SHARE, "share stop").text


def test_a_file_a_table_and_a_night_each_keep_their_own(match):
    match("new Eve Fay Gus Hal --file a.toml", "event new Al Bo Cy Di Ed Flo Gil Hy")
    ways = [("", ""), ("", "--file a.toml"), ("--event", ""), ("", "--event 1"), ("", "--event 2")]
    urls = [shared(match, *way)["url"] for way in ways]
    match("event result 1 90 60", "event result 2 90 60", "event next")
    assert len({urlsplit(url).path for url in urls}) == len(ways)
    assert [shared(match, *way)["url"] for way in ways] == urls


def test_a_rematch_has_the_address_of_its_first_file(cli):
    cli("new Ann Bob Cy Dee --file a.toml", "end --file a.toml", "rematch --file a.toml")
    assert shared(cli, table="--file a.toml")["url"] == shared(cli, table="--file a-2.toml")["url"]


def test_another_tables_file_that_is_named_like_a_rematch_has_its_own(cli):
    cli("new Ann Bob Cy Dee --file a.toml", "new Eve Fay Gus Hal --file a-2.toml")
    assert shared(cli, table="--file a.toml")["url"] != shared(cli, table="--file a-2.toml")["url"]


@pytest.mark.parametrize("is_there_already", [True, False])
def test_a_finished_match_is_not_followed_into_another_tables_file(cli, is_there_already):
    cli("new Ann Bob Cy Dee --file a.toml", "end --file a.toml")
    early = follow_match(Current(Path("a.toml")), at_table=False)
    cli("new Eve Fay Gus Hal --file a-2.toml")
    follower = follow_match(Current(Path("a.toml")), at_table=False) if is_there_already else early
    follower.has_changed()
    assert follower.good.match.players[0] == "Ann"


@pytest.mark.parametrize(
    "left", [("amend --date 2020-01-03", "end"), ()], ids=["old", "unfinished"]
)
def test_a_restart_comes_back_to_the_match_that_a_phone_started(cli, left):
    cli("new Ann Bob Cy Dee --file a.toml", *(f"{line} --file a.toml" for line in left))
    session = Session(FEATURES).with_flags("a.toml", json=False)
    with keeping_score(session) as (url, _):
        fetch(url + "lines", "POST", '{"line": "new Eve Fay Gus Hal"}')
    assert follow_match(Current(Path("a.toml")), at_table=False).good.match.players[0] == "Eve"


def test_the_scorers_address_works_only_with_its_flag(match):
    with sharing() as share:
        url = share.scorer_url
    with sharing(scorer=False):
        assert fetch(url).status == 404
    with sharing():
        assert fetch(url).status == 200


def test_a_new_address_ends_both_old_ones(match):
    old = shared(match, "--scorer")
    assert shared(match, "--new-address")["address"] == "renewed"
    with sharing():
        assert [fetch(old[name]).status for name in ("url", "scorer_url")] == [404, 404]


def test_a_new_address_also_ends_a_share_that_is_still_running(match, monkeypatch):
    monkeypatch.setattr(server, "_FAREWELL", 60)
    with sharing() as old:
        fetch(old.server.url, **{"Live-Page": "1"})
        with sharing(renews=True):
            deadline = time.monotonic() + 20
            while not old.server.has_stopped:
                assert time.monotonic() < deadline
                time.sleep(0.1)
            status = fetch(old.server.url).status
            monkeypatch.setattr(server, "_FAREWELL", 0)
    assert status == 404


def test_a_port_that_is_taken_means_scanning_again(match):
    with socket.create_server(("127.0.0.1", shared(match)["port"])):
        said = match.table(SHARE, "share stop").text
    assert "port is taken, so phones must scan again" in said


def test_so_does_another_address_of_the_computer(match):
    shared(match)
    file = AddressFile("match ")
    file.save(file.load()._replace(host="192.168.7.7"))
    assert "address has changed, so phones must scan again" in match.table(SHARE, "share stop").text


@pytest.mark.parametrize("text", ["", "[]", '{"port": 1}', "null"])
def test_a_damaged_file_gives_a_new_address(match, text):
    shared(match)
    AddressFile("match ").path.write_text(text)
    assert shared(match)["address"] == "new"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_the_tokens_are_for_the_owner_alone(match):
    token = urlsplit(shared(match, "--scorer")["scorer_url"]).path.strip("/")
    files = [path for path in home.folder().rglob("*") if path.is_file()]
    (holder,) = [path for path in files if token in path.read_text()]
    assert [stat.S_IMODE(one.stat().st_mode) for one in (holder, holder.parent)] == [0o600, 0o700]


@pytest.mark.parametrize("is_awake", [True, False])
def test_it_says_if_the_computer_must_be_kept_awake(match, is_awake):
    with mock.patch.object(server.keep, "running") as running:
        running.return_value.__enter__.return_value.active = is_awake
        said = match.table(SHARE, "share stop").text
    assert ("must be kept awake" in said) != is_awake


def test_each_page_has_a_manifest_and_an_icon(match):
    with sharing() as share:
        for url in (share.server.url, share.scorer_url):
            assert 'rel="manifest" href="manifest.json"' in fetch(url).text
            manifest = json.loads(fetch(url + "manifest.json").text)
            assert urljoin(url, manifest["start_url"]) == url
            icon = fetch(url + manifest["icons"][0]["src"], "HEAD")
            assert icon.headers["Content-Type"] == "image/png"


def killed_in_a_save(match, send, is_saved):
    """Leave the files as a kill leaves them, just after the record is replaced or just before."""
    write, left = disk.write, {}

    def write_and_look(path: Path, *rest):
        before = path.read_bytes()
        write(path, *rest)
        left[log] = log.read_bytes()
        left[path] = path.read_bytes() if is_saved else before

    log = AddressFile("match ").path.with_suffix(".keys")
    with sharing() as share, mock.patch.object(disk, "write", write_and_look):
        send(share)
    for path, data in left.items():
        path.write_bytes(data)


def by_script(share):
    return fetch(share.scorer_url + "lines", "POST", '{"line": "adjust ann 5", "key": "k"}')


def by_tap(share):
    return fetch(share.scorer_url, "POST", "line=adjust+ann+5&tap=k", **FORM)


@pytest.mark.parametrize("send", [by_script, by_tap])
@pytest.mark.parametrize("is_saved", [True, False])
def test_an_entry_counts_once_wherever_a_kill_came(match, send, is_saved):
    killed_in_a_save(match, send, is_saved)
    with sharing() as share:
        match("adjust bob 1")
        reply = send(share)
    assert (reply.status, match.totals) == (200, [5, 1])
    assert "Not entered" not in reply.text


def test_a_key_from_an_earlier_run_drops_only_the_same_line(match):
    with sharing() as share:
        by_script(share)
    with sharing() as share:
        assert json.loads(by_script(share).text)["repeated"]
    with sharing() as share:
        fetch(share.scorer_url + "lines", "POST", '{"line": "adjust bob 1", "key": "k"}')
    assert match.totals == [5, 1]


def test_when_the_record_no_longer_shows_it_the_sender_is_told_to_look(match):
    killed_in_a_save(match, by_script, is_saved=True)
    match("adjust bob 1")
    with sharing() as share:
        reply = by_script(share)
    assert (reply.status, json.loads(reply.text)["error"]["rule"]) == (409, "maybe-entered")
    assert match.totals == [5, 1]


def test_a_dropped_tap_is_never_entered_however_late_it_comes(match):
    with sharing() as share:
        fetch(share.scorer_url, "POST", "dropped=adjust+ann+5&tap=k", **FORM)
    with sharing() as share:
        by_tap(share)
    assert match.totals == [0, 0]
