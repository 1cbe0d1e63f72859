"""The shell wraps every web page's body in its style, and the script that keeps it live."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import jinja2
from markupsafe import Markup

# Each feature keeps its templates beside its views.
_FOLDERS = sorted(Path(__file__).parents[2].glob("*/*/templates"))
_STYLES = ("base.css", "match.css", "event.css", "season.css")
_SCRIPTS = ("asking.js", "live.js", "round.js", "find.js")
_PAD_STYLES = ("base.css", "pad.css")
_PAD_SCRIPTS = ("asking.js", "pad.js")
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"  # Hebrew, Arabic and their neighbours
_SUIT_IN_TEXT = re.compile("[♠♥♦♣](?![\ufe0e\ufe0f]|[^<>]*>)")  # and not in a tag
_AS_TEXT = "\\g<0>\ufe0e"
_RIGHT_TO_LEFT = re.compile(f"({_LETTER}(?:[ '\u200c-]?{_LETTER})*)")


class Page(NamedTuple):
    title: str
    body: Markup  # Its parts have ids, by which a live page keeps its reader's place.
    notice: str = ""
    headline: Sequence[str] = ()  # the latest news, which a live page keeps in view


def empty_page() -> Page:
    return Page("Pinochle", rendered("empty.html"))


def rendered(template: str, /, **facts: object) -> Markup:
    """Return a template filled in. Every fact is escaped, unless it is Markup."""
    return Markup(_environment().get_template(template).render(facts))


def document(page: Page, live: bool = False) -> str:
    """Return the whole page as HTML that needs no other file."""
    script = _inline(*_SCRIPTS) if live else None
    return _shell(page, style=_inline(*_STYLES), script=script)


def pad_document(page: Page) -> str:
    """Return the HTML of a page with keys to tap.

    It does not reload itself when scripts are off, since that could move a key during a tap.
    """
    return _shell(page, style=_inline(*_PAD_STYLES), script=_inline(*_PAD_SCRIPTS), is_a_pad=True)


def _shell(page: Page, **facts: object) -> str:
    """Return the page in its shell, with each suit marked as text, or iOS would draw an emoji."""
    marked = page._replace(
        body=Markup(_SUIT_IN_TEXT.sub(_AS_TEXT, page.body)),
        headline=[_SUIT_IN_TEXT.sub(_AS_TEXT, line) for line in page.headline],
    )
    return str(rendered("base.html", page=marked, **facts))


@cache
def security_policy() -> str:
    """Return a policy that allows only a page's own style and script, and its own server."""
    styles = " ".join(_hash(_inline(*names)) for names in (_STYLES, _PAD_STYLES))
    scripts = " ".join(_hash(_inline(*names)) for names in (_SCRIPTS, _PAD_SCRIPTS))
    return (
        f"default-src 'none'; style-src {styles}; "
        f"script-src {scripts}; connect-src 'self'; img-src 'self' data:; "
        "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDERS),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["isolated"] = _isolated
    return environment


def _isolated(text: object) -> Markup:
    """Return the text with right-to-left names isolated, so that they keep their places."""
    parts = enumerate(_RIGHT_TO_LEFT.split(str(text)))
    return Markup().join(Markup("<bdi>%s</bdi>") % part if n % 2 else part for n, part in parts)


@cache
def _inline(*names: str) -> Markup:
    paths = (folder / name for name in names for folder in _FOLDERS)
    return Markup("".join("\n" + path.read_text("utf-8") for path in paths if path.exists()))


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
