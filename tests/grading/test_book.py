"""A term's marks by the commands: every decision stays with its student, assignment and work."""

import csv
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import openpyxl
import pytest

from dicegame.grading import reading
from dicegame.grading.book import Book
from dicegame.grading.book_file import backups_of, restore
from dicegame.grading.classes import class_files, name_of, open_class, path_of
from dicegame.grading.entries import Decision, Kind
from dicegame.model.errors import Refused

from ..support.games import DATA, ROOT, spawn
from ..support.school import NAMES, OVER_12, PIG, crop, from_canvas, played, put, sheet, type_in

ANN, BOB, CY, DI = FOUR = NAMES[:4]
ROSTER = "\n".join(FOUR)
IN_A_CLASS = ["--class", "CS 115", "--name", "Week 1"]
either_way = pytest.mark.parametrize("flags", [[], IN_A_CLASS], ids=["alone", "in a class"])


def override(teacher, name, mark, **cells):
    type_in(teacher.out / "students.csv", name, override=mark, **cells)


@pytest.mark.parametrize("code", [PIG, OVER_12], ids=["another code", "the same code"])
@pytest.mark.parametrize("in_class", [False, True], ids=["alone", "in a class"])
def test_next_week_inherits_nothing_and_last_week_is_kept(teacher, code, in_class):
    def grade(week, **options):
        flags = ["--class", "CS 115", "--name", week] * in_class
        teacher.grade(from_canvas(FOUR, **options), ROSTER, *flags, **options)

    grade("Week 1")
    override(teacher, ANN, "3", comment="Late")
    left_open = (teacher.out / "students.csv").read_bytes()
    grade("Week 2", code=code)
    assert teacher.marks == dict.fromkeys(FOUR, "10") and not teacher.students[ANN]["comment"]
    (aside,) = teacher.out.glob("earlier marks *")
    assert sheet(aside / "students.csv")[ANN]["override"] == "3" and aside.name in teacher.run.out
    assert not in_class or teacher.book[ANN] == {"Week 1": 3, "Week 2": 10}
    put(teacher.out / "students.csv", left_open)
    teacher.grade({}, ROSTER, *["--class", "CS 115", "--name", "Week 2"] * in_class, code=code)
    assert not teacher.students[ANN]["override"] and "nothing was taken" in teacher.run.out


def test_a_name_that_is_in_use_takes_no_other_code(teacher):
    teacher.enter("Week 1", files := from_canvas(FOUR), ROSTER, code=PIG)  # a slip, with no marks
    teacher.enter("week  1", files)
    teacher.enter("Week 1", from_canvas(FOUR, PIG), code=PIG, status=1)
    assert "another --name" in teacher.run.err and teacher.book[ANN] == {"Week 1": 10}


@either_way
def test_a_second_download_reads_only_its_new_files_and_keeps_the_marks(
    teacher, flags, monkeypatch
):
    teacher.grade(files := from_canvas([ANN, BOB]), ROSTER, *flags)
    override(teacher, ANN, "3")
    override(teacher, CY, "0")
    read, examine = [], reading.examine
    monkeypatch.setattr(reading, "examine", lambda f, t: read.append(f.name) or examine(f, t))
    late = from_canvas([CY, DI])
    for _ in range(2):
        rows = teacher.grade(files | late, ROSTER, *flags, name="submissions (1).zip")
        assert teacher.marks == {ANN: "3", BOB: "10", CY: "0", DI: "10"}
        assert [name for name in rows if "new work since your mark" in rows[name]["notes"]] == [CY]
    assert read == list(late) and len(sheet(teacher.out / "grades.csv")) == 4
    assert "Look at Cy Cole: new work" in teacher.run.out


@either_way
def test_a_list_whose_numbers_have_shifted_moves_nothing(teacher, flags):
    def numbered(names):
        return "ID,Name\n" + "\n".join(f"{n},{name}" for n, name in enumerate(names, start=1))

    teacher.grade(files := from_canvas(FOUR), numbered(FOUR), *flags)
    override(teacher, ANN, "1")
    override(teacher, CY, "3", comment="Hers")
    teacher.grade(files, numbered(["Abe Alder", BOB, "Bea Beech", CY, DI]), *flags)
    assert teacher.marks == {"Abe Alder": "", BOB: "10", "Bea Beech": "", CY: "3", DI: "10"}
    teacher.grade(files, numbered(FOUR), *flags)
    assert teacher.marks[ANN] == "1" and teacher.students[CY]["comment"] == "Hers"


