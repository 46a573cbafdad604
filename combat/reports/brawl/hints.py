"""One line for each rule at the moment when it first matters to a player."""

from collections.abc import Iterator

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from combat.engine.brawl import content as book
from combat.engine.brawl import events as e
from combat.engine.brawl.board import distance
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import State
from combat.reports.brawl import naming, things
from combat.reports.brawl.terms import TERMS
from combat.reports.reporter import Played

Hints = Iterator[tuple[str, str]]


def hints(played: Played, seat: Seat) -> dict[str, SafeString]:
    state: State = played.after
    if state.ending or not state.fighters[seat].on_board:
        return {}
    found = (*_plight(state, seat), *_basics(played), *_lessons(played, seat), *_chances(state, seat))
    return {f"brawl_{id}": escape(text) for id, text in found}


def _plight(state: State, seat: Seat) -> Hints:
    me, content = state.fighters[seat], state.rules.content
    if me.can_return and me.raised is None:
        yield (
            "continue",
            _(
                "You are down. Spend a Continue to rise with {risen} HP, or wait for an ally to raise you "
                "with {raised} HP."
            ).format(risen=book.RISEN_HP, raised=book.RAISED_HP),
        )
        if state.round >= me.last_chance:
            yield (
                "game_over",
                _(
                    "This is your last round to return. If you order to wait and nobody raises you, "
                    "it is GAME OVER."
                ),
            )
    for held in me.statuses:
        status = content.statuses[held.id]
        lasts = _("Lasts: {duration}.").format(duration=things.duration(status))
        yield (
            f"status_{held.id}",
            things.sentences(f"{naming.status(content, held.id)}.", things.status(status), lasts),
        )
    if (
        me.up
        and any(ally.side == me.side and ally.can_return and ally.raised is None for ally in state.fighters)
        and me.max_ap >= book.RAISE_AP
    ):
        yield (
            "raise",
            _("An ally is down. From the next cell you can raise them for {count} AP.").format(
                count=book.RAISE_AP
            ),
        )


def _basics(played: Played) -> Hints:
    if not played.events:
        yield "order", _("Pick an enemy to attack, and you walk up by yourself. Most actions cost 1 AP.")
    else:
        if any(isinstance(event, e.Blow) for event in played.events):
            yield (
                "dice",
                _("Each 4, 5 or 6 is a success. Damage is the attack's successes minus the defence's."),
            )
        yield (
            "turn_order",
            _("Turns go in the order shown under the board, so others may move before you do."),
        )


def _lessons(played: Played, seat: Seat) -> Hints:
    for event in played.events:
        match event:
            case e.Roll(by=by, pool=pool) if any(change.reason == "crowding" for change in pool.modifiers):
                yield (
                    (
                        "crowded",
                        _(
                            "Each further attacker in a round takes a die from your defence. "
                            "Do not get surrounded."
                        ),
                    )
                    if by == seat
                    else (
                        "crowding",
                        _("Ganging up pays: each further attacker takes a die from the defence."),
                    )
                )
            case e.Skipped() if event.who == seat:
                yield (
                    "skipped",
                    _("A step that has become impossible costs nothing, and the rest of the order goes on."),
                )
            case e.TurnBegan(led_by="default") if event.who == seat and event.ap:
                yield "no_order", _(TERMS["no_order"].ruling)
            case e.Overkill() if event.who == seat:
                yield (
                    "overkill",
                    _("Damage to spare earns an Overkill. You can pick its effect in your order."),
                )
            case e.Stylin() if event.who == seat:
                yield "stylin", _(TERMS["stylin"].book)
            case e.Blow() if event.target == seat and event.blocked_with:
                yield (
                    "block",
                    _(
                        "Your weapon blocks by itself when that helps, for 1 durability. "
                        "An order can forbid it."
                    ),
                )
            case e.Worn(durability=0, vanished=False) if event.who == seat:
                yield "broken", _("A broken weapon is useless until tape mends it.")


def _chances(state: State, seat: Seat) -> Hints:
    me, content = state.fighters[seat], state.rules.content
    if not me.up:
        return
    if me.hp < me.max_hp and any(content.items[id].hp or content.items[id].full_hp for id in me.items):
        yield "use", _("You carry food: 1 AP to eat it and get HP back.")
    if me.weapon and me.weapon.durability:
        yield "weapon", _(TERMS["weapon"].book)
    if me.sp and me.knows:
        yield "style_move", _("You have SP for a style move: each costs 1 AP and 1 SP.")
    if me.sp < me.max_sp:
        yield "rest", _("End your order with a rest: it turns spare AP into 1 SP.")
    if any(distance(me.at, loot.at) <= book.WALK for loot in state.board.loot):
        yield "take", _("Something lies nearby. Pick it up from its cell or the next one for 1 AP.")
    if any(
        prop.kind == "container" and distance(me.at, at) <= book.WALK
        for at, prop in state.board.props.items()
    ):
        yield "container", _("Attack a container to break it: there may be food or a weapon inside.")
    if me.sp >= book.MODE_SP and not me.mode and any(id in book.MODES for id in me.knows):
        yield (
            "mode",
            _("For {count} SP you can switch on a mode: a lasting gain that has its price.").format(
                count=book.MODE_SP
            ),
        )


def seen(played: Played) -> dict[int, object]:
    """With dice there is no best reply to look for."""
    return {}
