"""Each import goes into a model of the site, whose gradebook has changed since it was exported."""

import pytest

from ..support.school import IDS, NAMES, canvas_name, crop, from_canvas, played, type_in
from ..support.sites import ENGLISH, GERMAN, JAPANESE, Canvas, Moodle

ANN, BOB, CY, DI = FOUR = NAMES[:4]
QUIZ, OURS, ESSAY = "Quiz (500)", "Over 12 (501)", "Essay (502)"


@pytest.fixture
def canvas():
    return Canvas(FOUR, {QUIZ: 5, OURS: 20, ESSAY: 10}, {(ANN, QUIZ): "4", (DI, OURS): "EX"})


def test_canvas_changes_only_our_students_in_our_column(teacher, canvas):
    teacher.grade(from_canvas([ANN, BOB, DI]), canvas.export())
    canvas.cells |= {(ANN, QUIZ): "5", (BOB, ESSAY): "9", (CY, OURS): "12"}
    before = dict(canvas.cells)
    canvas.upload(teacher.imported)
    assert canvas.cells == before | {(ANN, OURS): "20", (BOB, OURS): "20"}
    assert "leaves out Di Dale" in teacher.run.out and len(canvas.columns) == 3


@pytest.mark.parametrize(("flags", "anns"), [([], "3"), (["--replace"], "20")])
def test_a_mark_on_the_site_is_replaced_only_when_asked(teacher, canvas, flags, anns):
    canvas.cells |= {(ANN, OURS): "3", (CY, OURS): "N/A"}
    teacher.grade(from_canvas([ANN, BOB, CY]), canvas.export(), *flags)
    canvas.upload(teacher.imported)
    assert [canvas.cells[name, OURS] for name in FOUR] == [anns, "20", "N/A", "EX"]


def test_a_column_is_never_taken_for_being_empty_or_for_last_weeks_game(teacher):
    cells = {(name, OURS): "7" for name in (BOB, CY, DI)}
    canvas = Canvas(FOUR, {OURS: 10, ESSAY: 10}, dict(cells))
    teacher.grade(from_canvas([ANN]), canvas.export())
    canvas.upload(teacher.imported)
    assert canvas.cells == cells | {(ANN, "Dice Games: Over 12 (902)"): "10"}


def test_a_new_column_never_lands_on_last_weeks_of_the_same_title(teacher):
    column = "Dice Games: Over 12 (7)"
    teacher.grade(
        from_canvas([ANN]),
        Canvas(FOUR, {column: 10}, {(n, column): "7" for n in FOUR[1:]}).export(),
    )
    assert not (teacher.out / "import.csv").exists() and "say which column" in teacher.run.out


def test_each_week_remembers_its_column_and_points(teacher, canvas):
    teacher.enter("Week 1", first := from_canvas([ANN]), canvas.export(), "--column", "essay")
    teacher.enter("Week 2", from_canvas([ANN]))
    canvas.upload(teacher.imported)
    teacher.enter("Week 1", first | from_canvas([BOB]), code=None)
    canvas.upload(teacher.imported)
    ours = {place: mark for place, mark in canvas.cells.items() if place[1] != QUIZ}
    assert ours == {(DI, OURS): "EX", (ANN, OURS): "20", (ANN, ESSAY): "10", (BOB, ESSAY): "10"}


def test_names_in_two_columns_and_decimal_commas(teacher):
    roster = (
        f"\ufeffLastName;FirstName;ID;Section;{OURS}\n    Points Possible;;;;7,5\n"
        f"Ash;Ann;{IDS[ANN]};7B;\nStudent;Test;9;7B;\n"
    )
    assert list(teacher.grade(from_canvas([ANN]), roster)) == [ANN]
    (canvas := Canvas([ANN], {OURS: 7.5})).upload(teacher.imported)
    assert canvas.cells == {(ANN, OURS): "7.5"}


def test_a_canvas_group_and_anonymous_marking(teacher, canvas):
    files = {
        f"teamred_{IDS[ANN]}_5001_game.png": crop(played(ANN, BOB)),
        "LATE_anon_k3Xp9_5002_game.png": crop(played(CY)),
        "anon_Qw7Zt_5003_game.png": crop(played("Di")),
    }
    rows = teacher.grade(files, canvas.export()).values()
    assert [(r["status"], r["late"]) for r in rows] == [
        ("ok", ""),
        ("ok", ""),
        ("ok", "late"),
        ("unsure", ""),
    ]


def test_an_id_that_is_not_on_the_gradebook_is_nobodys(teacher, canvas):
    rows = teacher.grade({canvas_name(ANN, id_=999): crop(played(ANN))}, canvas.export())
    assert (rows["Ash, Ann"]["status"], rows["Ash, Ann"]["mark"]) == ("unsure", "")


def from_moodle(moodle, names):
    return {moodle.file(name): crop(played(name.split()[0])) for name in names}


