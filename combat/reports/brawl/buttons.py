"""The order menu's buttons in words, and their rows."""

from itertools import groupby

from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from combat.engine.brawl import orders
from combat.engine.brawl.board import cell_name
from combat.engine.brawl.menus.drafts import Choice, Page
from combat.engine.brawl.menus.ordering import SUGGESTION, OrderMenu
from combat.engine.brawl.state import State
from combat.reports import reporter
from combat.reports.brawl import naming, previews

_LONGEST_NAME = 16  # so that the odds after it still show on a phone

# A few words each, to follow the name on a button.
_GISTS = {
    "flurry": gettext_noop("double dice next"),
    "running_strike": gettext_noop("hit and shock"),
    "dirty_trick": gettext_noop("hit with COOL"),
    "shoulder_throw": gettext_noop("knock prone"),
    "counter": gettext_noop("defend with HOT"),
    "dodge": gettext_noop("defend with STYLE"),
    "butterfly": gettext_noop("hit and step back"),
    "taunt": gettext_noop("lure, −2 COOL"),
    "dominate": gettext_noop("stun all near"),
    "threat": gettext_noop("−2 HOT to one"),
    "ora": gettext_noop("+1 HOT to allies"),
    "watch_out": gettext_noop("cover an ally"),
    "berserk": gettext_noop("+2 HOT, but COOL drops"),
    "beast": gettext_noop("fight with objects"),
    "overdrive": gettext_noop("wounds become HOT"),
    "poser": gettext_noop("STYLE dice, double wounds"),
    "samurai": gettext_noop("double damage and wear"),
}


def rows(view: State, menu: OrderMenu) -> reporter.Rows:
    laid: reporter.Rows = []
    for width, group in groupby(menu.choices, lambda choice: _width(menu, choice)):
        buttons = [reporter.Choice(_label(view, menu, choice), choice.key) for choice in group]
        laid += [buttons[start : start + width] for start in range(0, len(buttons), width)]
    return laid


def _width(menu: OrderMenu, choice: Choice) -> int:
    """How many such buttons fit in a row."""
    if choice.opens and choice.opens.id in ("column", "step_column"):
        return 7
    if menu.page.id in ("column", "step_column", "move") and choice.key[0].isupper():
        return 4
    if choice.key == SUGGESTION or (menu.page.id == "move" and choice.key == "nearest"):
        return 1
    return 2 if menu.page.id in ("turn", "move", "towards", "prefer", "step", "throw") else 1


def _label(view: State, menu: OrderMenu, choice: Choice) -> str:
    if choice.key == SUGGESTION:
        return _("👍 Finish as suggested") if menu.order.steps else _("👍 Do as suggested")
    if choice.opens:
        return _opener(view, menu, choice.opens, choice.key)
    if choice.prefers:
        wishes = (
            previews.preference(view, choice.prefers, field) for field in choice.prefers.__struct_fields__
        )
        return capfirst("".join(wishes))
    if menu.page.id == "turn":
        return _plain_step(choice)
    return " · ".join(filter(None, _parts(view, choice)))


def _opener(view: State, menu: OrderMenu, page: Page, key: str) -> str:
    match page.step:
        case orders.Style(move):
            return _skill(move)
        case orders.Attack(manner="attack"):
            return f"👊 {naming.term('attack')}"
        case orders.Attack():
            return attack_title(view, page.step)
        case orders.Say():
            return f"💬 {naming.term('say')}"
        case orders.Stunt():
            return f"🎭 {naming.term('stunt')}"
        case orders.Interact():
            return _("✍️ Describe it yourself")
    if page.id in ("column", "step_column"):
        return key
    if menu.page.id == "prefer":
        return previews.preference_title(page.id)
    return {
        "move": f"🚶 {naming.term('move')}",
        "weapon": f"🗡 {naming.term('weapon')}",
        "style": _("✨ Style moves"),
        "mode": f"🔥 {naming.term('mode')}",
        "use": f"🍗 {naming.term('use')}",
        "take": f"✋ {naming.term('take')}",
        "interact": _("🔧 Interact"),
        "smash": _("🔨 Smash"),
        "help": _("🩹 First aid"),
        "prefer": _("⚙️ Preferences"),
        "towards": _("Up to someone…"),
    }[page.id]


def attack_title(view: State, step: orders.Attack) -> str:
    status = step.status and naming.status(view.rules.content, step.status).lower()
    return naming.manner(step.manner) + (f": {status}" if status else "")


def _skill(id: str) -> str:
    return f"{naming.skill(id)} · {_(_GISTS[id])}"


def _plain_step(choice: Choice) -> str:
    match choice.steps[0]:
        case orders.Rest():
            return f"💤 {naming.term('rest')}" + " · +1 SP" * (choice.seen[0].sp < 0)
        case orders.Rise():
            return f"{naming.term('rise')} · 1 Continue"
        case orders.Stand():
            return f"{naming.term('stand')} · {previews.price(choice.seen)}"
        case orders.Wait():
            return _("Stay down and wait")
    return _("Do nothing")


def _parts(view: State, choice: Choice) -> tuple[str, ...]:
    step, seen = choice.steps[-1], choice.seen[-1]
    price, content = previews.price(choice.seen), view.rules.content
    target = getattr(step, "target", None)
    other = None if target is None else view.fighters[target]
    who = Truncator(other.name).chars(_LONGEST_NAME) if other else ""
    match step:
        case orders.Attack() | orders.Style() if other:
            return who, previews.odds(seen), f"{seen.ap} AP"
        case orders.Style(skill) | orders.Switch(str(skill)):
            return (_skill(skill),)
        case orders.Approach() if other:
            return f"→ {who} ({cell_name(other.at)})", price if choice.key == "nearest" else ""
        case orders.Move(to):
            return (
                _("Back off: {cell}").format(cell=cell_name(to)) if choice.key == "away" else cell_name(to),
                price,
            )
        case orders.Take(at, thing):
            prop = None if choice.key == "loot" else view.board.prop(at)
            what = (
                naming.thing(content, thing) if thing else naming.prop(prop) if prop else _("What falls out")
            )
            return f"{what} ({cell_name(at)})", price
        case orders.Smash(at, bare) if prop := view.board.prop(at):
            what = f"{'✊ ' * bare}{Truncator(naming.prop(prop)).chars(_LONGEST_NAME)} ({cell_name(at)})"
            return what, previews.odds(seen), price
    return previews.step(view, step), price
