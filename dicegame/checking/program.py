"""A student's program: one file to run, and the files beside it."""

from __future__ import annotations

import ast
import re
import threading
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath

from ..hand_ins.file_kinds import is_python
from ..model.errors import Refused
from ..storage.files import errors_naming
from ..storage.records import MIB, read_limited
from ..storage.text import decode
from .report import Part

MAX_SOURCE_BYTES, MAX_COMPANION_BYTES = 256 * 1024, 16 * MIB
PICTURES = (".gif", ".png", ".ppm")
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_parsing = threading.Lock()  # the filter of warnings is shared by all threads


@dataclass(frozen=True)
class Program:
    name: str  # the key in `files` of the file to run
    files: Mapping[str, bytes]  # by relative path, with forward slashes

    @cached_property
    def source(self) -> str:
        return as_source(self.files[self.name])

    @cached_property
    def beside(self) -> dict[str, bytes]:
        """The files in the program's folder and below it, by their paths from there."""
        folder = PurePosixPath(self.name).parent
        paths = {PurePosixPath(name): data for name, data in self.files.items()}
        return {
            str(path.relative_to(folder)): data
            for path, data in paths.items()
            if path.is_relative_to(folder)
        }

    @cached_property
    def modules(self) -> dict[str, str]:
        """The source of each file beside it that it imports, directly or not, by module name."""
        files = {name.casefold(): data for name, data in self.beside.items()}
        found: dict[str, str] = {}
        waiting = [self.source]
        while waiting:
            for module, _ in imports_in(waiting.pop()):
                if module not in found and (data := files.get(f"{module.casefold()}.py")):
                    found[module] = as_source(data)
                    waiting += [found[module]] if module != "graphics" else []
        return found

    @cached_property
    def lines_in_loops(self) -> set[int]:
        loops = (n for n in ast.walk(parse(self.source)) if isinstance(n, ast.While | ast.For))
        return {line for loop in loops for line in range(loop.lineno, (loop.end_lineno or 0) + 1)}

    def loop_around(self, line: int) -> int:
        """Returns the line of the innermost `while` that holds this line, or else this line."""
        loops = (node for node in ast.walk(parse(self.source)) if isinstance(node, ast.While))
        tested = (loop for loop in loops if not isinstance(loop.test, ast.Constant))
        return max((loop.lineno for loop in tested if holds_line(loop, line)), default=line)

    def test_around(self, line: int) -> int:
        """Returns the line of the innermost `if` that holds this line, or 0 if there is none."""
        tests = (node for node in ast.walk(parse(self.source)) if isinstance(node, ast.If))
        inner = (test for test in tests if "__name__" not in ast.unparse(test.test))
        return max((test.lineno for test in inner if holds_line(test, line)), default=0)

    def test_after(self, line: int) -> int:
        """Returns the line of the next `if` that follows closely, or else this line."""
        tests = (node.lineno for node in ast.walk(parse(self.source)) if isinstance(node, ast.If))
        return min((test for test in tests if line <= test <= line + 5), default=line)


def holds_line(statement: ast.stmt, line: int) -> bool:
    return statement.lineno <= line <= (statement.end_lineno or 0)


def as_source(data: bytes) -> str:
    text = data.decode() if data.isascii() and b"\0" not in data else decode(data)[0]
    return text.replace("\r\n", "\n").replace("\r", "\n")


@lru_cache(4)
def parse(source: str) -> ast.Module:
    """Raises one of `UNREADABLE` if Python would refuse to run this. Callers share the tree."""
    with _parsing, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        compile(source, "program", "exec", dont_inherit=True)  # finds a stray `return`, too
        return ast.parse(source)


def imports_in(source: str) -> Iterator[tuple[str, int]]:
    """Yields each module's name and its line. A file with a syntax error imports nothing."""
    try:
        tree = parse(source)
    except UNREADABLE:
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name.partition(".")[0], node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (node.module or "").partition(".")[0], node.lineno


def part_of(source: str) -> Part | None:
    """Returns the part of the sheet that a file is, or None for a module that others import."""
    if re.search(r"^class GraphWin\b", source, re.MULTILINE):
        return None
    code = "\n".join(line.partition("#")[0] for line in source.splitlines())
    has_window = re.search(r"^\s*(from|import) .*\b(graphics|tkinter)\b", code, re.MULTILINE)
    try:
        tree = parse(source)
    except UNREADABLE:
        if not re.search(r"\b(print|input|GraphWin)\s*\(|\bprint\s+[\"']", code):
            return "design"  # pseudocode with a line left uncommented
        return "phase2" if has_window else "phase1"
    calls = [ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)]
    functions = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    if set(calls) <= functions | {"seed", "random.seed"}:
        is_module = any(isinstance(node, ast.Assign | ast.ClassDef) for node in tree.body)
        imports_own = calls and not functions
        if not imports_own:
            return None if is_module else "design"
    if "main" not in functions and not any(map(runs_code, tree.body)):
        return None
    return "phase2" if has_window else "phase1"


def runs_code(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    return any(isinstance(node, ast.Call) for node in ast.walk(statement))


def read_program(path: Path) -> Program:
    """Reads a file, with the modules that it imports and the pictures and data near it."""
    with errors_naming(path):
        if path.is_dir() or not is_python(path.name):
            raise Refused("it is not a Python file, whose name ends in .py")
        files = {path.name: _read(path)}
        if len(files[path.name]) > MAX_SOURCE_BYTES:
            raise Refused(f"it is larger than a program's limit of {MAX_SOURCE_BYTES // 1024} KiB")
    room = MAX_COMPANION_BYTES
    for file in _companions(path, files):
        with suppress(OSError):  # the program may well manage without it
            if file.is_file() and file.stat().st_size <= min(room, 4 * MIB):
                files[file.relative_to(path.parent).as_posix()] = data = _read(file)
                room -= len(data)
    return Program(path.name, files)


def _companions(path: Path, files: Mapping[str, bytes]) -> Iterator[Path]:
    """Yields the files that those read so far may need."""
    nearby = sorted(path.parent.glob("*"))
    for _ in range(2):  # a module may import another
        modules = (file for file in nearby if file.suffix == ".py" and file.name not in files)
        yield from (file for file in modules if _is_named(file.stem, files))
    folders = [each for each in nearby if not each.suffix and _is_named(each.name, files)]
    for file in (*nearby, *(file for folder in folders for file in sorted(folder.glob("*")))):
        is_face = file.suffix.lower() in PICTURES and re.search(r"(?<!\d)\d$", file.stem)
        if is_face or (file.suffix != ".py" and _is_named(file.name, files)):
            yield file


def _is_named(word: str, files: Mapping[str, bytes]) -> bool:
    pattern = re.compile(rb"\b%b\b" % re.escape(word.encode(errors="replace")), re.IGNORECASE)
    sources = (data for name, data in files.items() if is_python(name))
    return any(pattern.search(data) for data in sources)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return read_limited(file)
