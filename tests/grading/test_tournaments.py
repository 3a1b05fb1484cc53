"""A tournament as an assignment: its marks, its desk, its standings and its files."""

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

from dicegame.grading.book_file import FORMAT, TABLES
from dicegame.grading.classes import open_class, open_or_create, path_of
from dicegame.grading.contests import CONTESTS
from dicegame.grading.entries import Coursework
from dicegame.grading.marking import Marking
from dicegame.lab import duel
from dicegame.lab.arena import arena_for
from dicegame.lab.strategy import from_table, to_file
from dicegame.model.catalogue import find_game
from dicegame.storage import desktop
from dicegame.view.window.events import Typed

from ..support.desk import add, marks, set_tournament, start_class, type_at_desk
from ..support.games import DATA, ROOT
from ..support.school import (
    NAMES,
    canvas_name,
    crop,
    entry,
    gradebook,
    played,
    put,
    sheet,
    sortable,
    type_in,
)
from ..view.layout import cut_short, faults

ANN, BOB, CY, DI, EVE, FAY, GUS = SEVEN = NAMES[:7]
ROSTER = gradebook(SEVEN)


def sent(name, threshold=8, author=None):
    return {
        canvas_name(name, "mine.strategy"): entry(name if author is None else author, threshold)
    }


def set_in_book(contest="over-12"):
    with closing(open_or_create(path_of("CS 115"))) as book:
        book.add_assignment(Coursework("Cup", "2026-10-05", contest_key=contest))


@pytest.fixture
def enter(teacher):
    """Grades a download for a tournament of Over 12, and returns the rows by spoken name."""
    set_in_book()

    def enter(files, *flags, roster=ROSTER, **options):
        rows = teacher.enter("Cup", files, roster, *flags, code=None, **options) or {}
        return {" ".join(reversed(name.split(", "))): row for name, row in rows.items()}

    return enter


@pytest.fixture
def book(driver, tmp_path):
    start_class(driver, tmp_path, ROSTER)
    set_tournament(driver, "over-12", name="Cup", points="5")
    return driver


def standings(driver):
    """The names on the projector, from the top."""
    driver.click("standings")
    driver.wait_for("Against Expert")
    assert not faults(driver.screen)
    table = driver.texts[driver.texts.index("Against Expert") :]
    driver.click("back")
    return [text for text in table if text in SEVEN]


def test_only_a_students_own_entry_for_the_game_is_marked_unasked(enter, teacher, tmp_path):
    ran = tmp_path / "ran"
    rows = enter(
        sent(ANN)
        | sent(BOB, author=ANN)
        | {
            canvas_name(CY, "a.strategy"): entry(CY, game="pig"),
            canvas_name(DI, "a.strategy"): entry(DI)[:-30],
            canvas_name(EVE, "a.py"): f"open({str(ran)!r}, 'w')".encode(),
            canvas_name(FAY): crop(played(FAY)),
        }
    )
    assert [(row["status"], row["mark"]) for row in rows.values()] == [
        *[("ok", "10"), ("wrong student", ""), ("wrong game", ""), ("unreadable", "")],
        *[("not a strategy", ""), ("not a strategy", ""), ("missing", "")],
    ]
    causes = {BOB: f"saved by {ANN}", CY: "one turn, not Over 12", DI: "cut short"}
    for name, cause in (causes | {EVE: "Save to hand in", FAY: "a picture"}).items():
        assert cause in rows[name]["notes"]
    assert not ran.exists() and ANN not in rows[BOB]["feedback"]
    left_out = [
        row["name"] for row in sheet(teacher.out / "standings.csv").values() if row["problem"]
    ]
    assert left_out == list(map(sortable, SEVEN[1:6]))


@pytest.mark.parametrize("roster", [ROSTER, None])
def test_equal_files_are_not_copies_but_a_classmates_name_is_asked_about(enter, roster):
    files = sent(ANN, author="me") | sent(BOB, author="me") | sent(CY) | sent(DI, author=CY)
    rows = list(enter(files, roster=roster).values())
    assert [row["status"] for row in rows[:4]] == ["ok", "ok", "ok", "wrong student"]


@pytest.mark.parametrize(
    ("file", "author", "owner"),
    [
        ("x.strategy", ANN, ANN),
        ("renamed.txt", ANN, ANN),
        ("Ann-Over-12.strategy", "Ann", ANN),
        ("Ann Ash/Annie-Over-12.strategy", "Annie", ANN),
        ("bob birch.strategy", "", BOB),
        ("x.strategy", "Ann", None),
        ("x.strategy", "", None),
        ("Ann.strategy", BOB, None),
        ("Ann-Other-Over-12.strategy", "Ann Other", None),
        ("Ann Ash/Bob-Birch-Over-12.strategy", BOB, None),
    ],
)
def test_the_author_plays_the_part_of_the_name_in_a_game(enter, file, author, owner):
    rows = enter({file: entry(author)})
    assert [name for name, row in rows.items() if row["mark"]] == [owner] * bool(owner)


