"""The owner's page: which groups may use the bot."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from combat.admin.base import DeskAdmin
from combat.admin.scope import gm_of
from combat.admin.site import Section
from combat.models import Server


@admin.register(Server)
class ServerAdmin(DeskAdmin):
    section = Section.SERVER
    about = _(
        "With this off, a new group waits on your front page until you let it in. Groups that play already"
        " go on; to keep one out, open its campaign."
    )
    fieldsets = [(None, {"fields": ["admits_all"], "description": about})]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return gm_of(request).is_owner

    has_change_permission = has_view_permission

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if self.has_view_permission(request):
            return redirect("admin:combat_server_change", Server.get().pk)
        return super().changelist_view(request, extra_context)
