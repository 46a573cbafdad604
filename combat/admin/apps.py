import pkgutil
from importlib import import_module

from django.contrib.admin.apps import SimpleAdminConfig

import combat.admin


class DeskConfig(SimpleAdminConfig):
    """Not Django's autodiscovery: other apps' pages know nothing of campaigns."""

    default_site = "combat.admin.site.Desk"

    def ready(self) -> None:
        super().ready()
        for module in pkgutil.walk_packages(combat.admin.__path__, "combat.admin."):
            import_module(module.name)
