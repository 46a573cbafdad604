"""Whatever is typed or tapped gets a result or a refusal. `FUZZ=20` tries twenty seeds."""

import logging
import os
from functools import partial
from random import Random

import pytest
from django.apps import apps
from django.db import transaction
from django.db.models import Q

from bot import routes
from combat.engine.games import GAMES
from combat.models import Campaign, Character, Fight, Order, Player
from combat.services import challenges
from tests import fights
from tests.bot.faults.crowd import Crowd
from tests.club import BOOK, book_orders
from tests.desks import new_character
from tests.steering import ALLEY, brawl, club_with_gm
from tests.wordings import AWKWARD_TEXTS, jumble

SEEDS = range(int(os.environ.get("FUZZ", "1")))
NUMBERS = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "99",
    "-99",
    str(2**31),
    str(2**62),
    "9" * 30,
    "٣",
    "²",
    "1.5",
    "1e9",
    " 1",
]
ODD = [
    "",
    " ",
    ":",
    ".",
    "\0",
    "<b>",
    "&",
    "{0}",
    "%s",
    "👊",
    "\u202e",
    "../x",
    "None",
    "f1.",
    "f-1.0",
    "я" * 30,
]
TEXTS = [
    *AWKWARD_TEXTS,
    *book_orders(1),
    *(fighter["loadout"] for fighter in BOOK["fighters"]),
    *[
        "Tiger: boxing",
        "Лис: HOT 3 COOL 3 STYLE 1",
        "attack Thug; rest",
        "stunt: a somersault",
        "jab",
        "hook",
    ],
    *[
        "10m",
        "2 часа",
        "99999999999999999999 days",
        "0s",
        "1e400h",
        "swamp 1d",
        "cool",
        "until 31.02",
        "23:61",
    ],
    *["Europe/Moscow", "22:00-08:00", "9" * 4000, "я " * 2000, "(" * 999, "<" * 4000, "@boris", "stance 2"],
]
# Whoever holds a challenge's token or a campaign's key has been invited.
INVITATIONS = ("join", "enrol", "enrol_ready")


@pytest.fixture
def crowd(db, monkeypatch):
    monkeypatch.setattr("random._urandom", Random(0).randbytes)  # the source of seeds, tokens and spare dice
    crowd = Crowd()

    class Alarm(logging.Handler):
        def emit(self, record):
            pytest.fail(f"After {crowd.last!r}: {self.format(record)}")

    # Whatever is answered with "Something went wrong", or sets a fight aside, is logged as an error.
    logging.root.addHandler(alarm := Alarm(logging.ERROR))
    yield crowd
    logging.root.removeHandler(alarm)


def furnished_club():
    """A campaign with a duel and a brawl in progress, and more that a button can point at."""
    club, keeper = club_with_gm()
    duel, anna, boris = fights.book_fight(club)
    fights.play_book_round(duel, 1)
    ended, *_ = fights.book_fight(club)
    fights.order(ended, ended.seats.first().player, "yield")
    fights.settle(ended)
    alley, *_ = brawl(club, anna, boris)
    fights.order(duel, anna, 'block 3 "canary"')
    fights.order(alley, anna, "stunt: canary")
    new_character(club, boris, "duel")
    Character.objects.filter(pk=new_character(club, keeper).pk).update(status=Character.Status.WAITING)
    club.encounters.create(system="brawl", name="Alley", scene=ALLEY)
    challenges.issue(anna, "brawl", club)
    return club, keeper, anna, boris


def something(random):
    return random.choice([random.choice(NUMBERS + ODD + TEXTS), jumble(random, TEXTS)])[:4000].strip() or "?"


def forged(random, action, seen):
    """A real button of this action with a part changed, or one made from the parts of any."""
    parts = [part for data in seen for part in data.split(":")[1:]]
    whole = [part for part in parts if part.isdecimal()]

    def part(kind):
        return random.choice(
            random.choice([NUMBERS, whole, whole] if kind is int else [ODD, parts, list(GAMES)])
        )

    kinds = routes.taps[action]
    real = [data.split(":", len(kinds))[1:] for data in seen if data.partition(":")[0] == action]
    values = random.choice(real) if real else [part(kind) for kind in kinds]
    if values and random.random() < 0.6:
        place = random.randrange(len(values))
        values[place] = part(kinds[place])
    return ":".join([action, *values])


