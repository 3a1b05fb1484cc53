"""`dicegame check`: plays students' programs, and reports on each."""

import json
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from ..checking.check import check
from ..checking.gradescope import write_results
from ..checking.page import check_folder, write_page
from ..checking.program import Program, part_of, read_program
from ..checking.report import Part, Report
from ..checking.wording import COSTS_NO_MARKS, first_faults, lines_of, remark_text, subject, tally
from ..model.catalogue import Listing
from ..model.errors import Refused
from ..model.words import printable

WIDTH = 100


def check_files(
    files: Sequence[Path],
    part: Part | None,
    passes: int,
    game: Listing | None,
    as_json: bool,
    out: Path | None,
    gradescope: Path | None,
) -> int:
    """Returns 1 if any file was refused, and otherwise 0, whatever the verdicts."""
    if out:
        check_folder(out)
    reports, unread = [], {}
    for file in files:
        try:
            program = read_program(file)
            if len(files) > 1 and _is_helper(program, game):
                print(
                    printable(f"Skipped {file}, which is not a program to check."), file=sys.stderr
                )
                continue
            report = check(program, part, passes, game)._replace(file=str(file))
        except Refused as refusal:
            unread[str(file)] = str(refusal)
            print(printable(f"dicegame: {refusal}"), file=sys.stderr)
            continue
        print(json.dumps(_as_json(report)) if as_json else _as_text(report), flush=True)
        if out or gradescope:
            reports.append(report)
    # With --json, standard output has nothing but a line for each file.
    messages = sys.stderr if as_json else sys.stdout
    if gradescope:
        write_results(reports, unread, gradescope)
        print(printable(f"Wrote {gradescope}"), file=messages)
    if out and reports:
        print(printable(f"Wrote {write_page(reports, out)}"), file=messages)
    return 1 if unread else 0


def _is_helper(program: Program, game: Listing | None) -> bool:
    # A program for the second sheet may be only functions, just as a helper module is.
    return program.name.lower() == "graphics.py" or (not game and part_of(program.source) is None)


def _as_json(report: Report) -> dict[str, object]:
    return {
        "file": report.file,
        "part": report.part,
        "verdict": report.verdict,
        "faults": report.faults,
        "style": [remark._asdict() for remark in report.remarks],
    }


def _as_text(report: Report) -> str:
    lines = [
        printable(f"{report.file} ({subject(report)}): {report.verdict}"),
        f"  {tally(report)}.",
    ]
    source = lines_of(report.source)
    for fault in (trial.fault for trial in first_faults(report) if trial.fault):
        lines.append(_bullet(fault.in_full))
        if 0 < fault.line <= len(source):
            lines.append(f"    {fault.line:>4} | {source[fault.line - 1].strip()}"[:WIDTH])
    if report.verdict == "unsure":
        lines.append(f"  {COSTS_NO_MARKS}")
    if report.remarks:
        lines += ["  Style:", *(_bullet(remark_text(remark)) for remark in report.remarks)]
    return "\n".join(lines) + "\n"


def _bullet(text: str) -> str:
    return textwrap.fill(printable(text), WIDTH, initial_indent="  - ", subsequent_indent="    ")
