"""An order in words, with what can be foreseen of it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.engine.brawl import content as book
from combat.engine.brawl import events, orders
from combat.engine.brawl.board import cell_name
from combat.engine.brawl.checking import may_earn_stylin
from combat.engine.brawl.events import Why
from combat.engine.brawl.orders import Order, Preferences, Seat, Step
from combat.engine.brawl.preview import Foreseen, Preview, preview
from combat.engine.brawl.resolver.stunts import listed
from combat.engine.brawl.state import Fighter, State
from combat.reports.brawl import naming
from combat.reports.brawl.hindrances import hindrance
from combat.reports.words import lines, named


def order(view: State, seat: Seat, order: Order) -> SafeString:
    seen = preview(view, seat, order)
    left = seen.turn.fighter.up and not seen.turn.rested and points_left(seen)
    return lines(*told(view, seat, order, seen), left and format_html("<i>{}</i>", left))


def told(view: State, seat: Seat, order: Order, seen: Preview) -> list[str]:
    """In plain lines."""
    refunds = may_earn_stylin(view, seat, order.steps)
    steps = [f"{index + 1}. {_line(view, one, any(refunds[:index]))}" for index, one in enumerate(seen.steps)]
    wishes = "; ".join(preferences(view, order.prefers))
    return [*_opening(view, seat, seen), *steps, *([f"⚙️ {wishes}"] if wishes else [])]


def points_left(seen: Preview) -> str:
    turn = seen.turn
    return _("Left: {points}").format(
        points=f"{turn.ap} AP" + f", {turn.fighter.sp} SP" * bool(turn.fighter.max_sp)
    )


def step(view: State, step: Step) -> str:
    """`naming.step`, with the details that only an order has."""
    content, words = view.rules.content, naming.step(view, step)
    match step:
        case orders.Say(text):
            return _("{speech}: “{text}”").format(speech=words, text=text)
        case orders.Attack(status=str(status)) | orders.Prime(str(status)):
            return f"{words} ({naming.status(content, status).lower()})"
        case orders.Take(at, str(thing)):
            return f"{naming.term('take')}: {naming.thing(content, thing)} ({cell_name(at)})"
        case orders.Smash(at, bare) if prop := view.board.prop(at):
            return f"{naming.manner('punch' if bare else 'attack')} → {naming.prop(prop)} ({cell_name(at)})"
        case orders.Pass():
            return _("Do nothing")
    return words


def percent(chance: Fraction) -> str:
    """Only what is certain is shown as certain."""
    rounded = round(chance * 100)
    return "<1%" if chance and not rounded else ">99%" if chance < 1 and rounded == 100 else f"{rounded}%"


def odds(seen: Foreseen) -> str:
    """The chance that it works, and the mean damage if it deals any; or that it is only a chase."""
    if seen.chases:
        return _("too far, chase")
    if seen.odds is None:
        return ""
    damage = number_format(f"{float(seen.odds.damage):.1f}", use_l10n=True)
    return f"🎯{percent(seen.odds.hit)}" + (f" 💥{damage}" if seen.odds.damage else "")


def price(seen: Sequence[Foreseen]) -> str:
    ap, sp = sum(one.ap for one in seen), sum(one.sp for one in seen)
    return " ".join([f"{ap} AP"] * (ap > 0) + [f"{sp} SP"] * (sp > 0))


def preferences(view: State, prefers: Preferences) -> Iterator[str]:
    for field in Preferences.__struct_fields__:
        if wish := preference(view, prefers, field):
            yield f"{preference_title(field)}: {wish}"


def preference_title(field: str) -> str:
    return {
        "overkill": "Overkill",
        "block": _("Weapon block"),
        "step": _("Free step"),
        "throw": naming.skill("shoulder_throw"),
        "status": _("Weapon's status"),
    }[field]


def preference(view: State, prefers: Preferences, field: str) -> str:
    match field, getattr(prefers, field):
        case _field, None:
            return ""
        case "overkill", effect:
            return named(book.OVERKILL[effect]).lower()
        case "status", status:
            return naming.status(view.rules.content, status).lower()
        case "throw", cells:
            return _("up to {count}").format(count=cells) if cells else pgettext("throw", "on the spot")
        case "step", int(cell):
            return f"→ {cell_name(cell)}"
    return {
        "auto": pgettext("block", "when it helps"),
        "always": pgettext("block", "always"),
        "never": pgettext("block", "never"),
        "away": _("away from enemies"),
        "stay": _("stay in place"),
    }[getattr(prefers, field)]


def plight(view: State, fighter: Fighter) -> list[str]:
    """A downed fighter's choices, and what each costs."""
    if fighter.raised is not None:
        return [
            _("Raised by an ally: back this round with {hp} HP, for 1 Continue.").format(hp=book.RAISED_HP)
        ]
    if not fighter.continues:
        return [
            _("You are down with no Continue left. You can only wait and hope that your side wins in time.")
        ]
    wait = (
        _("• Wait: this is the last round. Unless an ally raises you in it, it is GAME OVER.")
        if view.round >= fighter.last_chance
        else _("• Wait: free. If an ally raises you by round {round}, you get {hp} HP for the same Continue.")
    )
    return [
        _("You are down. Continues left: {count}.").format(count=fighter.continues),
        _("• Rise: 1 Continue. You get {hp} HP and act this round.").format(hp=book.RISEN_HP),
        wait.format(round=fighter.last_chance, hp=book.RAISED_HP),
        _("• Yield: you leave the fight, and keep your character and Continues."),
    ]


