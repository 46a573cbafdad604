import gzip
import io
import json
import os
import stat
import threading
from datetime import timedelta
from pathlib import Path

import pytest
import time_machine
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from bot.models import Question
from combat.models import Erasure, Fight, LoginLink, Notice, Player, Pulse
from combat.services import clock, gm, logins
from combat.services.privacy import erasing
from punchcity import tasks
from punchcity.backups import saving
from punchcity.backups.layout import LEFT_OUT
from tests import fights
from tests.steering import assert_replays, brawl, club_with_gm, do

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def data(settings, tmp_path):
    settings.DATA = tmp_path


def everything():
    return {
        model._meta.label_lower: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
        if not model._meta.label_lower.startswith(LEFT_OUT)
    }


def run(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue().strip()


def rewritten(backup, change):
    with gzip.open(backup) as file:
        lines = [json.loads(line) for line in file]
    change(lines)
    other = backup.with_name("changed.gz")
    other.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode()))
    return other


def rows_of(lines, model):
    index = next(i for i, line in enumerate(lines) if isinstance(line, dict) and line.get("model") == model)
    return lines[index]["columns"], lines[index + 1]


def test_a_restore_brings_back_every_value_and_gives_the_time_since_back(tmp_path):
    fight, anna, _ = fights.book_fight(round_time=timedelta(days=3, minutes=1, microseconds=1))
    fight = fights.play_book_round(fight, 1)
    Player.objects.filter(pk=anna.pk).update(name='Ан"на\n👊\\', quiet_from="23:30", quiet_until="07:00")
    link = logins.owner_link()
    before = everything()
    backup = run("backup")
    assert logins._digest(link.rpartition("/")[2]).encode() not in gzip.decompress(Path(backup).read_bytes())

    fights.play_book_round(fight, 2)
    fights.player("Latecomer")
    later = everything()
    with pytest.raises(CommandError, match="--replace"):
        run("restore", backup)
    assert everything() == later

    assert "fights: 1, running: 1" in run("restore", backup, "--replace")
    after = everything()
    kept = len(before["combat.notice"])
    added, after["combat.notice"] = after["combat.notice"][kept:], after["combat.notice"][:kept]
    assert after["combat.intervention"].pop()["facts"]["old_seed"] == fight.seed
    (restored,) = after["combat.fight"]
    assert restored["seed"] != fight.seed
    assert restored["revision"] > later["combat.fight"][0]["revision"]
    restored |= {"seed": fight.seed, "revision": fight.revision}
    assert after == before
    told = [notice["kind"] for notice in added if notice["chat_id"] == anna.chat_id]
    assert told == ["reply", "intervention", "prompt"]
    assert not LoginLink.objects.exists()
    assert fights.player("Newcomer").pk > max(row["id"] for row in before["combat.player"])

    clock.heard(Pulse.last(Pulse.Part.HEARD_UNTIL) + timedelta(days=5))
    assert Fight.objects.get().deadline == fight.deadline + timedelta(days=5)
    assert Notice.objects.filter(kind=Notice.Kind.TIME_GIVEN_BACK, chat_id=anna.chat_id).exists()

    (replaced,) = saving.kept(saving.BEFORE_RESTORE)
    assert b"Latecomer" in gzip.decompress(replaced.read_bytes())
    if os.name == "posix":
        assert {stat.S_IMODE(path.stat().st_mode) for path in (replaced, replaced.parent)} == {0o600, 0o700}


def test_an_erasure_that_a_backup_caught_under_way_goes_on_after_a_restore():
    fight, anna, boris = fights.book_fight()
    fights.order(fight, boris, "yield")
    fights.order(fight, anna, "block 3")
    fights.settle(fight)
    erasing.erase(anna)
    run("restore", run("backup"), "--replace")
    assert "Рукастый" in str(everything())
    erasing.go_on(Erasure.objects.get().pk)
    assert "Рукастый" not in str(everything()) and "Anna" not in str(everything())


