"""Each game's own forms: a character's sheet, and a campaign's options."""

from combat.admin.sheets import brawl, duel

SHEET_FORMS = {"duel": duel.Sheet, "brawl": brawl.Sheet}
OPTION_FORMS = {"duel": duel.Options, "brawl": brawl.Options}
