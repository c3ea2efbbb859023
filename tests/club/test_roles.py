"""Every route of the club against every role. The table in docs/club.md says what each role may do."""

import re
import secrets
from functools import cache
from pathlib import Path

import pytest

from cuehall.server.players import player_of
from tests.club.members import ORIGIN, TABLE, TODAY, Club, miss_once, new_homework, open_hall
from tests.releases import rows_of
from tests.training.player import Trainee, shots

ROLES = ["teacher", "member", "former member", "paired tablet", "second screen", "stranger"]
GROUP, HOMEWORK, BOARD = "/groups/{group_id}", "/homework/{homework_id}", "/scoreboards/{table_id}"
ATTEMPTS = f"{HOMEWORK}/attempts/{{member_id}}/{{number}}"
TYPED = {"id": "paper", "game": "three_cushion", "day": str(TODAY), "score": 9, "innings": 9, "high_run": 3}

# By the table's row. A route with a body is a POST. A body that is a function takes the `World`.
ROUTES = {
    "Create a group, or join one with its link": {
        "/groups": {"key": "own", "name": "Own", "teacher": "Me"},
        "/groups/invitation": lambda world: {"key": world.club.key},
        "/groups/join": lambda world: {"key": world.club.key, "name": secrets.token_hex(4)},
    },
    "Move their history to another device": {
        "/player/device-link": {"origin": "http://club.example", "settings": {}}
    },
    "Become a tablet with a pairing link": {"/groups/pair": lambda world: {"key": world.code}},
    "See the members’ names and suggested targets": {
        f"{GROUP}/members": None,
        f"{GROUP}/targets?white={{member_id}}&yellow={{member_id}}": None,
    },
    "Record a match of the group": {
        "/scoreboards": lambda world: world.club.new_match(world.pupil, world.other)
    },
    "Keep the score of a match that somebody else began": {
        f"{BOARD}/presses": {"presses": [{"id": "one", "kind": "pause"}]}
    },
    "Follow a match whose link they have": {BOARD: None, f"{BOARD}/second-screen?{ORIGIN}": None},
    "See the group’s matches and standings, and save those": {
        f"{GROUP}/matches": None,
        f"{GROUP}/standings": None,
        f"{GROUP}/standings/xlsx": None,
    },
    "See homework, do it, and see their own results": {
        f"{GROUP}/homework": None,
        HOMEWORK: None,
        f"{HOMEWORK}/plan": None,
        f"{HOMEWORK}/strokes/{{number}}": None,
        f"{HOMEWORK}/results/{{number}}": {"scored": 1, "tries": 2},
        "/quiz/question": lambda world: {"plan": world.sitting.plan, "number": 1, "asked": [], "average": 1},
    },
    "Use the group’s tables": {
        f"{GROUP}/tables": None,
        "/own-tables/shared": lambda world: {"id": world.ids["shared_id"]},
    },
    "Change their own name, or leave": {
        f"{GROUP}/name": lambda _: {"name": secrets.token_hex(4)},
        f"{GROUP}/leave": {},
    },
    "See others’ homework results, save them, and replay attempts": {
        f"{HOMEWORK}/grid": None,
        f"{HOMEWORK}/grid/xlsx": None,
        ATTEMPTS: None,
        f"{ATTEMPTS}/{{index}}": None,
    },
    "Assign, change and delete homework": {
        f"{GROUP}/homework": new_homework(),
        HOMEWORK: {"title": "Changed", "due": str(TODAY)},
        f"{HOMEWORK}/delete": {},
    },
    "See, withdraw and renew the link": {f"{GROUP}/link?{ORIGIN}": None, f"{GROUP}/link": {"shared": False}},
    "Remove members and tablets, and make teachers": {
        f"{GROUP}/members/{{member_id}}/role": {"teacher": True},
        f"{GROUP}/members/{{member_id}}/remove": {},
    },
    "Pair a tablet": {f"{GROUP}/tablets": None, f"{GROUP}/tablets?{ORIGIN}": {"name": "Tablet 2"}},
    "Share a table, or stop sharing it": {
        f"{GROUP}/tables": {"id": "window"},
        f"{GROUP}/tables/{{shared_id}}/withdraw": {},
    },
    "Rename or delete the group": {
        f"{GROUP}/settings": {"name": "Changed", "season_month": 9},
        f"{GROUP}/delete": {},
    },
    "Confirm or remove a result in another player’s record": {"/real-scores/{score_id}/confirm": {}},
}
# These answer anyone, and only with what is the caller's own. The last test holds them to that.
OWN_LISTS = ["/groups", "/homework", "/own-tables/shared", "/scoreboards", "/real-scores"]
OWN_CHANGES = {"/real-scores": TYPED, "/real-scores/{score_id}/remove": {}}
SPOILS_THE_WORLD = re.compile(r"/(groups|join|pair|leave|delete|remove|role|withdraw|link)$")


