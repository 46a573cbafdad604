"""The content tables in plain words. These follow the data, so they suit a campaign's own entries too."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from combat.engine.brawl import content as book
from combat.engine.brawl.content import BEHAVIOURS, Content, Item, LootTable, Npc, Status, Weapon
from combat.reports.brawl import naming
from combat.reports.words import named, signed


def sentences(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part)


def _statuses(content: Content, ids: Iterable[str]) -> str:
    return ", ".join(naming.status(content, id).lower() for id in ids)


def _drawn(content: Content, ids: tuple[str, ...]) -> str:
    """A status for each face of a die, where they divide the faces evenly."""
    faces, uneven = divmod(6, len(ids))
    if uneven:
        return _statuses(content, ids)
    spans = (f"{n * faces + 1}–{(n + 1) * faces}" if faces > 1 else str(n + 1) for n in range(len(ids)))
    return ", ".join(f"{span} {_statuses(content, [id])}" for span, id in zip(spans, ids, strict=True))


def weapon_traits(weapon: Weapon) -> str:
    return sentences(
        weapon.reach > 1
        and ngettext("Reaches {count} cell.", "Reaches {count} cells.", weapon.reach).format(
            count=weapon.reach
        ),
        weapon.blocks and _("Can block."),
        weapon.throwable and _("Can be thrown up to COOL cells."),
        weapon.heavy and _("Only for a fighter in Beast mode."),
    )


def special(content: Content, weapon: Weapon) -> str:
    if not (special := weapon.special):
        return ""
    if special.random:
        status = _("A die picks a status: {statuses}.").format(statuses=_drawn(content, special.statuses))
    elif len(special.statuses) > 1:
        status = _("A status of your choice: {statuses}.").format(
            statuses=_statuses(content, special.statuses)
        )
    else:
        status = _("Status: {status}.").format(status=_statuses(content, special.statuses))
    return sentences(
        special.primes and _("Primes the next attack."),
        special.statuses and status,
        special.push
        and ngettext(
            "Pushes the target {count} cell back.", "Pushes the target {count} cells back.", special.push
        ).format(count=special.push),
        special.unopposed and _("It meets no defence."),
        special.breaks and _("Then the weapon breaks."),
    )


def weapon(content: Content, weapon: Weapon) -> str:
    return sentences(
        _("Damage {damage}, durability {durability}.").format(
            damage=weapon.damage, durability=weapon.durability
        ),
        weapon_traits(weapon),
        weapon.special and f"{naming.term('special')}. {special(content, weapon)}",
    )


def weapon_ruling(weapon: Weapon) -> str:
    special = weapon.special
    return sentences(
        special
        and (
            _("Priming costs 1 AP and no durability, and the primed attack deals its damage too.")
            if special.primes
            else _("The special must hit, and deals no damage.")
        ),
        weapon.vanishes and _("Once broken, it is gone."),
    )


def item(content: Content, item: Item) -> str:
    return sentences(
        item.full_hp and _("Restores all HP."),
        item.hp and _("Restores {count} HP.").format(count=item.hp),
        item.sp and _("Restores {count} SP.").format(count=item.sp),
        item.durability and _("Gives a weapon back {count} durability.").format(count=item.durability),
        item.gives and _("Status: {status}.").format(status=_statuses(content, [item.gives])),
        item.cures and _("Ends: {statuses}.").format(statuses=_statuses(content, item.cures)),
    )


def status(status: Status) -> str:
    changes = [
        f"{signed(amount)} {stat}" for stat, amount in (("HOT", status.hot), ("COOL", status.cool)) if amount
    ]
    return sentences(
        changes and ", ".join(changes) + ".",
        status.ap is not None and _("Only {count} AP in a turn.").format(count=status.ap),
        status.bleeds and _("−{count} HP at the end of each own turn.").format(count=status.bleeds),
        status.grounds and _("No walking or attacking."),
        status.compels == "nearest" and _("Attacks whoever is nearest, friend or foe."),
        status.compels == "source" and _("Goes for whoever caused it."),
    )


def duration(status: Status) -> str:
    if status.turns:
        return ngettext("{count} turn", "{count} turns", status.turns).format(count=status.turns)
    if status.bleeds:
        return _("until bandaged, for {count} AP").format(count=book.BANDAGE_AP)
    return _("until you stand up, for 1 AP") if status.grounds else _("until the fight ends")


def status_ruling(status: Status) -> str:
    return sentences(
        status.id in ("stunned", "enraged", "taunted")
        and _("The book gives it no length, so this one is ours."),
        status.bleeds and _("It can down a fighter. An adjacent ally may do the bandaging."),
        status.grounds and _("Defence, items and shouts work as usual."),
        status.compels and _("The forced attack comes first, and the AP left follow the order."),
    )


def skill(content: Content, id: str) -> tuple[str, str]:
    """A style move or a mode: what the book says, and our ruling."""
    heard = _("It cannot be resisted. With no successes it reaches nobody.")
    guard = _("It lasts until your next turn. A counter and a dodge replace each other.")
    one = _("Roll STYLE: the successes are the radius. One enemy within it gets a status: {status}.")
    texts = {
        "taunt": (one, heard),
        "threat": (one, heard),
        "dominate": (
            _("Roll STYLE: the successes are the radius. Every enemy within it gets a status: {status}."),
            heard,
        ),
        "ora": (_("Every ally within STYLE cells gets a status: {status}."), _("It does not work on you.")),
        "watch_out": (
            _("Roll COOL for an ally within STYLE cells, who may then defend with your successes."),
            _("You roll once. Until your next turn the ally uses the better of the two results."),
        ),
        "flurry": (
            _("Your next attack rolls its dice twice."),
            _(
                "The attack is paid for separately. Both rolls add up against one defence, and the weapon "
                "counts once."
            ),
        ),
        "running_strike": (
            _("Run up to {run} cells and attack. A hit deals damage and a status: {status}."),
            _("The price includes the attack. The run counts as one of your walks."),
        ),
        "dirty_trick": (
            _("Attack with COOL instead of HOT. On a hit a die picks a status: {status}."),
            _("The price includes the attack, which deals damage as usual."),
        ),
        "shoulder_throw": (
            _(
                "Roll HOT, and throw an enemy up to a cell for each success. The enemy gets a status: "
                "{status}."
            ),
            _(
                "The enemy must be adjacent. There is no defence and no damage, and you cannot attack that "
                "enemy again this turn."
            ),
        ),
        "counter": (
            _("Defend with HOT instead of COOL. If you beat the attack, the attacker takes damage."),
            sentences(_("The damage is your margin, and the attacker must be adjacent."), guard),
        ),
        "butterfly": (
            _("After your next hit, step up to {flutter} cells away. It does not count as a walk."),
            _("The attack is paid for separately, and the move waits until one hits."),
        ),
        "dodge": (
            _("Defend with STYLE instead of COOL. If you beat the attack, you may step 1 cell away."),
            sentences(_("The step is never diagonal."), guard),
        ),
        "beast": (
            _(
                "You can lift obstacles as weapons: damage {damage}, durability {durability}, and a special"
                " that knocks prone. You lose 1 COOL a turn, down to 1."
            ),
            _("Lifting is 1 AP. COOL returns when the mode ends."),
        ),
        "overdrive": (
            _(
                "+1 HOT for each HP that you lack, even past 5. It takes 1 HP at once, then 1 HP and 1 of "
                "that HOT as each turn begins. You gain no other bonus."
            ),
            _("It cannot start at 1 HP, and ends rather than take the last one."),
        ),
        "poser": (
            _("You may roll STYLE to attack and to defend, but attacks deal you double damage."),
            _("The larger pool is used. Damage doubles after the defence."),
        ),
        "samurai": (
            _("It needs a weapon. The weapon's damage doubles, and so does its wear."),
            _("A block is not doubled. The mode ends with the weapon."),
        ),
        "berserk": (
            _(
                "+{hot} HOT, and as much again for each fighter that you down, even past 5. A turn with no "
                "takedown costs {cool} COOL, even down to 0."
            ),
            _(
                "The penalty does not add up. It lasts to the end of your next turn, even if you switch the"
                " mode off."
            ),
        ),
    }
    ids = book.STYLE_MOVES[id].statuses if id in book.STYLE_MOVES else ()
    lifted = content.weapons[book.LIFTED]
    said, ruled = texts[id]
    return said.format(
        status=_drawn(content, ids) if len(ids) > 1 else _statuses(content, ids),
        run=book.RUN,
        flutter=book.FLUTTER,
        damage=lifted.damage,
        durability=lifted.durability,
        hot=book.BERSERK_HOT,
        cool=book.BERSERK_COOL,
    ), ruled


def overkill(effect: book.OverkillEffect) -> tuple[str, str]:
    """What the book says, and our ruling."""
    said, ruled = {
        "power": (_("+1 HOT on your next attack, up to 5."), _("It lapses after your next turn.")),
        "inspire": (_("Allies within {radius} cells are inspired."), _("It lasts 1 turn.")),
        "frighten": (
            _("Enemies within {radius} cells are frightened."),
            _("The book gives no radius, so this one is ours."),
        ),
        "recover": (_("Restores 1 HP and 1 SP."), ""),
    }[effect]
    return said.format(radius=book.OVERKILL_RADIUS), ruled


def npc_hp(npc: Npc) -> int:
    return npc.max_hp or npc.hot + book.BASE_HP


def npc_kit(content: Content, npc: Npc) -> str:
    gear = (naming.thing(content, id) for id in (npc.weapon, *npc.items) if id)
    return ", ".join((*gear, *map(naming.skill, npc.knows)))


def npc(content: Content, npc: Npc) -> str:
    kit = npc_kit(content, npc)
    return sentences(
        f"HOT {npc.hot}, COOL {npc.cool}, STYLE {npc.style}, {npc_hp(npc)} HP.",
        kit and f"{kit}.",
        f"{named(BEHAVIOURS[npc.behaviour])}.",
    )


def loot_table(content: Content, table: LootTable) -> str:
    nothing = pgettext("loot", "nothing")
    chances = (
        f"{naming.thing(content, id) if id else nothing} {count}/{len(table.things)}"
        for id, count in Counter(table.things).most_common()
    )
    return _("What may fall out: {chances}.").format(chances=", ".join(chances))
