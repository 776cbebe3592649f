"""Finding and reading the project's files and those that users hand us."""

import codecs
from collections.abc import Iterable
from pathlib import Path

from ..rules.errors import JungleSpeedError


class FileError(JungleSpeedError):
    """A mistake in a file, with its place."""

    def __init__(self, path: Path, line: int | None, problem: str) -> None:
        super().__init__(f"{place(path, line)}: {problem}")


def place(path: Path, line: int | None = None) -> str:
    here = Path.cwd()
    shown = path.relative_to(here) if path.is_relative_to(here) else path
    return f"{shown}:{line}" if line else str(shown)


def data_root() -> Path:
    """The folder that holds spec/ and features/: in the wheel, or else the checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "data" if (package / "data").is_dir() else package.parent.parent


def read_text(path: Path) -> str:
    """The file's text with plain line ends, whichever editor saved it."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from None
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise FileError(path, line, "is not UTF-8 text; save the file as UTF-8") from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FileError(path, line, "is not UTF-8 text; save the file as UTF-8")
    return text


def feature_files(paths: Iterable[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        found = sorted(path.rglob("*.feature")) if path.is_dir() else [path]
        if not found:
            raise FileError(path, None, "holds no .feature file")
        for file in found:
            # macOS leaves "._name.feature" files in archives.
            if file is path or not file.name.startswith("."):
                files.setdefault(file.resolve(), file)
    return list(files.values())
