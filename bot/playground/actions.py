"""What people do. Each action is `POST /control/NAME` with its arguments as JSON."""

import time
from typing import Annotated, Literal

from msgspec import Meta

from bot.playground import markup
from bot.playground.errors import bad_request
from bot.playground.keyboards import deep_link
from bot.playground.methods import MAX_TEXT
from bot.playground.operations import Operations
from bot.playground.state import BOT_ID, BOT_USERNAME, Chat, Json, Person, Post, Topic, without_none
from bot.playground.uploads import Upload, take_document, take_photo
from bot.playground.world import World

Name = Annotated[str, Meta(min_length=1, max_length=64)]
Title = Annotated[str, Meta(min_length=1, max_length=128)]

# Ids are past 32 bits, as real ones are.
PEOPLE_FROM = 5_000_000_000
GROUPS_FROM = -4_000_000_000
SUPERGROUPS_FROM = -1_002_000_000_000
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
CHANNEL_BOT = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}
CHANNEL = {"id": -1_001_000_000_001, "type": "channel", "title": "Channel"}
OTHER_BOT = {"id": BOT_ID + 1, "is_bot": True, "first_name": "Other bot", "username": "OtherBot"}
STICKER = {
    "file_id": "sticker",
    "file_unique_id": "sticker",
    "type": "regular",
    "width": 512,
    "height": 512,
    "is_animated": False,
    "is_video": False,
}

action = Operations(forbid_unknown=True)


def find_person(world: World, user: int) -> Person:
    if user not in world.state.people:
        raise bad_request(f"there is no person {user}")
    return world.state.people[user]


def find_chat(world: World, chat: int) -> Chat:
    if chat not in world.state.chats:
        raise bad_request(f"there is no chat {chat}")
    return world.state.chats[chat]


def _chat_of(world: World, user: int, chat: int | None) -> Chat:
    person, place = find_person(world, user), find_chat(world, chat or user)
    if not place.has(user) or place.deleted:
        raise bad_request(f"{person.first_name} is not in chat {place.id}")
    return place


def _message(chat: Chat, message_id: int) -> Json:
    if message_id not in chat.posts:
        raise bad_request(f"there is no message {message_id} in chat {chat.id}")
    return chat.posts[message_id].message


@action
def add_person(
    world: World,
    name: Name,
    language: str | None = "en",
    last_name: Name | None = None,
    username: str | None = None,
) -> int:
    person = Person(PEOPLE_FROM + world.serial(), name, last_name, username, language)
    world.state.people[person.id] = person
    world.state.chats[person.id] = Chat(person.id, "private", members={person.id: "member", BOT_ID: "member"})
    world.journal.add("roster")
    return person.id


@action
def change_person(
    world: World,
    user: int,
    name: Name | None = None,
    last_name: str | None = None,
    username: str | None = None,
    language: str | None = None,
    deactivated: bool | None = None,
) -> None:
    person = find_person(world, user)
    changes = without_none(
        first_name=name, last_name=last_name, username=username, language=language, deactivated=deactivated
    )
    for field, value in changes.items():
        setattr(person, field, None if value == "" else value)
    world.journal.add("roster")


@action
def block(world: World, user: int, blocked: bool = True) -> None:
    find_person(world, user).blocked = blocked
    world.set_status(find_chat(world, user), BOT_ID, "kicked" if blocked else "member", by=user)


def _words(text: str, *, as_caption: bool) -> Json:
    read = markup.read(text)
    if markup.units(read.plain) > MAX_TEXT:
        raise bad_request("message is too long")
    if as_caption:
        return {"caption": read.plain or None, "caption_entities": read.entities or None}
    if not read.plain:
        raise bad_request("message text is empty")
    return {"text": read.plain, "entities": read.entities or None}


def _bot_hears(chat: Chat, message: Json) -> bool:
    """Privacy mode."""
    if not chat.has(BOT_ID) or message["from"] == OTHER_BOT:
        return False
    if chat.type == "private" or chat.is_run_by(BOT_ID):
        return True
    if message.get("reply_to_message", {}).get("from", {}).get("id") == BOT_ID:
        return True
    first = message.get("entities", [{}])[0]
    if first.get("type") != "bot_command" or first["offset"]:
        return False
    addressee: str = message["text"][: first["length"]].partition("@")[2]
    return addressee.lower() == BOT_USERNAME.lower() if addressee else chat.bot_spoke_last


