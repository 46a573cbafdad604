"""The files that a host deploys with. The image itself is not built here: that needs a Docker engine."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from django.core.management import get_commands

from combat.models import Pulse
from tests.conftest import need
from tests.process import COMMAND, environment

ROOT = Path(__file__).parents[2]


def compose_config(folder, env):
    shutil.copy(ROOT / "docker-compose.yml", folder)
    (folder / ".env").write_text(env)
    plugin = shutil.which("docker") and not subprocess.run(["docker", "compose", "version"]).returncode
    command = [*(["docker", "compose"] if plugin else [need("docker-compose")]), "config", "--format", "json"]
    return subprocess.run(command, cwd=folder, env=environment(), capture_output=True, text=True)


def test_compose_needs_a_token_and_nothing_else(tmp_path):
    example = (ROOT / ".env.example").read_text()
    refused = compose_config(tmp_path, example)
    assert refused.returncode and "@BotFather" in refused.stderr

    done = compose_config(tmp_path, example.replace("TOKEN=", "TOKEN=1:a"))
    assert (done.returncode, done.stderr) == (0, "")
    services = json.loads(done.stdout)["services"]
    ports = [
        (name, port["host_ip"], port["published"])
        for name in services
        for port in services[name].get("ports", [])
    ]
    assert ports == [("web", "127.0.0.1", "8000")]
    for name in ("postgres", "redis"):  # they have no password
        assert (services[name]["network_mode"], services[name]["user"]) == ("none", name)
    migrate = services.pop("migrate")
    for name, service in services.items():
        assert service["restart"] == "unless-stopped" and service["healthcheck"]["test"]
        if name not in ("postgres", "redis"):
            assert all(service[key] == migrate[key] for key in ("image", "volumes", "environment"))
            assert service["depends_on"]["migrate"]["condition"] == "service_completed_successfully"
            assert service["command"][1] in get_commands()
            assert set(service["healthcheck"]["test"][5:]) <= {"database", *Pulse.Part}


def test_systemd_accepts_the_unit(tmp_path):
    unit = (ROOT / "deploy/punchcity.service").read_text()
    (file := tmp_path / "punchcity.service").write_text(
        unit.replace("/opt/punchcity/.venv/bin/punchcity", COMMAND)
    )
    done = subprocess.run([need("systemd-analyze"), "verify", file], capture_output=True, text=True)
    assert done.returncode == 0 and "punchcity.service" not in done.stderr, done.stderr


def test_the_manual_has_every_setting():
    read = re.findall(r'environment\.\w+\(\s*"([A-Z_]+)"', (ROOT / "punchcity/settings.py").read_text())
    told = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/hosting.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(told) == sorted(read)
