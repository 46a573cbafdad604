from typing import Any

from django.conf import settings

from punchcity import serving
from punchcity.lifetime import run_until_stopped
from punchcity.parts import Part


class Command(Part):
    help = "Serve the admin and /healthz alone, on PUNCHCITY_HOST and PUNCHCITY_PORT."

    def handle(self, *args: Any, **options: Any) -> None:
        self.need()
        run_until_stopped(serving.serve(serving.listen(settings.HOST, settings.PORT)))
