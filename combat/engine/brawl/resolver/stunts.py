"""Stunts and interactions: free text, and what the GM has ruled on it."""

from collections.abc import Sequence

from msgspec.structs import replace

from combat.engine.brawl.board import distance
from combat.engine.brawl.events import Defected, Ruled, Tried, Why
from combat.engine.brawl.orders import Effect, Interact, Ruling, Seat, Stunt
from combat.engine.brawl.resolver.gear import give
from combat.engine.brawl.resolver.health import afflict, clear, restore
from combat.engine.brawl.resolver.play import Play, Turn
from combat.engine.brawl.resolver.pools import pool
from combat.engine.brawl.resolver.takedowns import deal
from combat.engine.brawl.resolver.walking import nearest_free, shift
from combat.engine.brawl.state import Interaction
from combat.engine.names import folded


def listed(interactions: Sequence[Interaction], step: Stunt | Interact) -> int | None:
    """The index of the interaction, ruled in advance, that this step names."""
    if isinstance(step, Interact) and step.ruling is None:
        wanted = folded(step.text).strip(" .!")
        for index, interaction in enumerate(interactions):
            names = interaction.names
            if any(folded(name).strip(" .!") == wanted for name in (names.en, names.ru, *names.also)):
                return index
    return None


def _ruling(play: Play, step: Stunt | Interact) -> Ruling | None:
    index = listed(play.interactions, step)
    return step.ruling if index is None else play.interactions[index].ruling


def price(play: Play, step: Stunt | Interact) -> tuple[int, int]:
    """AP and SP."""
    options, ruling = play.rules.options, _ruling(play, step) or Ruling()
    ap, sp = (options.stunt_ap, options.stunt_sp) if isinstance(step, Stunt) else (1, 0)
    return ap if ruling.ap is None else ruling.ap, sp if ruling.sp is None else ruling.sp


def why_not_try(turn: Turn, step: Stunt | Interact) -> Why | None:
    play = turn.play
    if (index := listed(play.interactions, step)) is not None:
        interaction = play.interactions[index]
        if interaction.used:
            return Why.USED_UP
        if interaction.at is not None and distance(turn.fighter.at, interaction.at) > 1:
            return Why.OUT_OF_REACH
    if ruling := _ruling(play, step):
        return Why.REFUSED if ruling.refuse else None
    if not play.rules.gm:
        return Why.NO_GM
    return Why.NO_RULING if play.dice else None


def try_it(turn: Turn, step: Stunt | Interact) -> None:
    play, seat = turn.play, turn.seat
    ruling, index = _ruling(play, step), listed(play.interactions, step)
    play.tell(Tried(seat, "stunt" if isinstance(step, Stunt) else "interact", step.text, *price(play, step)))
    success = _succeeds(play, seat, ruling) if ruling and play.dice else True
    if success and index is not None and play.interactions[index].once:
        spent = replace(play.interactions[index], used=True)
        play.interactions = (*play.interactions[:index], spent, *play.interactions[index + 1 :])
    if ruling and play.dice:
        play.tell(Ruled(seat, success, ruling.narration if success else ""))
        for effect in ruling.effects if success else ruling.failure:
            for target in _affected(turn, effect):
                _apply(turn, effect, target)


def _succeeds(play: Play, seat: Seat, ruling: Ruling) -> bool:
    if ruling.roll is None:
        return True
    margin = play.roll(seat, "stunt", pool(play, seat, ruling.roll))
    if ruling.against is not None and play.fighters[ruling.against].up:
        margin -= play.roll(ruling.against, "defence", pool(play, ruling.against, "cool"))
    return margin >= ruling.need


def _affected(turn: Turn, effect: Effect) -> list[Seat]:
    named = [turn.play.standing_on(cell) for cell in effect.cells] + [effect.who]
    if not effect.cells and effect.who is None:
        return [turn.seat]
    return list(dict.fromkeys(seat for seat in named if seat is not None))


def _apply(turn: Turn, effect: Effect, seat: Seat) -> None:
    play, fighter = turn.play, turn.play.fighters[seat]
    if effect.damage and fighter.up:
        deal(turn, turn.seat, seat, effect.damage, "ruling")
    if not fighter.up:
        return
    restore(play, seat, hp=effect.heal)
    if effect.cure:
        clear(play, seat, effect.cure, "cured")
    if effect.status:
        afflict(play, seat, effect.status, turn.seat if seat != turn.seat else None, effect.turns)
    if effect.move is not None and (cell := nearest_free(play, seat, effect.move)) not in (None, fighter.at):
        assert cell is not None
        shift(play, seat, (fighter.at, cell), "placed")
    if effect.item:
        give(play, seat, effect.item)
    if effect.side and effect.side != fighter.side:
        fighter.side = effect.side
        play.upset = "gm"
        play.tell(Defected(seat, effect.side))
