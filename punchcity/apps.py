from django.apps import AppConfig


class PunchCityConfig(AppConfig):
    name = "punchcity"

    def ready(self) -> None:
        import punchcity.celery  # noqa: F401  # services queue their tasks on the default app
