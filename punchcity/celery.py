"""The Celery app. Tasks carry only ids and the sweep recovers lost ones, so the broker need keep nothing."""

import os

from celery import Celery, signals
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "punchcity.settings")

QUICK, HEAVY = "quick", "heavy"
HEAVY_TASKS = ("think", "simulate", "look_back", "erase", "heavy_pulse")


@signals.setup_logging.connect
def _keep_our_logging(**_: object) -> None:
    """With a receiver here, Celery adds no handlers of its own, which would not hide secrets."""


def make_app() -> Celery:
    app = Celery("punchcity", include=["combat.tasks", "punchcity.tasks"], set_as_current=False)
    app.conf.update(
        broker_url=settings.REDIS_URL or "memory://localhost/",
        broker_transport_options=(
            {"socket_timeout": 2, "socket_connect_timeout": 2, "max_retries": 0}
            if settings.REDIS_URL
            else {"polling_interval": 0.005}
        ),
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        task_default_queue=QUICK,
        task_routes={f"combat.tasks.{task}": {"queue": HEAVY} for task in HEAVY_TASKS},
        task_ignore_result=True,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        beat_scheduler="celery.beat:Scheduler",
        beat_schedule={
            "sweep": {"task": "combat.tasks.sweep", "schedule": 1.0, "options": {"expires": 5}},
            "heavy_pulse": {"task": "combat.tasks.heavy_pulse", "schedule": 2.0, "options": {"expires": 10}},
            # Often, since beat forgets when it last sent it. The task knows when a backup is due.
            "tidy_up": {
                "task": "punchcity.tasks.tidy_up",
                "schedule": 600.0,
                "options": {"expires": 600, "queue": HEAVY},
            },
        },
    )
    return app


app = make_app()
app.set_default()
