"""What every request passes first: its origin, its address's rate limit, and the size of its body."""

from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cuehall.game.refusal import RefusalError
from cuehall.server.http.refusals import response_for
from cuehall.server.limits import ClientLimits, address_in
from cuehall.server.reasons import ServerReason


class RequestGuard:
    def __init__(self, app: ASGIApp, limits: ClientLimits, most_bytes: int, uploads: Collection[str]) -> None:
        """`uploads` has the paths whose routes read the body themselves, and limit its size."""
        self._app, self._limits, self._most_bytes, self._uploads = app, limits, most_bytes, uploads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and scope["path"].startswith("/api/"):
            try:
                _check_origin(Headers(scope=scope))
                self._limits.requests.take(address_in(scope))
                if scope.get("method") == "POST" and scope["path"] not in self._uploads:
                    receive = await self._read_body(scope, receive)
            except RefusalError as error:
                refuse = response_for(scope, error)
                if scope["type"] == "websocket":
                    return await send({"type": "websocket.close"})
                return await refuse(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _read_body(self, scope: Scope, receive: Receive) -> Receive:
        body, most = bytearray(), self._most_bytes
        message: Message = {"more_body": True}
        while message.get("more_body"):
            message = await receive()
            body += message.get("body", b"")
            if len(body) > most:
                raise ServerReason.BODY_TOO_LARGE.error(most=most)
        parts: list[Message] = [{**message, "body": bytes(body)}]
        # It is read as JSON whatever its label: plain `curl -d` calls it a form.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]

        async def again() -> Message:
            return parts.pop() if parts else await receive()

        return again


def _check_origin(headers: Headers) -> None:
    """Browsers name the page that asks, and programs name none. No page can set these headers for another."""
    origin = headers.get("origin")
    if origin is None or headers.get("sec-fetch-site") == "same-origin":
        return
    if origin.partition("://")[2] not in (headers.get("host"), headers.get("x-forwarded-host")):
        raise ServerReason.FOREIGN_ORIGIN.error()
