import pytest

from combat.engine.duel.content import BOOK
from combat.models import Character, Notice
from combat.services import gm as steering
from tests.desks import entries, errors, new_character, new_fight, new_player, save


@pytest.fixture
def brawler(campaign):
    return new_character(campaign, new_player("Anna"), hot=3, cool=3, style=1, weapon="bat", durability=2)


@pytest.fixture
def duellist(campaign):
    return new_character(campaign, new_player("Boris"), "duel", moves="boxing")


def url(character, page="change"):
    return f"/admin/combat/character/{character.pk}/{page}/"


def sheet(character):
    return Character.objects.get(pk=character.pk).sheet


def test_a_brawl_sheet_takes_the_campaigns_own_things_into_a_fight(campaign, brawler, gm_client):
    campaign.content.create(
        system="brawl", kind="weapons", name="Лом", data={"name": "Лом", "damage": 3, "durability": 9}
    )
    changes = {"hot": 5, "weapon": "Лом", "item_2": "tape", "continues": 1, "hp": 4, "knows": ["dodge"]}
    assert not errors(save(gm_client, url(brawler), **changes))
    assert sheet(brawler.original) == brawler.sheet
    brawler.refresh_from_db()
    fight = new_fight(campaign, brawler)
    anna = fight.load(fight.state).fighters[0]
    assert (anna.weapon.id, anna.weapon.durability, anna.items) == ("Лом", 9, ("tape",))
    assert (anna.hp, anna.max_hp, anna.continues, anna.knows) == (4, 8, 1, ("dodge",))


@pytest.mark.parametrize("change", [{"durability": 6}, {"hp": 7}, {"sp": 2}, {"name": "\u200b"}, {"hot": 21}])
def test_what_the_engine_refuses_is_not_saved(brawler, gm_client, change):
    assert errors(save(gm_client, url(brawler), **change))
    assert sheet(brawler) == brawler.sheet


def test_a_duel_sheet_is_a_style_or_seven_moves(duellist, gm_client):
    save(gm_client, url(duellist), style="muay_thai")
    assert sheet(duellist) == {"moves": "muay_thai"}
    assert "7" in str(errors(save(gm_client, url(duellist), moves=["jab", "hook"])))
    seven = list(BOOK.moves)[:7]
    save(gm_client, url(duellist), moves=seven, hp=12)
    assert sheet(duellist) == {"moves": seven, "hp": 12}


def test_a_sheet_that_outlived_its_content_can_be_mended(campaign, gm_client):
    brawler = new_character(campaign, new_player("Anna"), weapon="gone", durability=1, items=["lost", "tape"])
    duellist = new_character(campaign, brawler.player, "duel", moves="forgotten")
    save(gm_client, url(brawler))
    save(gm_client, url(duellist), style="boxing")
    assert (sheet(brawler).get("weapon"), sheet(brawler)["items"]) == (None, ["tape"])
    assert sheet(duellist) == {"moves": "boxing"}


def test_game_over_can_be_reversed_and_the_player_is_told(brawler, gm_client):
    Character.objects.filter(pk=brawler.pk).update(status="game_over", preparation="kept")
    save(gm_client, url(brawler), status="active", continues=1)
    brawler.refresh_from_db()
    assert (brawler.status, brawler.sheet["continues"], brawler.preparation) == ("active", 1, "kept")
    assert "in play" in Notice.objects.get(chat_id=brawler.player.chat_id).facts["text"]


def test_in_mid_fight_gear_belongs_to_the_fight(gm, campaign, brawler, gm_client):
    fight = new_fight(campaign, brawler, lasting=True)
    page = gm_client.get(url(brawler)).text
    assert "has its own copy" in page
    assert f"/admin/combat/fight/{fight.pk}/change/" in page
    save(gm_client, url(brawler), cool=4, weapon="knife")
    assert (sheet(brawler)["cool"], sheet(brawler)["weapon"]) == (4, "bat")
    assert "running fight" in gm_client.post(url(brawler, "delete"), {"post": "yes"}).text
    steering.edit(fight.pk, 0, gm, {"fighter": "Anna", "weapon": "chain"})
    steering.edit(fight.pk, 1, gm, {"end": None})
    assert (sheet(brawler)["cool"], sheet(brawler)["weapon"]) == (4, "chain")
    assert gm_client.post(url(brawler, "delete"), {"post": "yes"}).status_code == 302


def test_a_stale_form_is_refused_once_and_keeps_what_he_typed(brawler, gm_client):
    typed = entries(gm_client.get(url(brawler)).context["adminform"].form) | {"hot": 5}
    Character.objects.filter(pk=brawler.pk).update(sheet=brawler.sheet | {"items": ["apple"]})
    refused = gm_client.post(url(brawler), typed)
    assert "has changed since" in refused.text
    assert sheet(brawler)["items"] == ["apple"]
    gm_client.post(url(brawler), entries(refused.context["adminform"].form))
    assert sheet(brawler)["hot"] == 5


def test_sheets_are_approved_or_turned_down_from_the_list(brawler, duellist, gm_client):
    Character.objects.exclude(campaign=None).update(status="waiting")
    for action, character in (("approve", brawler), ("turn_down", duellist), ("turn_down", brawler)):
        gm_client.post("/admin/combat/character/", {"action": action, "_selected_action": character.pk})
    assert list(Character.objects.exclude(campaign=None).values_list("name", "status")) == [
        ("Anna", "active")
    ]
