"""The page on which a GM adds, copies or changes something of one of his campaigns."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from combat.admin.base import DeskAdmin, showing_refusal
from combat.admin.preparing.forms import PreparedForm
from combat.admin.scope import campaigns_of, gm_of
from combat.engine.refusals import Refused
from combat.models import Campaign
from combat.services import campaigns


def name_of_copy(name: str, most: int) -> str:
    words = _("{name} (copy)")
    return words.format(name=name[: most - len(words.format(name=""))])


class PreparedAdmin(DeskAdmin):
    can_add = can_change = can_delete = True
    ordering = ["name"]
    search_fields = ["name"]
    list_filter = ["campaign"]
    sortable_by = ()

    def new_row(self, request: HttpRequest, campaign: Campaign, original: Any) -> Any:
        """Not yet saved. It starts as a copy of the original, or of the example that the address names."""
        raise NotImplementedError

    def form_for(self, row: Any, data: Any) -> PreparedForm:
        raise NotImplementedError

    def store(self, row: Any, form: PreparedForm) -> None:
        raise NotImplementedError

    def after_saving(self, request: HttpRequest, row: Any) -> str:
        if "_addanother" in request.POST:
            return self.url("add") + f"?campaign={row.campaign_id}"
        return self.url("changelist")

    def url(self, page: str, *args: Any) -> str:
        return reverse(f"admin:combat_{self.opts.model_name}_{page}", args=args)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("campaign")

    def get_list_display(self, request: HttpRequest) -> Any:
        several = campaigns_of(gm_of(request)).count() > 1
        return [*self.list_display, *(["campaign"] if several else [])]

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        if object_id is not None:
            row = self.object_or_404(request, object_id)
            if request.method != "POST":
                return self._edit(request, row)
            with transaction.atomic():
                campaigns.lock(row.campaign)  # and read it again: another GM may be saving it now
                return self._edit(request, self.object_or_404(request, object_id))
        if "copy" in request.GET:
            original = self.object_or_404(request, request.GET["copy"])
            return self._edit(request, self.new_row(request, original.campaign, original))
        his = list(campaigns_of(gm_of(request)).order_by("name"))
        if "campaign" in request.GET:
            his = [campaign for campaign in his if str(campaign.pk) == request.GET["campaign"]]
            if not his:
                raise Http404
        if len(his) != 1:
            return self.page(
                request, "admin/preparing/campaigns.html", _("For which campaign?"), campaigns=his
            )
        return self._edit(request, self.new_row(request, his[0], None))

    def _edit(self, request: HttpRequest, row: Any) -> HttpResponse:
        adding = row.pk is None
        title = capfirst(_("New {kind}").format(kind=self.opts.verbose_name)) if adding else row.name
        form = self.form_for(row, request.POST if request.method == "POST" else None)
        if form.is_bound and self._saved(row, form):
            if adding:
                self.log_addition(request, row, [{"added": {}}])
            else:
                self.log_change(request, row, _("Changed."))
            messages.success(request, _("Saved: {name}.").format(name=row.name))
            return redirect(self.after_saving(request, row))
        return self.page(request, form.template, title, form=form, media=form.media, row=row, adding=adding)

    def _saved(self, row: Any, form: PreparedForm) -> bool:
        if row.pk:
            form.check_stamp(form.initial["stamp"])
        if not form.is_valid():
            return False
        with showing_refusal(form):
            try:
                self.store(row, form)
                return True
            except Refused as error:
                form.refuse(error)
        return False
