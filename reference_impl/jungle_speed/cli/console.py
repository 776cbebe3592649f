"""Output for people: colour and a progress bar on a terminal, plain lines in a pipe."""

import os
import sys
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING, Self, TextIO

if TYPE_CHECKING:
    import rich.progress

_BAR_AFTER = 0.5
_LINE_EVERY = 5.0


def show(lines: Iterable[tuple[str, str]], stream: TextIO | None = None) -> None:
    """Print lines, each with its style."""
    stream = stream or sys.stdout
    if not _is_fancy(stream):
        stream.writelines(f"{text}\n" for text, _ in lines)
        return
    from rich.console import Console

    console = Console(file=stream, markup=False, emoji=False, highlight=False, soft_wrap=True)
    for text, style in lines:
        console.print(text, style=style or None)


def _is_fancy(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


class Progress:
    """Shows nothing unless the work is slow. With no total, it only counts."""

    def __init__(self, unit: str, total: int | None, *, quiet: bool = False) -> None:
        self._unit, self._total = unit, total
        self._done = 0
        self._fancy = _is_fancy(sys.stderr)
        delay = float("inf") if quiet else _BAR_AFTER if self._fancy else _LINE_EVERY
        self._due = time.monotonic() + delay
        self._bar: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._bar:
            self._bar.stop()

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done)
        elif time.monotonic() < self._due:
            return
        elif self._fancy:
            self._start_bar()
        else:
            total = f" of {self._total:,}" if self._total else ""
            print(f"{self._done:,}{total} {self._unit}", file=sys.stderr, flush=True)
            self._due = time.monotonic() + _LINE_EVERY

    def _start_bar(self) -> None:
        from rich import console, progress

        self._bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            self._unit,
            progress.TimeElapsedColumn(),
            console=console.Console(stderr=True),
            transient=True,
        )
        self._bar.add_task("", total=self._total, completed=self._done)
        self._bar.start()