def test_an_unsigned_twin_of_a_placed_entry_is_still_asked_about(enter, teacher):
    enter({"Ann Ash.strategy": entry(""), "x.strategy": entry("")})
    assert "1 file belongs to no student for sure: x.strategy" in teacher.run.out


def test_the_latest_valid_entry_counts(enter):
    first, second = sent(ANN, 3), sent(ANN, 9)
    damaged = {canvas_name(ANN, "b.strategy"): b"{"}
    assert enter(first | second | damaged)[ANN]["file"] in second
    assert enter(first | second)[ANN]["file"] in second
    back_again = sent(ANN, 3)
    assert enter(back_again)[ANN]["file"] in back_again
    assert enter(entry(ANN, 5), name="late.strategy")[ANN]["file"] == "late.strategy"
    assert enter(back_again)[ANN]["file"] == "late.strategy"


def test_the_export_has_the_labs_standings_under_the_books_names(
    enter, teacher, dicegame, tmp_path
):
    enter(sent(ANN, 3, "Annie") | sent(BOB, 9) | sent(CY, 11), "--points", "4")
    assert (
        dicegame("lab", "tournament", tmp_path / "submissions.zip", "-o", tmp_path / "lab").status
        == 0
    )
    ours, labs = (sheet(folder / "standings.csv") for folder in (teacher.out, tmp_path / "lab"))
    assert list(ours) == ["Birch, Bob", "Cole, Cy", "Ash, Ann"]
    assert [row | {"name": ""} for row in ours.values()] == [
        r | {"name": ""} for r in labs.values()
    ]
    page = (teacher.out / "feedback" / f"{CY}.html").read_text("utf-8")
    chance = float(ours["Cole, Cy"]["win_chance"])
    assert (
        all(text in page for text in ("4 out of 4", "2 of 3", f"{chance:.2%}")) and BOB not in page
    )
    assert teacher.book["Ash, Ann"] == {"Cup": 4} and b"1001" in teacher.imported
    assert dicegame("book", "CS 115", "-o", tmp_path / "all").status == 0
    assert sheet(tmp_path / "all" / "Cup" / "standings.csv") == ours


@pytest.mark.parametrize(
    "flags", [("--game", "pig"), ("--programs", "pig"), ("--mark-by", "decisions"), ("--seed", "1")]
)
def test_grade_refuses_another_kinds_settings(enter, teacher, flags):
    enter(sent(ANN), *flags, status=1)
    assert "is a tournament" in teacher.run.err and not teacher.book


def test_each_kind_of_assignment_reads_the_same_files_in_its_own_way(enter, teacher):
    files = sent(ANN) | {canvas_name(BOB): crop(played(BOB))}
    for _ in range(2):
        rows = teacher.enter("Game", files, ROSTER)
        assert (
            "not a tournament" in rows["Ash, Ann"]["notes"] and rows["Birch, Bob"]["mark"] == "10"
        )
        assert "1 file is a strategy" in teacher.run.out
        teacher.enter("Code", files, ROSTER, "--programs", "twenty-one", code=None)
        assert "not a tournament" in sheet(teacher.out / "grades.csv")[next(iter(files))]["reason"]
        assert [row["status"] for row in enter(files).values()][:2] == ["ok", "not a strategy"]


@pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
def test_each_tournament_takes_only_its_own_game(driver, tmp_path, contest):
    start_class(driver, tmp_path, ROSTER)
    set_tournament(driver, contest.key)
    games = [(each.game, each.rules) for each in CONTESTS.values()] + [("pig", {"target": 20})]
    files = {f"{n}.strategy": entry(n, 9, g, **r) for n, (g, r) in zip(SEVEN, games, strict=False)}
    add(driver, tmp_path / "in.zip", files)
    owner = SEVEN[list(CONTESTS).index(contest.key)]
    assert [name for name, mark in marks(driver).items() if mark] == [owner]
    driver.click("back", f"cell:1:{SEVEN.index(owner) + 1}")
    assert driver.shows("total of 9") and driver.shows(contest.title) and not faults(driver.screen)


@pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
def test_following_the_steps_on_the_board_earns_the_mark(driver, tmp_path, home, contest):
    driver.click("lab", "press:Build", "press:game", f"press:game {contest.in_lab}")
    driver.type("type:Your name", ANN)
    driver.click("press:Save to hand in", "menu")
    (saved,) = (home / "screenshots").glob("*.strategy")
    start_class(driver, tmp_path, ROSTER)
    set_tournament(driver, contest.key)
    add(driver, tmp_path / saved.name, saved.read_bytes())
    assert marks(driver)[ANN] == "10"
    driver.click("back", "settings")
    assert driver.shows(f'then Build. 2 Pick "{contest.in_lab}"')
    assert not faults(driver.screen) and not cut_short(driver.screen)


