"""An order as the text that a player might have typed. A person's name is never declined."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from combat.engine.brawl.board import cell_name
from combat.engine.brawl.content import MODES, OVERKILL, STYLE_MOVES
from combat.engine.brawl.orders import (
    Approach,
    Attack,
    Bandage,
    Interact,
    Move,
    Order,
    Preferences,
    Prime,
    Raise,
    Say,
    Seat,
    Smash,
    Step,
    Stunt,
    Style,
    Switch,
    Take,
    Use,
)
from combat.engine.brawl.state import State
from combat.engine.brawl.text.steps import parse
from combat.engine.brawl.text.vocabulary import lexicon_of
from combat.engine.game import Language, Names
from combat.engine.refusals import Refused
from combat.engine.words.tokens import quoted

_RUSSIAN = {
    "attack": "атака",
    "punch": "удар кулаком",
    "throw": "бросок оружия",
    "special": "особое действие",
    "move": "подхожу",
    "take": "беру",
    "use": "использую",
    "bandage": "перевязка",
    "raise": "помогаю встать",
    "stand": "встаю на ноги",
    "rise": "возвращаюсь в бой",
    "wait": "жду",
    "rest": "отдых",
    "pass": "пас",
    "yield": "сдаюсь",
    "say": "говорю",
    "stunt": "трюк",
    "interact": "взаимодействие",
    "mode": "режим",
    "mode off": "выключаю режим",
    "overkill": "Overkill",
    "block auto": "блок оружием: по ситуации",
    "block always": "блок оружием: всегда",
    "block never": "без блока",
    "sidestep": "отскок",
    "sidestep away": "отскок от врагов",
    "sidestep stay": "без отскока",
    "throw distance": "дальность броска",
    "prefer status": "статус",
    "no actions": "без действий",
}
_NEEDS_NO_QUOTES = re.compile(r"\w[\w ,.!?'-]*(?<! )")


def write(view: State, seat: Seat, order: Order, language: Language) -> str:
    """Names go in quotes, and things by their ids, only if the order would not read back otherwise."""
    steps = (
        replace(step, ruling=None) if isinstance(step, (Stunt, Interact)) else step for step in order.steps
    )
    wanted, lexicon = Order(tuple(steps), order.prefers), lexicon_of(view)
    for careful in (False, True):
        text = _Writer(view, language, careful=careful).order(order)
        with suppress(Refused):
            if parse(view, seat, text, lexicon) == wanted:
                return text
    return _Writer(view, language, careful=True, by_id=True).order(order)


class _Writer:
    def __init__(self, view: State, language: Language, *, careful: bool, by_id: bool = False) -> None:
        self.view, self.language, self.careful, self.by_id = view, language, careful, by_id
        self.content, self.russian = view.rules.content, language == "ru"

    def order(self, order: Order) -> str:
        return "; ".join([*map(self._step, order.steps), *self._choices(order.prefers)]) or self._word(
            "no actions"
        )

    def _step(self, step: Step) -> str:
        match step:
            case Move(to):
                if self.russian:
                    return f"иду{':' if self.by_id else ' на'} {cell_name(to)}"
                return f"move {cell_name(to)}"
            case Approach(target):
                return self._says("move", self._name(target))
            case Attack(target, manner, status):
                return self._says(manner, self._name(target), self._status(status))
            case Smash(at, bare):
                return self._says("punch" if bare else "attack", cell_name(at))
            case Prime(status):
                return self._says("special", self._status(status))
            case Take(at, thing):
                what = self._thing(thing, self.content.thing(thing).names) if thing else ""
                return self._says(
                    "take",
                    what,
                    f"на {cell_name(at)}" if self.russian and what and not self.by_id else cell_name(at),
                )
            case Use(item, target):
                whom = self._name(target)
                what = self._thing(item, self.content.items[item].names)
                return self._says(
                    "use", what, whom and f"{'—' if self.russian or self.by_id else 'on'} {whom}"
                )
            case Style(move, target):
                name = STYLE_MOVES[move].names.ru.rstrip("!") if self.russian else move.replace("_", " ")
                return self._says(name, self._name(target))
            case Switch(mode):
                return self._says("mode", self._known(mode, MODES[mode])) if mode else self._word("mode off")
            case Bandage(target) | Raise(target):
                return self._says(type(step).__name__.lower(), self._name(target))
            case Say(text):
                return f"{self._word('say')} {quoted(text, self.language)}"
            case Interact(text) if not self.careful and (ready := self._ready(text)):
                return self._says("interact", ready) if self.russian else f"interact: {ready}"
            case Stunt(text) | Interact(text):
                plain = not self.careful and _NEEDS_NO_QUOTES.fullmatch(text)
                return f"{self._word(type(step).__name__.lower())}: {text if plain else quoted(text, self.language)}"
        return self._word(type(step).__name__.lower())

    def _choices(self, prefers: Preferences) -> Iterator[str]:
        if prefers.overkill:
            yield self._says("overkill", self._known(prefers.overkill, OVERKILL[prefers.overkill]))
        if prefers.block:
            yield self._word(f"block {prefers.block}")
        if isinstance(prefers.step, str):
            yield self._word(f"sidestep {prefers.step}")
        elif prefers.step is not None:
            yield self._says("sidestep", cell_name(prefers.step))
        if prefers.throw is not None:
            yield self._says("throw distance", str(prefers.throw))
        if prefers.status:
            yield self._says("prefer status", self._status(prefers.status))

    def _ready(self, text: str) -> str | None:
        """An order keeps the English name of one of the map's interactions."""
        return next(
            (it.names.of(self.language) for it in self.view.interactions if it.names.en == text), None
        )

    def _says(self, verb: str, *parts: str) -> str:
        rest = " ".join(part for part in parts if part)
        return self._word(verb) + (f"{':' if self.russian else ''} {rest}" if rest else "")

    def _word(self, english: str) -> str:
        return _RUSSIAN.get(english, english) if self.russian else english

    def _name(self, seat: Seat | None) -> str:
        if seat is None:
            return ""
        name = self.view.fighters[seat].name
        return quoted(name, self.language) if self.careful else name

    def _status(self, id: str | None) -> str:
        if id is None:
            return ""
        name = self._thing(id, self.content.statuses[id].names)
        return f"({name})" if self.russian and not self.careful else name

    def _known(self, id: str, names: Names) -> str:
        return names.ru if self.russian else id

    def _thing(self, id: str, names: Names) -> str:
        if self.by_id:
            return quoted(f"#{id}", self.language)
        return names.ru if self.russian else _lowered(id, names)


def _lowered(id: str, names: Names) -> str:
    """The book's ids are plain English words; a campaign's mean nothing to a player."""
    return id if id.isalpha() and id in names.en.lower() else names.en
