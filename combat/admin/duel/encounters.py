"""The form for a prepared duel."""

from django import forms
from django.utils.translation import gettext as _

from combat.admin.duel.content import move_choices
from combat.admin.duel.sheets import Options
from combat.admin.entries import by_name, number, one_of, some_of
from combat.admin.preparing.forms import EncounterForm, Place
from combat.engine.duel.content import FARTHEST, MOST_HP, NEAREST
from combat.engine.game import LONGEST_NAME, Data

BY_GM = "gm"
NPC_FIELDS = {"name": "npc_name", "moves": "moves", "hp": "npc_hp"}


class DuelEncounterForm(EncounterForm):
    SYSTEM, OPTIONS = "duel", Options

    def build(self) -> None:
        known = self.shelf.known
        for npc in self.stored.get("fighters", ()):
            shown = {
                "opponent": npc.get("computer", BY_GM),
                "npc_name": npc["name"],
                "npc_hp": npc.get("hp"),
                "style" if isinstance(npc["moves"], str) else "moves": npc["moves"],
            }
            self.initial.update(shown)
        opponents = [
            (BY_GM, _("An NPC whose orders I write")),
            ("gentle", _("An NPC played by the gentle computer")),
            ("strong", _("An NPC played by the strong computer")),
        ]
        self.fields |= {
            "arena": one_of(_("Arena"), by_name(known.arenas), None),
            "opponent": one_of(_("Who is the opponent"), opponents, _("Another player")),
            "npc_name": forms.CharField(label=_("The NPC's name"), max_length=LONGEST_NAME, required=False),
            "style": one_of(_("Fighting style"), by_name(known.styles), _("own moves, ticked below")),
            "npc_hp": number(_("The NPC's HP"), 1, MOST_HP),
            "moves": some_of(_("Seven moves"), move_choices(known)),
            "hp": number(_("Starting HP"), 1, MOST_HP),
            "distance": number(_("Starting distance"), NEAREST, FARTHEST),
        }
        for name in ("arena", "opponent"):
            self.fields[name].widget.attrs["class"] = "wide"
        for name in ("npc_name", "style", "npc_hp"):
            self.fields[name].widget.attrs["data-with"] = "opponent"
        self.fields["moves"].widget.attrs |= {"data-with": "opponent", "data-without": "style"}
        self.group(_("If not as the arena has it"), "hp", "distance")

    def clean(self) -> Data:
        if self.cleaned_data.get("opponent") and self.cleaned_data.get("npc_name") == "":
            self.add_error("npc_name", _("Name the NPC."))
        return self.cleaned_data

    def entry(self) -> Data:
        entry = super().entry()
        scene: Data = {
            key: entry[key] for key in ("name", "arena", "hp", "distance", "options") if key in entry
        }
        if opponent := entry.get("opponent"):
            npc = {
                "name": entry["npc_name"],
                "moves": entry.get("style") or entry.get("moves", []),
                "hp": entry.get("npc_hp"),
                "computer": None if opponent == BY_GM else opponent,
            }
            scene["fighters"] = [npc]
        return scene

    def field_at(self, place: Place) -> str | None:
        match place:
            case ("fighters", _, str(key), *_):
                return NPC_FIELDS.get(key)
        return super().field_at(place)
