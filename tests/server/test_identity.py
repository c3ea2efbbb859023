"""Keeping a player on another device, port or address, and the address in links for others."""

import pytest

from cuehall.server.addresses import read_public_url
from cuehall.server.http.routes import identity
from tests.releases import tables_holding
from tests.server.seats import pair
from tests.training.player import Trainee

NETWORK = "http://192.168.1.20:8330"


def test_a_key_is_accepted_only_if_the_hall_knows_it(client):
    host, guest = pair(client, name="김행복")
    guest.do("resign")
    Trainee(client, host.token).keep()
    phone, new = Trainee(client), Trainee(client)
    assert phone("player/check-key", {"token": host.token}) == {
        "name": "김행복",
        "matches": 1,
        "positions": 1,
    }
    for key in host.token[:-1], new.token:
        assert phone.refusal("player/check-key", {"token": key}) == "unknown_key"
    new("player/introduce", {})
    assert phone("player/check-key", {"token": new.token}) == {"name": "", "matches": 0, "positions": 0}


def test_another_port_gives_the_player_that_this_hall_knows(start, tmp_path):
    client, stranger = start(), start(database=f"sqlite:///{tmp_path / 'other.sqlite3'}")
    earlier, ann = Trainee(client), Trainee(client)
    earlier.keep()
    ann.keep()
    cookies = {"Cookie": f"cuehall8329={earlier.token}; cuehall8330={ann.token}; cuehall8332={'z' * 32}"}

    def token_at(hall, port):
        return hall.post(f"http://127.0.0.1:{port}/api/player/token", headers=cookies).json()["token"]

    assert (token_at(client, 8331), token_at(client, 8329)) == (ann.token, earlier.token)
    assert token_at(stranger, 8331) not in cookies["Cookie"]


def test_a_handover_code_works_once_on_any_server_and_is_not_stored(start, database, caplog):
    caplog.set_level("DEBUG", "cuehall")
    ann, there = (Trainee(start(database=database, network_url=NETWORK)) for _ in range(2))
    handover = ann("player/handover", {"settings": {"cuehall.language": '"ko"'}})
    code, engine = handover["code"], ann.client.app.state.hall.log._engine
    assert handover["address"] == NETWORK
    assert [tables_holding(engine, text) for text in (code, ann.token, ann.token.encode().hex())] == [
        set()
    ] * 3
    assert there.refusal("player/handover/redeem", {"code": code[:-1]}) == "code_expired"
    handed = there("player/handover/redeem", {"code": code})
    assert (handed["token"], handed["settings"]) == (ann.token, {"cuehall.language": '"ko"'})
    assert there.refusal("player/handover/redeem", {"code": code}) == "code_expired"
    assert code not in caplog.text


def test_a_handover_code_expires(start, monkeypatch):
    monkeypatch.setattr(identity, "HANDOVER_SECONDS", 0)
    ann = Trainee(start(network_url=NETWORK))
    code = ann("player/handover", {"settings": {}})["code"]
    assert ann.refusal("player/handover/redeem", {"code": code}) == "code_expired"


def test_a_handover_never_replaces_a_history_unasked(start):
    client = start(network_url=NETWORK)
    ann, bob, new, other_new = (Trainee(client) for _ in range(4))
    ann.keep()
    bob.keep()

    def choice(handed, present):
        code = handed("player/handover", {"settings": {}})["code"]
        return present("player/handover/redeem", {"code": code})["choice"]

    pairs = (ann, new), (new, other_new), (new, ann), (ann, ann), (ann, bob)
    assert [choice(*each) for each in pairs] == ["take", "take", "keep", "keep", "ask"]


@pytest.mark.parametrize(
    ("settings", "from_loopback", "from_elsewhere"),
    [
        ({}, None, "https://club.example"),
        ({"network_url": NETWORK}, NETWORK, "https://club.example"),
        ({"network_url": NETWORK, "public_url": "https://hall.example"}, *["https://hall.example"] * 2),
    ],
)
def test_links_begin_with_an_address_that_others_can_reach(start, settings, from_loopback, from_elsewhere):
    client = start(**settings)

    def address(origin):
        return client.get("/api/address", params={"origin": origin}).json()["address"]

    for host in "127.0.0.1:8330", "127.0.1.1", "localhost", "hall.localhost", "[::1]:8330", "0.0.0.0:8330":
        assert address(f"http://{host}") == from_loopback
    assert address("https://club.example") == from_elsewhere


@pytest.mark.parametrize(
    "given",
    ["club.example", "https://club.example/hall", "https://a:b@club.example", "http://localhost:8330"],
)
def test_a_public_url_that_would_make_dead_links_is_refused(given):
    with pytest.raises(ValueError, match="--public-url"):
        read_public_url(given)
