import re
from html import escape, unescape
from html.parser import HTMLParser

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from combat.admin.fights import mending, ordering, pacing
from combat.models import Fight
from combat.services import gm as service
from tests.desks import logged_in, new_character, new_player
from tests.fights import book_fight, hp, order, play_book_round, settle
from tests.steering import ALLEY, assert_replays, brawl, do, state

ACTIONS = (*pacing.ACTIONS, *ordering.ACTIONS, *mending.ACTIONS)


class Fields(HTMLParser):
    """What a browser would send from the page's main form, left as it was drawn."""

    def __init__(self, response):
        super().__init__()
        self.values, self.open = {}, None
        self.feed(response.text.split('<form method="post" class="card">')[1].split("</form>")[0])

    def handle_starttag(self, tag, attributes):
        facts = dict(attributes)
        if tag == "input" and (facts["type"] != "checkbox" or "checked" in facts):
            self.values.setdefault(facts["name"], []).append(facts.get("value", ""))
        elif tag in ("select", "textarea"):
            self.open = facts["name"]
        elif tag == "option" and ("selected" in facts or self.open not in self.values):
            self.values[self.open] = [facts["value"]]

    def handle_data(self, text):
        if self.lasttag == "textarea" and self.open:
            self.values[self.open], self.open = [text.strip()], None


def url(fight, page="change", seat=None):
    return reverse(f"admin:combat_fight_{page}", args=[fight.pk]) + (
        "" if seat is None else f"?fighter={seat}"
    )


def send(client, drawn, **typed):
    return client.post(drawn.wsgi_request.get_full_path(), Fields(drawn).values | typed)


def act(client, fight, page, seat=None, **typed):
    response = send(client, client.get(url(fight, page, seat)), **typed)
    assert response.status_code == 302, response.context["form"].errors
    return settle(fight)


def every_page(client, fight):
    paths = [url(fight, page) for page in ("change", "preview", "file", "forum", "delete", "history")]
    paths += [
        url(fight, action.name, seat) for action in ACTIONS for seat in (0, 1)[: 1 + action.about_fighter]
    ]
    paths += [reverse(f"admin:combat_{model}_changelist") for model in ("fight", "round", "order")]
    paths += [reverse("admin:combat_round_change", args=[row.pk]) for row in fight.rounds.all()]
    paths += [reverse("admin:combat_order_change", args=[row.pk]) for row in fight.orders.all()]
    responses = {path: client.get(path) for path in paths}
    assert {response.status_code for response in responses.values()} <= {200, 302, 404}
    return {path: response.text for path, response in responses.items() if response.status_code == 200}


def test_a_duel_is_run_from_its_forms(gm, gm_client, campaign):
    fight, anna, _boris = book_fight(campaign)
    assert act(gm_client, fight, "hold").hold
    assert act(gm_client, fight, "pause").stage == "paused"
    assert act(gm_client, fight, "extend", time="2 часа").time_left.total_seconds() > 2 * 3600
    assert act(gm_client, fight, "resume").stage == "open"
    act(gm_client, fight, "fighter", 0, hp="7", stance="3")
    act(
        gm_client,
        fight,
        "scene",
        distance="4",
        rule0_name="Fog",
        rule0_time="1",
        only=fight.seats.last().name,
    )
    now = state(fight)
    assert (now.fighters[0].hp, now.fighters[0].stance, now.distance) == (7, 3, 4)
    assert [(rule.time, rule.only) for rule in now.arena_rules] == [(1, now.fighters[1].name)]

    order(fight, anna, "interact: sand in the eyes")
    act(gm_client, fight, "order", 1, text="block 5")
    assert "sand in the eyes" in gm_client.get(url(fight)).text
    act(gm_client, fight, "refuse", 0)
    act(gm_client, fight, "unrule", 0)
    act(
        gm_client,
        fight,
        "rule",
        0,
        damage="2",
        lift=["Fog"],
        rule0_name="Blind",
        rule0_reach="-1",
        personal="on",
    )
    assert "Blind" in gm_client.get(url(fight, "preview")).text
    assert hp(fight) == [7, 10]
    act(gm_client, fight, "resolve", text="Wind.")
    assert (hp(fight), [rule.id for rule in state(fight).arena_rules]) == ([7, 8], ["Blind"])

    assert act(gm_client, fight, "undo").round == 1
    act(gm_client, fight, "unorder", 1)
    assert not act(gm_client, fight, "release").hold
    vera = new_character(campaign, new_player("Vera")).player
    act(gm_client, fight, "hand_over", 0, player=vera.pk)
    assert act(gm_client, fight, "end", winner=now.fighters[0].name).seats.get(player=vera).result == "won"
    assert_replays(fight, gm, gm_client.get(url(fight, "file")).text)
    assert "loadout" not in gm_client.get(url(fight, "file") + "?public").text
    assert "Wind." in gm_client.get(url(fight, "forum")).text