def test_a_newer_roster_moves_nobodys_mark_but_finds_a_newcomers_file(teacher):
    files = {f"{stem}.png": crop(played("Me")) for stem in ("Sam", "Eli Elder", "Ann")}
    teacher.enter("Week 1", files, "Sam Sage\nAnn Ash\nAnn Lee")
    teacher.enter("Week 2", {}, "Sam Sage\nSamuel Park\nEli Elder\nAnn Ash")
    marks = {name: marks["Week 1"] for name, marks in teacher.book.items()}
    assert marks == {"Sam Sage": 10, "Samuel Park": None, "Eli Elder": 10, "Ann Ash": None}
    assert "drops Ann Lee" in teacher.run.out


@either_way
def test_a_workbook_that_was_left_open_invents_nothing(teacher, flags):
    teacher.grade(files := from_canvas(FOUR), ROSTER, *flags)
    left_open = openpyxl.load_workbook(teacher.out / "grades.xlsx")
    override(teacher, ANN, "3")
    teacher.grade(files, ROSTER, "--points", 20, *flags)
    left_open["Students"]["G3"] = 5
    for anns in ("3", "4"):  # the second time, Bob's 5 is an old edit, and undoes nothing
        left_open.save(teacher.out / "grades.xlsx")
        teacher.grade(files, ROSTER, "--points", 20, *flags)
        assert teacher.marks == {ANN: anns, BOB: "5" if anns == "3" else "6", CY: "20", DI: "20"}
        override(teacher, ANN, "4")
        override(teacher, BOB, "6")
        teacher.grade(files, ROSTER, "--points", 20, *flags)


@pytest.mark.parametrize("typed", ["80%", "75", "-5", "5/10", "10-May", "#DIV/0!", "1O", "B+"])
def test_an_odd_mark_is_asked_about_and_never_passed_on(teacher, typed):
    roster = "Student,ID,Section,Week 1 (5)\nAnn Ash,1001,7B,\nBob Birch,1002,7B,"
    teacher.enter("Week 1", files := from_canvas([ANN, BOB]), roster)
    book = openpyxl.load_workbook(teacher.out / "grades.xlsx")
    cell = book["Students"]["G2"]
    cell.value, cell.number_format = (0.8, "0%") if typed == "80%" else (typed, "@")
    book.save(teacher.out / "grades.xlsx")
    teacher.enter("Week 1", files)
    assert f'Ann Ash: "{typed}" is not a number from 0 to 10' in teacher.run.out
    assert list(sheet(teacher.out / "import.csv"))[1:] == [BOB]
    assert teacher.book[ANN] == {"Week 1": None}


def test_a_game_counts_for_one_assignment_only(teacher):
    teacher.enter("Week 1", files := from_canvas([ANN]), ROSTER)
    rows = teacher.enter("Week 2", files | from_canvas([BOB]))
    assert rows[ANN]["status"] == "unsure" and "handed in for Week 1" in rows[ANN]["notes"]
    assert [teacher.book[ANN], teacher.book[BOB]] == [
        {"Week 1": 10, "Week 2": None},
        {"Week 1": None, "Week 2": 10},
    ]


def test_marking_by_decisions_says_how_many_marks_rest_on_few(teacher):
    teacher.grade(from_canvas(FOUR), ROSTER, "--mark-by", "decisions")
    counts = [row["decisions"].rpartition(" ")[2] for row in teacher.students.values()]
    few = sum(count == "none" or int(count) < 3 for count in counts)
    assert f"{few} mark{'s rest' if few > 1 else ' rests'} on fewer than 3" in teacher.run.out


def test_the_book_command(teacher, dicegame, tmp_path):
    assert "no classes yet" in dicegame("book").out
    teacher.enter("Week 1", from_canvas([ANN, BOB]), f"{ROSTER}\n<b>=Eve</b>")
    override(teacher, BOB, "excused", comment="<i>Get well</i>")
    teacher.enter("Week 1/2", from_canvas([ANN], PIG), None, "--points", "7.5", code=PIG)
    assert dicegame("book").out == "CS 115\n" and '"CS 115"' in dicegame("book", "Art").err
    first, second, *_ = map(json.loads, dicegame("book", "CS 115", "--json").out.splitlines())
    assert first == {"student": ANN, "id": "", "marks": {"Week 1": 10, "Week 1/2": 7.5}}
    assert second["marks"] == {"Week 1": "EX", "Week 1/2": None}
    out = tmp_path / "term"
    assert dicegame("book", "CS 115", "-o", out).status == 0
    rows = openpyxl.load_workbook(out / "all weeks.xlsx")["Marks"].iter_rows(values_only=True)
    assert list(rows)[1:3] == [(ANN, None, 10, 7.5), (BOB, None, "EX", None)]
    pages = {path.stem: path.read_text("utf-8") for path in (out / "Week 1" / "feedback").iterdir()}
    assert len(pages) == 5 and "10 out of 10" in pages[ANN] and BOB not in pages[ANN]
    assert "Excused" in pages[BOB] and "&lt;i&gt;Get well" in pages[BOB]


