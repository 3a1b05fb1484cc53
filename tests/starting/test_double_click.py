"""However a double-click fails, a box says why."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from dicegame import cli, message_box
from dicegame.commands import window
from dicegame.no_window import why_no_window

from ..support.display import xdotool
from ..support.games import ROOT


def said_by(*command):
    run = subprocess.run([*command, "rules"], capture_output=True, text=True, timeout=60)
    assert run.returncode == 1 and "Traceback" not in run.stderr
    return run.stderr


def test_play_pyw_names_no_interpreter():
    assert not (ROOT / "play.pyw").read_text().startswith("#!")


def test_too_old_a_python_is_told_so(clone):
    older = "import runpy, sys; sys.version_info = (3, 8, 0); runpy.run_path(sys.argv[1])"
    said = said_by(sys.executable, "-c", older, clone / "play.pyw")
    assert "needs Python 3.10 or later, and this is Python 3.8" in said


@pytest.mark.parametrize("lost", ["pyproject.toml", "dicegame/launcher/environment.py"])
def test_a_copy_with_a_file_missing_says_so(clone, lost):
    (clone / lost).unlink()
    said = said_by(sys.executable, clone / "play.pyw")
    assert "Download it again" in said and os.path.basename(lost).split(".")[0] in said


def test_alone_as_inside_a_zip_it_shows_a_real_box(x_display, tmp_path):
    shutil.copy(ROOT / "play.pyw", tmp_path)
    command = [sys.executable, tmp_path / "play.pyw"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as game:
        box = xdotool("search", "--sync", "--onlyvisible", "--name", "^Dice Games$").strip()
        for _ in range(200):
            if game.poll() is not None:
                break
            subprocess.run(["xdotool", "windowfocus", box, "key", "Return"], capture_output=True)
            time.sleep(0.1)
        game.kill()
        assert "Extract All" in game.stderr.read() and game.wait() == 1


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
def test_the_command_file_finds_a_python_and_hands_over(clone, tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "dirname").symlink_to(shutil.which("dirname"))
    (zenity := tmp_path / "bin" / "zenity").write_text(f'#!/bin/sh\necho "$3" >{tmp_path}/box')
    zenity.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert "needs Python 3.10" in said_by(clone / "play.command")
    assert "needs Python 3.10" in (tmp_path / "box").read_text()
    (tmp_path / "bin" / "python3").symlink_to(sys.executable)
    (clone / "play.pyw").write_text("import sys; sys.exit(str(sys.argv[1:]))")
    assert said_by(clone / "play.command") == "['rules']\n"
    (clone / "play.pyw").unlink()
    assert "Unpack all of it" in said_by(clone / "play.command")


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
def test_the_command_file_prefers_a_python_with_tkinter(clone, tmp_path, monkeypatch):
    folders = [tmp_path / "no tk", tmp_path / "with tk"]
    for folder, status in zip(folders, (1, 0), strict=True):
        folder.mkdir()
        (folder / "dirname").symlink_to(shutil.which("dirname"))
        (folder / "python3").write_text(
            f'#!/bin/sh\ncase "$3" in *tkinter*) exit {status};; *version_info*) exit 0;; esac\n'
            f'echo "{folder.name}" >&2; exit 1'
        )
        (folder / "python3").chmod(0o755)
    monkeypatch.setenv("PATH", ":".join(map(str, folders)))
    assert said_by(clone / "play.command") == "with tk\n"
    monkeypatch.setenv("PATH", str(folders[0]))
    assert said_by(clone / "play.command") == "no tk\n"


@pytest.fixture
def double_click(monkeypatch):
    """Start the game as `pythonw` does. Returns the boxes that it shows."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(cli, "show_box", boxes.append)
            patch.setattr(sys, "argv", ["play.pyw", *arguments])
            for name in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, name, None)
            try:
                cli.main()
            except SystemExit as stop:
                assert stop.code == 2
        return boxes

    return run


def test_with_no_tkinter_the_box_says_how_to_get_it(double_click, monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    (box,) = double_click()
    assert box.startswith("Dice Games cannot start, as this Python has no tkinter")


def test_a_crash_is_put_in_a_box_and_the_log(double_click, monkeypatch, home):
    monkeypatch.setattr(window, "_run_window", lambda *arguments: 1 / 0)
    (box,) = double_click()
    assert "start it again" in box and "errors.log" in box and "Traceback" not in box
    (home / "errors.log").unlink()


def test_a_lost_module_is_called_damage(double_click, monkeypatch, home):
    monkeypatch.setitem(sys.modules, "dicegame.commands.window", None)
    assert "missing or damaged" in double_click()[0]
    (home / "errors.log").unlink()


def test_a_shortcut_with_a_mistake_in_it_gets_a_box_and_a_sound_one_does_not(double_click):
    assert "chess" in double_click("play", "chess")[0]
    assert "gone.png" in double_click("replay", "gone.png")[0].lower()
    assert double_click("rules") == []


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("Can't find a usable init.tcl in the following directories", "Tcl/Tk"),
        ("no display name and no $DISPLAY environment variable", "no display"),
        ('couldn\'t connect to display ":9"', "no display"),
    ],
)
def test_a_broken_tcl_is_not_called_a_missing_display(error, words):
    assert words in why_no_window(Exception(error))


def test_a_message_is_put_in_a_box_only_if_nobody_would_read_it(monkeypatch):
    boxes = []
    monkeypatch.setattr(message_box, "show_box", boxes.append)
    for argv in (["play.pyw"], ["play.pyw", "--test"]):
        monkeypatch.setattr(sys, "argv", argv)
        message_box.tell(argv[-1])
    assert boxes == ["play.pyw"]