def _publish(world: World, chat: Chat, kind: str, message: Json) -> Json:
    heard = _bot_hears(chat, message)
    if heard:
        world.tell_bot(kind, message)
    return world.show(chat, Post(message, unheard=not heard))


@action
def say(
    world: World,
    user: int,
    text: str = "",
    chat: int | None = None,
    reply_to: int | None = None,
    topic: int | None = None,
    mask: Literal["anonymous", "channel", "other_bot"] | None = None,
    sticker: str | None = None,
    photo: bytes | None = None,
    document: bytes | None = None,
    file_name: str = "file",
    date: int | None = None,
) -> Json:
    person, place = find_person(world, user), _chat_of(world, user, chat)
    if place.migrated_to:
        raise bad_request(f"the group is now supergroup {place.migrated_to}")
    if place.type == "private" and person.blocked:
        raise bad_request(f"{person.first_name} has blocked the bot")
    if topic and topic not in place.topics:
        raise bad_request(f"there is no topic {topic}")
    content = _words(text, as_caption=bool(sticker or photo or document)) | {"date": date}
    if sticker:
        content["sticker"] = STICKER | {"emoji": sticker}
    if photo:
        content["photo"] = take_photo(world, Upload(file_name, "image/png", photo))
    if document:
        content["document"] = take_document(world, Upload(file_name, "application/octet-stream", document))
    sender, content["sender_chat"] = {
        None: (person.as_user(), None),
        "anonymous": (ANONYMOUS, world.describe(place)),
        "channel": (CHANNEL_BOT, CHANNEL),
        "other_bot": (OTHER_BOT, None),
    }[mask]
    replied = _message(place, reply_to) if reply_to else None
    if mask == "other_bot":
        place.bot_spoke_last = False
    if place.type == "private" and not person.started:
        person.started = True
        world.journal.add("roster")
    message = world.compose(place, sender, without_none(**content), replied, topic)
    return _publish(world, place, "message", message)


@action
def edit(world: World, user: int, message_id: int, text: str, chat: int | None = None) -> Json:
    place = _chat_of(world, user, chat)
    message = _message(place, message_id)
    if message["from"]["id"] != user:
        raise bad_request("people edit only their own messages")
    changes = _words(text, as_caption="text" not in message) | {"edit_date": int(time.time())}
    return _publish(world, place, "edited_message", without_none(**message | changes))


@action
def delete(world: World, user: int, message_id: int, chat: int | None = None) -> None:
    place = _chat_of(world, user, chat)
    world.remove(place, _message(place, message_id)["message_id"])


@action
async def tap(
    world: World,
    user: int,
    message_id: int,
    data: str,
    chat: int | None = None,
    twice: bool = False,
    inaccessible: bool = False,
    wait: float = 0,
) -> Json | None:
    """Send any callback data, and give the bot's answer if it comes within `wait` seconds."""
    place = find_chat(world, chat or user)
    if inaccessible or message_id not in place.posts:
        message = {"chat": world.describe(place), "message_id": message_id, "date": 0}
    else:
        message = _message(place, message_id)
    sender = find_person(world, user).as_user()
    queries = [world.new_tap(user) for _ in range(2 if twice else 1)]
    taps = [world.taps[query] for query in queries]
    for query in queries:
        content = {"id": query, "from": sender, "message": message, "chat_instance": str(place.id)}
        world.tell_bot("callback_query", content | {"data": data})
    await world.bell.wait(lambda: taps[-1].answer, wait, queries[-1])
    return taps[-1].answer


@action
def open_link(world: World, user: int, url: str, group: int | None = None) -> Json | None:
    """Follow a deep link and press Start. Any other link does nothing."""
    if not markup.is_url(url) or not (link := deep_link(url)):
        return None
    kind, payload = link
    if kind == "start":
        block(world, user, blocked=False)
        return say(world, user, f"/start {payload}")
    if group is None:
        raise bad_request("this link asks for a group")
    if not (place := _chat_of(world, user, group)).has(BOT_ID):
        world.set_status(place, BOT_ID, "member", by=user)
    return say(world, user, f"/start@{BOT_USERNAME} {payload}", group)


