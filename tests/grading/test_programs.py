"""A programs assignment from the command line: from the download to import.csv."""

import pytest

from dicegame.checking.supplies import supplies

from ..checking.second_sheet_programs import SOLUTIONS
from ..support import cameras
from ..support.school import (
    DESIGN,
    NAMES,
    OVER_12,
    both_phases,
    canvas_name,
    gradebook,
    pdf_file,
    program,
    put,
    sent_to_canvas,
    sheet,
    slipped,
    sortable,
    type_in,
    word_file,
)
from ..support.sites import Canvas, Moodle

ANN, BOB, CY, DI = FOUR = NAMES[:4]
ROSTER = gradebook(FOUR)
RIGHT, WRONG, UNSURE = (f"print('{v}')\n".encode() for v in ("right", "wrong", "unsure"))
WINDOW = b"from graphics import *\n"
PHASE_1 = ("--programs", "twenty-one", "--part", "phase1")


def enter(teacher, files, *flags, roster=ROSTER, **options):
    return teacher.enter("Code", files, roster, *flags, code=None, **options)


def row(teacher, name):
    return teacher.students[sortable(name)]


def fill_in(teacher, name, **cells):
    type_in(teacher.out / "students.csv", sortable(name), **cells)


def test_a_class_of_30_goes_from_its_download_to_canvas(teacher):
    """The programs are really run. Most share a style, as equal programs are run only once."""
    canvas = Canvas(NAMES, {"Code (7)": 190, "Quiz (8)": 5}, {(ANN, "Quiz (8)"): "4"})
    slipping, broken, absent = NAMES[-3:]
    work = {name: both_phases("", n % 2) | {"design2.py": DESIGN} for n, name in enumerate(NAMES)}
    work[ANN] |= supplies()
    work[BOB] = {"all.zip": cameras.zipped({f"p2/{name}": d for name, d in work[BOB].items()})}
    work[CY] |= {"design.pdf": pdf_file("begin")}
    work[slipping]["phase2.py"] = slipped("phase2_sheet", slipping)
    work[broken]["phase1.py"] = b"print('<script>'\n"
    del work[absent]
    files = {path: d for name in work for path, d in sent_to_canvas(name, work[name]).items()}

    rows = enter(teacher, files, "--programs", "twenty-one", roster=canvas.export())
    assert "58 programs checked: 56 right and 2 wrong." in teacher.run.out
    assert not any(teacher.marks.values()) and not (teacher.out / "import.csv").exists()
    measured = {name: (r["tests"], r["phase1"], r["phase2"]) for name, r in rows.items()}
    assert measured.pop(sortable(slipping)) == ("20", "70", "")
    assert measured.pop(sortable(broken)) == ("0", "", "65")
    assert measured.pop(sortable(absent)) == ("", "", "")
    assert set(measured.values()) == {("20", "70", "65")}

    for name in work:
        fill_in(teacher, name, design="18", style="12,5")
    fill_in(teacher, slipping, phase2="50")
    enter(teacher, files, roster=None)
    assert f"No mark is exported for {broken}, as the key is not complete" in teacher.run.out
    canvas.upload(teacher.imported)
    expected = {(name, "Code (7)"): "185.5" for name in NAMES[:-3]}
    assert canvas.cells == expected | {(slipping, "Code (7)"): "170.5", (ANN, "Quiz (8)"): "4"}
    pages = {name: (teacher.out / "feedback" / f"{name}.html").read_text("utf-8") for name in work}
    assert "50 out of 65" in pages[slipping] and "data:image/png" in pages[slipping]
    assert "No mark yet" in pages[broken] and "<script>" not in pages[broken]
    assert not any(name in pages[ANN] for name in NAMES[1:])


def test_no_code_is_run_without_the_flag(teacher, checked):
    files = sent_to_canvas(ANN, {"phase1.py": RIGHT})
    teacher.enter("Games", files, ROSTER)
    assert "--programs" in teacher.run.out and "Python program" in row(teacher, ANN)["notes"]
    enter(teacher, {}, *PHASE_1)
    enter(teacher, files)
    assert "1 program was not run. To run code, add --programs twenty-one." in teacher.run.out
    assert teacher.book[sortable(ANN)]["Code"] is None and not checked
    assert enter(teacher, files, *PHASE_1)[sortable(ANN)]["mark"] == "90"


