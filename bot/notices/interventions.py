"""Announcing what a GM did."""

from django.utils.html import format_html

from bot import wording
from bot.letters import Letter
from bot.notices.reader import Reader, composes
from combat.models import Intervention, Notice
from combat.reports.interventions import intervention, reseeding
from combat.reports.words import lines
from combat.services import secrets

Kind = Intervention.Kind


@composes(Notice.Kind.INTERVENTION)
def announce(reader: Reader) -> list[Letter]:
    bout, fight = reader.bout, reader.bout.fight
    act = fight.interventions.select_related("gm").get(pk=reader.facts["intervention"])
    heading = format_html("🎩 <b>{}</b> · {}", wording.round_name(act.round), wording.fight_name(fight))
    story = [lines(heading, intervention(act.kind, act.gm.name if act.gm else None, act.facts))]
    if act.kind == Kind.EDIT:
        story += reader.reporter.story(secrets.played(bout, reader.player, act))
    if "old_seed" in act.facts and bout.game.rolls_dice(bout.state):
        story.append(reseeding(act.facts))
    if act.kind in (Kind.EXTEND, Kind.RESUME, Kind.RETRY) and reader.is_current:
        story.append(wording.clock_line(fight, reader.who))
    return [Letter(story[-1], story=list(story[:-1]), topic=reader.topic)]
