"""Talks to an adapter, and starts a new process whenever it breaks."""

import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Self

import msgspec

from .breakage import Answer, Broken, NoHello, decode
from .messages import PROTOCOL, Hello, Reply, Request
from .process import MAX_LINE, Process
from .text import printable_bytes

_TIME_TO_START = 3

_encode = msgspec.json.Encoder().encode
_replies = msgspec.json.Decoder(Reply)
_hellos = msgspec.json.Decoder(Hello)


class Adapter:
    """Use it in a `with` block. `process` is the command, if it has been started already."""

    def __init__(
        self,
        command: Sequence[str],
        timeout: float = 5,
        wire: Callable[[str], None] | None = None,
        process: Process | None = None,
    ) -> None:
        self.command = list(command)
        self.timeout = timeout
        self._hello_timeout = timeout + _TIME_TO_START
        self.wire = wire
        self._process = process
        self._hello: Hello | None = None
        self._number = 0
        self._sent = b""
        self._limit = timeout

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop(politely=exception[0] is None)

    def greet(self) -> Hello:
        if self._hello is None:
            if self._process is None:
                self._launch()
            self._write({"op": "hello"}, self._hello_timeout)
            try:
                hello = self._read(_hellos)
                if hello.protocol != PROTOCOL:
                    cause = f"it speaks protocol {hello.protocol}; this runner speaks {PROTOCOL}"
                    raise self._abandon(Broken("shape", cause))
            except Broken as broken:
                raise NoHello(broken) from None
            self._hello = hello
        return self._hello

    def ask(self, request: Request) -> Reply:
        self.send(request)
        return self.receive()

    def send(self, request: Request) -> None:
        """The caller can work while the adapter does, and then call `receive`."""
        if self._hello is None:
            self.greet()
        self._write(request, self.timeout)

    def receive(self) -> Reply:
        return self._read(_replies)

    def _launch(self) -> None:
        self._number = 0
        try:
            self._process = Process(self.command)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            if isinstance(error, FileNotFoundError):
                reason = "there is no such command (or no interpreter for its #! line)"
            raise NoHello(Broken("start", f"{self.command[0]}: {reason}")) from None

    def _write(self, request: Request, limit: float) -> None:
        assert self._process
        self._number += 1
        self._sent, self._limit = _encode({"id": self._number, **request}), limit
        if self.wire:
            self.wire(f"> {printable_bytes(self._sent, 10_000)}")
        self._process.send(self._sent + b"\n", limit)

    def _read(self, decoder: msgspec.json.Decoder[Answer]) -> Answer:
        assert self._process
        line = self._process.receive()
        if self.wire and line:
            self.wire(f"< {printable_bytes(line, 10_000)}")
        try:
            if self._process.timed_out or (line[-1:] != b"\n" and len(line) <= MAX_LINE):
                raise self._no_reply(self._process, line)
            return decode(line, decoder, self._number)
        except Broken as broken:
            raise self._abandon(broken) from None

    def _no_reply(self, process: Process, line: bytes) -> Broken:
        if process.timed_out:
            cause = f"no reply came within {self._limit:g} s"
            if line:
                return Broken("unflushed", f"{cause}; output came once its input ended", line)
            return Broken("silence", cause)
        status = process.exit_status()
        if status is None:
            return Broken("crash", "it closed standard output instead of replying", line)
        ending = f"exited with status {status}"
        with suppress(ValueError):
            ending = f"was killed by {signal.Signals(-status).name}"
        return Broken("crash", f"it {ending} instead of replying", line)

    def _abandon(self, broken: Broken) -> Broken:
        broken.request = printable_bytes(self._sent)
        log = self.stop().splitlines()[-12:]
        broken.stderr = [printable_bytes(line[-300:]) for line in log]
        return broken

    def stop(self, *, politely: bool = False) -> bytes:
        """The next request goes to a new process."""
        process, self._process, self._hello = self._process, None, None
        return process.stop(politely=politely) if process else b""
