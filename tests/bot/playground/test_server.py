import shutil
import subprocess
import sys
from contextlib import closing

import httpx
import pytest

from bot.playground import storage, world
from tests.people import Person, Telegram, running_telegram


def post(telegram, path, **options):
    return httpx.post(telegram.url + path, trust_env=False, verify=False, **options)


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}, {"Sec-Fetch-Site": "cross-site"}],
)
def test_other_sites_are_refused(telegram, headers):
    assert post(telegram, "/control/add_person", json={"name": "X"}, headers=headers).status_code == 403
    assert telegram.control("snapshot")["people"] == []


def test_json_calls_and_bad_input(telegram, anna):
    send = f"/bot{telegram.token}/SENDMESSAGE"
    assert post(telegram, send, json={"chat_id": anna.id, "text": "hi"}).json()["result"]["text"] == "hi"
    for path, options, code in (
        (send, {"json": {"text": "hi"}}, 400),
        (send, {"data": {"chat_id": anna.id, "text": "hi", "reply_markup": "{"}}, 400),
        (f"/bot{telegram.token}/sendNothing", {}, 404),
        ("/control/say", {"content": b"[1"}, 400),
        ("/control/say", {"json": {"user": 5, "text": "hi"}}, 400),
        ("/control/set_faults", {"json": {"changes": {"latnecy": 1}}}, 400),
    ):
        assert post(telegram, path, **options).json()["error_code"] == code


def test_chats_survive_a_restart_and_ids_never_repeat(tmp_path, connect, picture):
    folder, crashed = tmp_path / "clean", tmp_path / "crashed"
    with running_telegram(folder=folder) as telegram:
        anna = telegram.person("Anna")
        anna.send_photo(picture())
    with running_telegram(folder=folder) as telegram, connect(telegram) as bot:
        shutil.copytree(folder, crashed)  # What a crash before the next save would leave.
        anna = Person(telegram, anna.id, "Anna")
        assert anna.messages()[0].photo == picture()
        anna.say("not saved")
        kept, lost = bot.take()
        assert (lost.update_id, lost.message.id) == (kept.update_id + 1, 2)
    with running_telegram(folder=crashed) as telegram, connect(telegram) as bot:
        Person(telegram, anna.id, "Anna").say("again")
        latest = bot.take()[-1]
        assert latest.update_id > lost.update_id
        assert latest.message.id > lost.message.id


def test_a_broken_state_file_is_set_aside(tmp_path):
    (tmp_path / "chats.json").write_text("{")
    with running_telegram(folder=tmp_path) as telegram:
        assert telegram.control("snapshot")["people"] == []
    assert (tmp_path / "chats.broken").read_text() == "{"


def test_the_pages_server_forgets_what_is_old(tmp_path, monkeypatch, picture):
    monkeypatch.setattr(world, "KEPT_POSTS", 3)
    monkeypatch.setattr(world, "KEPT_EVENTS", 4)
    monkeypatch.setattr(storage, "MAX_FILES", 2)
    with running_telegram(folder=tmp_path) as telegram:
        anna = telegram.person("Anna")
        for number in range(10):
            anna.send_photo(picture(50 + number))
        log = telegram.control("events")
        assert [message.id for message in anna.messages()] == [8, 9, 10]
        assert log["missed"]
        assert len(log["events"]) < 8
        assert len(list((tmp_path / "files").iterdir())) == 2


def test_the_command_prints_its_address_and_stops_cleanly(pytestconfig):
    command = [sys.executable, "-m", "bot.playground", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=pytestconfig.rootpath) as server:
        try:
            with closing(Telegram(*server.stdout.readline().split())) as telegram:
                assert post(telegram, f"/bot{telegram.token}/getMe").json()["result"]["is_bot"]
        finally:
            server.terminate()
    assert server.returncode == 0
