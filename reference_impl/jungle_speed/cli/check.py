"""`jungle-speed check`: sees that the outputs can be written, and starts the adapter."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from ..protocol.client import REFERENCE_COMMAND, Adapter
from ..spec.features import feature_files
from . import outputs

REPORTS = ("json", "junit", "markdown")


def run(arguments: Namespace) -> int:
    if arguments.list:
        from .checking import list_scenarios

        return list_scenarios(arguments)

    reports = {name: path for name in REPORTS if (path := getattr(arguments, name))}
    written = [*reports.values(), *filter(None, [arguments.write_known_failures])]
    inputs = [*feature_files(arguments.features), *arguments.command, arguments.known_failures]
    outputs.check_writable(written, map(Path, filter(None, inputs)))
    stream = sys.stderr if outputs.STANDARD_OUTPUT in written else sys.stdout
    wire = partial(print, file=stream) if arguments.wire else None
    with Adapter(arguments.command or REFERENCE_COMMAND, arguments.timeout, wire) as adapter:
        # The runner and the suite load while the adapter starts.
        from .checking import check

        return check(arguments, adapter, reports, stream)
