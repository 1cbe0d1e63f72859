import errno
import http.client
import socket
import time
from contextlib import ExitStack, closing
from unittest import mock
from urllib.parse import urljoin, urlsplit

import pytest

from pinochle_score.store import match_file
from pinochle_score.web import server, watcher_routes
from tests.support.sharing import SHARE, fetch, serving, shown


@pytest.fixture
def url(hearts, monkeypatch):
    monkeypatch.setattr(watcher_routes, "_FRESH_FOR", 0)
    with serving() as url:
        yield url


def test_the_json_is_that_of_score(url, hearts):
    hearts.table("8 6 14")
    assert fetch(url + "score.json").text == hearts("score --json").out


def test_every_unknown_token_gets_the_same_short_page(url):
    page = fetch(urljoin(url, "/")).text
    assert ("Ask for the code" in page, len(page) < 300) == (True, True)
    token = urlsplit(url).path.strip("/")
    for path in ("/", "/score.json", f"/{token[:-1]}/", f"/{token}x/", "/%C3%A9/", f"/x/{token}/"):
        for method in ("GET", "HEAD", "POST"):
            status, headers, text = fetch(urljoin(url, path), method)
            assert (status, text) == (404, "" if method == "HEAD" else page)
            assert set(headers) == {"Cache-Control", "Content-Length", "Content-Type", "Date"}


def test_each_sharing_has_its_own_token(url):
    with serving() as other:
        assert fetch(urljoin(other, urlsplit(url).path)).status == 404


def test_it_only_reads_and_serves_no_file(url, hearts):
    before = hearts.path.read_bytes()
    assert {fetch(url, method).status for method in ("POST", "PUT", "DELETE")} == {405}
    assert {fetch(url + name).status for name in (hearts.path.name, "base.css", "..")} == {404}
    assert hearts.path.read_bytes() == before


def test_head_and_an_address_typed_without_its_last_slash(url):
    whole, head = fetch(url), fetch(url, "HEAD")
    assert (head.status, head.headers["Content-Length"]) == (200, str(len(whole.text.encode())))
    assert urljoin(url, fetch(url[:-1]).headers["Location"]) == url


def test_the_policy_allows_nothing_from_elsewhere(url):
    headers = fetch(url).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"


def test_an_unchanged_match_is_neither_replayed_nor_sent_again(url, hearts):
    known = {"If-None-Match": fetch(url).headers["ETag"]}
    with mock.patch.object(match_file, "replay") as replay:
        assert [fetch(url, **known).status for _ in range(3)] == [304] * 3
    assert not replay.called
    hearts("meld Ann 8")
    assert fetch(url, **known).status == 200


@pytest.mark.parametrize("form", ['W/"{}"', '"{}"', '"other", W/"{}"', "*"])
def test_a_tag_matches_weak_or_strong_and_in_a_list(url, form):
    tag = fetch(url).headers["ETag"].split('"')[1]
    assert fetch(url, **{"If-None-Match": form.format(tag)}).status == 304


def test_a_304_keeps_its_connection_unless_asked(url):
    with closing(http.client.HTTPConnection(urlsplit(url).netloc)) as connection:
        for asked, closes in (("keep-alive", False), ("keep-alive", False), ("close", True)):
            headers = {"If-None-Match": "*", "Connection": asked}
            connection.request("GET", urlsplit(url).path, headers=headers)
            response = connection.getresponse()
            assert (response.status, response.read(), response.will_close) == (304, b"", closes)


def test_a_page_is_compressed_for_those_who_ask(url):
    plain, packed = (fetch(url, **{"Accept-Encoding": how}) for how in ("gzip;q=0", "gzip, br"))
    assert packed.text == plain.text
    assert int(packed.headers["Content-Length"]) * 3 < int(plain.headers["Content-Length"])


def test_a_reader_that_stalls_is_dropped(match, monkeypatch):
    monkeypatch.setattr(server, "_SILENCE_LIMIT", 1)
    monkeypatch.setattr(watcher_routes, "document", lambda *_, **__: "x" * 12_000_000)
    with serving() as url, socket.create_connection(("127.0.0.1", urlsplit(url).port)) as client:
        client.sendall(f"GET {urlsplit(url).path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        client.recv(1)
        with mock.patch.object(server._Channel, "del_channel", autospec=True) as dropped:
            dropped.side_effect = server.HTTPChannel.del_channel
            deadline = time.monotonic() + 20
            while not dropped.called:
                assert time.monotonic() < deadline
                time.sleep(0.1)


@pytest.mark.parametrize("harm", [lambda path: path.write_text("= ="), lambda path: path.unlink()])
def test_a_damaged_record_leaves_the_last_good_sheet(url, hearts, harm, tmp_path):
    harm(hearts.path)
    page, data = fetch(url).text, fetch(url + "score.json").text
    assert "Ann 20" in page
    assert '"bid": 20' in data
    for text in (page, data):
        assert "last good sheet" in text
        assert tmp_path.name not in text
        assert ".toml" not in text
    hearts("restore")
    assert "last good sheet" not in fetch(url).text


def test_the_page_waits_for_a_match(cli):
    with serving() as url:
        assert "No match has started yet" in fetch(url).text
        assert fetch(url + "score.json").status == 503
        cli("new Ann Bob Cy Dee")
        assert "No match" not in shown(url, "Ann deals")


def test_stalled_clients_keep_nobody_waiting(url):
    with ExitStack() as stalled:
        for _ in range(120):
            client = socket.create_connection(("127.0.0.1", urlsplit(url).port))
            stalled.enter_context(client).sendall(b"GET / HT")
        assert fetch(url).status == 200


def test_a_busy_port_is_refused_and_a_stopped_one_is_free(match):
    with serving() as url:
        port = urlsplit(url).port
        fetch(url)
        assert f"Port {port} is in use" in match.refused(f"{SHARE} --port {port}", "port-busy", 2)
    with pytest.raises(ConnectionRefusedError):
        fetch(url)


@pytest.mark.parametrize(
    ("number", "rule"), [(errno.EADDRNOTAVAIL, "not-our-address"), (errno.EACCES, "cannot-listen")]
)
def test_a_socket_that_the_system_refuses(match, number, rule):
    with mock.patch("socket.create_server", side_effect=OSError(number, "Not allowed")):
        assert "127.0.0.1" in match.refused(SHARE, rule, 2)
