"""A table's report, sent over HTTP from a loopback address of the test's choosing."""

import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit


def post_report(url, player, ours, theirs, device="127.0.0.1", **more):
    """Return the server's answer. The report is for round 1 unless `more` says otherwise."""
    parts = urlsplit(urljoin(url, "reports"))
    assert parts.hostname == "127.0.0.1"
    body = {"player": player, "round": 1, "ours": ours, "theirs": theirs} | more
    with closing(HTTPConnection(parts.netloc, timeout=20, source_address=(device, 0))) as server:
        server.request("POST", parts.path, json.dumps(body))
        return json.loads(server.getresponse().read())
