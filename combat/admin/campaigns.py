from django.contrib import admin

from combat.admin.base import DeskAdmin
from combat.models import Campaign


@admin.register(Campaign)
class CampaignAdmin(DeskAdmin):
    fields = ["name"]
