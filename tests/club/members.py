"""A group with one of each role, made over the page's routes."""

import secrets
from contextlib import contextmanager
from datetime import date, timedelta

from starlette.testclient import TestClient

from cuehall.server.app import create_app
from cuehall.server.settings import Settings
from tests.hall_process import wait_for
from tests.server.seats import MISS
from tests.training.player import Sitting, Trainee, shots

ORIGIN = "origin=http://club.example"
TODAY = date.today()
TABLE = {"name": "By the window", "length": 2.54, "width": 1.27, "ball": 0.0615, "rolling": 1.2}
TABLE |= {"id": "window", "arrival": None, "calibration": None}


@contextmanager
def open_hall(database):
    app = create_app(Settings(database=database, requests_per_second=10_000))
    with TestClient(app) as client:
        wait_for(app.state.hall.ready.is_set, "the engine")
        yield client


def secret_in(link):
    return link["address"].rpartition("=")[2]


def new_homework(**more):
    due = str(TODAY + timedelta(days=7))
    return {"key": secrets.token_hex(4), "title": "Week 1", "due": due, "source": {"set_id": "file"}} | more


class Club:
    def __init__(self, client, name="Tuesday class"):
        self.client, self.teacher = client, Trainee(client)
        self.id = self.teacher("groups", {"key": "k", "name": name, "teacher": "Teacher"})
        self.path = f"groups/{self.id}"
        self.key = secret_in(self.teacher(f"{self.path}/link?{ORIGIN}"))

    def join(self, name, player=None):
        player = player or Trainee(self.client)
        assert player("groups/join", {"key": self.key, "name": name}) == self.id
        [player.id] = (group["own_id"] for group in player("groups") if group["id"] == self.id)
        return player

    def pairing_code(self):
        return secret_in(self.teacher(f"{self.path}/tablets?{ORIGIN}", {"name": "Tablet 1"}))

    def pair(self):
        tablet = Trainee(self.client)
        tablet("groups/pair", {"key": self.pairing_code()})
        return tablet

    def assign(self, positions=2, **more):
        assert self.teacher.upload(shots(positions, note="Thin.")).is_success
        return self.teacher(f"{self.path}/homework", new_homework(**more))

    def new_match(self, white, yellow, target=1, day=TODAY, game="three_cushion"):
        return {
            "id": secrets.token_hex(16),
            "terms": {"game": game, "day": str(day), "targets": [target, 50]},
            "group": self.id,
            "sides": [{"name": "x", "member": one.id} for one in (white, yellow)],
        }

    def play(self, recorder, white, yellow, runs, **terms):
        """The runs alternate, and White's last one wins."""
        table = recorder("scoreboards", self.new_match(white, yellow, sum(runs[::2]), **terms))["table"]
        marks = [(kind, turn) for turn, run in enumerate(runs) for kind in [*["point"] * run, "end"]][:-1]
        presses = [{"id": f"p{n}", "kind": kind, "turn": turn} for n, (kind, turn) in enumerate(marks)]
        recorder(f"scoreboards/{table}/presses", {"presses": presses})
        return table


def sit(player, homework, game="three_cushion"):
    return Sitting(player, game=game, **player(f"homework/{homework}/plan?game={game}"))


def miss_once(player, homework):
    sitting = sit(player, homework)
    sitting.do(type="shoot", stroke=MISS)
    return sitting
