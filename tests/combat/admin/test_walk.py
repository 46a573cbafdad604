"""Every page and action of the admin, tried by those who must get nothing from it."""

import re
from copy import deepcopy

import pytest
import time_machine
from django.apps import apps
from django.contrib import admin
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import path, reverse
from django.utils import timezone

from combat.admin.scope import visible
from combat.models import Campaign, Character, Fight, Order, Round, Server
from combat.models.fights import stored
from combat.services import gm as steering
from combat.services import orders
from combat.services.bout import Bout
from tests.club import BOOK
from tests.combat.admin import walking
from tests.desks import logged_in, new_character, new_fight, new_player, order
from tests.prepared import one_of_each

PRIVATE = "Zq<u>priv"  # in every name of the campaign; as markup, it must stay text
SECRET = "zqsecret"  # in what only a fight's announced GM may see
ORDERED = f"{SECRET} order"  # public once its round is played


def act(service, fight, gm, *arguments):
    fight.refresh_from_db()
    service(fight.pk, fight.revision, gm, *arguments)


def duel(campaign, gm, *players):
    fighters = [
        new_character(campaign, player, "duel", moves=book["moves"])
        for player, book in zip(players, BOOK["fighters"], strict=True)
    ]
    fight = new_fight(campaign, *fighters)
    for player, book in zip(players, BOOK["fighters"], strict=True):
        order(fight, player, f"{book['loadout']}\nстойка {book['stance']}")
    for _round in (0, 1):
        act(steering.resolve_now, fight, gm)
    return fight


@pytest.fixture
def playing(gm, campaign):
    """A second GM of the campaign, who has a fighter in each of its fights."""
    playing, rival = new_player(f"{PRIVATE} Pavel"), new_player(f"{PRIVATE} Rita")
    campaign.gms.add(playing)
    Campaign.objects.filter(pk=campaign.pk).update(
        name=PRIVATE, options={"brawl": {"allies_see_orders": False}}
    )
    campaign.refresh_from_db()
    one_of_each(campaign, PRIVATE)

    ended = duel(campaign, gm, playing, rival)
    act(steering.narrate, ended, gm, f"{PRIVATE} story")
    act(steering.edit, ended, gm, {"end": None})
    brawl = new_fight(
        campaign, new_character(campaign, playing), new_character(campaign, rival), title=PRIVATE
    )
    order(brawl, rival, f'stunt: {ORDERED} leap, "{ORDERED} cry"')
    running = duel(campaign, gm, playing, rival)
    order(running, rival, f"взаимодействие: {ORDERED} sand")

    rival.seats.update(standing_orders=[SECRET])
    rival.characters.update(preparation=SECRET)
    for character in rival.characters.all():
        character.loadouts.create(name=SECRET, text=SECRET)
    Character.objects.filter(pk=new_character(campaign, new_player(PRIVATE)).pk).update(status="waiting")
    return playing


def change_the_secrets():
    """Another loadout for the rival, and other open orders."""

    def with_other_loadout(state):
        state = deepcopy(state)
        if state["round"]:
            combos = state["fighters"][1]["loadout"]["combos"]
            combos[0] = combos[1] = combos[2] = type(combos[0])()
        return state

    for fight in Fight.objects.filter(system="duel"):
        Fight.objects.filter(pk=fight.pk).update(state=with_other_loadout(fight.state))
        for round in fight.rounds.all():
            before, after = map(with_other_loadout, (round.before, round.after))
            Round.objects.filter(pk=round.pk).update(before=before, after=after)
    for row in Order.objects.exclude(fight__ended_at__isnull=False).filter(seat__number=1):
        if row.round == row.fight.round:
            bout = Bout(row.fight)
            text = {"duel": "блок до конца раунда", "brawl": "wait"}[row.fight.system]
            data = stored(orders.read(bout, row.seat, text))
            Order.objects.filter(pk=row.pk).update(data=data)


def shown(response):
    content = response.getvalue()
    return response.status_code, re.sub(rb'name="csrfmiddlewaretoken" value="\w+"', b"", content)


def has(response, words):
    return words.lower().encode() in response.getvalue().lower()


def rows():
    tables = apps.get_app_config("combat").get_models(include_auto_created=True)
    return {repr((model, row)) for model in tables for row in model.objects.values_list()}


@time_machine.travel(timezone.now(), tick=False)
def test_nobody_gets_what_he_may_not_see(gm, gm_client, playing, other_client, other_campaign, owner_client):
    server = [f"/admin/combat/server/{Server.get().pk}/{page}/" for page in ("change", "history", "delete")]
    pages, posts = walking.crawl(gm_client, gm)
    urls = [*pages, *server]
    assert not walking.unreached(urls), "Give these pages a row in `playing`, or a link that leads to them."
    assert sum(has(page, SECRET) for page in pages.values()) > 3, "The fights' own GM must see their secrets."
    assert [url for url, page in pages.items() if "html" in page["Content-Type"] and has(page, PRIVATE)] == []
    searches = [f"{url}?q=Zq" for url in urls if url.count("/") == 4 and url.endswith("/")]

    check_a_stranger(other_client, gm, [*urls, *searches], posts)
    seeds = list(Fight.objects.filter(ended_at=None).values_list("seed", flat=True))
    assert [url for url, page in pages.items() if any(has(page, seed) for seed in seeds)] == []
    telling = [url for url, page in pages.items() if has(page, SECRET)]
    assert [url for url in telling if has(owner_client.get(url), SECRET)] == []
    check_a_playing_gm(logged_in(playing), urls, posts, seeds)
    assert any(shown(gm_client.get(url)) != shown(pages[url]) for url in telling)


