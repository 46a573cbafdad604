"""People and fights for tests of the GM's desk."""

from datetime import timedelta
from itertools import count

from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client

from combat.engine.games import GAMES
from combat.models import Player
from combat.services import fights, orders
from combat.services.bout import locked

chat_ids = count(5001)


def new_player(name, **facts):
    usual = {"chat_id": next(chat_ids), "language": "en", "reachable": True}
    return Player.objects.create(name=name, **usual | facts)


def new_character(campaign, player, system="brawl", name=None, **sheet):
    """A character of his own, and the campaign's copy, which is returned."""
    facts = {"system": system, "name": name or player.name, "sheet": GAMES[system].ready_sheet() | sheet}
    original = player.characters.create(**facts)
    return player.characters.create(campaign=campaign, original=original, **facts)


def new_fight(campaign, *characters, scene=None, **options):
    system = characters[0].system
    return fights.begin(
        system,
        scene or GAMES[system].OFFERS[0].scene,
        [fights.Entrant(character) for character in characters],
        campaign=campaign,
        **{"language": "en", "round_time": timedelta(hours=1)} | options,
    )


def order(fight, player, text):
    with locked(fight.pk) as bout:
        orders.submit(bout, player, orders.read(bout, bout.seat_of(player), text))


def logged_in(player):
    if player.user is None:
        player.user = User.objects.create_user(f"player-{player.pk}", is_staff=True)
        player.save()
    client = Client()
    client.force_login(player.user, "django.contrib.auth.backends.ModelBackend")
    return client


def open_desk(browser, live_server, player, *, width=360, language="ru", **options):
    """A browser's page, logged in as him. `page.goto` takes paths."""
    context = browser.new_context(
        base_url=live_server.url, viewport={"width": width, "height": 800}, locale=language, **options
    )
    session = logged_in(player).cookies[settings.SESSION_COOKIE_NAME]
    context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
    return context.new_page()


def entries(form):
    """What a browser would post for a form that nobody has touched."""
    values = {field.html_name: field.value() for field in form if not field.field.disabled}
    return {name: value for name, value in values.items() if value is not None and value is not False}


def save(client, url, **changes):
    """Open an admin form, change some fields, and save it. None clears a field."""
    data = entries(client.get(url).context["adminform"].form) | changes
    return client.post(url, {name: value for name, value in data.items() if value is not None})


def errors(response):
    return response.context["adminform"].form.errors if response.status_code == 200 else {}
