"""The routes that take pictures and videos. Most tests put a stub in place of the slow worker."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from collections import namedtuple
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil
import pytest
import uvicorn

from cuehall import rack
from cuehall.camera import reasons
from cuehall.server.app import create_app
from cuehall.server.camera import reader, uploads
from cuehall.server.camera.jobs import Job
from cuehall.server.camera.reading import read
from cuehall.server.settings import Settings
from cuehall.tables.diamonds import in_diamonds
from cuehall.tables.geometry import CAROM
from tests.camera.clips import BALLS, MISS, STRUCK, TABLE, write_miss
from tests.camera.drawn import GREEN, Drawn, misses, write_picture
from tests.hall_process import PATIENCE, wait_for
from tests.needs import need
from tests.server.conftest import client, database, postgres, start
from tests.training.player import Trainee

__all__ = ["client", "database", "postgres", "start"]
TOKEN = "a" * 32
OPENS = """print('{"type": "opened"}', flush=True); import time; """
LIMITS = {"minutes": 30, "seconds": 600, "megabytes": 2000}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where uploads are held."""
    (folder := tmp_path / "uploads").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def stub(monkeypatch):
    return lambda program: monkeypatch.setattr(reader, "WORKER", [sys.executable, "-S", "-c", program])


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return write_miss(tmp_path_factory.mktemp("clip") / "miss.mp4")


def send(client, task, content, **query):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    return client.post(f"/api/camera/{task}", content=content, params=query, headers=headers)


def reports_in(answer):
    assert answer.status_code == 200, answer.text
    return [json.loads(line) for line in answer.text.splitlines() if line]


def reports_of(path, task, **wanted):
    """What the worker would print, without a process."""
    reports = []
    with Path(path).open("rb") as file:
        read(Job(task=task, size=None, physics=None, **LIMITS, **wanted), file, reports.append)
    return reports


def held(folder):
    """The uploads that are open here, and the workers that have one as their input."""

    need(Path("/proc/self/fd").exists(), "Linux's list of open files")

    def files_of(process):
        with suppress(OSError):  # It has just ended.
            return [os.path.realpath(link) for link in Path(f"/proc/{process.pid}/fd").iterdir()]
        return []

    processes = [psutil.Process(), *psutil.Process().children()]
    return [each for each in processes if any(str(folder) in name for name in files_of(each))]


def test_a_clip_comes_back_as_its_stroke_which_is_diagnosed_kept_and_counted(start, clip, folder):
    client = start(upload_niceness=1)
    reports = reports_in(send(client, "shots", clip.read_bytes()))
    assert [reports[0]["type"], reports[-1]["type"]] == ["opened", "finished"]
    shares = [report["share"] for report in reports if report["type"] == "progress"]
    assert shares == sorted(shares)
    assert shares[-1] > 0.8
    [shot] = [report for report in reports if report["type"] == "filmed"]
    assert (shot["scores"], shot["played"]["first"]) == (False, "red")
    assert shot["played"]["speed"]["low"] < MISS["speed"] < shot["played"]["speed"]["high"]
    coachs_lengths = shot["notation"]["lengths"] + shot["notation"]["speed_touch"] / 6
    assert shot["played"]["lengths"]["value"] == pytest.approx(coachs_lengths, abs=0.12)
    assert shot["struck"] == pytest.approx(STRUCK, abs=0.07)
    lay = TABLE.pixels([*BALLS["white"], CAROM.radius])
    assert np.multiply(shot["paths"]["white"][0][1:], TABLE.size) == pytest.approx(lay, abs=3)
    assert (held(folder), list(folder.iterdir())) == ([], [])

    ann, set_up = Trainee(client), shot["shot"]
    played = {key: set_up[key] for key in ("position", "stroke")}
    played["table"] = {key: set_up[key] for key in ("size", "physics")}
    assert ann("filmed/remedy", played)["remedy"]["corrected"]["stroke"] != set_up["stroke"]
    for elevation, said in (3, 0), (12, 12):
        raised = played | {"stroke": set_up["stroke"] | {"elevation": elevation}}
        assert ann("filmed/remedy", raised)["remedy"]["corrected"]["notation"]["raised"] == said
    ann("notebook/entries", played | {"id": "e", "into": {"id": "s", "name": ""}, "title": "A", "note": ""})
    assert ann("filmed/results", a_try(diamonds=shot["diamonds"]))["entry"] == "e"


