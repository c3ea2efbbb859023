"""One page's socket to one table: it is sent updates and live messages, and its questions are answered."""

import asyncio
import time
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from cuehall.game.records import Aid
from cuehall.server.hall import Hall
from cuehall.server.http.refusals import REFUSALS, refusal_for
from cuehall.server.limits import ClientLimits
from cuehall.server.live.outbox import Outbox
from cuehall.server.protocol.table import Answer, Ask, Gesture, PageMessage, Ping, Pong, Refused, Welcome
from cuehall.server.reasons import ServerReason
from cuehall.server.tables.table import Table

MAX_REFUSALS_IN_A_ROW = 100
_messages: TypeAdapter[PageMessage] = TypeAdapter(PageMessage)


class Connection:
    """It handles one message at a time, so that answers keep their order and no page delays another."""

    def __init__(self, socket: WebSocket, hall: Hall, table: Table, player: str) -> None:
        self._socket, self._hall, self._table, self._player = socket, hall, table, player
        self._limits: ClientLimits = socket.app.state.limits
        self._rate = self._limits.for_socket()
        self._outbox = Outbox()

    async def serve(self, known: int) -> None:
        """Until the page leaves, stops reading, or sends only messages that are refused."""
        table, outbox = self._table, self._outbox
        async with outbox.delivering(self._socket.send_text):
            await table.listen(outbox.post_update, known)
            try:
                outbox.post(Welcome(now=time.time()))
                with (
                    self._hall.metrics.sockets.track_inprogress(),
                    self._hall.live.subscribe(table, self._player, outbox),
                ):
                    if table.listing:
                        # A stopped shot clock starts again when its players come back.
                        await table.apply_timeouts()
                    await self._read_messages()
            finally:
                table.listeners.discard(outbox.post_update)

    async def _read_messages(self) -> None:
        refusals = 0
        while refusals < MAX_REFUSALS_IN_A_ROW:
            message = _messages.validate_json(await receive(self._socket))
            try:
                await self._handle(message)
                refusals = 0
            except REFUSALS as error:
                question = message.id if isinstance(message, Ask) else None
                self._outbox.post(refused(self._socket, question, error))
                refusals += 1
            # Receiving does not wait while messages are queued, and the outbox needs a turn to send.
            await asyncio.sleep(0)

    async def _handle(self, message: PageMessage) -> None:
        table, player = self._table, self._player
        self._rate.take()
        match message:
            case Ask():
                if message.number > table.number:
                    await table.catch_up()
                while aid := await self._hall.pacer.run(partial(self._answer, message)):
                    await table.note_aid(player, aid)
            case Gesture():
                sign = table.rules.gesture(table.state, player, message.gesture)
                self._limits.emotes.take(player)
                self._hall.live.broadcast(table, player, sign)
            case Ping():
                self._outbox.post(Pong(now=time.time()))

    def _answer(self, ask: Ask) -> Aid | None:
        """Sends the answer, unless it is an aid that must be recorded first. Then it returns that aid."""
        table, player = self._table, self._player
        if not table.is_unchanged_since(ask.number):
            raise ServerReason.STALE.error()
        answer = table.rules.answer(table.state, ask.question)
        if table.is_new_aid(player, aid := table.rules.aid_in(table.state, answer)):
            return aid
        self._outbox.post(Answer(id=ask.id, answer=answer))
        if sign := table.rules.overheard(table.state, player, answer):
            self._hall.live.broadcast(table, player, sign, exclude=self._outbox)
        return None


def refused(socket: WebSocket, question: int | None, error: Exception) -> Refused:
    return Refused(id=question, refusal=refusal_for(socket.scope, error)[1])


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
