"""The list of fights, a fight's page, and the pages of its actions."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, override

from combat.admin.base import DeskAdmin, yaml_file
from combat.admin.fights import history, mending, ordering, pacing, page
from combat.admin.fights.action import Action, count_in
from combat.admin.fights.table import Table
from combat.admin.scope import gm_of
from combat.engine.refusals import Ambiguous, Refused
from combat.models import Fight, Seat
from combat.reports.endings import ending
from combat.reports.refusals import refusal
from combat.reports.words import paragraphs, plain
from combat.services import Denied, MovedOn, exports, gm

View = Callable[[HttpRequest, Table], HttpResponse]
MOST_GUESSES = 6


class FightList(ChangeList):
    def get_queryset(self, request: HttpRequest, exclude_parameters: Any = None) -> Any:
        return super().get_queryset(request, exclude_parameters).defer("rules", "state")


@admin.register(Fight)
class FightAdmin(DeskAdmin):
    place = 10
    can_delete = True
    deletion_note = gettext_lazy(
        "Its narration goes too, and its result leaves the records and ratings. "
        "Characters keep the gear and Continues that they have now."
    )
    list_display = ["title", "campaign", "system", "stage", "round_now", "deadline", "started_at"]
    list_filter = ["stage", "system", "campaign"]
    list_select_related = ["campaign"]
    search_fields = ["title"]
    ordering = [F("ended_at").desc(nulls_first=True), "-pk"]  # type: ignore[list-item]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Fight]:
        return super().get_queryset(request).defer("setup")

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return FightList

    @admin.display(description=gettext_lazy("round"), ordering="round")
    def round_now(self, fight: Fight) -> int:
        return max(fight.round - bool(fight.ended_at), 0)

    def own_pages(self) -> dict[str, Any]:
        views: dict[str, View] = {
            "picture": self.picture,
            "preview": self.preview,
            "file": self.file,
            "forum": self.forum,
        }
        for action in (*pacing.ACTIONS, *ordering.ACTIONS, *mending.ACTIONS):
            views[action.name] = partial(self.act, action)
        return {name: self._at_table(view) for name, view in views.items()}

    def _at_table(self, view: View) -> Callable[..., HttpResponse]:
        def at_table(request: HttpRequest, object_id: object) -> HttpResponse:
            table = Table(self.object_or_404(request, object_id), gm_of(request))
            try:
                return view(request, table)
            except Denied as error:
                messages.error(request, str(error))
                return redirect(table.url())

        return at_table

    def _page(
        self, request: HttpRequest, table: Table, name: str, title: object, **context: Any
    ) -> HttpResponse:
        context = {"table": table, "fight": table.fight, "original": table.fight} | context
        return self.page(request, f"admin/desk/fight/{name}.html", title, **context)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        table = Table(self.object_or_404(request, object_id), gm_of(request))
        return self._page(request, table, "fight", table.fight.title, original=None, **page.context(table))

    def picture(self, request: HttpRequest, table: Table) -> HttpResponse:
        return history.png(history.present_picture(table))

    def preview(self, request: HttpRequest, table: Table) -> HttpResponse:
        played = gm.preview(table.fight.pk, table.gm)
        picture = table.reporter.picture(played, None)
        return self._page(
            request,
            table,
            "preview",
            _("Preview of the round"),
            story=paragraphs(*table.reporter.story(played), ending(played.after)),
            picture=picture and b64encode(picture).decode(),
            rolls_dice=table.game.rolls_dice(played.before),
            awaited=[seat.name for seat in table.bout.seats if seat.awaited],
        )

    def file(self, request: HttpRequest, table: Table) -> HttpResponse:
        """With `?public`, the file that a trusted GM can hand to the players."""
        text = exports.fight_file(table.fight.pk, None if "public" in request.GET else table.gm)
        return yaml_file(f"fight-{table.fight.pk}", text)

    def forum(self, request: HttpRequest, table: Table) -> HttpResponse:
        with override(table.fight.language):
            text = exports.forum_text(table.fight.pk)
        return self._page(request, table, "forum", _("Text for a forum post"), text=text)

    def act(self, kind: type[Action], request: HttpRequest, table: Table) -> HttpResponse:
        """Whatever refuses a form, it comes back with what he typed, and with the fight as it now stands."""
        if kind.secret:
            gm.check_trusted(table.fight, table.gm)
        posted = request.POST if request.method == "POST" else None
        if posted is None and table.fight.ended_at and not kind.even_ended:
            raise Denied(_("This fight is over."))
        seat = _chosen_seat(request, table) if kind.about_fighter else None
        action, guesses = kind(table, seat), []
        form = action.form(posted)
        if posted is not None and form.is_valid():
            try:
                action.run(form, (table.fight.pk, count_in(posted, "revision"), table.gm), posted)
            except MovedOn as error:
                form.add_error(None, [str(error), _("Look again, and if it still suits, send it once more.")])
            except Denied as error:
                form.add_error(None, str(error))
            except Refused as error:
                form.add_error(None, plain(refusal(error)))
                if isinstance(error, Ambiguous) and seat:
                    guesses = [table.write(seat, guess) for guess in error.guesses[:MOST_GUESSES]]
            else:
                messages.success(request, action.done)
                return redirect(table.url())
        return self._page(
            request,
            table,
            "action",
            action.title,
            action=action,
            form=form,
            guesses=guesses,
            seat=seat,
            sheet=seat and table.steering.sheet(table.view, seat.number),
            position=table.steering.position(table.view),
            round_title=history.round_title(table.fight.round),
        )

    def obstacles(self, row: Any) -> list[str]:
        return (
            [] if row.ended_at else [_("The fight is still on. End it first, so that its players are told.")]
        )

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would read the whole fight again with each of its orders and notices."""
        (fight,) = objs
        going = (fight.orders, fight.rounds)
        counts = {capfirst(rows.model._meta.verbose_name_plural): n for rows in going if (n := rows.count())}
        return [self.deletion_note], counts, set(), self.obstacles(fight)

    def delete_model(self, request: HttpRequest, obj: Fight) -> None:
        gm.delete(obj.pk, gm_of(request))


def _chosen_seat(request: HttpRequest, table: Table) -> Seat:
    number = count_in(request.GET, "fighter")
    if not 0 <= number < min(len(table.bout.seats), len(table.view.fighters)):
        raise Denied(_("There is no such fighter in this fight."))
    return table.bout.seats[number]
