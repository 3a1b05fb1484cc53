"""Clocks, memory gauges and the report's lines."""

import os
import subprocess
import sys
import time
from pathlib import Path

from ..support.games import ROOT


def report(measure, figure, target, met=None):
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{measure:44} {figure:46} {target:22} {verdict}".rstrip(), flush=True)


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(values, part):
    return sorted(values)[min(len(values) - 1, int(len(values) * part))]


def memory(kind="VmRSS", process="self"):
    """In MiB. VmRSS is what is resident now, and VmHWM the most that has been."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def python(code, **variables):
    """What the code prints, run in a new process."""
    command, env = [sys.executable, "-c", code], {**os.environ, **variables}
    return subprocess.run(
        command, cwd=ROOT, env=env, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def alone(function, *arguments):
    """The numbers that a benchmark function returns, run in a new process."""
    call = f"from {function.__module__} import *; print(*{function.__name__}(*{arguments!r}))"
    return [float(number) for number in python(call).split()]