@action
def add_group(
    world: World,
    title: Title,
    members: Annotated[list[int], Meta(min_length=1)],
    supergroup: bool = False,
    forum: bool = False,
    with_bot: bool = True,
) -> int:
    """The first member creates the group, and adds the bot."""
    statuses = {find_person(world, user).id: "member" for user in members} | {members[0]: "creator"}
    kind, base = ("supergroup", SUPERGROUPS_FROM) if supergroup or forum else ("group", GROUPS_FROM)
    chat = Chat(base - world.serial(), kind, title, forum, statuses)
    world.state.chats[chat.id] = chat
    world.journal.add("roster")
    if with_bot:
        world.set_status(chat, BOT_ID, "member", by=members[0])
    return chat.id


def _creator(chat: Chat) -> int:
    return next(iter(chat.members))


@action
def set_member(
    world: World,
    chat: int,
    user: int,
    status: Literal["member", "administrator", "left", "kicked"],
    by: int | None = None,
) -> None:
    """Join, leave, promote, kick or re-add a person or the bot."""
    place = find_chat(world, chat)
    if user != BOT_ID:
        find_person(world, user)
    on_his_own = user != BOT_ID and status in ("member", "left") and not by
    actor = find_person(world, user if on_his_own else by or _creator(place))
    world.set_status(place, user, status, actor.id)


@action
def change_group(
    world: World,
    chat: int,
    title: Title | None = None,
    photos_allowed: bool | None = None,
    text_allowed: bool | None = None,
    deleted: bool | None = None,
) -> None:
    place = find_chat(world, chat)
    changes = without_none(
        title=title, photos_allowed=photos_allowed, text_allowed=text_allowed, deleted=deleted
    )
    for field, value in changes.items():
        setattr(place, field, value)
    if title:
        world.announce(place, _creator(place), new_chat_title=title)
    world.journal.add("roster")


@action
def upgrade(world: World, chat: int, forum: bool = False) -> int:
    old = find_chat(world, chat)
    if old.type != "group" or old.migrated_to:
        raise bad_request("only a basic group can be upgraded")
    new = Chat(SUPERGROUPS_FROM - world.serial(), "supergroup", old.title, forum, dict(old.members))
    new.photos_allowed, new.text_allowed = old.photos_allowed, old.text_allowed
    world.state.chats[new.id] = new
    old.migrated_to = new.id
    world.announce(old, _creator(old), migrate_to_chat_id=new.id)
    world.announce(new, _creator(new), migrate_from_chat_id=old.id)
    world.journal.add("roster")
    return new.id


@action
def add_topic(world: World, chat: int, name: Title) -> int:
    place = find_chat(world, chat)
    if not place.forum:
        raise bad_request("the group is not a forum")
    place.last_message_id = max(place.last_message_id, 1)  # 1 is the General topic.
    topic = place.last_message_id + 1
    opening = world.announce(
        place,
        _creator(place),
        forum_topic_created={"name": name, "icon_color": 0x6FB9F0},
        message_thread_id=topic,
        is_topic_message=True,
    )
    place.topics[topic] = Topic(opening)
    return topic


@action
def change_topic(world: World, chat: int, topic: int, status: Literal["open", "closed", "deleted"]) -> None:
    place = find_chat(world, chat)
    if topic not in place.topics:
        raise bad_request(f"there is no topic {topic}")
    place.topics[topic].closed = status == "closed"
    if status == "deleted":
        del place.topics[topic]
        for number, post in list(place.posts.items()):
            if post.message.get("message_thread_id") == topic:
                world.remove(place, number)


@action
def furnish(
    world: World, title: Title, names: Annotated[list[Name], Meta(min_length=1)], language: str
) -> None:
    """The page's first players and their group. A second tab that asks for them changes nothing."""
    if not world.state.people:
        add_group(world, title, [add_person(world, name, language) for name in names])
