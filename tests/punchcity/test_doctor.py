import io
import shutil
import threading
from contextlib import contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import httpx
import pytest
import time_machine
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from combat.models import Fight, Pulse
from punchcity import doctor
from punchcity.backups import saving
from punchcity.celery import QUICK, app
from tests import fights
from tools.servers import free_port


def beat(*but):
    Pulse.objects.all().delete()
    for part in set(Pulse.Part) - set(but):
        Pulse.beat(part, timezone.now())


@pytest.fixture
def well(settings, quiet_telegram, live_server, tmp_path):
    """A server with nothing wrong."""
    settings.DATA, settings.REDIS_URL, settings.PUBLIC_URL = tmp_path, "", live_server.url
    settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL = quiet_telegram.token, quiet_telegram.url
    beat()
    assert troubles() == {}


def troubles():
    return {subject: words for verdict, subject, words in doctor.examine() if verdict == "FAIL"}


def only(subject):
    found = troubles()
    assert list(found) == [subject]
    return found[subject]


def test_telegram(well, settings, quiet_telegram):
    hook = {"url": "https://other.example/secret"}
    httpx.post(f"{quiet_telegram.url}/bot{quiet_telegram.token}/setWebhook", data=hook, trust_env=False)
    output = io.StringIO()
    with pytest.raises(SystemExit):
        call_command("doctor", stdout=output)
    assert "other.example. " in output.getvalue() and "--delete-webhook" in output.getvalue()
    call_command("doctor", "--delete-webhook", stdout=output)
    assert quiet_telegram.token not in output.getvalue()

    settings.TELEGRAM_BOT_TOKEN += "x"
    assert "@BotFather" in only("token")
    settings.TELEGRAM_PROXY = f"socks5://me:hunter2@127.0.0.1:{free_port()}"
    assert "password in TELEGRAM_PROXY" in only("proxy")
    settings.TELEGRAM_PROXY, settings.TELEGRAM_API_URL = "", f"http://127.0.0.1:{free_port()}"
    assert "set TELEGRAM_PROXY" in only("proxy")
    settings.TELEGRAM_BOT_TOKEN, settings.PLAYGROUND = "", False
    assert "There is none" in only("token")


def test_the_parts_and_the_broker(well, settings, redis):
    beat(*Pulse.Part)
    assert "not running" in only("server")
    settings.REDIS_URL = redis.url()
    for stalled, subject, command in [
        ([], None, ""),
        (["heard_until"], "bot", "bot"),
        (["courier"], "bot", "bot"),
        (["sweep"], "worker", "worker"),
        (["heavy"], "heavy worker", "worker --queue heavy"),
        (["sweep", "heavy"], "beat", "beat"),
    ]:
        beat(*stalled)
        assert f"`punchcity {command}`" in only(subject) if subject else troubles() == {}
    with app.connection_for_write(redis.url()) as broker:
        broker.SimpleQueue(QUICK).put({})
    assert list(troubles()) == ["worker", "heavy worker"]
    beat()
    redis.stop()
    assert "REDIS_URL" in only("broker")


def test_the_database(well, tmp_path):
    recorder = MigrationRecorder(connection)
    recorder.record_unapplied("sessions", "0001_initial")
    try:
        assert "punchcity migrate" in only("migrations")
        recorder.record_applied("combat", "9999_later")
        assert "later release" in only("migrations")
    finally:
        recorder.record_applied("sessions", "0001_initial")
        recorder.record_unapplied("combat", "9999_later")


def test_fights_owner_backups_and_disk(well, settings, monkeypatch):
    fight, anna, _ = fights.book_fight()
    fight.campaign.gms.add(anna)
    assert f"Anna {anna.chat_id}" in next(each.words for each in doctor.examine() if each.subject == "owner")
    settings.OWNERS = [1]
    assert "/start" in only("owner")
    settings.OWNERS = [anna.chat_id]
    with time_machine.travel(timezone.now() - timedelta(days=2)):
        saving.daily()
    assert "punchcity backup" in only("backups")
    saving.daily()
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
        assert "Only 1 MB" in only("disk")
    Fight.objects.update(stage=Fight.Stage.ASIDE)
    assert str(fight.pk) in only("fights")


@contextmanager
def site(status, location=lambda url: ""):
    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Location", location(url + self.path))
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Page) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.handle_request, daemon=True).start()
        yield url


def test_the_public_address(well, settings, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(doctor.logins, "address_is_local", lambda: False)
        assert "unencrypted" in only("address")
    with site(200) as settings.PUBLIC_URL:
        assert "does not lead to the admin" in only("address")
    with site(301, lambda url: url) as settings.PUBLIC_URL:
        assert "X-Forwarded-Proto" in only("address")
    assert "does not answer" in only("address")
