"""What every page of the desk is built on. Nothing is shown or allowed until a page asks for it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import NestedObjects, get_fields_from_path, unquote
from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import capfirst

from combat.admin.scope import campaign_of, gm_of, visible
from combat.admin.site import Section
from combat.engine.refusals import Refused
from combat.reports.refusals import refusal
from combat.reports.words import plain
from combat.services import Denied


@contextmanager
def as_form_error() -> Iterator[None]:
    """The engine's or a service's refusal becomes an error of the form that is being cleaned."""
    try:
        yield
    except Refused as error:
        raise ValidationError(plain(refusal(error))) from None
    except Denied as error:
        raise ValidationError(str(error)) from None


@contextmanager
def showing_refusal(form: BaseForm) -> Iterator[None]:
    """The same for a form that has been cleaned, and is being acted on."""
    try:
        with as_form_error():
            yield
    except ValidationError as error:
        form.add_error(None, error)


def yaml_file(name: str, text: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.yaml")}
    return HttpResponse(text, "application/yaml; charset=utf-8", headers=headers)


class VisibleFilter(admin.RelatedFieldListFilter):
    include_empty_choice = False

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        return [(row.pk, str(row)) for row in visible(field.related_model, gm_of(request))]


class DeskAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    section: Section | None = Section.PLAY  # None keeps it out of the menu
    place = 50  # within its section
    can_add = False
    can_change = False
    can_delete = False
    view_on_site = False
    deletion_note: Any = ""  # what else he should know before he deletes
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER

    def own_pages(self) -> Mapping[str, Callable[..., HttpResponse]]:
        """Views of one row, by their names in its address. Each takes `object_id`."""
        return {}

    def get_urls(self) -> list[URLPattern]:
        guarded, prefix = self.admin_site.admin_view, f"combat_{self.opts.model_name}"
        own = [
            path(f"<int:object_id>/{name}/", guarded(view), name=f"{prefix}_{name}")
            for name, view in self.own_pages().items()
        ]
        return own + super().get_urls()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return visible(self.model, gm_of(request)).order_by(*self.get_ordering(request) or ["pk"])

    def get_field_queryset(self, db: str | None, db_field: Any, request: Any) -> QuerySet[Any]:
        return visible(db_field.related_model, gm_of(request))

    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if field and db_field.is_relation:
            field.widget = getattr(field.widget, "widget", field.widget)  # no pop-ups: they fail on a phone
        return field

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """Never Django's default, which is every column."""
        named = self.fields or getattr(getattr(self.form, "Meta", None), "fields", None) is not None
        return super().get_fields(request, obj) if named else self.get_readonly_fields(request, obj)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return True

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.can_add

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.can_change

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.can_delete

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        row = super().get_object(request, object_id, from_field)
        if campaign := campaign_of(row):
            timezone.activate(campaign.time_zone)  # until the site's `admin_view` ends
        return row

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def object_or_404(self, request: HttpRequest, object_id: object) -> Any:
        if (row := self.get_object(request, unquote(str(object_id)))) is None:
            raise Http404
        return row

    def page(self, request: HttpRequest, template: str, title: object, **context: Any) -> TemplateResponse:
        """A page of its own, whose template extends `admin/desk/page.html`."""
        context = self.admin_site.each_context(request) | {"opts": self.opts, "title": title} | context
        return TemplateResponse(request, template, context)

    def get_list_filter(self, request: HttpRequest) -> Any:
        def scoped(item: Any) -> Any:
            is_relation = isinstance(item, str) and get_fields_from_path(self.model, item)[-1].is_relation
            return (item, VisibleFilter) if is_relation else item

        return [scoped(item) for item in super().get_list_filter(request)]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django lets a URL filter by any column, and `?seed__startswith=a` would spell out a secret."""
        for item in self.list_filter:
            name = item[0] if isinstance(item, tuple | list) else getattr(item, "parameter_name", item)
            if lookup in (name, *(f"{name}__{end}" for end in ("exact", "id__exact", "isnull"))):
                return True
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Counts of what has a page of its own. Django would name every row that goes, secret or not."""
        collector = NestedObjects(using="default", origin=objs)
        collector.collect(objs)
        going: dict[Any, Any] = collector.model_objs
        counts = {
            capfirst(model._meta.verbose_name_plural): len(rows)
            for model, rows in going.items()
            if self.admin_site.is_registered(model) and model not in (self.model, self.opts.concrete_model)
        }
        obstacles = [reason for row in objs for reason in self.obstacles(row)]
        notes = [self.deletion_note] if self.deletion_note else []
        return notes, counts, set(), obstacles or [str(row) for row in collector.protected]

    def obstacles(self, row: Model) -> list[str]:
        """Why it cannot be deleted now, in sentences."""
        return []
