from django.contrib import admin
from django.urls import path
from django.views.generic import RedirectView

from punchcity.health import healthz

urlpatterns = [
    path("", RedirectView.as_view(url="/admin/")),
    path("healthz", healthz),
    path("admin/", admin.site.urls),
]
