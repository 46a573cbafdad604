"""The clauses of a typed order, into steps and preferences."""

from collections.abc import Iterator
from typing import Any, cast

from combat.engine.brawl.board import Cell, cell_name, distance
from combat.engine.brawl.content import MODES, OVERKILL, STYLE_MOVES, Item
from combat.engine.brawl.orders import (
    Approach,
    Attack,
    Bandage,
    Interact,
    Manner,
    Move,
    Order,
    Pass,
    Preferences,
    Prime,
    Raise,
    Rest,
    Rise,
    Say,
    Seat,
    Smash,
    Stand,
    Step,
    Stunt,
    Style,
    Switch,
    Take,
    Use,
    Wait,
    Yield,
)
from combat.engine.brawl.state import Fighter, State
from combat.engine.brawl.text.aims import Aim, Sights, Suits, grouped, is_origin
from combat.engine.brawl.text.clauses import BLOWS, GIFTS, Clause, clauses_of
from combat.engine.brawl.text.vocabulary import Misread
from combat.engine.game import Names
from combat.engine.refusals import Illegal, Malformed
from combat.engine.words.refusals import Unread
from combat.engine.words.terms import Lexicon, Term
from combat.engine.words.tokens import quoted

_BARE: dict[str, Step] = {
    "stand": Stand(),
    "rise": Rise(),
    "wait": Wait(),
    "rest": Rest(),
    "pass": Pass(),
    "yield": Yield(),
}
# By verb: the preference that it sets, the kind of term that says to what, and the likely ones.
_OPEN_CHOICES: dict[str, tuple[str, str, tuple[str, ...]]] = {
    "overkill": ("overkill", "effect", tuple(OVERKILL)),
    "status": ("status", "status", ("shocked", "stunned", "prone")),
    "distance": ("throw", "number", ("0", "1", "2", "3")),
}
_CHOOSING = frozenset({"choice", "block", "sidestep", *_OPEN_CHOICES})
_INTO = frozenset({"в", "во", "по"})


def parse(view: State, seat: Seat, text: str, lexicon: Lexicon) -> Order:
    """The one clear reading, legal or not."""
    found = clauses_of(view, seat, lexicon.terms(text), lexicon)
    if not found:
        raise Malformed(Misread.EMPTY)
    reader = _Reader(view, seat, lexicon)
    for clause in found:
        if clause.verb in _CHOOSING:
            reader.choose(clause)
        else:
            for step in reader.steps(clause):  # one at a time, since the next may look back at it
                reader.done.append(step)
    return Order(tuple(reader.done), Preferences(**reader.prefers))


