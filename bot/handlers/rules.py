"""`/rules`: an article for a word, or the index."""

from collections.abc import Callable

from django.db.models import Q
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes
from bot.letters import Button, Keyboard, button
from bot.pads.pad import checksum, in_rows
from bot.talk import Talk
from combat.engine.game import LONGEST_ORDER
from combat.engine.games import GAMES
from combat.models import Campaign
from combat.reports.reporters import REPORTERS
from combat.reports.rulebook import MOST_NEAR, Page, Rulebook, rulebook
from combat.reports.words import named, paragraphs

MOST_CAMPAIGNS = 5
ON_A_SCREEN = 24
ABOUT = gettext_noop("Explain a move, a weapon or a term")


def _campaigns(talk: Talk) -> list[Campaign]:
    if not talk.is_private:
        return [talk.known_campaign] if talk.known_campaign else []
    player = talk.player
    his = (
        Q(pk__in=player.characters.values("campaign"))
        | Q(pk__in=player.seats.values("fight__campaign"))
        | Q(pk__in=player.campaigns_run.values("pk"))
    )
    return list(
        Campaign.objects.filter(his, content__isnull=False).distinct().order_by("-pk")[:MOST_CAMPAIGNS]
    )


def _find(talk: Talk, search: Callable[[Rulebook], list[Page]]) -> list[Page]:
    """A group has its campaign's rules. In private, the usual ones are followed by his campaigns' own."""
    campaigns = _campaigns(talk)
    usual = rulebook({})
    found = search(usual) if talk.is_private or not campaigns else []
    for campaign in campaigns:
        for page in search(rulebook({system: campaign.content_for(system) for system in GAMES})):
            if not talk.is_private:
                found.append(page)
            elif page not in usual.pages:
                found.append(page._replace(campaign=campaign.name))
    return found


def _key(page: Page) -> str:
    return checksum([page.system, page.article.id, page.article.names.en, page.campaign])


def _link(page: Page, *where: str) -> Button:
    label = " · ".join(filter(None, (named(page.article.names), *where, page.campaign)))
    return button(label, "article", _key(page))


def _found(pages: list[Page]) -> Keyboard:
    """Namesakes within a game, such as a move and its property, are told apart by their shelves."""
    names = [(page.system, named(page.article.names)) for page in pages]
    return [
        [_link(page, REPORTERS[page.system].title(), page.article.shelf if names.count(name) > 1 else "")]
        for page, name in zip(pages[:MOST_NEAR], names, strict=False)
    ]


def _told(page: Page) -> str:
    source = " · ".join(filter(None, (REPORTERS[page.system].title(), page.campaign)))
    return format_html("📚 {}\n{}", source, page.article.text)


def _to_index() -> list[Button]:
    return [button(_("📚 All the rules"), "rules")]


@routes.command("rules", "private", ABOUT, place=40)
@routes.command("rules", "group", ABOUT, place=60)
def typed(talk: Talk) -> None:
    word = talk.argument[:LONGEST_ORDER]
    if not word:
        index(talk)
    elif exact := _find(talk, lambda book: book.exact(word)):
        related = [page for page in _find(talk, lambda book: book.related(word)) if page not in exact]
        rows = _found(related)
        talk.reply(paragraphs(*map(_told, exact)), [*rows, _to_index()])
    elif near := _find(talk, lambda book: book.near(word)):
        rows = _found(near)
        talk.reply(
            _("I have nothing under exactly that name. Did you mean one of these?"), [*rows, _to_index()]
        )
    else:
        talk.reply(
            _("I have nothing under that name. Try another word, or look through the rules."), [_to_index()]
        )


def _shelves(talk: Talk) -> dict[str, list[Page]]:
    shelves: dict[str, list[Page]] = {}
    for page in _find(talk, lambda book: list(book.pages)):
        shelves.setdefault(_shelf_key(page), []).append(page)
    return shelves


def _shelf_key(page: Page) -> str:
    return checksum([page.system, page.article.shelf])


@routes.tap("rules", anywhere=True)
@routes.for_the_chat
def index(talk: Talk) -> None:
    games = [button(reporter.title(), "book", system) for system, reporter in REPORTERS.items()]
    talk.show(_("📚 Choose a game, or ask about one word: /rules shock"), [games])


@routes.tap("book", anywhere=True)
@routes.for_the_chat
def book(talk: Talk, system: str) -> None:
    if system not in GAMES:
        raise routes.stale()
    keys = [
        button(pages[0].article.shelf, "shelf", key, 0)
        for key, pages in _shelves(talk).items()
        if pages[0].system == system
    ]
    talk.show(f"📚 {REPORTERS[system].title()}", [*in_rows(keys, 2), [button(_("↩️ Back"), "rules")]])


@routes.tap("shelf", anywhere=True)
@routes.for_the_chat
def shelf(talk: Talk, key: str, start: int) -> None:
    pages = _shelves(talk).get(key, [])
    if not 0 <= start < len(pages):
        raise routes.stale()
    end, (system, article, _campaign) = start + ON_A_SCREEN, pages[0]
    more = [button(_("Next ▶️"), "shelf", key, end)] if end < len(pages) else []
    rows = [
        *in_rows([_link(page) for page in pages[start:end]], 2),
        [button(_("↩️ Back"), "book", system), *more],
    ]
    talk.show(f"📚 {REPORTERS[system].title()} · {article.shelf}", rows)


@routes.tap("article", anywhere=True)
@routes.for_the_chat
def article(talk: Talk, key: str) -> None:
    page = next((page for page in _find(talk, lambda book: list(book.pages)) if _key(page) == key), None)
    if page is None:
        raise routes.stale()
    talk.show(_told(page), [[button(f"↩️ {page.article.shelf}", "shelf", _shelf_key(page), 0)]])
