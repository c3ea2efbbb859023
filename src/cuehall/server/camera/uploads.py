"""Holding uploads, within the hall's limits.

The file has no name, so the system frees it once both processes have closed it or ended, however they end.
One request sends the file and receives the answers, so several servers need share nothing.
"""

import asyncio
import shutil
import tempfile
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from importlib.util import find_spec
from typing import IO, TYPE_CHECKING

from cuehall.camera.reasons import CameraReason, require_extra
from cuehall.server.camera.jobs import PICTURE_MEGABYTES, Announced, Job, Task
from cuehall.server.camera.reasons import UploadReason
from cuehall.server.limits import MEGABYTE, ConcurrencyLimit
from cuehall.server.settings import Limits

if TYPE_CHECKING:
    from cuehall.server.camera.reader import Reader

SILENT_SECONDS = 60
"""An upload that sends nothing for so long has been abandoned."""
SPARE_BYTES = 500 * MEGABYTE
"""Left free on the disk, which may also be the database's."""


class Uploads:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._held = ConcurrencyLimit(UploadReason.TOO_MANY_UPLOADS, limits.uploads)
        self._held_by_address = ConcurrencyLimit(UploadReason.TOO_MANY_UPLOADS, limits.uploads_per_address)
        # Their own threads, so that an upload never makes a request wait for one.
        self._threads = ThreadPoolExecutor(2 * limits.uploads, "upload")

    def check(self, task: Task, file: Announced, address: str) -> None:
        """Refuses whatever can be refused before the file is sent."""
        require_extra()
        if not find_spec("psutil"):
            raise CameraReason.CAMERA_NOT_INSTALLED.error()
        self._check_size(task, file.bytes)
        if file.seconds > 60 * self._limits.video_minutes:
            raise CameraReason.VIDEO_TOO_LONG.error(minutes=self._limits.video_minutes)
        with self._held.hold(), self._held_by_address.hold(address):
            _check_room(file.bytes)

    async def read(
        self, job: Job, body: AsyncIterator[bytes], address: str, until: AsyncExitStack
    ) -> "Reader":
        """Stores the body and starts its process. Both go when `until` closes."""
        from cuehall.server.camera.reader import Reader  # It needs the extra.

        until.enter_context(self._held.hold())
        until.enter_context(self._held_by_address.hold(address))
        try:
            file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (freeing a large file takes a thread)
            until.push_async_callback(self._in_thread, file.close)
            await self._receive(job.task, body, file)
        except TimeoutError:
            raise UploadReason.UPLOAD_TOO_SLOW.error() from None
        except OSError:
            raise UploadReason.NO_ROOM_FOR_UPLOAD.error() from None
        reader = Reader(job, file, self._limits.upload_niceness, self._threads)
        until.push_async_callback(reader.stop)
        return reader

    async def _receive(self, task: Task, body: AsyncIterator[bytes], file: IO[bytes]) -> None:
        def store(piece: bytes) -> None:
            _check_room(len(piece))
            file.write(piece)

        size = 0
        async with asyncio.timeout(self._limits.upload_seconds):
            while piece := await asyncio.wait_for(anext(body, b""), SILENT_SECONDS):
                size += len(piece)
                self._check_size(task, size)
                await self._in_thread(lambda: store(piece))
        file.seek(0)

    def _check_size(self, task: Task, size: int) -> None:
        most = self._limits.upload_megabytes
        most = min(most, PICTURE_MEGABYTES) if task == "position" else most
        if size > most * MEGABYTE:
            raise UploadReason.UPLOAD_TOO_LARGE.error(megabytes=most)

    def _in_thread(self, work: Callable[[], None]) -> asyncio.Future[None]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work)


def _check_room(size: int) -> None:
    if shutil.disk_usage(tempfile.gettempdir()).free < size + SPARE_BYTES:
        raise UploadReason.NO_ROOM_FOR_UPLOAD.error()
