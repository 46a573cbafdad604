from django.utils.translation import override

from combat.engine.brawl.content import BUILDS
from combat.engine.brawl.orders import Attack, Wait
from combat.engine.brawl.shipped.encounters import DIFFICULTY, DIFFICULTY_NAMES, OFFERS
from combat.reports.brawl import reporter
from combat.reports.words import plain
from tests.combat.reports.brawl.fights import SHINJI, THUG, played, started, still


@override("en")
def test_a_sheet_warns_of_no_style_and_low_cool():
    for hot, cool, style in BUILDS:
        text = reporter.sheet({"hot": hot, "cool": cool, "style": style}, {})
        assert f"{hot + 3} HP · {cool + 1} AP · {style} SP" in text
        assert ("never have SP" in text) == (style == 0)
        assert ("raise a friend" in text) == (cool == 1)


@override("ru")
def test_a_sheet_lists_gear_even_if_the_campaign_has_dropped_it():
    sheet = {"hot": 3, "cool": 3, "style": 1, "weapon": "bat", "durability": 2, "items": ["apple", "<pill>"]}
    assert reporter.sheet(sheet, {}).splitlines()[2:] == [
        "Оружие: Бита 2/5",
        "Предметы: Мусорное яблоко, &lt;pill&gt;",
    ]


@override("ru")
def test_offers_give_their_difficulty_and_sides_their_names():
    for offer in OFFERS:
        level = [DIFFICULTY_NAMES[DIFFICULTY[offer.id]].ru] if offer.id in DIFFICULTY else []
        assert reporter.offer(offer).split(" · ") == [offer.names.ru, *level]
        for side, names in offer.scene.get("side_names", {}).items():
            assert reporter.side(None, side) == names["ru"] or side in ("gang", "rival")


@override("en")
def test_the_opening_gives_fighters_loot_and_house_rules_but_not_what_containers_hold():
    state = started(loot={"A2": "apple", "E2": "knife"}, options={"round_limit": 5, "npc_rewards": True})
    text = plain("\n".join(reporter.opening(state)))
    assert "• Синджи (A1) — HOT 3, COOL 3, STYLE 1, 6/6 HP" in text
    assert "On the ground: Trash apple (A2).\nThe brawl lasts at most 5 rounds.\nNPCs earn" in text
    assert "Knife" not in text


def test_hints_put_first_what_matters_most():
    assert next(iter(reporter.hints(still(started()), 0))) == "brawl_order"
    fall = played(started(SHINJI | {"hp": 1}, THUG), {1: [Attack(0)]}, [6, 6, 1, 1, 1])
    assert next(iter(reporter.hints(fall, 0))) == "brawl_continue"
    assert "brawl_game_over" not in reporter.hints(fall, 0)
    assert "brawl_game_over" in reporter.hints(played(fall.after, {0: [Wait()]}), 0)
    assert "brawl_continue" not in reporter.hints(fall, 1)


@override("ru")
def test_the_summary_counts_rounds_damage_and_feats():
    first = played(started(), {0: [Attack(1)], 1: [Attack(0)]}, [6, 6, 6, 1, 1, 1, 6, 1, 1, 1, 1])
    last = played(first.after, {0: [Attack(1)]}, [6, 6, 6, 1, 1, 1])
    assert plain(reporter.summary([first, last])).splitlines() == [
        "Драка длилась 2 раунда",
        "• Синджи — урон: 6, нокаутов: 1",
        "• Громила — урон: 1",
        "💥 Самый сильный удар: Синджи → Громила, −3 HP",
        "⚡ Overkill: Синджи",
    ]
    assert reporter.hints(last, 0) == {}
