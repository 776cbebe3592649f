"""The ways in which an adapter can break, each with its cause and a hint."""

import codecs
from itertools import accumulate
from typing import TypeVar

import msgspec

from ..rules.errors import JungleSpeedError
from .messages import Hello, Reply
from .process import MAX_LINE
from .text import printable, printable_bytes

MAX_DEPTH = 64

HINTS = {
    "crash": "Stay alive until input ends. Answer what you have not written yet with "
    '{"id": ..., "unsupported": "why"}.',
    "silence": "Write one line for each request, and flush standard output after it. "
    "If the adapter is only slow, raise --timeout.",
    "unflushed": "End each reply with a newline and flush standard output, without waiting for "
    "more input. If the adapter is only slow, raise --timeout.",
    "noise": "Standard output is for replies alone, each a JSON object on one line. "
    "Print banners and logs to standard error.",
    "encoding": "Write standard output as UTF-8, whatever the console's own encoding is.",
    "size": "Send less in `debug`, and end each reply with a newline.",
    "id": "Answer each request exactly once, and copy its integer `id` into the reply.",
    "shape": "Compare the reply with the protocol page, or with the schema that "
    "`jungle-speed export` writes.",
    "start": "Put the command after --, as you would type it, with no quotes round the whole.",
}

Answer = TypeVar("Answer", Reply, Hello)


class Broken(JungleSpeedError):
    """The adapter did not answer by the protocol. All of its text is printable."""

    def __init__(self, kind: str, cause: str, line: bytes = b"") -> None:
        super().__init__(cause)
        self.kind = kind
        self.cause = printable(cause)
        self.hint = HINTS[kind]
        self.output = printable_bytes(line, 400)
        self.request = ""
        self.stderr: list[str] = []

    def describe(self) -> list[str]:
        lines = [f"Cause:   {self.cause}"]
        lines += [f"Request: {self.request}"] * bool(self.request)
        lines += [f"Output:  {self.output}"] * bool(self.output)
        if self.stderr:
            lines += ["The end of standard error:", *(f"  | {line}" for line in self.stderr)]
        return [*lines, f"Hint:    {self.hint}"]


class NoHello(JungleSpeedError):
    """No conversation could be started."""

    def __init__(self, broken: Broken) -> None:
        what = "could not be started" if broken.kind == "start" else "gave no valid hello"
        super().__init__(f"the adapter {what}")
        self.broken = broken
        self.details = broken.describe()


def decode(line: bytes, decoder: msgspec.json.Decoder[Answer], number: int) -> Answer:
    line = line.removeprefix(codecs.BOM_UTF8)
    if len(line) > MAX_LINE and len(line.rstrip(b"\r\n")) > MAX_LINE:
        raise Broken("size", f"the reply is longer than the limit of {MAX_LINE >> 20} MiB", line)
    if line.count(b"[") + line.count(b"{") > MAX_DEPTH and _is_too_deep(line):
        raise Broken("size", f"the reply is nested deeper than the limit of {MAX_DEPTH}", line)
    try:
        answer = decoder.decode(line if line.isascii() else line.decode())
    except UnicodeDecodeError as error:
        raise Broken("encoding", f"byte {error.start + 1} is not UTF-8", line) from None
    except msgspec.DecodeError as error:
        raise _explain(line, error) from None
    if answer.id != number:
        got = "null" if answer.id is None else answer.id
        raise Broken("id", f"the reply has id {got}, but the request had id {number}", line)
    if isinstance(answer, Reply) and answer.table is None and answer.unsupported is None:
        if answer.error is not None:
            raise Broken("shape", f"the adapter reports an error: {answer.error}", line)
        raise Broken("shape", "the reply has no `table`; a refusal needs one too", line)
    return answer


def _explain(line: bytes, error: msgspec.DecodeError) -> Broken:
    try:
        found = msgspec.json.decode(line)
    except msgspec.DecodeError:
        found = None
    if not isinstance(found, dict):
        return Broken("noise", "it printed a line that is not a JSON object", line)
    if type(found.get("id")) is not int:
        return Broken("id", "the reply has no integer `id`", line)
    return Broken("shape", f"the reply is not the protocol: {error}", line)


def _is_too_deep(line: bytes) -> bool:
    outside_strings = line.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2]
    others = bytes(set(range(256)) - set(b"[]{}"))
    brackets = b"".join(outside_strings).translate(None, others)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > MAX_DEPTH for depth in depths)
