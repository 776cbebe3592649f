"""`jungle-speed new`."""

import shutil
import sys
from argparse import Namespace
from pathlib import Path

from ..protocol.text import command_line, printable
from ..spec.files import read_text
from . import OK, outputs

_STARTERS = Path(__file__).resolve().parent.parent / "starters"
_FILES = {"python": "adapter.py", "javascript": "adapter.mjs", "java": "Adapter.java"}


def run(arguments: Namespace) -> int:
    name = _FILES[arguments.language]
    path = arguments.folder / name
    outputs.write_new({path: read_text(_STARTERS / name)})
    program = _program(arguments.language)
    print(f"Wrote {printable(str(path))}. Call your game at the places marked YOUR GAME.")
    if not shutil.which(program):
        print(f"It needs {program}, which is not on the PATH.")
    print("Check it with:")
    # A name that starts with a hyphen would be read as a flag.
    word = str(path.absolute() if str(path).startswith("-") else path)
    print(printable(command_line(["jungle-speed", "check", "--", program, word]), 10_000))
    return OK


def _program(language: str) -> str:
    if language != "python":
        return {"javascript": "node", "java": "java"}[language]
    # On Windows, python3 is often only a link to the store.
    name = "python" if sys.platform == "win32" else "python3"
    return name if shutil.which(name) else sys.executable
