"""Whether two programs are the same but for their names, comments and layout."""

import ast
import builtins
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from .program import UNREADABLE, parse

# Honest students can write a shorter program alike, and a starter has fewer statements still.
MIN_STATEMENTS = 20
KIT_PROGRAMS = ("phase1.py", "phase2.py")
Definition = ast.FunctionDef | ast.ClassDef
Names = dict[str, str]  # each name that the student chose, and the number that stands for it


def shape_of(source: str) -> str:
    """Returns a digest that like programs share, or "" if this one is too short or is broken."""
    try:
        tree = parse(source)
        if sum(map(_does_something, ast.walk(tree))) < MIN_STATEMENTS:
            return ""
        return hashlib.sha256(" ".join(_Outline(tree).words()).encode()).hexdigest()[:24]
    except UNREADABLE:
        return ""


@cache
def kit_programs() -> dict[str, tuple[str, str]]:
    """Returns the name and source of each of the kit's programs, by its shape."""
    kit = files("dicegame.kit")
    sources = {name: kit.joinpath(name).read_text(encoding="utf-8") for name in KIT_PROGRAMS}
    return {shape_of(source): (name, source) for name, source in sources.items()}


def _is_filler(node: object) -> bool:
    """True of a docstring, `pass` or `...`."""
    is_bare_value = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_bare_value or isinstance(node, ast.Pass)


def _does_something(node: ast.AST) -> bool:
    is_heading = isinstance(node, Definition | ast.Import | ast.ImportFrom)
    return isinstance(node, ast.stmt) and not is_heading and not _is_filler(node)


def _bound_in(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
    return names


class _Outline:
    """A syntax tree as words, with the student's names numbered in the order of their first use.

    `ast.dump` will not do, as a class book outlives a version of Python.
    """

    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self._shared: Names = {}
        nodes = list(ast.walk(tree))
        defined = {node.name for node in nodes if isinstance(node, Definition)}
        self._own = (defined | _bound_in(tree)) - {"__init__"}
        stored = (n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
        methods = (m for n in nodes if isinstance(n, ast.ClassDef) for m in n.body)
        self._attributes = {node.attr for node in stored}
        self._attributes |= {each.name for each in methods if isinstance(each, ast.FunctionDef)}
        self._own -= set(vars(builtins)) - defined  # one function's `sum` is not another's

    def words(self) -> Iterator[str]:
        """Definitions come in the order of their first use, so moving one changes nothing."""
        waiting = [node for node in self._tree.body if isinstance(node, Definition)]
        for node in self._tree.body:
            if not isinstance(node, Definition | ast.Import | ast.ImportFrom):
                yield from self._words(node, set(), {})
        while waiting:
            used = list(self._shared)
            waiting.sort(key=lambda d: used.index(d.name) if d.name in used else len(used))
            yield from self._words(waiting.pop(0), set(), {})

    def _name(self, name: str, local: set[str], numbers: Names) -> str:
        if name in local:
            return numbers.setdefault(name, f"local{len(numbers)}")
        if name in self._own or name in self._attributes:
            return self._shared.setdefault(name, f"name{len(self._shared)}")
        return name

    def _words(self, node: object, local: set[str], numbers: Names) -> Iterator[str]:
        if _is_filler(node):
            return
        if isinstance(node, list):
            for each in node:
                yield from self._words(each, local, numbers)
        elif isinstance(node, ast.Constant):
            yield ascii(node.value)
        elif isinstance(node, ast.Attribute):
            yield from self._words(node.value, local, numbers)
            is_own = node.attr in self._attributes
            yield f".{self._name(node.attr, set(), {}) if is_own else node.attr}"
        elif isinstance(node, ast.keyword):
            yield from self._words(node.value, local, numbers)
        elif isinstance(node, ast.AST):
            yield f"{type(node).__name__}("
            if isinstance(node, ast.FunctionDef):
                yield self._name(node.name, local, numbers)
                local, numbers = local | _bound_in(node), dict(numbers)
            for field, value in ast.iter_fields(node):
                is_skipped = field in ("returns", "annotation") or value in (None, [])
                if not is_skipped and not (isinstance(node, ast.FunctionDef) and field == "name"):
                    yield field
                    yield from self._words(value, local, numbers)
            yield ")"
        else:
            yield self._name(node, local, numbers) if isinstance(node, str) else str(node)
