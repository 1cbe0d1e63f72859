"""Photograph the live page as a phone shows it: `.venv/bin/python -m docs.phone`."""

import os
import tempfile
from pathlib import Path

from tests.support.browser import PHONE, chromium
from tests.support.program import real
from tests.support.sharing import serving

PICTURE = Path(__file__).with_name("phone.png")
_LINES = """\
new Ann Bob Cy Dee --dealer Dee
ann 20 h 22 8 14
bob 24 s 10 6 13
bob 15 c 12 24 20
dee 32 d
meld dee run dix
meld bob marriage clubs
meld ann pinochle
meld cy kings
"""


def draw():
    real("table", input=_LINES, text=True, check=True)
    with serving() as url, chromium() as browser:
        page = browser.new_page(viewport=PHONE | {"height": 770}, device_scale_factor=2)
        page.goto(url)
        return page.screenshot()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PINOCHLE_HOME"] = home
        PICTURE.write_bytes(draw())
