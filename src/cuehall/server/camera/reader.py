"""The process that reads one upload, as the server sees it."""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import IO, TypeVar

import psutil
from starlette.requests import ClientDisconnect

from cuehall.server.camera.jobs import Job
from cuehall.server.camera.reasons import UploadReason
from cuehall.server.limits import MEGABYTE

T = TypeVar("T")
WORKER = [sys.executable, "-P", "-m", "cuehall.server.camera.worker"]
WATCH_SECONDS = 0.2
NICEST = 19
ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1")


class Reader:
    """Its standard input is the file, and it prints a line for each report."""

    def __init__(self, job: Job, file: IO[bytes], niceness: int, threads: Executor) -> None:
        self._job, self._threads, self._deadline = job, threads, time.monotonic() + job.seconds
        # It has no use for the database's address and password.
        usual = {name: text for name, text in os.environ.items() if not name.startswith(("CUEHALL", "PG"))}
        # Not the event loop's own call: uvloop's forks, which stops every table while the memory is mapped.
        self._process = subprocess.Popen(
            [*WORKER, job.model_dump_json()],
            stdin=file,
            stdout=subprocess.PIPE,
            env=usual | ONE_THREAD,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        assert self._process.stdout is not None
        self._output, self._watched = self._process.stdout, psutil.Process(self._process.pid)
        if psutil.POSIX:
            with suppress(psutil.Error):
                self._watched.nice(min(niceness, NICEST))

    async def line(self, has_left: Callable[[], Awaitable[bool]]) -> bytes:
        """Empty at the end. A blank line only says that the work goes on."""
        reading = self._in_thread(self._output.readline)
        while not reading.done():
            await asyncio.wait([reading], timeout=WATCH_SECONDS)
            self._check_limits()
            if await has_left():
                raise ClientDisconnect
        if (line := reading.result()).endswith(b"\n"):
            return line
        if await self._in_thread(self._process.wait):
            raise UploadReason.FOOTAGE_UNREADABLE.error()
        return b""

    async def stop(self) -> None:
        self._process.kill()
        await self._in_thread(self._process.wait)
        await self._in_thread(self._output.close)

    def _check_limits(self) -> None:
        if time.monotonic() > self._deadline:
            raise UploadReason.UPLOAD_TOO_SLOW.error()
        with suppress(psutil.Error):
            # On Windows, a virtual environment's Python only starts the real one.
            processes = [self._watched, *(self._watched.children() if psutil.WINDOWS else [])]
            if sum(each.memory_info().rss for each in processes) > self._job.megabytes * MEGABYTE:
                raise UploadReason.FOOTAGE_UNREADABLE.error()

    def _in_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work)
