"""Files that commands write: checked before any work, and never over something else."""

import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..spec.files import FileError

STANDARD_OUTPUT = Path("-")


def check_writable(outputs: Iterable[Path], inputs: Iterable[Path] = ()) -> None:
    taken = {os.path.realpath(path): "is an input of this run" for path in inputs}
    for path in outputs:
        if why := taken.get(os.path.realpath(path)):
            raise FileError(path, None, f"{why}, so it will not be overwritten")
        taken[os.path.realpath(path)] = "is given for two outputs"
        if path == STANDARD_OUTPUT or path.is_fifo():
            continue
        existed = os.path.lexists(path)
        try:
            path.open("a").close()
        except OSError as error:
            raise FileError(path, None, f"cannot be written: {error.strerror}") from None
        if not existed:
            path.unlink()


def check_absent(paths: Iterable[Path]) -> None:
    for path in paths:
        if os.path.lexists(path):
            raise FileError(path, None, "already exists; nothing was written")


def write(path: Path, text: str, mode: str = "w") -> None:
    if path == STANDARD_OUTPUT:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
        return
    try:
        with path.open(mode, encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise FileError(path, None, f"cannot be written: {error.strerror}") from None


def write_new(files: Mapping[Path, str]) -> None:
    """Write all of these, or none if any is there already."""
    check_absent(files)
    for folder in {path.parent for path in files}:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(folder, None, f"cannot be made a folder: {error.strerror}") from None
    for path, text in files.items():
        write(path, text, "x")
