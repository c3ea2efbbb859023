"""The built pages and their files."""

import mimetypes
import os
from pathlib import Path
from urllib.parse import quote

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parents[1] / "static"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}
FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
"""For the files in assets/, whose names hold a hash of their content."""

# Windows takes its types from the registry, where scripts are often plain text.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("image/webp", ".webp")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class PagesMissingError(Exception):
    """The package was installed without its built pages."""


class Pages(StaticFiles):
    """Answers every request that matches no route. `/pool-rush` is the file `pool-rush.html`."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)
        self._compressed = {str(file.relative_to(STATIC).with_suffix("")) for file in STATIC.rglob("*.gz")}
        """The files of which the build made a gzip copy."""

    def get_path(self, scope: Scope) -> str:
        path = super().get_path(scope)
        return "index.html" if path == os.curdir else path if "." in path else f"{path}.html"

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].endswith("/") and scope["path"] != "/":
            # Without a scheme or a host, which behind a proxy only the browser knows.
            address = f"/{quote(scope['path'].strip('/'))}?{scope['query_string'].decode('latin-1')}"
            return RedirectResponse(address.removesuffix("?"))
        if scope["path"].startswith("/api/") and not _wants_page(scope):
            raise HTTPException(404)
        as_gzip = path in self._compressed and "gzip" in Headers(scope=scope).get("accept-encoding", "")
        try:
            response = await super().get_response(f"{path}.gz" if as_gzip else path, scope)
        except HTTPException as error:
            if error.status_code == 404 and _wants_page(scope):
                return FileResponse(STATIC / "404.html", 404, HEADERS)
            raise
        response.headers.update(HEADERS | FOR_EVER if scope["path"].startswith("/assets/") else HEADERS)
        if as_gzip:
            response.headers["Content-Encoding"] = "gzip"
        return response


def release() -> str:
    """The hash that the build also writes into each page, which says it when it opens a socket."""
    try:
        return (STATIC / "release.txt").read_text(encoding="ascii")
    except FileNotFoundError:
        raise PagesMissingError(
            "The pages are not built. In a checkout, run `uv run --reinstall-package cuehall cuehall`."
        ) from None


def _wants_page(scope: Scope) -> bool:
    return "text/html" in Headers(scope=scope).get("accept", "")
