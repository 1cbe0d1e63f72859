import pytest
from werkzeug import Response
from werkzeug.routing import Rule
from werkzeug.test import Client

from pinochle_score.web import guards
from pinochle_score.web.site import Site


@pytest.fixture
def post():
    site = Site()
    site.add([Rule("/in", endpoint=lambda request: Response("ok"), methods=["POST"])], "token")
    return lambda **how: Client(site).post("/token/in", "http://127.0.0.1:81", **how).status_code


def test_the_origin_is_absent_or_our_own(post):
    assert post() == post(headers={"Origin": "http://127.0.0.1:81"}) == 200
    for other in ("null", "", "http://127.0.0.1:82", "https://127.0.0.1:81", "http://127.0.0.1"):
        assert post(headers={"Origin": other}) == 403


def test_a_body_may_be_32_kib(post):
    assert [post(data=b"x" * size) for size in (32_768, 32_769)] == [200, 413]


def test_each_address_has_a_burst_and_then_ten_a_second(post, monkeypatch):
    monkeypatch.setattr(guards.time, "monotonic_ns", lambda: 0)
    assert [post() for _ in range(502)].count(200) == 500
    assert post(environ_base={"REMOTE_ADDR": "127.0.0.2"}) == 200
    monkeypatch.setattr(guards.time, "monotonic_ns", lambda: 10**9)
    assert [post() for _ in range(11)] == [200] * 10 + [429]
