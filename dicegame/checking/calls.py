"""Calls a student's functions one at a time, without running the rest of the program."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from .endings import Finding, bad_ending, unsure
from .program import Program, parse
from .report import Fault, Verdict
from .runner import Dice, Progress, running

CASES_AT_ONCE = 500
# Calls that only build a constant, so an assignment with them is kept.
BUILDERS = {"dict", "list", "tuple", "set", "frozenset", "range", "sorted", "len", "zip", "sum"}


class Calls(NamedTuple):
    results: list[object]  # fewer than the cases, if there is a fault
    printed: str
    fault: Fault | None
    verdict: Verdict


def definitions_in(source: str) -> str:
    """Returns the source with its top-level calls blanked out, so every line keeps its number."""
    lines = source.split("\n")
    for statement in parse(source).body:
        calls = {ast.unparse(n.func) for n in ast.walk(statement) if isinstance(n, ast.Call)}
        is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        if not is_definition and not calls <= BUILDERS:
            for number in range(statement.lineno - 1, statement.end_lineno or 0):
                lines[number] = ""
    return "\n".join(lines)


def function_named(source: str, name: str) -> ast.FunctionDef | None:
    functions = [node for node in parse(source).body if isinstance(node, ast.FunctionDef)]
    return next((function for function in reversed(functions) if function.name == name), None)


def takes(function: ast.FunctionDef, count: int) -> bool:
    parameters = len(function.args.posonlyargs + function.args.args)
    return parameters - len(function.args.defaults) <= count <= parameters


def call_all(
    program: Program,
    function: str,
    cases: Sequence[Sequence[object]],
    progress: Progress,
    answers: Sequence[str] = (),
    faces: Sequence[int] = (),
) -> Calls:
    """`answers` are typed if the function asks, and `faces` are the dice that it throws."""
    results: list[object] = []
    printed = ""
    try:
        if (definition := function_named(program.source, function)) is None:
            raise unsure("missing", f"It has no function called {function}.")
        if cases and not takes(definition, len(cases[0])):
            sentence = f"Its {function} does not take the parameters that were asked for."
            raise unsure("missing", sentence, definition.lineno)
        dice, typed = Dice(list(faces)) if faces else None, iter(answers)
        with running(program, dice, progress, definitions_in(program.source)) as run:
            if run.now.state != "ready":
                raise unsure("missing", "Its functions could not be loaded without running it.")
            for start in range(0, len(cases), CASES_AT_ONCE):
                moment = run.send(call=[function, cases[start : start + CASES_AT_ONCE]])
                while True:
                    results += moment.values("result")
                    printed = (printed + moment.printed)[:2000]
                    if moment.state != "input" or (answer := next(typed, None)) is None:
                        break
                    moment = run.send(typed=answer)
                if moment.state != "ready":
                    raise _why_stopped(program, function, moment.state, bad_ending(moment, program))
    except Finding as finding:
        return Calls(results, printed, finding.fault, finding.verdict)
    return Calls(results, printed, None, "right")


def _why_stopped(program: Program, function: str, state: str, finding: Finding | None) -> Finding:
    if finding is None:
        did = "ended the program" if state == "ended" else "asked for input"
        return unsure("input", f"Its {function} {did}, so we could not see what it returns.")
    missing = finding.fault.sentence.partition("NameError: name '")[2].partition("'")[0]
    stored = {
        node.id
        for statement in parse(program.source).body
        if not isinstance(statement, ast.FunctionDef)
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    if missing in stored or (missing and f"global {missing}" in program.source):
        sentence = f"Its {function} needs {missing}, which is set only when the whole program runs."
        return unsure("missing", sentence, finding.fault.line)
    return finding
