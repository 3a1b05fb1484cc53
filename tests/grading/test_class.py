"""A class of 30, from `assign` to import.csv, with every kind of hand-in and mistake."""

import csv
import io
import random

import openpyxl
import pytest
from PIL import Image

from dicegame.grading.feedback import OVERRULED
from dicegame.model.assignment import read_code
from dicegame.model.catalogue import find_game
from dicegame.model.game_setup import setup_for
from dicegame.model.players import Player
from dicegame.storage.record_format import from_record, to_json, to_record
from dicegame.storage.screenshots import encode
from dicegame.view.snapshot import table_picture

from ..support import cameras
from ..support.games import NOON, play_out
from ..support.pictures import resave

# Each student, with the status that they should get.
CLASS = {
    "Ann Ash": "ok",  # plays in the console, and saves a screenshot
    "Bob Birch": "ok",
    "Cy Cole": "ok",
    "Di Dale": "ok",
    "Eve Elm": "ok",
    "Fay Fern": "ok",
    "Gus Gorse": "ok",
    "Hal Holly": "ok",
    "Ivy Iris": "ok",
    "José Müller": "ok",
    "Kit Kale": "ok",  # late
    "Lee Larch": "ok",  # resubmits
    "Max Maple": "ok",  # partners, with one picture
    "Nia Nettle": "ok",
    "Oli Oak": "ok",  # whose game is copied
    "Pam Pine": "wrong student",
    "Quin Quince": "copy",  # the same game, with the name changed
    "Ray Reed": "copy",
    "Sam Sage": "missing",
    "Tia Thorn": "wrong game",
    "Uma Ulmus": "wrong set-up",
    "Val Vine": "wrong set-up",
    "Wes Willow": "played on",
    "Xia Xylem": "no picture",
    "Yan Yew": "altered",
    "Zed Zinnia": "unfinished",
    "Abe Alder": "no record",
    "Bea Beech": "unreadable",
    "Col Cedar": "scripted dice",
    "Dot Daisy": "ok",  # her later file is no good, so the earlier one counts
}
IDS = {name: str(1001 + number) for number, name in enumerate(CLASS)}


def sortable(name):
    return ", ".join(reversed(name.split()))


def gradebook():
    rows = [
        ["Student", "ID", "SIS Login ID", "Section", "Quiz (500)", "Week 3 (501)", "Current Score"],
        ["", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "5.00", "10.00", "(read only)"],
        *([sortable(name), IDS[name], f"s{IDS[name]}", "7B", "4", "", "80"] for name in CLASS),
        ["Student, Test", "9999", "x", "7B", "", "", ""],
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode("cp1252")


def saved(match):
    return encode(table_picture(match), match)


def handed_in(code, first_picture, scratch):
    rng = random.Random(1)

    def game(*names, most=10_000, **changes):
        setup = setup_for(read_code(code), map(Player, names))._replace(**changes)
        match = setup.start()
        if "seed" not in changes:  # drawn, but the same at every run of the test
            match.dice_source.__init__(rng.randrange(10**5), setup.dice, drawn=True)
        match.played_at, match.id = NOON, rng.randbytes(8).hex()
        return play_out(match, 1, most)

    pair, copied, renamed = saved(game("Max", "Nia Nettle")), game("Oli"), game("Quin")
    played_on = game("Wes", most=1)
    played_on.play_on()
    (scratch / "painted.png").write_bytes(saved(game("Yan")))
    painted = resave(scratch / "painted.png", lambda p, _: p.paste("red", (90, 150, 200, 250)))
    other_game = {"listing": find_game("pig")}
    files = {
        "Ann Ash": {"saved.png": first_picture},
        "Bob Birch": {"Screenshot.png": cameras.system_screenshot(game("Bobby"), rng)},
        "Cy Cole": {"shot.jpg": cameras.jpeg(game("Cy C"), rng)},
        "Di Dale": {"IMG_0042.HEIC": cameras.heic(game("di"), rng)},
        "Eve Elm": {"IMG_1.jpg": cameras.photo(game("Eve"), rng)},
        "Fay Fern": {"work.docx": cameras.document(saved(game("Fay", most=1)), saved(game("Fay")))},
        "Gus Gorse": {"work.pdf": cameras.pdf(game("Gus"), rng)},
        "Hal Holly": {
            "w.zip": cameras.zipped({"a.png": cameras.crop(game("Hal"), rng), "b.txt": "Hi"})
        },
        "Ivy Iris": {"w.tar.gz": cameras.tarred({"a.pptx": cameras.docx(game("Ivy"), rng)})},
        "José Müller": {"small.png": cameras.shrunk_desktop(game("Jose"), rng)},
        "Kit Kale": {"g.png": saved(game("Kit"))},
        "Lee Larch": {"first.png": saved(game("Lee")), "second.png": saved(game("Lee"))},
        "Max Maple": {"g.png": pair},
        "Nia Nettle": {"g.png": pair},
        "Oli Oak": {"g.png": saved(copied)},
        "Pam Pine": {"mine.jpg": cameras.jpeg(copied, rng)},
        "Quin Quince": {"g.png": saved(renamed)},
        "Ray Reed": {
            "g.png": saved(from_record({**to_record(renamed), "players": ["Ray"], "id": "x"}))
        },
        "Tia Thorn": {"g.png": saved(game("Tia", **other_game))},
        "Uma Ulmus": {"g.png": saved(game("Uma", unaided=False))},
        "Val Vine": {"g.png": saved(game("Val", seed=25))},
        "Wes Willow": {"g.png": saved(play_out(played_on))},
        "Xia Xylem": {"g.json": to_json(game("Xia"))},
        "Yan Yew": {"g.png": painted.read_bytes()},
        "Zed Zinnia": {"g.png": saved(game("Zed", most=1))},
        "Abe Alder": {"cat.jpg": cameras.saved_as(Image.new("RGB", (640, 480), "tan"), "JPEG")},
        "Bea Beech": {"g.png": b""},
        "Col Cedar": {"g.png": saved(game("Col", dice=(6, 6, 6)))},
        "Dot Daisy": {"good.png": saved(game("Dot")), "bad.png": saved(game("Dot", most=1))},
    }
    download = {}
    for name, own in files.items():
        site_name = "".join(reversed(name.lower().split())) + (
            "_LATE" if name == "Kit Kale" else ""
        )
        for file, data in own.items():
            download[f"{site_name}_{IDS[name]}_{5000 + len(download)}_{file}"] = data
    return download


def read(path, **dialect):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **dialect))


