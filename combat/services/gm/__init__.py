"""What a GM can do to a fight. Each act is logged and announced."""

from combat.services.gm.mending import apply_edit, edit
from combat.services.gm.ordering import give_order, order_stamp, preview, rule, unrule
from combat.services.gm.pacing import (
    LONGEST_NARRATION,
    extend,
    hold,
    length_of,
    narrate,
    pause,
    resolve_now,
    resume,
    retry,
)
from combat.services.gm.seating import add_character, declare_insider, hand_over, join
from combat.services.gm.steering import check_trusted, may_steer, steered
from combat.services.gm.undoing import delete, gms_ending, resume_restored, undo

__all__ = [
    "LONGEST_NARRATION",
    "add_character",
    "apply_edit",
    "check_trusted",
    "declare_insider",
    "delete",
    "edit",
    "extend",
    "give_order",
    "gms_ending",
    "hand_over",
    "hold",
    "join",
    "length_of",
    "may_steer",
    "narrate",
    "order_stamp",
    "pause",
    "preview",
    "resolve_now",
    "resume",
    "resume_restored",
    "retry",
    "rule",
    "steered",
    "undo",
    "unrule",
]