class _Reader:
    def __init__(self, view: State, seat: Seat, lexicon: Lexicon) -> None:
        self.view, self.lexicon = view, lexicon
        self.me, self.content = view.fighters[seat], view.rules.content
        self.sights = Sights(view, seat)
        self.done: list[Step] = []
        self.prefers: dict[str, Any] = {}

    def steps(self, clause: Clause) -> Iterator[Step]:
        verb, aims = clause.verb, grouped(clause.aims)
        if verb in _BARE:
            yield _BARE[verb]
        elif verb in BLOWS:
            yield from self._blows(clause, aims)
        elif verb in GIFTS:
            item = self._item(clause)
            yield from (Use(item, patient) for patient in self._patients(aims))
        elif verb == "move":
            yield from self._walks(clause, aims)
        elif verb == "style":
            yield from self._style(clause, aims)
        elif verb == "get up":
            yield Stand() if self.me.up else Rise()
        elif verb == "bandage":
            yield from map(Bandage, self._patients(aims))
        elif verb in ("raise", "lift", "take"):
            yield from self._lifts(clause, aims)
        elif verb == "help":
            raise clause.head.unsure(Misread.WHICH_HELP, ["raise", "bandage", "heal"])
        elif verb in ("mode", "off"):
            yield self._switch(clause)
        elif verb != "nothing":
            yield self._free(clause)

    def choose(self, clause: Clause) -> None:
        """A preference for this round."""
        head, details = clause.head, clause.details
        if clause.verb == "choice":
            field, value = head["choice"]
        elif clause.verb == "block":
            if "always" not in details:
                raise head.unsure(Misread.NO_BLOCK, ["always block", ""])
            field, value = "block", details["always"]["always"]
        elif clause.verb == "sidestep":
            if len(clause.aims) != 1:
                raise head.unsure(Misread.WHICH_CHOICE, ["sidestep away", "no sidestep"])
            field, value = "step", clause.aims[0]["cell"]
        else:
            field, kind, offers = _OPEN_CHOICES[clause.verb]
            if kind not in details:
                raise head.lacks(Misread.WHICH_CHOICE, offers)
            value = self._one(details[kind], kind)
        if self.prefers.setdefault(field, value) != value:
            raise head.stray()

    def _walks(self, clause: Clause, aims: list[Aim]) -> Iterator[Step]:
        if not aims:
            names = [quoted(other.name, "en") for other in self.view.fighters if self.sights.is_enemy(other)]
            towards = clause.head.typed.lower().startswith(("под", "при", "сбли", "appr"))
            raise clause.head.lacks(Misread.WHERE, names if towards else [])
        for place, aim in enumerate(aims):
            name = aim.of("kin")
            if name and {"от", "from"}.intersection(name.lead):
                raise aim.span.unsure(Misread.WHERE, [""] if len(aims) > 1 else [])
            cell = aim.of("cell") or (name if name and "cell" in name else None)
            if cell and {"через", "via"}.intersection(cell.lead) and place > 0:
                raise cell.stray()
            if (
                name
                and cell
                and self.view.board.contains(cell["cell"])
                and self.sights.standing_on(cell["cell"]) is None
            ):
                aim = Aim({"cell": cell})  # «на C4 к Ане», or a fighter who is called C4
            if cell and place == 0 and len(aims) > 1 and cell["cell"] == self.sights.at:  # «с A1 на C4»
                continue
            if aim.of("kin") or aim.terms.keys() == {"pick"}:
                target = self.sights.fighter(aim, lambda other: other.on_board and other is not self.me)
                self.sights.at = self.view.fighters[target].at
                yield Approach(target)
                continue
            self.sights.at = self.sights.cell(aim)
            # «Две вправо и одну вниз» is one walk.
            if not (aim.of("way") and place + 1 < len(aims) and aims[place + 1].of("way")):
                yield Move(self.sights.at)

    def _blows(self, clause: Clause, aims: list[Aim]) -> Iterator[Step]:
        self._check_held(clause)
        status = self._one(clause.details["status"], "status") if "status" in clause.details else None
        if status and clause.verb in ("punch", "throw", "smash"):
            raise clause.details["status"].stray()
        manner = cast(Manner, "special" if status else "attack" if clause.verb == "smash" else clause.verb)
        for origin in (term for term in clause.aims if is_origin(term)):
            if origin["cell"] != self.sights.at:
                self.sights.at = origin["cell"]
                yield Move(self.sights.at)
        aims = [aim for aim in aims if not any(map(is_origin, aim.terms.values()))]
        if clause.verb == "smash" and all(aim.terms.keys() == {"pick"} for aim in aims):  # «ломаю её»
            aims = []
        if aims:
            yield from (self._blow(clause, aim, manner, status) for aim in aims)
        elif clause.implied and clause.verb == "attack":  # a weapon's name, and nothing more
            raise clause.head.unsure(Misread.NO_ACTION, [f"take {clause.head.typed}", "attack", ""])
        elif manner == "special" and self._may_prime():
            yield Prime(status)
        elif clause.verb == "smash":
            breakable = [at for at, prop in self.view.board.props.items() if prop.toughness]
            yield Smash(self.sights.one_of(breakable, clause.head, nearest=self.sights.at in breakable))
        else:
            yield Attack(self.sights.unnamed(clause.head, self.sights.is_enemy), manner, status)

    def _blow(self, clause: Clause, aim: Aim, manner: Manner, status: str | None) -> Step:
        name, cell = aim.of("kin"), aim.of("cell")
        if name and "cell" in name and self.view.board.prop(name["cell"]):
            aim, name, cell = Aim({"cell": name}), None, name
        if not name and (
            aim.of("object", "prop") or (cell and self.sights.standing_on(cell["cell"]) is None)
        ):
            if manner in ("throw", "special"):
                raise aim.span.stray()
            return Smash(self.sights.cell(aim), bare=manner == "punch")
        target = self.sights.fighter(aim, self.sights.is_enemy)
        # «Бросаю громилу», with no «в» and no weapon named, is more likely a throw of him than at him.
        if (
            manner == "throw"
            and name
            and not (
                name.exact or clause.head.typed.isascii() or clause.details or _INTO.intersection(name.lead)
            )
        ):
            raise clause.head.unsure(Misread.WHICH_THROW, ["shoulder throw", "throw weapon"])
        return Attack(target, manner, status)

    def _took(self) -> bool:
        return any(isinstance(step, (Take, Stunt, Interact)) for step in self.done)

    def _may_prime(self) -> bool:
        special = self.content.weapons[self.me.weapon.id].special if self.me.weapon else None
        return self._took() or special is None or special.primes

    def _check_held(self, clause: Clause) -> None:
        named = clause.details.get("weapon")
        if named and not self._took() and not (self.me.weapon and named.means("weapon", self.me.weapon.id)):
            raise Illegal(Misread.NOT_HELD, weapon=self.content.weapons[named["weapon"]].names)

    def _style(self, clause: Clause, aims: list[Aim]) -> Iterator[Step]:
        self._check_held(clause)
        move = STYLE_MOVES[clause.details["style"]["style"]]
        suits: Suits = self.sights.is_ally if move.aim == "ally" else self.sights.is_enemy
        if move.aim:
            targets = [self.sights.fighter(aim, suits) for aim in aims]
            last = self.sights.last
            # «Подхожу к громиле и угрожаю». The fixed forms, which `write` gives, mean only what they say.
            fixed = clause.head.typed.isascii() or clause.head.source[: clause.head.start].endswith("; ")
            if not targets and self.done[-1:] == [Approach(last or 0)] and not fixed:
                targets = [last] if last is not None and suits(self.view.fighters[last]) else []
            yield from [Style(move.id, target) for target in targets] or [Style(move.id)]
            return
        yield Style(move.id)
        if move.kind == "prime":  # «серия ударов по громиле» is the move, and then the attack
            yield from (self._blow(clause, aim, "attack", None) for aim in aims)
            if not aims and clause.head.means("action", "attack"):
                yield Attack(self.sights.unnamed(clause.head, suits))

    def _patients(self, aims: list[Aim]) -> list[Seat | None]:
        found: list[Seat | None] = []
        for aim in aims:
            pick = aim.of("pick")
            own = (
                pick is not None
                and len(aim.terms) == 1
                and (pick["pick"] == "self" or (pick["pick"] == "same" and self._follows_take()))
            )
            found.append(None if own else self.sights.fighter(aim, self.sights.is_ally))
        return found or [None]

    def _follows_take(self) -> bool:
        """In «беру яблоко и ем его» the pronoun is the apple."""
        return bool(self.done) and isinstance(self.done[-1], Take)

    def _item(self, clause: Clause) -> str:
        if "item" in clause.details:
            return str(self._one(clause.details["item"], "item"))
        if clause.verb != "mend" and "weapon" in clause.details:
            raise clause.head.unsure(Misread.WHICH_ITEM, ["attack"], items=self._carried(self.me.items))
        taken = self.done[-1].thing if self.done and isinstance(self.done[-1], Take) else None
        owned = [taken] if taken in self.content.items and taken else list(dict.fromkeys(self.me.items))
        fitting = [id for id in owned if _serves(self.content.items[id], clause.verb)]
        if len(fitting) != 1 or (clause.verb == "use" and not taken):
            offers = [quoted(f"#{id}", "en") for id in fitting]
            raise clause.head.lacks(Misread.WHICH_ITEM, offers, items=self._carried(self.me.items))
        return fitting[0]

    def _carried(self, items: tuple[str, ...]) -> tuple[Names, ...]:
        return tuple(self.content.items[id].names for id in items)

    def _lifts(self, clause: Clause, aims: list[Aim]) -> Iterator[Step]:
        def fallen(other: Fighter) -> bool:
            return self.sights.is_ally(other) and not other.up

        named = clause.details.get("weapon") or clause.details.get("item")
        thing = self._one(named, "weapon" if "weapon" in named else "item") if named else None
        if not aims:
            if clause.verb == "raise" or (
                clause.verb == "lift" and not clause.details and any(map(fallen, self.view.fighters))
            ):
                yield Raise(self.sights.unnamed(clause.head, fallen))
            else:
                yield Take(self._where_it_lies(named or clause.details.get("gear"), clause.head), thing)
        for aim in aims:
            name = aim.of("kin")
            if name and "cell" in name and clause.verb != "raise":
                aim = Aim({"cell": name})
            if clause.verb == "take" and aim.terms.keys() == {"pick"}:  # «иду к ножу и беру его»
                yield Take(self._where_it_lies(named, clause.head), thing)
            elif clause.verb == "raise" or (
                clause.verb == "lift" and not named and not aim.of("cell", "object", "prop")
            ):
                yield Raise(self.sights.fighter(aim, fallen))
            elif aim.of("kin"):
                raise aim.span.unsure(Unread.STRAY, [f", raise {aim.span.typed}", ""])
            else:
                yield Take(self.sights.cell(aim), thing)

    def _where_it_lies(self, named: Term | None, verb: Term) -> Cell:
        loot = self.view.board.loot
        if named and "gear" not in named:
            cells = self.sights.cells_with(named)
        else:
            cells = [lying.at for lying in loot if not named or lying.id in self.content.weapons]
        smashed = self.done[-1].at if self.done and isinstance(self.done[-1], Smash) else None
        if smashed is not None and not (named and cells):
            return smashed
        if (
            not named
            and len(set(cells)) != 1
            and sum(distance(self.sights.at, at) <= 1 for at in set(cells)) != 1
        ):
            raise verb.lacks(
                Misread.WHERE, map(cell_name, sorted(set(cells), key=lambda at: distance(self.sights.at, at)))
            )
        return self.sights.one_of(cells, named or verb)

    def _switch(self, clause: Clause) -> Switch:
        if clause.verb == "off":
            return Switch(None)
        if "mode" not in clause.details:
            offers = ["off"] if self.me.mode else list(MODES)
            raise clause.head.lacks(Misread.WHICH_MODE, offers, modes=tuple(MODES.values()))
        return Switch(clause.details["mode"]["mode"])

    def _free(self, clause: Clause) -> Step:
        head = clause.head
        if clause.verb == "ready":
            return Interact(head["ready"])
        if "quote" in clause.details:
            return Say(clause.details["quote"]["quote"])
        if not head.said:
            raise Malformed(Misread.NO_TEXT, word=head.typed)
        if clause.verb == "stunt":
            return Stunt(head.said)
        if clause.verb == "interact":
            ready = self.lexicon.words.meanings(head.said).get("ready") if head.loose_from else None
            return Interact(ready[0] if ready else head.said)
        self.lexicon.check_end(head, ("action", "style"))
        if shout := self.lexicon.words.meanings(head.said).get("style"):  # «кричу ОРА!»
            before = head.source[: head.start]
            after = head.source[(head.loose_from or 0) + len(head.said) :]
            doubt = head.unsure(Unread.QUOTED_ACTION, [])
            doubt.facts["word"] = quoted(head.said, "ru")
            doubt.rewrites = [f"{before}{shout[0]}{after}", f"{before}say {quoted(head.said, 'en')}{after}"]
            raise doubt
        return Say(head.said)

    def _one(self, term: Term, kind: str) -> Any:
        """Two things of a campaign may answer to one word; then the one that he carries is meant."""
        ids = term.meanings[kind]
        ids = tuple(id for id in ids if id in self.me.items) or ids
        if len(ids) > 1:
            raise term.unsure(Unread.TWO_MEANINGS, (quoted(f"#{id}", "en") for id in ids), meanings=ids)
        return ids[0]


def _serves(item: Item, verb: str) -> bool:
    needs = {"eat": bool(item.hp or item.full_hp), "drink": bool(item.sp), "mend": bool(item.durability)}
    return needs.get(verb, True)
