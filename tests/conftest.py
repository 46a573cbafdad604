import gc
import os

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.people import running_telegram
from tools import servers

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all that the suite has imported


@pytest.fixture(autouse=True)
def _default_language():
    translation.deactivate()  # a request by Django's test client leaves its language active


def need(*programs):
    """The path of a program that a test needs. CI allows no skip."""
    for program in programs:
        if path := servers.find(program):
            return path
    if os.environ.get("CI"):
        pytest.fail(f"{programs[0]} is not installed")
    pytest.skip(f"{programs[0]} is not installed")


@pytest.fixture
def browser(monkeypatch):
    chromium = need("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    # Playwright keeps an event loop running on this thread, which Django takes for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def _telegram_server():
    with running_telegram() as server:
        yield server


@pytest.fixture
def quiet_telegram(_telegram_server, transactional_db):
    """The playground's server with no bot on it, for a test that starts and stops one itself."""
    _telegram_server.reset()
    return _telegram_server


@pytest.fixture
def telegram(quiet_telegram):
    """The playground's server, with the real bot and workers running."""
    from tests.live import running_bot, running_workers

    with running_workers(), running_bot(quiet_telegram):
        yield quiet_telegram


@pytest.fixture(scope="session")
def postgres():
    """A server of its own, for a test that starts real processes on it: `postgres.new_database(name)`."""
    need("postgres")
    with servers.Postgres() as server:
        yield server


@pytest.fixture
def redis():
    need("redis-server")
    with servers.Redis() as server:
        yield server
