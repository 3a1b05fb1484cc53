"""The folder of marks: refused at once if it cannot be written, and changed whole or not at all."""

import errno
import os
from pathlib import Path

import pytest

from dicegame.coach.budget import Cancelled
from dicegame.grading import batch, exports
from dicegame.grading.marks_folder import OUTPUTS, OWN_BOOK
from dicegame.grading.reading import Watcher
from dicegame.model.errors import Refused

from ..support.games import assigned_game, write_record
from .test_students import MOODLE


@pytest.fixture
def out(tmp_path):
    return tmp_path / "term" / "marks"


@pytest.fixture
def source(tmp_path):
    (folder := tmp_path / "class").mkdir()
    write_record(folder / "Ann Ash.json", assigned_game("over-12"))
    return folder


@pytest.fixture
def grade(dicegame, tmp_path, source, out):
    (roster := tmp_path / "roster.csv").write_text(MOODLE)
    return lambda *flags: dicegame("grade", source, "-o", out, "--roster", roster, *flags)


@pytest.fixture
def before(grade, out):
    """A folder that has been graded into, with a sheet that the teacher has changed since."""
    assert grade().status == 0
    with (out / "students.csv").open("a") as file:
        file.write("\n")
    return state_of(out)


def state_of(folder):
    sheets = [path for path in folder.iterdir() if path.name != OWN_BOOK]
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in sheets}


def deny(monkeypatch, owner, function, is_denied):
    real = getattr(owner, function)

    def guarded(*arguments, **options):
        if is_denied(*arguments, **options):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(*arguments, **options)

    monkeypatch.setattr(owner, function, guarded)


def forbid_the_slow_work(monkeypatch):
    monkeypatch.setattr(batch, "read_for", lambda *_: pytest.fail("the files were read first"))


def test_a_folder_that_takes_no_file_is_refused_at_once(grade, out, monkeypatch):
    forbid_the_slow_work(monkeypatch)
    deny(monkeypatch, Path, "touch", lambda path, **_: path.parent == out)
    run = grade()
    assert run.status == 1 and f"{out}: nothing can be written in this folder" in run.err
    assert not out.parent.exists()


def test_a_file_in_the_folders_place_is_refused_at_once(grade, out, monkeypatch):
    forbid_the_slow_work(monkeypatch)
    out.parent.mkdir()
    out.write_text("mine")
    assert "it is a file" in grade().err and out.read_text() == "mine"


def test_cancelling_leaves_no_new_folder(source, out):
    with pytest.raises(Cancelled):
        batch.grade(source, out, batch.Settings(), Watcher(is_cancelled=lambda: True))
    assert not out.parent.exists()


def test_a_mistyped_source_is_not_made_by_trying_the_folder_inside_it(out):
    with pytest.raises(Refused):
        batch.grade(out.parent, out, batch.Settings(), Watcher())
    assert not out.parent.exists()


def test_a_full_disk_leaves_no_new_folder(grade, out, monkeypatch):
    def fill_up(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(exports, "marks_page", fill_up)
    assert "no space left" in grade().err and not out.parent.exists()


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_file_open_in_a_spreadsheet_is_refused_at_once(grade, before, out, monkeypatch, name):
    forbid_the_slow_work(monkeypatch)
    deny(monkeypatch, Path, "open", lambda path, mode="r", **_: path.name == name and mode != "rb")
    run = grade("--points", "5")
    assert run.status == 1 and f"{name}: it is open in another program" in run.err
    assert state_of(out) == before


@pytest.mark.parametrize(
    "name", [name for name in OUTPUTS if name not in ("games.csv", "standings.csv")]
)
def test_a_file_opened_at_the_last_moment_leaves_all_as_they_were(
    grade, before, out, monkeypatch, name
):
    deny(monkeypatch, os, "replace", lambda *paths: out / name in paths)
    run = grade("--points", "5")
    assert run.status == 1 and f"{name}: it is open in another program" in run.err
    assert state_of(out) == before
