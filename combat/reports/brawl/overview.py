"""What is said before a brawl: its name, a character's sheet, and who meets whom."""

from collections.abc import Iterator

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.engine.brawl import content as book
from combat.engine.brawl.board import cell_name
from combat.engine.brawl.content import Content
from combat.engine.brawl.setup.catalogue import load_content
from combat.engine.brawl.shipped.encounters import DIFFICULTY, DIFFICULTY_NAMES
from combat.engine.brawl.state import Fighter, Held, Options, State
from combat.engine.game import Data, Offer
from combat.reports.brawl import naming
from combat.reports.brawl.standing import effects
from combat.reports.brawl.story import bold, by_side, passage
from combat.reports.words import lines, named


def title() -> str:
    return _("Brawl")


def offer(offer: Offer) -> str:
    level = DIFFICULTY.get(offer.id)
    return named(offer.names) + (f" · {named(DIFFICULTY_NAMES[level])}" if level else "")


def sheet(sheet: Data, content: Data) -> SafeString:
    tables = load_content(content)
    hot, cool, style = sheet["hot"], sheet["cool"], sheet["style"]
    items = ", ".join(_thing(tables, item) for item in sheet.get("items") or ())
    hp = sheet.get("max_hp") or hot + book.BASE_HP
    knows = sheet.get("knows")
    return lines(
        format_html("<b>HOT {} · COOL {} · STYLE {}</b>", hot, cool, style),
        f"{hp} HP · {cool + 1} AP · {style} SP · Continue: {sheet.get('continues', book.CONTINUES)}",
        sheet.get("weapon") and f"{naming.term('weapon')}: {_weapon(tables, sheet)}",
        items and _("Items: {items}").format(items=items),
        knows is not None
        and _("Style moves and modes: {skills}").format(
            skills=", ".join(named(book.SKILLS[id]) if id in book.SKILLS else id for id in knows) or "—"
        ),
        style == 0 and _("⚠️ With STYLE 0 you never have SP, so no style moves or modes."),
        cool + 1 < book.RAISE_AP
        and _("⚠️ With COOL {cool} you lack the {count} AP that it takes to raise a friend.").format(
            cool=cool, count=book.RAISE_AP
        ),
    )


def _thing(content: Content, id: str) -> str:
    # A sheet may outlive the campaign's entry for a thing on it.
    return naming.thing(content, id) if id in content.weapons or id in content.items else id


def _weapon(content: Content, sheet: Data) -> str:
    if not (weapon := content.weapons.get(sheet["weapon"])):
        return str(sheet["weapon"])
    return naming.held(content, Held(weapon.id, sheet.get("durability", weapon.durability)))


def opening(view: State) -> list[SafeString]:
    heading = bold(named(view.rules.title) if view.rules.title else title())
    told = list(passage(heading, by_side(view, _introduction)))
    if notes := [*_place(view), *_house_rules(view.rules.options)]:
        told += passage(SafeString(), notes)
    return told


def _introduction(view: State, fighter: Fighter) -> str:
    content = view.rules.content
    facts = [
        f"HOT {fighter.hot}, COOL {fighter.cool}, STYLE {fighter.style}, {fighter.hp}/{fighter.max_hp} HP",
        *([naming.held(content, fighter.weapon)] if fighter.weapon else []),
        *(naming.thing(content, item) for item in fighter.items),
        *effects(content, fighter),
    ]
    return f"{fighter.name} ({cell_name(fighter.at)}) — {', '.join(facts)}"


def _place(view: State) -> Iterator[str]:
    if loot := ", ".join(
        f"{naming.thing(view.rules.content, loot.id)} ({cell_name(loot.at)})" for loot in view.board.loot
    ):
        yield _("On the ground: {things}.").format(things=loot)
    if chances := ", ".join(
        named(each.names) + ("" if each.at is None else f" ({cell_name(each.at)})")
        for each in view.interactions
    ):
        yield _("You can interact with: {things}.").format(things=chances)


def _house_rules(options: Options) -> Iterator[str]:
    usual = Options()
    if options.round_limit != usual.round_limit:
        yield ngettext(
            "The brawl lasts at most {count} round.",
            "The brawl lasts at most {count} rounds.",
            options.round_limit,
        ).format(count=options.round_limit)
    if options.idle_limit != usual.idle_limit:
        yield _("Rounds in a row without orders that end the fight: {count}.").format(
            count=options.idle_limit
        )
    if not options.allies_see_orders:
        yield _("Allies do not see each other's orders.")
    if options.npc_rewards:
        yield _("NPCs earn Overkill and Stylin' too.")
    if options.knows is not None:
        yield _("Style moves and modes: {skills}").format(
            skills=", ".join(map(naming.skill, options.knows)) or "—"
        )
    if options.toughness != usual.toughness:
        yield _("Successes needed to break an object: {count}.").format(count=options.toughness)
    if (options.stunt_ap, options.stunt_sp) != (usual.stunt_ap, usual.stunt_sp):
        yield _("A stunt costs {ap} AP and {sp} SP.").format(ap=options.stunt_ap, sp=options.stunt_sp)
