import pytest


@pytest.fixture
def no_wait_for_the_disk():
    """These tests are about saving, so their saves are really flushed."""
