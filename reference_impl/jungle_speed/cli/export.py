"""`jungle-speed export`."""

from argparse import Namespace

from ..protocol.schema import schema_text
from ..protocol.text import counted, printable
from ..spec.files import data_root, feature_files, read_text
from ..spec.ruleset import published
from . import OK, outputs


def run(arguments: Namespace) -> int:
    root, folder = data_root(), arguments.folder
    features = feature_files([root / "features"])
    files = {folder / "features" / path.name: read_text(path) for path in features}
    files[folder / "protocol.schema.json"] = schema_text()
    files[folder / "ruleset.yaml"] = read_text(root / "spec" / "ruleset.yaml")
    # The features mean nothing without the steps' definitions.
    for name in ("steps.md", "protocol.md"):
        files[folder / name] = read_text(root / "docs" / name)
    outputs.write_new(files)
    print(
        f"Wrote {counted(len(features), 'feature file')} of ruleset {published().version}, "
        f"the protocol's JSON Schema and their references to {printable(str(folder))}."
    )
    return OK