def test_only_a_program_that_is_surely_right_is_marked_unasked(teacher, checked):
    work = zip(FOUR, (RIGHT, WRONG, UNSURE, b"print('explode')"), strict=True)
    enter(teacher, {canvas_name(name, "a.py"): source for name, source in work}, *PHASE_1)
    assert [
        (r["status"], r["tests"], r["phase1"], r["mark"]) for r in teacher.students.values()
    ] == [
        ("ok", "20", "70", "90"),
        ("wrong", "15", "", ""),
        ("unsure", "", "", ""),
        ("unsure", "", "", ""),
    ]
    assert "phase1 needs a mark, perhaps 52.5" in row(teacher, BOB)["notes"]
    assert "<b>Bob" not in (teacher.out / "index.html").read_text("utf-8")


def test_a_second_download_runs_only_what_has_changed(teacher, checked):
    flags, first = ("--programs", "twenty-one"), sent_to_canvas(ANN, {"game.py": WRONG})
    first |= sent_to_canvas(BOB, {"game.py": RIGHT + b"#"})
    enter(teacher, first, *flags)
    fill_in(teacher, ANN, design="20", phase1="40", phase2="0", style="10")
    later = sent_to_canvas(BOB, {"game-1.py": WINDOW + RIGHT, "1.gif": b"GIF89a"})
    enter(teacher, first | later, *flags)
    assert len(checked) == 3 and (row(teacher, BOB)["phase1"], row(teacher, BOB)["phase2"]) == (
        "70",
        "65",
    )
    assert row(teacher, ANN)["mark"] == "85" and "new work" not in teacher.run.out

    enter(teacher, sent_to_canvas(ANN, {"game-1.py": RIGHT}), *flags)
    assert len(checked) == 4 and "Look at Ann Ash: new work since your mark" in teacher.run.out
    ann = row(teacher, ANN)
    assert (ann["tests"], ann["phase1"], ann["mark"]) == ("20", "", "")
    assert "your 40 was for earlier work" in ann["notes"] and "withdrawn" not in teacher.run.out
    fill_in(teacher, ANN, phase1="40", style="10")
    enter(teacher, {}, *flags)
    assert row(teacher, ANN)["mark"] == "90"


def test_going_back_to_an_earlier_version_counts(teacher, checked):
    for source, status in ((RIGHT, "ok"), (WRONG, "wrong"), (RIGHT, "ok")):
        enter(teacher, sent_to_canvas(ANN, {"phase1.py": source}), *PHASE_1)
        assert row(teacher, ANN)["status"] == status
    assert len(checked) == 2


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"phase1.py": RIGHT, "test.py": RIGHT + b"#"}, "Which is Phase I"),
        ({"phase1.py": RIGHT, "old.zip": cameras.zipped({"phase1.py": WRONG})}, "Which is Phase I"),
        ({"phase1.py": RIGHT, "new.zip": b"PK\3\4 cut short"}, "new.zip cannot be read"),
        ({"phase1.py": RIGHT, "phase1-1.py": b"# nothing"}, "phase1-1.py is not a program"),
        ({"phase1.docx": word_file("print(1)")}, "No file looks like Phase I"),
    ],
)
def test_a_doubt_about_which_file_counts_gives_no_mark(teacher, checked, files, why):
    enter(teacher, sent_to_canvas(ANN, files), *PHASE_1)
    assert row(teacher, ANN)["mark"] == "" and why in row(teacher, ANN)["notes"]


