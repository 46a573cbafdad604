"""Refusals in words. Each module here has `WORDING`, a template for every cause of one part."""

import pkgutil
from functools import cache
from importlib import import_module

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from combat.engine.game import Names
from combat.engine.refusals import Cause, Refused
from combat.reports.words import named


@cache
def wording() -> dict[Cause, str]:
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {cause: template for module in modules for cause, template in module.WORDING.items()}


def refusal(error: Refused) -> SafeString:
    facts = {key: _fact(value) for key, value in error.facts.items()}
    # format_html wants at least one argument, and a cause may have no facts.
    return format_html(gettext(wording()[error.cause]), None, **facts)


def _fact(value: object) -> str:
    if isinstance(value, Names):
        return named(value)
    if isinstance(value, tuple):
        return ", ".join(map(_fact, value)) or "—"
    return str(value)
