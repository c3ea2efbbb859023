"""Takes seats and plays them over the public routes, as a bot would."""

from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace

from cuehall.shots.shot import Shot
from tests.match.playing import outcome_of, stroke_for

MISS = {"aim": 90, "speed": 0.8}
LOOK = {"aim": {"stroke": MISS}, "changes": []}


def scoring(room):
    """A stroke that scores in this room's position."""
    balls = tuple((ball, *place) for ball, place in room["balls"].items())
    return _scoring(balls, room["cue_ball"], room["opening"])


@cache
def _scoring(balls, cue_ball, opening):
    shot = Shot(balls={ball: (x, y) for ball, x, y in balls}, cue_ball=cue_ball, opening=opening)
    match = SimpleNamespace(shot=shot.with_stroke, judge=outcome_of)
    return stroke_for(match, "point").model_dump()


class Seat:
    def __init__(self, client, answer):
        assert answer.status_code == 201, answer.text
        self.client = client
        self.code, self.seat, self.token = (answer.json()[key] for key in ("code", "seat", "token"))
        self.headers = {"Authorization": f"Bearer {self.token}"}

    @property
    def room(self):
        return self.client.get(f"/api/rooms/{self.code}").json()

    @property
    def snapshot(self):
        return self.get(f"/api/lobby/rooms/{self.code}").json()

    def get(self, path):
        return self.client.get(path, headers=self.headers)

    def shoot(self, stroke=MISS, number=None):
        body = {"number": self.room["shots"] if number is None else number, "stroke": stroke}
        return self.client.post(f"/api/rooms/{self.code}/shots", json=body, headers=self.headers)

    def score(self):
        return self.shoot(scoring(self.room)).json()["room"]

    def do(self, command):
        return self.client.post(
            f"/api/rooms/{self.code}/commands", json={"type": command}, headers=self.headers
        )

    @contextmanager
    def attend(self, token=None):
        snapshot = self.snapshot
        with self.client.websocket_connect(f"/api/tables/{snapshot['table']}/socket") as socket:
            hello = {
                "token": token or self.token,
                "number": snapshot["number"],
                "release": self.client.app.state.release,
            }
            socket.send_json({"type": "hello"} | hello)
            hear(socket, "welcome")
            yield socket


def hear(socket, kind, such=lambda _: True):
    """The next message of that kind."""
    while (message := socket.receive_json())["type"] != kind or not such(message):
        pass
    return message


def host(client, name="Ann", **terms):
    return Seat(client, client.post("/api/rooms", json={"name": name, **terms}))


def join(client, code, name="Bob", **seat):
    return Seat(client, client.post(f"/api/rooms/{code}/seats", json={"name": name, **seat}))


def pair(client, other=None, **terms):
    ann = host(client, **terms)
    return ann, join(other or client, ann.code)
