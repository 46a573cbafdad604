from datetime import timedelta

import time_machine
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.utils import timezone

from bot import panel, wording
from bot.models import Draft, Post, Question, Update
from combat.models import Fight, LoginLink, Notice
from combat.services import logins
from punchcity import pruning
from tests import fights


def test_old_rows_go_unless_they_are_still_needed(db, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    running, anna, _ = fights.book_fight()
    ended, boris, _ = fights.book_fight()
    Fight.objects.filter(pk=ended.pk).update(ended_at=timezone.now())
    Update.objects.create(update_id=1)
    Update.objects.create(update_id=2, data={"unhandled": True})
    for player in (anna, boris):
        Draft.objects.create(player=player, subject="f", path=[])
        Question.objects.create(player=player, kind="pad", facts={})
    needed = {wording.about_fight(running.pk), panel.about(running)}
    for about in (*needed, wording.about_fight(ended.pk), panel.about(ended)):
        Post.objects.create(chat_id=1, about=about, message_id=1, is_photo=False)
    Session.objects.create(session_key="a", expire_date=timezone.now() + timedelta(days=14))
    AccessAttempt.objects.create(username="owner", failures_since_start=5)
    logins.owner_link()
    unsent = set(Notice.objects.filter(sent_at=None))
    models = (Update, Notice, Draft, Question, Post, Session, AccessAttempt, LoginLink)

    def counts_after(time):
        with time_machine.travel(timezone.now() + time):
            pruning.prune()
        return [model.objects.count() for model in models]

    assert counts_after(timedelta(minutes=20)) == [2, Notice.objects.count(), 2, 2, 4, 1, 1, 1]
    assert Notice.objects.count() > len(unsent) > 0
    assert counts_after(timedelta(days=2))[0] == 2
    assert counts_after(timedelta(days=40)) == [1, len(unsent), 1, 1, 2, 0, 0, 0]
    assert Update.objects.get().update_id == 2
    assert set(Notice.objects.all()) == unsent
    assert Draft.objects.get().player == Question.objects.get().player == anna
    assert set(Post.objects.values_list("about", flat=True)) == needed