def allowed_roles():
    page = (Path(__file__).parents[2] / "docs/club.md").read_text(encoding="utf-8")
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in page.splitlines()]
    start = next(number for number, row in enumerate(rows) if row[1:] == ROLES)
    table = rows[start + 2 : rows.index([""], start)]
    return {
        what: [role for role, cell in zip(ROLES, cells, strict=True) if cell == "yes"]
        for what, *cells in table
    }


class World:
    """A pupil has done homework and won a match. The others ask about that."""

    def __init__(self, client):
        self.club = club = Club(client)
        self.pupil, self.other, former = club.join("Pupil"), club.join("Other"), club.join("Former")
        # So that the first teacher may leave.
        club.teacher(f"{club.path}/members/{self.other.id}/role", {"teacher": True})
        others = club.join("Member"), former, club.pair(), Trainee(client), Trainee(client)
        self.askers = dict(zip(ROLES, (club.teacher, *others), strict=True))
        homework, self.code = club.assign(), club.pairing_code()
        self.sitting = miss_once(self.pupil, homework)
        club.teacher("own-tables", TABLE)
        club.teacher(f"{club.path}/tables", {"id": "window"})
        table = club.play(former, self.pupil, self.other, [1])
        club.teacher(f"{club.path}/members/{former.id}/remove", {})
        self.ids = {"group_id": club.id, "homework_id": homework, "member_id": self.pupil.id, "number": 1}
        self.ids |= {"index": 0, "table_id": table, "score_id": table}
        self.ids["shared_id"] = club.teacher(f"{club.path}/tables")[0]["id"]

    def ask(self, role, path, body):
        # The link to a match is all that sets a second screen apart from a stranger.
        ids = self.ids | {"table_id": "a" * 32} if role == "stranger" else self.ids
        return self.askers[role].ask(f"/api{path.format(**ids)}", body(self) if callable(body) else body)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with open_hall(f"sqlite:///{tmp_path_factory.mktemp('roles') / 'hall.sqlite3'}") as client:
        yield client


def requests(*, allowed):
    roles = allowed_roles()
    assert roles.keys() == ROUTES.keys()
    for what, routes in ROUTES.items():
        for path, body in routes.items():
            yield from ((role, path, body) for role in ROLES if (role in roles[what]) == allowed)


def test_every_route_of_the_club_has_a_row(client):
    served = {
        (method, route.path.removeprefix("/api"))
        for route in client.app.routes
        if re.search("group|scoreboard|club|homework", f"{route.endpoint.__module__} {route.path}")
        for method in route.methods
    }
    rows = [*ROUTES.values(), dict.fromkeys(OWN_LISTS), OWN_CHANGES]
    listed = {
        ("GET" if body is None else "POST", path.partition("?")[0])
        for row in rows
        for path, body in row.items()
    }
    assert served | {("POST", "/quiz/question"), ("POST", "/player/device-link")} == listed


def test_a_role_that_may_not_is_refused_and_changes_nothing(client):
    world, engine = World(client), client.app.state.hall.log._engine
    before = rows_of(engine) | {"pending_erasures": []}
    answers = {
        (role, path, body is None): world.ask(role, path, body)
        for role, path, body in requests(allowed=False)
    }
    assert {
        asked: answer.text for asked, answer in answers.items() if answer.status_code not in (403, 404, 409)
    } == {}
    assert rows_of(engine) | {"pending_erasures": []} == before


def test_a_role_that_may_is_answered_and_learns_nothing_private(client):
    shared, world_for = World(client), cache(lambda _: World(client))
    shared.pupil.upload(shots(1, note="Only mine"))
    private = "Only mine", shared.pupil.token, player_of(shared.pupil.token), shared.sitting.table
    for role, path, body in requests(allowed=True):
        answer = (world_for(path) if SPOILS_THE_WORLD.search(path) else shared).ask(role, path, body)
        if path == "/groups/pair":
            world_for(path).code = world_for(path).club.pairing_code()
        assert answer.is_success, (role, path, answer.text)
        hidden = private if role == "teacher" else (*private, shared.club.key)
        assert not [secret for secret in hidden if secret in answer.text], (role, path)


def test_a_players_own_lists_hold_nothing_of_a_group_that_they_are_not_in(client):
    world = World(client)
    filled = {
        role: [
            path
            for path in OWN_LISTS
            if '"id"' in (text := world.ask(role, path, None).text) or '"table"' in text
        ]
        for role in ROLES
    }
    assert filled == {role: [] for role in ROLES} | {
        "teacher": ["/groups", "/own-tables/shared", "/scoreboards"],
        "member": ["/groups", "/homework", "/own-tables/shared"],
        "paired tablet": ["/groups", "/scoreboards"],
    }
    before = world.pupil("real-scores")
    for role in ROLES:
        for path, body in OWN_CHANGES.items():
            world.ask(role, path, body)
    assert world.pupil("real-scores") == before
