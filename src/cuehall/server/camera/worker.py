"""The program that reads one upload. Its argument is a `Job`, and its standard input is the file."""

import os
import signal
import sys
import threading
import time

from cuehall.game.refusal import RefusalError
from cuehall.messages import Message
from cuehall.server.camera.jobs import Job, Refused

BEAT_SECONDS = 2

_printing = threading.Lock()


def main() -> None:
    job = Job.model_validate_json(sys.argv[1])
    _confine(job)
    threading.Thread(target=_beat, daemon=True).start()
    import cv2

    from cuehall.server.camera.reading import read
    from cuehall.server.protocol.camera import Finished

    cv2.setNumThreads(1)
    try:
        read(job, sys.stdin.buffer, _report)
        _report(Finished())
    except RefusalError as refusal:
        _report(Refused.of(refusal))
    # An orderly exit would take a while to unload the libraries, and the beat may hold the output's lock.
    os._exit(0)


def _confine(job: Job) -> None:
    """The server watches time and memory on every system. These limits also hold between its looks."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        import resource

        # A core dump would hold frames.
        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: job.seconds + 5}
        if sys.platform == "linux":
            # It counts memory that is only reserved, which is a good deal more than is used.
            limits[resource.RLIMIT_DATA] = (job.megabytes + 1000) * 1_000_000
        for kind, most in limits.items():
            hard = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if hard == resource.RLIM_INFINITY else min(most, hard),) * 2)


def _beat() -> None:
    """It keeps a proxy from closing the connection, and ends this process if the server has died."""
    while True:
        time.sleep(BEAT_SECONDS)
        _print(b"")


def _report(report: Message) -> None:
    _print(report.model_dump_json().encode())


def _print(line: bytes) -> None:
    with _printing:
        try:
            sys.stdout.buffer.write(line + b"\n")
            sys.stdout.buffer.flush()
        except OSError:
            os._exit(1)


if __name__ == "__main__":
    main()