def test_a_program_is_run_with_its_own_files_under_their_own_names(teacher, checked):
    main = WINDOW + b"import button\n" + RIGHT
    files = sent_to_canvas(ANN, {"phase-1.py": RIGHT, "phase-2.py": main, "button.py": b"OLD = 1"})
    files |= sent_to_canvas(ANN, {"button-1.py": b"NEW = 1", "1-1.gif": b"GIF8 1", **supplies()})
    inside = {"p/game.py": WINDOW + RIGHT, "p/art/die-1.gif": b"GIF8 b", "p/venv/x.py": WRONG}
    files |= sent_to_canvas(BOB, {"p.zip": cameras.zipped(inside | {"p/../../up.gif": b"GIF8"})})
    enter(teacher, files, "--programs", "twenty-one")
    runs = {program.source.encode(): program.files for program, _ in checked}
    assert len(checked) == 3 and len(runs[RIGHT]) == 1
    assert runs[main]["button.py"] == b"NEW = 1" and {"1.gif", "graphics.py"} <= set(runs[main])
    assert runs[WINDOW + RIGHT]["art/die-1.gif"] == b"GIF8 b"
    assert not any(".." in path or path == "1.gif" for path in runs[WINDOW + RIGHT])


def test_files_that_name_nobody_for_sure_are_not_run(teacher, checked):
    files = {"Ann Ash/phase1.py": RIGHT, "Bob_phase1.py": RIGHT + b"#", "B/phase1.py": WRONG}
    files |= {f"Ann Ash/{n}.gif": b"GIF8%d" % n for n in range(7)} | {"B/1.gif": b"GIF8"}
    enter(teacher, files, *PHASE_1)
    assert list(teacher.marks.values()) == ["90", "90", "", ""] and len(checked) == 2
    assert "1 file belongs to no student for sure: B/phase1.py." in teacher.run.out
    assert set(teacher.grade(files, None, *PHASE_1, code=None)) >= {"Ann Ash", "Bob"}


def test_moodle_gets_the_keys_lines_and_the_faults(teacher, checked):
    moodle = Moodle(FOUR, maximum="90.00")
    files = {moodle.file(n).replace("game.png", "a.py"): WRONG for n in FOUR[:2]}
    enter(teacher, files, *PHASE_1, roster=moodle.export())
    type_in(teacher.out / "students.csv", ANN, phase1="60", comment="Nearly")
    enter(teacher, files, roster=None)
    moodle.upload(teacher.imported)
    assert moodle.grades == {ANN: "75"}
    assert moodle.feedback[ANN] == (
        "Test cases 15 of 20, Phase I 60 of 70. In a.py: It named <b>Bob</b>. Nearly"
    )


def test_an_odd_mark_or_one_out_of_other_points_is_never_added_up(teacher, checked):
    files = {canvas_name(name, "a.py"): WRONG for name in FOUR}
    enter(teacher, files, *PHASE_1)
    for name, typed in zip(FOUR, ("80%", "71", "EX", "35"), strict=True):
        fill_in(teacher, name, phase1=typed)
    enter(teacher, files)
    assert list(teacher.marks.values()) == ["", "", "", "50"]
    assert '"80%" is not a number from 0 to 70' in teacher.run.out
    enter(teacher, files, *PHASE_1, "--key", "phase1=100", "--key", "tests=0")
    assert not any(teacher.marks.values()) and "your 35 was out of 70" in teacher.run.out
    fill_in(teacher, DI, phase1="35")
    fill_in(teacher, CY, override="EX")
    enter(teacher, files)
    assert list(teacher.marks.values()) == ["", "", "EX", "35"]


def test_a_folder_keeps_its_typed_lines_and_hands_them_to_a_class(teacher, checked):
    files = sent_to_canvas(ANN, {"a.py": WRONG})
    teacher.grade(files, ROSTER, *PHASE_1, code=None)
    fill_in(teacher, ANN, phase1="60")
    assert teacher.grade(files, ROSTER, code=None)[sortable(ANN)]["mark"] == "75"
    assert enter(teacher, files, *PHASE_1)[sortable(ANN)]["mark"] == "75"
    assert "new work" not in teacher.run.out


def test_typed_marks_do_not_pass_to_the_next_part_in_the_same_folder(teacher, checked):
    teacher.grade(sent_to_canvas(ANN, {"a.py": WRONG}), ROSTER, *PHASE_1, code=None)
    fill_in(teacher, ANN, override="60")
    files = sent_to_canvas(ANN, {"b.py": WINDOW + WRONG})
    teacher.grade(files, ROSTER, *PHASE_1[:-1], "phase2", code=None)
    assert not any(teacher.marks.values()) and "set aside" in teacher.run.out


