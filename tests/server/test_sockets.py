"""A real server's sockets."""

import json
from contextlib import contextmanager

import httpx2
from websockets.sync.client import connect

from tests.hall_process import PATIENCE
from tests.server.seats import LOOK
from tests.server.test_tables import ANN, GAME, bearer


@contextmanager
def seated(hall):
    table = httpx2.post(hall.url + GAME, json={"mode": "versus_ai"}, headers=bearer(ANN)).json()["table"]
    with connect(f"ws://127.0.0.1:{hall.port}/api/tables/{table}/socket") as socket:
        socket.send(json.dumps({"type": "hello", "token": ANN, "number": 1, "release": hall.release}))
        assert json.loads(socket.recv(PATIENCE))["type"] == "welcome"
        yield socket


def test_answers_keep_their_order_when_some_wait_for_the_database(hall):
    with seated(hall) as socket:
        for number in range(200):
            # The first Trajectory waits for the database, and so does a question about a later event.
            question = LOOK | {"trajectory": number == 20}
            text = json.dumps(
                {"type": "ask", "id": number, "number": 1 + (number == 90), "question": question}
            )
            socket.send([text[:9], text[9:]] if number % 7 == 3 else text)
        answers = [json.loads(socket.recv(PATIENCE)) for _ in range(200)]
    assert [each["id"] for each in answers] == list(range(200))
    assert [each["id"] for each in answers if each["type"] != "answer"] == [90]


def test_a_message_in_one_packet_with_the_close_troubles_nobody(hall):
    with seated(hall) as socket:
        with socket.send_context():
            socket.protocol.send_text(b'{"type": "ping"}')
            socket.protocol.send_close()
            socket.socket.sendall(b"".join(socket.protocol.data_to_send()))
        assert list(socket) == []
    with seated(hall):
        assert "InvalidState" not in hall.output.read_text()
