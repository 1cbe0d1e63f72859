"""A page or some JSON is prepared once, and then sent compressed and only if it has changed."""

import gzip
import json
from functools import cached_property
from hashlib import sha256
from http import HTTPStatus
from typing import Self

from werkzeug import Request, Response

from ..base.faults import Fault
from ..keeper.views.match_json import Json
from ..keeper.views.notices import without_paths
from ..keeper.views.page_shell import security_policy

_WORTH_COMPRESSING = 1400  # bytes, or one packet


class Content:
    def __init__(
        self, body: str | bytes, kind: str = "text/html", status: int = HTTPStatus.OK
    ) -> None:
        self._body = body.encode() if isinstance(body, str) else body
        self._kind = kind
        self._status = status
        self._tag = sha256(self._body).hexdigest()[:20]

    @classmethod
    def of_json(cls, data: object, status: int = HTTPStatus.OK) -> Self:
        return cls(json.dumps(data) + "\n", "application/json", status)

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self._body, compresslevel=4)

    def response(self, request: Request) -> Response:
        """Return the response to a request. The ETag is weak, since it covers both encodings."""
        headers = {
            "ETag": f'W/"{self._tag}"',
            "Cache-Control": "no-store",
            "Vary": "Accept-Encoding",
        }
        if request.method != "POST" and request.if_none_match.contains_weak(self._tag):
            return Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
        headers |= {
            "Content-Security-Policy": security_policy(),
            "Referrer-Policy": "same-origin",  # `no-referrer` would make a form's Origin `null`.
            "X-Content-Type-Options": "nosniff",
        }
        body = self._body
        if len(body) > _WORTH_COMPRESSING and request.accept_encodings["gzip"]:
            body = self._compressed
            headers["Content-Encoding"] = "gzip"
        return Response(body, self._status, headers, self._kind)


def error_of(fault: Fault) -> Json:
    reason, step = without_paths(fault)
    return {"error": {"rule": fault.rule, "reason": reason, "next": step}}