def test_a_round_played_again_after_a_restore_has_new_dice_and_still_replays():
    club, marta = club_with_gm()
    fight, *_ = brawl(club)
    do(gm.resolve_now, fight, marta)
    Question.objects.create(player=marta, kind="gm_narration", facts={})
    backup = run("backup")
    seen = do(gm.resolve_now, fight, marta).rounds.get(number=2)

    run("restore", backup, "--replace")
    assert not Question.objects.exists()
    assert do(gm.resolve_now, fight, marta).rounds.get(number=2).seed != seen.seed
    assert_replays(fight, marta)
    do(gm.edit, fight, marta, {"end": None})
    assert_replays(fight, None)


def test_a_backup_is_of_one_moment_and_keeps_no_writer_waiting(monkeypatch):
    fight, *_ = fights.book_fight()
    lines = saving._lines

    def play():
        fights.play_book_round(fight, 1)
        connection.close()

    def interrupted():
        for number, line in enumerate(lines()):
            if number == 1:
                player = threading.Thread(target=play)
                player.start()
                player.join()
            yield line

    monkeypatch.setattr(saving, "_lines", interrupted)
    with gzip.open(run("backup")) as file:
        saved = [json.loads(line) for line in file]
    assert fight.rounds.count() == 2
    assert len(rows_of(saved, "combat.round")[1]) == 1


def test_a_bad_backup_changes_nothing(tmp_path, settings):
    fights.book_fight()
    backup = tmp_path / "club.gz"
    run("backup", backup)
    fights.player("Latecomer")
    before = everything()

    def refused(file, words):
        with pytest.raises(CommandError, match=words):
            run("restore", file, "--replace")
        assert everything() == before

    (cut := tmp_path / "cut.gz").write_bytes(backup.read_bytes()[:-4])
    refused(cut, "cut short")
    refused(rewritten(backup, lambda lines: rows_of(lines, "combat.player")[1].pop()), "database refused")
    refused(
        rewritten(backup, lambda lines: lines[0]["migrations"].append(["combat", "9999"])), "later release"
    )
    refused(__file__, "not a backup")
    refused(tmp_path / "missing", "Cannot read")
    settings.PLAYGROUND = not settings.PLAYGROUND
    refused(backup, "playground")
    with pytest.raises(CommandError, match="exists"):
        run("backup", backup)
    with pytest.raises(CommandError, match="Cannot write"):
        run("backup", tmp_path / "no such folder" / "club.gz")


def test_the_backup_made_before_a_migration_is_restored_through_it():
    fights.book_fight()
    before = everything()
    run("migrate")
    assert not saving.kept(saving.BEFORE_MIGRATION)
    try:
        run("migrate", "contenttypes", "0001")  # a table with other columns, and much else gone
    finally:
        run("migrate")
    going_back, going_on = saving.kept(saving.BEFORE_MIGRATION)
    assert b"0002_remove_content_type_name" not in gzip.decompress(going_on.read_bytes())

    Fight.objects.all().delete()
    run("restore", going_on, "--replace")
    after = everything()
    for label in ("contenttypes.contenttype", "combat.order", "combat.round", "combat.player"):
        assert after[label] == before[label]
    assert b"0002_remove_content_type_name" in gzip.decompress(going_back.read_bytes())


def test_daily_backups_are_rotated_and_a_failed_one_drops_none_and_is_told_once_a_day(settings, monkeypatch):
    settings.BACKUPS_KEPT, settings.OWNERS = 2, [fights.player("Host").chat_id]
    by_hand, start = run("backup"), timezone.now()
    for hours in (0, 23, 25, 50):
        with time_machine.travel(start + timedelta(hours=hours)):
            tasks.tidy_up()
    daily = saving.kept(saving.DAILY)
    assert [round(-saving.age(backup) / timedelta(hours=1)) for backup in daily] == [25, 50]

    def full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    for hours, told in ((75, 1), (76, 1), (100, 2)):
        with time_machine.travel(start + timedelta(hours=hours)):
            tasks.tidy_up()
        assert Notice.objects.filter(chat_id__in=settings.OWNERS).count() == told
    assert "No space left" in Notice.objects.last().facts["text"]
    assert set(map(str, saving.folder().iterdir())) == {by_hand, *map(str, daily)}
