import re

import pytest
from django.utils.translation import override

from combat.engine.brawl.content import ITEMS, OVERKILL, SKILLS, STATUSES, WEAPONS
from combat.engine.brawl.shipped.bestiary import LOOT_TABLES, NPCS
from combat.reports.brawl.reporter import articles
from combat.reports.brawl.terms import TERMS
from combat.reports.words import plain

LATIN_TERMS = "HOT|COOL|STYLE|HP|AP|SP|NPC|Continue|Overkill|Stylin|GAME OVER"


def texts(language, content=None):
    with override(language):
        return {article.id: article.text for article in articles(content or {})}


@pytest.mark.parametrize(("language", "foreign"), [("en", "[а-яё]"), ("ru", "[a-z]")])
def test_every_id_has_an_article(language, foreign):
    ids = [*TERMS, *WEAPONS, *ITEMS, *STATUSES, *SKILLS, *OVERKILL, *NPCS, *LOOT_TABLES]
    found = texts(language)
    assert sorted(found) == sorted(ids)
    for text in map(plain, found.values()):
        assert len(text.splitlines()) > 1
        assert "{" not in text
        assert not re.search(foreign, re.sub(LATIN_TERMS, "", text), re.I), text


def test_the_book_and_our_rulings_are_told_apart():
    assert plain(texts("ru")["bat"]).splitlines() == [
        "Бита · Оружие",
        "По книге: Урон 2, прочность 5. Можно блокировать. Особое действие. "
        "Статус на выбор: шокирован, упал.",
        "Наша трактовка: Особое действие должно попасть, а урона не наносит.",
    ]
    assert "By the book" not in texts("en")["thug"] + texts("en")["turn_order"]


def test_a_dies_table_gives_the_faces():
    assert "1–2 stunned, 3–4 prone, 5–6 shocked" in texts("en")["dirty_trick"]
    assert "1 enraged, 2 frightened, 3 stunned, 4 shocked, 5 prone, 6 bleeding" in texts("en")["improvised"]


def test_a_campaigns_own_content_is_explained_and_stays_text():
    pike = {"id": "pike", "name": "<u>Pike", "damage": 4, "durability": 2, "reach": 3}
    bat = {"id": "bat", "name": "Bat", "damage": 3, "durability": 5}
    found = texts("en", {"weapons": [pike, bat]})
    assert "<u>" not in found["pike"]
    assert (
        plain(found["pike"])
        == "<u>Pike · Weapon\nThis campaign's own: Damage 4, durability 2. Reaches 3 cells."
    )
    assert "This campaign's own: Damage 3" in plain(found["bat"])
    assert "By the book" in found["knife"]
