import pytest

from tests.support.browser import SMALL_PHONE, Thumb, quick_context
from tests.support.sharing import keeping_score


@pytest.fixture
def phone_at(browser):
    """Yield a function that opens an address on a new phone. No script of a page may fail."""
    contexts, errors = [], []

    def opened(url, **options):
        contexts.append(quick_context(browser, viewport=SMALL_PHONE, has_touch=True, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.goto(url)
        return Thumb(page)

    yield opened
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def phone(phone_at):
    """Yield a function that opens the scorer's page, or the watchers', on a new phone."""
    with keeping_score() as urls:
        yield lambda watching=False, **options: phone_at(urls[watching], **options)
