import logging
from datetime import timedelta

import pytest
from celery import Celery
from django.db import OperationalError, connection
from django.utils import timezone
from telegram.error import TelegramError

from bot.transport import Transport
from combat.models import Pulse
from punchcity import probe
from punchcity.logs import Discreet


@pytest.mark.parametrize("part", Pulse.Part)
def test_healthz_names_the_part_that_has_stalled(client, db, part, caplog):
    for each in Pulse.Part:
        Pulse.beat(each, timezone.now())
    assert client.get("/healthz").status_code == 200
    Pulse.beat(part, timezone.now() - timedelta(minutes=1))
    answer = client.get("/healthz")
    assert (answer.status_code, answer.json()) == (503, {"ok": False, "stalled": [part]})
    assert not caplog.records


def test_healthz_without_a_database(client, db):
    def away(*_):
        raise OperationalError

    with connection.execute_wrapper(away):
        answer = client.get("/healthz")
    assert (answer.status_code, answer.json()["stalled"]) == (503, ["database"])


def test_a_container_is_judged_by_its_own_parts(live_server, transactional_db, monkeypatch):
    monkeypatch.setenv("PUNCHCITY_PORT", str(live_server.thread.port))
    Pulse.beat(Pulse.Part.SWEEP, timezone.now())
    assert probe.main("localhost", "sweep") is None
    assert probe.main("localhost", "sweep", "courier") == "Stalled: courier"


def test_an_answer_cut_short_is_not_quoted(caplog):
    with pytest.raises(TelegramError):
        Transport.parse_json_payload(b'{"ok": true, "result": [{"message": {"text": "jab, hook')
    assert "jab" not in caplog.text


def test_the_log_hides_secrets(caplog):
    order, token = "jab, " + "hook", "123456:" + "x" * 35
    log = logging.getLogger("combat")

    with Celery(set_as_current=False) as app:

        @app.task(shared=False)
        def fail():
            raise ValueError(order)

        fail.apply()
    try:
        raise ExceptionGroup("several", [KeyError(order)]) from LookupError(order)
    except Exception as error:
        log.exception("Failed with %r", error)
    log.error("At %s", f"https://me:hunter2@host/bot{token}/getMe and http://host/enter/abcdef")

    task, group, addresses = map(Discreet().format, caplog.records[-3:])
    assert "ValueError" in task and "in fail" in task and "KeyError" in group
    assert order not in task + group
    assert addresses == "At https://…@host/bot…/getMe and http://host/enter/…"
