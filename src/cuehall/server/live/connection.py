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
from cuehall.server.logs.game_log import GameLog
from cuehall.server.protocol.table import Answer, Ask, Gesture, PageMessage, Ping, Pong, Refused, Welcome
from cuehall.server.reasons import ServerReason

MAX_REFUSALS_IN_A_ROW = 100
_messages: TypeAdapter[PageMessage] = TypeAdapter(PageMessage)


class Connection:
    """It handles one message at a time, so that answers keep their order and no page delays another."""

    def __init__(self, socket: WebSocket, hall: Hall, game_log: GameLog, player: str) -> None:
        self._socket, self._hall, self._game_log, self._player = socket, hall, game_log, player
        self._limits: ClientLimits = socket.app.state.limits
        self._rate = self._limits.for_socket()
        self._outbox = Outbox()

    async def serve(self, known: int) -> None:
        """Until the page leaves, stops reading, or sends only messages that are refused."""
        game_log, outbox = self._game_log, self._outbox
        async with outbox.delivering(self._socket.send_text):
            await game_log.listen(outbox.post_update, known)
            try:
                outbox.post(Welcome(now=time.time()))
                with (
                    self._hall.metrics.sockets.track_inprogress(),
                    self._hall.live.subscribe(game_log, self._player, outbox),
                ):
                    if game_log.listing:
                        # A stopped shot clock starts again when its players come back.
                        await game_log.apply_timeouts()
                    await self._read_messages()
            finally:
                game_log.listeners.discard(outbox.post_update)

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
        game_log, player = self._game_log, self._player
        self._rate.take()
        match message:
            case Ask():
                if message.number > game_log.number:
                    await game_log.catch_up()
                while aid := await self._hall.pacer.run(partial(self._answer, message)):
                    await game_log.note_aid(player, aid)
            case Gesture():
                sign = game_log.rules.gesture(game_log.state, player, message.gesture)
                self._limits.emotes.take(player)
                self._hall.live.broadcast(game_log, player, sign)
            case Ping():
                self._outbox.post(Pong(now=time.time()))

    def _answer(self, ask: Ask) -> Aid | None:
        """Sends the answer, unless it is an aid that must be recorded first. Then it returns that aid."""
        game_log, player = self._game_log, self._player
        if not game_log.is_unchanged_since(ask.number):
            raise ServerReason.STALE.error()
        answer = game_log.rules.answer(game_log.state, ask.question)
        if game_log.is_new_aid(player, aid := game_log.rules.aid_in(game_log.state, answer)):
            return aid
        self._outbox.post(Answer(id=ask.id, answer=answer))
        if sign := game_log.rules.overheard(game_log.state, player, answer):
            self._hall.live.broadcast(game_log, player, sign, exclude=self._outbox)
        return None


def refused(socket: WebSocket, question: int | None, error: Exception) -> Refused:
    return Refused(id=question, refusal=refusal_for(socket.scope, error)[1])


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
