from random import Random

from benchmarks import stock
from benchmarks.service import Table
from combat.models import Fight, Player
from tests.fights import order, settle


def test_a_stocked_duel_plays_to_the_end_of_its_script(db):
    (duel,) = stock.duels([Table(-1, [1, 2])], Random(0))
    fight = Fight.objects.get(pk=duel.fight)
    assert [seat.awaited for seat in fight.seats.all()] == [False, True]
    assert (fight.rounds.count(), fight.orders.count()) == (1, 3)
    for texts in duel.script:
        assert not fight.ended_at
        for chat, text in zip(duel.table.players, texts, strict=True):
            order(fight, Player.objects.get(chat_id=chat), text)
        fight = settle(fight)
    assert fight.ended_at
