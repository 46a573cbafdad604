"""What Telegram takes as a message's `reply_markup`."""

import re
from urllib.parse import parse_qsl, urlsplit

import msgspec

from bot.playground.errors import bad_request
from bot.playground.markup import is_url
from bot.playground.state import BOT_USERNAME, Json

MAX_BUTTONS = 100
MAX_IN_ROW = 8
MAX_DATA_BYTES = 64
MAX_MARKUP_BYTES = 10_000  # Telegram does not publish its cap; this is the size that others report.
PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")
STYLES = (None, "primary", "success", "danger")


class Button(msgspec.Struct, omit_defaults=True):
    text: str
    callback_data: str | None = None
    url: str | None = None
    copy_text: dict[str, str] | None = None
    style: str | None = None


def inline_keyboard(markup: Json | None) -> Json | None:
    """The checked inline keyboard in `markup`, if it has one."""
    if not markup or "inline_keyboard" not in markup:
        return None
    try:
        rows = [row for row in msgspec.convert(markup["inline_keyboard"], list[list[Button]]) if row]
    except msgspec.ValidationError as error:
        raise bad_request(f"can't parse inline keyboard button: {error}") from None
    buttons = [button for row in rows for button in row]
    for button in buttons:
        _check(button)
    size = sum(len((b.text + (b.callback_data or b.url or "")).encode()) for b in buttons)
    if len(buttons) > MAX_BUTTONS or size > MAX_MARKUP_BYTES or any(len(row) > MAX_IN_ROW for row in rows):
        raise bad_request("reply markup is too long")
    return {"inline_keyboard": msgspec.to_builtins(rows)} if rows else None


def _check(button: Button) -> None:
    if not button.text.strip():
        raise bad_request("can't parse inline keyboard button: Button text must be non-empty")
    if button.style not in STYLES:
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    if not (button.callback_data or button.url or button.copy_text):
        raise bad_request("text buttons are unallowed in the inline keyboard")
    if len((button.callback_data or "").encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url and not is_url(button.url):
        raise bad_request(f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL")


def deep_link(url: str) -> tuple[str, str] | None:
    """For a link to this bot: `start` or `startgroup`, and the payload. A bad payload is lost."""
    parts = urlsplit(url)
    if parts.hostname != "t.me" or parts.path.strip("/").lower() != BOT_USERNAME.lower():
        return None
    query = dict(parse_qsl(parts.query, keep_blank_values=True))
    kind = "startgroup" if "startgroup" in query else "start"
    payload = query.get(kind, "")
    return kind, payload if PAYLOAD.fullmatch(payload) else ""
