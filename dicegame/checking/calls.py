"""Calls a student's functions one at a time, without running the rest of the program."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from .endings import Finding, bad_ending, unsure
from .program import Program, parse
from .report import Fault, Verdict
from .runner import Dice, Progress, running

CASES_AT_ONCE = 500


class Calls(NamedTuple):
    results: list[object]  # fewer than the cases, if there is a fault
    printed: str
    fault: Fault | None
    verdict: Verdict


def definitions_in(source: str) -> str:
    """Returns the source without the top-level code that plays, with each line in its place.

    Code that only fills a table stays, as a function may need the table.
    """
    tree, lines = parse(source), source.split("\n")
    plays = {"input", "print", "exit", "quit", "GraphWin"}
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    for _ in functions:
        plays |= {function.name for function in functions if _names_in(function) & plays}
    plays |= {"main"}
    for statement in tree.body:
        is_call = isinstance(statement, ast.Expr) and _names_in(statement) & {
            f.name for f in functions
        }
        is_playing = is_call or isinstance(statement, ast.While) or _names_in(statement) & plays
        if statement not in functions and is_playing:
            plays |= _names_in(statement, ast.Store)  # so code that needs these goes too
            for number in range(statement.lineno - 1, statement.end_lineno or 0):
                lines[number] = ""
    return "\n".join(lines)


def _names_in(tree: ast.AST, use: type[ast.expr_context] = ast.Load) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}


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
    answers: Sequence[Sequence[str]] = (),
    faces: Sequence[int] = (),
) -> Calls:
    """Each case's `answers` are typed if the function asks. `faces` are the dice that it throws."""
    results: list[object] = []
    printed = ""
    try:
        if (definition := function_named(program.source, function)) is None:
            raise unsure("missing", f"It has no function called {function}.")
        if cases and not takes(definition, len(cases[0])):
            sentence = f"Its {function} does not take the parameters that were asked for."
            raise unsure("missing", sentence, definition.lineno)
        dice, typed = Dice(list(faces)) if faces else None, dict(enumerate(map(iter, answers)))
        with running(program, dice, progress, definitions_in(program.source)) as run:
            if run.now.state != "ready":
                raise unsure("missing", "Its functions could not be loaded without running it.")
            for start in range(0, len(cases), CASES_AT_ONCE):
                moment = run.send(call=[function, cases[start : start + CASES_AT_ONCE]])
                while True:
                    results += moment.values("result")
                    printed = (printed + moment.printed)[:2000]
                    unused = typed.get(len(results), iter(()))
                    if moment.state != "input" or (answer := next(unused, None)) is None:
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
    statements = (s for s in parse(program.source).body if not isinstance(s, ast.FunctionDef))
    stored = {name for statement in statements for name in _names_in(statement, ast.Store)}
    if missing in stored or (missing and f"global {missing}" in program.source):
        sentence = f"Its {function} needs {missing}, which is set only when the whole program runs."
        return unsure("missing", sentence, finding.fault.line)
    return finding
