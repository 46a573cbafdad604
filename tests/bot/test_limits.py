import asyncio

import pytest

from bot import limits


@pytest.fixture
def clock(monkeypatch, settings):
    """Time that passes only in sleep."""
    settings.FLOOD_LIMITS = True

    class Clock:
        now = 1000.0
        Lock = asyncio.Lock

        def monotonic(self):
            return self.now

        async def sleep(self, seconds):
            self.now += seconds

    clock = Clock()
    monkeypatch.setattr(limits, "time", clock)
    monkeypatch.setattr(limits, "asyncio", clock)
    return clock


def test_a_window_lets_a_bunch_through_and_holds_the_next_until_the_first_has_left_it(clock):
    async def times():
        window, found = limits.Window(3, 1), []
        for pause in (0, 0, 0.5, 0, 0, 0, 5):
            await clock.sleep(pause)
            await window.take()
            found.append(clock.now - 1000)
        return found

    assert asyncio.run(times()) == [0, 0, 0.5, 1, 1, 1.5, 6.5]


@pytest.mark.parametrize("trip, free_after", [(0.25, 1), (0.75, 1.5 - limits.UNEVENNESS)])
def test_a_call_that_was_held_up_keeps_its_place_for_longer_and_a_merely_distant_one_does_not(
    clock, trip, free_after
):
    async def wait():
        window = limits.Window(1, 1)
        for each in (0.25, trip):
            taken_at = await window.take()
            await clock.sleep(each)
            window.answered(taken_at)
        return await window.take() - taken_at

    assert asyncio.run(wait()) == pytest.approx(free_after)
