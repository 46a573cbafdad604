"""Handing work to Celery. A task that is lost on the way is queued again by the sweep."""

from typing import Any

from celery import current_app
from django.db import transaction
from django.utils import timezone

from combat.models import Fight
from combat.services.spells import Spell

_away = Spell("The broker takes no tasks", "The broker is back")


def send(task: str, *args: Any) -> bool:
    try:
        current_app.send_task(f"combat.tasks.{task}", args, retry=False, ignore_result=True)
    except Exception as error:
        _away.begin(type(error).__name__)
        return False
    _away.end()
    return True


def task_for(thinking: bool) -> str:
    return "think" if thinking else "resolve_if_due"


def wake(fight: Fight) -> None:
    fight.queued_at = timezone.now()
    transaction.on_commit(lambda: send(task_for(fight.thinking), fight.pk))
