"""What is sent to a chat, and how it is cut into messages that Telegram accepts."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from telegram.constants import MessageLimit

from combat.reports.words import plain

FOLD_FROM = 700  # characters of story
LONGEST_LABEL = 60


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None


Keyboard: TypeAlias = list[list[Button]]


class Letter(Struct, frozen=True, omit_defaults=True):
    """All text is markup. The story comes before the text, and outlasts an edit of it."""

    text: str
    buttons: Keyboard = []
    story: list[str] = []
    hint: str = ""  # left out if it alone would make a second message
    picture: bytes | None = None
    document: tuple[str, bytes] | None = None
    about: str = ""  # remember it as the chat's latest `Post` about this
    edits: bool = False  # change that post, if there is one
    message_id: int | None = None  # or change this very message
    asks_round: int | None = None
    topic: int | None = None
    reply_to: int | None = None


def button(label: str, action: str, *arguments: object, style: str | None = None) -> Button:
    """A button that leads to the `routes.tap` of this action."""
    return Button(str(label)[:LONGEST_LABEL], ":".join(map(str, (action, *arguments))), style=style)


def whole(letter: Letter) -> str:
    return "\n\n".join(part for part in (*letter.story, letter.hint, letter.text) if part)


def fits(markup: str, *, caption: bool) -> bool:
    most = MessageLimit.CAPTION_LENGTH if caption else MessageLimit.MAX_TEXT_LENGTH
    if markup.count("</") >= MessageLimit.MESSAGE_ENTITIES:
        return False
    return _length(markup) <= most or _length(plain(markup)) <= most


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def messages(letter: Letter) -> list[Letter]:
    """One message if it fits. Otherwise the story goes ahead, and the picture stays by the buttons."""
    caption = bool(letter.picture or letter.document)
    for candidate in (letter, replace(letter, hint="")):
        if fits(whole(candidate), caption=caption):
            return [candidate]

    def plain_letter(text: str) -> Letter:
        return Letter(text, topic=letter.topic)

    ahead = [plain_letter(_folded(page)) for page in _pages(letter.story)]
    rest = replace(letter, story=[])
    if fits(whole(rest), caption=caption):
        return [*ahead, rest]
    if caption:
        ahead.append(Letter("", picture=letter.picture, document=letter.document, topic=letter.topic))
    *pages, last = _pages([letter.hint, *_paragraphs(letter.text)])
    return [*ahead, *map(plain_letter, pages), replace(rest, text=last, hint="", picture=None, document=None)]


def _paragraphs(markup: str) -> Iterator[str]:
    """A blank line inside a tag, as in a fighter's speech, ends no paragraph."""
    start = depth = 0
    for mark in re.finditer(r"</?|\n\n", markup):
        depth += {"<": 1, "</": -1}.get(mark[0], 0)
        if mark[0] == "\n\n" and not depth:
            yield markup[start : mark.start()]
            start = mark.end()
    yield markup[start:]


def _pages(paragraphs: Sequence[str]) -> list[str]:
    pages: list[str] = []
    for piece in (piece for paragraph in paragraphs if paragraph for piece in _pieces(paragraph)):
        if pages and fits(f"<b></b>{pages[-1]}\n\n{piece}", caption=False):  # one tag is kept for the fold
            pages[-1] += f"\n\n{piece}"
        else:
            pages.append(piece)
    return pages


def _pieces(paragraph: str) -> Iterator[str]:
    """A paragraph too long for any message gives up its markup rather than its words."""
    if fits(paragraph, caption=False):
        yield paragraph
    else:
        yield from re.findall(
            r"(?s)(?:&[^;]+;|.){1,2000}(?:\n|$)|(?:&[^;]+;|.){1,2000}", re.sub("<[^>]+>", "", paragraph)
        )


def _folded(page: str) -> str:
    first = next(_paragraphs(page))
    rest = page[len(first) + 2 :]
    if len(rest) < FOLD_FROM or "<blockquote" in page:
        return page
    return f"{first}\n<blockquote expandable>{rest}</blockquote>"