def wander(crowd, random, person, club, steps):
    """Tap the latest buttons, and now and then type."""
    for _ in range(steps):
        chat_id = random.choice([person.chat_id] * 4 + [club.chat_id])
        if (buttons := crowd.buttons.get(chat_id)) and random.random() < 0.85:
            latest = [each for each in buttons[-30:] if each[0] == buttons[-1][0]]
            crowd.tap(person, chat_id, *random.choice(latest))
        else:
            crowd.say(person, chat_id, something(random))
        crowd.deliver()


def shape(data):
    """Buttons of one shape take the same way through their handler."""
    action, *parts = data.split(":")
    return action, parts[0][:1] if action in ("key", "send") else "".join(filter(str.isalpha, parts[-1:]))


def explore(crowd, person, act, shapes):
    """Learn where an act leads, tapping each shape of button once, and leave everything as it was."""
    buttons = crowd.buttons.setdefault(person.chat_id, [])
    known = len(buttons)
    with transaction.atomic():
        act()
        crowd.deliver()
        for number, data in buttons[known:]:
            if shape(data) not in shapes:
                shapes.add(shape(data))
                explore(crowd, person, partial(crowd.tap, person, person.chat_id, number, data), shapes)
        transaction.set_rollback(True)


def rows_of(people, club):
    """Every stored row that belongs to these people, their club or its fights."""
    owners = {Player: people, Campaign: [club], Fight: club.fights.all()}
    owners[Character] = Character.objects.filter(player__in=people)
    rows = {}
    for model in (*apps.get_app_config("combat").get_models(True), *apps.get_app_config("bot").get_models()):
        theirs = [Q(pk__in=[row.pk for row in owners[model]])] if model in (Player, Campaign) else []
        theirs += [
            Q(**{f"{f.name}__in": owners[f.related_model]})
            for f in model._meta.fields
            if f.related_model in owners
        ]
        if theirs:
            rows[model.__name__] = model.objects.filter(Q(*theirs, _connector=Q.OR)).order_by("pk").values()
    return rows


def snapshot(rows):
    return {name: list(query.all()) for name, query in rows.items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_any_argument_of_any_command_and_any_path_of_taps(crowd, seed):
    random = Random(seed)
    club, *people = furnished_club()
    Player.objects.update(language=("en", "ru")[seed % 2], language_chosen=True)
    calls = [(f"/{each.name} ", each.where) for each in sorted(routes.commands)]
    calls += [(f"/start {prefix}_", "private") for prefix in sorted(routes.links)]
    for call, where in calls:
        person = random.choice(people)
        for argument in (random.choice(NUMBERS), something(random), ""):
            crowd.say(
                person, person.chat_id if where == "private" else club.chat_id, f"{call}{argument}".strip()
            )
        crowd.deliver()
        wander(crowd, random, person, club, 2)
        for fight in Fight.objects.filter(ready=True):
            fights.settle(fight)
    assert len(crowd.buttons[club.chat_id]) > 10


@pytest.mark.parametrize("seed", SEEDS)
def test_a_forged_tap_changes_nothing_of_anyone_elses(crowd, seed):
    random = Random(seed)
    club, *victims = furnished_club()
    his_club, *gang = furnished_club()
    Order.objects.filter(fight__campaign=his_club).delete()
    crowd.deliver()
    shapes = set()
    for person in victims:
        for command in ("/status", "/gm", "/sheet", "/gear", "/campaign", "/settings"):
            explore(crowd, person, partial(crowd.say, person, person.chat_id, command), shapes)
    seen = sorted({data for buttons in crowd.buttons.values() for _, data in buttons})
    theirs = [data for person in victims for _, data in crowd.buttons[person.chat_id]]
    rows, crowd.texts = rows_of(victims, club), {}
    rows["Challenge"] = rows["Challenge"].exclude(host__in=gang)  # anyone may call a fight of his own
    before = snapshot(rows)

    for action in sorted(routes.taps):
        copied = [
            data for data in {shape(data): data for data in theirs}.values() if shape(data)[0] == action
        ]
        chats = [None, club.chat_id, his_club.chat_id]
        taps = [(None, data) for data in copied] + [(chat, forged(random, action, seen)) for chat in chats]
        with transaction.atomic():
            for chat_id, data in taps:
                forger = random.choice(gang[:2])  # a GM and a player, of another club
                crowd.tap(forger, chat_id or forger.chat_id, 1, data)
                if hasattr(Player.objects.get(pk=forger.pk), "question"):
                    crowd.say(forger, forger.chat_id, something(random))
            assert action in INVITATIONS or snapshot(rows) == before, action
            crowd.deliver()
            transaction.set_rollback(True)
    for chat in (club, his_club, *gang):
        assert "canary" not in str(crowd.texts.get(chat.chat_id))
