"""An order as the text that a player might have typed."""

from collections.abc import Iterator

from combat.engine.duel.content import Line
from combat.engine.duel.orders import (
    Block,
    ChangeStance,
    Close,
    Combo,
    Dodge,
    General,
    Interact,
    Loadout,
    Order,
    Plan,
    Retreat,
)
from combat.engine.duel.state import State
from combat.engine.duel.text.moves import marked
from combat.engine.duel.text.vocabulary import lexicon_of
from combat.engine.game import Language, Names
from combat.engine.refusals import Refused
from combat.engine.words.terms import Lexicon
from combat.engine.words.tokens import quoted

_FROM_LINE: dict[Line, str] = {
    "high": "верхнего",
    "low": "нижнего",
    "straight": "прямого",
    "left": "левого",
    "right": "правого",
}


def write(view: State, seat: int, order: Order, language: Language) -> str:
    return _Writer(view, lexicon_of(view, loadout=isinstance(order, Loadout)), language).order(order)


class _Writer:
    def __init__(self, view: State, lexicon: Lexicon, language: Language) -> None:
        self.view, self.lexicon, self.language = view, lexicon, language

    def order(self, order: Order) -> str:
        if isinstance(order, Loadout):
            return "\n".join(self._loadout(order))
        parts = list(self._plan(order)) if isinstance(order, Plan) else [self._in("yield", "сдаюсь")]
        if order.say:
            parts.append(f"{self._in('say', 'говорю')} {quoted(order.say, self.language)}")
        # Free text runs up to a semicolon.
        return ("; " if any(": " in part for part in parts[:-1]) else ", ").join(parts)

    def _plan(self, plan: Plan) -> Iterator[str]:
        if plan.opening:
            yield self._general(plan.opening)
        if plan.moves:
            yield self._moves(plan.moves)
        if plan.closing:
            yield self._general(plan.closing)

    def _general(self, action: General) -> str:
        match action:
            case Close(steps):
                return self._in(f"close {steps}", f"сближение на {steps}")
            case Retreat(steps):
                return self._in(f"retreat {steps}", f"отход на {steps}")
            case Block(None):
                return self._in("block to the end", "блок до конца раунда")
            case Block(ticks):
                return self._in(f"block {ticks}", f"блок на {ticks}")
            case Dodge(line):
                return self._in(f"dodge {line}", f"уклонение от {_FROM_LINE[line]}")
            case ChangeStance(None):
                return self._in("change stance", "смена стойки")
            case ChangeStance(to):
                return self._in(f"change stance to {to}", f"смена стойки на {to}")
        return self._interaction(action)

    def _interaction(self, action: Interact) -> str:
        text = action.text
        if action.id is not None:
            names = next(ready.names for ready in self.view.rules.arena.interactions if ready.id == action.id)
            if name := self._plain(names, "ready", action.id):
                return name
            text = f"#{action.id}"
        return f"{self._in('interact', 'взаимодействие')}: {quoted(text, self.language)}"

    def _loadout(self, loadout: Loadout) -> Iterator[str]:
        for stance, combo in enumerate(loadout.combos or (), 1):
            yield f"{stance}. {self._combo(combo)}"
        if loadout.stance is not None:
            yield self._in(f"start in stance {loadout.stance}", f"начинаю в стойке {loadout.stance}")

    def _combo(self, combo: Combo) -> str:
        parts = [self._moves(combo.moves)] if combo.moves else []
        if combo.alternative:
            parts.append(f"{self._in('alternatively', 'альтернативно')} {self._moves((combo.alternative,))}")
        return ", ".join(parts) or self._in("empty", "пусто")

    def _moves(self, moves: tuple[str, ...]) -> str:
        known = self.view.rules.moves
        return " → ".join(
            self._plain(known[id].names, "move", id) or marked(id, self.language) for id in moves
        )

    def _plain(self, names: Names, kind: str, id: str) -> str | None:
        """The name, if it can be taken for nothing else."""
        name = names.of(self.language)
        try:
            terms = self.lexicon.scan(f"{name}, 1")
        except Refused:
            return None
        clear = len(terms) == 2 and terms[0].meanings.get(kind) == (id,) and terms[0].typed == name
        return name if clear else None

    def _in(self, en: str, ru: str) -> str:
        return ru if self.language == "ru" else en
