"""Fights that have a GM, for tests of what he can do to them."""

from combat.fightfile.replay import replay
from combat.models import Fight
from combat.models.fights import stored_state
from combat.services import exports
from combat.services.bout import Bout
from tests import fights
from tests.desks import new_character, new_fight

# Two players, a thug beside the first, and a box with a secret in it.
ALLEY = {
    "map": ["......", "....c.", "......"],
    "loot": {"E2": "bokken"},
    "starts": {"heroes": ["A1", "A3", "A2"]},
    "fighters": [
        {"name": "Thug", "npc": True, "side": "thugs", "hot": 1, "cool": 1, "max_hp": 30, "at": "B1"}
    ],
}


def club_with_gm(name="Marta"):
    club, keeper = fights.campaign(), fights.player(name)
    club.gms.add(keeper)
    return club, keeper


def brawl(club, *people, scene=ALLEY, **options):
    """Gives the fight with round 1 open, and its players."""
    people = people or (fights.player("Anna"), fights.player("Boris"))
    characters = [new_character(club, person, weapon="bat", items=["apple"]) for person in people]
    return fights.settle(new_fight(club, *characters, scene=scene, **options)), *people


def do(service, fight, keeper, *arguments):
    """Call a GM's service at the fight's present revision, and let the workers act. Gives the fight."""
    service(fight.pk, Fight.objects.get(pk=fight.pk).revision, keeper, *arguments)
    return fights.settle(fight)


def state(fight):
    return Bout.of(fight.pk).state


def assert_replays(fight, viewer, text=None):
    """The export gives every stored round's states, and the present one."""
    played, bout = replay(text or exports.fight_file(fight.pk, viewer)), Bout.of(fight.pk)

    def public(state):
        return stored_state(bout.game.view(state, None))

    rounds = bout.fight.rounds.filter(number__gt=0).order_by("number")
    assert [(public(step.before), public(step.after)) for step in played.rounds] == [
        (public(bout.fight.load(round.before)), public(bout.fight.load(round.after))) for round in rounds
    ]
    assert public(played.last) == public(bout.state)
    return played
