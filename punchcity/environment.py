"""Reading the host's settings. A bad one is refused by name, and never quoted: it may be a secret."""

import io
import os
import re
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

import environ


class BadSetting(Exception):
    """One line for the host. Not `ImproperlyConfigured`, which Django holds back until later."""


def load(file: Path) -> None:
    """The environment wins over the file."""
    try:
        lines = file.read_text("utf-8-sig").splitlines()
    except (FileNotFoundError, IsADirectoryError):
        return
    except UnicodeDecodeError:
        raise BadSetting(f"Save {file} as UTF-8.") from None
    except OSError as error:
        raise BadSetting(f"Cannot read {file}: {error.strerror}.") from None
    # The library skips a line with spaces around its name, and logs it, token and all.
    tidy = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if found := re.fullmatch(r"(?:export\s+)?(\w+)\s*=\s*(.*)", line, re.ASCII):
            tidy.append(f"{found[1]}={found[2]}")
        elif line and not line.startswith("#"):
            raise BadSetting(f"Line {number} of {file} must look like NAME=value.")
    environ.Env.read_env(io.StringIO("\n".join(tidy)), parse_comments=True)


def text(name: str) -> str:
    return os.environ.get(name, "").strip().strip("\"'")


def number(name: str, default: int, most: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal() or not 1 <= int(value) <= most:
        raise BadSetting(f"{name} must be a number from 1 to {most}.")
    return int(value)


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value not in ("", "on", "true", "yes", "1", "off", "false", "no", "0"):
        raise BadSetting(f"{name} must be on or off.")
    return value in ("on", "true", "yes", "1") if value else default


def telegram_ids(name: str) -> list[int]:
    values = re.findall(r"[^\s,;]+", text(name))
    if not all(value.isdecimal() and len(value) < 18 for value in values):
        raise BadSetting(
            f"{name} takes Telegram ids, which are numbers. Send /admin to the bot to learn yours."
        )
    return [int(value) for value in values]


def token(name: str) -> str:
    value = text(name)
    if value and not re.fullmatch(r"\d+:[\w-]+", value, re.ASCII):
        raise BadSetting(f"{name} must look like 123456789:AbC-dEf. Copy it again from @BotFather.")
    return value


def url(name: str, example: str, *schemes: str) -> str:
    value = text(name)
    if value and _parts(name, example).scheme not in schemes:
        raise _unlike(name, example)
    return value


def web_address(name: str, example: str) -> str:
    value = url(name, example, "http", "https")
    if value and not urlsplit(value).hostname:
        raise _unlike(name, example)
    return value.rstrip("/")


def origin(name: str, example: str) -> str:
    """As a browser would send it."""
    if not web_address(name, example):
        return ""
    parts = _parts(name, example)
    if parts.path.strip("/") or parts.query or parts.username:
        raise BadSetting(f"{name} must end with the host's name or port, like {example}.")
    host = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    try:
        name_in_ascii = (parts.hostname or "").encode("idna").decode()
    except UnicodeError:
        raise _unlike(name, example) from None
    return f"{parts.scheme}://{host.replace(parts.hostname or '', name_in_ascii)}"


def proxy(name: str) -> str:
    example = "socks5://user:password@host:1080 or http://host:3128 (an MTProto proxy does not serve bots)"
    if not (value := url(name, example, "http", "socks5", "socks5h")):
        return ""
    if not urlsplit(value).hostname or not urlsplit(value).port:
        raise _unlike(name, example)
    return value


def _parts(name: str, example: str) -> SplitResult:
    try:
        parts = urlsplit(text(name))
        _ = parts.port
    except ValueError:
        raise _unlike(name, example) from None
    return parts


def _unlike(name: str, example: str) -> BadSetting:
    return BadSetting(f"{name} must look like {example}.")
