"""The brawl's menus in words."""

from collections.abc import Iterator
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from combat.engine.brawl import content as book
from combat.engine.brawl import game, orders
from combat.engine.brawl.board import cell_name
from combat.engine.brawl.menus.ordering import SUGGESTION, OrderMenu
from combat.engine.brawl.menus.sheets import Build
from combat.engine.brawl.orders import Order, Seat
from combat.engine.brawl.state import State
from combat.engine.game import Data, Menu
from combat.reports.brawl import buttons, naming, overview, previews, things
from combat.reports.brawl.standing import effects
from combat.reports.reporter import LONGEST_SCREEN, Choice, Screen
from combat.reports.words import language, length, lines, named, paragraphs

_LONGEST_LINE = 110


def screen(view: State, seat: Seat, menu: Menu[Any, Any]) -> Screen:
    assert isinstance(menu, OrderMenu)
    fighter = view.fighters[seat]
    if not fighter.up and fighter.raised is None and not menu.order.steps:
        head, body = [], previews.plight(view, fighter)
    else:
        head, body = _position(view, seat, menu), previews.told(view, seat, menu.order, menu.preview)
    return Screen(_fitted(head, body, list(_question(view, menu))), buttons.rows(view, menu))


def allowed(view: State, seat: Seat) -> SafeString:
    fighter = view.fighters[seat]
    if view.ending or not fighter.on_board:
        return lines(_("You have nothing to order in this fight."))
    menu = game.menu(view, seat, ())
    example = next((choice.steps for choice in menu.choices if choice.steps), (orders.Pass(),))
    text = game.write(view, seat, Order(example), language())
    how = format_html(_("Type the steps, for example: <code>{order}</code>"), order=text)
    if not fighter.up:
        return lines(*previews.plight(view, fighter), how)
    turn = menu.preview.turn
    enemies = [
        f"{one.name} ({cell_name(one.at)})" for one in view.fighters if one.up and one.side != fighter.side
    ]
    skills = [id for id in fighter.knows if fighter.sp >= (book.MODE_SP if id in book.MODES else 1)]
    return lines(
        _("This turn you have {ap} AP and {sp} SP.").format(ap=turn.ap, sp=fighter.sp),
        ", ".join(_gear(view, seat)),
        enemies and _("Enemies: {names}").format(names=", ".join(enemies)),
        skills and _("Style moves and modes: {skills}").format(skills=", ".join(map(naming.skill, skills))),
        how,
    )


def sheet_screen(menu: Menu[Data, Any], content: Data) -> Screen:
    if menu.draft:
        return Screen(overview.sheet(menu.draft, content), [])
    ready = [[Choice(_build(build), build.key)] for build in menu.choices if build.sheet]
    hot = [Choice(f"HOT {build.hot}", build.key) for build in menu.choices if not build.sheet]
    text = lines(
        _("HOT is your attack and health, COOL your defence and actions, STYLE your style moves."),
        _("Take a ready build, or share out the points yourself, beginning with HOT.")
        if hot
        else _("Now share what is left between COOL and STYLE."),
    )
    return Screen(text, [*ready, hot] if hot else ready)


def _build(build: Build) -> str:
    stats = "HOT {hot} COOL {cool} STYLE {style}".format_map(build.sheet or {})
    return f"{named(build.names)}: {stats}" if build.names else stats


def _gear(view: State, seat: Seat) -> list[str]:
    fighter, content = view.fighters[seat], view.rules.content
    held = [naming.held(content, fighter.weapon)] if fighter.weapon else []
    return [*held, *(naming.thing(content, item) for item in fighter.items)]


def _position(view: State, seat: Seat, menu: OrderMenu) -> list[str]:
    fighter, turn = view.fighters[seat], menu.preview.turn
    if not turn.fighter.up:
        return []
    points = [
        cell_name(turn.fighter.at),
        f"{turn.fighter.hp}/{fighter.max_hp} HP",
        f"{turn.ap}/{turn.full_ap} AP",
    ]
    if fighter.max_sp:
        points.append(f"{turn.fighter.sp}/{fighter.max_sp} SP")
    return [
        " · ".join((fighter.name, *points)),
        ", ".join(_gear(view, seat) + effects(view.rules.content, fighter)),
    ]