def test_the_three_kinds_are_plain_to_see_and_the_steps_name_the_game(driver, tmp_path):
    start_class(driver, tmp_path, ROSTER)
    driver.click("assign")
    for kind in ("programs", "tournament", "a_game", "tournament", "programs", "tournament"):
        driver.click(kind)
        assert {"a_game", "programs", "tournament"} <= set(driver.actions)
        assert not faults(driver.screen) and not cut_short(driver.screen)
    assert driver.shows("race to 100") and driver.shows("Save to hand in")
    driver.click("save")
    assert driver.shows("Pig to 100 tournament") and not faults(driver.screen)
    driver.click("standings")
    driver.wait_for("There are no entries yet.")


def test_changing_the_game_marks_the_entries_again(book, tmp_path):
    add(book, tmp_path / "in.zip", sent(ANN) | {"b.strategy": entry(BOB, game="pig")})
    book.click("back", "settings", "game:pig", "save")
    assert (marks(book)[ANN], marks(book)[BOB]) == ("", "5")


def test_the_standings_follow_late_entries_and_the_desk(book, tmp_path):
    files = sent(ANN, 3) | sent(BOB, 6) | sent(CY, 9, author=BOB) | {"x.strategy": entry("Q", 7)}
    add(book, tmp_path / "in.zip", files)
    book.click("back")
    assert standings(book) == [BOB, ANN]
    book.click("cell:1:3", "reply:1", "back")
    assert marks(book)[CY] == "5" and standings(book) == [CY, BOB, ANN]
    add(book, tmp_path / "late.strategy", entry(ANN, 9))
    book.click("back", "cell:1:2")
    type_at_desk(book, "mark", "0")
    book.click("next", "back", "desk", "someone_else", "pick:0", "back")
    assert standings(book) == [ANN, CY, DI]
    book.click("standings")
    book.wait_for("2 share first place")
    chance = (0.5 + sum(duel("over-12", "at:9", "at:7")[:2]) / 2) / 2
    assert (
        book.shows(f"first place {ANN} {CY}")
        and book.shows(f"{chance:.2%}")
        and "5" not in book.texts
    )


def test_a_stored_book_with_a_tournament_opens_whole(driver, dicegame, home):
    """Bob's entry has Ann's name in it, and was accepted. Cy sent a program."""
    (home / "classes").mkdir(parents=True)
    shutil.copy(DATA / "book-3" / "CS 115.sqlite3", home / "classes")
    lines = dicegame("book", "CS 115", "--json").out.splitlines()
    assert [json.loads(line)["marks"]["Cup"] for line in lines] == [5, 4, None, 5]
    driver.click("teachers", "open:CS 115")
    assert standings(driver) == [DI, BOB, ANN]


@pytest.mark.parametrize("sample", ["book-1", "book-2"])
def test_an_earlier_book_gains_a_tournament_and_keeps_its_marks(teacher, home, sample):
    (home / "classes").mkdir(parents=True)
    path = shutil.copy(DATA / sample / "CS 115.sqlite3", home / "classes")
    before = teacher.book
    set_in_book()
    teacher.enter("Cup", {"a.strategy": entry(ANN)}, code=None)
    assert teacher.book == {
        name: weeks | {"Cup": 10 if name == "Ash, Ann" else None} for name, weeks in before.items()
    }
    open_or_create(new := home / "new.sqlite3").close()
    with closing(sqlite3.connect(path)) as db, closing(sqlite3.connect(new)) as fresh:
        assert db.execute("PRAGMA user_version").fetchone() == (FORMAT,) > (2,)
        for table in TABLES:  # a backup copies the columns by their order
            sql = f"SELECT name FROM pragma_table_info('{table}')"
            assert db.execute(sql).fetchall() == fresh.execute(sql).fetchall()


