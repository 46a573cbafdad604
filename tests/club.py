"""Ready-made scenes for conversation tests."""

import time
from pathlib import Path

import yaml
from django.apps import apps
from django.utils import timezone

BOOK = yaml.safe_load((Path(__file__).parent / "cases/book-duel.yaml").read_text("utf-8"))


def duellists(telegram, language="en"):
    """The book's two fighters, and a group that has both."""
    people = [telegram.person(name, language=language) for name in ("Anna", "Boris")]
    for person, fighter in zip(people, BOOK["fighters"], strict=True):
        person.say(f"/new {fighter['name']}: {fighter['moves']}")
        person.expect("✅", fighter["name"])
    return *people, telegram.group("Club", *people)


def challenge(anna, boris, club, pace="", **options):
    anna.say(f"/duel {pace}", club, **options)
    boris.tap("👊", club.expect("🥊"))
    for chat in (anna, boris, club):
        chat.expect("🔔")


def prepare(*people):
    """Send the book's loadouts. Gives each one's prompt for round 1."""
    for person, fighter in zip(people, BOOK["fighters"], strict=True):
        person.say(fighter["loadout"])
        person.say(f"/stance {fighter['stance']}")
    return [person.expect(" 1 · ") for person in people]


def book_duel(telegram, pace="", language="en"):
    """The book's fight, with round 1 open."""
    anna, boris, club = duellists(telegram, language)
    challenge(anna, boris, club, pace)
    prepare(anna, boris)
    club.expect(" 1 · ")
    return anna, boris, club


def book_orders(round):
    return list(BOOK["rounds"][round - 1].values())


def eventually(check, patience=10):
    """The check's first true result. What the database holds can trail what a chat has seen."""
    end = time.monotonic() + patience
    while not (result := check()):
        assert time.monotonic() < end, "It never came true."
        time.sleep(0.01)
    return result


def everything_stored():
    models = (model for model in apps.get_models() if model._meta.app_label in ("combat", "bot"))
    return str([list(model.objects.values()) for model in models])


def run_out_of_time():
    """Bring the running fight's deadline forward to now. Gives the time that was left."""
    from combat.models import Fight  # the other scenes also serve programs that have no database

    fight = eventually(Fight.objects.filter(ended_at=None, clock_started=True).last)
    Fight.objects.filter(pk=fight.pk).update(deadline=timezone.now())
    return fight.deadline - timezone.now()


def taps(person, *labels):
    """Tap through the latest message, waiting each time for it to be redrawn."""
    message = [each for each in person.messages() if each.from_bot][-1]
    for label in labels:
        person.tap(label, message)
        message = person.expect("")
    return message


def first_buttons(person):
    """Send an order by tapping whatever comes first."""
    message = taps(person)
    while not message.button("🗑"):
        message = taps(person, message.buttons[0])
