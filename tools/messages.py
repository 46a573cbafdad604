"""Bring the Russian catalogue up to date with the source, and compile it: `make messages`."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.conf import settings
from django.utils.translation.template import templatize

ROOT = Path(__file__).parent.parent
PO = ROOT / "punchcity/locale/ru/LC_MESSAGES/django.po"
MO = PO.with_suffix(".mo")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


def sources() -> Iterator[tuple[Path, str]]:
    for package in ("punchcity", "combat", "bot"):
        for path in sorted((ROOT / package).rglob("*.py")):
            yield path, path.read_text("utf-8")
    for path in sorted((ROOT / "templates").rglob("*.html")):
        code = templatize(path.read_text("utf-8"))
        yield path, "\n".join(line.strip() for line in code.splitlines())


def updated() -> Catalog:
    """Every message of the source, with the translation that it has so far."""
    with PO.open("rb") as file:
        old = pofile.read_po(file)
    new = Catalog("ru", project="punchcity", version="", header_comment="# Russian.", fuzzy=False)
    new.creation_date, new.revision_date = old.creation_date, old.revision_date
    new.mime_headers = old.mime_headers
    for path, code in sources():
        for _, text, _, context in extract("python", io.BytesIO(code.encode()), KEYWORDS):
            known = old.get(text, context)
            where = [(path.relative_to(ROOT).as_posix(), None)]
            new.add(text, known.string if known else None, where, context=context)
    return new


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    mofile.write_mo(buffer, catalogue)
    return buffer.getvalue()


def save(catalogue: Catalog) -> None:
    with PO.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, include_lineno=False)
    MO.write_bytes(compiled(catalogue))


if __name__ == "__main__":
    settings.configure()
    save(updated())
