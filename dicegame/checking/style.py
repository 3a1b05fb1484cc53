"""The sheets' rules of style. They are remarks, and never change a verdict."""

import ast
import re
from collections.abc import Iterator

from ..model.words import printable
from .calls import function_named, takes
from .program import UNREADABLE, parse
from .report import Part, Remark, Trial
from .scenarios import sample_runs, sheet_transcript

FUNCTIONS = {"main": 0, "play_turn": 3, "pass_or_roll": 1}  # and how many parameters each has
RULES = {
    "sections": "A section for each function",
    "functions": "The three functions",
    "globals": "No globals",
    "structure": "No break, continue or endless loop",
    "seed": "seed(25) comes first",
    "prolog": "A prolog",
    "wording": "The sheet's wording",
}
RULES_OF: dict[Part, tuple[str, ...]] = {
    "design": ("sections",),
    "phase1": ("functions", "globals", "structure", "seed", "prolog", "wording"),
    "phase2": ("functions", "globals", "structure", "prolog"),
    "game": (),
}


def style_of(source: str, part: Part) -> tuple[dict[str, str], list[Remark]]:
    """Returns the rules that could be checked, and the remarks."""
    rules = {rule: RULES[rule] for rule in RULES_OF[part]}
    if part == "design":
        return rules, list(_sections(source))
    try:
        tree = parse(source)
    except UNREADABLE:
        return {}, []
    remarks = [
        *_functions(source, tree, part),
        *_globals(tree),
        *_structure(tree),
        *_seed(source),
        *_prolog(source, tree),
    ]
    return rules, [remark for remark in remarks if remark.rule in rules]


def _sections(source: str) -> Iterator[Remark]:
    for name in FUNCTIONS:
        # A heading begins with the name, or calls it a function; a step of pseudocode calls it.
        word = name.replace("_", "[_ ]?")
        heading = rf"^[\W\d]*((def|the|design|for|of|function|name)\W+)*{word}\b|{word}\W+function"
        if not re.search(heading, source, re.MULTILINE | re.IGNORECASE):
            yield Remark("sections", 0, f"We found no section for {name}.")


def _functions(source: str, tree: ast.Module, part: Part) -> Iterator[Remark]:
    called = {ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for name, count in FUNCTIONS.items():
        if (function := function_named(source, name)) is None:
            yield Remark("functions", 0, f"There is no function called {name}.")
        elif name not in called:
            yield Remark("functions", function.lineno, f"{name} is never called.")
        elif part == "phase1" and not takes(function, count):
            message = f"The sheet gives {name} {count or 'no'} parameter{'s' * (count != 1)}."
            yield Remark("functions", function.lineno, message)


def _globals(tree: ast.Module) -> Iterator[Remark]:
    def is_allowed(statement: ast.stmt) -> bool:
        if isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test):
            return all(map(is_allowed, statement.body))
        if isinstance(statement, ast.Expr):
            return isinstance(statement.value, ast.Constant) or ast.unparse(statement) == "main()"
        return isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)

    if first := next((each for each in tree.body if not is_allowed(each)), None):
        what = (
            "makes a global variable"
            if isinstance(first, ast.Assign)
            else "is outside every function"
        )
        yield Remark("globals", first.lineno, f"Line {first.lineno} {what}.")
    for node in ast.walk(tree):
        if isinstance(node, ast.Global):
            yield Remark("globals", node.lineno, f"Line {node.lineno} uses global.")


def _structure(tree: ast.Module) -> Iterator[Remark]:
    statements = (node for node in ast.walk(tree) if isinstance(node, ast.stmt))
    for node in sorted(statements, key=lambda node: node.lineno):
        if isinstance(node, ast.Break | ast.Continue):
            yield Remark("structure", node.lineno, f"Line {node.lineno} uses {ast.unparse(node)}.")
        elif (
            isinstance(node, ast.While) and isinstance(node.test, ast.Constant) and node.test.value
        ):
            yield Remark("structure", node.lineno, f"Line {node.lineno} is an endless loop.")


def _seed(source: str) -> Iterator[Remark]:
    main = function_named(source, "main")
    body = main.body[ast.get_docstring(main) is not None :] if main else []
    first = next((each for each in body if not isinstance(each, ast.Import | ast.ImportFrom)), None)
    if not (first and re.fullmatch(r"(\w+\.)?seed\(25\)", ast.unparse(first))):
        yield Remark(
            "seed", first.lineno if first else 0, "The first line of main is not seed(25)."
        )


def _prolog(source: str, tree: ast.Module) -> Iterator[Remark]:
    main = function_named(source, "main")
    code = (each for each in tree.body if not isinstance(each, ast.Import | ast.ImportFrom))
    first = next(code, None)
    opening = source.split("\n")[: first.lineno - 1 if first else None]
    comments = sum(line.lstrip().startswith("#") for line in opening)
    has_purpose = main and re.search(r"purpose", source, re.IGNORECASE)
    is_text = isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)
    if comments < 2 and not is_text and not has_purpose:
        message = "There is no prolog, with its purpose, pre-conditions and post-conditions."
        yield Remark("prolog", 0, message)


def wording(trials: list[Trial], passes: int) -> Iterator[Remark]:
    """Yields the first of the sheet's lines that a program, though right, words in its own way."""
    for scenario in sample_runs(passes):
        for trial in trials:
            if trial.title == scenario.title and trial.verdict == "right":
                shown = "".join(trial.transcript.split())
                for line, _ in sheet_transcript(scenario):
                    if "".join(line.split()) not in shown:
                        words = printable(" ".join(line.split()))
                        yield Remark(
                            "wording",
                            0,
                            f'The first line that differs should be "{words}".',
                        )
                        return
