"""YAML into plain data, within limits, remembering the line of every value.

A bare word is typed only if it can be written back letter for letter, so a fighter called `No` or `007`
keeps his name. `combat.engine.shapes` reads the looser spellings once it knows what type is wanted.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from typing import Any, NamedTuple, TypeAlias

import yaml

from combat.engine.refusals import Cause, Illegal, Malformed
from combat.engine.shapes import ShapeCause, plain_key, shortened
from combat.fightfile.causes import FileCause, Unplayable

MOST_MEGABYTES = 8
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_DOCUMENTS = 5000
MOST_VALUES = 100_000  # in one document, with its aliases written out
CHARACTERS_PER_VALUE = 100
DEEPEST = 20
LONGEST_TEXT = 10_000

Place: TypeAlias = tuple[str | int, ...]

_PARSER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,17}")
_FRACTION = re.compile(r"-?[0-9]{1,9}\.[0-9]{1,9}")
_DOCUMENT_START = re.compile(r"^(?:%YAML .*\n)?---(?!\S)", re.MULTILINE)
_CONTENT = re.compile(r"^(?!%YAML |\.\.\.(?!\S))(?:---)?+[ \t]*+[^\s#]", re.MULTILINE)
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)  # around a file copied from a chat
_TAG_DIRECTIVE = re.compile("(?<![^\n\x85\u2028\u2029])%TAG")
_MAP = re.compile(r"^map:.*(?:\n[ -].*+)*+", re.MULTILINE)
_BARE_ROWS = re.compile(r"\Amap:(?= *+(?:# .*+)?\n +[^\s\-\[\"'|>][^\s:]*+ *+$)", re.MULTILINE)
_WALLED_ROW = re.compile(r"^( *+- ++|map: ++)(#[^\s']*+) *+$", re.MULTILINE)
_COMMENT = re.compile(r"[ \t]+#(\d)?")


class Loaded(NamedTuple):
    data: Any
    lines: dict[Place, int]

    def line(self, place: Place) -> int:
        """The line of this place, or of the nearest thing around it."""
        spelling = cache(lambda key: plain_key(shortened(key)))
        lines = {tuple(map(spelling, known)): line for known, line in self.lines.items()}
        path = tuple(map(spelling, place))
        return next(lines[path[:end]] for end in range(len(path), -1, -1) if path[:end] in lines)


class Document(NamedTuple):
    """One fight's text. Each is parsed alone, so that a slip in one does not lose the rest."""

    text: str
    first_line: int

    def load(self) -> Loaded:
        # The parser's time grows as the square of their number, and no fight needs one.
        if directive := _TAG_DIRECTIVE.search(self.text):
            line = self.first_line + self.text.count("\n", 0, directive.start())
            raise Unplayable(Malformed(FileCause.NEEDS_QUOTES, sign="%"), line=line)
        return _Builder(_MAP.sub(_keep_walls, self.text, count=1), self.first_line).build()


def decoded(raw: bytes) -> str:
    _check_size(raw)
    try:
        return raw.decode()
    except UnicodeDecodeError as error:
        raise Unplayable(Malformed(FileCause.NOT_UTF8), line=raw.count(b"\n", 0, error.start) + 1) from None


def documents(text: str) -> list[Document]:
    """Those that hold anything; there is at least one."""
    _check_size(text)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\n\ufeff", "\n").lstrip("\ufeff")
    # Text pasted from a web page has these where YAML wants spaces.
    text = text.replace("\u00a0", " ").replace("\u202f", " ")
    text = _FENCE.sub("", text)
    starts = [marker.start() for marker in islice(_DOCUMENT_START.finditer(text), MOST_DOCUMENTS + 2)]
    found, line = [], 1
    for start, end in pairwise([0, *starts, len(text)]):
        if _CONTENT.search(text, start, end):
            found.append(Document(text[start:end], line))
        line += text.count("\n", start, end)
    if len(found) > MOST_DOCUMENTS or len(starts) > MOST_DOCUMENTS + 1:
        raise Unplayable(Illegal(FileCause.TOO_MANY_DOCUMENTS, most=MOST_DOCUMENTS))
    if not found:
        raise Unplayable(Malformed(FileCause.EMPTY))
    return found


def _check_size(content: bytes | str) -> None:
    if len(content) > MOST_BYTES:
        raise Unplayable(Illegal(FileCause.TOO_BIG, most=MOST_MEGABYTES))


def _keep_walls(block: re.Match[str]) -> str:
    """Outside quotes or a `|` block, YAML takes a row that starts with a wall for a comment."""
    text = _BARE_ROWS.sub("map: |", block[0])
    return text if re.match(r"map: *\|", text) else _WALLED_ROW.sub(r"\1'\2'", text)


class _Anchored(NamedTuple):
    value: Any
    size: int
    height: int


