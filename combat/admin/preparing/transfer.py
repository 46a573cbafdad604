"""The page that exports a campaign's content to a file, and imports such a file."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst, slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from combat.admin.base import DeskAdmin, yaml_file
from combat.admin.scope import gm_of
from combat.admin.site import Section
from combat.models.preparation import ContentFile
from combat.services import Denied, encounters, transfer

MOST_NAMED = 20


class ImportForm(forms.Form):
    file = forms.FileField(label=gettext_lazy("The file"))
    clashes = forms.ChoiceField(
        label=gettext_lazy("If the campaign already has something of the same name"),
        choices=[("keep", gettext_lazy("Keep the campaign's")), ("replace", gettext_lazy("Take the file's"))],
    )


@admin.register(ContentFile)
class ContentFileAdmin(DeskAdmin):
    section, place = Section.PREPARE, 90
    ordering = ["name"]

    def own_pages(self) -> dict[str, Any]:
        return {"export": self.export_view}

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        his = list(self.get_queryset(request))
        if len(his) == 1:
            return self.changeform_view(request, str(his[0].pk))
        return self.page(request, "admin/preparing/files.html", _("For which campaign?"), campaigns=his)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        if object_id is None:
            raise Http404
        campaign = self.object_or_404(request, object_id)
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        if form.is_valid():
            raw = form.cleaned_data["file"].read(transfer.MOST_BYTES + 1)
            try:
                receipt = transfer.take_in(campaign, raw, replace=form.cleaned_data["clashes"] == "replace")
            except Denied as error:
                form.add_error("file", [str(error), _("Nothing was imported.")])
            else:
                _tell(request, receipt)
                return redirect(request.path)
        title = capfirst(self.opts.verbose_name)
        return self.page(
            request,
            "admin/preparing/file.html",
            title,
            form=form,
            campaign=campaign,
            most=transfer.MOST_MEGABYTES,
        )

    def export_view(self, request: HttpRequest, object_id: int) -> HttpResponse:
        campaign = self.object_or_404(request, object_id)
        encounters.check_unsealed(campaign.encounters.all(), gm_of(request))
        return yaml_file(slugify(campaign.name, allow_unicode=True) or "campaign", transfer.export(campaign))


def _tell(request: HttpRequest, receipt: transfer.Receipt) -> None:
    for level, words, names in (
        (messages.SUCCESS, _("Added ({count}): {names}."), receipt.added),
        (messages.SUCCESS, _("Replaced with the file's ({count}): {names}."), receipt.replaced),
        (
            messages.WARNING,
            _("Different in the file, and kept as they were ({count}): {names}."),
            receipt.kept,
        ),
        (messages.INFO, _("Already here ({count}): {names}."), receipt.same),
    ):
        if names:
            shown = [*names[:MOST_NAMED], "…"] if len(names) > MOST_NAMED else names
            messages.add_message(request, level, words.format(count=len(names), names=", ".join(shown)))
