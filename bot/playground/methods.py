"""The Bot API's methods."""

import re
import time

from bot.playground import markup
from bot.playground.errors import ApiError, bad_request, forbidden
from bot.playground.keyboards import deep_link, inline_keyboard
from bot.playground.operations import Operations
from bot.playground.state import ADMINISTRATORS, BOT, BOT_ID, Chat, Json, Post, without_none
from bot.playground.uploads import take_document, take_photo
from bot.playground.world import World

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ANSWER = 200
MAX_COMMANDS = 100
MAX_POLL_SECONDS = 50
DELETABLE_SECONDS = 48 * 60 * 60
GIFT_KINDS = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)

method = Operations(forbid_unknown=False)


@method
def get_me(world: World) -> Json:
    return BOT | {"can_join_groups": True, "can_read_all_group_messages": False}


@method
async def get_updates(
    world: World,
    offset: int = 0,
    limit: int = 100,
    timeout: float = 0,  # noqa: ASYNC109 - the Bot API's own name
    allowed_updates: list[str] | None = None,
) -> list[Json]:
    state = world.state
    _refuse_if_hooked(world)
    if allowed_updates is not None:
        state.allowed_updates = allowed_updates
    now = time.time()
    state.pending = [p for p in state.pending if p.update["update_id"] >= offset and p.expires > now]
    if offset < 0:
        del state.pending[:offset]
    world.poller = turn = world.poller + 1
    world.bell.ring("updates")
    world.bell.ring("confirmed")
    await world.bell.wait(
        lambda: state.pending or state.webhook or world.poller != turn or world.faults.weather.unreachable,
        min(timeout, MAX_POLL_SECONDS),
        "updates",
    )
    _refuse_if_hooked(world)
    if world.poller != turn:
        raise ApiError(
            409,
            "Conflict: terminated by other getUpdates request; "
            "make sure that only one bot instance is running",
        )
    return [pending.update for pending in state.pending[: min(max(limit, 1), 100)]]


def _refuse_if_hooked(world: World) -> None:
    if world.state.webhook:
        raise ApiError(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )


@method
def set_webhook(world: World, url: str = "", drop_pending_updates: bool = False) -> bool:
    """The address is only remembered: the playground never calls out."""
    if url and not url.startswith("https://"):
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    world.state.webhook = url
    if drop_pending_updates:
        world.state.pending.clear()
    world.bell.ring("updates")
    return True


@method
def delete_webhook(world: World, drop_pending_updates: bool = False) -> bool:
    return set_webhook(world, "", drop_pending_updates)


@method
def get_webhook_info(world: World) -> Json:
    state = world.state
    return {"url": state.webhook, "has_custom_certificate": False, "pending_update_count": len(state.pending)}


def _known_chat(world: World, chat_id: int | str) -> Chat:
    chat = world.state.chats.get(chat_number(chat_id) or 0)
    if not chat or not (world.state.people[chat.id].seen if chat.id > 0 else BOT_ID in chat.members):
        raise bad_request("chat not found")
    if chat.migrated_to:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to)
    if chat.deleted:
        raise forbidden("the group chat was deleted")
    if chat.type != "private" and not chat.has(BOT_ID):
        cause = "was kicked from" if chat.members[BOT_ID] == "kicked" else "is not a member of"
        raise forbidden(f"bot {cause} the {chat.type} chat")
    return chat


def chat_number(chat_id: object) -> int | None:
    return int(str(chat_id)) if re.fullmatch(r"-?[0-9]{1,19}", str(chat_id)) else None


def _writable_chat(world: World, chat_id: int | str) -> Chat:
    chat = _known_chat(world, chat_id)
    if person := world.state.people.get(chat.id):
        if person.deactivated:
            raise forbidden("user is deactivated")
        if person.blocked:
            raise forbidden("bot was blocked by the user")
        if not person.started:
            raise forbidden("bot can't initiate conversation with a user")
    return chat


def _text(world: World, source: str, parse_mode: str) -> Json:
    text = markup.read(source, parse_mode)
    if not text.plain:
        raise bad_request("message text is empty")
    if markup.units(text.plain) > MAX_TEXT:
        raise bad_request("message is too long")
    world.dropped_entities = text.dropped
    return {"text": text.plain, "entities": text.entities or None}


def _caption(world: World, source: str, parse_mode: str) -> Json:
    text = markup.read(source, parse_mode)
    if markup.units(text.plain) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    world.dropped_entities = text.dropped
    return {"caption": text.plain or None, "caption_entities": text.entities or None}


def _send(
    world: World, chat_id: int | str, content: Json, topic: int | None, reply: Json | None, keys: Json | None
) -> Json:
    chat = _writable_chat(world, chat_id)
    if topic and topic not in chat.topics:
        raise bad_request("message thread not found")
    if topic and chat.topics[topic].closed:
        raise bad_request("TOPIC_CLOSED")
    if "photo" in content and not (chat.photos_allowed and chat.text_allowed):
        raise bad_request("not enough rights to send photos to the chat")
    if not chat.text_allowed:
        raise bad_request("not enough rights to send text messages to the chat")
    replied = chat.posts.get(reply.get("message_id", 0)) if reply else None
    if reply and not replied and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    content = without_none(**content, reply_markup=inline_keyboard(keys))
    world.faults.count_post(chat.id)
    message = world.compose(chat, BOT, content, replied.message if replied else None, topic)
    chat.bot_spoke_last = True
    return world.show(chat, Post(message, force_reply=keys if keys and keys.get("force_reply") else None))


