"""Matches go on while servers are killed, PostgreSQL crashes, and shots are dropped, repeated and raced."""

import asyncio
import json
import random
from contextlib import ExitStack, suppress

import httpx2
import pytest
from websockets import WebSocketException, connect

from cuehall.store.database import open_database
from cuehall.store.log import Log
from tests.hall_process import PATIENCE, HallProcess
from tests.postgres import Postgres
from tests.server.seats import pair

MATCHES = 4
SHOTS_BETWEEN_FAULTS = 6


class Storm:
    def __init__(self, halls, postgres, client):
        self.halls, self.postgres, self.client = halls, postgres, client
        self.release = halls[0].release
        self.over = False
        self.acknowledged = {}
        self.refusals = set()

    async def rage(self):
        first, second = self.halls
        for stop, start in [
            (first.kill, first.start),
            (self.postgres.crash, self.postgres.start),
            (second.kill, second.start),
        ]:
            await self._let_play()
            stop()
            if start == self.postgres.start:
                await until(lambda: self.refusals)
            await asyncio.to_thread(start)
        await self._let_play()
        self.over = True

    async def play(self, seats, chance):
        """Every shot is sent until some server acknowledges it, and then at times once more."""
        code, turn, number = seats["A1"].code, "A1", 0
        while not self.over:
            stroke = {"aim": chance.uniform(0, 360), "speed": chance.uniform(1, 4)}
            shot = seats[turn], {"number": number, "stroke": stroke}
            if chance.random() < 0.3:
                await self._send_and_hang_up(chance.choice(self.halls), *shot)
            reports = []
            while not reports or chance.random() < 0.2:
                halls = chance.sample(self.halls, chance.choice([1, 2]))
                reports += filter(None, await asyncio.gather(*(self._send(hall, *shot) for hall in halls)))
                await asyncio.sleep(0.1)
            assert all(report["result"] == reports[0]["result"] for report in reports)
            self.acknowledged[code, number] = stroke, reports[0]["result"]
            turn, number = reports[0]["room"]["turn"], number + 1

    async def follow(self, page, chance):
        """As a page does: it comes back through any server, with the last number that it knows."""
        while True:
            address = f"ws://127.0.0.1:{chance.choice(self.halls).port}/api/tables/{page['table']}/socket"
            with suppress(OSError, WebSocketException):
                async with connect(address) as socket:
                    hello = {"type": "hello", "token": page["token"], "number": page["number"]}
                    await socket.send(json.dumps(hello | {"release": self.release}))
                    async for text in socket:
                        if (update := json.loads(text))["type"] == "update":
                            assert update["number"] > page["number"]
                            page.update(number=update["number"], view=update["view"])
                            if chance.random() < 0.2:
                                socket.transport.abort()
                                break
            await asyncio.sleep(0.1)

    async def _let_play(self):
        goal = len(self.acknowledged) + MATCHES * SHOTS_BETWEEN_FAULTS
        await until(lambda: len(self.acknowledged) >= goal)

    async def _send(self, hall, seat, body):
        try:
            answer = await self.client.post(
                f"{hall.url}/api/rooms/{seat.code}/shots", json=body, headers=seat.headers
            )
        except httpx2.TransportError:
            return None
        assert answer.status_code in (200, 503), answer.text
        if answer.json().get("code") == "try_again":
            self.refusals.add(answer.json()["detail"])
        return answer.json() if answer.is_success else None

    async def _send_and_hang_up(self, hall, seat, body):
        text = json.dumps(body)
        head = f"Host: hall\r\nAuthorization: Bearer {seat.token}\r\nContent-Length: {len(text)}"
        with suppress(OSError):
            _, writer = await asyncio.open_connection("127.0.0.1", hall.port)
            writer.write(f"POST /api/rooms/{seat.code}/shots HTTP/1.1\r\n{head}\r\n\r\n{text}".encode())
            writer.close()


async def until(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():
            await asyncio.sleep(0.02)


@pytest.mark.usefixtures("postgres")
def test_every_acknowledged_shot_is_kept_once_and_every_page_ends_alike(tmp_path):
    with ExitStack() as stack:
        # Its own, because it is going to crash.
        postgres = stack.enter_context(Postgres())
        database = postgres.new_database()
        halls = [stack.enter_context(HallProcess(tmp_path, database=database)) for _ in range(2)]
        clients = [stack.enter_context(httpx2.Client(base_url=hall.url, timeout=PATIENCE)) for hall in halls]
        rooms = [pair(*clients, targets=[200, 200]) for _ in range(MATCHES)]
        pages = {seat: seat.snapshot | {"token": seat.token} for room in rooms for seat in room}

        async def weather_the_storm():
            async with httpx2.AsyncClient(timeout=PATIENCE) as client, asyncio.TaskGroup() as group:
                storm = Storm(halls, postgres, client)
                following = [
                    group.create_task(storm.follow(page, random.Random(seed)))
                    for seed, page in enumerate(pages.values())
                ]
                matches = [
                    storm.play({"A1": a, "B1": b}, random.Random(seed)) for seed, (a, b) in enumerate(rooms)
                ]
                await asyncio.gather(storm.rage(), *matches)
                ends = {seat: seat.snapshot for seat in pages}
                await until(lambda: all(pages[seat]["number"] == end["number"] for seat, end in ends.items()))
                for task in following:
                    task.cancel()
            return storm, ends

        storm, ends = asyncio.run(weather_the_storm())
        log = Log(open_database(database))
        stack.callback(log.close)
        stored = [
            (
                (ann.code, event["shot"]),
                ({key: event["stroke"][key] for key in ("aim", "speed")}, event["result"]),
            )
            for ann, _ in rooms
            for event in map(json.loads, log.read(pages[ann]["table"], after=2))
        ]
        assert (len(stored), dict(stored)) == (len(storm.acknowledged), storm.acknowledged)
        for ann, bob in rooms:
            assert pages[ann]["view"] == pages[bob]["view"] == ends[ann]["view"] == ends[bob]["view"]
        assert storm.refusals == {"The server cannot use its database right now. Try again in a moment."}
        assert not any("Traceback" in hall.output.read_text() for hall in halls)
