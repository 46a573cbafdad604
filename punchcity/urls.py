from django.contrib import admin
from django.urls import path
from django.views.generic import RedirectView
from django.views.i18n import set_language

from combat.admin.entrance import enter

urlpatterns = [
    path("", RedirectView.as_view(url="/admin/")),
    path("enter/<str:token>", enter, name="enter"),
    path("language/", set_language, name="set_language"),
    path("admin/", admin.site.urls),
]
