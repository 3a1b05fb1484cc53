"""Clocks, memory gauges and the report's lines."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from tests.support.games import ROOT

Figures = Sequence[float]


def report(measure: str, figure: str, target: str, met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{measure:44} {figure:46} {target:22} {verdict}".rstrip(), flush=True)


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(values: Figures, part: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * part))]


def memory(kind: str = "VmRSS", process: int | str = "self") -> float:
    """In MiB. VmRSS is what is resident now, and VmHWM the most that has been."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def python(code: str, **variables: str) -> str:
    """What the code prints, run in a new process."""
    command, env = [sys.executable, "-c", code], {**os.environ, **variables}
    return subprocess.run(
        command, cwd=ROOT, env=env, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def alone(function: Callable[..., Figures], *arguments: object) -> Figures:
    """The numbers that a benchmark function returns, run in a new process."""
    call = f"from {function.__module__} import *; print(*{function.__name__}(*{arguments!r}))"
    return [float(number) for number in python(call).split()]
