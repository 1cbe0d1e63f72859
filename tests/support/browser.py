"""The system's Chromium, driven by playwright."""

import re
import shutil
import time
from contextlib import contextmanager

import pytest

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
needs_a_browser = pytest.mark.skipif(
    CHROMIUM is None, reason="Chromium is not on the PATH, so no page was tried in a browser"
)
PHONE = {"width": 360, "height": 740}
SMALL_PHONE = {"width": 360, "height": 640}
TELEVISION = {"width": 1920, "height": 1080}
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

# A page asks for news each second, and sends a report again after two. Its longer waits decide
# when it speaks of trouble, so they stay as they are.
_ASK_SOONER = """for (const name of ["setTimeout", "setInterval"]) {
  const start = window[name];
  window[name] = (action, wait, ...rest) =>
    start(action, wait === 1000 || wait === 2000 ? wait / 8 : wait, ...rest);
}"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = [_ONLY_LOOPBACK, "--no-proxy-server", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        try:
            yield browser
        finally:
            browser.close()


def quick_context(browser, **options):
    """Return a new context whose pages ask the server eight times as often as they would."""
    context = browser.new_context(**options)
    context.add_init_script(_ASK_SOONER)
    return context


class Thumb:
    """It finds a key by what a screen reader calls it."""

    def __init__(self, page):
        self.page, self._tools = page, page.context.new_cdp_session(page)
        self._tools.send("Animation.enable")
        self.hurry(100)

    def hurry(self, pace):
        """How fast the moment passes in which a new screen takes no tap. 0 holds it."""
        self._tools.send("Animation.setPlaybackRate", {"playbackRate": pace})

    def key(self, name):
        named = re.compile(f"^{re.escape(name)}( |$)")
        button, *others = (
            self.page.get_by_role(role, name=named) for role in ("button", "link", "radio")
        )
        for other in (*others, self.page.locator("fieldset").and_(self.page.get_by_label(named))):
            button = button.or_(other)
        return button.first

    def tap(self, *names):
        for name in names:
            self.key(name).tap()
            self.page.locator("main:not([inert])").wait_for()
        return self


_IS_ON_TOP = """(element) => {
  const box = element.getClientRects()[0];
  const top = box && document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return Boolean(top?.length) && element.contains(top.find((one) => one.id !== "settle"));
}"""


def seen(page, words, within="body"):
    """Wait until these words are in the window, with nothing drawn over them."""
    deadline = time.monotonic() + 20
    found = page.locator(":not(#spoken)").and_(page.locator(within).get_by_text(words))
    while not found.evaluate_all(f"(all) => all.some({_IS_ON_TOP})"):
        assert time.monotonic() < deadline, page.locator(within).inner_text()
        page.wait_for_timeout(50)
