"""Rosters as spreadsheets save them, and files as course sites and students name them."""

import csv
import io
from datetime import timedelta

import openpyxl
import pytest

from dicegame.grading.roster import read_roster

from ..support.games import NOON, new, play_out, write_record

NAMES = ["Ann Ash", "José Muñoz", "Zoë O'Neil"]
MOODLE = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Feedback comments\n"
    "Participant 2001,Ann Ash,a@example.org,Submitted for grading - 2 hours late,,10.00,\n"
    "Participant 2002,Bob Birch,b@example.org,No submission,,10.00,Earlier words\n"
)


def workbook(*rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


LISTS = {
    "a name a line": "Ann Ash\nJosé Muñoz\n\nZoë O'Neil\n".encode(),
    "Windows": "Name\r\nAnn Ash\r\nJosé Muñoz\r\nZoë O'Neil\r\n".encode("cp1252"),
    "two columns": "Ann,Ash\nJosé,Muñoz\n,\nZoë,O'Neil".encode("utf-8-sig"),
    "semicolons": "Nachname;Vorname\nAsh;Ann\nMuñoz;José\n;\nO'Neil;Zoë\n".encode("cp1252"),
    "Unicode text": "First name\tLast name\nAnn\tAsh\nJosé\tMuñoz\nZoë\tO'Neil".encode("utf-16"),
    "a title": "Class 7B\n\nAnn Ash\nJosé Muñoz\nZoë O'Neil\n".encode(),
    "a title and a header": "Students;\nID;Name\n1;Ann Ash\n2;José Muñoz\n3;Zoë O'Neil".encode(),
    "sep=": "sep=;\nID;Student\n1;Ann Ash\n2; José  Muñoz \n3;Zoë O'Neil".encode(),
    "a workbook": workbook(["Period 3"], [], ["First", "Last"], *map(str.split, NAMES)),
}


def roster_of(tmp_path, data):
    (tmp_path / "roster").write_bytes(data)
    return [student.name for student in read_roster(tmp_path / "roster").students.values()]


@pytest.mark.parametrize("kind", LISTS)
def test_a_plain_list(tmp_path, kind):
    assert roster_of(tmp_path, LISTS[kind]) == NAMES


@pytest.mark.parametrize(
    "text", ['"Ash, Ann"\n"Birch, Bob"', "Ash, Ann\nBirch, Bob", "Name\nAsh, Ann\nBirch, Bob"]
)
def test_last_name_first(tmp_path, text):
    assert roster_of(tmp_path, text.encode()) == [
        "Ash, Ann",
        "Birch, Bob",
    ]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Дмитрий Иванов", "Анна Петрова", "Сергей Смирнов", "Ольга Кузнецова"], "cp1251"),
        (["Łukasz Woźniak", "Małgorzata Dąbrowska", "Paweł Wiśniewski", "Michał Zając"], "cp1250"),
        (["Søren Kjær", "François Lefèvre", "Ines Gonçalves", "Jürgen Weiß"], "cp1252"),
        (["Ayşe Yılmaz", "Çağrı Öztürk", "İbrahim Şahin", "Gül Doğan"], "cp1254"),
        (["李雷", "韩梅梅", "王伟", "张静"], "cp936"),
    ],
    ids=["Cyrillic", "Polish", "Western", "Turkish", "Chinese"],
)
def test_windows_code_pages(tmp_path, names, encoding):
    assert roster_of(tmp_path, "\r\n".join(names).encode(encoding)) == names


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no students"),
        (b"Name\n", "no students"),
        (b"ID,SIS Login ID,Section\n1,aash,7B", "no column of names"),
        (b"%PDF-1", "not a CSV"),
        (b"PK\3\4", "workbook"),
    ],
)
def test_a_roster_that_cannot_be_used_stops_the_grading(dicegame, tmp_path, data, cause):
    (tmp_path / "list.csv").write_bytes(data)
    run = dicegame("grade", tmp_path, "-o", tmp_path / "out", "--roster", tmp_path / "list.csv")
    assert run.status == 1 and "list.csv: " in run.err and cause in run.err
    assert not (tmp_path / "out").exists()