def test_a_monkey_cannot_break_a_tournament(book, tmp_path, home, monkeypatch):
    monkeypatch.setattr(desktop, "subprocess", None)  # it presses nothing that opens a folder
    files = sent(ANN) | sent(BOB, author=ANN) | {"a.py": b"1", "b.strategy": b"{", "c": entry("Q")}
    add(book, tmp_path / "in.zip", files)
    paths = [
        tmp_path / "in.zip",
        put(tmp_path / "late.strategy", entry(CY)),
        tmp_path / "roster.csv",
    ]
    chooser, seen, shelf = random.Random(1), set(), book.app.stack[:3]
    book.window.ask_path = lambda *question: str(chooser.choice(paths))
    doors = [["standings"], ["desk"], ["settings"], ["add"], ["export"], ["assign", "tournament"]]
    for event in range(240):
        if event % 10 == 0:
            while len(book.app.stack) > len(shelf):
                book.app.back()
            book.settle()
            for action in ("select:1", *doors[event // 10 % len(doors)]):
                book.click(*{action}.intersection(book.actions))
        seen.add(type(book.app.activity).__name__)
        unsafe = ("back", "menu", "screenshot", "delete", "open_folder", "reveal", "hand_outs")
        regions = zip(book.screen.regions, book.actions, strict=True)
        places = [r.rect for r, name in regions if r.rect.w and name not in unsafe]
        if book.screen.fields and chooser.random() < 0.2:
            text = chooser.choice(["", "0", "3", "EX", "80%", "<b>é"])
            book.send(Typed(chooser.choice(book.screen.fields).action, text))
        elif places and len(book.app.stack) > len(shelf):
            place = chooser.choice(places)
            book.click_at(place.cx, place.cy)
        book.step()
        book.settle()
        assert not (home / "errors.log").exists()
    book.app.to_menu()
    assert {"StandingsScreen", "Desk", "AssignTournament", "Adding", "Export"} <= seen


GRADER = """
import sys
from itertools import count
from pathlib import Path
from dicegame.grading.batch import Settings, grade
from dicegame.grading.reading import Watcher
from dicegame.lab.strategy import at_threshold, from_file, to_file
folder, arena = Path(sys.argv[1]), from_file(Path(sys.argv[2]).read_bytes()).arena
for number in count():
    (source := folder / f"in {number}").mkdir(parents=True)
    for name in ("Ann Ash", "Bob Birch"):
        strategy = at_threshold(arena, 1 + number % 12)._replace(name=name)
        (source / f"{name} {folder.name}-{number}.strategy").write_bytes(to_file(strategy))
    grade(source, Path(sys.argv[3]), Settings(class_name="CS 115", name="Cup"), Watcher())
    print(number, flush=True)
"""


def test_a_kill_leaves_no_half_of_a_download_or_of_the_standings(enter, teacher, tmp_path):
    """DICEGAME_KILLS=300 makes a long run of it."""
    enter(sent(CY))
    chooser, sample = random.Random(1), DATA / "strategies-1" / "over-12.strategy"
    for kill in range(int(os.environ.get("DICEGAME_KILLS", 8)) // 4):
        command = [sys.executable, "-c", GRADER, tmp_path / str(kill), sample, teacher.out]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as run:
            assert run.stdout.readline().strip() == b"0"
            time.sleep(chooser.uniform(0, 0.2))
            run.kill()
        with closing(open_class("CS 115")) as book:
            book.check()
            ann, bob, *_ = Marking(book, book.assignment(1)).results
        assert ann.hand_in.batch == bob.hand_in.batch and ann.mark == bob.mark == "10"
        assert len(sheet(teacher.out / "standings.csv")) == 3
        assert [row["mark"] for row in enter(sent(CY)).values()][:4] == ["10", "10", "10", ""]


def test_last_tournaments_file_needs_a_look(book, tmp_path):
    add(book, tmp_path / "1.zip", sent(ANN) | sent(BOB))
    book.click("back")
    set_tournament(book, "over-12", name="Second cup", points="5")
    add(book, tmp_path / "2.zip", sent(ANN) | sent(BOB, 9))
    book.click("desk")
    assert book.shows("same file was handed in for Cup") and book.shows(
        "the same strategy as before"
    )
    opened = book.app.activity.opened
    first, second = (opened.marking(work.key).results for work in opened.assignments)
    assert [[r.mark for r in week[:2]] for week in (first, second)] == [["5", "5"], ["", "5"]]


def test_an_overridden_mark_is_struck_out_and_noted(enter, teacher):
    enter(sent(ANN))
    type_in(teacher.out / "students.csv", sortable(ANN), override="7")
    assert "counts is your 7, not 10" in enter(sent(ANN))[ANN]["notes"]
    (rules,) = (
        openpyxl.load_workbook(teacher.out / "grades.xlsx").worksheets[0].conditional_formatting
    )
    assert (str(rules.sqref), rules.rules[0].formula) == ("E2:E8", ['$G2<>""'])


def test_the_desk_has_room_to_describe_a_strategy_that_looks_at_the_scores(book, tmp_path):
    arena = arena_for(find_game("over-12"), {})
    rolls = arena.values_of("total") < 8 + arena.values_of("first")
    add(book, tmp_path / "in", {"mine.strategy": to_file(from_table(arena, ANN, rolls))})
    book.click("back", "cell:1:1")
    assert "From a total of 8" in book.texts and cut_short(book.screen) == ["Move…"]
