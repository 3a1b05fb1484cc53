"""A class's folder, with every kind of trouble in it."""

import csv
import gc
import os
import random
import shutil
import subprocess
import sys
import tracemalloc
import zipfile
from functools import partial
from html.parser import HTMLParser

import openpyxl
import pytest
from PIL import Image

from dicegame.coach.coach import Coach
from dicegame.hand_ins import pdfs

from ..support import cameras
from ..support.games import new, play_out, spawn, write_record
from ..support.pictures import resave, write_screenshot

NASTY = ["=HYPERLINK(1)", '<img src=x onerror="alert(1)">\x1b[2J']
STATUSES = {
    "ann/deep/ok.PNG": "ok",
    "copy 1.png": "ok",
    "copy 2.png": "ok",
    "nasty.png": "ok",
    "record.txt": "ok",
    "inner.zip/zipped.png": "ok",
    "unfinished.png": "unfinished",
    "painted.png": "altered",
    "rewritten.png": "altered",
    "scripted.png": "scripted dice",
    "seedless.json": "scripted dice",
    "game.png": "wrong game",
    "seed.png": "wrong seed",
    "photo.jpg": "no record",
    "system.png": "no record",
    "empty.png": "unreadable",
    "illegal.json": "unreadable",
    "broken.zip": "unreadable",
    "essay.docx": "unreadable",
}


def finished(players=2, key="over-12", seed=25, dice=()):
    return play_out(new(key, players, seed, dice), 2)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    top = tmp_path_factory.mktemp("graded") / "class"
    write_screenshot(top / "ann/deep/ok.PNG", finished())
    shutil.copy(write_screenshot(top / "copy 1.png", finished()), top / "copy 2.png")
    write_screenshot(top / "nasty.png", finished(NASTY))
    write_record(top / "record.txt", finished())
    with zipfile.ZipFile(top / "inner.zip", "w") as inner:
        inner.write(write_screenshot(top.parent / "zipped.png", finished()), "zipped.png")
    write_screenshot(top / "unfinished.png", new("over-12", seed=25, moves=["roll"]))
    resave(
        write_screenshot(top / "painted.png", finished()), lambda p, _: p.paste("red", (0, 0, 9, 9))
    )
    resave(
        write_screenshot(top / "rewritten.png", finished()),
        lambda _, c: c["record"]["moves"].append("x"),
    )
    write_screenshot(top / "scripted.png", finished(dice=[6, 6]))
    write_record(top / "seedless.json", finished(), seed=None)
    write_screenshot(top / "game.png", finished(key="pig"))
    write_screenshot(top / "seed.png", finished(seed=26))
    Image.new("RGB", (3000, 2000), "tan").save(top / "photo.jpg")
    Image.new("P", (300, 200)).save(top / "system.png")
    write_record(top / "illegal.json", finished(), moves=["stay"])
    (top / "__MACOSX").mkdir()
    for name in (
        "empty.png",
        "broken.zip",
        "essay.docx",
        ".DS_Store",
        "__MACOSX/ok.png",
        "._ok.png",
    ):
        (top / name).touch()
    return top


