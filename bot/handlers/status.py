"""Where things stand."""

from django.db.models import F
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes, wording
from bot.letters import button
from bot.notices.status import public_status
from bot.pads.pad import numbers
from bot.talk import Talk
from combat.models import Fight
from combat.reports.words import lines, paragraphs
from combat.services import Denied, fights, orders
from combat.services.bout import Bout, locked

MOST_SHOWN = 20


@routes.command("status", "private", gettext_noop("Fights that wait for me"), place=10)
def mine(talk: Talk) -> None:
    player = talk.player
    soonest_first = ("-awaited", F("fight__deadline").asc(nulls_last=True))
    seats = list(
        fights.running(player.seats.select_related("fight").defer("fight__setup")).order_by(*soonest_first)
    )
    if not seats:
        raise Denied(_("No fight is waiting for your order. Try /spar, or see /help."))
    if len(seats) == 1:
        open_fight(talk, seats[0].fight_id)
        return
    parts = [
        lines(
            format_html("{} {}", "💭" if seat.awaited else "✅", wording.heading(seat.fight)),
            wording.clock_line(seat.fight, player),
        )
        for seat in seats
    ]
    rows = [[button(seat.fight.label, "open", seat.fight_id)] for seat in seats]
    talk.reply(paragraphs(*parts, _("💭 waits for your order, ✅ does not.")), rows)


@routes.tap("open")
def open_fight(talk: Talk, fight_id: int) -> None:
    player = talk.player
    with locked(fight_id) as bout:
        if not bout.seat_of(player):
            raise Denied(_("You have no fighter in this fight. Send /status to see your own fights."))
        if bout.state.ending:
            raise Denied(_("This fight is over."))
        orders.prompt(bout, player)


@routes.link("fight")
def come_to_fight(talk: Talk, fight_id: str) -> None:
    open_fight(talk, *numbers(fight_id, 1))


@routes.command("status", "group", gettext_noop("Who has ordered, and the time left"), place=10)
def in_group(talk: Talk) -> None:
    running = Fight.objects.filter(campaign__chat_id=talk.chat_id, ended_at=None).defer("setup")
    shown = [
        public_status(Bout(fight), talk.known_campaign) for fight in running.order_by("deadline")[:MOST_SHOWN]
    ]
    if not shown:
        raise Denied(_("No fight is on here. Call one with /duel or /brawl."))
    talk.reply(paragraphs(*(text for text, _buttons in shown)), shown[0][1] if len(shown) == 1 else [])
