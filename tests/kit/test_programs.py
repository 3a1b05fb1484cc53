"""The kit's three files, held to the sheet's rules."""

import ast
import re
import subprocess
import sys
from importlib.resources import files

import pytest

THREE_PS = ["Purpose", "Pre-conditions", "Post-conditions"]


def source(name):
    return files("dicegame.kit").joinpath(name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["phase1.py", "phase2.py"])
def test_a_program_is_structured_and_has_no_globals(name):
    tree = ast.parse(source(name))
    _, *middle, last = tree.body
    assert re.findall(r"^(\S+): ", ast.get_docstring(tree), re.MULTILINE) == THREE_PS
    assert all(isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef) for node in middle)
    assert ast.unparse(last) == "if __name__ == '__main__':\n    main()"
    assert re.search(r"^def main\(\).*\n    seed\(25\)", source(name), re.MULTILINE)
    for node in ast.walk(tree):
        assert not isinstance(node, ast.Break | ast.Continue | ast.Global)
        if isinstance(node, ast.While):
            assert not isinstance(node.test, ast.Constant)
        if isinstance(node, ast.FunctionDef):
            returns = [inner for inner in ast.walk(node) if isinstance(inner, ast.Return)]
            assert returns in ([], node.body[-1:])


def test_phase1_has_just_the_sheets_three_functions():
    nodes = ast.walk(ast.parse(source("phase1.py")))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    assert {function.name: [arg.arg for arg in function.args.args] for function in functions} == {
        "pass_or_roll": ["name"],
        "play_turn": ["name", "total", "passes"],
        "main": [],
    }


def test_phase1_needs_only_what_a_beginner_knows():
    tree = ast.parse(source("phase1.py"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert list(map(ast.unparse, imports)) == ["import random", "from random import seed"]
    advanced = ast.comprehension | ast.Lambda | ast.NamedExpr | ast.Try | ast.Raise | ast.IfExp
    assert not any(isinstance(node, advanced) for node in ast.walk(tree))


def test_phase2_asks_through_pass_or_roll():
    functions = {getattr(node, "name", ""): node for node in ast.parse(source("phase2.py")).body}
    assert "pass_or_roll" in functions and "pass_or_roll(" in ast.unparse(functions["play_turn"])


def test_the_design_is_comments_with_a_section_for_each_function():
    design = source("design2.py")
    assert not ast.parse(design).body
    assert re.findall(r"^# (\w+)\(", design, re.MULTILINE) == ["pass_or_roll", "play_turn", "main"]
    assert re.findall(r"^# +(P\S+): ", design, re.MULTILINE) == THREE_PS * 4


def test_phase1_is_written_between_the_lines_of_the_design():
    design = re.findall(r"^# +(P.*|(?<=  )[a-z].*)", source("design2.py"), re.MULTILINE)
    program = re.findall(r'^ *(?:# |""")?(P.*|(?<=# )[a-z].*)', source("phase1.py"), re.MULTILINE)
    assert len(design) > 25 and program == design


def test_phase1_plays_with_nothing_installed(kit, dicegame):
    answers = ["Ann", "Bob", "x", "p", *"r" * 20]
    command, typed = [sys.executable, "-I", "-S", "phase1.py"], "\n".join(answers)
    run = subprocess.run(command, cwd=kit, input=typed, capture_output=True, text=True, timeout=30)
    assert (run.returncode, run.stderr) == (0, "")
    echoed = dicegame("classic", typed=answers).out
    assert run.stdout == re.sub(r"\? \w+\n", "? ", echoed)