def a_try(balls=BALLS, **changes):
    diamonds = {ball: in_diamonds(CAROM, place) for ball, place in balls.items()}
    shot = {"video": "0" * 16, "struck": 4.0, "day": "2026-03-04", "game": "three_cushion", "scored": False}
    return shot | {"diamonds": diamonds, "cue_ball": "white"} | changes


def test_a_filmed_shot_counts_once_for_the_position_that_it_was_played_from(start, database):
    ann = Trainee(start(database=database))
    entry = ann.keep("Mine", balls=BALLS)

    def results():
        return [(each["scored"], each["tries"]) for each in ann(f"notebook/entries/{entry}/results")["real"]]

    assert ann("filmed/results", a_try(BALLS | {"red": (1.3, 0.62)})) is None
    assert ann("filmed/results", a_try(cue_ball="yellow")) is None
    assert Trainee(ann.client)("filmed/results", a_try()) is None
    assert ann("filmed/results", a_try(BALLS | {"red": (1.24, 0.6)}))["title"] == "Mine"
    # The same video is read again, with corrected corners.
    assert ann("filmed/results", a_try(struck=4.2, scored=True))["entry"] == entry
    assert results() == [(1, 1)]
    # A later shot, from the other end and with the other cue ball.
    turned = {ball: (CAROM.length - x, CAROM.width - y) for ball, (x, y) in BALLS.items()}
    swapped = turned | {"white": turned["yellow"], "yellow": turned["white"]}
    assert ann("filmed/results", a_try(swapped, cue_ball="yellow", struck=30))["entry"] == entry
    assert sorted(results()) == [(0, 1), (1, 1)]


def test_a_pool_photo_s_marks_set_up_just_its_balls_after_a_number_is_corrected(client, tmp_path):
    balls, table = {"cue": (0.9, 0.45), "1": (0.45, 0.3), "3": (1.9, 1.0)}, rack("nine_ball").geometry
    drawn = Drawn(table, "corner", GREEN)
    picture = write_picture(tmp_path / "pool.png", drawn.picture(balls))
    marks = reports_of(picture, "position", game="nine_ball")[-1].marks

    def centred(at):
        return ((np.array(at) - 0.5) * drawn.size / max(drawn.size)).tolist()

    named = {"7" if ball == "3" else ball: centred(at) for ball, at in marks.balls.items()}
    photo = {"corners": centred(marks.corners), "balls": named, "bend": marks.bend}
    ann = Trainee(client)
    placed = ann("photo", photo | {"game": "nine_ball", "size": None})
    orders = f"tables/{ann('games/nine-ball/tables', {'mode': 'practice'})['table']}/orders"
    command = {"type": "place_balls", "diamonds": placed["diamonds"], "only": True}
    position = ann(orders, {"number": None, "command": command})["updates"][-1]["view"]["position"]
    assert position["balls"].keys() == {"cue", "1", "7"}
    assert (
        misses(table, [position["balls"][ball] for ball in ("cue", "1", "7")], [*balls.values()]).max() < 0.03
    )
    assert (
        ann.refusal(orders, {"number": None, "command": command | {"diamonds": {"1": [1, 1]}}})
        == "wrong_balls"
    )


def test_a_shot_that_the_engine_cannot_follow_is_sent_as_it_was_tracked(clip, monkeypatch):
    monkeypatch.setattr("cuehall.tracking.analysis.FOLLOWED", 0)
    corners = (TABLE.corners / TABLE.size).ravel().tolist()
    shot = reports_of(clip, "shots", corners=corners, long_first=True)[-1]
    assert (shot.played, shot.notation, shot.shot.stroke) == (None, None, None)
    assert shot.playback.paths["red"][-1].x > BALLS["red"][0] + 0.3
    assert len(shot.paths["yellow"]) == 1


def test_calibrating_says_how_many_shots_are_lacking(clip):
    with pytest.raises(Exception, match="needs 20 shots, and 1 were found"):
        reports_of(clip, "calibration")


