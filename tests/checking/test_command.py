"""`dicegame check`: its report, its JSON, its page and Gradescope's file."""

import json
import re

import pytest

from dicegame.checking.gradescope import write_results
from dicegame.checking.page import write_page
from dicegame.checking.report import Fault, Frame, Item, Remark, Report, Step, Trial

from .slips import PROGRAMS

NASTY = "<script>\x1b[2J"
FRAME = Frame(200, 100, "", [Item("text", [100, 50], {"text": "Roll"})])
STEPS = (
    Step(f"{NASTY}? ", FRAME, "R"),
    Step("", FRAME, click=(5, 5), action=NASTY),
    Step("Done\n"),
)
REPORT = Report(
    NASTY,
    "phase1",
    f"# {NASTY}\nif x:\n\ty = 1\n",
    (
        Trial("First", "right", None, STEPS),
        Trial("Second", "wrong", Fault("winner", NASTY, "Mend it.", 3, 1), STEPS),
        Trial("Third", "unsure", Fault("lost", "We lost our way.")),
    ),
    (Remark("globals", 2, NASTY),),
    {"globals": "No globals", "prolog": "A prolog"},
    seeded=Trial("Its own dice", "right", None, (Step("Ann rolled a 4\n"),)),
)


@pytest.fixture
def broken(tmp_path):
    (path := tmp_path / "broken.py").write_text('print("Hello")\nif x = "\x1b[2J":\n    print(1)\n')
    return path


def test_json_has_a_line_a_file_and_an_unreadable_file_stops_nothing(dicegame, broken, tmp_path):
    (helper := tmp_path / "helper.py").write_text("SIDES = 6\n")
    right = PROGRAMS / "phase1_top_level.py"
    status, out, err = dicegame(
        "check", tmp_path / "gone.py", broken, helper, right, "--json", "-o", tmp_path / "out"
    )
    first, second = map(json.loads, out.splitlines())
    assert status == 1 and "gone.py" in err and f"Skipped {helper}" in err
    assert list(first) == ["file", "part", "verdict", "faults", "style"]
    assert (first["file"], first["verdict"]) == (str(broken), "wrong") and "line 2" in first[
        "faults"
    ][0]
    assert (second["part"], second["verdict"], second["faults"]) == ("phase1", "right", [])
    assert list(second["style"][0]) == ["rule", "line", "message"]
    assert "phase1_top_level.py" in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")


def test_a_wrong_program_is_explained_with_its_line(dicegame, broken):
    status, out, err = dicegame("check", broken)
    assert (status, err) == (0, "")
    assert "(Twenty-One, Phase I): wrong" in out and "2 | if x =" in out and "\x1b" not in out


def test_a_file_of_only_functions_is_checked_for_the_second_sheet(dicegame, tmp_path):
    (tmp_path / "a.py").write_text(
        "def score(rolls):\n    return 0 if 1 in rolls else sum(rolls)\n"
    )
    (tmp_path / "b.py").write_text("def score(rolls):\n    return sum(rolls)\n")
    out = dicegame("check", tmp_path / "*.py", "--game", "pig", "--json").out
    assert [json.loads(line)["verdict"] for line in out.splitlines()] == ["right", "wrong"]


def test_only_our_own_page_is_replaced(dicegame, broken, tmp_path):
    for _ in range(2):
        assert dicegame("check", broken, "-o", tmp_path).status == 0
    (page := tmp_path / "index.html").write_text("<h1>My site</h1>")
    status, _, err = dicegame("check", broken, "-o", tmp_path)
    assert status == 1 and "left alone" in err and page.read_text() == "<h1>My site</h1>"


def test_the_page_has_everything_as_text_and_each_frame_once(tmp_path):
    page = write_page([REPORT], tmp_path).read_text(encoding="utf-8")
    assert "<script" not in page and "\x1b" not in page and "&lt;script&gt;" in page
    for words in (
        "1 of 3 checks is right",
        "costs no marks",
        "Ann rolled a 4",
        "A prolog",
        "<kbd>R</kbd>",
    ):
        assert words in page
    assert '<div class="wrong">    y = 1</div>' in page
    (name,) = re.findall(r'<image id="(.*?)"', page)
    assert re.findall(r'<use href="#(.*?)"', page) == [name] * 5


def test_gradescope_takes_marks_only_for_what_is_wrong(tmp_path):
    write_results([REPORT], {}, path := tmp_path / "results.json")
    tests = json.loads(path.read_text())["tests"]
    assert [(test["score"], test["max_score"], test["status"]) for test in tests] == [
        (1, 1, "passed"),
        (0, 1, "failed"),
        (1, 1, "passed"),
        (0, 0, "failed"),
    ]
    assert "See line 3" in tests[1]["output"] and "The teacher decides" in tests[2]["output"]


def test_gradescope_is_told_of_a_file_that_is_missing(dicegame, tmp_path):
    assert dicegame("check", tmp_path / "gone.py", "--gradescope", tmp_path / "r.json").status == 1
    (test,) = json.loads((tmp_path / "r.json").read_text())["tests"]
    assert test["status"] == "failed" and "gone.py" in test["output"]