@pytest.fixture
def grade(dicegame, tmp_path):
    """Grade files with these names, each a game between the given players or the given text."""

    def run(files, roster=None, *flags):
        for name, players in files.items():
            (path := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(players, str):
                path.write_text(players)
            else:
                write_record(path, players if hasattr(players, "steps") else game(*players))
        if roster:
            (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
            flags = ("--roster", tmp_path / "roster.csv", *flags)
        run.said = dicegame("grade", tmp_path / "class", "-o", tmp_path / "out", *flags)
        assert run.said.status == 0, run.said.err
        return run.sheet("students.csv")

    def sheet(name):
        with (tmp_path / "out" / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    run.sheet = sheet
    return run


def game(*players):
    return play_out(new("balut", players, seed=25))


def statuses(rows):
    return {row["student"]: row["status"] for row in rows}


BLACKBOARD = "Week 3_aash_attempt_2026-10-05-21-26-03"


@pytest.mark.parametrize(
    "name",
    [
        "ashann_1001_5001_game.json",
        "Ann Ash_2001_assignsubmission_file/game.json",
        "Ann Ash_2001_assignsubmission_file_/game.json",
        "Ann Ash_2001_assignsubmission_file_game.json",
        f"{BLACKBOARD}_game.json",
        "101-77 - Ann Ash - Oct 5, 2026 926 PM/game.json",
        "101-77 - Ann Ash - Oct 5, 2026 926 PM - game.json",
        "Week 3/Ash, Ann/IMG_20261005_2126_01.json",
        "ann_ash_balut_final (2).json",
        "AnnAsh.json",
    ],
)
@pytest.mark.parametrize("roster", ["Ann Ash\nAnn Lee\nBob Birch", None], ids=["roster", "none"])
def test_every_way_of_naming_a_file(grade, name, roster):
    receipt = {f"{BLACKBOARD}.txt": "Name: Ann Ash (aash)\n"} if "attempt" in name else {}
    found = [row for row in grade({name: ["Player 1"], **receipt}, roster) if row["file"]]
    assert [(row["file"], row["status"], row["mark"]) for row in found] == [(name, "ok", "10")]
    assert "".join(filter(str.isalpha, found[0]["student"].lower())) in ("annash", "ashann")


def test_what_is_unsure_is_said_to_be(grade):
    roster = "Ann Ash\nAnn Lee\nChristopher Cole\nDi Dale\nDi Dale\nEve Elm\nEve Ek\nFay Fern"
    files = {
        "ann.json": ["Ann"],
        "Chris Cole.json": ["Chris"],
        "Di Dale.json": ["Di"],
        "eve.json": ["Eve Elm"],
        "stranger.json": ["Gus"],
    }
    rows = grade(files, roster)
    assert [row["status"] for row in rows] == [*["unsure"] * 5, "ok", "missing", "missing"]
    assert [row["mark"] for row in rows] == [*[""] * 5, "10", "", ""]
    reasons = {row["file"]: row["reason"] for row in grade.sheet("grades.csv")}
    assert (
        "perhaps Ann Ash or Ann Lee" in reasons["ann.json"] and "nobody" in reasons["stranger.json"]
    )


def test_a_file_with_no_telling_name_goes_to_the_players_in_it(grade):
    files = {"balut_Ann_Bob_2026-10-05_212603.json": ["Ann", "Bob B"], "game (1).json": ["Cy Cole"]}
    assert set(statuses(grade(files, "Ann Ash\nBob Birch\nCy Cole")).values()) == {"ok"}
    assert statuses(grade(files)) == {"Ann": "ok", "Bob B": "ok", "Cy Cole": "ok"}


@pytest.mark.parametrize("roster", ["Ann Ash\nBob Birch\nCy Cole\nDi Dale\nEve Elm", None])
def test_with_one_seed_for_all_the_same_moves_are_no_copy(grade, roster):
    pair = game("Ann", "Bob")
    files = {
        "ashann_1_10_g.json": pair,
        "ashann_1_11_again.json": pair,
        "birchbob_2_12_g.json": pair,
        "colecy_3_13_g.json": pair,
        "daledi_4_14_g.json": ["Player 1"],
        "elmeve_5_15_g.json": ["Player 1"],
    }
    rows = grade(files, roster, "--seed", 25)
    assert [row["status"] for row in rows] == ["ok", "ok", "copy", "ok", "ok"]
    copies = [row["copies"] for row in grade.sheet("grades.csv")]
    assert copies[:3] == ["colecy_3_13_g.json"] * 3 and copies[4:] == ["", ""]


def test_the_latest_attempt_is_told_by_the_sites_own_clock(grade):
    times = ["Oct 5, 2026 1105 PM", "Oct 5, 2026 926 PM", "Sep 30, 2026 1159 PM"]
    (row,) = grade({f"101-77 - Ann Ash - {time}/g.json": ["Ann"] for time in times})
    assert times[0] in row["file"]


def test_of_two_tries_the_one_played_later_counts(grade):
    early, late = game("Ann"), game("Ann")
    early.played_at, late.played_at = NOON, NOON + timedelta(hours=1)
    for first, second in (("a", "b"), ("b", "a")):
        (row,) = grade({f"Ann Ash/{first}.json": late, f"Ann Ash/{second}.json": early}, "Ann Ash")
        assert row["file"] == f"Ann Ash/{first}.json"


def test_a_copy_under_other_names_does_not_pass_as_a_partners(grade):
    original, renamed = game("Ann", "Bob"), game("Di", "Cy")
    renamed.id = original.id
    rows = grade({"ashann_1_10_g.json": original, "colecy_3_13_g.json": renamed})
    assert [row["status"] for row in rows] == ["copy", "copy"]


def test_a_moodle_worksheet_comes_back_with_marks_and_feedback(grade):
    rows = grade(
        {"A. Ash_2001_assignsubmission_file/g.json": ["Ann"]}, MOODLE, "--mark-by", "decisions"
    )
    assert [(row["id"], row["late"]) for row in rows] == [("2001", "late"), ("2002", "")]
    (ann,) = grade.sheet("import.csv")
    assert list(ann) == MOODLE.split("\n")[0].split(",") and ann["Grade"] == "10"
    assert "no decisions that mattered" in ann["Feedback comments"]


@pytest.mark.parametrize(
    ("columns", "cells", "flags", "chosen"),
    [
        ("Quiz (1)", "4", [], "Dice Games: Balut"),
        ("Essay (1),Week 3 (2)", ",", [], "Dice Games: Balut"),
        ("Essay (1),Balut game (2)", ",", [], "Balut game (2)"),
        ("Essay (1),Week 3 (2)", ",3", ["--column", "week 3", "--replace"], "Week 3 (2)"),
    ],
)
def test_marks_go_in_the_right_canvas_column_or_a_new_one(grade, columns, cells, flags, chosen):
    roster = f'Student,ID,Section,{columns}\n"Ash, Ann",1001,7B,{cells}\n'
    grade({"ashann_1001_5_g.json": ["Ann"]}, roster, "--game", "balut", *flags)
    _points_possible, row = grade.sheet("import.csv")
    assert [column for column, cell in row.items() if cell == "10"] == [chosen]
    assert chosen in grade.said.out


def test_nothing_typed_in_a_sheet_is_lost(grade, tmp_path):
    files, out = {"Ann Ash.json": ["Ann"], "Bob Birch.json": ["Bob"]}, tmp_path / "out"
    grade(files, "ID,Name\n00123,Ann Ash\n7,Bob Birch")
    (out / "students.csv").write_text(
        "student,id,override,comment\n?? Ash,123,9,'=fine\nBob Birch,7,3,\n"
    )
    lines = (out / "grades.csv").read_text("utf-8-sig").splitlines()
    (out / "grades.csv").write_text(f"{lines[0]},Seen\n{lines[1]},yes\n{lines[2]},\n")
    (ann,) = grade(files, "ID,Name\n00123,Ann Ash")
    assert (ann["override"], ann["comment"]) == ("9", "'=fine")
    assert [row["Seen"] for row in grade.sheet("grades.csv")] == ["yes", ""]
    assert "no longer a row for Bob Birch" in grade.said.out
    assert "Bob Birch,7,3" in next(out.glob("students as you left it*")).read_text()


def test_a_deleted_column_loses_nothing_and_an_odd_override_is_pointed_out(grade, tmp_path):
    grade(files := {"Ann Ash.json": ["Ann"]})
    for sheet in ("student,override,comment\nAnn Ash,8,Good\n", "student,override\nAnn Ash,1O\n"):
        (tmp_path / "out" / "students.csv").write_text(sheet)
        (ann,) = grade(files)
    assert (ann["override"], ann["comment"]) == ("1O", "Good")
    assert '"1O" is not a number' in grade.said.out