def test_a_brawl_is_mended_from_its_forms(gm, gm_client, campaign):
    fight, anna, _boris = brawl(campaign)
    assert "not changed anything" in send(gm_client, gm_client.get(url(fight, "fighter", 0))).text
    act(
        gm_client,
        fight,
        "fighter",
        0,
        hp="2",
        at="с3",
        weapon="knife",
        item_1="",
        item_2="tape",
        statuses=["prone"],
    )
    assert fight.interventions.last().facts["change"] == {
        "fighter": "Anna",
        **{"hp": 2, "at": "с3", "weapon": "knife", "items": ["tape"], "statuses": ["prone"]},
    }
    act(gm_client, fight, "fighter", 0, weapon="", durability="", statuses=[], item_1="")
    first = state(fight).fighters[0]
    assert (first.hp, first.weapon, first.items, first.statuses) == (2, None, (), ())
    assert (
        "Thug"
        in send(gm_client, gm_client.get(url(fight, "fighter", 0)), at="B1")
        .context["form"]
        .errors["__all__"][0]
    )

    act(gm_client, fight, "scene", thing="turkey", at="E2")
    assert "Dumpster turkey (E2)" in gm_client.get(url(fight)).text
    kind = next(iter(state(fight).rules.content.npcs))
    late = new_character(campaign, new_player("Vera"))
    act(gm_client, fight, "newcomer", who=f"npc {kind}", at="F1")
    act(gm_client, fight, "newcomer", name="Rat", hot="1", cool="2", at="F2", new_side="Rats")
    act(gm_client, fight, "newcomer", who=f"character {late.pk}", side="heroes", at="F3")
    assert [(one.kind, one.side, one.npc) for one in state(fight).fighters[3:]] == [
        (kind, "thugs", True),
        (None, "Rats", True),
        (None, "heroes", False),
    ]
    act(gm_client, fight, "remove", 3)
    act(gm_client, fight, "remove", 4)

    order(fight, anna, "stunt: a backflip")
    drawn = gm_client.get(url(fight, "rule", 0))
    assert set(send(gm_client, drawn, effects0_who="Thug").context["form"].errors) == {"effects0_damage"}
    assert set(send(gm_client, drawn, failure0_damage="1").context["form"].errors) == {"roll"}
    act(gm_client, fight, "rule", 0, ap="0", effects0_who="Thug", effects0_damage="7", effects1_item="chain")
    act(gm_client, fight, "resolve")
    assert (state(fight).fighters[2].hp, state(fight).fighters[0].weapon.id) == (23, "chain")
    assert gm_client.get(url(fight, "picture")).content.startswith(b"\x89PNG")
    assert_replays(fight, gm)


