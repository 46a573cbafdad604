from django.utils.translation import gettext_noop as _

from combat.engine.brawl.library import SceneFault
from combat.engine.refusals import Cause

WORDING: dict[Cause, str] = {
    SceneFault.NO_STARTS: _("The players have nowhere to stand. Mark a starting cell for each of them."),
    SceneFault.NO_OPPONENT: _("There is nobody to fight. Place an NPC, or starting cells of another side."),
    SceneFault.TOO_FEW_STARTS: _(
        "The fewest players is {fewest}, but there is room for {most}. Change the limits, or add starting cells."
    ),
}
