"""One update as a handler sees it: who said what and where, and the ways to answer."""

from copy import copy
from typing import Any

import msgspec
from django.conf import settings
from django.utils.functional import cached_property
from django.utils.html import conditional_escape
from django.utils.translation import gettext as _
from telegram import Message, Update, User
from telegram.constants import CallbackQueryLimit, ChatType

from bot.letters import Keyboard, Letter
from bot.models import Question
from combat.engine.names import clean_name
from combat.models import Campaign, Notice, Player
from combat.models.campaigns import campaign_in
from combat.models.compiled import Compiled
from combat.reports.words import plain
from combat.services import Denied, membership, notices, presence

MOST_WAITING = 2  # replies to one person in a group's queue, which its reports share

_player = Compiled(lambda chat_id: Player.objects.select_related("question").filter(chat_id=chat_id))


class Talk:
    def __init__(self, update: Update) -> None:
        self.update = update
        self.tap = update.callback_query
        self.message: Message | None = update.message or update.edited_message
        self.text = (self.tap.data if self.tap else self.message and self.message.text) or ""
        chat, user = update.effective_chat, update.effective_user
        self.chat_id = chat.id if chat else user.id if user else 0
        self.is_private = chat is None or chat.type == ChatType.PRIVATE
        # An anonymous admin or a channel has a placeholder for a user, shared by all of them.
        anonymous = user is None or user.is_bot or (self.message and self.message.sender_chat)
        self.user: User | None = None if anonymous else user
        self._answer: dict[str, Any] = {}

    @property
    def argument(self) -> str:
        """What follows a command."""
        return "".join(self.text.split(maxsplit=1)[1:]).strip()

    @property
    def topic(self) -> int | None:
        message = self.update.effective_message
        if message and message.is_topic_message and message.message_thread_id != 1:
            return message.message_thread_id
        return None

    @cached_property
    def known_player(self) -> Player | None:
        return _player.first(self.user.id) if self.user else None

    @cached_property
    def player(self) -> Player:
        if self.user is None:
            raise Denied(
                _("I cannot tell who you are. Write from your own account, not anonymously or as a channel.")
            )
        player = self.known_player or meet(self.user)
        name = clean_name(self.user.full_name)
        language = player.language if player.language_chosen else language_of(self.user, player.language)
        if (name, language) != (player.name, player.language):
            player.name, player.language = name, language
            player.save(update_fields=["name", "language"])
        if self.is_private and not player.reachable and not self.update.my_chat_member:
            presence.found(player)
        return player

    @cached_property
    def known_campaign(self) -> Campaign | None:
        return None if self.is_private else campaign_in(self.chat_id)

    @cached_property
    def campaign(self) -> Campaign:
        """The group's campaign, which the first need for it creates."""
        chat = self.update.effective_chat
        if self.is_private or chat is None:
            raise Denied(_("This works only in a group."))
        facts = {"name": (chat.title or "?")[:128], "language": self.player.language}
        return self.known_campaign or Campaign.objects.get_or_create(facts, chat_id=chat.id)[0]

    def begin(self) -> None:
        """A command or tap drops an open question, and is a reason to try again a group that had muted us."""
        self.drop_question()
        if self.known_campaign and not self.known_campaign.reachable:
            presence.group_found(self.known_campaign)
        if self.known_campaign and self.message and self.user:  # an outsider can tap, but cannot write
            membership.restore(self.known_campaign, [self.user.id])

    @property
    def crowds_the_group(self) -> bool:
        sender = self.update.effective_user
        if self.is_private or not sender or not settings.FLOOD_LIMITS:
            return False
        waiting = Notice.objects.filter(chat_id=self.chat_id, sent_at=None, facts__asker=sender.id)
        return waiting.count() >= MOST_WAITING

    @property
    def language(self) -> str:
        """A group is answered in its own language, but a tap's note is for the tapper alone."""
        if not self.tap and self.known_campaign:
            return self.known_campaign.language
        player = self.known_player
        if player and player.language_chosen:
            return player.language
        return language_of(self.update.effective_user, player.language if player else "ru")

    def send(self, letter: Letter, chat_id: int | None = None) -> None:
        facts = msgspec.to_builtins(letter, enc_hook=str.__str__)  # markup is a subclass of str
        if not chat_id and not self.is_private and self.update.effective_user:
            if self.crowds_the_group:
                raise Denied(_("My answers to you here are still on their way. Try again in a moment."))
            facts["asker"] = self.update.effective_user.id
        notices.store([Notice(chat_id=chat_id or self.chat_id, kind=Notice.Kind.REPLY, facts=facts)])

    def reply(self, text: str, buttons: Keyboard | None = None) -> None:
        """A new message. Text is escaped unless it is already markup."""
        reply_to = self.message.message_id if self.message and not self.is_private else None
        self.send(Letter(conditional_escape(text), buttons or [], topic=self.topic, reply_to=reply_to))

    def show(self, text: str, buttons: Keyboard | None = None, about: str = "") -> None:
        """In place of the tapped message; after typed text, a new one."""
        tapped = self.tap.message.message_id if self.tap and self.tap.message else None
        self.send(
            Letter(conditional_escape(text), buttons or [], message_id=tapped, about=about, topic=self.topic)
        )

    def note(self, text: str) -> None:
        """A word that changes nothing: after a tap, for the tapper alone."""
        if self.tap:
            text = plain(conditional_escape(text))
            most = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
            cut = text.encode("utf-16-le")[: 2 * most].decode("utf-16-le", "ignore")
            self._answer = {"text": cut, "show_alert": len(text) > 60}
        elif self.message and self.message.text and not self.crowds_the_group:
            self.reply(text)

    def apart(self) -> "Talk":
        """The same talk, but what it shows is a new message, and the tapped one stays as it is."""
        other = copy(self)
        other.tap = None
        return other

    def open_link(self, url: str) -> None:
        """Answer a tap by opening a deep link."""
        self._answer = {"url": url}

    def ask(self, kind: str, **facts: Any) -> None:
        """His next text goes to the `routes.answer_to` of this kind."""
        Question.objects.update_or_create(player=self.player, defaults={"kind": kind, "facts": facts})

    def drop_question(self) -> Question | None:
        question: Question | None = getattr(self.known_player, "question", None) if self.is_private else None
        if question:
            Question.objects.filter(pk=question.pk).delete()
        return question

    def finish(self) -> dict[str, Any] | None:
        return {"callback_query_id": self.tap.id, **self._answer} if self.tap else None


def language_of(user: User | None, otherwise: str) -> str:
    if user is None or not user.language_code:
        return otherwise
    return "ru" if user.language_code.startswith("ru") else "en"


def meet(user: User) -> Player:
    facts = {"name": clean_name(user.full_name), "language": language_of(user, "ru")}
    return Player.objects.get_or_create(facts, chat_id=user.id)[0]