def test_a_stale_form_keeps_what_he_typed_and_then_changes_only_that(gm, gm_client, campaign):
    fight, *_ = book_fight(campaign)
    edit, story = gm_client.get(url(fight, "fighter", 0)), gm_client.get(url(fight, "resolve"))
    play_book_round(fight, 1)
    refused = send(gm_client, story, text="A long speech")
    assert "moved on" in refused.text
    assert Fields(refused).values["text"] == ["A long speech"]
    refused = send(gm_client, edit, stance="1")
    assert (settle(fight).round, state(fight).fighters[0].stance) == (2, 2)
    assert send(gm_client, refused).status_code == 302
    assert (hp(fight), state(fight).fighters[0].stance) == ([7, 9], 1)

    story = gm_client.get(url(fight, "resolve"))
    do(service.edit, fight, gm, {"end": None})
    assert Fields(send(gm_client, story, text="Too late")).values["text"] == ["Too late"]


def test_a_ruling_is_not_put_on_a_request_that_he_has_not_read(gm_client, campaign):
    fight, anna, _boris = book_fight(campaign)
    order(fight, anna, "interact: a pebble")
    drawn = gm_client.get(url(fight, "rule", 0))
    order(fight, anna, "interact: a boulder")
    refused = send(gm_client, drawn, damage="1")
    assert not fight.orders.get(round=1).rulings
    assert "a boulder" in refused.text
    assert Fields(refused).values["damage"] == ["1"]


@pytest.mark.parametrize("page", ["order", "unorder"])
def test_a_players_order_that_he_has_not_read_is_not_overwritten(gm_client, campaign, page):
    fight, anna, _boris = book_fight(campaign)
    drawn = gm_client.get(url(fight, page, 0))
    order(fight, anna, "retreat 3")
    refused = send(gm_client, drawn, text="retreat 1")
    assert "<blockquote>retreat 3" in refused.text
    assert fight.orders.get(round=1).author == "player"
    assert send(gm_client, refused).status_code == 302
    assert [row.data["opening"]["steps"] for row in fight.orders.filter(round=1)] == [1] * (page == "order")


def test_rounds_and_orders_are_listed_for_one_fight_at_a_time(gm_client, campaign):
    first, latest = (book_fight(campaign)[0] for _ in range(2))
    for model in ("round", "order"):
        for query, fight in (("", latest), (f"?fight={first.pk}", first)):
            rows = gm_client.get(f"/admin/combat/{model}/{query}").context["cl"].result_list
            assert {row.fight_id for row in rows} == {fight.pk}


def test_a_refused_order_shows_the_cause_and_guesses_that_one_tap_sends(gm_client, campaign):
    fight, *_ = book_fight(campaign)
    refused = send(gm_client, gm_client.get(url(fight, "order", 0)), text="retreet 2")
    assert "retreet" in refused.context["form"].errors["__all__"][0]
    assert not fight.orders.filter(round=1)
    guess = unescape(re.search('name="guess" value="(.*?)"', refused.text)[1])
    assert send(gm_client, refused, guess=guess).status_code == 302
    assert fight.orders.get(round=1).data["opening"]["steps"] == 2


@pytest.mark.parametrize("who", ["announced", "unannounced", "handed over"])
def test_secrets_are_on_no_page_but_an_announced_gms(who, gm, campaign):
    duel, anna, boris = book_fight(campaign)
    duel = play_book_round(duel, 1)
    melee, *_ = brawl(campaign, anna, boris)
    viewer = {"announced": gm, "unannounced": new_player("Ivan")}.get(who, anna)
    campaign.gms.add(viewer)
    shown = ""
    for fight in (duel, melee):
        order(fight, boris, "interact: hushed plan")
        do(service.rule, fight, gm, 1, "hushed plan", {"narration": "hushed ruling"})
        if who == "handed over":
            do(service.hand_over, fight, gm, 0, new_player("Vera"))
        pages = every_page(logged_in(viewer), fight)
        assert ("in the open" in pages[url(fight)]) == (viewer == anna)
        assert (url(fight, "join") in pages[url(fight)]) == (who == "unannounced")
        assert not any(fight.seed in text for text in pages.values())
        shown += "".join(pages.values())
    for secret in ("hushed plan", "hushed ruling", "rules on a request", "secret loadout", "Bokken (E2)"):
        assert (secret in shown) == (who == "announced"), secret
    loadouts = [reverse("admin:combat_order_change", args=[row.pk]) for row in duel.orders.filter(round=0)]
    assert {logged_in(viewer).get(path).status_code for path in loadouts} == {
        200 if who == "announced" else 404
    }


