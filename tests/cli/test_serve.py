import json
import os
import re
import resource
import signal
import socket
import subprocess
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from cuehall.server.listening import listen, network_addresses_of
from cuehall.server.settings import read_limits, read_proxies, read_servers
from cuehall.training.fields import MOST_SET_BYTES
from tests.hall_process import CUEHALL, PATIENCE, HallProcess, wait_for
from tests.server.seats import pair


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def refusal(*arguments):
    run = subprocess.run([*CUEHALL, *arguments], capture_output=True, text=True, timeout=PATIENCE)
    assert (run.returncode, "Traceback" in run.stderr) == (2, False), run.stderr
    return run.stderr


def test_serve_listens_on_loopback_and_plays_as_the_command_line_does_on_given_constants(
    tmp_path, cuehall, monkeypatch
):
    constants = tmp_path / "club.json"
    constants.write_text('{"rolling_friction": 0.1}')
    rolling = {"velocity": [0.981, 0], "spin": [0, 0.981 / 0.03075, 0]}
    shots = [
        {"balls": {"white": [1, 1]}, "launch": rolling},
        {"table": "pool", "balls": {"cue": [0.3, 1]}, "launch": rolling},
        {"balls": {"white": [1, 1]}, "launch": rolling, "physics": "pooltool"},
    ]
    with HallProcess(tmp_path, "--physics", str(constants)) as hall:
        results = [httpx2.post(f"{hall.url}/api/simulate", json=shot).json() for shot in shots]
    assert results[0]["duration"] == pytest.approx(1, rel=0.05)
    assert results[1]["duration"] > 3
    monkeypatch.setenv("CUEHALL_PHYSICS", str(constants))
    assert cuehall("simulate -", *shots).results == results


def test_serve_names_a_busy_port(tmp_path, busy_port):
    said = refusal("serve", "--port", str(busy_port), "--database", f"sqlite:///{tmp_path / 'hall.sqlite3'}")
    assert f"Port {busy_port} is in use" in said


def test_serve_names_a_damaged_database(tmp_path):
    (tmp_path / "hall.sqlite3").write_bytes(b"damaged" * 1000)
    assert "is damaged" in refusal(
        "serve", "--port", "0", "--database", f"sqlite:///{tmp_path / 'hall.sqlite3'}"
    )


@pytest.mark.parametrize(("nearby", "page"), [([], ""), (["http://192.168.1.20:8330"], "/#move")])
def test_the_bare_command_takes_the_next_free_port_and_opens_a_browser(tmp_path, busy_port, nearby, page):
    opened = tmp_path / "opened"
    spy = f"import webbrowser, pathlib; webbrowser.open = pathlib.Path({str(opened)!r}).write_text"
    network = f"from cuehall.server import listening; listening.network_addresses_of = lambda _: {nearby}"
    script = f"{spy}; {network}; {CUEHALL[-1]}"
    settings = {"CUEHALL_PORT": str(busy_port), "CUEHALL_DATABASE": f"sqlite:///{tmp_path / 'hall.sqlite3'}"}
    with subprocess.Popen(
        [*CUEHALL[:-1], script], env=os.environ | settings, stderr=subprocess.DEVNULL
    ) as hall:
        try:
            address = wait_for(lambda: opened.exists() and opened.read_text(), "the browser")
            assert int(re.fullmatch(rf"http://127\.0\.0\.1:(\d+){page}", address)[1]) > busy_port
            assert httpx2.get(address, timeout=PATIENCE).is_success
        finally:
            hall.kill()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_closes_the_hall_cleanly_and_its_log_holds_no_secret(tmp_path, stop):
    flags = ["--limit", "message_bytes=1000", "--server", "Club=https://hall.example.org/"]
    with HallProcess(tmp_path, *flags) as hall, httpx2.Client(base_url=hall.url, timeout=PATIENCE) as client:
        ann, _ = pair(client, public=False)
        assert ann.get("/api/lobby").json()["servers"] == [
            {"name": "Club", "url": "https://hall.example.org"}
        ]
        address = f"ws://127.0.0.1:{hall.port}/api/tables/{ann.snapshot['table']}/socket"
        with connect(address) as wordy, connect(address) as staying:
            wordy.send(" " * 1001)
            with pytest.raises(ConnectionClosed, match="too big"):
                wordy.recv(PATIENCE)
            staying.send(
                json.dumps({"type": "hello", "token": ann.token, "number": 2, "release": hall.release})
            )
            staying.recv(PATIENCE)
            hall.process.send_signal(stop)
            assert hall.process.wait(PATIENCE) == 0
    said = hall.output.read_text()
    assert ("is playing" in said, said.endswith("The hall has closed.\n"), "Traceback" in said) == (
        True,
        True,
        False,
    )
    assert ann.token not in said
    assert ann.code not in said
    assert "Warning" not in said


def test_the_limit_on_open_files_is_raised(tmp_path):
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        with HallProcess(tmp_path) as hall:
            most = re.search(r"^process_max_fds (\S+)", httpx2.get(f"{hall.url}/metrics").text, re.M)[1]
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
    assert float(most) == min(65536, before[1])


def test_connections_send_at_once_whichever_event_loop_takes_them():
    listener = listen("127.0.0.1", 0)
    with listener, socket.create_connection(listener.getsockname()), listener.accept()[0] as connection:
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(
    ("read", "given", "reason"),
    [
        (read_limits, "rooms=3", "no such limit"),
        (read_limits, "ai_queue=0", "at least 1"),
        (read_proxies, "proxy", "--trusted-proxy"),
        (read_servers, "javascript:alert(1)", "--server"),
    ],
)
def test_a_bad_hosting_flag_is_named(read, given, reason):
    with pytest.raises(ValueError, match=reason):
        read([given])


def test_phones_are_given_the_likeliest_address_on_the_network(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20"]
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in own])
        for name, own in {"vboxnet0": ["192.168.0.1"], "eth0": ips}.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)

    def addresses(host):
        return network_addresses_of(SimpleNamespace(getsockname=lambda: (host, 8330)))

    assert addresses("0.0.0.0") == [
        f"http://{ip}:8330" for ip in ("192.168.1.20", "172.17.0.1", "192.168.0.1")
    ]
    assert addresses("127.0.0.1") == []


def test_the_nginx_example_takes_the_largest_upload():
    page = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    assert int(re.search(r"client_max_body_size (\d+)m;", page)[1]) * 2**20 >= MOST_SET_BYTES
