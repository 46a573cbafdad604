"""Calling a fight, and joining or leaving one that is gathering."""

from datetime import timedelta
from functools import partial

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import links, routes
from bot.handlers.new import offer_to_make
from bot.letters import Button
from bot.notices.challenges import describe, join_buttons
from bot.talk import Talk, meet
from combat.engine.game import Names
from combat.engine.games import GAMES
from combat.engine.names import find_id
from combat.engine.refusals import Refused
from combat.models import Challenge, Entry, Player
from combat.models.fields import LONGEST_ROUND, SHORTEST_ROUND
from combat.reports.reporters import REPORTERS
from combat.reports.times import take_duration
from combat.reports.words import named
from combat.services import Denied, challenges


def call(talk: Talk, system: str) -> None:
    host = talk.player
    round_time, place = take_duration(talk.argument)
    challenge = challenges.issue(
        host,
        system,
        None if talk.is_private else talk.campaign,
        topic=talk.topic,
        invited=replied_to(talk) if challenges.is_one_on_one(Challenge(system=system)) else None,
        round_time=None if round_time is None else _checked(round_time),
        offer_id=_offer(system, place),
    )
    lead_in(talk, challenge.entries.get())


# Each game is called by a command of its own name.
for system, reporter in REPORTERS.items():
    in_group, in_private = reporter.CALLS
    routes.command(system, "group", in_group, place=20)(partial(call, system=system))
    routes.command(system, "private", in_private, place=20)(partial(call, system=system))


@routes.tap("invite", anywhere=True)
def invite(talk: Talk, system: str) -> None:
    if system not in GAMES:
        raise routes.stale()
    campaign = None if talk.is_private else talk.campaign
    entry = challenges.issue(talk.player, system, campaign, topic=talk.topic).entries.get()
    lead_in(talk.apart() if talk.is_private else talk, entry)


def _checked(round_time: timedelta) -> timedelta:
    if not SHORTEST_ROUND <= round_time <= LONGEST_ROUND:
        raise Denied(_("A round can take from 10 seconds to 14 days."))
    return round_time


def _offer(system: str, text: str) -> str:
    if "@" in text:
        raise Denied(_("To challenge one person, send the command as a reply to any of their messages."))
    offers = {offer.id: offer.names for offer in GAMES[system].OFFERS}
    try:
        return find_id(text, offers) if text else ""
    except Refused:
        message = _(
            "After the command, give the time per round, like 10m or 2h, and if you like a place: {places}."
        )
        raise Denied(message.format(places=", ".join(map(named, offers.values())))) from None


def replied_to(talk: Talk) -> Player | None:
    original = talk.message and talk.message.reply_to_message
    # In a forum topic, every message is a reply to the one that opened it.
    if talk.is_private or not original or original.forum_topic_created or not original.from_user:
        return None
    if original.sender_chat:
        raise Denied(_("That message has no person behind it. Reply to someone's own, or challenge anyone."))
    return None if original.from_user.is_bot else meet(original.from_user)


def lead_in(talk: Talk, entry: Entry) -> None:
    """Bring one who has no character yet, or whom we cannot write to, back to this very challenge."""
    if entry.character:
        return
    link = links.deep_link("join", entry.challenge.token)
    if talk.is_private:
        offer_to_make(talk, entry.challenge.system)
    elif talk.tap:
        talk.open_link(link)
    else:
        text = _("{name}, open our private chat to get your character into this fight.").format(
            name=talk.player.name
        )
        talk.reply(text, [[Button(_("Open the chat"), url=link)]])


