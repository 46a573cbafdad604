"""What a browser would send from a page, if nobody touched its forms."""

import json
import re
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import urljoin

# The map editor's script copies this into its form.
EDITOR = re.compile(r'<script id="editor-data"[^>]*>(.*?)</script>')
FORM = re.compile(r'<form [^>]*method="post".*?</form>', re.DOTALL)


class Form(NamedTuple):
    url: str
    fields: dict[str, list[str]]


def forms(url: str, page: str) -> list[Form]:
    """One for each address that a button posts to."""
    found = []
    for markup in FORM.findall(page):
        reader = _Reader()
        reader.feed(markup)
        if "drawing" in reader.fields and (editor := EDITOR.search(markup)):
            reader.fields["drawing"] = [json.dumps(json.loads(editor[1])["drawing"])]
        found += [Form(urljoin(url, target), reader.fields) for target in dict.fromkeys(reader.targets)]
    return found


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, list[str]] = {}
        self.action = self.select = self.textarea = ""
        self.targets: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        name, kind = given.get("name", ""), given.get("type")
        if tag == "form":
            self.action = given.get("action", "")
        elif tag == "button" or kind == "submit":
            self.targets.append(given.get("formaction", self.action))
        elif tag == "select":
            self.select = name
        elif tag == "option" and self.select and ("selected" in given or self.select not in self.fields):
            self.fields[self.select] = [given["value"]]
        elif tag == "textarea":
            self.textarea = name
        elif tag == "input" and name and (kind not in ("checkbox", "radio") or "checked" in given):
            self.fields.setdefault(name, []).append(given.get("value", "on" if "checked" in given else ""))

    def handle_data(self, data: str) -> None:
        if self.textarea:
            self.fields[self.textarea], self.textarea = [data.removeprefix("\n")], ""
