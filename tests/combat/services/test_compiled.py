"""A compiled query gives what Django would."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.db.models import Q

from combat.models import Fight, Player, Seat
from combat.models.compiled import Compiled
from tests.fights import book_fight


def columns(row):
    return {name: value for name, value in vars(row).items() if name != "_state"}


def test_each_call_gives_the_rows_for_its_own_arguments(db, django_assert_num_queries):
    def build(fight, since):
        seats = Seat.objects.filter(Q(fight__started_at__gte=since), fight=fight, number__lt=2)
        return seats.select_related("player", "fight").defer("sheet_before")

    fight, anna, _ = book_fight()
    Seat.objects.filter(player=anna).update(player=None)
    compiled = Compiled(build)
    start = Fight.objects.get().started_at.astimezone(ZoneInfo("Asia/Tokyo"))
    assert compiled(fight.pk, start + timedelta(microseconds=1)) == compiled(fight.pk + 1, start) == []

    expected = list(build(fight.pk, start))
    with django_assert_num_queries(1):
        found = compiled(fight.pk, start)
        assert list(map(columns, found)) == list(map(columns, expected))
        assert found[0].player is None and columns(found[1].player) == columns(expected[1].player)
        assert columns(found[0].fight) == columns(expected[0].fight)


def test_any_text_or_number_is_only_a_value(db):
    name = "%s' OR 1=1 --"
    player = Player.objects.create(name=name, chat_id=7)
    named = Compiled(lambda name, chat_id: Player.objects.filter(name=name, chat_id=chat_id))
    assert named.first(name, 7) == player
    assert named.first("%", 7) is None and named.first(name, 10**30) is None
