import asyncio
import threading

from cuehall.game.refusal import TooManyError
from cuehall.server.logs.searches import Searches


def order_of(askers, most=64):
    """All arrive while the first is running. Gives them as they were served, and those that were refused."""
    searches, served, all_arrived = Searches(most, workers=1), [], threading.Event()

    def ask(asker):
        address, player = asker.split("/")
        return searches.run(
            lambda _: (all_arrived.wait(60), served.append(asker)), player, address, asyncio.Future()
        )

    async def crowd():
        answers = asyncio.gather(*map(ask, askers), return_exceptions=True)
        await asyncio.sleep(0)
        all_arrived.set()
        return await answers

    answers = zip(askers, asyncio.run(crowd()), strict=True)
    return served, [asker for asker, answer in answers if isinstance(answer, TooManyError)]


GREEDY = [f"home/{token}" for token in "abcd" for _ in range(4)]


def test_another_address_waits_only_for_the_search_that_is_running():
    served, refused = order_of([*GREEDY, "club/ann", "club/bob"])
    assert (served[:4], refused) == (["home/a", "club/ann", "home/b", "club/bob"], [])


def test_a_player_behind_the_same_address_waits_for_one_search_of_each_other_player():
    assert order_of([*GREEDY, "home/ann"])[0][:5] == ["home/a", "home/b", "home/c", "home/d", "home/ann"]


def test_a_full_queue_refuses_whoever_has_most_of_it():
    served, refused = order_of([*GREEDY, "club/ann", "home/bob"], most=16)
    assert ({"club/ann", "home/bob"} <= set(served), refused) == (True, ["home/c", "home/d"])


def test_a_club_of_forty_can_all_ask_at_once():
    club = [f"club/{number}" for number in range(40)]
    assert order_of(club) == (club, [])
