"""What `/rules` says of the brawl, with the book's rules told apart from ours and from a campaign's."""

from collections.abc import Iterator

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.engine.brawl import content as book
from combat.engine.brawl.content import Content
from combat.engine.brawl.setup.catalogue import load_content
from combat.engine.game import Data, Names
from combat.reports.brawl import naming, things
from combat.reports.brawl.terms import TERMS
from combat.reports.reporter import Article
from combat.reports.words import lines, named


def articles(content: Data) -> list[Article]:
    return [*_terms(), *_tables(load_content(content), load_content({}))]


def _terms() -> Iterator[Article]:
    for id, term in TERMS.items():
        yield _article(id, term.names, "", _book(term.book and _(term.book)), term.ruling and _(term.ruling))


def _tables(content: Content, shipped: Content) -> Iterator[Article]:
    for id, weapon in content.weapons.items():
        said = _source(things.weapon(content, weapon), weapon == shipped.weapons.get(id))
        yield _article(id, weapon.names, naming.term("weapon"), said, things.weapon_ruling(weapon))
    for id, item in content.items.items():
        said = _source(things.item(content, item), item == shipped.items.get(id))
        yield _article(id, item.names, naming.term("use"), said, _(TERMS["use"].ruling))
    for id, status in content.statuses.items():
        text = things.sentences(
            things.status(status), _("Lasts: {duration}.").format(duration=things.duration(status))
        )
        yield _article(
            id,
            status.names,
            naming.term("status"),
            _source(text, status == shipped.statuses.get(id)),
            things.status_ruling(status),
        )
    for id, names in book.SKILLS.items():
        kind = (
            f"{naming.term('mode')}, 1 AP + {book.MODE_SP} SP"
            if id in book.MODES
            else f"{naming.term('style_move')}, 1 AP + 1 SP"
        )
        text, ruling = things.skill(content, id)
        yield _article(id, names, kind, _book(text), ruling)
    for effect, names in book.OVERKILL.items():
        text, ruling = things.overkill(effect)
        yield _article(effect, names, "Overkill", _book(text), ruling)
    for id, npc in content.npcs.items():
        said = _source(things.npc(content, npc), npc == shipped.npcs.get(id), in_book=False)
        yield _article(id, npc.names, "NPC", said)
    for id, table in content.loot_tables.items():
        said = _source(things.loot_table(content, table), table == shipped.loot_tables.get(id), in_book=False)
        yield _article(id, table.names, _("Container"), said)


def _source(text: str, ships: bool, *, in_book: bool = True) -> SafeString:
    if not ships:
        return _marked(pgettext("brawl rules", "This campaign's own:"), text)
    return _book(text) if in_book else _marked(pgettext("brawl rules", "Our own, not the book's:"), text)


def _book(text: str) -> SafeString:
    return _marked(pgettext("brawl rules", "By the book:"), text)


def _marked(source: str, text: str) -> SafeString:
    return format_html("<i>{}</i> {}", source, text) if text else SafeString()


def _article(id: str, names: Names, kind: str, said: SafeString, ruling: str = "") -> Article:
    heading = format_html("<b>{}</b>{}", named(names), f" · {kind}" if kind else "")
    text = lines(heading, said, _marked(pgettext("brawl rules", "Our ruling:"), ruling))
    return Article(id, names, _shelf(kind.partition(",")[0]), text)


def _shelf(kind: str) -> str:
    return {
        "": _("Basics"),
        naming.term("weapon"): pgettext("brawl rules", "Weapons"),
        naming.term("use"): pgettext("brawl rules", "Items"),
        naming.term("status"): pgettext("brawl rules", "Statuses"),
        naming.term("style_move"): pgettext("brawl rules", "Style moves"),
        naming.term("mode"): pgettext("brawl rules", "Modes"),
        _("Container"): pgettext("brawl rules", "Containers"),
    }.get(kind, kind)
