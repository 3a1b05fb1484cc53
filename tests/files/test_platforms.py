"""What differs on Windows and macOS, simulated where it cannot be run."""

import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import platformdirs
import pytest

from dicegame.cli import main
from dicegame.commands import lists
from dicegame.storage import desktop, folders
from dicegame.storage.files import write_atomically
from dicegame.view.window.opening import declare_dpi_awareness

from ..support.games import new, spawn, write_record


def test_replacing_a_file_that_is_open_is_tried_again(tmp_path, monkeypatch):
    replace, refusals = os.replace, [PermissionError(), PermissionError()]

    def as_on_windows(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", as_on_windows)
    write_atomically(tmp_path / "save", b"new")
    assert (tmp_path / "save").read_bytes() == b"new"


@pytest.mark.parametrize("encoding", ["cp437", "cp1252", "ascii"])
def test_a_console_that_cannot_show_a_name_still_plays(tmp_path, encoding):
    file = write_record(tmp_path / "g.json", new("balut", ["李雷", "Дима"], moves=["roll"]))
    env = {**os.environ, "PYTHONIOENCODING": encoding}
    game = spawn("resume", file, "--text", env=env, encoding="latin-1")
    out, err = game.communicate("\x81\n\nn\n", timeout=60)
    assert (game.returncode, err) == (0, "") and "\\u674e" in out


def test_commands_run_with_no_streams_at_all(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert [main(["rules"]), main(["replay", "gone"]), main(["play", "--text"])] == [0, 1, 1]
    assert [main(["classic"]), main(["winners", "--clear"])] == [1, 0]


def test_windows_is_told_not_to_stretch_the_window(monkeypatch):
    calls = []
    windll = SimpleNamespace(shcore=SimpleNamespace(SetProcessDpiAwareness=calls.append))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    declare_dpi_awareness()
    del windll.shcore  # as on an old Windows
    declare_dpi_awareness()
    assert calls == [1]


@pytest.mark.parametrize(
    ("platform", "opener"), [("win32", "startfile"), ("darwin", "open"), ("linux", "xdg-open")]
)
def test_a_folder_is_opened_in_each_desktops_way(tmp_path, monkeypatch, platform, opener):
    calls = []
    monkeypatch.setattr(
        os, "startfile", lambda path: calls.append(["startfile", path]), raising=False
    )
    monkeypatch.setattr(subprocess, "Popen", lambda command, **quiet: calls.append(command))
    monkeypatch.setattr(sys, "platform", platform)
    desktop.reveal(tmp_path)
    assert calls == [[opener, tmp_path]]


@pytest.mark.skipif(sys.platform == "win32", reason="it takes the home folder from HOME")
def test_the_folders_on_macos(tmp_path, monkeypatch):
    from platformdirs.macos import MacOS

    for name in [name for name in os.environ if name.startswith(("XDG_", "DICEGAME_HOME"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS)
    assert folders.saves_folder() == tmp_path / "Library/Application Support/dicegame/saves"
    assert folders.screenshots_folder() == tmp_path / "Pictures/Dice Games"


def test_an_unexpected_error_is_logged_and_not_shown(dicegame, home, monkeypatch):
    monkeypatch.setattr(lists, "games_list", lambda: 1 / 0)
    run = dicegame("rules")
    assert run.status == 1 and "errors.log" in run.err and "Traceback" not in run.err
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    (home / "errors.log").unlink()