@pytest.mark.parametrize("name", ["7B: Maths/Art?", "..", "con", "100%41", "数学"])
def test_any_name_will_do_for_a_class(teacher, home, name):
    teacher.grade({}, ROSTER, "--class", name, "--name", "Week 1")
    assert [(name_of(path), path.parent) for path in class_files()] == [(name, home / "classes")]


def test_a_folder_from_the_first_release_moves_into_a_class_but_not_to_another_week(teacher):
    shutil.copytree(DATA / "marks-1", teacher.out)
    files = {path.name: path.read_bytes() for path in (DATA / "hand-ins-1" / "class").iterdir()}
    teacher.enter("Week 1", files, "Zoë\nJosé\nAnn\nBob", code="WE7X-9Y4C")
    assert teacher.marks == {"Zoë": "10", "José": "4", "Ann": "10", "Bob": "7.5"}
    assert not any("new work" in row["notes"] for row in teacher.students.values())
    shutil.rmtree(teacher.out)
    shutil.copytree(DATA / "marks-1", teacher.out)
    teacher.grade({f"{name}.png": crop(played(name)) for name in ("Ann", "Bob")}, "Ann\nBob\nJosé")
    assert teacher.marks == {"Ann": "10", "Bob": "10", "José": ""}


def test_an_old_folders_marks_keep_their_scale(teacher):
    shutil.copytree(DATA / "marks-1", teacher.out)
    put(teacher.out / "index.html", "<div><b>8.2</b>average, of 10</div>")
    files = {path.name: path.read_bytes() for path in (DATA / "hand-ins-1" / "class").iterdir()}
    teacher.grade(files, "Ann\nBob\nZoë\nJosé", "--points", 20, code="WE7X-9Y4C")
    assert "Bob: your mark was out of 10, and now it is 20" in teacher.run.out


def test_corrections_in_a_sheet_that_stays_open(teacher):
    teacher.grade(files := from_canvas(FOUR), ROSTER)
    opened = (teacher.out / "students.csv").read_bytes()
    for typed in ("7", "8", "7", ""):
        put(teacher.out / "students.csv", opened)
        override(teacher, CY, typed)
        assert teacher.grade(files, ROSTER)[CY]["override"] == (typed or "7")
    assert 'without your "7" for Cy Cole, which stays' in teacher.run.out


def test_a_rows_name_counts_for_more_than_its_ref(teacher):
    rows = teacher.grade(files := from_canvas([ANN, BOB]), ROSTER)
    override(teacher, DI, "3", ref=rows[ANN]["ref"])
    type_in(teacher.out / "students.csv", ANN, ref=rows[DI]["ref"])
    teacher.grade(files, ROSTER)
    assert teacher.marks == {ANN: "10", BOB: "10", CY: "", DI: "3"}


@pytest.mark.parametrize(
    ("before", "after", "marks"),
    [
        ("Li Wei,50013", "Wei Li,60078", [""]),
        ("Maria Garcia Lopez,50013", "Maria Garcia,60078", [""]),
        ("Bob Brich,50013", "Bob Birch,50013", ["6"]),
        ("Ann Ash,1", "Ann Lee,1", [""]),
        ("Sam Lee,50012\nSam Lee,50013", "Sam Lee,50013\nSam Lee,50012", ["6", ""]),
    ],
)
def test_who_is_the_same_student_on_a_newer_list(teacher, before, after, marks):
    teacher.enter("Week 1", {}, f"Name,Student ID\n{before}")
    *header, last = (teacher.out / "students.csv").read_text("utf-8").splitlines()
    cells = last.split('","')
    put(
        teacher.out / "students.csv",
        "\n".join([*header, '","'.join([*cells[:6], "6", *cells[7:]])]),
    )
    teacher.enter("Week 1", {})
    teacher.enter("Week 1", {}, f"Name,Student ID\n{after}")
    with (teacher.out / "students.csv").open(encoding="utf-8-sig") as file:
        assert [row["override"] for row in csv.DictReader(file)] == marks
    assert ("6" in marks) != ("no longer a row" in teacher.run.out)


def test_one_folder_shared_by_two_classes_or_used_with_and_without_one(teacher):
    teacher.enter("Week 1", files := from_canvas(FOUR), ROSTER)
    override(teacher, ANN, "5")
    teacher.grade(from_canvas(FOUR), ROSTER, "--class", "Art", "--name", "Week 1")
    assert teacher.enter("Week 1", files)[ANN]["override"] == "5"
    teacher.grade(files, ROSTER)
    override(teacher, ANN, "9")
    teacher.grade(files, ROSTER)
    assert teacher.enter("Week 1", files)[ANN]["override"] == "9"


def test_work_that_comes_after_a_comment_needs_a_look(teacher):
    teacher.enter("Week 1", {}, ROSTER)
    override(teacher, ANN, "", comment="Nothing received")
    assert "new work" in teacher.enter("Week 1", from_canvas([ANN]))[ANN]["notes"]


