"""`jungle-speed check`: sees that the outputs can be written, and starts the adapter."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from ..protocol.process import head_start
from ..spec.files import feature_files
from . import outputs

# -P keeps the user's own modules in the working folder from shadowing ours.
REFERENCE_COMMAND = (sys.executable, "-P", "-m", "jungle_speed", "reference")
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
    command = arguments.command or REFERENCE_COMMAND
    with head_start(command) as process:
        # The runner and the suite load while the adapter starts.
        from ..protocol.client import Adapter
        from .checking import check

        wire = partial(print, file=stream) if arguments.wire else None
        with Adapter(command, arguments.timeout, wire, process) as adapter:
            return check(arguments, adapter, reports, stream)
