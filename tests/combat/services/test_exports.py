import re
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from combat.engine.refusals import Refused
from combat.fightfile.replay import replay
from combat.models import Fight
from combat.reports.transcript import forum_post
from combat.services import Denied, exports, fights, gm, rounds, secrets
from combat.services.bout import Bout
from combat.services.gm import undoing
from tests.desks import new_character, new_fight
from tests.fights import book_fight, order, play_book_round, player
from tests.steering import assert_replays, brawl, club_with_gm, do

pytestmark = pytest.mark.django_db

EDITS = {
    "duel": [
        {"distance": 4},
        {"fighter": "Anna", "hp": 12, "stance": 3},
        {"put_on": [{"name": "Fog", "time": 1, "forbids": ["retreat"]}]},
        {"lift": ["Fog"]},
    ],
    "brawl": [
        {"add": {"npc": True, "name": "Late", "hot": 1, "cool": 1, "side": "thugs", "at": "F3"}},
        {"remove": "Late"},
        {"fighter": "Anna", "hp": 0},
        {"fighter": "Boris", "statuses": ["prone"], "weapon": None, "items": []},
        {"loot": {"E2": "apple"}},
    ],
}
RULINGS = {"duel": {"damage": 1, "time": 2}, "brawl": {"roll": "hot", "who": "Thug", "damage": 1}}


def meddle(fight, marta, random):
    """One thing that the GM or a player might do."""
    bout = Bout.of(fight.pk)
    seat = random.choice(bout.seats).number
    view = bout.game.view(bout.state, seat)
    match random.choice("oooosrrrreeunx"):
        case "o" if bout.game.may_order(view, seat):
            chosen = bout.game.computer_order(view, seat, "gentle", random)
            do(gm.give_order, fight, marta, seat, bout.game.write(view, seat, chosen, "en"))
        case "s":
            do(gm.give_order, fight, marta, seat, "interact: kick the bin")
            if random.random() < 0.7:
                do(gm.rule, fight, marta, seat, "kick the bin", RULINGS[fight.system])
        case "r":
            do(gm.resolve_now, fight, marta)
        case "e":
            do(gm.edit, fight, marta, random.choice(EDITS[fight.system]))
        case "u":
            do(gm.undo, fight, marta)
        case "n":
            do(gm.narrate, fight, marta, "null: [a] <b>story</b>\n# of two lines")
        case "x":
            do(gm.edit, fight, marta, {"end": None})
    if Bout.of(fight.pk).state.ending and random.random() < 0.9:
        do(gm.undo, fight, marta)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("system", EDITS)
def test_whatever_the_gm_does_the_export_replays_to_the_stored_states(system, language, monkeypatch):
    seeds = count()
    for module in (fights, undoing, rounds):
        monkeypatch.setattr(module, "new_seed", lambda: f"seed-{next(seeds)}-{language}")
    random, (club, marta) = Random(system + language), club_with_gm()
    club.options = {"duel": {"disturbance": 50, "miss_limit": 99}, "brawl": {"idle_limit": 99}}
    if system == "brawl":
        fight = brawl(club, language=language)[0]
    else:
        pair = [new_character(club, player(name), "duel") for name in ("Anna", "Boris")]
        fight = new_fight(club, *pair, language=language)
    for _ in range(45):
        with suppress(Denied, Refused):
            meddle(fight, marta, random)

    fight = Fight.objects.get(pk=fight.pk)
    fight = do(gm.undo, fight, marta) if fight.ended_at else fight
    assert fight.rounds.count() > 2
    text = exports.fight_file(fight.pk, marta)
    assert "seed-" not in text
    assert_replays(fight, marta, text)
    fight = do(gm.edit, fight, marta, {"end": None})
    played = assert_replays(fight, None)
    assert played.record.seed == fight.first_seed
    assert exports.forum_text(fight.pk) == forum_post(system, played.first, played.steps)


def test_an_export_holds_no_open_order_and_loadouts_only_for_the_trusted_gm():
    club, marta = club_with_gm()
    fight, anna, _boris = book_fight(club)
    play_book_round(fight, 1)
    order(fight, anna, "interact: a hidden trick")
    do(gm.rule, fight, marta, 0, "a hidden trick", {"narration": "a hidden ruling"})
    for viewer in (anna, None):
        with pytest.raises(Denied):
            exports.fight_file(fight.pk, viewer)
    do(gm.edit, fight, marta, {"end": None})
    texts = [exports.fight_file(fight.pk, viewer) for viewer in (marta, anna, None)] + [
        exports.forum_text(fight.pk)
    ]
    assert ["loadout" in text for text in texts] == [True, False, False, False]
    assert not any("hidden" in text for text in texts)
    assert secrets.past_orders(Bout.of(fight.pk), None, 2) == {}


def test_the_file_lists_what_the_chat_was_told_that_the_gm_did_and_still_replays():
    club, marta = club_with_gm("Ma\u2028seed: 1\n\x07")
    fight, anna, _boris = book_fight(club)
    play_book_round(fight, 1)
    for service in (gm.pause, gm.resume, gm.undo, gm.resolve_now):
        do(service, fight, marta)
    order(fight, anna, "interact: a trick")
    do(gm.rule, fight, marta, 0, "a trick", {"refuse": True})
    text = exports.fight_file(fight.pk, marta)
    told = re.findall(r"^# .*Round (\d).* (pauses|resumes|takes|has|rules) ", text, re.MULTILINE)
    assert told == [("2", "pauses"), ("2", "resumes"), ("1", "takes"), ("1", "has")]
    assert_replays(fight, marta, text)


def test_edits_before_the_first_round_are_in_the_file_and_a_fight_that_never_began_has_none():
    club, marta = club_with_gm()
    anna = player("Anna")
    fight = new_fight(club, new_character(club, anna, "duel"), new_character(club, player("Boris"), "duel"))
    do(gm.edit, fight, marta, {"fighter": "Anna", "hp": 4, "distance": 3})
    do(gm.narrate, fight, marta, "Dusk.")
    order(fight, anna, "yield")
    for stage in ("open", "ended"):
        assert Fight.objects.get(pk=fight.pk).stage == stage
        with pytest.raises(Denied, match="No round"):
            exports.fight_file(fight.pk, marta)
        rounds.resolve_if_due(fight.pk)
    do(gm.undo, fight, marta)
    do(gm.give_order, fight, marta, 0, "")
    do(gm.resolve_now, fight, marta)
    played = replay(exports.fight_file(fight.pk, marta))
    assert (played.first.distance, played.first.fighters[0].hp, played.steps[0].narration) == (3, 4, "Dusk.")
    assert_replays(fight, marta)
