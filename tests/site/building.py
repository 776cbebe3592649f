"""Runs MkDocs as a user would, in the checkout or in a copy that a test may spoil."""

import os
import shutil
import subprocess
import sys

from tests.tools import ROOT

COPIED = ["docs", "features", "reference_impl", "spec", "tests/properties"]


def mkdocs_build(root, folder, **variables):
    env = {k: v for k, v in os.environ.items() if not k.startswith("JUNGLE_SPEED_")}
    env |= {"PYTHONPATH": str(root / "reference_impl"), "PYTHONUTF8": "1", **variables}
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", str(folder)]
    return subprocess.run(
        command, cwd=root, env=env, capture_output=True, encoding="utf-8", check=False
    )


def copy_checkout(root):
    for name in COPIED:
        shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(ROOT / "mkdocs.yml", root)
    return root


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
