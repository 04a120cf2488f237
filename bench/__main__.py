"""`make bench`, or some parts of it: `make bench ARGS="rules stalls"`."""

import platform
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bench import board, bounds, rules, serving, stages, turns

PARTS: dict[str, Callable[[Path], None]] = {
    "throughput": serving.throughput,
    "stages": stages.stages,
    "sheets": stages.sheets,
    "board": board.board,
    "workers": serving.workers,
    "memory": serving.memory,
    "rules": lambda _: rules.costs(),
    "turns": turns.turns,
    "advice": lambda _: turns.advice(),
    "stalls": serving.stalls,
    "bounds": bounds.bounds,
}

chosen = sys.argv[1:] or list(PARTS)
if set(chosen) - set(PARTS):
    sys.exit(f"The parts are: {', '.join(PARTS)}.")
if {"throughput", "workers", "memory"} & set(chosen) and not shutil.which("wrk"):
    sys.exit("The load comes from wrk. Install it: apt install wrk, or brew install wrk.")
print(f"{psutil.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for part in chosen:
    with TemporaryDirectory() as scratch:
        PARTS[part](Path(scratch))
