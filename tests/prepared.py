"""Content and encounters for tests, saved as the admin saves them."""

import json

from django.urls import reverse

from combat.models import Content, Encounter
from combat.services import content, encounters
from tests.desks import entries


def new_entry(campaign, system, kind, name, **entry):
    row = Content(campaign=campaign, system=system, kind=kind)
    content.save(row, {"name": name, **entry})
    return row


def new_encounter(campaign, name="Ambush", system="brawl", **scene):
    usual = {
        "map": "....\n..c.\n....",
        "starts": {"heroes": ["A1", "A2", "A3"]},
        "fighters": [{"npc": "runt", "side": "gang", "at": "D1"}],
    }
    scene = usual | scene if system == "brawl" else scene
    encounter = Encounter(campaign=campaign, system=system, name=name, scene=scene)
    encounters.save(encounter)
    return encounter


def one_of_each(campaign, mark=""):
    """A row of every kind, each resting on the one before, by the name of its model. `mark` is in every name."""
    rows = {}

    def add(model, system, kind, **entry):
        rows[model] = new_entry(campaign, system, kind, f"{mark} {model}"[-32:], **entry)
        return rows[model].data["id"]

    weapon = add("weapon", "brawl", "weapons", damage=2, durability=4, special={"statuses": ["prone"]})
    item = add("item", "brawl", "items", hp=1, cures=["bleeding"])
    npc = add("npc", "brawl", "npcs", hot=2, cool=2, weapon=weapon, items=[item], rewards=False)
    table = add("loottable", "brawl", "loot_tables", things=[weapon, weapon, item, None])
    move = add("move", "duel", "moves", start=1, end=2, time=3, reach=4, damage=2, shock=1, line="low")
    style = add(
        "style", "duel", "styles", moves=["jab", "hook", "low_kick", "backfist", "sweep", "mawashi", move]
    )
    arena = add(
        "arena",
        "duel",
        "arenas",
        description=f"{mark} fog",
        rules=[{"name": f"{mark} rule"[-32:], "move": move, "time": 1}],
        interactions=[{"name": f"{mark} wave"[-32:], "ruling": {"lift": [f"{mark} rule"[-32:]]}}],
    )
    rows["encounter"] = new_encounter(
        campaign,
        f"{mark} brawl",
        fighters=[{"npc": npc, "side": "gang", "at": "D1"}],
        side_names={"heroes": "Heroes", "gang": f"{mark} gang"[-32:]},
        objects={"C2": {"name": f"{mark} box"[-32:]}},
        loot={"C2": [table]},
        interactions=[{"name": f"{mark} lever"[-32:], "effects": [{"item": item}]}],
    )
    opponent = {"name": f"{mark} foe"[-32:], "moves": style}
    rows["duel"] = new_encounter(campaign, f"{mark} duel", "duel", arena=arena, fighters=[opponent])
    return rows


def address(model, page, *args):
    return reverse(f"admin:combat_{model}_{page}", args=args)


def untouched(form):
    """What a browser would post for a prepared form, with its lists, options and map."""
    parts = [form, *([form.options] if hasattr(form, "options") else [])]
    for listed in form.lists.values():
        parts += [listed.formset.management_form, *listed.formset]
    selects = [field for part in parts for field in part if field.widget_type == "select"]
    data = {field.html_name: field.field.choices[0][0] for field in selects}
    data |= {name: value for part in parts for name, value in entries(part).items()}
    return data | ({"drawing": json.dumps(form.drawing)} if hasattr(form, "drawing") else {})


def submit(client, url, changes=(), **more):
    """Open a prepared form, change some fields, and save it. Gives the errors, by field."""
    response = client.post(url, untouched(client.get(url).context["form"]) | dict(changes) | more)
    if response.status_code == 302:
        return {}
    form = response.context["form"]
    parts = [form, *(entry for listed in form.lists.values() for entry in listed.formset)]
    errors = {part.add_prefix(name): " ".join(told) for part in parts for name, told in part.errors.items()}
    if getattr(form, "map_error", ""):
        errors["map"] = f"{form.faulty_cell} {form.map_error}"
    assert errors, "It was refused without a word."
    return errors
