"""A challenge's card, which is edited in place until the fight starts."""

from datetime import timedelta
from urllib.parse import urlencode

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import links, wording
from bot.letters import Button, Keyboard, Letter, button
from bot.notices.reader import Reader, composes
from combat.engine.games import GAMES
from combat.engine.names import distinct
from combat.models import Challenge, Entry, Notice
from combat.reports.reporters import REPORTERS
from combat.reports.times import duration
from combat.reports.words import joined, lines, paragraphs
from combat.services.challenges import is_one_on_one

Status = Challenge.Status
TIMES = [[60, 5 * 60, 15 * 60], [3600, 4 * 3600, 12 * 3600], [86400, 3 * 86400, 7 * 86400]]


@composes(Notice.Kind.CHALLENGE)
def card(reader: Reader) -> list[Letter]:
    challenges = Challenge.objects.select_related("host", "invited", "campaign")
    challenge = challenges.filter(pk=reader.facts["challenge"]).first()
    if challenge is None:
        return []
    text, buttons = describe(challenge), []
    if challenge.status == Status.OPEN and reader.player and reader.player != challenge.host:
        decline = [button(_("Decline"), "leave", challenge.token)] if challenge.invited else []
        buttons = [join_buttons(challenge), decline]
    elif challenge.status == Status.OPEN:
        buttons = _buttons(challenge, reader.facts["menu"], private=bool(reader.player))
        if challenge.campaign is None and not challenge.invited:
            link = links.deep_link("join", challenge.token)
            text = paragraphs(text, lines(_("Send this link to whoever you want to fight:"), link))
            share = Button(_("📨 Send the link"), url=f"https://t.me/share/url?{urlencode({'url': link})}")
            buttons = [[share], *buttons]
    topic = None if reader.player else challenge.topic
    return [Letter(text, buttons, about=f"challenge {challenge.pk}", edits=True, topic=topic)]


def describe(challenge: Challenge) -> SafeString:
    reporter = REPORTERS[challenge.system]
    title = format_html("🥊 <b>{}</b> · {}", reporter.title(), reporter.offer(challenge.offer))
    if challenge.rematch_of_id:
        call = _("{host} calls for a rematch.").format(host=challenge.host.name)
    elif challenge.invited:
        call = _("A challenge: {host} → {invited}.").format(
            host=challenge.host.name, invited=challenge.invited.name
        )
    else:
        call = _("{host} is looking for a fight.").format(host=challenge.host.name)
    if challenge.status != Status.OPEN:
        outcome = {
            Status.STARTED.value: _("The fight is on!"),
            Status.DECLINED.value: _("The challenge is declined."),
            Status.WITHDRAWN.value: _("The challenge is withdrawn."),
            Status.EXPIRED.value: _("The challenge has expired."),
        }
        return lines(title, call, outcome[challenge.status])
    entries = challenge.entries.exclude(character=None).select_related("character")
    names = distinct(entry.character.name for entry in entries if entry.character)
    fighters = joined(", ", [_fighter(challenge, *each) for each in zip(entries, names, strict=True)])
    closing = (
        _("It expires: {when}") if is_one_on_one(challenge) else _("It starts on /go, or by itself: {when}")
    )
    return lines(
        title,
        call,
        fighters and format_html(_("Fighters: {names}"), names=fighters),
        _("Time per round: {time}.").format(time=duration(challenge.round_time)),
        format_html(closing, when=wording.moment(challenge.expires_at, challenge.campaign or challenge.host)),
    )


def _fighter(challenge: Challenge, entry: Entry, name: str) -> str:
    return f"{name} ({REPORTERS[challenge.system].side(None, entry.side)})" if entry.side else name


def join_buttons(challenge: Challenge) -> list[Button]:
    token, reporter = challenge.token, REPORTERS[challenge.system]
    if sides := challenge.seating.sides:
        return [
            button(f"👊 {reporter.side(None, side)}", "join", token, side, style="primary") for side in sides
        ]
    label = _("👊 Accept") if is_one_on_one(challenge) else _("👊 Join")
    return [button(label, "join", token, "", style="primary")]


def _buttons(challenge: Challenge, menu: str, *, private: bool) -> Keyboard:
    token, reporter = challenge.token, REPORTERS[challenge.system]
    rows = [join_buttons(challenge)] if not private or challenge.seating.sides else []
    if menu == "offers":
        rows += [
            [button(reporter.offer(offer), "offer", token, offer.id)]
            for offer in GAMES[challenge.system].OFFERS
        ]
    elif menu == "times":
        rows += [
            [button(duration(timedelta(seconds=time)), "pace", token, time) for time in row] for row in TIMES
        ]
    else:
        rows.append(
            [button(_("📍 Place"), "card", token, "offers"), button(_("⏱ Time"), "card", token, "times")]
        )
    if is_one_on_one(challenge):
        label = _("Decline or withdraw") if challenge.invited and not private else _("Withdraw")
        return [*rows, [button(label, "leave", token)]]
    return [*rows, [button(_("▶️ Start"), "go", token, style="success"), button(_("Leave"), "leave", token)]]
