"""An adapter's process: lines in and out within a deadline, and no survivors."""

import io
import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import cast

import psutil

MAX_LINE = 1 << 20
_STDERR_KEPT = 4096
_GRACE = 0.3
_TIME_TO_LEAVE = 1.0  # At the end of input, to write its coverage or the like.
# Inherited by every descendant, so one that has left the family is still found.
_MARK = "JUNGLE_SPEED_RUN"


class Process:
    """Reads block, which is quick on every system; a watchdog thread ends a wait by killing."""

    def __init__(self, command: Sequence[str]) -> None:
        self._mark = os.urandom(8).hex()
        self._older = set(psutil.pids())
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            env={**os.environ, _MARK: self._mark},
            start_new_session=True,
        )
        assert self._child.stdin
        self._input = self._child.stdin
        self._output = io.BufferedReader(cast(io.RawIOBase, self._child.stdout), 1 << 16)
        self._stderr = b""
        self._deadline: float | None = None
        self._stopped = threading.Event()
        self.timed_out = False
        self._logger = threading.Thread(target=self._drain_stderr, daemon=True)
        self._logger.start()
        threading.Thread(target=self._watch, daemon=True).start()

    def send(self, line: bytes, timeout: float) -> None:
        self._deadline = time.monotonic() + timeout
        # If the process has gone, the read that follows says so.
        with suppress(OSError, ValueError):
            while line:
                line = line[self._input.write(line) :]

    def receive(self) -> bytes:
        """The next line that is not blank, cut just past `MAX_LINE`; empty at the end."""
        line = self._output.readline(MAX_LINE + 2)
        while line in (b"\n", b"\r\n"):
            line = self._output.readline(MAX_LINE + 2)
        self._deadline = None
        return line

    def exit_status(self) -> int | None:
        """None if it is still running after a moment."""
        with suppress(subprocess.TimeoutExpired):
            return self._child.wait(_GRACE)
        return None

    def stop(self, *, politely: bool) -> bytes:
        """Kill it and all that it started, and give the end of its log."""
        if self._output.closed:
            return self._stderr
        self._stopped.set()
        family = []
        try:
            if politely:
                family = self._family()
                self._close_input()
                with suppress(subprocess.TimeoutExpired):
                    self._child.wait(_TIME_TO_LEAVE)
        finally:
            self._kill(family)
        self._child.wait()
        self._close_input()
        self._output.close()
        self._logger.join(_GRACE)
        return self._stderr

    def _drain_stderr(self) -> None:
        assert self._child.stderr
        with self._child.stderr as log:
            while chunk := log.read(1 << 16):
                self._stderr = (self._stderr + chunk)[-_STDERR_KEPT:]

    def _watch(self) -> None:
        while not self._stopped.wait(0.05):
            if (deadline := self._deadline) is None:
                continue
            # A dead adapter's children may hold its output open.
            dead = self._child.poll() is not None
            if dead or time.monotonic() > deadline:
                self.timed_out = not dead
                family = self._family()
                # An adapter that never flushes gives itself away when its input ends.
                self._close_input()
                if not self._stopped.wait(_GRACE):
                    self._kill(family)
                return

    def _close_input(self) -> None:
        with suppress(OSError):
            self._input.close()

    def _family(self) -> list[psutil.Process]:
        parents: dict[psutil.Process, int] = {}
        ours = {self._child.pid}
        for pid in set(psutil.pids()) - self._older:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                parents[process] = process.ppid()
                if process.environ().get(_MARK) == self._mark:
                    ours.add(pid)
        while more := {p.pid for p, parent in parents.items() if parent in ours} - ours:
            ours |= more
        return [process for process in parents if process.pid in ours]

    def _kill(self, family: list[psutil.Process]) -> None:
        for process in family + self._family():
            with suppress(psutil.Error):
                process.kill()
        if hasattr(os, "killpg"):
            with suppress(OSError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()


@contextmanager
def head_start(command: Sequence[str]) -> Iterator[Process | None]:
    """Start the command early. If that fails, `Adapter` will try again and say why."""
    process = None
    try:
        with suppress(OSError, ValueError):
            process = Process(command)
        yield process
    finally:
        if process:
            process.stop(politely=False)
