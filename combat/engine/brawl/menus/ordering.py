"""Building an order by buttons. A button is offered only if its steps work in a rehearsal."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict, replace

from combat.engine.brawl.checking import check
from combat.engine.brawl.computer.suggestions import suggested
from combat.engine.brawl.events import Why
from combat.engine.brawl.menus.drafts import Choice, Draft, Page, Tap
from combat.engine.brawl.menus.pages import candidates
from combat.engine.brawl.orders import Interact, Order, Pass, Rise, Say, Seat, Stunt, Wait
from combat.engine.brawl.preview import Preview, branch, foresee
from combat.engine.brawl.resolver.steps import count_words, hindrance
from combat.engine.brawl.state import State
from combat.engine.game import Menu
from combat.engine.refusals import Illegal, Malformed

SUGGESTION = "best"
LONGEST_TEXT = 400  # of all that is typed into one order, so that its written form can be read back
MOST_BUILT_STEPS = 12

_TURN = Page("turn")


class OrderMenu(Menu[Order, Choice], frozen=True, kw_only=True):
    page: Page
    order: Order  # so far, even if it has no step yet
    preview: Preview
    most_words: int


def menu(view: State, seat: Seat, path: Sequence[str]) -> OrderMenu:
    check(view, seat, Order())
    draft, page, closed = Draft(view, seat, Order()), _TURN, False
    for key in path:
        choice = _typed(draft, page, key) if page.id == "text" else next(_choices(draft, page, key), None)
        if closed or not choice:
            raise Malformed(Tap.NO_SUCH_BUTTON)
        page = choice.opens or _TURN
        if not choice.opens:
            draft = Draft(view, seat, _extended(draft.order, choice))
            # These are whole answers, so that nothing stands between them and Send.
            closed = choice.key == SUGGESTION or choice.steps in ((Pass(),), (Wait(),))
    # A downed fighter's words alone would be taken for a wish to rise.
    ready = draft.order.steps and page == _TURN and not draft.lies_down
    return OrderMenu(
        draft.order if ready else None,
        () if closed else tuple(sorted(_choices(draft, page), key=_is_a_chase)),
        page.id == "text",
        page=page,
        order=draft.order,
        preview=draft.preview,
        most_words=draft.most_words,
    )


def _is_a_chase(choice: Choice) -> bool:
    """Those whom he can hit come before those whom he can only run after."""
    return choice.key != SUGGESTION and any(seen.chases for seen in choice.seen)


def _extended(order: Order, choice: Choice) -> Order:
    wishes = asdict(choice.prefers) if choice.prefers else {}
    prefers = replace(order.prefers, **{key: wish for key, wish in wishes.items() if wish is not None})
    return Order(order.steps + choice.steps, prefers)


def _choices(draft: Draft, page: Page, key: str | None = None) -> Iterator[Choice]:
    """All that work, or only the one with this key."""
    if page == _TURN and key in (None, SUGGESTION):
        yield from _suggestion(draft)
    for choice in candidates(draft, page):
        if key in (None, choice.key) and (tried := _tried(draft, choice)):
            yield tried


def _suggestion(draft: Draft) -> Iterator[Choice]:
    if not draft.turn.over and len(draft.order.steps) < MOST_BUILT_STEPS:
        steps = suggested(branch(draft.turn))
        if steps and (tried := _tried(draft, Choice(SUGGESTION, steps=(Rise(),) * draft.lies_down + steps))):
            yield tried


def _tried(draft: Draft, choice: Choice) -> Choice | None:
    page = choice.opens
    if page and page.id == "text":
        assert isinstance(page.step, (Say, Stunt, Interact))
        works = _room_for_text(draft) > 0 and _tried(draft, Choice("", steps=(page.step,)))
        return choice if works else None
    if page:
        return choice if next(_choices(draft, page), None) else None
    if not choice.steps or choice.steps == (Wait(),):
        return choice
    # Most fail at once, which saves copying the board. What a container holds is not there to be seen yet.
    why = hindrance(draft.turn, choice.steps[0])
    if why not in (None, Why.NOTHING_THERE) or len(draft.order.steps) >= MOST_BUILT_STEPS:
        return None
    turn = branch(draft.turn)
    seen = tuple(foresee(turn, step) for step in choice.steps)
    return replace(choice, seen=seen) if all(one.worthwhile for one in seen) else None


def _room_for_text(draft: Draft) -> int:
    typed = (step.text for step in draft.order.steps if isinstance(step, (Say, Stunt, Interact)))
    return LONGEST_TEXT - sum(map(len, typed))


def _typed(draft: Draft, page: Page, typed: str) -> Choice:
    assert isinstance(page.step, (Say, Stunt, Interact))
    text = " ".join(typed.split())
    if not isinstance(page.step, Say):
        text = text.replace(";", ",")  # in a written order it would end the step
    if not text:
        raise Malformed(Tap.NO_TEXT)
    if len(text) > _room_for_text(draft):
        raise Illegal(Tap.TEXT_TOO_LONG, most=_room_for_text(draft), length=len(text))
    if isinstance(page.step, Say) and count_words(text) > draft.most_words:
        raise Illegal(Tap.TOO_MANY_WORDS, words=count_words(text), most=draft.most_words)
    # The text may name one of the map's own interactions, which has a place and a price.
    if not (tried := _tried(draft, Choice("", steps=(replace(page.step, text=text),)))):
        raise Illegal(Tap.NOT_NOW)
    return tried
