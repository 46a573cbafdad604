"""The bot that the libraries' tutorials lead to: it stores an order's text under a lock, and confirms it.

`python -m benchmarks.baseline default|tuned`, with the product's own environment and tables.
"""

import os
import sys

import django
from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import transaction
from telegram import Update
from telegram.ext import Application, ContextTypes, MessageHandler, filters

from benchmarks import BASELINES_REPLY


def main(tuned: bool) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "punchcity.settings")
    django.setup()
    from combat.models import Fight, Order, Seat

    @sync_to_async(thread_sensitive=not tuned)
    @transaction.atomic
    def store(chat_id: int, text: str) -> None:
        seat = Seat.objects.get(player__chat_id=chat_id)
        fight = Fight.objects.select_for_update().only("round").get(pk=seat.fight_id)
        Order.objects.update_or_create({"data": text}, fight=fight, seat=seat, round=fight.round)

    async def take_order(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
        assert update.message and update.message.text
        await store(update.message.chat_id, update.message.text)
        await update.message.reply_text(BASELINES_REPLY)

    builder = Application.builder().token(settings.TELEGRAM_BOT_TOKEN)
    builder.base_url(f"{settings.TELEGRAM_API_URL}/bot")
    if tuned:
        builder.concurrent_updates(256).connection_pool_size(512).pool_timeout(30)
    application = builder.build()
    application.add_handler(MessageHandler(filters.TEXT, take_order))
    application.run_polling()


if __name__ == "__main__":
    main(tuned=sys.argv[1:] == ["tuned"])
