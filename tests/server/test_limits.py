import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

from cuehall.ai.aids.hint import Hint
from cuehall.server.http.routes import coach, engine
from cuehall.server.limits import address_in
from cuehall.server.live.outbox import MOST_UNSENT, Outbox
from cuehall.server.protocol.table import Pong
from tests.server.seats import MISS, hear, host, join, pair
from tests.server.test_coach import ask, open_table

SHOT = {"balls": {"white": [1, 1]}, "stroke": MISS}


def too_many(answer, words):
    return answer.status_code == 429 and words in answer.json()["detail"]


def test_a_large_body_is_refused_in_words(start):
    answer = start(message_bytes=100).post("/api/rooms", content=iter([b" " * 60, b" " * 60]))
    assert (answer.status_code, "100 bytes" in answer.json()["detail"]) == (413, True)


def test_requests_a_second(start):
    client = start(requests_per_second=1)
    answers = [client.get("/api/rooms") for _ in range(40)]
    assert all(answer.is_success for answer in answers[:5])
    assert any(too_many(answer, "requests") for answer in answers)
    assert client.get("/healthz").is_success


def test_messages_a_second_and_emotes(start):
    ann, _ = pair(start(messages_per_second=5, emotes_per_minute=1))
    with ann.attend() as socket:
        for _ in range(60):
            socket.send_json({"type": "gesture", "gesture": {"type": "emote", "emote": "fire"}})
        assert "Too many emotes" in hear(socket, "refused")["refusal"]["detail"]
        hear(socket, "refused", lambda refused: "messages per second" in refused["refusal"]["detail"])


def test_sockets_for_an_address(start):
    ann = host(start(sockets_per_address=1))
    with ann.attend(), ann.client.websocket_connect("/api/tables/any/socket") as second:
        assert second.receive_json()["refusal"]["code"] == "too_many"


def test_rooms_for_an_address_are_counted_on_all_servers(start):
    one, other = start(rooms_per_address=2), start(rooms_per_address=2)
    ann, _ = pair(one)
    host(other)
    assert too_many(one.post("/api/rooms", json={"name": "Cy"}), "rooms")
    ann.do("resign")
    host(other)


def test_offline_tables_for_an_address(start):
    client, headers = start(tables_per_hour=1), {"Authorization": f"Bearer {'a' * 32}"}
    first, second = (client.post("/api/games/three-cushion/tables", json={}, headers=headers) for _ in "12")
    assert first.is_success
    assert too_many(second, "new games")


def test_guessing_stops_telling_right_codes_from_wrong(start):
    client = start(wrong_codes_per_hour=2)
    private, public = host(client, public=False), host(client)
    assert [client.get("/api/rooms/OOOO").status_code for _ in range(3)] == [404, 404, 429]
    assert too_many(client.get(f"/api/rooms/{private.code}"), "wrong room codes")
    assert too_many(client.post(f"/api/rooms/{private.code}/seats", json={"name": "Eve"}), "wrong room codes")
    assert private.get(f"/api/rooms/{private.code}").is_success
    assert join(client, public.code).seat == "B1"


def test_a_full_simulator_refuses_more_and_delays_no_table(start, monkeypatch):
    client, begun, go_on, simulate = (
        start(simulate_queue=1),
        threading.Event(),
        threading.Event(),
        engine.simulate,
    )
    monkeypatch.setattr(engine, "simulate", lambda shot: (begun.set(), go_on.wait(60), simulate(shot))[-1])
    with ThreadPoolExecutor() as pool:
        first = pool.submit(client.post, "/api/simulate", json=SHOT)
        begun.wait(60)
        second, shot = client.post("/api/simulate", json=SHOT), pair(client)[0].shoot()
        go_on.set()
    assert too_many(second, "simulated")
    assert [first.result().status_code, shot.status_code] == [200, 200]


def test_a_full_ai_queue_refuses_more_and_delays_no_table(start, monkeypatch):
    client, begun, go_on = start(ai_queue=1), threading.Event(), threading.Event()
    monkeypatch.setattr(
        coach, "hint", lambda *_, **__: (begun.set(), go_on.wait(60), Hint(ways=[], elevation=0))[-1]
    )
    table = open_table(client, mode="practice")
    with ThreadPoolExecutor() as pool:
        first = pool.submit(ask, client, table, "hint", number=1, elevation=0)
        begun.wait(60)
        second, shot = ask(client, table, "hint", number=1, elevation=0), pair(client)[0].shoot()
        go_on.set()
    assert too_many(second, "The AI is busy")
    assert [first.result().status_code, shot.status_code] == [200, 200]


@pytest.mark.parametrize(("proxies", "statuses"), [(["testclient"], [201, 201, 429]), ([], [201, 429, 429])])
def test_only_a_trusted_proxy_says_who_is_asking(start, proxies, statuses):
    client = start(rooms_per_address=1, trusted_proxies=proxies)
    senders = ["192.0.2.1", "192.0.2.2", "192.0.2.99, 192.0.2.2"]
    answers = [
        client.post("/api/rooms", json={"name": "A"}, headers={"X-Forwarded-For": one}) for one in senders
    ]
    assert [answer.status_code for answer in answers] == statuses


def test_an_ipv6_subscriber_is_one_address():
    hosts = ["2001:db8::1", "2001:db8::2:1", "::ffff:192.0.2.1"]
    assert [address_in({"client": (host, 1)}) for host in hosts] == [
        "2001:db8::/64",
        "2001:db8::/64",
        "192.0.2.1",
    ]


def test_a_page_of_another_origin_cannot_act(client):
    for origin, status in [("http://testserver", 201), ("http://testserver:81", 403), ("null", 403)]:
        assert client.post("/api/rooms", json={"name": "A"}, headers={"Origin": origin}).status_code == status
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect("/api/tables/any/socket", headers={"Origin": "null"}),
    ):
        pass


def test_a_slow_reader_keeps_the_newest_sign_and_is_dropped_before_updates_pile_up():
    sent = []

    async def send_and_stall(text):
        sent.append(text)
        await asyncio.Event().wait()

    async def visit():
        outbox = Outbox()
        async with outbox.delivering(send_and_stall):
            for aim in range(1000):
                outbox.replace("cue", str(aim))
            await asyncio.sleep(0)
            for _ in range(MOST_UNSENT + 1):
                outbox.post(Pong(now=0))
            await asyncio.sleep(60)

    with pytest.raises(TimeoutError):
        asyncio.run(visit())
    assert sent == ["999"]


def test_the_metrics_count_shots_and_refusals(client):
    ann, _ = pair(client)
    ann.shoot()
    ann.shoot()
    metrics = client.get("/metrics").text
    assert 'cuehall_events_total{game="three-cushion-online",type="played"} 1.0' in metrics
    assert 'cuehall_refusals_total{code="not_now"} 1.0' in metrics
