"""Watching the server and setting its faults. Each control is `POST /control/NAME`, as actions are."""

import msgspec

from bot.playground.actions import find_chat
from bot.playground.errors import bad_request
from bot.playground.faults import Failure, Faults, Weather
from bot.playground.operations import Operations
from bot.playground.state import BOT, Json, Post
from bot.playground.world import World

control = Operations(forbid_unknown=True)


@control
async def events(
    world: World, after: int = 0, kinds: tuple[str, ...] = (), chat: int | None = None, wait: float = 0
) -> Json:
    """Events numbered above `after`, waiting for the first if need be. Pass `last` as the next `after`."""
    journal = world.journal
    missed = not journal.forgotten <= after <= journal.last
    found = await journal.read(after, kinds, chat, wait)
    return {"events": found, "last": journal.last, "missed": missed}


@control
def snapshot(world: World, with_posts: bool = False) -> Json:
    state = world.state
    chats = [c if with_posts else msgspec.structs.replace(c, posts={}) for c in state.chats.values()]
    people = list(state.people.values())
    return {"bot": BOT, "people": people, "chats": chats, "menus": state.commands, "last": world.journal.last}


@control
def posts(world: World, chat: int) -> list[Post]:
    return list(find_chat(world, chat).posts.values())


@control
async def confirmed(world: World, wait: float = 0) -> bool:
    """Whether the bot has confirmed every update."""
    await world.bell.wait(lambda: not world.state.pending, wait, "confirmed")
    return not world.state.pending


@control
def set_faults(world: World, changes: Json) -> Weather:
    try:
        weather = msgspec.convert(msgspec.structs.asdict(world.faults.weather) | changes, Weather)
    except msgspec.ValidationError as error:
        raise bad_request(str(error)) from None
    world.faults.set_weather(weather)
    world.bell.ring("updates")
    return weather


@control
def fail(world: World, failure: Failure) -> None:
    world.faults.planned.append(failure)


@control
def reset(world: World) -> None:
    """Forget people, chats, faults and the log. The bot's own settings stay, and ids go on rising."""
    state = world.state
    state.people, state.chats, state.pending, state.webhook = {}, {}, [], ""
    world.faults = Faults()
    world.taps.clear()
    world.journal.clear()
    world.journal.add("roster")
