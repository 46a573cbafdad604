"""An order tried on the present board with the resolver's own steps, and no dice."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from combat.engine.brawl.board import Cell
from combat.engine.brawl.content import STYLE_MOVES
from combat.engine.brawl.events import Attacked, Event, Moved, Smashing, Styled, Why
from combat.engine.brawl.odds import Odds, chance_of, chance_to_break, odds
from combat.engine.brawl.orders import Attack, Order, Say, Seat, Step, Take, Wait, Yield
from combat.engine.brawl.resolver.play import Turn
from combat.engine.brawl.resolver.pools import pool
from combat.engine.brawl.resolver.steps import cost, perform
from combat.engine.brawl.resolver.turns import first_deed, rehearse
from combat.engine.brawl.state import State


class Foreseen(Struct, frozen=True):
    step: Step
    ap: int = 0  # with standing up and walking to the target
    sp: int = 0
    events: tuple[Event, ...] = ()
    why: Why | None = None  # it could not be done as things stand
    odds: Odds | None = None  # of a blow, a shout at one enemy, or breaking an object

    @property
    def chases(self) -> bool:
        """The target is too far to hit, but he gets nearer, and strikes if the target comes to meet him."""
        walked = any(isinstance(event, Moved) for event in self.events)
        return walked and isinstance(self.step, Attack) and bool(self.why)

    @property
    def worthwhile(self) -> bool:
        return self.why is None or self.chases


class Preview(Struct, frozen=True):
    opening: tuple[Event, ...]  # before his first step: returning, Overdrive's drain, a compulsion
    steps: tuple[Foreseen, ...]
    turn: Turn  # after the last step, with the AP and SP that are left


def preview(view: State, seat: Seat, order: Order) -> Preview:
    deed = first_deed(order)
    stays = not view.fighters[seat].up and isinstance(deed, (Wait, Yield))
    turn = rehearse(view, seat, Order((deed,) if deed and stays else (), order.prefers))
    opening = tuple(turn.play.events)
    steps = tuple(foresee(turn, step, order.steps[index + 1 :]) for index, step in enumerate(order.steps))
    return Preview(opening, steps, turn)


def foresee(turn: Turn, step: Step, later: Sequence[Step] = ()) -> Foreseen:
    """Carry out one step of a rehearsal."""
    if turn.cut_short and not isinstance(step, Say):
        return Foreseen(step)
    events = turn.play.events
    ap, sp, told = turn.ap, turn.fighter.sp, len(events)
    why = perform(turn, step, later, quietly=True)
    if why is Why.NOTHING_THERE and _takes_what_falls_out(turn, step):
        price = cost(turn, step).ap
        why = Why.NO_AP if price > turn.ap else None
        turn.ap -= 0 if why else price
    happened = tuple(events[told:])
    return Foreseen(step, ap - turn.ap, sp - turn.fighter.sp, happened, why, _odds(turn, happened))


def _odds(turn: Turn, happened: Sequence[Event]) -> Odds | None:
    for event in happened:
        match event:
            case Attacked(clash=clash):
                return odds(clash)
            case Smashing(clash=clash, prop=prop):
                return Odds(chance_to_break(clash, prop.toughness or 0), Fraction())
            case Styled(move=move, target=int(target)) if STYLE_MOVES[move].kind == "shout":
                dice = pool(turn.play, turn.seat, "style").size
                return Odds(chance_of(turn.play.gap(turn.seat, target), dice), Fraction())
    return None


def branch(turn: Turn) -> Turn:
    """A copy to try steps on, which remembers what he has done so far."""
    twin = turn.fork()
    twin.play.events += turn.play.events
    return twin


def just_opened(turn: Turn) -> Cell | None:
    """The cell of a container that he has smashed in this rehearsal and still stands by."""
    for event in reversed(turn.play.events):
        if isinstance(event, Smashing) and event.prop.kind == "container":
            return event.at if turn.play.board.reaches(turn.fighter.at, event.at, 1) else None
    return None


def _takes_what_falls_out(turn: Turn, step: Step) -> bool:
    """A rehearsal cannot know the loot, but he means to pay for picking it up."""
    return isinstance(step, Take) and step.at == just_opened(turn)
