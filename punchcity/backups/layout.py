"""What a backup holds."""

from datetime import datetime
from typing import Any

import msgspec
from django.db import models
from django.db.migrations.loader import MigrationLoader

from punchcity.database import Migration

FORMAT = "punchcity backup 1"
BATCH = 100

# Whoever finds a backup cannot log in with it.
LEFT_OUT = ("sessions.", "axes.", "combat.loginlink")
# These have rows before anyone has used the server.
FURNITURE = ("contenttypes.contenttype", "auth.permission", "combat.pulse")


class Header(msgspec.Struct):
    format: str
    made_at: datetime
    playground: bool
    migrations: list[Migration]


class Table(msgspec.Struct):
    model: str
    columns: list[str]


Rows = list[list[Any]]  # a JSON column is kept as its text, so that it need not be parsed


def models_after(loader: MigrationLoader, applied: list[Migration]) -> dict[str, Any]:
    """The models as these migrations left them, which may not be as the code has them."""
    nodes: Any = [migration for migration in applied if migration in loader.graph.nodes]
    found = loader.project_state(nodes).apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in found if not model._meta.proxy}


def is_json(field: object) -> bool:
    return isinstance(field, models.JSONField)