def check_a_stranger(client, gm, urls, posts):
    # To him all rows of a table are alike, so one of each page and form is enough.
    urls = {re.sub(r"\d+", "", url): url for url in urls}.values()
    posts = {
        (re.sub(r"\d+", "", url), *data, data.get("action")): (url, data) for url, data in posts
    }.values()
    before, counts = rows(), {model: visible(model, gm).count() for model in admin.site._registry}
    for url in urls:
        response = client.get(url)
        assert not has(response, "priv"), url
        assert response.status_code != 200 or not re.search(r"/\d+/", url), url
    for url, data in [*posts, *((url, {"post": "yes"}) for url in urls if re.search(r"/\d+/", url))]:
        response = client.post(url, data)
        assert response.status_code != 200 or not re.search(r"/\d+/", url), url
    assert not has(client.get("/admin/"), "priv")  # where the messages of those posts end up
    assert before <= rows()
    assert counts == {model: visible(model, gm).count() for model in counts}


def check_a_playing_gm(client, urls, posts, seeds):
    """A canary cannot mark a loadout or a picture, so each page must also stay the same when they change."""
    played = Round.objects.count()
    for url, data in posts:
        with transaction.atomic():
            text = client.post(url, data, follow="/fight/" in url).getvalue().decode().lower()
            if Round.objects.count() > played:
                text = text.replace(ORDERED, "")
            # An ending or an undo publishes the seed that it retires.
            live = list(Fight.objects.filter(ended_at=None).values_list("seed", flat=True))
            transaction.set_rollback(True)
        assert not any(secret in text for secret in (SECRET, *live)), url

    def look(url):
        client.cookies.pop("messages", None)
        return client.get(url)

    first = {}
    for url in urls:
        with CaptureQueriesContext(connection) as queries:
            response = look(url)
        assert not any(has(response, secret) for secret in (SECRET, *seeds)), url
        if any(re.search("combat_(fight|round|order)", query["sql"]) for query in queries):
            first[url] = shown(response)
    change_the_secrets()
    assert [url for url in first if shown(look(url)) != first[url]] == []


def test_a_gms_own_forms_offer_nothing_of_another_campaign(campaign, other_gm, other_campaign, other_client):
    shared = new_player("Shared")
    Campaign.objects.filter(pk=campaign.pk).update(name=PRIVATE)
    campaign.gms.add(shared)
    one_of_each(campaign, PRIVATE)
    new_fight(
        campaign, new_character(campaign, shared, name=PRIVATE), new_character(campaign, new_player(PRIVATE))
    )
    one_of_each(other_campaign, "Own")
    new_fight(other_campaign, new_character(other_campaign, shared))
    pages, _ = walking.crawl(other_client, other_gm)
    assert any(has(page, "Shared") for page in pages.values())
    assert [url for url, page in pages.items() if has(page, "priv")] == []


@pytest.mark.parametrize(
    "query",
    ["fight/?seed__startswith=a", "character/?preparation__contains=a", "order/?data__icontains=a"],
)
def test_a_list_cannot_be_filtered_by_a_secret(gm_client, query):
    assert gm_client.get(f"/admin/combat/{query}").status_code == 400


def test_a_new_page_cannot_be_forgotten(monkeypatch):
    urls = [*admin.site.get_urls(), path("new/<str:thing>/", lambda request: None, name="new")]
    monkeypatch.setattr(admin.site, "get_urls", lambda: urls, raising=False)
    assert "new" in walking.unreached(["/admin/"])


def test_no_lists_query_count_grows_with_its_rows(gm, campaign, gm_client):
    lists = [reverse(f"admin:combat_{model._meta.model_name}_changelist") for model in admin.site._registry]
    lists += ["/admin/", reverse("admin:combat_campaign_chronicle", args=[campaign.pk])]

    def grow(number):
        another = Campaign.objects.create(name=f"Campaign {number}")
        another.gms.add(gm, new_player("Second"))
        one_of_each(another, f"Thing{number}")
        players = new_player("One"), new_player("Two")
        ended = duel(campaign, gm, *players)
        act(steering.narrate, ended, gm, "Dusk")
        act(steering.edit, ended, gm, {"end": None})
        running = new_fight(another, *(new_character(another, each) for each in players))
        order(running, players[0], "stunt: a leap")
        Character.objects.filter(pk=new_character(another, new_player("New")).pk).update(status="waiting")
        counts = {}
        for url in lists:
            with CaptureQueriesContext(connection) as queries:
                assert gm_client.get(url).status_code == (403 if "server" in url else 200)
            counts[url] = len(queries)
        return counts

    few = grow(1)
    assert [model for model in admin.site._registry if not visible(model, gm).exists()] == [Server]
    assert grow(2) == few
