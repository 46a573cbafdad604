"""Changing a campaign's own tables without breaking what rests on them."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_lowercase

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from combat.engine.game import Data
from combat.engine.library import Key, Shelf
from combat.engine.refusals import Refused
from combat.models import Campaign, Character, Content, Fight
from combat.reports.refusals import refusal
from combat.reports.words import named, plain
from combat.services import Denied, campaigns, names

MOST_ENTRIES = 200  # in one table: the engines' own limit
ID = "own[a-z]{9}"

_IN_A_FIGHT = gettext_noop("Wait until the fight “{name}” ends: someone may carry this out of it as it was.")


def new_id() -> str:
    """Players can type an id, so it must be like no word; and it owes nothing to a name that may change."""
    return "own" + "".join(secrets.choice(ascii_lowercase) for _letter in range(9))


def shelf_of(campaign: Campaign, system: str) -> Shelf:
    return Shelf(system, campaign.content_for(system))


@transaction.atomic
def save(row: Content, entry: Data) -> None:
    """`Refused` has its place in the entry. `Denied` says what else the change would break."""
    campaigns.lock(row.campaign)
    before = shelf_of(row.campaign, row.system)
    id = row.data["id"] if row.pk else new_id()
    # Last in its table, so that a clash of names is found in it and not in its rival.
    others = [other for other in before.content.get(row.kind, ()) if other["id"] != id]
    check_count(len(others) + 1)
    try:
        after = Shelf(row.system, before.content | {row.kind: [*others, {**entry, "id": id}]})
    except Refused as error:
        own = error.place[:2] == (row.kind, len(others))
        error.place = error.place[2:] if own else ()
        if error.cause is before.library.NAME_TAKEN and not error.place:
            error.place = ("name",)
        raise
    check_change(row.campaign, row.system, before, after)
    store(row, after, id)


def check_count(count: int) -> None:
    if count > MOST_ENTRIES:
        raise Denied(
            _("A campaign can keep {most} entries of each kind. Delete some first.").format(most=MOST_ENTRIES)
        )


def store(row: Content, shelf: Shelf, id: str) -> None:
    entry = shelf.table(row.kind)[id]
    row.name, row.data = entry.names.of(row.campaign.language), shelf.library.written(entry)
    names.check_entry(row.data, near_cells=row.kind in shelf.library.NEAR_CELLS)
    row.save()


def check_change(campaign: Campaign, system: str, before: Shelf, after: Shelf) -> None:
    """What was broken already does not stand in the way."""
    for sentence, name, check in _dependants(campaign, system, before, after):
        if (error := _fault(check, after)) and not _fault(check, before):
            raise Denied(sentence.format(name=name, cause=plain(refusal(error))))


def _dependants(
    campaign: Campaign, system: str, before: Shelf, after: Shelf
) -> Iterator[tuple[str, str, Callable[[Shelf], None]]]:
    for encounter in campaign.encounters.filter(system=system):
        if before.needed_by(encounter.scene) != after.needed_by(encounter.scene):
            sentence = _("This change would break the encounter “{name}”. {cause}")
            yield sentence, encounter.name, partial(Shelf.check_scene, scene=encounter.scene)
    for character in _characters(campaign, system):
        sentence = _("This change would break a character's sheet: {name}. {cause}")
        yield sentence, character.name, partial(_check_sheet, character.sheet)
    for title, sheet in _keepsakes(campaign, system, before):
        yield _(_IN_A_FIGHT), title, partial(_check_sheet, sheet)


def _check_sheet(sheet: Data, shelf: Shelf) -> None:
    shelf.library.check_sheet(sheet, shelf.known)


def _fault(check: Callable[[Shelf], None], shelf: Shelf) -> Refused | None:
    try:
        check(shelf)
    except Refused as error:
        return error
    return None


def _characters(campaign: Campaign, system: str) -> QuerySet[Character]:
    return campaign.characters.filter(system=system).order_by("name")


def _keepsakes(campaign: Campaign, system: str, shelf: Shelf) -> Iterator[tuple[str, Data]]:
    """A fight has its own copy of the content, but its end writes gear back to the sheets."""
    running = campaign.fights.filter(system=system, lasting=True).exclude(stage=Fight.Stage.ENDED)
    for title, content in running.values_list("title", "setup__content"):
        for sheet in shelf.library.keepsakes(content or {}):
            yield title, sheet


@transaction.atomic
def obstacles(row: Content) -> list[str]:
    """Why it cannot be deleted. Inside a transaction, the answer holds until that ends."""
    campaign, system = row.campaign, row.system
    campaigns.lock(campaign)
    shelf = shelf_of(campaign, system)
    key: Key = row.kind, row.data["id"]
    if shelf.ships(key):  # the shipped entry comes back in its place
        return _obstacles_to_return(row, shelf)
    users = [
        *(
            (_("“{name}” uses it. Take it out of there first."), named(shelf.table(kind)[id].names), entry)
            for (kind, id), entry in shelf.own()
        ),
        *(
            (
                _("The encounter “{name}” uses it. Take it out of there first."),
                encounter.name,
                encounter.scene,
            )
            for encounter in campaign.encounters.filter(system=system)
        ),
        *(
            (
                _("It is on a character's sheet: {name}. Take it off the sheet first."),
                character.name,
                character.sheet,
            )
            for character in _characters(campaign, system)
        ),
        *((_(_IN_A_FIGHT), *pair) for pair in _keepsakes(campaign, system, shelf)),
    ]
    return [sentence.format(name=name) for sentence, name, data in users if key in shelf.named_in(data)]


def _obstacles_to_return(row: Content, before: Shelf) -> list[str]:
    others = [other for other in before.content[row.kind] if other["id"] != row.data["id"]]
    try:
        check_change(row.campaign, row.system, before, Shelf(row.system, before.content | {row.kind: others}))
    except Refused as error:
        return [plain(refusal(error))]
    except Denied as error:
        return [str(error)]
    return []
