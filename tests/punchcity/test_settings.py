import os
import runpy

import pytest
from django.core.checks import run_checks
from django.test import override_settings

from punchcity.environment import BadSetting
from tests.process import environment, punchcity
from tools.servers import free_port

TOKEN = "123456:" + "x" * 35


@pytest.fixture
def read(tmp_path, monkeypatch):
    """The settings that a `.env` with this text gives."""
    monkeypatch.chdir(tmp_path)

    def read(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", environment())
            patch.setattr("environ.Env.ENVIRON", os.environ)
            return runpy.run_module("punchcity.settings")

    return read


pytestmark = pytest.mark.filterwarnings("ignore:'punchcity.settings' found in sys.modules")


@pytest.mark.parametrize(
    "line",
    [
        "TELEGRAM_BOT_TOKEN={}",
        "\ufeffTELEGRAM_BOT_TOKEN = {} \r\n \r\n",
        '  export TELEGRAM_BOT_TOKEN="{}" # mine',
        "  # Токен\nTELEGRAM_BOT_TOKEN='{}'\nPUNCHCITY_PORT=\nPUNCHCITY_OWNERS=",
    ],
)
def test_a_file_as_people_save_it(read, line):
    assert read(line.format(TOKEN))["TELEGRAM_BOT_TOKEN"] == TOKEN


def test_values_as_people_type_them(read):
    settings = read("PUNCHCITY_OWNERS=1, 2 3,\nPUNCHCITY_URL=HTTPS://Клуб.example:443/")
    assert settings["OWNERS"] == [1, 2, 3]
    assert settings["PUBLIC_URL"] == "https://xn--90ard6a.example"
    assert "xn--90ard6a.example" in settings["ALLOWED_HOSTS"]


@pytest.mark.parametrize(
    "line",
    [
        "TELEGRAM_BOT_TOKEN=<hunter2>",
        "TELEGRAM_API_URL=hunter2",
        "TELEGRAM_PROXY=tg://proxy?secret=hunter2",
        "TELEGRAM_PROXY=socks5://me:hunter2@host",
        "TELEGRAM_PROXY=http://me:hunter2/@host:1",
        "PUNCHCITY_PORT=eighty",
        "PUNCHCITY_PORT=70000",
        "PUNCHCITY_OWNERS=@anna",
        "PUNCHCITY_URL=club.example.org",
        "PUNCHCITY_URL=https://example.org/club",
        "PUNCHCITY_URL=https://",
        "PUNCHCITY_FLOOD_LIMITS=maybe",
        "PUNCHCITY_BACKUPS_KEPT=0",
        "PUNCHCITY_DATA=.env",
        "DATABASE_URL=mysql://me:hunter2@host/club",
        "REDIS_URL=localhost:6379",
    ],
)
def test_a_bad_value_is_named_and_not_quoted(read, line):
    with pytest.raises(BadSetting, match=line.partition("=")[0]) as refusal:
        read(line)
    assert "hunter2" not in str(refusal.value)


def test_a_file_that_cannot_be_read_says_why(read):
    with pytest.raises(BadSetting, match=r"^Line 2 of \.env must look like NAME=value\.$"):
        read(f"\n{TOKEN}")
    with pytest.raises(BadSetting, match="UTF-8"):
        read(f"TELEGRAM_BOT_TOKEN={TOKEN}", "utf-16")


def test_behind_https(read, client, db):
    def own(settings):
        wanted = ("SECURE_", "SESSION_", "CSRF_", "ALLOWED_HOSTS")
        return override_settings(**{name: settings[name] for name in settings if name.startswith(wanted)})

    def warnings():
        return [each for each in run_checks(include_deployment_checks=True) if not each.is_silenced()]

    with own(read("")):
        assert warnings()
    with own(read("PUNCHCITY_URL=https://club.example.org")):
        assert warnings() == []
        plain = client.get("/admin/login/", headers={"Host": "127.0.0.1:8000"})
        assert plain["Location"] == "https://club.example.org/admin/login/"
        page = client.get("/admin/login/", headers={"Host": "club.example.org", "X-Forwarded-Proto": "https"})
        assert page.cookies["csrftoken"]["secure"] and "Strict-Transport-Security" in page
        assert "stalled" in client.get("/healthz", headers={"Host": "web:8000"}).json()


def test_what_stops_a_start_is_told_in_one_line(tmp_path):
    def lines(*arguments, **settings):
        with punchcity(tmp_path, *arguments, **settings) as process:
            assert process.finish() == 1
        return process.lines

    assert lines(PUNCHCITY_PORT="eighty") == ["PUNCHCITY_PORT must be a number from 1 to 65535."]
    away = {
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "TELEGRAM_API_URL": f"http://127.0.0.1:{free_port()}",
        "DATABASE_URL": f"postgres://me:hunter2@127.0.0.1:{free_port()}/club",
    }
    (line,) = lines("--port", free_port(), **away)
    assert "DATABASE_URL" in line and "hunter2" not in line
    found = lines("doctor", PUNCHCITY_PORT=str(free_port()), **away)
    assert any(line.startswith("FAIL database") for line in found)
