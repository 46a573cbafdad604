"""The brawl's `Reporter`."""

from django.utils.translation import gettext_noop

from combat.reports.brawl.articles import articles as articles
from combat.reports.brawl.export import as_json as as_json
from combat.reports.brawl.hints import hints as hints
from combat.reports.brawl.hints import seen as seen
from combat.reports.brawl.naming import side as side
from combat.reports.brawl.overview import offer as offer
from combat.reports.brawl.overview import opening as opening
from combat.reports.brawl.overview import sheet as sheet
from combat.reports.brawl.overview import title as title
from combat.reports.brawl.picture import picture as picture
from combat.reports.brawl.previews import order as order
from combat.reports.brawl.rulings import quick_rulings as quick_rulings
from combat.reports.brawl.screens import allowed as allowed
from combat.reports.brawl.screens import screen as screen
from combat.reports.brawl.screens import sheet_screen as sheet_screen
from combat.reports.brawl.story import story as story
from combat.reports.brawl.summary import summary as summary

CALLS = gettext_noop("Gather a brawl"), gettext_noop("Invite friends to a brawl")
PRIVATE_PICTURES = True
