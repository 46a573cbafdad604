"""The GM's buttons: his fights, a fight's panel, and starting an encounter."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.db.models import F
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import links, panel, routes, wording
from bot.letters import Button, button
from bot.pads import encounters
from bot.pads.gm import open_ruling
from bot.pads.orders import OrderPad
from bot.pads.pad import in_rows, key_to, numbers
from bot.talk import Talk
from combat.models import Campaign, Fight, Player
from combat.reports.times import duration
from combat.reports.words import lines, paragraphs
from combat.services import Denied, MovedOn, campaigns, fights, gm, orders, secrets
from combat.services.bout import Bout

MOST_LISTED = 20
EXTENSIONS = (timedelta(minutes=5), timedelta(minutes=30), timedelta(hours=3), timedelta(days=1))
# These mean the same in any round, so an old panel's button still works.
TIMELESS: dict[str, Callable[[int, int, Player], None]] = {
    "pause": gm.pause,
    "resume": gm.resume,
    "hold": partial(gm.hold, on=True),
    "release": partial(gm.hold, on=False),
    "join": gm.join,
    "retry": gm.retry,
}


@routes.command("gm", "private", gettext_noop("The fights that I run as GM"), place=79)
def mine(talk: Talk) -> None:
    his = list(campaigns.run_by(talk.player).order_by("pk"))
    if not his:
        raise Denied(
            _("You are not a GM yet. An administrator of a group becomes its GM by sending /campaign there.")
        )
    running = Fight.objects.filter(campaign__in=his, ended_at=None).defer("setup", "rules", "state")
    shown = list(running.order_by(F("deadline").asc(nulls_first=True))[:MOST_LISTED])
    parts = [lines(wording.heading(fight), wording.clock_line(fight, talk.player)) for fight in shown]
    listed = paragraphs(*parts) or _("No fight is on in your campaigns.")
    rows = [[button(fight.label, "panel", fight.pk)] for fight in shown]
    for campaign in his[:MOST_LISTED]:
        # With no topic named, it is told where the campaign's last fight was.
        topic = campaign.fights.order_by("pk").values_list("topic", flat=True).last()
        label = _("▶️ Start an encounter") + (f" · {campaign.name}" if len(his) > 1 else "")
        rows.append([button(label, "encounters", campaign.pk, topic or 0, 0)])
    talk.reply(paragraphs(listed, _("For everything else: /admin")), rows)


@routes.command("gm", "group", gettext_noop("For the GM: start an encounter here"), place=79)
def in_group(talk: Talk) -> None:
    campaigns.check_gm(talk.campaign, talk.player)
    link = links.deep_link("gm", f"{talk.campaign.pk}-{talk.topic or 0}")
    talk.reply(
        _("Pick the encounter in private, and it starts here."),
        [[Button(_("▶️ Start an encounter"), url=link)]],
    )


@routes.link("gm")
def come_to_start(talk: Talk, place: str) -> None:
    campaign_id, topic = numbers(place.replace("-", "."), 2)
    list_encounters(talk, campaign_id, topic, 0)


@routes.tap("encounters")
def list_encounters(talk: Talk, campaign_id: int, topic: int, skip: int) -> None:
    campaign = Campaign.objects.filter(pk=campaign_id).first()
    if campaign is None or min(topic, skip) < 0:
        raise routes.stale()
    campaigns.check_gm(campaign, talk.player)
    found = list(campaign.encounters.defer("scene").order_by("-pk")[skip : skip + MOST_LISTED + 1])
    if not found:
        raise Denied(_("This campaign has no encounter yet. Prepare one at your desk: /admin"))
    rows = [
        [key_to(f"{each.name} · {each.get_system_display()}", encounters.subject(each, topic))]
        for each in found[:MOST_LISTED]
    ]
    if len(found) > MOST_LISTED:
        rows.append([button(_("Earlier ones"), "encounters", campaign_id, topic, skip + MOST_LISTED)])
    talk.show(format_html("🎩 <b>{}</b>\n{}", campaign.name, _("Which encounter?")), rows)


@routes.tap("panel")
def open_panel(talk: Talk, fight_id: int) -> None:
    panel.show(talk, fight_id)


@contextmanager
def _or_fresh_panel(talk: Talk, fight_id: int) -> Iterator[None]:
    """Typed text that came too late must not go on to be read as an order of his own."""
    try:
        yield
    except MovedOn as error:
        panel.show(talk, fight_id, f"⚠️ {error}")


@routes.tap("gm")
def act(talk: Talk, fight_id: int, revision: int, verb: str) -> None:
    bout = gm.steered(fight_id, talk.player)
    with _or_fresh_panel(talk, fight_id):
        if verb in TIMELESS:
            TIMELESS[verb](fight_id, bout.fight.revision, talk.player)
            panel.show(talk, fight_id)
        elif verb in STEPS:
            if verb != "narrate":
                bout.expect(revision)
            STEPS[verb](talk, bout)
        else:
            raise routes.stale()


def _resolve(talk: Talk, bout: Bout) -> None:
    awaited = ", ".join(seat.name for seat in bout.seats if seat.awaited)
    warnings = lines(
        awaited and _("No order yet: {names}.").format(names=awaited),
        secrets.requests(bout, talk.player) and _("A request with no ruling is refused."),
    )
    if not warnings:
        _play(talk, bout)
        return
    rows = [[panel.act(_("🔔 Play it anyway"), bout.fight, "play", "danger")], [panel.back(bout.fight)]]
    talk.show(lines(panel.heading(bout.fight), warnings), rows)


def _play(talk: Talk, bout: Bout) -> None:
    gm.resolve_now(bout.fight.pk, bout.fight.revision, talk.player)
    panel.show(talk, bout.fight.pk, _("✅ The round is played."))


def _ask_narration(talk: Talk, bout: Bout, *, plays: bool) -> None:
    fight = bout.fight
    talk.ask("gm_narration", fight_id=fight.pk, revision=fight.revision if plays else None)
    text = (
        _("Type your narration. The round is played right after it.")
        if plays
        else _("Type your narration, and I will send it to the chat.")
    )
    talk.show(lines(panel.heading(fight), text), [[panel.back(fight)]])


@routes.answer_to("gm_narration")
def narration(talk: Talk, fight_id: int, revision: int | None) -> None:
    if _is_his_own_order(talk):
        talk.reply(
            _(
                "🙈 This reads as your own order, so it was not sent to the chat. If it is one, send it again."
                " To narrate, open /gm and use other words."
            )
        )
        return
    with _or_fresh_panel(talk, fight_id):
        if revision is None:
            gm.narrate(fight_id, Bout.of(fight_id).fight.revision, talk.player, talk.text)
        else:
            gm.resolve_now(fight_id, revision, talk.player, talk.text)
        panel.show(talk, fight_id, _("✅ Your narration is sent."))


def _is_his_own_order(talk: Talk) -> bool:
    """A GM who also plays may have forgotten that he was asked for narration."""
    return any(
        orders.read_if_legal(Bout.of(seat.fight_id), seat, talk.text) is not None
        for seat in fights.running(talk.player.seats.all())
    )


def _ask_time(talk: Talk, bout: Bout) -> None:
    fight = bout.fight
    talk.ask("gm_time", fight_id=fight.pk, revision=fight.revision, extensions=fight.extensions)
    times = [
        button(
            f"+{duration(time)}",
            "extend",
            fight.pk,
            fight.revision,
            fight.extensions,
            int(time.total_seconds()),
        )
        for time in sorted({*EXTENSIONS, fight.round_time})
    ]
    text = lines(panel.heading(fight), _("How much more time? Tap, or type it: 2 hours."))
    talk.show(text, [*in_rows(times, 3), [panel.back(fight)]])


@routes.tap("extend")
def extend(talk: Talk, fight_id: int, revision: int, extensions: int, seconds: int) -> None:
    with _or_fresh_panel(talk, fight_id):
        gm.extend(fight_id, revision, talk.player, extensions, timedelta(seconds=max(0, min(seconds, 10**9))))
        panel.show(talk, fight_id, _("The round is extended."))


@routes.answer_to("gm_time")
def typed_time(talk: Talk, fight_id: int, revision: int, extensions: int) -> None:
    extend(talk, fight_id, revision, extensions, int(gm.length_of(talk.text).total_seconds()))


def _list_fighters(talk: Talk, bout: Bout) -> None:
    fight = bout.fight
    gm.check_trusted(fight, talk.player)
    seats = [seat for seat in bout.seats if bout.game.may_order(bout.state, seat.number)]
    seats.sort(key=lambda seat: seat.player is not None)
    keys = [panel.order_key(f"{'👤' if seat.player else '🤖'} {seat.name}", fight, seat) for seat in seats]
    talk.show(lines(panel.heading(fight), _("Whose order?")), [*in_rows(keys, 2), [panel.back(fight)]])


STEPS: dict[str, Callable[[Talk, Bout], None]] = {
    "resolve": _resolve,
    "play": _play,
    "narrate": partial(_ask_narration, plays=False),
    "tell": partial(_ask_narration, plays=True),
    "extend": _ask_time,
    "fighters": _list_fighters,
}


def _fight_of(subject: str) -> int:
    return numbers(subject[1:].partition(".")[0], 1)[0]


@routes.answer_to("gm_order")
def typed_order(talk: Talk, subject: str) -> None:
    with _or_fresh_panel(talk, _fight_of(subject)), OrderPad.open(talk.player, subject) as pad:
        pad.take(talk, talk.text)


@routes.tap("ruling")
def simple_ruling(talk: Talk, subject: str, verdict: str) -> None:
    with _or_fresh_panel(talk, _fight_of(subject)), open_ruling(talk.player, subject[1:]) as pad:
        if verdict == "narrate":
            talk.ask("gm_ruling", subject=subject)
            text = lines(pad.heading(), _("Type what the report should say of it."))
            talk.show(text, [[pad.key(_("↩️ Back"))]])
        elif verdict in ("refuse", "allow"):
            pad.send(talk, {"refuse": True} if verdict == "refuse" else {})
        else:
            raise routes.stale()


@routes.answer_to("gm_ruling")
def narrated_ruling(talk: Talk, subject: str) -> None:
    with _or_fresh_panel(talk, _fight_of(subject)), open_ruling(talk.player, subject[1:]) as pad:
        pad.send(talk, {"narration": talk.text})
