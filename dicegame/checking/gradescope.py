"""Gradescope's results.json: a test worth one point for each trial, and style for no points."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..model.words import printable
from ..storage.files import write_atomically
from ..storage.output import asking_to_close
from .report import Part, Report, Trial
from .wording import COSTS_NO_MARKS, WENT_RIGHT, fault_step, remark_text, transcript_lines

TRANSCRIPT_LINES = 20


def write_results(reports: Sequence[Report], unread: Mapping[str, str], path: Path) -> None:
    """`unread` gives each file that could not be checked, and the reason."""
    tests = [_test(name, False, 0, [why]) for name, why in unread.items()]
    for report in reports:
        tests += [
            _test(
                f"{report.file}: {trial.title}",
                trial.verdict != "wrong",
                1,
                _output(trial, report.part),
            )
            for trial in report.trials
        ]
        if report.rules or report.remarks:
            remarks = [remark_text(remark) for remark in report.remarks]
            output = remarks or ["It keeps the sheet's rules of style."]
            tests.append(_test(f"{report.file}: Style", not remarks, 0, output))
    with asking_to_close(path):
        write_atomically(path, json.dumps({"tests": tests}, indent=2).encode() + b"\n")


def _test(name: str, passed: bool, points: int, output: Sequence[str]) -> dict[str, object]:
    return {
        "name": printable(name),
        "score": points if passed else 0,
        "max_score": points,
        "status": "passed" if passed else "failed",
        "output": "\n".join(map(printable, output)),
    }


def _output(trial: Trial, part: Part) -> list[str]:
    lines = [trial.fault.in_full] if trial.fault else []
    if trial.verdict == "unsure":
        lines.append(COSTS_NO_MARKS)
    step = fault_step(trial)
    if step is not None and (said := transcript_lines(trial, step)[-TRANSCRIPT_LINES:]):
        lines += ["", "The program's last lines, up to that step:"]
        lines += [(line.printed + line.typed)[:200] for line in said]
    return lines or [WENT_RIGHT[part]]
