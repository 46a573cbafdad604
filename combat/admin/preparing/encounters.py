"""Encounters: their list and form, and the pages that simulate and start one."""

from typing import Any

from django.contrib import admin, messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from combat.admin.base import showing_refusal
from combat.admin.games import FORMS
from combat.admin.preparing import plots
from combat.admin.preparing.base import PreparedAdmin, name_of_copy
from combat.admin.preparing.forms import PreparedForm
from combat.admin.preparing.parties import SimulateForm, StartForm
from combat.admin.scope import gm_of
from combat.admin.site import Section
from combat.engine.games import GAMES
from combat.engine.library import LIBRARIES
from combat.models import Campaign, Encounter
from combat.reports.reporters import REPORTERS
from combat.reports.times import duration
from combat.reports.words import named
from combat.services import content, encounters, simulations


@admin.register(Encounter)
class EncounterAdmin(PreparedAdmin):
    section, place = Section.PREPARE, 10
    change_list_template = "admin/preparing/encounter_list.html"
    list_display = ["name", "system", "players", "buttons"]

    def object_or_404(self, request: HttpRequest, object_id: object) -> Any:
        encounter = super().object_or_404(request, object_id)
        encounters.check_unsealed(Encounter.objects.filter(pk=encounter.pk), gm_of(request))
        return encounter

    def own_pages(self) -> dict[str, Any]:
        return {"start": self.start_view, "simulate": self.simulate_view, "progress": self.progress_view}

    @admin.display(description=gettext_lazy("Room for players"))
    def players(self, row: Encounter) -> str:
        seating = row.seating
        return str(seating.most) if seating.fewest == seating.most else f"{seating.fewest}–{seating.most}"

    @admin.display(description="")
    def buttons(self, row: Encounter) -> str:
        return format_html(
            '<span class="buttons"><a class="button" href="{}">{}</a> <a class="button plain" href="{}">{}</a>'
            ' <a class="button plain" href="{}">{}</a></span>',
            self.url("start", row.pk),
            _("Start the fight"),
            self.url("simulate", row.pk),
            _("Simulate"),
            f"{self.url('add')}?copy={row.pk}",
            _("Make a copy"),
        )

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"games": _games()})

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if "copy" not in request.GET and request.GET.get("game") not in FORMS:
            return self.page(request, "admin/preparing/games.html", _("A new encounter"), games=_games())
        return super().add_view(request, form_url, extra_context)

    def new_row(self, request: HttpRequest, campaign: Campaign, original: Any) -> Encounter:
        if original:
            name = name_of_copy(original.name, encounters.LONGEST_TITLE)
            return Encounter(campaign=campaign, system=original.system, name=name, scene=original.scene)
        system = request.GET["game"]
        if "example" not in request.GET:
            return Encounter(campaign=campaign, system=system, scene={})
        for offer in GAMES[system].OFFERS:
            if offer.id == request.GET["example"]:
                scene = LIBRARIES[system].tidy(offer.scene)
                return Encounter(campaign=campaign, system=system, name=named(offer.names), scene=scene)
        raise Http404

    def form_for(self, row: Encounter, data: Any) -> PreparedForm:
        shelf = content.shelf_of(row.campaign, row.system)
        return FORMS[row.system].encounter(data, row.campaign, shelf, row.scene | {"name": row.name})

    def store(self, row: Encounter, form: PreparedForm) -> None:
        row.scene = form.entry()
        row.name = row.scene.pop("name")
        encounters.save(row)

    def after_saving(self, request: HttpRequest, row: Encounter) -> str:
        page = next((page for page in ("start", "simulate") if f"_{page}" in request.POST), "change")
        return self.url(page, row.pk)

    def start_view(self, request: HttpRequest, object_id: int) -> HttpResponse:
        encounter = self.object_or_404(request, object_id)
        form = StartForm(request.POST if request.method == "POST" else None, encounter)
        if form.is_valid():
            choices = {key: form.cleaned_data[key] for key in ("round_time", "lasting", "hold")}
            with showing_refusal(form):
                fight = encounters.start(encounter, gm_of(request), form.entrants(), **choices)
                messages.success(request, _("The fight has begun. The bot is telling the players."))
                return redirect("admin:combat_fight_change", fight.pk)
        return self.page(
            request, "admin/preparing/start.html", _("Start the fight"), form=form, original=encounter
        )

    def simulate_view(self, request: HttpRequest, object_id: int) -> HttpResponse:
        encounter = self.object_or_404(request, object_id)
        if "stop" in request.POST:
            simulations.stop(encounter)
            return redirect(request.path)
        simulation = simulations.latest(encounter)
        form = SimulateForm(request.POST if request.method == "POST" else None, encounter, simulation)
        if form.is_valid():
            with showing_refusal(form):
                simulations.ask(encounter, gm_of(request), form.party())
                return redirect(request.path)
        return self.page(
            request,
            "admin/preparing/simulate.html",
            _("Simulation"),
            form=form,
            original=encounter,
            simulation=simulation,
            results=simulation and simulation.outcomes and plots.results(simulation),
            out_of_date=simulation and simulation.scene != simulations.basis(encounter),
            fights=simulations.FIGHTS,
            time_limit=duration(simulations.TIME_LIMIT),
        )

    def progress_view(self, request: HttpRequest, object_id: int) -> HttpResponse:
        simulation = simulations.latest(self.object_or_404(request, object_id))
        if simulation is None or not simulation.under_way:
            return JsonResponse({"over": True})
        return JsonResponse({"over": False, "played": simulation.played})


def _games() -> list[tuple[str, str, list[tuple[str, str]]]]:
    """Each game, with the scenes that it ships."""
    return [
        (
            system,
            REPORTERS[system].title(),
            [(one.id, REPORTERS[system].offer(one)) for one in GAMES[system].OFFERS],
        )
        for system in sorted(FORMS)
    ]
