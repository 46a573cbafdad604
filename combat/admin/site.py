"""The admin site: who gets in, the menu, and the zone in which times are shown."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin import AdminSite
from django.db.models import TextChoices
from django.http import HttpRequest
from django.template.response import SimpleTemplateResponse, TemplateResponse
from django.urls import URLPattern, URLResolver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from combat.admin import front
from combat.admin.scope import campaigns_of, gm_of
from combat.services import Denied
from combat.services.logins import may_enter


class Section(TextChoices):
    """The menu's headings, in order."""

    PLAY = "play", _("Playing")
    PREPARE = "prepare", _("Preparing")
    BRAWL = "brawl", _("For brawls")
    DUEL = "duel", _("For duels")
    SERVER = "server", _("Server")


class Desk(AdminSite):
    site_header = site_title = "Punch City"
    index_title = _("The GM's desk")
    site_url = None
    enable_nav_sidebar = False
    empty_value_display = "—"

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        self.disable_action("delete_selected")

    def has_permission(self, request: HttpRequest) -> bool:
        """Asked anew for every page, so a GM who is removed is out at once."""
        return super().has_permission(request) and may_enter(gm_of(request))

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def in_his_zone(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            zones = campaigns_of(gm_of(request)).order_by("pk").values_list("time_zone", flat=True)
            with timezone.override(zones.first()):
                try:
                    response = view(request, *args, **kwargs)
                except Denied as error:
                    context = self.each_context(request) | {"title": self.index_title, "reason": error}
                    response = TemplateResponse(request, "admin/desk/denied.html", context, status=403)
                return response.render() if isinstance(response, SimpleTemplateResponse) else response

        return super().admin_view(in_his_zone, cacheable)

    def get_urls(self) -> list[URLResolver | URLPattern]:
        # Django's "view on site" would look up any row of any table.
        return [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context = super().each_context(request)
        if context["has_permission"]:
            context |= {"gm": gm_of(request), "menu": self.menu(context["available_apps"])}
        return context

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        return super().get_app_list(request, app_label) if self.has_permission(request) else []

    def menu(self, apps: list[dict[str, Any]]) -> list[tuple[object, list[dict[str, Any]]]]:
        pages: list[tuple[Any, dict[str, Any]]] = [
            (self.get_model_admin(page["model"]), page) for app in apps for page in app["models"]
        ]
        pages.sort(key=lambda pair: pair[0].place)
        sections = [
            (section.label, [page for admin, page in pages if admin.section == section])
            for section in Section
        ]
        return [(title, pages) for title, pages in sections if pages]

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        context = self.each_context(request) | front.needs(gm_of(request)) | {"title": self.index_title}
        return TemplateResponse(request, "admin/desk/front.html", context)

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> TemplateResponse:
        return TemplateResponse(
            request, "admin/desk/menu.html", self.each_context(request) | {"title": _("Menu")}
        )