@method
def send_message(
    world: World,
    chat_id: int | str,
    text: str = "",
    parse_mode: str = "",
    message_thread_id: int | None = None,
    reply_parameters: Json | None = None,
    reply_markup: Json | None = None,
) -> Json:
    content = _text(world, text, parse_mode)
    return _send(world, chat_id, content, message_thread_id, reply_parameters, reply_markup)


@method
def send_photo(
    world: World,
    chat_id: int | str,
    photo: object = None,
    caption: str = "",
    parse_mode: str = "",
    message_thread_id: int | None = None,
    reply_parameters: Json | None = None,
    reply_markup: Json | None = None,
) -> Json:
    content = _caption(world, caption, parse_mode) | {"photo": take_photo(world, photo)}
    return _send(world, chat_id, content, message_thread_id, reply_parameters, reply_markup)


@method
def send_document(
    world: World,
    chat_id: int | str,
    document: object = None,
    caption: str = "",
    parse_mode: str = "",
    message_thread_id: int | None = None,
    reply_parameters: Json | None = None,
    reply_markup: Json | None = None,
) -> Json:
    content = _caption(world, caption, parse_mode) | {"document": take_document(world, document)}
    return _send(world, chat_id, content, message_thread_id, reply_parameters, reply_markup)


def _edit(world: World, chat_id: int | str, message_id: int, content: Json, keys: Json | None) -> Json:
    chat = _writable_chat(world, chat_id)
    if not (post := chat.posts.get(message_id)):
        raise bad_request("message to edit not found")
    if post.message["from"]["id"] != BOT_ID or post.force_reply:
        raise bad_request("message can't be edited")
    if "text" in content and "text" not in post.message:
        raise bad_request("there is no text in the message to edit")
    if "caption" in content and "text" in post.message:
        raise bad_request("there is no caption in the message to edit")
    if keys and "inline_keyboard" not in keys:
        raise bad_request("inline keyboard expected")
    message = without_none(**post.message | content | {"reply_markup": inline_keyboard(keys)})
    world.faults.count_post(chat.id)
    if message == post.message:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    return world.show(chat, Post(message | {"edit_date": int(time.time())}))


@method
def edit_message_text(
    world: World,
    chat_id: int | str,
    message_id: int,
    text: str = "",
    parse_mode: str = "",
    reply_markup: Json | None = None,
) -> Json:
    return _edit(world, chat_id, message_id, _text(world, text, parse_mode), reply_markup)


@method
def edit_message_caption(
    world: World,
    chat_id: int | str,
    message_id: int,
    caption: str = "",
    parse_mode: str = "",
    reply_markup: Json | None = None,
) -> Json:
    return _edit(world, chat_id, message_id, _caption(world, caption, parse_mode), reply_markup)


@method
def edit_message_reply_markup(
    world: World, chat_id: int | str, message_id: int, reply_markup: Json | None = None
) -> Json:
    return _edit(world, chat_id, message_id, {}, reply_markup)


@method
def delete_message(world: World, chat_id: int | str, message_id: int) -> bool:
    chat = _known_chat(world, chat_id)
    if not (post := chat.posts.get(message_id)):
        raise bad_request("message to delete not found")
    allowed = chat.type == "private" or post.message["from"]["id"] == BOT_ID or chat.is_run_by(BOT_ID)
    if not allowed or post.message["date"] < time.time() - DELETABLE_SECONDS:
        raise bad_request("message can't be deleted")
    world.remove(chat, message_id)
    return True


@method
def answer_callback_query(
    world: World, callback_query_id: str, text: str = "", show_alert: bool = False, url: str = ""
) -> bool:
    tap = world.taps.get(callback_query_id)
    if not tap or tap.answer or time.time() - tap.time > world.faults.weather.answer_within:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    if markup.units(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and not (markup.is_url(url) and deep_link(url)):
        raise bad_request("URL_INVALID")
    tap.answer = {"text": text, "alert": show_alert, "url": url}
    world.bell.ring(callback_query_id)
    return True


def _menu(scope: Json | None, language: str) -> str:
    scope = scope or {"type": "default"}
    return ":".join(str(part) for part in (scope.get("type"), scope.get("chat_id", ""), language))


@method
def set_my_commands(
    world: World, commands: list[dict[str, str]], scope: Json | None = None, language_code: str = ""
) -> bool:
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command.get("command", "")):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(command.get("description", "")) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.state.commands[_menu(scope, language_code)] = commands
    world.journal.add("roster")
    return True


@method
def get_my_commands(world: World, scope: Json | None = None, language_code: str = "") -> list[Json]:
    return world.state.commands.get(_menu(scope, language_code), [])


@method
def get_chat(world: World, chat_id: int | str) -> Json:
    return world.describe(_known_chat(world, chat_id)) | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(GIFT_KINDS, False),
    }


@method
def get_chat_member(world: World, chat_id: int | str, user_id: int) -> Json:
    chat = _known_chat(world, chat_id)
    if user_id != BOT_ID and user_id not in world.state.people:
        raise bad_request("user not found")
    return world.membership(user_id, chat.members.get(user_id, "left"))


@method
def get_chat_administrators(world: World, chat_id: int | str) -> list[Json]:
    members = _known_chat(world, chat_id).members
    return [world.membership(user, status) for user, status in members.items() if status in ADMINISTRATORS]


@method
def leave_chat(world: World, chat_id: int | str) -> bool:
    chat = _known_chat(world, chat_id)
    if chat.type == "private":
        raise bad_request("chat member status can't be changed in private chats")
    world.set_status(chat, BOT_ID, "left", by=BOT_ID)
    return True
