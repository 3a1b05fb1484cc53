"""Any package that pyproject.toml marks optional may be missing, or there but broken."""

import os
import re
import shutil
import subprocess
import sys

import openpyxl
import pytest

from dicegame.view import qr
from dicegame.view.paint import lettering

from ..support.games import ROOT, assigned_game, new, spawn
from ..support.pictures import write_screenshot
from ..support.school import sheet
from .test_hand_ins_1 import SAMPLES

MODULES = {
    "arabic-reshaper": "arabic_reshaper",
    "python-bidi": "bidi",
    "zxing-cpp": "zxingcpp",
    "pypdfium2": "pypdfium2",
    "openpyxl": "openpyxl",
    "pillow-heif": "pillow_heif",
}


def forget_drawings():
    for cached in (qr.modules_for, lettering._advance, lettering._ink):
        cached.cache_clear()


@pytest.fixture(params=["ModuleNotFoundError", "OSError"], ids=["missing", "broken"])
def without(request, tmp_path, monkeypatch):
    """Put a module that fails in front of each package, for child processes too."""

    def hide(*packages):
        (folder := tmp_path / "stand-ins").mkdir()
        modules = [MODULES[package] for package in packages]
        for module in modules:
            (folder / f"{module}.py").write_text(f"raise {request.param}('on purpose')")
        for name in [name for name in sys.modules if name.partition(".")[0] in modules]:
            monkeypatch.delitem(sys.modules, name)
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        forget_drawings()

    yield hide
    forget_drawings()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "marks"


@pytest.fixture
def grade(dicegame, tmp_path, out):
    source = shutil.copytree(SAMPLES / "class", tmp_path / "class")
    write_screenshot(source / "saved.png", assigned_game("over-12"))
    return lambda *flags: dicegame("grade", source, "-o", out, "--quick", *flags)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".sqlite3"}


def override_first_student(path, mark):
    book = openpyxl.load_workbook(path)
    headings = [cell.value for cell in book["Students"][1]]
    book["Students"].cell(2, headings.index("override") + 1, mark)
    book.save(path)


def test_every_optional_package_is_tried_here():
    text = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    assert set(re.findall(r'"([\w-]+).*# optional', text)) == set(MODULES)


def test_a_game_is_played_and_its_screenshot_read_with_none_of_them(without, home):
    without(*MODULES)
    game = spawn("play", "twenty-one", "--players", "Ann,Bob", "--seed", 25, "--text")
    said, errors = game.communicate("r\n" * 14 + "screenshot\nn\n", timeout=60)
    assert "Ann won!" in said and (game.returncode, errors) == (0, "")
    (picture,) = home.glob("screenshots/*.png")
    assert "[20, 23]" in spawn("replay", picture, "--json").communicate(timeout=60)[0]


def test_the_window_ends_a_game_with_none_of_them(without, driver, monkeypatch):
    without(*MODULES)
    monkeypatch.setattr(lettering, "can_shape", lambda: False)
    driver.sit(new("balut", ["שרה", "محمد"], moves=["roll"] * 2))
    assert driver.shows("There is no QR code here")


@pytest.mark.parametrize(
    ("package", "name", "drawn"),
    [
        ("python-bidi", "שרה לוי", "יול הרש"),
        ("python-bidi", "علي ١٢", "١٢ \ufef2\ufee0\ufecb"),
        ("arabic-reshaper", "علي", "يلع"),
    ],
    ids=["Hebrew", "Arabic with a number", "Arabic unjoined"],
)
def test_a_name_still_runs_from_the_right(without, monkeypatch, package, name, drawn):
    without(package)
    monkeypatch.setattr(lettering, "can_shape", lambda: False)
    assert lettering._shaped(lettering.Run(name, lettering.OURS, False)) == (drawn, False)
    assert lettering.lettering(name, 30, False)[0].getbbox()


@pytest.mark.parametrize(
    ("package", "file"),
    [("zxing-cpp", "Ann.jpg"), ("pypdfium2", "Bob.pdf"), ("pillow-heif", "Zoe.heic")],
)
def test_a_file_that_cannot_be_read_says_which_package_it_needs(without, grade, out, package, file):
    without(package)
    assert grade().status == 0
    rows = sheet(out / "grades.csv")
    assert rows[file]["status"] == "unreadable" and package in rows[file]["reason"]
    assert rows["saved.png"]["status"] == "ok"


def test_pillow_heif_whose_library_will_not_load():
    program = "import sys; sys.modules['_pillow_heif'] = None; import dicegame.__main__"
    command = [sys.executable, "-c", program, "replay", SAMPLES / "class" / "Zoe.heic"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "pillow-heif" in done.stderr


def test_with_no_zxing_a_photo_is_shown_to_be_marked_by_eye(without, grade, out):
    without("zxing-cpp")
    assert "Only saved screenshots and records were checked, as zxing-cpp" in grade().out
    page = (out / "index.html").read_text(encoding="utf-8")
    assert len(set(re.findall(r"data:image/jpeg;base64,[\w+/=]+", page))) >= 2


def test_with_none_of_them_the_csv_sheets_and_the_page_are_written(without, grade, out):
    without(*MODULES)
    run = grade()
    assert run.status == 0 and "There is no grades.xlsx, as openpyxl" in run.out
    assert set(contents(out)) == {"grades.csv", "students.csv", "index.html", ".written.json"}
    assert "under override in students.csv" in (out / "index.html").read_text(encoding="utf-8")


def test_a_roster_that_cannot_be_read_is_refused_with_advice(without, grade, out):
    package, roster = "openpyxl", "roster.xlsx"
    without(package)
    run = grade("--roster", SAMPLES / roster)
    assert run.status == 1 and not out.exists()
    assert all(words in run.err for words in (roster, package, "save it as CSV UTF-8"))


def test_an_edited_workbook_that_cannot_be_read_stops_the_grading(without, grade, out, tmp_path):
    grade()
    override_first_student(out / "grades.xlsx", 7)
    before = contents(out)
    without("openpyxl")
    run = grade("--points", "20")
    assert run.status == 1 and contents(out) == before
    assert "grades.xlsx: it may hold marks of yours, but openpyxl" in run.err
    (out / "grades.xlsx").rename(tmp_path / "kept.xlsx")  # as the message advises
    assert grade().status == 0


def test_an_unedited_workbook_goes_and_its_overrides_stay(without, grade, out):
    grade()
    override_first_student(out / "grades.xlsx", 7)
    grade()
    without("openpyxl")
    assert grade("--points", "20").status == 0 and not (out / "grades.xlsx").exists()
    first, second, *_ = sheet(out / "students.csv").values()
    assert (first["override"], second["mark"]) == ("7", "20")
