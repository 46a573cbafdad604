"""The duel's `Reporter`."""

from django.utils.translation import gettext_noop

from combat.reports.duel.articles import articles as articles
from combat.reports.duel.export import as_json as as_json
from combat.reports.duel.hints import hints as hints
from combat.reports.duel.hints import seen as seen
from combat.reports.duel.orders import allowed as allowed
from combat.reports.duel.orders import order as order
from combat.reports.duel.picture import picture as picture
from combat.reports.duel.rulings import quick_rulings as quick_rulings
from combat.reports.duel.screens import screen as screen
from combat.reports.duel.screens import sheet_screen as sheet_screen
from combat.reports.duel.sheets import offer as offer
from combat.reports.duel.sheets import opening as opening
from combat.reports.duel.sheets import sheet as sheet
from combat.reports.duel.sheets import side as side
from combat.reports.duel.sheets import title as title
from combat.reports.duel.story import story as story
from combat.reports.duel.story import summary as summary

CALLS = gettext_noop("Challenge someone to a duel"), gettext_noop("Invite a friend to a duel")
PRIVATE_PICTURES = False
