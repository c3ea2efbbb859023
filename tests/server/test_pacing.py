import asyncio
import time
from functools import partial

from cuehall.server.live.pacing import BUSY_ARRIVALS, TURN_SECONDS, Pacer


def test_a_lone_aim_is_answered_at_once():
    async def ask():
        return Pacer().run(lambda: "answer").result()

    assert asyncio.run(ask()) == "answer"


def test_a_crowd_of_aims_keeps_its_order_and_lets_other_work_by():
    done = []

    def aim(number):
        time.sleep(TURN_SECONDS / 4 if number >= BUSY_ARRIVALS else 0)
        done.append(number)
        if number == 20:
            asyncio.get_running_loop().call_soon(done.append, "shot")
        if number == 30:
            raise ValueError("refused")

    async def crowd():
        pacer = Pacer()
        results = [pacer.run(partial(aim, number)) for number in range(41)]
        results.pop().cancel()
        return await asyncio.gather(*results, return_exceptions=True)

    results = asyncio.run(asyncio.wait_for(crowd(), 30))
    assert [number for number, result in enumerate(results) if result] == [30]
    assert done.index("shot") <= 20 + 4
    done.remove("shot")
    assert done == list(range(40))
