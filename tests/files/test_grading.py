"""A class's folder, with every kind of trouble in it."""

import csv
import shutil
import zipfile
from html.parser import HTMLParser

import pytest
from PIL import Image

from ..support.games import new, play_out, write_record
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
    assert "%" in row["best_moves"] and "%" in row["given_away"]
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
    assert {path.name for path in tmp_path.rglob("*")} == {
        "class.zip",
        "out",
        "grades.csv",
        "index.html",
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
    assert [a["class"] for tag, a in page.tags if tag == "article"] == ["problem"] * 14 + [""] * 4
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
        ("gone", "no such"),
    ):
        run = dicegame("grade", tmp_path / name, "-o", tmp_path / "out")
        assert run.status == 1 and f"{name}: " in run.err and cause in run.err
