"""Going through a file's objects, so that a bad one is reported and the rest are still answered."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from cuehall.cli.output import Refusal, complain
from cuehall.files.documents import Document, Unreadable, read_documents

if TYPE_CHECKING:
    from cuehall.shots.shot import Shot
    from cuehall.tables.constants import Overrides
    from cuehall.tracking.filming import Filming
    from cuehall.tracking.track import Track

Reader = Callable[[Path], Iterator[Document | Unreadable]]

_NUMBER = re.compile(r"-?\d[\d.,e+-]*")


class Answers:
    """Objects in a row that are refused for one cause share a message, so a wrong file gets only one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._name = "standard input" if str(path) == "-" else str(path)
        self._untold: Unreadable | None = None
        self._likewise: list[int] = []
        self.refused = 0

    def give(self, answer: Callable[["Shot"], None], physics: "Overrides", doing: str) -> None:
        """Calls `answer` with each shot, ours or pooltool's. It raises ValueError for one that it refuses."""
        from cuehall.files.pooltool import converted, is_system, read_packed
        from cuehall.shots.shot import Shot

        def each(found: Document) -> None:
            if is_system(found.fields):
                shot, remarks = converted(found.fields)
                for remark in remarks:
                    self.remark(found.line, remark)
            else:
                shot = Shot.from_dict(found.fields, carom_physics=physics)
            answer(shot)

        read = read_packed if self._path.suffix.lower() == ".msgpack" else read_documents
        # Whoever writes to a pipe may wait for each message.
        self._each(read, each, doing, at_once=str(self._path) == "-")

    def tracks(self, filming: "Filming") -> tuple[list[int], list["Track"]]:
        """The good tracks' lines, and those tracks."""
        from cuehall.files.tracks import read_track_documents
        from cuehall.tracking.track import Track

        lines, tracks = [], []

        def keep(found: Document) -> None:
            tracks.append(Track.from_dict(found.fields))
            lines.append(found.line)

        self._each(lambda path: read_track_documents(path, filming), keep, "Reading", at_once=False)
        return lines, tracks

    def remark(self, line: int, message: str) -> None:
        complain(f"{self._name}, line {line}: {message}")

    def finish(self) -> None:
        """Ends with exit status 2 if anything was refused."""
        if self.refused:
            raise typer.Exit(2)

    def _each(
        self,
        read: Reader,
        answer: Callable[[Document], None],
        doing: str,
        *,
        at_once: bool,
    ) -> None:
        from cuehall.errors import EventCapError

        found = None
        with _progress(doing) as advance:
            for found in self._opened(read):
                try:
                    if isinstance(found, Unreadable):
                        raise ValueError(found.reason)
                    answer(found)
                    self._tell()
                except (ValueError, EventCapError) as error:
                    self._refuse(Unreadable(found.line, str(error)))
                if at_once:
                    self._tell()
                advance()
        self._tell()
        if found is None:
            raise Refusal(f"{self._name} contains no shots")

    def _opened(self, read: Reader) -> Iterator[Document | Unreadable]:
        try:
            yield from read(self._path)
        except OSError as error:
            raise Refusal(f"cannot read {self._name}: {error.strerror}") from None

    def _refuse(self, bad: Unreadable) -> None:
        self.refused += 1
        if self._untold and _NUMBER.sub("", self._untold.reason) == _NUMBER.sub("", bad.reason):
            self._likewise.append(bad.line)
        else:
            self._tell()
            self._untold = bad

    def _tell(self) -> None:
        if self._untold is None:
            return
        (line, reason), others = self._untold, self._likewise
        if len(others) > 3:
            reason += f" (and the next {len(others):,}, up to line {others[-1]})"
        elif others:
            reason += f" (also {', '.join(f'line {other}' for other in others)})"
        self.remark(line, reason)
        self._untold, self._likewise = None, []


@contextmanager
def _progress(doing: str) -> Iterator[Callable[[], None]]:
    """A running count, for someone who watches a terminal while the results go elsewhere."""
    if not sys.stderr.isatty() or sys.stdout.isatty():
        yield lambda: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = doing, BarColumn(), "{task.completed:,.0f}", TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda: bar.advance(task)
