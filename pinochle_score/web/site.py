"""The site is a WSGI application that serves each set of routes to those who know its token."""

import math
import secrets
import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug import Request, Response
from werkzeug.exceptions import Gone, HTTPException, NotFound
from werkzeug.routing import Map, Rule
from werkzeug.utils import redirect

from .guards import Guards

_LOST_PAGE = """\
<!DOCTYPE html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Not in use</title>
<h1>This address is not in use</h1>
<p>Ask for the code, and scan it again.</p>
"""


class Site:
    def __init__(self) -> None:
        self.has_ended = False
        self.last_watched = -math.inf  # when an open page last asked for news
        self._by_token: dict[str, tuple[Map, Guards]] = {}

    def add(self, routes: Iterable[Rule], token: str) -> None:
        """Add routes under this token. Every POST to them must pass the guards.

        An endpoint is a function from the request, and the rule's variables, to a response.
        """
        self._by_token = self._by_token | {token: (Map(routes, merge_slashes=False), Guards())}

    def forget_tokens(self) -> None:
        self._by_token = {}

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        try:
            response = self._answer(Request(environ))
        except NotFound:
            response = Response(
                _LOST_PAGE, NotFound.code, {"Cache-Control": "no-store"}, "text/html"
            )
        except HTTPException as refusal:  # A bare response tells a stranger nothing.
            response = Response(b"", refusal.code, refusal.get_headers())
            del response.headers["Content-Type"]
        return response(environ, start)

    def _answer(self, request: Request) -> Response:
        given, slash, rest = request.path.removeprefix("/").partition("/")
        by_token = self._by_token
        token = next(
            (t for t in by_token if secrets.compare_digest(given.encode(), t.encode())), None
        )
        if not token:
            raise NotFound
        if self.has_ended:
            raise Gone
        if "Live-Page" in request.headers:
            self.last_watched = time.monotonic()
        routes, guards = by_token[token]
        endpoint, variables = routes.bind("").match(f"/{rest}", request.method)
        if not slash:
            return redirect(f"/{token}/")
        if request.method == "POST":
            guards.check(request)
        response: Response = endpoint(request, **variables)
        return response
