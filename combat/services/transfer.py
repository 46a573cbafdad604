"""A campaign's content and encounters as a YAML file, and such a file into a campaign."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from combat.engine.game import Data, Names
from combat.engine.library import LIBRARIES, Key, Shelf
from combat.engine.names import find, folded
from combat.engine.refusals import Illegal, Malformed, Refused, at
from combat.engine.shapes import ShapeCause, convert, plain_key, shortened
from combat.fightfile import loading, writing
from combat.fightfile.causes import Unplayable
from combat.models import Campaign, Content, Encounter
from combat.reports.transcript import complaint
from combat.reports.words import named
from combat.services import Denied, campaigns, content, encounters, names

MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 2**20
ENCOUNTERS = "encounters"


@dataclass
class Receipt:
    """What became of the file's entries, by name."""

    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the campaign's own differs, and stays
    same: list[str] = field(default_factory=list)


class Part(NamedTuple):
    """One game's part of a file, which the engine has accepted by itself."""

    shelf: Shelf
    indexes: dict[Key, int]  # of each entry in its table
    scenes: list[tuple[str, Data]]


def export(campaign: Campaign) -> str:
    file = {}
    for system, library in LIBRARIES.items():
        tables = campaign.content_for(system)
        part = {kind: tables[kind] for kind in library.KINDS if kind in tables}
        if own := campaign.encounters.filter(system=system).order_by("pk"):
            part[ENCOUNTERS] = [{"name": encounter.name, **encounter.scene} for encounter in own]
        file[system] = part
    return writing.dumped(file)


def take_in(campaign: Campaign, raw: bytes, *, replace: bool) -> Receipt:
    """Whole or not at all. An entry that the campaign has too, by id or name, is replaced or left alone."""
    if len(raw) > MOST_BYTES:
        raise Denied(
            _("The file is larger than {most} MB. Split it into several files.").format(most=MOST_MEGABYTES)
        )
    try:
        first, *more = loading.documents(loading.decoded(raw))
        if more:
            raise Denied(
                _("Line {number}: a second part begins here. Import each part as a file of its own.").format(
                    number=more[0].first_line
                )
            )
        loaded = first.load()
        try:
            return _take_in(campaign, _parts(loaded.data), replace)
        except Refused as error:
            raise Unplayable(error, line=loaded.line(error.place)) from None
    except Unplayable as error:
        raise Denied(complaint(error)) from None


def _parts(data: Any) -> dict[str, Part]:
    parts = {}
    for system, part in _keyed(data, tuple(LIBRARIES)).items():
        with at(system):
            parts[system] = _part(system, part)
    if not any(part.indexes or part.scenes for part in parts.values()):
        raise Denied(
            _("There is nothing to import in this file. Choose a file that has encounters or content.")
        )
    return parts


def _keyed(data: Any, known: tuple[str, ...]) -> Data:
    found = {}
    for key, value in convert(data, dict[str, Any]).items():
        if plain_key(key) not in known:
            raise Malformed(ShapeCause.UNKNOWN_KEY, key=shortened(key), known=known).at(key)
        if plain_key(key) in found:
            raise Malformed(ShapeCause.REPEATED_KEY, key=shortened(key)).at(key)
        found[plain_key(key)] = value
    return found


def _part(system: str, data: Any) -> Part:
    tables = {}
    for kind, entries in _keyed(data, (*LIBRARIES[system].KINDS, ENCOUNTERS)).items():
        with at(kind):
            tables[kind] = convert(entries, list[dict[str, Any]])
    written = tables.pop(ENCOUNTERS, [])
    encounters.check_count(len(written))
    read = Shelf(system, tables)
    indexes: dict[Key, int] = {}
    tidied = {}
    for kind, entries in tables.items():
        own = [find(_label(entry), read.table(kind)) for entry in entries]
        indexes |= {(kind, entry.id): index for index, entry in enumerate(own)}
        tidied[kind] = [read.library.written(entry) for entry in own]
    shelf = Shelf(system, tidied)
    scenes: dict[str, tuple[str, Data]] = {}
    for index, entry in enumerate(written):
        with at(ENCOUNTERS, index):
            name, scene = _encounter(entry, shelf)
            if folded(name) in scenes:
                raise Illegal(shelf.library.NAME_TAKEN, name=name).at("name")
        scenes[folded(name)] = name, scene
    return Part(shelf, indexes, list(scenes.values()))


def _label(entry: Data) -> str:
    """The id or name of an entry that the engine has accepted."""
    keys = {plain_key(key): value for key, value in entry.items()}
    label = next(keys[key] for key in ("id", "names", "name") if keys.get(key) is not None)
    return convert(label, Names).en if isinstance(label, dict) else convert(label, str)