class _Builder:
    def __init__(self, text: str, first_line: int) -> None:
        self.text = text
        self.first_line = first_line
        self.events: Iterator[Any] = yaml.parse(text, _PARSER)
        self.lines: dict[Place, int] = {}
        self.anchors: dict[str, _Anchored] = {}
        self.size = 0
        self.depth = 0

    def build(self) -> Loaded:
        try:
            root = next(event for event in self.events if isinstance(event, yaml.NodeEvent))
            self.lines[()] = self.line(root)
            data = self.value(root, ())
            for event in self.events:
                if isinstance(event, yaml.DocumentStartEvent):
                    raise self.refusal(FileCause.NOT_YAML, event, detail="---")
        except yaml.MarkedYAMLError as error:
            raise self.syntax_error(error) from None
        except (yaml.YAMLError, UnicodeError):
            odd = yaml.reader.Reader.NON_PRINTABLE.search(self.text)
            line = self.first_line + self.text.count("\n", 0, odd.start() if odd else 0)
            raise Unplayable(Malformed(FileCause.CONTROL_CHARACTER), line=line) from None
        return Loaded(data, self.lines)

    def value(self, event: Any, place: Place) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(FileCause.NEEDS_QUOTES, event, sign="*")
            known = self.anchors[event.anchor]
            self.spend(event, known.size, len(place) + known.height)
            return known.value
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)", event.tag):
            raise self.refusal(FileCause.NEEDS_QUOTES, event, sign="!")
        size, outer_depth, self.depth = self.size, self.depth, 0
        self.spend(event, 1, len(place))
        value: Any
        if isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(place)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self.mapping(place, flow=bool(event.flow_style))
        else:
            value = self.scalar(event)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, self.size - size, self.depth - len(place))
        self.depth = max(self.depth, outer_depth)
        return value

    def scalar(self, event: Any) -> Any:
        text = event.value
        if len(text) > LONGEST_TEXT:
            raise self.refusal(ShapeCause.TEXT_TOO_LONG, event, most=LONGEST_TEXT)
        self.spend(event, len(text) // CHARACTERS_PER_VALUE, 0)
        if event.style or (event.tag or "").endswith("str"):
            return text
        if text in _WORDS:
            return _WORDS[text]
        if _WHOLE.fullmatch(text):
            return int(text)
        if _FRACTION.fullmatch(text) and str(float(text)) == text:
            return float(text)
        comment = _COMMENT.match(self.text, event.end_mark.index)
        if comment and (comment[1] or text.count('"') % 2 or text.count("«") > text.count("»")):
            raise self.refusal(FileCause.CUT_BY_COMMENT, event, text=shortened(text))
        return text

    def sequence(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.lines[*place, len(items)] = self.line(event)
            items.append(self.value(event, (*place, len(items))))
        return items

    def mapping(self, place: Place, flow: bool) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        in_round = len(place) == 2 and shortened(place[0]).lower() == "rounds"
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, following = self.key(event, place), next(self.events)
            last = next(reversed(entries), "")
            prose = flow and isinstance(entries.get(last), str) and (in_round or last == "narration")
            if prose and self.has_no_colon(event, following):
                # In `{Ann: attack Bob, rest}` the comma belongs to the order.
                entries[last] += f", {key}"
                self.spend(event, len(entries[last]) // CHARACTERS_PER_VALUE, 0)
                continue
            if (*place, key) in self.lines:
                repeat = Malformed(FileCause.REPEATED_KEY, key=shortened(key), first=self.lines[*place, key])
                raise Unplayable(repeat.at(*place), line=self.line(event))
            self.lines[*place, key] = self.line(event)
            value = self.value(following, (*place, key))
            sources = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(source, dict) for source in sources):
                for source in reversed(sources):
                    merged |= source
            else:
                entries[key] = value
        return merged | entries

    def key(self, event: Any, place: Place) -> str:
        key = self.value(event, place) if isinstance(event, yaml.ScalarEvent | yaml.AliasEvent) else []
        if isinstance(key, list | dict):
            raise self.refusal(FileCause.NEEDS_QUOTES, event, sign=self.text[event.start_mark.index])
        return str(getattr(event, "value", key))

    def has_no_colon(self, key: Any, value: Any) -> bool:
        return ":" not in self.text[key.end_mark.index : value.start_mark.index]

    def spend(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.depth = max(self.depth, depth)
        if self.size > MOST_VALUES:
            raise self.refusal(FileCause.TOO_MANY_VALUES, event, most=MOST_VALUES)
        if depth > DEEPEST:
            raise self.refusal(FileCause.TOO_DEEP, event, most=DEEPEST)

    def line(self, event: Any) -> int:
        return self.first_line + int(event.start_mark.line)

    def refusal(self, cause: Cause, event: Any, /, **facts: Any) -> Unplayable:
        return Unplayable(Malformed(cause, **facts), line=self.line(event))

    def syntax_error(self, error: Any) -> Unplayable:
        problem, context = error.problem or "", error.context or ""
        # What was left open is found out late, often at the end of the file.
        left_open = any(word in context for word in ("quoted", "flow", "simple key", "alias", "anchor"))
        mark = error.context_mark if left_open else error.problem_mark
        sign = self.text[mark.index : mark.index + 1]
        if sign == "\t" or "tab character" in problem:
            refused = Malformed(FileCause.TAB)
        elif "nesting depth" in problem:
            refused = Malformed(FileCause.TOO_DEEP, most=DEEPEST)
        elif "mapping values are not allowed" in problem:
            refused = Malformed(FileCause.STRAY_COLON)
        elif sign and sign in "*&@`%":
            refused = Malformed(FileCause.NEEDS_QUOTES, sign=sign)
        else:
            refused = Malformed(FileCause.NOT_YAML, detail=problem)
        return Unplayable(refused, line=self.first_line + mark.line)
