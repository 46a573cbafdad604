"""Telegram's HTML, read into plain text and entities. Offsets are in UTF-16 units."""

import re
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from bot.playground.errors import ApiError, bad_request

Entity = dict[str, Any]

MAX_ENTITIES = 100
TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "span": "spoiler",
    "code": "code",
    "pre": "pre",
    "a": "text_link",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
LITERAL = {"code", "pre", "text_link"}

CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
TAG_NAME = re.compile(r"</?([^\s>]*)")
ATTRIBUTE = re.compile(r"""\s+([^\s=>"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([a-zA-Z0-9.-]+)))?""")
TAG_END = re.compile(r"\s*>")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
NOTICED = re.compile(
    r"(?P<url>\bhttps?://[^\s<>\"]*[^\s<>\".,:;!?)»'])"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w))"
)


class Text(NamedTuple):
    plain: str
    entities: list[Entity]
    dropped: int = 0  # Entities past the limit, which Telegram ignores without a word.


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def is_url(url: str) -> bool:
    """Telegram takes no host without a dot, so `localhost` is not a link but `127.0.0.1` is."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme == "tg" or (parts.scheme in ("http", "https") and "." in (parts.hostname or ""))


def read(source: str, parse_mode: str = "") -> Text:
    """A message's text as Telegram stores it: parsed, trimmed, with its commands and links marked."""
    if parse_mode and parse_mode.lower() != "html":
        raise bad_request("unsupported parse_mode")
    plain, entities = _trim(*(_parse(source) if parse_mode else (source, [])))
    entities.sort(key=_position)
    kept = entities[:MAX_ENTITIES]
    return Text(plain, sorted(kept + _notice(plain, kept), key=_position), len(entities) - len(kept))


def _position(entity: Entity) -> tuple[int, int]:
    return entity["offset"], -entity["length"]


def _character(match: re.Match[str]) -> str:
    name, decimal, hexadecimal = match.groups()
    if name:
        return NAMED_CHARACTERS[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    if 0xD800 <= code <= 0xDFFF:
        raise _unparsed("Text contains invalid Unicode characters after decoding HTML entities")
    return chr(code) if 0 < code < 0x10FFFF else match[0]


def _unparsed(cause: str) -> ApiError:
    return bad_request(f"can't parse entities: {cause}")


def _parse(source: str) -> tuple[str, list[Entity]]:
    def fault(cause: str, detail: str = "") -> ApiError:
        return _unparsed(f"{cause} at byte offset {len(source[:start].encode())}{detail}")

    pieces: list[str] = []
    entities: list[Entity] = []
    opened: list[tuple[str, Entity]] = []
    at = length = 0
    while True:
        tag = TAG_NAME.search(source, at)
        start = tag.start() if tag else len(source)
        pieces.append(CHARACTER.sub(_character, source[at:start]))
        length += units(pieces[-1])
        if not tag:
            break
        name, at, closing = tag[1].lower(), tag.end(), tag[0].startswith("</")
        attributes = {}
        while not closing and (attribute := ATTRIBUTE.match(source, at)):
            value = attribute[2] or attribute[3] or attribute[4] or ""
            attributes[attribute[1].lower()] = CHARACTER.sub(_character, value)
            at = attribute.end()
        if not closing and name not in TAGS and tag.end() < len(source):
            raise fault(f'Unsupported start tag "{name}"')
        if not (end := TAG_END.match(source, at)):
            raise fault("Unclosed end tag" if closing else "Unclosed start tag")
        at = end.end()
        if not closing:
            if name == "span" and attributes.get("class") != "tg-spoiler":
                raise fault('Tag "span" must have class "tg-spoiler"')
            entities.append(_entity(TAGS[name], attributes) | {"offset": length})
            opened.append((name, entities[-1]))
            continue
        if not opened:
            raise fault("Unexpected end tag")
        expected, entity = opened.pop()
        if name and name != expected:
            raise fault("Unmatched end tag", f', expected "</{expected}>", found "</{name}>"')
        entity["length"] = length - entity["offset"]
    if opened:
        raise _unparsed(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return "".join(pieces), [e for e in entities if e["type"] != "text_link" or is_url(e["url"])]


def _entity(kind: str, attributes: dict[str, str]) -> Entity:
    if kind == "text_link":
        return {"type": kind, "url": attributes.get("href", "")}
    if kind == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    if kind == "date_time":
        unix, form = attributes.get("unix", ""), attributes.get("format", "")
        if not re.fullmatch(r"[0-9]{1,10}", unix) or not TIME_FORMAT.fullmatch(form):
            raise _unparsed("Invalid date or date format specified")
        return {"type": kind, "unix_time": int(unix), "date_time_format": form}
    return {"type": kind}


def _trim(text: str, entities: list[Entity]) -> tuple[str, list[Entity]]:
    plain = text.strip(" \n\r\t")
    cut, size = len(text) - len(text.lstrip(" \n\r\t")), units(plain)
    trimmed = []
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if end > start:
            trimmed.append(entity | {"offset": start, "length": end - start})
    return plain, trimmed


def _notice(text: str, entities: list[Entity]) -> list[Entity]:
    literal = [(e["offset"], e["offset"] + e["length"]) for e in entities if e["type"] in LITERAL]
    noticed = []
    at = offset = 0
    for match in NOTICED.finditer(text):
        offset += units(text[at : match.start()])
        at, length = match.start(), units(match[0])
        if not any(start < offset + length and offset < end for start, end in literal):
            noticed.append({"type": match.lastgroup, "offset": offset, "length": length})
    return noticed