@pytest.mark.parametrize(
    "header", [ENGLISH, GERMAN, JAPANESE], ids=["English", "German", "Japanese"]
)
def test_moodle_keeps_the_teachers_grades_and_feedback(teacher, header):
    moodle = Moodle([*FOUR, "Eve Elm"], header, "10.00" if header is ENGLISH else "10,00")
    moodle.grade(ANN, "4", "Please see me.")
    moodle.grade(BOB, "", "- a note")
    files = from_moodle(moodle, [ANN, BOB, DI, "Eve Elm"])
    teacher.grade(files, worksheet := moodle.export())
    type_in(teacher.out / "students.csv", DI, override="7,5", comment="Good")
    teacher.grade(files, worksheet)
    moodle.grade(CY, "10", "Shown in class.")
    moodle.grade("Eve Elm", "2", "Later.")
    moodle.upload(teacher.imported)
    assert moodle.grades == {ANN: "4", BOB: "10", CY: "10", DI: "7.5", "Eve Elm": "2"}
    assert moodle.feedback.pop(DI).endswith("Good")
    assert list(moodle.feedback.values()) == [
        "Please see me.",
        "- a note",
        "Shown in class.",
        "Later.",
    ]


def test_what_moodle_would_misread_is_left_out_with_the_cause(teacher):
    moodle = Moodle(FOUR)
    teacher.grade(files := from_moodle(moodle, FOUR), moodle.export(), "--points", 20)
    for name, mark in ((ANN, "EX"), (BOB, "80%"), (CY, "9")):
        type_in(teacher.out / "students.csv", name, override=mark)
    teacher.grade(files, moodle.export(), "--points", 20)
    moodle.upload(teacher.imported)
    assert moodle.grades == {CY: "9"}
    assert all(cause in teacher.run.out for cause in ("excuse as 0", '"80%"', "site's maximum"))


@pytest.mark.parametrize(("scale", "grades"), [("Not yet\nDone", {ANN: "Done"}), ("C\nB\nA", {})])
def test_a_scale_gets_a_label_or_the_cause(teacher, scale, grades):
    moodle = Moodle(FOUR, maximum=scale)
    teacher.grade(from_moodle(moodle, [ANN]), moodle.export())
    if grades:
        moodle.upload(teacher.imported)
    assert moodle.grades == grades and bool(grades) != ("type C, B or A" in teacher.run.out)


@pytest.mark.parametrize("header", [ENGLISH, GERMAN], ids=["English", "German"])
def test_a_moodle_groups_id_is_no_students(teacher, header):
    moodle = Moodle(FOUR, header, groups={ANN: "Team Red", BOB: "Team Red", CY: "Team Blue"})
    name = f"Team Red_{moodle.id_of(CY)}_assignsubmission_file/game.png"
    teacher.grade({name: crop(played("Reds"))}, moodle.export())
    moodle.upload(teacher.imported)
    assert moodle.grades == {ANN: "10", BOB: "10"}


def test_moodles_ids_are_good_for_one_assignment_only(teacher):
    first, second = Moodle(FOUR), Moodle(FOUR, first_id=2002)
    teacher.enter("Week 1", from_moodle(first, FOUR), first.export())
    files = from_moodle(second, [ANN, BOB])
    teacher.enter("Week 2", files)
    assert teacher.marks == {ANN: "10", BOB: "10", CY: "", DI: ""}
    assert "own grading worksheet" in teacher.run.out and not (teacher.out / "import.csv").exists()
    teacher.enter("Week 2", files, second.export())
    second.upload(teacher.imported)
    assert second.grades == {ANN: "10", BOB: "10"}
    assert [marks["Week 1"] for marks in teacher.book.values()] == [10] * 4


def test_a_translated_worksheet_with_a_column_that_is_all_alike(teacher):
    worksheet = (
        "Tunniste,Koko nimi,Osasto,Tila,Arvosana,Enimmäisarvosana,Muokattu,Palaute\n"
        'Osallistuja 1,Ann Ash,7,Palautettu,,"20,00",-,\n'
        'Osallistuja 2,Bob Birch,7,Palautettu,"5,00","20,00","5. lokakuuta 2026, 21.26",\n'
    )
    teacher.grade({"Ann Ash_1_assignsubmission_file/g.png": crop(played(ANN))}, worksheet)
    assert teacher.marks == {ANN: "20", BOB: ""} and b"Palautettu,20," in teacher.imported


def test_a_column_for_another_week_is_not_taken(teacher):
    canvas = Canvas(FOUR, {"Week 4: Over 12 (9)": 5, "Dice probability essay (7)": 50})
    teacher.enter("Week 3", from_canvas([ANN]), canvas.export())
    canvas.upload(teacher.imported)
    assert canvas.cells == {(ANN, "Week 3 (902)"): "10"}


def test_a_feedback_page_has_the_mark_that_the_site_keeps(teacher, canvas):
    teacher.enter("Week 1", from_canvas([DI]), canvas.export())
    assert "<b>Excused" in (teacher.out / "feedback" / f"{DI}.html").read_text("utf-8")


def test_blind_marking(teacher):
    worksheet = (
        "Identifier,Status,Grade,Maximum grade\nParticipant 7,,,10.00\nParticipant 8,,,10.00"
    )
    teacher.grade({"Participant_8_assignsubmission_file/g.png": crop(played(ANN))}, worksheet)
    assert teacher.marks == {"Participant 7": "", "Participant 8": "10"}


def test_blackboard_in_dutch_with_user_names_that_end_alike(teacher):
    files = {}
    for name, user in ((ANN, "a_x"), (BOB, "b_x")):
        attempt = f"Week 3_{user}_poging_2026-10-05-21-26-03"
        files[f"{attempt}.txt"] = f"Naam: {name} ({user})\n".encode()
        files[f"{attempt}_game.png"] = crop(played("Me"))
    assert [row["file"][7] for row in teacher.grade(files, f"{ANN}\n{BOB}").values()] == ["a", "b"]
    assert "unreadable" not in teacher.run.out