def _question(view: State, menu: OrderMenu) -> Iterator[str]:
    page, content, turn = menu.page, view.rules.content, menu.preview.turn
    weapon = turn.play.weapon(turn.seat)
    key = _("🎯 chance, 💥 mean damage, as the board stands. The AP include the walk.")
    match page.id, page.step:
        case "turn", _step:
            yield _suggestion(view, menu) or (_("Send the order when it is ready.") if menu.draft else "")
        case "targets", orders.Style(move):
            yield f"{naming.skill(move)}. {things.skill(content, move)[0]}"
            yield _("Choose a target.")
        case "targets", orders.Attack() as attack:
            yield f"{buttons.attack_title(view, attack)}. {_('Choose a target.')}"
            yield key
        case "text", orders.Say():
            yield _(
                "Type what your fighter says. {free} words are free; your AP are enough for {most}."
            ).format(free=book.FREE_WORDS, most=menu.most_words)
        case "text", _step:
            yield _("Type what your fighter tries to do. The GM will rule on it.")
        case "weapon", _step if weapon:
            yield f"{named(weapon.names)}. {things.special(content, weapon)}"
            yield _("A punch does not wear the weapon.")
        case "use", _step:
            for id in dict.fromkeys(turn.fighter.items):
                yield f"{naming.thing(content, id)}. {things.item(content, content.items[id])}"
        case "smash", _step:
            bare = any(getattr(choice.steps[0], "bare", False) for choice in menu.choices)
            yield _("What do you smash? Containers hold loot. 🎯 is the chance to break it.")
            yield _("✊ is a punch, which does not wear the weapon.") if bare else ""
        case "overkill", _step:
            for effect, names in book.OVERKILL.items():
                yield f"{named(names)}. {things.overkill(effect)[0]}"
        case id, _step:
            yield _prompt(id)


def _prompt(page: str) -> str:
    return {
        "move": _("Where to? For a cell, choose its column first if there are many."),
        "column": _("Which cell?"),
        "towards": _("Whom do you walk up to?"),
        "style": _("Each style move costs 1 AP and 1 SP."),
        "mode": _("A mode costs 1 AP and {sp} SP, and lasts until you switch it off for 1 AP.").format(
            sp=book.MODE_SP
        ),
        "take": _("What do you pick up? A new weapon makes you drop the old one. The AP include the walk."),
        "help": _("Whom do you help? The AP include the walk."),
        "interact": _("What do you do?"),
        "prefer": _(
            "These are decided after the dice. Say what you want this round, or leave it to the rules."
        ),
        "block": _("When do you block with your weapon? Each block costs 1 durability."),
        "step": _("Where do you step after a dodge or a butterfly? For a cell, choose its column."),
        "step_column": _("Which cell?"),
        "throw": _("How many cells does your shoulder throw send the enemy?"),
        "status": _("Which status does your weapon give, if the step names none?"),
    }[page]


def _suggestion(view: State, menu: OrderMenu) -> str:
    choice = next((choice for choice in menu.choices if choice.key == SUGGESTION), None)
    if choice is None:
        return ""
    steps = (
        " ".join(filter(None, (previews.step(view, one.step), previews.odds(one)))) for one in choice.seen
    )
    return _("👍 Suggested: {steps}").format(steps="; ".join(steps))


def _fitted(head: list[str], body: list[str], question: list[str]) -> SafeString:
    """What must give way is first the length of lines, then the earliest steps. `order` tells them all."""
    cuts = [(LONGEST_SCREEN, 0), *((_LONGEST_LINE, count) for count in range(len(body) + 1)), (20, len(body))]
    for longest, dropped in cuts:
        title, *rest = _cut(head, longest) or [""]
        text = paragraphs(
            lines(title and format_html("<b>{}</b>", title), *rest),
            lines(dropped and "…", *_cut(body[dropped:], longest)),
            lines(*_cut(question, 2 * longest)),
        )
        if length(text) <= LONGEST_SCREEN:
            break
    return text or lines(_("Send the order when it is ready."))


def _cut(text: list[str], longest: int) -> list[str]:
    return [line if len(line) <= longest else Truncator(line).chars(longest) for line in text]
