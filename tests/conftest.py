import gc
import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from pinochle_score.web import server  # noqa: E402
from tests.support.browser import chromium  # noqa: E402
from tests.support.program import ROOT, Cli  # noqa: E402
from tests.support.prompt import Prompt  # noqa: E402
from tests.support.terminal import Terminal  # noqa: E402

# These need resource limits, signals, a POSIX shell or the system's Chromium.
_POSIX = [
    "test_docs.py",
    "test_install.py",
    "store/test_limits.py",
    "store/test_safety.py",
    "cli/test_watch.py",
    "web/test_live_page.py",
    "web/test_webkit.py",
    "*_in_a_browser.py",
]
collect_ignore_glob = _POSIX if os.name == "nt" else []

_EITHER = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, derandomize=True, **_EITHER)
settings.register_profile("long", max_examples=5_000, **_EITHER)
settings.load_profile(os.environ.get("FUZZ", "quick"))


gc.set_threshold(200_000)  # as the program itself does


def pytest_collection_finish():
    """Keep the garbage collector from searching all the modules and tests again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """A save in this process is not flushed to the disk. The store's own tests override this."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def no_wait_for_a_server(monkeypatch):
    """A server in this process stops at once, and does not stay to tell its open pages."""
    monkeypatch.setattr(server, "_TICK", 0.02)
    monkeypatch.setattr(server, "_FAREWELL", 0)


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test sees the user's matches or terminal."""
    monkeypatch.setenv("PINOCHLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("PINOCHLE_FILE", "NO_COLOR", "FORCE_COLOR", "LINES", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli():
    return Cli()


@pytest.fixture
def match(cli):
    """A new match in which Ann calls first."""
    cli("new Ann Bob Cy Dee --dealer Dee")
    return cli


@pytest.fixture
def hearts(match):
    """The same, with Ann's contract of 20 in hearts."""
    match("contract Ann 20 hearts")
    return match


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def prompt():
    """Starts a keeper's prompt in this process."""
    return Prompt


@pytest.fixture
def terminal():
    """Starts the real program in a pseudo-terminal."""
    if os.name == "nt":
        pytest.skip("Windows has no pseudo-terminals")
    started = []

    def start(*words, **options):
        started.append(Terminal(*words, **options))
        return started[-1]

    yield start
    for one in started:
        one.child.close(force=True)
