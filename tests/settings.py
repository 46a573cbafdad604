"""The product's settings, on a data folder of their own. `TEST_DATABASE_URL` and `TEST_REDIS_URL` pick real servers."""

import atexit
import os
import shutil
import tempfile

folder = tempfile.mkdtemp(prefix="punchcity-")
atexit.register(shutil.rmtree, folder, ignore_errors=True)
redis = os.environ.get("TEST_REDIS_URL", "")
worker = os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")  # each has queues of its own
# Set even when empty, so that a developer's own .env cannot reach the tests.
os.environ.update(
    PUNCHCITY_DATA=folder,
    PUNCHCITY_URL="",
    PUNCHCITY_OWNERS="",
    PUNCHCITY_FLOOD_LIMITS="off",
    TELEGRAM_BOT_TOKEN="",
    TELEGRAM_API_URL="http://127.0.0.1:9",
    TELEGRAM_PROXY="",
    DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""),
    REDIS_URL=redis and f"{redis}/{worker}",
)

from punchcity.settings import *  # noqa: E402, F403
from punchcity.settings import DATABASE_URL, DATABASES  # noqa: E402

if not DATABASE_URL:
    DATABASES["default"]["TEST"] = {"NAME": f"{folder}/test.sqlite3"}
    # The file is thrown away, so no commit need wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
