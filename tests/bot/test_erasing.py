"""An erasure whose task never arrives."""

from django.utils import timezone

from combat.models import Erasure, Fight, Notice, Player
from tests.club import book_duel, eventually, everything_stored
from tests.live import running_bot, running_workers


def test_a_lost_erasure_is_finished_and_spares_him_who_has_come_back(quiet_telegram):
    with running_bot(quiet_telegram):
        with running_workers():
            anna, boris, _ = book_duel(quiet_telegram)
            boris.say("I yield")
            anna.expect("🏆")
            eventually(lambda: not Notice.objects.filter(sent_at=None).exists())

        anna.say("/erase")
        assert "still clearing your fights" in anna.tap("Yes, erase", anna.expect("cannot be undone")).text
        assert not Player.objects.filter(chat_id=anna.id).exists()
        anna.say("/start")
        anna.expect("This is Punch City")
        anna.say("/new Phoenix: boxing")
        anna.expect("✅", "Phoenix", "Wins: 0")
        assert "Рукастый" in Fight.objects.get().title

        with running_workers():  # on empty queues
            Erasure.objects.update(due_at=timezone.now())
            eventually(lambda: not Erasure.objects.exists())
        assert "Рукаст" not in everything_stored()
        back = Player.objects.get(chat_id=anna.id)
        assert (back.name, back.characters.get().name, back.seats.count()) == ("Anna", "Phoenix", 0)

        anna.say("/erase")
        assert "Everything about you" in anna.tap("Yes, erase", anna.expect("cannot be undone")).text
        assert "Anna" not in everything_stored()
