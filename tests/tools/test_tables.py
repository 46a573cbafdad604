import pytest

from tools import tables


@pytest.mark.parametrize("page", tables.pages(), ids=lambda page: str(page.relative_to(tables.ROOT)))
def test_a_pages_tables_are_fresh(page):
    assert page.read_text("utf-8") == tables.refilled(page), "run: python -m tools.tables"


@pytest.mark.parametrize("folder", ["docs", "ru"])
def test_every_table_is_shown_in_both_languages(folder):
    texts = [page.read_text("utf-8") for page in tables.pages() if page.parent.name == folder]
    assert {place[2] for text in texts for place in tables.PLACE.finditer(text)} == set(tables.tables())
