"""A shared match on loopback, and requests to it."""

import gzip
import http.client
import json
import subprocess
import time
from contextlib import closing, contextmanager
from types import SimpleNamespace
from typing import NamedTuple
from urllib.parse import urlsplit

from pinochle_score.cli.parser import parse
from pinochle_score.features import FEATURES
from pinochle_score.keeper.session import Session
from pinochle_score.match.entries.waiting import PromptMode
from pinochle_score.store.current import Current
from pinochle_score.store.following import follow_match
from pinochle_score.web.address import choose_host
from pinochle_score.web.devices import Devices
from pinochle_score.web.scorer_routes import ScorerRoutes
from pinochle_score.web.server import Server
from tests.support.program import PROGRAM

SHARE = "share --host 127.0.0.1"
_PATIENCE = 20  # seconds


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str


@contextmanager
def serving(source=None, reports=None):
    """The address of the current match, served from this process."""
    source = source or follow_match(Current(), at_table=False)
    server = Server(source, choose_host("127.0.0.1"), 0)
    if reports:
        server.watchers.take_reports(reports)
    try:
        yield server.url
    finally:
        server.stop()


def fetch(url, method="GET", body=None, **headers):
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    with closing(http.client.HTTPConnection(parts.netloc, timeout=_PATIENCE)) as connection:
        connection.request(method, url.partition(parts.netloc)[2], body, headers)
        response = connection.getresponse()
        data = response.read()
    is_packed = response.headers["Content-Encoding"] == "gzip"
    text = (gzip.decompress(data) if is_packed else data).decode()
    return Response(response.status, response.headers, text)


def shown(url, words):
    """The text at that address, once it has those words."""
    deadline = time.monotonic() + _PATIENCE
    while words not in (text := fetch(url).text):
        assert time.monotonic() < deadline, text
        time.sleep(0.05)
    return text


@contextmanager
def keeping_score(session=None, told=None):
    """The scorer's address and the watchers'. `told` gets what a prompt would be told."""
    session, told = session or Session(FEATURES), [] if told is None else told
    session.parse = parse
    server = Server(follow_match(session.current, session.at_table), choose_host("127.0.0.1"), 0)
    try:
        yield (
            server.add(ScorerRoutes(Devices(session, told.append), PromptMode.PLAYER).routes()),
            server.url,
        )
    finally:
        server.stop()


@contextmanager
def real_share(*flags, program=PROGRAM):
    """The real `share` as a process, and what its JSON says. It is killed at the end."""
    command = [*program, *SHARE.split(), "--json", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield SimpleNamespace(process=process, **json.loads(process.stdout.readline()))
        finally:
            process.kill()