def test_from_the_code_to_the_gradebook(dicegame, tmp_path, home):
    code = dicegame("assign", "over-12", "--unaided").out.splitlines()[0]
    typed = ["hint", "r", "stay", "screenshot", "n"]
    played = dicegame(
        "play", "--assignment", code.lower(), "--players", "Ann", "--text", typed=typed
    )
    assert "Hints are off" in played.out and f"Assignment {code}; Seed" in played.out
    download = handed_in(code, next(home.glob("screenshots/*.png")).read_bytes(), tmp_path)
    (source := tmp_path / "submissions.zip").write_bytes(cameras.zipped(download))
    (roster := tmp_path / "gradebook.csv").write_bytes(gradebook())
    out = tmp_path / "marks"

    def grade(*flags):
        run = dicegame("grade", source, "-o", out, "--assignment", code, "--roster", roster, *flags)
        assert (run.status, run.err) == (0, "")
        rows = read(out / "students.csv")
        assert [(row["student"], row["id"]) for row in rows] == [
            (sortable(n), IDS[n]) for n in CLASS
        ]
        imported = read(out / "import.csv", delimiter=";")
        by_id = {row["ID"]: row["Week 3 (501)"] for row in imported}
        marks = {name: by_id.get(IDS[name], "") for name in CLASS}
        return run.out, dict(zip(CLASS, rows, strict=True)), marks

    said, students, marks = grade("--column", "Week 3")
    assert {name: row["status"] for name, row in students.items()} == CLASS
    assert marks == {name: "10" if status == "ok" else "" for name, status in CLASS.items()}
    assert marks == {name: row["mark"] for name, row in students.items()}
    assert all(row["feedback"] for row in students.values()) and "you left it" not in said
    assert [name for name, row in students.items() if row["late"]] == ["Kit Kale"]
    assert students["Lee Larch"]["file"].endswith("second.png")
    assert "resubmitted" in students["Lee Larch"]["notes"]
    assert students["Dot Daisy"]["file"].endswith("good.png")
    assert students["Max Maple"]["notes"] == "played with Nia Nettle"
    assert "the same game as the one from Pine, Pam" in students["Oli Oak"]["notes"]
    assert "its code holds Over 12, Yan" in students["Yan Yew"]["notes"]

    files = read(out / "grades.csv")
    assert len(files) == len(download) + 1  # Hal's zip has two
    copies = [row["student"] for row in files if row["copies"]]
    assert copies == ["Oak, Oli", "Pine, Pam", "Quince, Quin", "Reed, Ray"]
    evidence = {row["student"]: (row["evidence"], row["played_at"]) for row in files}
    assert [evidence[name] for name in ("Fern, Fay", "Elm, Eve", "Xylem, Xia")] == [
        (kind, NOON.isoformat()) for kind in ("saved picture", "code", "record only")
    ]

    # The teacher types in students.csv, and a German Excel saves it: sorted, with a column added.
    students["José Müller"] |= {"override": "7,5", "comment": "Très bien"}
    students["Sam Sage"] |= {"override": "0", "Seen": "away"}
    with (out / "students.csv").open("w", encoding="cp1252", newline="") as file:
        writer = csv.DictWriter(file, [*students["Sam Sage"]], delimiter=";")
        writer.writeheader()
        writer.writerows(reversed(students.values()))
    edited = (out / "students.csv").read_bytes()
    said, students, marks = grade("--points", "20", "--mark-by", "decisions")
    (copy,) = out.glob("students as you left it*")
    assert copy.read_bytes() == edited and copy.name in said and "out of 10, and not 20" in said
    assert (marks["José Müller"], marks["Sam Sage"]) == ("7,5", "0")
    assert (students["José Müller"]["comment"], students["Sam Sage"]["Seen"]) == (
        "Très bien",
        "away",
    )
    for row in (row for row in students.values() if row["status"] == "ok"):
        best, _, decisions = row["decisions"].partition(" of ")
        share = int(best) / int(decisions) if decisions else 1
        assert float(row["mark"]) == pytest.approx(20 * share, abs=0.005)
    assert len({row["mark"] for row in students.values()}) > 3

    # Then in the workbook, where one override is changed and the other is left.
    book = openpyxl.load_workbook(out / "grades.xlsx")
    book["Students"].cell(2 + list(CLASS).index("Sam Sage"), 7, 2.5)
    book["Students"].cell(2 + list(CLASS).index("Yan Yew"), 5, 7)  # straight under `mark`
    book.save(out / "grades.xlsx")
    for _ in range(2):
        _, students, marks = grade("--quick")
        assert (marks["José Müller"], marks["Sam Sage"], marks["Ann Ash"]) == ("7,5", "2,5", "10")
    assert (marks["Yan Yew"], students["Yan Yew"]["feedback"]) == ("7", OVERRULED)
    assert sum(bool(row["override"]) for row in students.values()) == 3
    assert len(list(out.glob("* as you left it*"))) == 2
