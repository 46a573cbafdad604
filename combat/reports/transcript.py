"""A fight file in plain words: the whole fight as a forum post, or why it cannot be played."""

import re
from collections.abc import Iterable, Iterator

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from combat.engine.game import State
from combat.engine.games import GAMES
from combat.engine.refusals import Ambiguous
from combat.fightfile.causes import Unplayable
from combat.fightfile.replay import Replay, Step
from combat.reports.endings import ending
from combat.reports.refusals import refusal
from combat.reports.reporter import Played
from combat.reports.reporters import REPORTERS
from combat.reports.words import language, plain

# A terminal would obey these instead of showing them.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def public(system: str, step: Step) -> Played:
    game = GAMES[system]
    return Played(game.view(step.before, None), step.events, game.view(step.after, None))


def forum_post(system: str, first: State, steps: Iterable[Step]) -> str:
    """Only what the public may see, in the active language. `first` is the state before round 1."""
    return _CONTROLS.sub("", "\n\n".join(filter(None, _paragraphs(system, first, steps))))


def _paragraphs(system: str, first: State, steps: Iterable[Step]) -> Iterator[str]:
    reporter = REPORTERS[system]
    view = GAMES[system].view(first, None)
    yield from map(plain, reporter.opening(view))
    rounds = []
    for step in steps:
        played = public(system, step)
        view = played.after
        heading = _("From the GM") if step.by_gm else _("Round {number}").format(number=step.round)
        yield f"=== {heading} ==="
        yield step.narration.strip()
        if step.events or not step.by_gm:
            yield from map(plain, reporter.story(played))
        if not step.by_gm:
            rounds.append(played)
    yield plain(ending(view))
    if view.ending and rounds:
        yield plain(reporter.summary(rounds))


def cautions(played: Replay) -> Iterator[str]:
    """What the file's author may have forgotten, though the fight could be played."""
    if not played.record.seed and len(played.dice) > len(played.record.dice):
        yield _("The file has no “seed”, so anyone can foresee these dice. Add a secret one.")
    for request in played.unruled:
        caution = _("Round {round}, {fighter}: “{text}” has no entry in “rulings”, so it counts as refused.")
        yield _CONTROLS.sub("", caution.format_map(request._asdict()))


def complaint(error: Unplayable) -> str:
    """Where, why, and what would be accepted. It may quote an order, so it is for the file's author."""
    where = ", ".join(_where(error))
    cause = plain(refusal(error.refused))
    told = [f"{capfirst(where)}: {cause}" if where else cause]
    if error.reading:
        system, view, seat = error.reading
        if isinstance(error.refused, Ambiguous) and error.refused.guesses:
            told += [
                _("If you mean this, write: {order}").format(
                    order=GAMES[system].write(view, seat, guess, language())
                )
                for guess in error.refused.guesses
            ]
        else:
            told.append(plain(REPORTERS[system].allowed(view, seat)))
    return _CONTROLS.sub("", "\n".join(told))


def _where(error: Unplayable) -> Iterator[str]:
    place = error.refused.place
    round = error.round
    if round is None and place[:1] == ("rounds",) and len(place) > 1 and isinstance(place[1], int):
        round = place[1] + 1
    if round is not None:
        yield _("round {number}").format(number=round)
    if error.fighter:
        yield error.fighter
    if error.line:
        line = _("line {number}").format(number=error.line)
        # People count a list's entries from 1.
        path = " → ".join(str(part + 1) if isinstance(part, int) else part[:40] for part in place)
        yield f"{line} ({path})" if place and place[0] != "rounds" else line
