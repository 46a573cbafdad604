"""The pad on which a GM picks who takes part in a prepared encounter, and starts it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import routes
from bot.letters import Keyboard, button
from bot.pads.pad import Pad, in_rows, numbers, opens
from bot.talk import Talk
from combat.engine.game import Menu
from combat.models import Encounter, Player
from combat.reports.reporter import Choice, Screen
from combat.reports.reporters import REPORTERS
from combat.reports.times import duration
from combat.reports.words import lines
from combat.services import campaigns, encounters
from combat.services.fights import Entrant

MOST_CHARACTERS = 80  # Telegram takes 100 buttons


class Plan(NamedTuple):
    entrants: list[Entrant]
    lasting: bool
    hold: bool


def subject(encounter: Encounter, topic: int) -> str:
    return f"E{encounter.pk}.{topic}"


class StartPad(Pad):
    """A path is his taps: each on a character takes it to the next side, or out again."""

    def __init__(self, player: Player, encounter: Encounter, topic: int) -> None:
        self.player, self.encounter, self.topic = player, encounter, topic
        self.subject, self.seating = subject(encounter, topic), encounter.seating
        self.characters: list[Any] = list(encounters.candidates(encounter)[:MOST_CHARACTERS])

    def menu(self, path: Sequence[str]) -> Menu[Plan, Plan]:
        places: list[str | None] = [None, *(self.seating.sides or [""])]
        taps: Counter[str] = Counter()
        for key in path:
            if key == "all":
                free = [one for one in self.characters if not one.busy and one.player != self.player]
                for index, one in enumerate(free[: self.seating.most]):
                    taps[str(one.pk)] = 1 + index % (len(places) - 1)
            taps[key] += 1
        sides = ((one, places[taps[str(one.pk)] % len(places)]) for one in self.characters)
        entrants = [Entrant(one, side) for one, side in sides if side is not None]
        plan = Plan(entrants, lasting=not taps["lasting"] % 2, hold=bool(taps["hold"] % 2))
        return Menu(plan if self.seating.fewest <= len(entrants) <= self.seating.most else None, (plan,))

    def screen(self, menu: Menu[Any, Any]) -> Screen:
        plan, campaign = menu.choices[0], self.encounter.campaign
        chosen = {character.pk: side for character, side in plan.entrants}
        fewest, most = self.seating.fewest, self.seating.most
        text = lines(
            format_html("🎩 <b>{}</b> · {}", self.encounter.name, campaign.name),
            _("Who takes part? Places: {count}.").format(
                count=most if fewest == most else f"{fewest}–{most}"
            ),
            self.seating.sides and _("Tap again to change a character's side."),
            not self.characters
            and _("No character is in play for this game. Players join with /campaign in the group."),
            any(one.busy for one in self.characters)
            and _("⚔️ marks those who are in another fight of the campaign."),
            _("Time per round: {time}.").format(time=duration(campaign.round_time)),
        )
        people = [Choice(self._label(one, chosen.get(one.pk)), str(one.pk)) for one in self.characters]
        options = [
            [Choice(f"{_tick(plan.lasting)} {_('Gear and Continues carry over')}", "lasting")],
            [Choice(f"{_tick(plan.hold)} {_('Hold rounds for me')}", "hold")],
        ]
        return Screen(text, [[Choice(_("👥 Everyone who is free"), "all")], *in_rows(people, 2), *options])

    def _label(self, character: Any, side: str | None) -> str:
        label = f"{_tick(side is not None)} {character.name}{' ⚔️' * character.busy}"
        return f"{label} · {REPORTERS[self.encounter.system].side(None, side)}" if side else label

    def first_screen(self, text: SafeString, rows: Keyboard) -> tuple[SafeString, Keyboard]:
        return text, [*rows, [button(_("↩️ Back"), "encounters", self.encounter.campaign_id, self.topic, 0)]]

    def send_label(self) -> str:
        return _("🔔 Start the fight")

    def send(self, talk: Talk, draft: Plan) -> None:
        fight = encounters.start(
            self.encounter,
            self.player,
            draft.entrants,
            lasting=draft.lasting,
            hold=draft.hold,
            topic=self.topic or None,
        )
        text = format_html(_("🔔 The fight has begun: <b>{title}</b>"), title=fight.title)
        talk.show(text, [[button(_("🎩 The GM's panel"), "panel", fight.pk)]])


def _tick(on: bool) -> str:
    return "✅" if on else "▫️"


@opens("E")
@contextmanager
def _open(player: Player, subject: str) -> Iterator[Pad]:
    encounter_id, topic = numbers(subject, 2)
    encounter = Encounter.objects.select_related("campaign").filter(pk=encounter_id).first()
    if encounter is None:
        raise routes.stale()
    campaigns.check_gm(encounter.campaign, player)
    yield StartPad(player, encounter, topic)
