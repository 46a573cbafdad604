"""The forms for a campaign's own tables and encounters."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from combat.engine.games import GAMES
from combat.engine.library import LIBRARIES, Shelf
from combat.models import Content, Encounter, Fight
from combat.services import Denied, content, encounters, fights, simulations
from combat.services import gm as steering
from tests.desks import logged_in, new_character, new_player
from tests.prepared import address, new_encounter, new_entry, one_of_each, submit, untouched
from tests.steering import do

TABLES = [(system, kind) for system, library in LIBRARIES.items() for kind in library.KINDS]


def model_of(kind):
    return kind.replace("_", "").removesuffix("s")


def change(row):
    return address(model_of(row.kind) if isinstance(row, Content) else "encounter", "change", row.pk)


def delete(client, row):
    """The reasons for which it was not deleted."""
    response = client.post(change(row).replace("change", "delete"), {"post": "yes"})
    return "" if response.status_code == 302 else " ".join(response.context["protected"])


def nameless(entry):
    return {key: value for key, value in entry.items() if key not in ("id", "name", "names")}


@pytest.mark.parametrize(("system", "kind"), TABLES)
def test_a_copy_of_what_ships_loses_nothing_in_the_form(gm_client, system, kind):
    shipped = Shelf(system, {})
    for id, example in shipped.table(kind).items():
        assert submit(gm_client, address(model_of(kind), "add") + f"?example={id}") == {}, id
        assert nameless(Content.objects.latest("pk").data) == nameless(shipped.library.written(example))


@pytest.mark.parametrize("system", GAMES)
def test_a_copy_of_a_ready_encounter_plays_as_it_does(gm_client, system):
    game = GAMES[system]
    for offer in game.OFFERS:
        assert submit(gm_client, address("encounter", "add") + f"?game={system}&example={offer.id}") == {}
        scene, ready = Encounter.objects.latest("pk").scene, LIBRARIES[system].tidy(offer.scene)
        assert scene | {"title": ""} == ready | {"title": ""}


def test_saving_a_form_untouched_changes_nothing(gm_client, campaign):
    for row in one_of_each(campaign, "Own").values():
        field = "data" if isinstance(row, Content) else "scene"
        before = getattr(row, field)
        assert submit(gm_client, change(row)) == {}
        row.refresh_from_db()
        assert getattr(row, field) | {"title": ""} == before | {"title": ""}


def test_a_copy_of_an_encounter_is_its_own(gm_client, campaign):
    original = one_of_each(campaign, "Own")["encounter"]
    url = address("encounter", "add") + f"?copy={original.pk}"
    assert url in gm_client.get(address("encounter", "changelist")).text
    assert submit(gm_client, url, {"interactions-0-DELETE": "on"}) == {}
    copy = Encounter.objects.get(name="Own brawl (copy)")
    original.refresh_from_db()
    assert "interactions" in original.scene and "interactions" not in copy.scene
    assert copy.scene["fighters"] == original.scene["fighters"]
    assert "name" in submit(gm_client, url)


@pytest.mark.parametrize(
    ("model", "typed", "field"),
    [
        ("weapon", {"name": " BAT "}, "name"),
        ("weapon", {"name": "Бита"}, "name"),
        ("weapon", {"other_name": "Нож"}, "name"),
        ("weapon", {"name": "🔨"}, "name"),
        ("item", {"other_name": "Рыба, сушёная"}, "other_name"),
        ("weapon", {"name": "C4"}, "name"),
        ("weapon", {"damage": "-1"}, "damage"),
        ("weapon", {"breaks": "on"}, "statuses"),
        ("item", {"name": "Bat", "hp": 1}, "name"),
        ("npc", {"weapon": "ownnosuchone"}, "weapon"),
        ("loottable", {}, "__all__"),
        ("move", {"name": "Jab"}, "name"),
        ("move", {"name": "Block"}, "name"),
        ("move", {"reach": 2, "nearest": 5}, "nearest"),
        ("style", {"moves": ["jab", "hook"]}, "moves"),
        ("arena", {"nearest": 12, "farthest": 5}, "nearest"),
        ("arena", {"rules-TOTAL_FORMS": 1, "rules-0-time": 1}, "rules-0-name"),
        (
            "arena",
            {"interactions-TOTAL_FORMS": 1, "interactions-0-name": "Jump", "interactions-0-lift": "Mud"},
            "interactions-0-lift",
        ),
    ],
)
def test_a_mistake_is_told_at_its_field(gm_client, model, typed, field):
    assert list(submit(gm_client, address(model, "add"), {"name": "Novelty"} | typed)) == [field]
    assert not Content.objects.exists()


@pytest.mark.parametrize(
    ("drawn", "told"),
    [
        ({"starts": {}}, "start"),
        ({"fighters": []}, "Add an opponent"),
        ({"fighters": [{"npc": "runt", "side": "gang", "at": "C2"}]}, "C2"),
        ({"loot": {"B1": ["bin"]}}, "B1"),
    ],
)
def test_a_mistake_on_the_map_is_told(gm_client, campaign, drawn, told):
    encounter = new_encounter(campaign)
    assert told in submit(gm_client, change(encounter), drawing=json.dumps(encounter.scene | drawn))["map"]
    assert Encounter.objects.get().scene == encounter.scene


def test_renaming_breaks_nothing(gm_client, campaign):
    rows = one_of_each(campaign, "Own")
    for number, row in enumerate(Content.objects.order_by("pk")):
        assert submit(gm_client, change(row), {"name": f"Renamed {number}", "rules-0-name": "Mud"}) == {}
    for encounter in Encounter.objects.all():
        content.shelf_of(campaign, encounter.system).check_scene(encounter.scene)
    assert "renamed 0" in gm_client.get(address("npc", "changelist")).text.lower()
    assert (
        gm_client.get(change(rows["arena"])).context["form"].lists["interactions"].formset[0]["lift"].value()
        == "Mud"
    )


def test_what_is_used_is_deleted_only_after_its_users(gm_client, campaign):
    rows = one_of_each(campaign, "Own")
    fox = new_character(campaign, new_player("Fox"), items=[rows["item"].data["id"]])
    reasons = delete(gm_client, rows["item"])
    assert all(user in reasons for user in ("Own npc", "Own loottable", "Own brawl", "Fox"))
    assert "Own duel" in delete(gm_client, rows["arena"])
    fox.delete()
    assert [delete(gm_client, row) for row in reversed(rows.values())] == [""] * len(rows)
    assert not Content.objects.exists()


def test_a_change_that_would_break_a_sheet_is_refused(gm_client, campaign):
    club = new_entry(campaign, "brawl", "weapons", "Oar", damage=2, durability=9)
    new_character(campaign, new_player("Fox"), weapon=club.data["id"], durability=8)
    assert "Fox" in submit(gm_client, change(club), durability=3)["__all__"]


def test_a_running_fight_keeps_its_own_copy(gm_client, gm, campaign):
    rows = one_of_each(campaign, "Own")
    fight = encounters.start(
        rows["encounter"], gm, [fights.Entrant(new_character(campaign, new_player("Fox")))]
    )
    assert submit(gm_client, change(rows["weapon"]), damage=9) == {}
    assert [delete(gm_client, rows[name]) for name in ("encounter", "loottable", "npc")] == [""] * 3
    assert "Wait until the fight “Own brawl” ends" in delete(gm_client, rows["weapon"])
    assert Fight.objects.get().setup == fight.setup


def test_the_simulations_page_plots_remembers_the_party_and_sees_a_change(gm_client, campaign, monkeypatch):
    monkeypatch.setattr(simulations, "FIGHTS", 5)
    fox, owl = (new_character(campaign, new_player(name)) for name in ("Fox", "Owl"))
    encounter = one_of_each(campaign, "Own")["encounter"]
    url = address("encounter", "simulate", encounter.pk)
    assert "Too many characters" in gm_client.post(url, {f"in_{owl.pk}": "on", "extras": 3}).text
    assert "<progress" in gm_client.post(url, {f"in_{owl.pk}": "on", "extras": 2}, follow=True).text
    progress = address("encounter", "progress", encounter.pk)
    assert gm_client.get(progress).json() == {"over": False, "played": 0}
    simulations.run(encounter.simulation.pk)
    assert gm_client.get(progress).json() == {"over": True}

    shown = gm_client.get(url).context
    plots = [shown["results"]["wins"], *(plot.bars for plot in shown["results"]["histograms"])]
    assert [sum(bar.fights for bar in bars) for bars in plots] == [5, 5, 5]
    assert [shown["form"][name].value() for name in (f"in_{fox.pk}", f"in_{owl.pk}", "extras")] == [
        False,
        True,
        2,
    ]
    assert not shown["out_of_date"]
    submit(gm_client, change(Content.objects.get(kind="weapons")), damage=5)
    assert gm_client.get(url).context["out_of_date"]


def test_a_file_goes_from_one_campaigns_page_to_anothers(gm_client, campaign, other_client, other_campaign):
    one_of_each(campaign, "Own")
    file = gm_client.get(address("contentfile", "export", campaign.pk)).content

    def upload(raw):
        data = {"file": SimpleUploadedFile("own.yaml", raw), "clashes": "keep"}
        return other_client.post(address("contentfile", "changelist"), data, follow=True).text

    assert "Nothing was imported." in upload(file + b"  spells: []\n")
    assert not other_campaign.content.exists()
    assert "Added (9)" in upload(file)


def test_an_encounters_secrets_close_to_a_gm_who_fights_in_it_and_the_table_is_told(gm_client, gm, campaign):
    playing, late = new_player("Pavel"), new_player("Rita")
    campaign.gms.add(playing)
    client, party = logged_in(playing), [fights.Entrant(new_character(campaign, playing))]
    plain, hiding = new_encounter(campaign, "Yard"), new_encounter(campaign, loot={"C2": ["bokken"]})
    pages = [
        change(hiding),
        address("encounter", "add") + f"?copy={hiding.pk}",
        address("encounter", "start", hiding.pk),
        address("contentfile", "export", campaign.pk),
    ]
    assert not encounters.start(plain, gm, party, lasting=False).interventions.exists()
    assert {client.get(url).status_code for url in (*pages, change(plain))} == {200}

    fight = encounters.start(hiding, playing, party)
    assert {client.get(url).status_code for url in pages} == {403}
    assert "You are fighting in “Ambush”" in client.post(change(hiding)).text
    assert "bokken" in gm_client.get(change(hiding)).text
    with pytest.raises(Denied, match="closed to you"):  # as its GM, he would see the loot there
        encounters.start(hiding, playing, [fights.Entrant(new_character(campaign, late))])

    campaign.gms.add(late)
    do(steering.hand_over, fight, gm, 0, late)
    told = gm_client.get(address("fight", "change", fight.pk)).text
    assert all(f"{name} fights here and is also a GM" in told for name in ("Pavel", "Rita"))
    assert client.get(change(hiding)).status_code == 403
    do(steering.edit, fight, gm, {"end": None})
    assert {client.get(url).status_code for url in pages} == {200}


@pytest.mark.parametrize("model", ["weapon", "arena", "encounter"])
def test_a_save_over_another_gms_is_refused_once_and_keeps_what_he_typed(gm_client, campaign, model):
    row = one_of_each(campaign, "Own")[model]
    typed = untouched(gm_client.get(change(row)).context["form"]) | {"name": "Mine"}
    assert submit(gm_client, change(row), name="Theirs") == {}

    refused = gm_client.post(change(row), typed)
    assert "perhaps by another GM" in refused.text
    row.refresh_from_db()
    assert row.name == "Theirs"
    gm_client.post(change(row), untouched(refused.context["form"]))
    row.refresh_from_db()
    assert row.name == "Mine"
