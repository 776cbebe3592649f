"""The `jungle-speed` command. Each subcommand's module is imported only when it runs."""

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from ..protocol.text import printable
from ..rules.errors import JungleSpeedError
from .arguments import parse

OK, AT_FAULT, COULD_NOT_RUN, INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    # Commands build many small objects and few cycles; the default spends a tenth on looking.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        # A console that is not UTF-8 must not turn a name into a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), _interrupt)
    try:
        status: int = import_module(f".{arguments.subcommand}", __name__).run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as after `| head`; the flush at exit would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return COULD_NOT_RUN
    except (JungleSpeedError, OSError) as error:
        print(f"jungle-speed: error: {printable(str(error))}", file=sys.stderr)
        for line in getattr(error, "details", ()):
            print(f"  {line}", file=sys.stderr)
        return COULD_NOT_RUN
    if argv is None:
        # The process is about to end, and need not collect its garbage first.
        gc.freeze()
    return status


def _interrupt(*_: object) -> NoReturn:
    """Unwind as Ctrl-C does, so that adapters are stopped."""
    raise KeyboardInterrupt
