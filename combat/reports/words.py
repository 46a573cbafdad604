"""Small pieces that all wording shares."""

import html
from collections.abc import Iterable

from django.utils.html import conditional_escape, strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from combat.engine.game import Language, Names


def language() -> Language:
    return "ru" if get_language() == "ru" else "en"


def named(names: Names) -> str:
    return names.of(language())


def joined(separator: str, parts: Iterable[object]) -> SafeString:
    """Empty parts are left out, and those that are not yet markup are escaped."""
    return mark_safe(separator.join(conditional_escape(part) for part in parts if part))  # type: ignore[arg-type]


def lines(*parts: object) -> SafeString:
    return joined("\n", parts)


def paragraphs(*parts: object) -> SafeString:
    return joined("\n\n", parts)


def plain(markup: str) -> str:
    return html.unescape(strip_tags(markup))


def length(text: str) -> int:
    """As Telegram counts it, in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
