import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.program import EXAMPLES

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
pytestmark = pytest.mark.skipif(BROWSER is None, reason="Chromium is not on the PATH")

# A headless window cannot be as narrow as a phone, so the page goes in a frame that can.
FRAME = """<iframe src="match.html" style="width: %dpx; height: 3000px; border: 0" onload="
  const page = this.contentDocument;
  document.title = [page.documentElement.scrollWidth, page.querySelector('svg').clientWidth]">
</iframe>"""


def browse(page, *flags):
    quiet = "--disable-background-networking --disable-component-update --disable-sync"
    always = f"--headless --disable-gpu --disable-quic --no-first-run {quiet}".split()
    always += ["--no-sandbox"] if os.geteuid() == 0 else []
    profile, address = f"--user-data-dir={Path('profile').resolve()}", Path(page).resolve().as_uri()
    command = [BROWSER, *always, profile, *flags, address]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout


@pytest.mark.parametrize("preset", ["racehorse", "cutthroat"])
@pytest.mark.parametrize("width", [360, 1100])
def test_nothing_scrolls_sideways(cli, preset, width):
    cli(f"export --output match.html --file {EXAMPLES}/records/{preset}.toml")
    Path("frame.html").write_text(FRAME % width)
    page = browse("frame.html", "--allow-file-access-from-files", "--dump-dom")
    whole, chart = map(int, re.search(r"<title>(\d+),(\d+)", page).groups())
    assert whole == width
    assert chart > 300


@pytest.mark.parametrize("rounds", [5, 10])
def test_up_to_thirty_deals_print_on_one_page(match, rounds):
    three_deals = ["ann 20 h 12 6 14", "bob 20 s 12 6 14", "cy 40 d 12 6 14"]
    match.table("amend --set target=999", *three_deals * rounds, "export --output match.html")
    browse("match.html", "--print-to-pdf=match.pdf")
    assert len(re.findall(rb"/Type\s*/Page\b", Path("match.pdf").read_bytes())) == 1
