"""The form for a prepared brawl. Its map is painted by `static/preparing/editor.js`."""

from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext as _

from combat.admin.brawl.fields import cell, things
from combat.admin.brawl.rulings import RulingForm
from combat.admin.brawl.sheets import Options
from combat.admin.entries import by_name, flag
from combat.admin.preparing.forms import (
    EncounterForm,
    Place,
    in_language,
    interaction_name,
    interaction_words,
)
from combat.engine.brawl.board import FLOOR, LONGEST_SIDE
from combat.engine.brawl.content import BEHAVIOURS, MOST_FIGHTERS
from combat.engine.brawl.library import MOST_INTERACTIONS, Drawing
from combat.engine.brawl.setup.forms import Words
from combat.engine.game import Data
from combat.engine.refusals import Refused
from combat.reports.brawl import things as words
from combat.reports.refusals import refusal
from combat.reports.words import language, named, plain

DRAWN = Drawing.__struct_fields__
BLANK: Data = {
    "map": "\n".join([FLOOR * 8] * 8),
    "starts": {"heroes": ["A4", "A5", "A3", "A6"]},
    "side_names": {"heroes": {"en": "Heroes", "ru": "Герои"}, "gang": {"en": "Enemies", "ru": "Враги"}},
}


class InteractionForm(RulingForm):
    def __init__(self, *args: Any, initial: Any = None, **kwargs: Any) -> None:
        self.stored = initial or {}
        shown = {key: in_language(self.stored.get(key)) for key in ("name", "narration")}
        super().__init__(*args, initial={"once": True} | self.stored | shown, **kwargs)
        self.fields = {
            "name": interaction_name(),
            "at": cell(
                _("At the cell"), help_text=_("A fighter must be on it or next to it. If empty, anywhere.")
            ),
            "once": flag(_("It works only once")),
            **self.fields,
        }

    def entry(self) -> Data:
        both_languages = {
            key: self.stored[key]
            for key in ("name", "narration")
            if key in self.stored and key not in self.changed_data
        }
        return super().entry() | both_languages | {"once": self.cleaned_data["once"]}


class BrawlEncounterForm(EncounterForm):
    SYSTEM, OPTIONS = "brawl", Options
    template = "admin/preparing/brawl.html"

    class Media:
        css = {"all": ["preparing/editor.css"]}
        js = [forms.widgets.Script("preparing/editor.js", type="module")]

    def build(self) -> None:
        stored = {key: self.stored[key] for key in DRAWN if key in self.stored} or BLANK
        sent = _drawing(self.data.get("drawing", "")) if self.is_bound else None
        self.garbled = self.is_bound and sent is None
        self.drawing = sent or stored
        self.map_error = self.faulty_cell = ""
        sides = [*self.drawing.get("side_names", ()), *self.drawing.get("starts", ())]
        npcs = self.drawing.get("fighters", ())
        self.add_list(
            "interactions",
            InteractionForm,
            interaction_words(),
            most=MOST_INTERACTIONS,
            content=self.shelf.known,
            fighters=[
                *dict.fromkeys(
                    [*(in_language(npc["name"]) for npc in npcs if npc.get("name")), *self._named()]
                )
            ],
            sides={
                side: in_language(self.drawing.get("side_names", {}).get(side, side))
                for side in (*sides, *(npc["side"] for npc in npcs))
            },
        )

    def _named(self) -> list[str]:
        """Whom the stored interactions name, so that none of their choices is silently dropped."""
        return [
            part[key]
            for one in self.stored.get("interactions", ())
            for part in (one, *one.get("effects", ()), *one.get("failure", ()))
            for key in ("who", "against")
            if key in part
        ]

    def clean(self) -> Data:
        if self.garbled:
            self.add_error(None, _("The map did not arrive whole, so it is shown as it was last saved."))
        return self.cleaned_data

    def entry(self) -> Data:
        entry = super().entry()
        return entry | self.drawing | {"title": entry["name"], "players": self.stored.get("players", {})}

    def refuse(self, error: Refused) -> None:
        if not error.place or error.place[0] not in (*DRAWN, "players"):
            super().refuse(error)
            return
        self.map_error = plain(refusal(error))
        self.faulty_cell = error.facts.get("cell") or self._cell_at(error.place)

    def _cell_at(self, place: Place) -> str:
        match place:
            case ("fighters", int(index), *_):
                return str(self.drawing["fighters"][index]["at"])
            case ("objects" | "loot", str(name), *_):
                return name
        return ""

    def editor(self) -> Data:
        """What the editor's script starts from."""
        return {
            "drawing": self.drawing,
            "language": language(),
            "longest": LONGEST_SIDE,
            "mostSides": MOST_FIGHTERS,
            "faultyCell": self.faulty_cell,
            "unsaved": self.is_bound,
        }

    def palette(self) -> Data:
        known = self.shelf.known
        own_first = sorted(known.npcs.items(), key=lambda pair: self.shelf.ships(("npcs", pair[0])))
        return {
            "npcs": [(id, named(npc.names), words.npc(known, npc)) for id, npc in own_first],
            "weapons": by_name(known.weapons),
            "things": things(known),
            "tables": by_name(known.loot_tables),
            "behaviours": by_name(BEHAVIOURS),
        }


class _Placed(msgspec.Struct):
    side: str
    at: str
    name: Words | None = None


class _Sketch(msgspec.Struct, forbid_unknown_fields=True):
    """The shape that the editor works on. A number out of range must still come back to be mended."""

    map: str
    starts: dict[str, list[str]] = {}
    free_for_all: bool = False
    side_names: dict[str, Words] = {}
    objects: dict[str, Data] = {}
    loot: dict[str, list[str]] = {}
    fighters: list[_Placed] = []


def _drawing(text: str) -> Data | None:
    try:
        drawing: Data = msgspec.json.decode(text)
        msgspec.convert(drawing, _Sketch)
    except (msgspec.DecodeError, RecursionError):
        return None
    return drawing