# Nothing is lost


@either_way
def test_two_regrades_at_once(teacher, flags):
    teacher.grade(from_canvas(FOUR), ROSTER, *flags)
    override(teacher, ANN, "3")
    command = ["grade", teacher.folder / "submissions.zip", "-o", teacher.out, *flags]
    command += ["--roster", teacher.folder / "roster.csv", "--quick", "--points"]
    runs = [spawn(*command, points) for points in (20, 30)]
    assert [run.communicate(timeout=120)[1] for run in runs] == ["", ""]
    assert [row["override"] for row in teacher.students.values()] == ["3", "", "", ""]


DECIDER = """
from itertools import count
from dicegame.grading.classes import open_class
from dicegame.grading.entries import Decision, Kind
book = open_class("CS 115")
for number in count():
    book.decide(1, "", [Decision(Kind.COMMENT, str(number), student) for student in (1, 2)])
    print(number, flush=True)
    if number % 5 == 0:
        book.back_up("test")
"""


def test_a_kill_loses_no_decision_and_leaves_no_half_of_one(teacher):
    """DICEGAME_KILLS=300 makes a long run of it."""
    teacher.enter("Week 1", from_canvas(FOUR), ROSTER)
    chooser = random.Random(1)
    for _ in range(int(os.environ.get("DICEGAME_KILLS", 8)) // 2):
        with subprocess.Popen(
            [sys.executable, "-c", DECIDER], cwd=ROOT, stdout=subprocess.PIPE
        ) as run:
            said = run.stdout.readline()
            time.sleep(chooser.uniform(0, 0.1))
            run.kill()
            last = int((said + run.stdout.read()).split()[-1])
        with closing(open_class("CS 115")) as book:
            book.check()
            first, second = (int(decision.value) for decision in book.decisions(1).values())
        assert first == second and first in (last, last + 1)
    for backup in backups_of(path_of("CS 115")):
        Book(backup).close()


def test_a_full_disk_is_named_and_changes_nothing(teacher, monkeypatch):
    teacher.enter("Week 1", files := from_canvas([ANN]), ROSTER)
    override(teacher, ANN, "3")
    teacher.enter("Week 1", files)
    connect = sqlite3.connect

    def connect_to_a_full_disk(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA max_page_count = 1")  # which means no more pages than it has
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_to_a_full_disk)
        teacher.enter("Week 1", from_canvas(FOUR), status=1)
        assert "the disk is full" in teacher.run.err
        with closing(open_class("CS 115")) as book, pytest.raises(Refused, match="disk is full"):
            book.decide(
                1, "", [Decision(Kind.MARK, "1", 1), Decision(Kind.COMMENT, "x" * 10**5, 1)]
            )
    assert [marks["Week 1"] for marks in teacher.book.values()] == [3, None, None, None]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"x" * 100 + data[100:],
        lambda data: data[:8192] + b"\xff" * 40_000 + data[48_192:],
    ],
    ids=["emptied", "cut", "header", "middle"],
)
def test_a_damaged_book_is_never_overwritten_and_a_backup_restores_it(teacher, dicegame, damage):
    teacher.enter("Week 1", files := from_canvas([ANN]), ROSTER)
    override(teacher, ANN, "3")
    teacher.enter("Week 1", files)
    teacher.enter("Week 2", from_canvas([BOB]))
    path = path_of("CS 115")
    put(path, damaged := damage(path.read_bytes()))
    teacher.enter("Week 3", from_canvas(FOUR), ROSTER, status=1)
    assert "damaged" in teacher.run.err and "damaged" in dicegame("book", "CS 115").err
    assert path.read_bytes() == damaged
    restore(path, backups_of(path)[0])
    assert teacher.book[ANN] == {"Week 1": 3}
    assert [kept.read_bytes() for kept in path.parent.rglob("*.damaged")] == [damaged]
    teacher.enter("Week 1", files)
    assert "data:image/jpeg" in (teacher.out / "index.html").read_text("utf-8")


def test_a_book_from_a_newer_version_is_left_alone(teacher):
    teacher.enter("Week 1", {}, ROSTER)
    with closing(sqlite3.connect(path_of("CS 115"))) as db:
        db.execute("PRAGMA user_version = 99")
    teacher.enter("Week 1", {}, status=1)
    assert "newer Dice Games" in teacher.run.err


@pytest.mark.parametrize("name", ["all weeks as you left it.xlsx", "all weeks.csv"])
def test_the_terms_own_sheets_are_not_hand_ins(teacher, name):
    teacher.out = teacher.folder / "in"
    rows = teacher.grade(from_canvas([ANN]) | {name: "marks"}, name="in")
    assert len(rows) == 1 and name not in sheet(teacher.out / "grades.csv")
