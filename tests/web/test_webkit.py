"""A deal is scored in WebKit, the engine of every iPhone's browser."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.sharing import keeping_score

DRIVER = shutil.which("WebKitWebDriver")
pytestmark = pytest.mark.skipif(
    not (DRIVER and shutil.which("Xvfb")), reason="WebKitWebDriver or Xvfb is not on the PATH"
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display):
    service = webdriver.WebKitGTKService(DRIVER, env=os.environ | {"DISPLAY": display})
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
        yield browser


def tap(browser, words):
    """Tap the key as soon as the page takes a tap."""

    def is_tapped(_):
        browser.find_element(By.CSS_SELECTOR, f"main:not([inert]) .pad [value='{words}']").click()
        return True

    WebDriverWait(browser, 30, 0.1, [WebDriverException]).until(is_tapped)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # selenium's own call
def test_a_deal_takes_eight_taps(match, webkit):
    with keeping_score() as (url, _):
        webkit.get(url)
        for words in ("Ann", "20", "hearts", "16", "8", "6", "0", "14"):
            tap(webkit, words)
        WebDriverWait(webkit, 30).until(lambda _: webkit.find_elements(By.CLASS_NAME, "change"))
        assert [one.text for one in webkit.find_elements(By.CLASS_NAME, "points")] == ["36", "19"]
    assert match.totals == [36, 19]