def test_a_gm_who_plays_reads_a_played_order_only_as_far_as_the_round_showed_it(gm_client, campaign):
    fight, anna, _boris = book_fight(campaign)
    campaign.gms.add(anna)
    row = play_book_round(fight, 1).orders.get(round=1, seat__number=1)
    page, client = reverse("admin:combat_order_change", args=[row.pk]), logged_in(anna)
    whole, shown = (each.get(page).context["text"] for each in (gm_client, client))
    assert shown != whole and whole.startswith(shown)
    assert escape(whole) in gm_client.get(url(fight)).text
    assert escape(whole) not in client.get(url(fight)).text


def test_the_owner_sees_secrets_only_once_he_is_announced(owner_client, campaign):
    fight, *_ = book_fight(campaign)
    assert "secret loadout" not in owner_client.get(url(fight)).text
    act(owner_client, fight, "join")
    assert "secret loadout" in owner_client.get(url(fight)).text


def test_markup_stays_text_on_every_page_and_in_every_export(campaign):
    mark, gm = '<u x="1">&amp;', new_player("<u>G")
    campaign.gms.add(gm)
    thug = ALLEY["fighters"][0] | {"name": f"T{mark}", "side": f"S{mark}"}
    fight, anna = brawl(campaign, new_player(f"A{mark}"), scene=ALLEY | {"fighters": [thug]}, title=mark)
    do(service.narrate, fight, gm, f"N{mark}")
    for _ in range(2):
        order(fight, anna, "interact: R<u>")
        if not fight.rounds.exists():
            do(service.rule, fight, gm, 0, "R<u>", {"narration": f"W{mark}"})
    pages = every_page(logged_in(gm), fight)
    file = pages.pop(url(fight, "file"))
    assert not [path for path, text in pages.items() if re.search("<u[ >]", text)]
    for letter in "ATSNW":
        for page in ("change", "forum"):
            assert escape(f"{letter}{mark}") in pages[url(fight, page)]
    assert assert_replays(fight, gm, file).steps[0].narration == f"N{mark}"


def test_deleting_needs_an_ended_fight_and_says_what_goes(gm, gm_client, campaign):
    fight, *_ = book_fight(campaign)
    play_book_round(fight, 1)
    assert "End it first" in gm_client.post(url(fight, "delete"), {"post": "yes"}).text
    do(service.edit, fight, gm, {"end": None})
    with CaptureQueriesContext(connection) as queries:
        text = gm_client.get(url(fight, "delete")).text
    assert sum('"combat_fight"."state"' in query["sql"] for query in queries) == 1
    assert all(part in text for part in ("Rounds: 2", "Orders: 4", "ratings"))
    assert gm_client.post(url(fight, "delete"), {"post": "yes"}).status_code == 302
    assert not Fight.objects.exists()


def test_no_page_asks_more_as_rounds_and_fights_pile_up(gm, gm_client, campaign):
    fight, *_ = book_fight(campaign)
    play_book_round(fight, 1)
    paths = [
        url(fight),
        *(reverse(f"admin:combat_{model}_changelist") for model in ("fight", "round", "order")),
    ]

    def counts():
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert gm_client.get(path).status_code == 200
            yield len(queries)

    few = list(counts())
    play_book_round(fight, 2)
    for _ in range(3):
        play_book_round(book_fight(campaign)[0], 1)
    assert list(counts()) == few
