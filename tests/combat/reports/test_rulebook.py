import pytest
from django.utils import translation

from combat.reports.rulebook import rulebook
from combat.reports.words import named, plain


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_article_is_found_by_each_of_its_names(language):
    with translation.override(language):
        book = rulebook({})
        for page in book.pages:
            names = page.article.names
            assert plain(page.article.text).startswith(named(names))
            for name in (names.en, names.ru, names.ru.upper(), *names.also):
                assert page in book.exact(name), name


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("шоком", "shock"),
        ("лоу кика", "low_kick"),
        ("биту?", "bat"),
        ("«Стойки»", "stances"),
        ("hooks", "hook"),
    ],
)
def test_any_form_of_a_name_is_exact(text, id):
    assert id in [page.article.id for page in rulebook({}).exact(text)]


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("маваш гери", "mawashi"),
        ("kick", "low_kick"),
        ("gjlctxrf", "sweep"),
        ("podsechka", "sweep"),
        ("что такое шок", "shock"),
        ("dodeg", "dodge"),
    ],
)
def test_a_near_miss_is_only_proposed(text, id):
    assert rulebook({}).exact(text) == []
    assert id in [page.article.id for page in rulebook({}).near(text)]


@pytest.mark.parametrize("text", ["?", "👊", "щщщщщщ", "1" * 999])
def test_nonsense_finds_nothing(text):
    assert rulebook({}).exact(text) == rulebook({}).near(text) == []