def _opening(view: State, seat: Seat, seen: Preview) -> Iterator[str]:
    fighter = view.fighters[seat]
    for event in seen.opening:
        match event:
            case events.Returned(hp=hp, continues=left):
                yield _("Back with {hp} HP, for 1 Continue ({count} left).").format(hp=hp, count=left)
            case events.StayedDown(rounds_left=rounds) if rounds <= 0 and fighter.continues:
                yield _("⚠️ Unless an ally helps this round, waiting means GAME OVER.")
            case events.Hurt(cause="overdrive", damage=damage):
                yield _("Overdrive takes {count} HP first.").format(count=damage)
            case events.Compelled(target=target, status=status):
                yield _("⚠️ {status}: the turn begins with a forced attack. Its target now: {name}.").format(
                    status=naming.status(view.rules.content, status), name=view.fighters[target].name
                )


def _line(view: State, seen: Foreseen, after_stylin: bool) -> str:
    notes = [*_on_the_way(view, seen), odds(seen), price([seen])]
    if after_stylin and seen.why in (Why.NO_AP, Why.NO_SP):
        notes.append(_("only if Stylin' gives the points back"))
    elif seen.why and not seen.chases:
        notes.append(_("⚠️ as things stand: {why}").format(why=hindrance(seen.why)))
    elif (
        isinstance(seen.step, (orders.Stunt, orders.Interact))
        and listed(view.interactions, seen.step) is None
    ):
        notes.append("" if seen.step.ruling else _("the GM will rule on it"))
    elif seen.sp < 0:
        notes.append(f"+{-seen.sp} SP")
    return " · ".join(filter(None, (step(view, seen.step), *notes)))


def _on_the_way(view: State, seen: Foreseen) -> Iterator[str]:
    """What the resolver adds to the step."""
    end = None
    for event in seen.events:
        match event:
            case events.Cleared(how="stood") if not isinstance(seen.step, orders.Stand):
                yield _("standing up first")
            case events.Moved(path=path):
                end = path[-1]
            case events.Redirected(target=target):
                yield _("the blow goes to: {name}").format(name=view.fighters[target].name)
    if end is not None and seen.step != orders.Move(end):
        yield _("walking to {cell}").format(cell=cell_name(end))
