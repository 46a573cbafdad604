"""Each event as a line of plain text. `story` makes paragraphs of them and escapes them.

A line with no name in it is about the fighter whose turn it is. Names are never declined.
"""

from typing import assert_never

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.engine.brawl import events as e
from combat.engine.brawl.board import cell_name
from combat.engine.brawl.content import OVERKILL, STYLE_MOVES
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import State
from combat.reports.brawl import naming, rolls
from combat.reports.brawl.hindrances import hindrance
from combat.reports.brawl.standing import edited
from combat.reports.words import named, signed


class Teller:
    """Remembers whose turn it is and which attack is under way."""

    def __init__(self, before: State, after: State) -> None:
        self.before = before
        self.state = after
        self.content = after.rules.content
        self.actor: Seat | None = None
        self.clash: e.Clash | None = None

    def name(self, seat: Seat) -> str:
        return self.state.fighters[seat].name

    def thing(self, id: str) -> str:
        return naming.thing(self.content, id)

    def status(self, id: str) -> str:
        return naming.status(self.content, id)

    def about(self, sign: str, seat: Seat, text: str) -> str:
        if seat == self.actor:
            return f"{sign} {capfirst(text)}"
        return f"{sign} {self.name(seat)}: {text}"

    def line(self, event: e.Event) -> str:
        """Empty if the event has nothing to add."""
        match event:
            case e.TurnBegan():
                self.actor = event.who
                return (
                    _("⏰ No order in time: acts by default")
                    if event.led_by == "default" and event.ap
                    else ""
                )
            case e.RoundClosed():
                self.actor = None
                return ""
            case e.Skipped():
                return f"🚫 {naming.step(self.state, event.step)} — {hindrance(event.why)}"
            case e.Compelled():
                return _("😡 {status}: must attack → {name}").format(
                    status=self.status(event.status), name=self.name(event.target)
                )
            case e.Moved():
                return self._moved(event)
            case e.Redirected():
                return _("↪️ {meant} is no longer an opponent; the new target is {name}").format(
                    meant=self.name(event.meant), name=self.name(event.target)
                )
            case e.Attacked():
                what = naming.skill(event.move) if event.move else naming.manner(event.manner)
                return self._swing(what, self.name(event.target), event)
            case e.Smashing():
                return self._swing(
                    naming.term("attack"), f"{naming.prop(event.prop)} {cell_name(event.at)}", event
                )
            case e.Roll(purpose="defence"):
                return f"🛡 {rolls.roll(self.content, event)}"
            case e.Roll():
                return self.about("🎲", event.by, rolls.roll(self.content, event))
            case e.Drawn():
                return self._drawn(event)
            case e.Blow():
                return self._blow(event)
            case e.Smashed():
                assert self.clash
                text = (
                    _("💥 {successes} against toughness {toughness}: smashed")
                    if event.broken
                    else _("💨 {successes} against toughness {toughness}: it holds")
                )
                return text.format(
                    successes=rolls.attack_total(self.clash, event.successes),
                    toughness=event.toughness,
                )
            case e.Dropped():
                text = (
                    _("🎁 Loot on {cell}: {thing}")
                    if event.how == "loot"
                    else _("📍 Left on the ground ({cell}): {thing}")
                )
                return text.format(thing=self.thing(event.thing), cell=cell_name(event.at))
            case e.Took():
                return self._took(event)
            case e.Used():
                whom = "" if event.target == event.who else f" → {self.name(event.target)}"
                return _("🎒 Uses: {item}").format(item=self.thing(event.item)) + whom
            case e.Hurt():
                return self._hurt(event)
            case e.Restored():
                gains = [f"+{gain} {unit}" for gain, unit in ((event.hp, "HP"), (event.sp, "SP")) if gain]
                return self.about("💚", event.who, ", ".join(gains) or _("nothing to restore"))
            case e.Worn(durability=0):
                text = (
                    _("{weapon} breaks for good") if event.vanished else _("{weapon}: durability 0, broken")
                )
                return self.about("🪓", event.who, text.format(weapon=self.thing(event.weapon)))
            case e.Worn() | e.Mended():
                text = (
                    _("{weapon}, durability {left}")
                    if isinstance(event, e.Worn)
                    else _("{weapon} mended, durability {left}")
                )
                return self.about(
                    "🔧", event.who, text.format(weapon=self.thing(event.weapon), left=event.durability)
                )
            case e.Primed():
                text = _("🎯 Primes the next attack: {weapon}").format(weapon=self.thing(event.weapon))
                return f"{text} ({self.status(event.status)})" if event.status else text
            case e.Afflicted():
                text = _("status “{status}”").format(status=self.status(event.status))
                if event.turns:
                    text += " " + ngettext("for {count} turn", "for {count} turns", event.turns).format(
                        count=event.turns
                    )
                return self.about("💫", event.who, text)
            case e.Cleared():
                return self._cleared(event)
            case e.BonusLost():
                text = _("Overdrive allows no other bonus ({bonus})")
                return self.about("🚫", event.who, text.format(bonus=rolls.reason(self.content, event.bonus)))
            case e.Styled():
                return self._styled(event)
            case e.Reached():
                reached = naming.names(self.state, event.targets) or _("reaches nobody")
                return _("📣 Radius {radius}: {names}").format(radius=event.radius, names=reached)
            case e.Switched():
                text = (
                    _("switches on: {mode} mode")
                    if event.on
                    else _("{mode} mode ends by itself")
                    if event.forced
                    else _("switches off: {mode} mode")
                )
                return self.about("🔥", event.who, text.format(mode=naming.skill(event.mode)))
            case e.ModeTold():
                change = f"{signed(event.amount)} {event.stat.upper()}"
                return self.about(
                    "🔥",
                    event.who,
                    f"{rolls.reason(self.content, event.reason)}: {change}",
                )
            case e.Fell():
                return _("☠️ {name} is DOWN!").format(name=self.name(event.who))
            case e.Overkill():
                return self.about("⚡", event.who, f"OVERKILL! {named(OVERKILL[event.effect])}")
            case e.Stylin():
                again = _(", {count} AP again").format(count=event.ap) if event.ap else ""
                return self.about("😎", event.who, f"STYLIN'! +{event.sp} SP{again}")
            case e.Raised():
                return _("🤝 Helps up → {name}, who returns next round").format(name=self.name(event.target))
            case e.Returned():
                text = _("CONTINUE! Back on {cell} with {hp} HP, Continues left: {left}")
                return self.about(
                    "🕹", event.who, text.format(cell=cell_name(event.at), hp=event.hp, left=event.continues)
                )
            case e.StayedDown(rounds_left=left) if left > 0:
                text = ngettext(
                    "stays down, with {count} more round to return",
                    "stays down, with {count} more rounds to return",
                    left,
                )
                return self.about("💤", event.who, text.format(count=left))
            case e.StayedDown():
                return self.about("💤", event.who, _("stays down in the last round to return"))
            case e.Left():
                return self._left(event)
            case e.Rested():
                return _("☕ Rests") + (f": +{event.sp} SP" if event.sp else "")
            case e.Said():
                return _("💬 “{text}”").format(text=event.text) + _price(event.ap)
            case e.Tried():
                text = event.text if event.kind == "stunt" else naming.interaction(self.state, event.text)
                return f"🎭 {naming.term(event.kind)}{_price(event.ap, event.sp)}: {text}"
            case e.Ruled():
                verdict = _("✅ It works") if event.success else _("❌ It fails")
                return f"{verdict}. {event.narration}" if event.narration else verdict
            case e.Defected():
                return self.about(
                    "🔄",
                    event.who,
                    _("changes sides → {side}").format(side=naming.side(self.state, event.side)),
                )
            case e.Edited():
                return self.about("✏️", event.who, edited(self.before, self.state, event.who))
            case e.Joined():
                fighter = self.state.fighters[event.who]
                return _("🚪 {name} joins the fight on {cell}").format(
                    name=fighter.name, cell=cell_name(fighter.at)
                )
        assert_never(event)

    def _moved(self, event: e.Moved) -> str:
        how = {
            "walk": _("walks {way}"),
            "run": _("runs up {way}"),
            "dodge": _("slips away {way}"),
            "butterfly": _("floats away {way}"),
            "pushed": _("staggers back {way}"),
            "thrown": _("goes flying {way}"),
            "placed": _("ends up elsewhere: {way}"),
        }[event.how]
        way = f"{cell_name(event.path[0])} → {cell_name(event.path[-1])}"
        return self.about("👣", event.who, how.format(way=way) + _price(event.ap if event.ap > 1 else 0))

    def _swing(self, what: str, target: str, event: e.Attacked | e.Smashing) -> str:
        self.clash = event.clash
        means = [self.thing(event.weapon).lower()] if event.weapon else []
        if isinstance(event, e.Attacked) and event.primed:
            means.append(naming.term("special").lower())
        if event.clash.rolls > 1:
            means.append(naming.skill("flurry").lower())
        return f"👊 {what}" + (f" ({', '.join(means)})" if means else "") + f" → {target}"

    def _blow(self, event: e.Blow) -> str:
        assert self.clash
        score = rolls.score(self.state, self.clash, event)
        if not event.hit:
            return _("💨 {score}: a miss").format(score=score)
        if event.damage and self.clash.doubled:
            return _("💥 {score}: a hit, doubled on a Poser").format(score=score)
        return _("💥 {score}: a hit").format(score=score)

    def _drawn(self, event: e.Drawn) -> str:
        dice = " ".join(map(str, event.dice))
        if event.purpose == "status" and event.result:
            return _("🎲 Status: [{dice}] {result}").format(dice=dice, result=self.status(event.result))
        result = self.thing(event.result) if event.result else _("nothing inside")
        return _("🎲 Loot: [{dice}] {result}").format(dice=dice, result=result)

    def _took(self, event: e.Took) -> str:
        if event.at is None:
            text = _("receives: {thing}")
        elif event.lifted:
            text = _("heaves up the object on {cell} as a weapon")
        else:
            text = _("picks up from {cell}: {thing}")
        return self.about(
            "🤚", event.who, text.format(thing=self.thing(event.thing), cell=cell_name(event.at or 0))
        )

    def _hurt(self, event: e.Hurt) -> str:
        cause = {
            "counter": naming.skill("counter").lower(),
            "bleeding": self.status("bleeding").lower(),
            "overdrive": naming.skill("overdrive"),
        }.get(event.cause)
        text = _("💔 {name}: −{damage} HP{cause}, {hp} left")
        return text.format(
            name=self.name(event.who), damage=event.damage, cause=f" ({cause})" if cause else "", hp=event.hp
        )

    def _cleared(self, event: e.Cleared) -> str:
        if event.how == "stood":
            return self.about("🧍", event.who, _("gets up"))
        if event.how == "bandaged":
            return self.about("🩹", event.who, _("a bandage stops the bleeding"))
        return self.about("⌛", event.who, _("“{status}” wears off").format(status=self.status(event.status)))

    def _styled(self, event: e.Styled) -> str:
        kind = STYLE_MOVES[event.move].kind
        text = f"✨ {naming.skill(event.move)}"
        if kind == "prime":
            return _("{move}: ready for the next attack").format(move=text)
        if kind == "guard":
            return _("{move}: on guard until the next turn").format(move=text)
        return text if event.target is None else f"{text} → {self.name(event.target)}"

    def _left(self, event: e.Left) -> str:
        if event.game_over:
            return f"🪦 {self.name(event.who)}: GAME OVER"
        how = {
            "beaten": _("🏳️ {name} is out of the fight"),
            "yielded": _("🏳️ {name} yields"),
            "absent": _("🏳️ {name} gives no order and leaves the fight, losing nothing"),
            "late": _("🏳️ {name} does not return in time and is out of the fight"),
            "removed": _("🏳️ {name} leaves the fight"),
        }[event.why]
        return how.format(name=self.name(event.who))


def _price(ap: int, sp: int = 0) -> str:
    parts = [f"{count} {unit}" for count, unit in ((ap, "AP"), (sp, "SP")) if count]
    return f" ({', '.join(parts)})" if parts else ""
