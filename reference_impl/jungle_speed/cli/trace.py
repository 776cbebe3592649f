"""`jungle-speed trace`."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from ..audit.trace import Trace
from ..protocol.text import counted, printable
from ..rules.errors import JungleSpeedError
from ..spec import source
from ..spec.files import FileError, place, read_text
from ..spec.ruleset import Ruleset
from . import AT_FAULT, OK
from .console import show


def run(arguments: Namespace) -> int:
    trace = Trace(_checkout())
    text = read_text(arguments.source) if arguments.source else None
    try:
        problems = [printable(str(problem)) for problem in trace.problems()]
    except FileError as error:
        show([(printable(str(error)), "red")])
        return AT_FAULT
    ruleset = trace.ruleset
    if text is not None:
        problems += _revisions(ruleset, arguments.source, text)
    show((problem, "red") for problem in problems)
    counts = (
        counted(len(ruleset.sentences), "sentence"),
        counted(len(ruleset.clauses), "clause"),
        counted(len(ruleset.ambiguities), "ruling"),
        counted(len(trace.scenarios), "scenario"),
        counted(len(trace.properties), "property test"),
    )
    print(f"Ruleset {ruleset.edition.version}: {', '.join(counts)}.")
    unobservable = [rule for rule, entry in ruleset.rules.items() if entry.unobservable]
    print(f"Marked as beyond what a program can observe: {', '.join(unobservable) or 'none'}.")
    if problems:
        show([(f"{counted(len(problems), 'problem')}.", "bold red")])
        return AT_FAULT
    unchanged = ", and the Danish text is unchanged" * (text is not None)
    show([(f"Every link holds{unchanged}.", "bold green")])
    return OK


def _checkout() -> Path:
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / "spec").is_dir() and (folder / "reference_impl").is_dir():
            return folder
    raise JungleSpeedError("run trace in a checkout of jungle-speed: it reads spec/ and tests/")


def _revisions(ruleset: Ruleset, path: Path, text: str) -> Iterator[str]:
    sentences = ruleset.sentences.values()
    for kind, old, new in source.changes(source.passages(text, sentences), sentences):
        lines = [f"{place(path, new.line if new else None)}: {kind}: {old.place if old else ''}"]
        if new:
            lines.append(f"  now: {new.text}")
            length, digest = len(source.letters_of(new.text)), source.digest_of(new.text)
            lines.append(f'  length: {length}, digest: "{digest}"')
        if old:
            clauses = [c.id for c in ruleset.clauses.values() if old.place in c.source]
            rulings = [a.id for a in ruleset.ambiguities.values() if old.place in a.source]
            lines.append(f"  clauses affected: {', '.join(clauses) or 'none; it was no rule'}")
            lines += [f"  rulings affected: {', '.join(rulings)}"] * bool(rulings)
        else:
            lines.append("  no clause claims it yet")
        yield "\n".join(printable(line.rstrip(": ")) for line in lines)