def _encounter(entry: Data, shelf: Shelf) -> tuple[str, Data]:
    scene = {key: value for key, value in entry.items() if plain_key(key) != "name"}
    if len(scene) == len(entry):
        raise Malformed(ShapeCause.MISSING_KEY, key="name")
    with at("name"):
        name = encounters.checked_title(convert(next(entry[key] for key in entry if key not in scene), str))
    scene = shelf.library.tidy(scene)
    shelf.check_scene(scene)
    names.check_interactions(scene)
    return name, scene


@transaction.atomic
def _take_in(campaign: Campaign, parts: dict[str, Part], replace: bool) -> Receipt:
    campaigns.lock(campaign)
    receipt = Receipt()
    for system, part in parts.items():
        with at(system):
            _Merger(campaign, system, part, replace, receipt).merge()
    encounters.check_count(campaign.encounters.count())
    return receipt


class _Merger:
    def __init__(self, campaign: Campaign, system: str, part: Part, replace: bool, receipt: Receipt) -> None:
        self.campaign, self.system, self.part = campaign, system, part
        self.replace, self.receipt = replace, receipt
        self.before = content.shelf_of(campaign, system)
        self.rows = {(row.kind, row.data["id"]): row for row in campaign.content.filter(system=system)}
        self.ids: dict[Key, str] = {}  # the campaign's id for each of the file's entries

    def merge(self) -> None:
        self.match()
        taken = {}
        for key, entry in self.part.shelf.own():
            entry = self.relinked(entry) | {"id": self.ids[key]}
            row = self.rows.get((key[0], self.ids[key]))
            if self.takes(
                named(self.part.shelf.table(key[0])[key[1]].names), row.data if row else None, entry
            ):
                taken[key] = entry
        after = self.merged(taken)
        for (kind, _id), entry in taken.items():
            new = Content(campaign=self.campaign, system=self.system, kind=kind)
            content.store(self.rows.get((kind, entry["id"]), new), after, entry["id"])
        self.merge_encounters(after)
        content.check_change(self.campaign, self.system, self.before, after)

    def match(self) -> None:
        """By id first, which finds an entry that has been renamed since; then by name."""
        shelf = self.part.shelf
        self.ids = {key: key[1] for key in self.part.indexes if key in self.rows or shelf.ships(key)}
        unmatched = {key for key in self.rows if key not in self.ids}
        by_name = {(key[0], name): key for key in unmatched for name in _spellings(self.before, key)}
        for key in self.part.indexes:
            if key in self.ids:
                continue
            twins = (by_name.get((key[0], name)) for name in _spellings(shelf, key))
            if twin := next((twin for twin in twins if twin in unmatched), None):
                unmatched.remove(twin)
                self.ids[key] = twin[1]
            else:
                self.ids[key] = key[1] if re.fullmatch(content.ID, key[1]) else content.new_id()

    def relinked(self, data: Data) -> Data:
        relinked: Data = self.part.shelf.relinked(data, lambda key: self.ids.get(key, key[1]))
        return relinked

    def takes(self, name: str, ours: Data | None, theirs: Data) -> bool:
        receipt = self.receipt
        if ours == theirs:
            receipt.same.append(name)
            return False
        (receipt.added if ours is None else receipt.replaced if self.replace else receipt.kept).append(name)
        return ours is None or self.replace

    def merged(self, taken: dict[Key, Data]) -> Shelf:
        leaving = {(kind, entry["id"]) for (kind, _id), entry in taken.items()}
        tables: Data = {kind: [] for kind in self.before.library.KINDS}
        for key, entry in self.before.own():
            if key not in leaving:
                tables[key[0]].append(entry)
        sources: dict[tuple[str | int, ...], int] = {}
        for key, entry in taken.items():
            sources[key[0], len(tables[key[0]])] = self.part.indexes[key]
            tables[key[0]].append(entry)
        content.check_count(max(map(len, tables.values())))
        try:
            return Shelf(self.system, tables)
        except Refused as error:
            if error.place[:2] in sources:
                error.place = (error.place[0], sources[error.place[:2]], *error.place[2:])
            else:  # found in the campaign's own entry, whose name one of the file's has taken
                name = folded(str(error.facts.get("name")))
                rivals = (key for key in taken if name in _spellings(self.part.shelf, key))
                error.place = next(((key[0], self.part.indexes[key]) for key in rivals), ())
            raise

    def merge_encounters(self, after: Shelf) -> None:
        own = {folded(one.name): one for one in self.campaign.encounters.filter(system=self.system)}
        for index, (name, written) in enumerate(self.part.scenes):
            scene = self.relinked(written)
            encounter = own.get(folded(name))
            if self.takes(name, encounter.scene if encounter else None, scene):
                if self.receipt.kept:  # it was checked with the file's entries, not with these
                    with at(ENCOUNTERS, index):
                        after.check_scene(scene)
                encounter = encounter or Encounter(campaign=self.campaign, system=self.system)
                encounter.name, encounter.scene = name, scene
                encounter.save()


def _spellings(shelf: Shelf, key: Key) -> list[str]:
    both = shelf.table(key[0])[key[1]].names
    return [folded(both.en), folded(both.ru)]
