"""Using, giving and dropping gear between fights. What is done is told to the campaign's group."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes, wording
from bot.handlers.challenges import replied_to
from bot.letters import Button, Letter, button
from bot.talk import Talk
from combat.engine.brawl.downtime import carried
from combat.engine.brawl.setup.roster import fighter_of_sheet
from combat.engine.words.tokens import tokens
from combat.engine.words.vocabulary import Vocabulary, spellings
from combat.models import Character
from combat.reports.brawl import naming, things
from combat.reports.words import lines, paragraphs
from combat.services import Denied, MovedOn, campaigns, downtime
from combat.services.downtime import Act

TOLD = {
    ("use", False): gettext_noop("🎒 {name} uses an item: {thing}."),
    ("use", True): gettext_noop("🎒 {name} uses an item for a friend: {thing} → {other}."),
    ("give", True): gettext_noop("🎁 {name} hands over: {thing} → {other}."),
    ("drop", False): gettext_noop("🗑 {name} drops: {thing}."),
}
LINKING_WORDS = "to, on, for, the, a, an, my, myself, на, для, себя, себе, свой, мой"
MOST_FRIENDS = 40  # two buttons each


def his_characters(talk: Talk) -> list[Character]:
    found = downtime.in_play().filter(player=talk.player).select_related("campaign")
    if characters := list(found if talk.is_private else found.filter(campaign__chat_id=talk.chat_id)):
        return characters
    raise Denied(_("This takes a brawl character in a campaign. To join one, send /campaign in its group."))


def _his(talk: Talk, character_id: int) -> Character:
    for character in his_characters(talk):
        if character.pk == character_id:
            return character
    raise Denied(_("This is someone else's gear. Send /gear to see your own."))


def _friends(character: Character) -> list[Character]:
    return list(downtime.in_play().filter(campaign=character.campaign_id).exclude(pk=character.pk))


def _carried(character: Character) -> list[str]:
    return carried(fighter_of_sheet(character.sheet, downtime.content_of(character)))


@routes.command("gear", "group", gettext_noop("My gear: use, give or drop"), place=41)
@routes.command("gear", "private")
def gear(talk: Talk) -> None:
    characters = his_characters(talk)
    if len(characters) == 1:
        _show(talk, characters[0])
    else:
        rows = [[button(f"{each.name} · {each.campaign}", "gear", each.pk)] for each in characters]
        talk.reply(_("Whose gear?"), rows)


@routes.tap("gear", anywhere=True)
def open_gear(talk: Talk, character_id: int) -> None:
    _show(talk, _his(talk, character_id))


def _show(talk: Talk, character: Character, news: str = "") -> None:
    content = downtime.content_of(character)
    fighter = fighter_of_sheet(character.sheet, content)
    labels = [naming.held(content, fighter.weapon)] if fighter.weapon else []
    labels += [naming.thing(content, item) for item in fighter.items]
    stamp = campaigns.stamp(character)
    rows = [[button(label, "thing", character.pk, stamp, slot)] for slot, label in enumerate(labels)]
    state = (
        f"{fighter.hp}/{fighter.max_hp} HP · {fighter.sp}/{fighter.max_sp} SP · Continue: {fighter.continues}"
    )
    hint = _("Tap a thing to use, give or drop it.") if labels else _("No weapon and no items.")
    talk.show(paragraphs(news, lines(wording.bold(character.name), state), hint), rows)


def _tapped(talk: Talk, character_id: int, stamp: str, slot: int) -> tuple[Character, str]:
    character = _his(talk, character_id)
    held = _carried(character)
    if stamp != campaigns.stamp(character) or not 0 <= slot < len(held):
        raise MovedOn(_("The gear has changed since then. See /gear."))
    return character, held[slot]


@routes.tap("thing", anywhere=True)
def open_thing(talk: Talk, character_id: int, stamp: str, slot: int) -> None:
    _offer(talk, *_tapped(talk, character_id, stamp, slot))


def _offer(talk: Talk, character: Character, thing: str, news: str = "") -> None:
    content = downtime.content_of(character)
    item = content.items.get(thing)
    address = (character.pk, campaigns.stamp(character), _carried(character).index(thing))

    def key(label: str, act: Act, other: int = 0) -> Button:
        return button(label, "handle", *address, act, other)

    rows = [[key(_("✨ Use it"), "use")]] if item else []
    for friend in _friends(character)[:MOST_FRIENDS]:
        rows.append([key(_("🎁 Give: {name}").format(name=friend.name), "give", friend.pk)])
        if item:
            rows[-1].append(key(_("✨ Help: {name}").format(name=friend.name), "use", friend.pk))
    rows.append([key(_("🗑 Drop it for good"), "drop"), button(_("↩️ Back"), "gear", character.pk)])
    about = things.item(content, item) if item else things.weapon(content, content.weapons[thing])
    title = wording.bold(f"{character.name} · {naming.thing(content, thing)}")
    talk.show(paragraphs(news, lines(title, about)), rows)


@routes.tap("handle", anywhere=True)
def handle(talk: Talk, character_id: int, stamp: str, slot: int, act: str, other_id: int) -> None:
    character, thing = _tapped(talk, character_id, stamp, slot)
    other = next((friend for friend in _friends(character) if friend.pk == other_id), None)
    if (act, other is not None) not in TOLD or (other_id and other is None):
        raise routes.stale()
    _do(talk, character, act, thing, other)  # type: ignore[arg-type]


def _do(talk: Talk, character: Character, act: Act, thing: str, other: Character | None) -> None:
    downtime.handle(character, act, thing, other)

    def told() -> str:
        name = naming.thing(downtime.content_of(character), thing)
        return format_html(_(TOLD[act, other is not None]), name=character.name, thing=name, other=other)

    campaign = character.campaign
    assert campaign
    with translation.override(campaign.language):
        if not talk.is_private:
            talk.show(told())
            return
        if campaign.chat_id and campaign.reachable:
            talk.send(Letter(told()), campaign.chat_id)
    _show(talk, _his(talk, character.pk), told())


def typed(talk: Talk, act: Act) -> None:
    """Anything short of one clear reading gets buttons, never a guess."""
    characters = his_characters(talk)
    if len(characters) > 1 or not talk.argument:
        gear(talk)
        return
    character, friends = characters[0], _friends(characters[0])
    named, others, clear = _read(talk.argument, character, friends)
    if replied := replied_to(talk):
        others = others or [friend for friend in friends if friend.player == replied]
    if len(named) != 1:
        _show(talk, character, _("I cannot tell which of your things you mean."))
    elif not clear or len(others) > 1 or (act, bool(others)) not in TOLD:
        _offer(talk, character, named[0], _("Nothing is done yet. Choose what you mean."))
    else:
        _do(talk, character, act, named[0], others[0] if others else None)


for each in get_args(Act):
    routes.command(each, "group")(partial(typed, act=each))
    routes.command(each, "private")(partial(typed, act=each))


def _read(
    text: str, character: Character, friends: Sequence[Character]
) -> tuple[list[str], list[Character], bool]:
    """The things and friends that it names, and whether every word was understood."""
    content, words = downtime.content_of(character), Vocabulary(people=True)
    words.teach("link", True, LINKING_WORDS)
    for thing in _carried(character):
        words.teach_names("thing", thing, spellings(thing, content.thing(thing).names))
    for friend in friends:
        words.teach_names("friend", friend, [friend.name])
    found, place, clear = tokens(text[:200]), 0, True
    meant: dict[str, dict[object, None]] = {"thing": {}, "friend": {}, "link": {}}
    while place < len(found):
        match = words.match(found, place)
        clear = clear and (match is not None or found[place].kind not in ("word", "number"))
        for kind, values in match.meanings.items() if match else ():
            meant[kind] |= dict.fromkeys(values)
        place += match.length if match else 1
    return list(map(str, meant["thing"])), [friend for friend in friends if friend in meant["friend"]], clear
