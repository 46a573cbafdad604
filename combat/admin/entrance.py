"""The page that a login link opens."""

from django.conf import settings
from django.contrib import admin, auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from combat.services import logins

LANGUAGE_KEPT = 365 * 24 * 3600


@never_cache
def enter(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up: Telegram and browsers fetch links that nobody has opened."""
    player = logins.holder(token)
    language = translation.get_language()
    if player and player.chat_id and settings.LANGUAGE_COOKIE_NAME not in request.COOKIES:
        language = player.language
    if request.method == "POST" and (user := logins.redeem(token)):
        auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
        response = redirect("admin:index")
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, LANGUAGE_KEPT, samesite="Lax")
        return response
    if player is None and admin.site.has_permission(request):
        return redirect("admin:index")
    with translation.override(language):
        context = admin.site.each_context(request) | {"title": _("The GM's desk"), "player": player}
        return render(request, "admin/desk/enter.html", context, status=200 if player else 410)
