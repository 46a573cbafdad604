"""What a GM did to a fight, in words."""

from datetime import timedelta

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop

from combat.engine.game import Data
from combat.reports.times import duration

WORDING = {
    "order": gettext_noop("{gm} enters an order for this fighter: {name}."),
    "unorder": gettext_noop("{gm} removes the order of this fighter: {name}."),
    "unrule": gettext_noop("{gm} takes back a ruling on a request by this fighter: {name}."),
    "ruling": gettext_noop("{gm} rules on a request by this fighter: {name}."),
    "resolve": gettext_noop("{gm} has the round played now."),
    "extend": gettext_noop("{gm} extends the round: {time} more."),
    "pause": gettext_noop("{gm} pauses the fight."),
    "resume": gettext_noop("{gm} resumes the fight."),
    "hold": gettext_noop("{gm} holds the rounds: each now waits for the GM's word."),
    "release": gettext_noop("{gm} lets the rounds run by themselves again."),
    "narrate": gettext_noop("{gm} narrates:\n{text}"),
    "edit": gettext_noop("{gm} steps in."),
    "hand_over": gettext_noop("{gm} hands a fighter to another player: {name} → {taker_name}."),
    "undo": gettext_noop(
        "{gm} takes the fight back to this round. Its orders are kept, and it waits for the GM's word."
    ),
    "retry": gettext_noop("{gm} has the round tried again."),
    "join": gettext_noop("{gm} is now a GM of this fight, and sees all orders."),
    "insider": gettext_noop(
        "{gm} fights here and is also a GM, so could have read what this encounter hides."
    ),
    "restore": gettext_noop("The server is restored from a backup, and the fight goes on from this round."),
}


def intervention(kind: str, gm: str | None, facts: Data) -> SafeString:
    """Without an edit's story, which needs the states as the reader may see them."""
    if "left" in facts:
        return format_html(gettext("{name} is no longer in the group."), name=facts["left"])
    time = duration(timedelta(seconds=facts.get("seconds", 0)))
    return format_html(gettext(WORDING[kind]), **facts, gm=gm or gettext("The GM"), time=time)


def reseeding(facts: Data) -> SafeString:
    return format_html(
        gettext("🎲 The old dice seed: {seed}\nSHA-256 of the new one: {hash}"),
        seed=format_html("<code>{}</code>", facts["old_seed"]),
        hash=format_html("<code>{}</code>", facts["new_hash"]),
    )