def _meant(talk: Talk, *, hosted: bool | None) -> str:
    """The token of the challenge that a typed command is about."""
    player = talk.player
    his = Q(entries__player=player) | Q(invited=player) | Q(rematch_of__seats__player=player)
    here = his if talk.is_private else Q(campaign__chat_id=talk.chat_id)
    found = list(Challenge.objects.filter(here, status=Challenge.Status.OPEN).distinct())
    original = talk.message and talk.message.reply_to_message
    keys = str(original.reply_markup.to_dict()) if original and original.reply_markup else ""
    entered = set(player.entries.filter(challenge__in=found).values_list("challenge", flat=True))
    wants_duel = talk.text.lower().startswith("/accept")
    preferences = [
        lambda each: each.token in keys,
        lambda each: hosted is None or (each.host_id == player.pk) == hosted,
        lambda each: each.invited_id == player.pk or (hosted is None and each.pk in entered),
        lambda each: hosted or each.invited_id is None,
        lambda each: hosted is None or challenges.is_one_on_one(each) == wants_duel,
        lambda each: each.topic == talk.topic,
    ]
    for prefers in preferences:
        found = list(filter(prefers, found)) or found
    if not found:
        raise Denied(_("There is no open challenge here. Call one with /duel or /brawl."))
    if len(found) > 1:
        raise Denied(_("Several challenges are open here. Tap the button under the one that you mean."))
    return found[0].token


@routes.command("accept", "group", gettext_noop("Accept a challenge"), place=21)
@routes.command("join", "group", gettext_noop("Join a brawl"), place=22)
@routes.command("accept", "private")
@routes.command("join", "private")
def accept(talk: Talk) -> None:
    token, side = _meant(talk, hosted=False), talk.argument
    if side:
        challenge = Challenge.objects.get(token=token)
        sides = {each: REPORTERS[challenge.system].side(None, each) for each in challenge.seating.sides}
        side = find_id(side, {each: Names(name, name) for each, name in sides.items()}) if sides else ""
    join(talk, token, side)


@routes.tap("join", anywhere=True)
def join(talk: Talk, token: str, side: str) -> None:
    entry = challenges.join(token, talk.player, side, from_chat=talk.chat_id)
    lead_in(talk, entry)
    if entry.character and talk.is_private and entry.challenge.status == Challenge.Status.OPEN:
        talk.reply(_("You are in. I will write when the fight starts."))


@routes.link("join")
def come_back(talk: Talk, token: str) -> None:
    challenge = Challenge.objects.filter(token=token, status=Challenge.Status.OPEN).first()
    if challenge is None:
        raise Denied(_("This challenge is no longer open. Call a new one with /duel or /brawl."))
    challenges.check_called(challenge, talk.player, talk.chat_id)
    if challenge.entries.filter(player=talk.player).exists():
        join(talk, token, "")
    else:
        talk.reply(describe(challenge), [join_buttons(challenge)])


@routes.command("leave", "group", gettext_noop("Decline, withdraw or leave a challenge"), place=24)
@routes.command("decline", "group")
@routes.command("cancel", "group")
@routes.command("leave", "private")
@routes.command("decline", "private")
def leave_typed(talk: Talk) -> None:
    leave(talk, _meant(talk, hosted=None))


@routes.tap("leave", anywhere=True)
def leave(talk: Talk, token: str) -> None:
    challenges.leave(token, talk.player)


@routes.command("go", "group", gettext_noop("Start the brawl now"), place=23)
@routes.command("go", "private")
def go_typed(talk: Talk) -> None:
    go(talk, _meant(talk, hosted=True))


@routes.tap("go", anywhere=True)
def go(talk: Talk, token: str) -> None:
    challenges.go(token, talk.player)


@routes.tap("card", anywhere=True)
def open_menu(talk: Talk, token: str, menu: str) -> None:
    challenges.adjust(token, talk.player, menu=menu)


@routes.tap("offer", anywhere=True)
def choose_offer(talk: Talk, token: str, offer_id: str) -> None:
    challenges.adjust(token, talk.player, offer_id=offer_id)


@routes.tap("pace", anywhere=True)
def choose_time(talk: Talk, token: str, seconds: int) -> None:
    challenges.adjust(token, talk.player, round_time=_checked(timedelta(seconds=max(0, min(seconds, 10**9)))))