def test_programs_that_are_alike_are_named_and_lose_nothing(teacher, checked):
    source = program("phase1_sheet")
    work = {ANN: source, BOB: b"# Bob's own\n" + source.replace(b"round_number", b"n")}
    work |= {CY: program("phase1_table"), DI: RIGHT}
    enter(teacher, {canvas_name(name, "a.py"): data for name, data in work.items()}, *PHASE_1)
    assert set(teacher.marks.values()) == {"90"}
    assert "look at Ann Ash and Bob Birch." in teacher.run.out
    assert "the same as Bob Birch's" in row(teacher, ANN)["notes"]
    assert "Birch" not in (teacher.out / "feedback" / f"{ANN}.html").read_text("utf-8")


def test_games_are_spread_evenly_and_stay_when_the_class_changes(teacher, checked):
    def games():
        return {name: r["game"] for name, r in sheet(teacher.out / "games.csv").items()}

    enter(teacher, {}, "--programs", "allocated", roster=gradebook(NAMES))
    before = games()
    assert {list(before.values()).count(game) for game in before.values()} == {2}
    enter(teacher, {}, roster=gradebook(["Eli Elder", *reversed(NAMES[1:])]))
    before["Elder, Eli"] = before.pop(sortable(ANN))
    assert games() == before

    fill_in(teacher, BOB, game="zilch")
    fill_in(teacher, CY, game="chess")
    files = {canvas_name(name, "a.py"): RIGHT for name in (BOB, CY)}
    enter(teacher, files, "--programs", "allocated", roster=None)
    assert games() == before | {sortable(BOB): "Zilch"} and '"chess"' in teacher.run.out
    assert {game.title for _, game in checked} == {"Zilch", before[sortable(CY)]}
    assert "functionality needs a mark, perhaps 10" in row(teacher, BOB)["notes"]


def test_the_second_sheet_checks_each_student_against_their_own_game(teacher):
    """Only Odd/Even has this rule, and Bob is the one who was given it."""
    source = SOLUTIONS["odd-even"].encode()
    files = {canvas_name(name, "dice.py"): source for name in (BOB, CY)}
    enter(
        teacher,
        files | sent_to_canvas(BOB, {"plan.docx": word_file("x")}),
        "--programs",
        "allocated",
    )
    assert (row(teacher, BOB)["game"], row(teacher, BOB)["status"]) == ("Odd/Even", "ok")
    assert row(teacher, CY)["status"] != "ok"
    fill_in(teacher, BOB, pseudocode="4", functionality="10", quality="3")
    assert enter(teacher, {})[sortable(BOB)]["mark"] == "17"


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--programs", "chess"], "no game"),
        (["--part", "phase1"], "go with --programs"),
        (["--programs", "pig", "--passes", "2"], "only for --programs twenty-one"),
        ([*PHASE_1, "--passes", "0"], "from 1 to"),
        ([*PHASE_1, "--key", "design=5"], 'no "design"'),
        ([*PHASE_1, "--key", "tests"], "must be a number"),
        ([*PHASE_1, "--key", "tests=0", "--key", "phase1=0"], "more than 0"),
        ([*PHASE_1, "--points", "10"], "--key changes"),
        ([*PHASE_1, "--assignment", OVER_12], "takes no --assignment"),
        (["--programs", "allocated"], "give --roster"),
    ],
)
def test_flags_that_make_no_sense_are_refused(dicegame, tmp_path, checked, flags, why):
    run = dicegame("grade", put(tmp_path / "Ann.py", RIGHT), "-o", out := tmp_path / "out", *flags)
    assert run.status and why in run.err and not checked and not out.exists()


def test_an_assignment_with_work_in_it_does_not_change_its_kind(teacher, checked):
    teacher.enter("Code", sent_to_canvas(ANN, {"a.py": RIGHT}), ROSTER)
    enter(teacher, {}, *PHASE_1, status=1)
    assert "another --name" in teacher.run.err
