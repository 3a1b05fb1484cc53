"""Clocks, memory gauges and the report's lines."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.games import ROOT

Figures = Sequence[float]

# For each unit: what to multiply a measured value by, and how to write the product.
UNITS = {
    "s": (1, "{:.2f} s"),
    "ms": (1000, "{:,.0f} ms"),
    "µs": (1_000_000, "{:,.0f} µs"),
    "MiB": (1, "{:.1f} MiB"),
    "×": (1, "{:.2f}×"),
    "%": (100, "{:.2f}%"),
}


def report(measure: str, figure: str, limit: str = "", met: bool | None = None) -> None:
    """Prints a row of a Markdown table, as docs/performance.md has it."""
    missed = ", **missed**" if met is False else ""
    print(f"| {measure.strip()} | {figure} | {limit}{missed} |".replace("|  |", "| |"), flush=True)


def report_in(unit: str, measure: str, value: float, limit: float | None = None) -> None:
    """Reports one figure. A time is given in seconds, and its upper limit in `unit`."""
    factor, pattern = UNITS[unit]
    figure = pattern.format(value * factor)
    if limit is None:
        report(measure, figure)
    else:
        report(measure, figure, f"{limit:g}{pattern.partition('}')[2]}", value * factor <= limit)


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


def side_by_side(function: Callable[..., Figures], arguments: Iterable[object]) -> list[Figures]:
    """Runs `alone` with each argument, two at a time. It is only for work that is not timed."""
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda argument: alone(function, argument), arguments))
