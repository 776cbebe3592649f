"""Runs MkDocs as a user would."""

import os
import subprocess
import sys


def mkdocs_build(root, folder, strict=True, **variables):
    ours = {k: v for k, v in os.environ.items() if not k.startswith("JUNGLE_SPEED_")}
    command = [sys.executable, "-m", "mkdocs", "build", *["--strict"] * strict, "-d", str(folder)]
    return subprocess.run(
        command, cwd=root, env=ours | variables, capture_output=True, encoding="utf-8", check=False
    )
