"""Programs that are the same but for names and comments."""

import ast

import pytest

from dicegame.checking.handouts import games_with_handouts, write_handout
from dicegame.checking.likeness import kit_programs, shape_of

from ..support.school import PROGRAMS

SOURCES = {path.stem: path.read_text(encoding="utf-8") for path in sorted(PROGRAMS.glob("*.py"))}


def disguised(source):
    """Renames what the student named, drops the comments, and reverses the functions."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {n.arg for n in nodes if isinstance(n, ast.arg)} | {f.name for f in functions}
    for node in nodes:
        for field in ("id", "arg", "name"):
            if getattr(node, field, None) in own and not isinstance(node, ast.alias):
                setattr(node, field, f"my_{getattr(node, field)}")
        if isinstance(node, ast.Global):
            node.names = [f"my_{name}" for name in node.names]
    for function in functions:
        function.body.insert(0, ast.Expr(ast.Constant("All my own work.")))
    backwards = reversed(functions)
    tree.body = [next(backwards) if node in functions else node for node in tree.body]
    return ast.unparse(tree)


@pytest.mark.parametrize("name", SOURCES)
def test_names_comments_and_order_hide_nothing(name):
    assert shape_of(disguised(SOURCES[name])) == shape_of(SOURCES[name]) != ""


def test_different_programs_are_not_alike():
    assert len(set(map(shape_of, SOURCES.values()))) == len(SOURCES)
    source = SOURCES["phase1_sheet"]
    assert shape_of(source.replace("passes > 0", "passes >= 1")) != shape_of(source)


def test_the_kits_programs_are_known():
    assert len(kit_programs()) == 2
    for shape, (_, source) in kit_programs().items():
        assert shape_of(disguised(source)) == shape != ""


def test_starters_and_broken_or_short_files_are_like_nothing(tmp_path):
    sources = ["", "print(1)\n" * 5, "def main(:", "x = " + "-" * 50_000 + "1"]
    for listing in games_with_handouts():
        write_handout(listing, tmp_path / listing.key)
        sources.append((tmp_path / listing.key / "starter.py").read_text(encoding="utf-8"))
    assert set(map(shape_of, sources)) == {""}
