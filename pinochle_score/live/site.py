"""The web application: one page and its JSON, to read, for those who know the token."""

import json
import secrets
import time
from hashlib import sha256
from http import HTTPStatus
from threading import Lock
from typing import NamedTuple, Protocol
from wsgiref.types import StartResponse, WSGIEnvironment

from ..present.data import Json
from ..present.shell import Page, document, security_policy

_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # It may have to be typed on a television.
_TOKEN_LENGTH = 16  # 80 bits
_FRESH_FOR = 0.1  # seconds, in which the source is not asked again however many clients ask


class Source(Protocol):
    """What a site shows. Only one thread at a time calls it."""

    def has_changed(self) -> bool: ...

    def page(self) -> Page: ...

    def data(self) -> Json | None:
        """None while there is nothing to show."""


class _Answer(NamedTuple):
    status: HTTPStatus
    headers: dict[str, str]
    body: bytes = b""


_NOT_FOUND = _Answer(HTTPStatus.NOT_FOUND, {})


class Site:
    def __init__(self, source: Source) -> None:
        self.token = "".join(secrets.choice(_LETTERS) for _ in range(_TOKEN_LENGTH))
        self._source = source
        self._lock = Lock()
        self._answers = self._rendered()
        self._looked = time.monotonic()

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> list[bytes]:
        status, headers, body = self._answer(request)
        start(
            f"{status.value} {status.phrase}",
            [*headers.items(), ("Content-Length", str(len(body)))],
        )
        return [] if request["REQUEST_METHOD"] == "HEAD" else [body]

    def _answer(self, request: WSGIEnvironment) -> _Answer:
        token, slash, name = request["PATH_INFO"].removeprefix("/").partition("/")
        if not secrets.compare_digest(token.encode(), self.token.encode()):
            return _NOT_FOUND
        if request["REQUEST_METHOD"] not in ("GET", "HEAD"):
            return _Answer(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD"})
        if not slash:
            return _Answer(HTTPStatus.FOUND, {"Location": f"/{self.token}/"})
        answer = self._latest().get(name, _NOT_FOUND)
        if (tag := answer.headers.get("ETag")) and tag == request.get("HTTP_IF_NONE_MATCH"):
            return _Answer(HTTPStatus.NOT_MODIFIED, {"ETag": tag})
        return answer

    def _latest(self) -> dict[str, _Answer]:
        with self._lock:
            if time.monotonic() - self._looked >= _FRESH_FOR:
                if self._source.has_changed():
                    self._answers = self._rendered()
                self._looked = time.monotonic()
            return self._answers

    def _rendered(self) -> dict[str, _Answer]:
        page, data = self._source.page(), self._source.data()
        return {
            "": _content("text/html; charset=utf-8", document(page, live=True)),
            "score.json": _Answer(HTTPStatus.SERVICE_UNAVAILABLE, {"Retry-After": "1"})
            if data is None
            else _content("application/json", json.dumps(data) + "\n"),
        }


def _content(kind: str, text: str) -> _Answer:
    body = text.encode()
    headers = {
        "Content-Type": kind,
        "ETag": f'"{sha256(body).hexdigest()[:20]}"',
        "Cache-Control": "no-store",
        "Content-Security-Policy": security_policy(),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return _Answer(HTTPStatus.OK, headers, body)