def test_a_file_that_is_no_video_is_refused_by_its_status(start, folder):
    answer = send(start(upload_niceness=1), "shots", b"#EXTM3U\n" * 100)
    assert (answer.status_code, answer.json()["reason"]) == (422, "not_a_video")
    assert held(folder) == []


def test_what_is_past_a_limit_is_refused_before_any_worker_starts(start, stub, monkeypatch):
    stub(OPENS)
    client = start(upload_megabytes=1)
    ann, large = Trainee(client), bytes(1_000_001)
    assert ann("camera/shots?bytes=1000000&seconds=1800") is None
    assert reports_in(send(client, "shots", large[1:])) == [{"type": "opened"}]
    assert ann.refusal("camera/shots?bytes=1000001") == "upload_too_large"
    assert ann.refusal("camera/shots?seconds=1801") == "video_too_long"
    for body in large, iter([large]):  # The second does not say how long it is.
        assert send(client, "shots", body).status_code == 413
    assert send(client, "shots", b"", corners=[0.5] * 7).json()["reason"] == "bad_field"
    usage = namedtuple("Usage", "free")(uploads.SPARE_BYTES + 10)
    monkeypatch.setattr(uploads.shutil, "disk_usage", lambda _: usage)
    assert send(client, "shots", iter([bytes(11)])).json()["reason"] == "no_room_for_upload"
    monkeypatch.setattr(reasons, "LIBRARIES", ["a_library_that_is_not_there"])
    assert "pip install 'cuehall[camera]'" in send(client, "position", b"").json()["detail"]


@pytest.mark.parametrize(
    ("program", "limits", "reason"),
    [
        ("time.sleep(600)", {"upload_seconds": 1}, "upload_too_slow"),
        ("kept = b'x' * 60_000_000; time.sleep(600)", {"upload_memory_megabytes": 50}, "footage_unreadable"),
        ("raise SystemExit(1)", {}, "footage_unreadable"),
    ],
)
def test_a_worker_that_fails_or_passes_a_limit_leaves_nothing(start, stub, folder, program, limits, reason):
    stub(OPENS + program)
    last = send(start(upload_niceness=1, **limits), "shots", b"film").text.splitlines()[-1]
    assert json.loads(last)["reason"] == reason
    assert held(folder) == []


@contextmanager
def served(app):
    """The test client reads a whole answer at once, so leaving in the middle takes a real socket."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_for(app.state.hall.ready.is_set, "the engine")
            yield listener.getsockname()
        finally:
            server.should_exit = True
            thread.join()


def test_uploads_are_limited_and_one_that_is_cancelled_at_any_point_leaves_nothing(tmp_path, stub, folder):
    def begin(promised):
        connection = socket.create_connection(address, PATIENCE)
        head = f"POST /api/camera/shots HTTP/1.1\r\nHost: hall\r\nAuthorization: Bearer {TOKEN}\r\n"
        connection.sendall(f"{head}Content-Length: {promised}\r\n\r\nfilm".encode())
        return connection

    settings = Settings(database=f"sqlite:///{tmp_path / 'hall.sqlite3'}", uploads=1, upload_niceness=3)
    with served(app := create_app(settings)) as address:
        for program, promised, holders in ("", 100, 1), ("import time; ", 4, 2), (OPENS, 4, 2):
            stub(program + "time.sleep(600)")
            with begin(promised) as sending:
                wait_for(lambda holders=holders: len(held(folder)) == holders, "the upload to be held")
                if program == OPENS:
                    assert b"200 OK" in sending.recv(1000)
                    assert held(folder)[-1].nice() >= 3
                assert list(folder.iterdir()) == []
                with begin(4) as second:
                    assert b" 429 " in second.recv(1000)
            wait_for(lambda: not held(folder) and not app.state.uploads._held._held, "the upload to go")


def test_a_worker_ends_by_itself_once_its_server_has_died(clip):
    job = Job(task="shots", size=None, physics=None, **LIMITS)
    reading, writing = os.pipe()
    os.close(reading)
    with clip.open("rb") as file, os.fdopen(writing, "wb") as output:
        command = [*reader.WORKER, job.model_dump_json()]
        ended = subprocess.run(command, stdin=file, stdout=output, stderr=subprocess.PIPE, timeout=PATIENCE)
    assert (ended.returncode, ended.stderr) == (1, b"")
