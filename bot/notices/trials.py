"""A round that was never played, told and drawn like a real one."""

from django.utils.html import format_html
from django.utils.translation import gettext as _

from bot import wording
from bot.letters import Letter, button
from bot.notices.reader import Reader, composes
from bot.pads.fight import fight_subject
from bot.pads.pad import proposal
from combat.models import Notice
from combat.reports.endings import ending
from combat.reports.words import language, lines
from combat.services import secrets, trials


@composes(Notice.Kind.TRIAL)
def trial(reader: Reader) -> list[Letter]:
    bout, player, fight = reader.bout, reader.player, reader.bout.fight
    seat, round = bout.seat_of(player), fight.rounds.filter(pk=reader.facts.get("played", 0)).first()
    if not (player and seat and (round if "played" in reader.facts else reader.is_current)):
        return []
    view = secrets.view(bout, player, round and fight.load(round.before))
    orders = {int(number): fight.load_order(order) for number, order in reader.facts["orders"].items()}
    written = {number: bout.game.write(view, number, order, language()) for number, order in orders.items()}
    played = trials.outcome(bout, view, orders)
    if round:
        title = "🧠 " + _("The best in round {round}").format(round=round.number)
        close = _("Your own order was the best.") if reader.facts["same"] else _("It is only hindsight.")
        rows = [] if bout.state.ending else [[button(_("↩️ Back to the fight"), "open", fight.pk)]]
    else:
        title, subject = "🔮 " + _("What if…"), fight_subject(fight)
        close = _("This is only a trial, and nothing was sent. What you type next is another guess.")
        rows = [
            [proposal(player, _("✅ Send this order"), "tried", subject, written[seat.number])],
            [
                button(_("🔮 Another guess"), "retry_on", f"w{subject[1:]}"),
                button(_("✏️ Another order"), "retry_on", subject),
            ],
        ]
    head = lines(
        format_html("<b>{}</b> · {}", title, wording.fight_name(fight)),
        *(
            f"{view.fighters[number].name}: {written[number]}"
            for number in sorted(written, key=lambda number: number != seat.number)
            if written[number]
        ),
    )
    chance = bout.game.rolls_dice(view) and _("Chance has a part here, so the real round may differ.")
    story = [head, *reader.reporter.story(played), ending(played.after)]
    picture = reader.reporter.picture(played, seat.number)
    return [Letter(lines(chance, close), rows, story=[part for part in story if part], picture=picture)]
