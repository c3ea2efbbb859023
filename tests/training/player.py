"""A player who trains over the page's routes."""

import json
import secrets

from cuehall import Shot, solve
from tests.server.seats import MISS

BALLS = {"white": [0.7, 0.9], "yellow": [0.7, 0.3], "red": [2.1, 0.4]}
RESULT = {"id": "r1", "day": "2026-03-04", "scored": 4, "tries": 10}


def shots(count, **more):
    return "".join(json.dumps({"id": f"shot {n}", "balls": BALLS, **more}) + "\n" for n in range(count))


class Trainee:
    def __init__(self, client, token=None):
        self.client, self.token = client, token or secrets.token_hex(16)

    def ask(self, path, body=None):
        path, headers = (
            path if path.startswith("/api") else f"/api/{path}",
            {"Authorization": f"Bearer {self.token}"},
        )
        if body is None:
            return self.client.get(path, headers=headers)
        return self.client.post(path, json=body, headers=headers)

    def __call__(self, path, body=None):
        answer = self.ask(path, body)
        assert answer.is_success, answer.text
        return answer.json()

    def refusal(self, path, body=None):
        answer = self.ask(path, body)
        assert answer.is_client_error, answer.text
        return answer.json()["reason"]

    def keep(self, title="", note="", into="first", balls=BALLS, stroke=None, entry_id=None):
        table = self("games/three-cushion/tables", {"mode": "practice"})["table"]
        entry = {"id": entry_id or secrets.token_hex(8), "title": title, "note": note, "stroke": stroke}
        where = {"into": {"id": into, "name": into.title()}, "table": table}
        self("notebook/entries", entry | where | {"position": {"balls": balls, "cue_ball": "white"}})
        return entry["id"]

    def upload(self, content, set_id="file"):
        content = content.encode() if isinstance(content, str) else content
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.client.post(
            f"/api/notebook/files?id={set_id}&name=File", content=content, headers=headers
        )

    def share(self, set_id):
        self(f"notebook/sets/{set_id}/share", {"shared": True})
        [key] = (each["share_key"] for each in self("notebook/sets") if each["id"] == set_id)
        return f"notebook/shared/{key}"

    def sets(self):
        return [(each["name"], each["size"]) for each in self("notebook/sets")]

    def titles(self, query=""):
        return [entry["title"] for entry in self(f"notebook/entries?{query}")["entries"]]


class Sitting:
    """One test, taken as the page takes it."""

    def __init__(self, player, average=0.6, game="three_cushion", **plan):
        self.game = game
        self.player, self.plan, self.average, self.asked = player, plan, average, []
        opened = player(
            f"games/{game.replace('_', '-')}-test/tables", {"plan": plan, "question": self.question()}
        )
        self.table, self.view = opened["table"], opened["view"]

    def question(self):
        wanted = {"plan": self.plan, "number": len(self.asked) + 1, "asked": self.asked[-11:]}
        question = self.player(f"quiz/question?game={self.game}", wanted | {"average": self.average})
        self.asked.append(question["subject"])
        return question

    def order(self, **command):
        return self.player.ask(f"tables/{self.table}/orders", {"number": None, "command": command})

    def do(self, **command):
        answer = self.order(**command)
        assert answer.is_success, answer.text
        self.view = answer.json()["updates"][-1]["view"]
        return self.view["quiz"]

    def miss(self):
        standing = self.do(type="shoot", stroke=MISS)
        assert not self.view["last_shot"]["outcome"]["points"]
        return standing

    def make(self):
        question = self.view["quiz"]["question"]
        [option] = solve(Shot(**question["position"], **question["table"]), top=1, seconds=0.1)
        return self.do(type="shoot", stroke=option.stroke.model_dump())

    def go_on(self):
        return self.do(type="pose", question=self.question())
