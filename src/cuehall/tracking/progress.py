"""A progress bar for long work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from rich.console import Console
from rich.progress import Progress as Bar

Progress = bool | Callable[[float], None]
"""Whether to draw a bar, or a function that is told the share that is done. It may raise to stop the work."""


@contextmanager
def progress_bar(doing: str, total: int, *, shown: Progress) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each step. The bar is drawn on a terminal or in a notebook only."""
    if callable(shown):
        steps = count(1)
        yield lambda: shown(next(steps) / total)
        return
    console = Console(stderr=True)
    hidden = not (shown and (console.is_terminal or console.is_jupyter))
    with Bar(console=console, transient=True, redirect_stdout=False, disable=hidden) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda: bar.advance(task)
