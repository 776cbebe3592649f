"""Speed and memory, as ratios of whole commands that are run side by side in a checkout."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from jungle_speed.conformance.fuzzing.fuzz import Fuzzer
from jungle_speed.protocol.client import Adapter
from jungle_speed.protocol.text import command_line
from jungle_speed.rules.errors import JungleSpeedError
from jungle_speed.spec.features import load_features
from jungle_speed.spec.files import feature_files, read_text

ROUNDS = 7
FUZZ_GAMES = 2000

_JUNGLE_SPEED = [sys.executable, "-m", "jungle_speed"]
# pytest at its best: no plugin but the one that it needs, and no cache to write.
_PYTEST = [sys.executable, "-m", "pytest", "tests/features", "-q", "--disable-plugin-autoload"]
_PYTEST += ["-p", "pytest_bdd.plugin", "-p", "no:cacheprovider"]


def javascript_adapter(root: Path) -> list[str]:
    if not shutil.which("node"):
        raise JungleSpeedError("this runs the JavaScript adapter, so it needs node")
    return ["node", str(root / "reference_impl" / "javascript" / "adapter.mjs")]


def measure_bench(root: Path) -> dict[str, Any]:
    adapter = javascript_adapter(root)
    with tempfile.TemporaryDirectory() as scratch:
        return {
            "machine": f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, "
            f"Python {platform.python_version()}",
            "rounds": ROUNDS,
            "check": _check(root, adapter, Path(scratch)),
            "growth": _growth(root, adapter, Path(scratch)),
            "fuzz": _fuzz(root, adapter),
        }


def misses(bench: Mapping[str, Any]) -> list[str]:
    check, growth, fuzz = bench["check"], bench["growth"], bench["fuzz"]
    targets = {
        "check is at least 3 times as fast as pytest": check["ratio"] >= 3,
        "ten times the scenarios take at most ten times as long": growth["ratio"] <= 10,
        "ten times the scenarios take under 200 MB": growth["megabytes"] < 200,
        "fuzz reaches a third of the rate of replaying": fuzz["ratio"] >= 1 / 3,
        "fuzz's memory is flat (within 10%)": fuzz["memory_ratio"] <= 1.1,
    }
    return [target for target, met in targets.items() if not met]


def _check(root: Path, adapter: list[str], scratch: Path) -> dict[str, Any]:
    check = [*_JUNGLE_SPEED, "check", "--", *adapter]
    seconds = _best(
        {
            "check": lambda: _run(check, root, XDG_CACHE_HOME=str(scratch)),
            "first_check": lambda: _run(check, root, XDG_CACHE_HOME=tempfile.mkdtemp(dir=scratch)),
            "pytest_in_process": lambda: _run(_PYTEST, root),
            "pytest_adapter": lambda: _run([*_PYTEST, f"--adapter={command_line(adapter)}"], root),
        }
    )
    best = min(seconds["pytest_in_process"], seconds["pytest_adapter"])
    return {
        "scenarios": len(load_features()),
        "seconds": seconds,
        "ratio": round(best / seconds["check"], 2),
        "first_ratio": round(best / seconds["first_check"], 2),
    }


def _growth(root: Path, adapter: list[str], scratch: Path) -> dict[str, Any]:
    commands = {}
    for copies in (1, 10):
        folder = scratch / f"times-{copies}"
        folder.mkdir()
        for copy in range(copies):
            for file in feature_files([root / "features"]):
                text = re.sub(r"@id=\S+", rf"\g<0>-{copy}", read_text(file))
                (folder / f"{copy}-{file.name}").write_text(text, encoding="utf-8")
        commands[copies] = [*_JUNGLE_SPEED, "check", "--features", str(folder), "--", *adapter]
    seconds = _best(
        {"once": lambda: _run(commands[1], root), "tenfold": lambda: _run(commands[10], root)}
    )
    return {
        "seconds": seconds,
        "ratio": round(seconds["tenfold"] / seconds["once"], 2),
        "megabytes": _peak_megabytes(commands[10], root),
    }


def _fuzz(root: Path, adapter: list[str]) -> dict[str, Any]:
    def fuzz(games: int) -> list[str]:
        return [*_JUNGLE_SPEED, "fuzz", "--games", str(games), "--", *adapter]

    lines = _requests_of_fuzz(adapter)
    seconds = _best(
        {"fuzz": lambda: _run(fuzz(FUZZ_GAMES), root), "replay": lambda: _replay(adapter, lines)}
    )
    small, large = (_peak_megabytes(fuzz(FUZZ_GAMES * times), root) for times in (1, 10))
    return {
        "games": FUZZ_GAMES,
        "requests": len(lines),
        "seconds": seconds,
        "ratio": round(seconds["replay"] / seconds["fuzz"], 2),
        "megabytes": [small, large],
        "memory_ratio": round(large / small, 2),
    }


def _requests_of_fuzz(command: list[str]) -> list[bytes]:
    wire: list[str] = []
    with Adapter(command, wire=wire.append) as adapter:
        if next(Fuzzer(adapter, seed=0).findings(FUZZ_GAMES), None):
            raise JungleSpeedError("the JavaScript adapter differs from the reference")
    return [f"{line[2:]}\n".encode() for line in wire if line.startswith(">")]


def _replay(command: list[str], lines: list[bytes]) -> None:
    """The floor: write a ready-made line, and read one back without looking at it."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        for line in lines:
            child.stdin.write(line)
            child.stdin.flush()
            child.stdout.readline()


def _best(jobs: Mapping[str, Callable[[], None]]) -> dict[str, float]:
    """Taken in turns, so that a busy moment hits them all."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(ROUNDS):
        for name, job in jobs.items():
            began = time.perf_counter()
            job()
            best[name] = min(best[name], round(time.perf_counter() - began, 3))
    return best


def _run(command: Sequence[str], root: Path, **settings: str) -> None:
    # Both sides get Python's bytecode cache, as an installed package has.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", **settings}
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, check=False)
    if done.returncode:
        raise JungleSpeedError(f"{command_line(command)} exited with status {done.returncode}")


def _peak_megabytes(command: Sequence[str], root: Path) -> float:
    """Resident memory of the runner alone, sampled every 5 ms."""
    peak, quiet = 0, subprocess.DEVNULL
    with subprocess.Popen(command, cwd=root, stdout=quiet, stderr=quiet) as runner:
        while runner.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, psutil.Process(runner.pid).memory_info().rss)
            time.sleep(0.005)
    if runner.returncode:
        raise JungleSpeedError(f"{command_line(command)} exited with status {runner.returncode}")
    return round(peak / 1e6, 1)