def graded(dicegame, source, out, *flags):
    run = dicegame("grade", source, "-o", out, "--game", "over-12", "--seed", 25, *flags)
    assert (run.status, run.err) == (0, "")
    assert (out / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbffile,status,reason")
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def test_every_file_gets_its_status_and_facts(dicegame, folder, tmp_path):
    rows, match = graded(dicegame, folder, tmp_path), finished()
    assert {name: row["status"] for name, row in rows.items()} == STATUSES
    assert all(row["reason"] for row in rows.values() if row["status"] != "ok")
    row = rows["ann/deep/ok.PNG"]
    assert [row[key] for key in ("game", "players", "seed", "hints")] == [
        "over-12",
        "Ann | Bob",
        "25",
        "0",
    ]
    assert (row["scores"], row["winners"]) == (
        "{} | {}".format(*match.state.scores()),
        *match.winners,
    )
    assert "%" in row["best_moves"] and "%" in row["given_away"] and " of " in row["decisions"]
    copies = {name: row["copies"] for name, row in rows.items() if row["copies"]}
    assert copies == {"copy 1.png": "copy 2.png", "copy 2.png": "copy 1.png"}
    assert (
        rows["nasty.png"]["players"].startswith("'=") and "\x1b" not in rows["nasty.png"]["players"]
    )


@pytest.mark.parametrize("name", ["=1+1", "+1+1", "-1+1", "@SUM(1)"])
def test_a_name_is_never_a_formula_and_help_is_counted(dicegame, tmp_path, name):
    (tmp_path / "class").mkdir()
    write_record(tmp_path / "class" / "g.json", finished([name]), hints=2, undos=3)
    row = graded(dicegame, tmp_path / "class", tmp_path / "out", "--quick")["g.json"]
    assert (row["players"], row["hints"], row["undos"]) == (f"'{name}", "2", "3")


def test_a_zip_is_read_in_place_and_quick_leaves_out_the_ratings(dicegame, folder, tmp_path):
    archive = shutil.make_archive(tmp_path / "class", "zip", folder)
    rows = graded(dicegame, archive, tmp_path / "out", "--quick")
    assert {name: row["status"] for name, row in rows.items()} == STATUSES
    assert not any(row["best_moves"] for row in rows.values())
    assert {path.name for path in tmp_path.iterdir()} == {"class.zip", "out", "home"}
    assert {path.name for path in (tmp_path / "out").iterdir()} == {
        "grades.csv",
        "students.csv",
        "grades.xlsx",
        "index.html",
        ".written.json",
        ".book.sqlite3",
    }


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_with_problems_first_and_names_as_text(dicegame, folder, tmp_path):
    graded(dicegame, folder, tmp_path)
    page = Page((tmp_path / "index.html").read_text(encoding="utf-8"))
    files = page.tags[page.tags.index(("section", {"id": "files"})) :]
    assert [a["class"] for tag, a in files if tag == "tr" and a] == ["look"] * 15 + [""] * 4
    sources = [a.get("src") or a.get("href") for _, a in page.tags if "src" in a or "href" in a]
    assert len(sources) == 13 and all(source.startswith("data:image/jpeg") for source in sources)
    assert '<img src=x onerror="alert(1)">' in page.text and "essay.docx" in page.text


def test_a_zips_bad_entries_get_rows_of_their_own(dicegame, tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("../../bomb.png", bytes(2**25 + 1))
        archive.writestr("torn.json", "0123456789" * 5, zipfile.ZIP_STORED)
    data = (tmp_path / "class.zip").read_bytes()
    (tmp_path / "class.zip").write_bytes(data.replace(b"0123456789", b"9876543210"))
    rows = graded(dicegame, tmp_path / "class.zip", tmp_path / "out")
    assert "limit of 32 MiB" in rows["../../bomb.png"]["reason"]
    assert "damaged" in rows["torn.json"]["reason"]


def test_what_cannot_be_graded_is_refused(dicegame, tmp_path):
    with zipfile.ZipFile(tmp_path / "many.zip", "w") as archive:
        for number in range(20_001):
            archive.writestr(str(number), "")
    (tmp_path / "essay.txt").write_text("not a zip")
    for name, cause in (
        ("many.zip", "20,000 entries"),
        ("essay.txt", "not a folder"),
        ("gone", "file"),
    ):
        run = dicegame("grade", tmp_path / name, "-o", tmp_path / "out")
        assert run.status == 1 and cause in run.err.partition(f"{name}: ")[2]


def statuses(dicegame, folder, out):
    rows = graded(dicegame, folder, out, "--quick")
    return {name: (row["status"], row["reason"]) for name, row in rows.items()}


def test_archives_links_and_oddities_each_get_a_row(dicegame, tmp_path):
    top, rng = tmp_path / "class", random.Random(1)

    def png():
        return cameras.system_screenshot(finished(), rng)

    (elsewhere := tmp_path / "elsewhere").mkdir()
    (elsewhere / "linked.png").write_bytes(png())
    top.mkdir()
    bomb = cameras.zipped({f"{n}.txt": bytes(2**25) for n in range(9)})
    for name, data in {
        "a.tar.gz": cameras.tarred({"./in/a.png": png()}),
        "b.tar": cameras.tarred({"b.docx": cameras.document(png())}, "w"),
        "c.zip": cameras.zipped({"c.png": png()}, zipfile.ZIP_BZIP2),
        "d.zip": cameras.zipped({"d.png": png()}, zipfile.ZIP_LZMA),
        "no ending": cameras.pdf(finished(), rng),
        "empty.zip": cameras.zipped({}),
        "cut.tar.gz": cameras.tarred({"x.png": png()})[:100],
        "torn.pdf": b"%PDF-1.7 and no more",
        "essay.docx": cameras.document(),
        "notes.txt": b"I could not finish",
        "bomb.zip": bomb,
    }.items():
        (top / name).write_bytes(data)
    if os.name == "posix":
        (top / "link").symlink_to(elsewhere)
        (top / "circle").symlink_to(top)
        (top / "dangling.png").symlink_to(tmp_path / "gone")
        os.mkfifo(top / "pipe.png")
    found = statuses(dicegame, top, top / "marks")
    ok = {"a.tar.gz/in/a.png", "b.tar/b.docx", "c.zip/c.png", "d.zip/d.png", "no ending"}
    causes = {
        "empty.zip": "nothing in it",
        "cut.tar.gz": "cut short",
        "torn.pdf": "PDF is damaged",
        "essay.docx": "by eye",
        "notes.txt": "not a picture",
        "bomb.zip": "unpacks to far more",
    }
    if os.name == "posix":
        ok.add("link/linked.png")
        causes |= {"dangling.png": "no such file", "pipe.png": "not an ordinary file"}
    assert {name for name, (status, _) in found.items() if status == "ok"} == ok
    assert all(cause in found[name][1] for name, cause in causes.items())
    assert statuses(dicegame, top, top / "marks") == found, "it graded its own sheets"


def with_header_bytes(data, local_at, central_at, value):
    data = bytearray(data)
    data[local_at : local_at + 2] = value
    central = data.rindex(b"PK\1\2") + central_at
    data[central : central + 2] = value
    return data


def test_zips_as_finder_and_windows_write_them(dicegame, tmp_path):
    record = write_record(tmp_path / "g.json", finished()).read_bytes()
    unflagged = with_header_bytes(
        cameras.zipped({"Jose\u0301 Müller/李.json": record}), 6, 8, b"\0\0"
    )
    (tmp_path / "finder.zip").write_bytes(unflagged)
    assert statuses(dicegame, tmp_path / "finder.zip", tmp_path / "a") == {
        "José Müller/李.json": ("ok", "")
    }
    (tmp_path / "large.zip").write_bytes(
        with_header_bytes(cameras.zipped({"g.json": record}), 8, 10, b"\x09\0")
    )
    assert "Deflate64" in statuses(dicegame, tmp_path / "large.zip", tmp_path / "b")["g.json"][1]


@pytest.mark.skipif(os.name != "posix", reason="it sets a limit on open files")
def test_300_zips_with_few_files_allowed_open(tmp_path):
    import resource

    record = write_record(tmp_path / "g.json", finished()).read_bytes()
    (tmp_path / "class").mkdir()
    for number in range(300):
        (tmp_path / "class" / f"{number}.zip").write_bytes(cameras.zipped({"g.json": record}))
    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (64, 64))
    grading = spawn("grade", tmp_path / "class", "-o", tmp_path, "--quick", preexec_fn=limit)
    assert "300 files: 300 ok." in grading.communicate(timeout=60)[0]


def test_one_game_that_is_too_large_or_breaks_the_coach_goes_unrated(
    dicegame, tmp_path, monkeypatch
):
    (top := tmp_path / "class").mkdir()
    huge = new("pig", dice=[4], moves=["roll", "stay"], options={"target": 1000})
    for name, match in (
        ("huge", huge),
        ("broken", finished(key="petals", seed=3)),
        ("fine", finished()),
    ):
        write_record(top / f"{name}.json", match)
    advise = Coach.advise
    monkeypatch.setattr(
        Coach, "advise", lambda c, m, s: 1 / 0 if m.listing.key == "petals" else advise(c, m, s)
    )
    rows = graded(dicegame, top, tmp_path / "out")
    assert "too many positions" in rows["huge.json"]["reason"]
    assert "ZeroDivisionError" in rows["broken.json"]["reason"]
    assert [bool(row["decisions"]) for row in rows.values()] == [False, True, False]


def test_a_pdf_that_never_finishes_spoils_only_itself(dicegame, tmp_path, monkeypatch):
    (top := tmp_path / "class").mkdir()
    for name in ("a.pdf", "b.pdf"):
        (top / name).write_bytes(cameras.pdf(finished(), None))
    stuck = [sys.executable, "-c", "import time; time.sleep(600)"]
    starts = [
        lambda: subprocess.Popen(stuck, stdin=subprocess.PIPE, stdout=subprocess.PIPE),
        pdfs._start,
    ]
    limits = iter([0.2, 60])
    monkeypatch.setattr(
        pdfs,
        "_start",
        lambda: monkeypatch.setattr(pdfs, "MAX_SECONDS", next(limits)) or starts.pop(0)(),
    )
    found = sorted(statuses(dicegame, top, tmp_path / "out").values())
    assert found == [
        ("ok", ""),
        ("unreadable", "the PDF takes too long, or too much memory, to draw"),
    ]


def test_the_workbook_has_everything_as_it_was_written(dicegame, tmp_path):
    (top := tmp_path / "class").mkdir()
    write_record(top / "a.json", finished(["00123"], seed=20260105123456789))
    write_record(top / "b.json", finished(["Ann | Bob", "=1+1"]))
    graded(dicegame, top, tmp_path, "--quick")
    header, *cells = openpyxl.load_workbook(tmp_path / "grades.xlsx")["Files"].iter_rows()
    first, second = ({h.value: c for h, c in zip(header, row, strict=True)} for row in cells)
    assert (first["players"].value, first["seed"].value) == ("00123", "20260105123456789")
    assert second["players"].value == "Ann \\| Bob | =1+1" and first["winners"].value is None
    assert {cell.data_type for row in cells for cell in row if cell.value} == {"s"}


def test_a_file_that_is_refused_does_not_stay_in_memory(dicegame, tmp_path):
    (tmp_path / "class").mkdir()
    for number in range(8):
        (tmp_path / "class" / f"{number}.bin").write_bytes(bytes(5 * 2**20))
    graded(dicegame, tmp_path / "class", tmp_path / "out", "--quick")  # which imports all it needs
    gc.disable()
    tracemalloc.start()
    try:
        graded(dicegame, tmp_path / "class", tmp_path / "out", "--quick")
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()
        gc.enable()
