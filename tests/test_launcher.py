"""play.pyw in a fresh copy of the project, with a stand-in for what it downloads."""

import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from dicegame.launcher import environment, install, tell

from .support.games import ROOT


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """It depends on one tiny wheel, which pip can find only in the folder `wheels`."""
    folder = tmp_path / "Jeux de dés (copy)"
    shutil.copytree(ROOT / "dicegame", folder / "dicegame")
    for name in ("play.pyw", "play.command"):
        shutil.copy(ROOT / name, folder)
    (folder / "pyproject.toml").write_text('\ndependencies = [\n    # one\n    "tiny>=1",\n]\n')
    (tmp_path / "wheels").mkdir()
    with zipfile.ZipFile(tmp_path / "wheels" / "tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(
            "tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n"
        )
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "wheels").as_uri())
    return folder


def launch(clone, *command):
    command = command or (sys.executable, clone / "play.pyw")
    return subprocess.run(
        [*command, "rules", "pig"], cwd=clone.parent, capture_output=True, text=True
    )


def test_no_network_then_an_interrupted_run_then_a_good_one_then_no_network_again(clone, tmp_path):
    (tmp_path / "wheels").rename(tmp_path / "unplugged")
    run = launch(clone)
    assert (
        run.returncode == 1 and "needs the internet" in run.stderr and "Traceback" not in run.stderr
    )
    (tmp_path / "unplugged").rename(tmp_path / "wheels")

    half_made = clone / ".private-env" / (environment.prefix(["tiny>=1"]) + "abcdef")
    (half_made / "bin").mkdir(parents=True)
    os.utime(half_made, (time.time() - 9999,) * 2)
    run = launch(clone)
    assert (
        "Installing" in run.stderr and "Pig: how to play" in run.stdout and not half_made.exists()
    )

    shutil.rmtree(tmp_path / "wheels")
    again = launch(clone)
    assert (again.returncode, again.stdout, again.stderr) == (0, run.stdout, "")


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
def test_the_command_file_finds_a_python_and_hands_over(clone, tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "dirname").symlink_to(shutil.which("dirname"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert "needs Python 3.10" in launch(clone, clone / "play.command").stderr
    (tmp_path / "bin" / "python3").symlink_to(sys.executable)
    (clone / "play.pyw").write_text("import sys; print(sys.argv[1:])")
    assert launch(clone, clone / "play.command").stdout == "['rules', 'pig']\n"


def test_too_old_a_python_is_told_so(clone):
    older = "import runpy, sys; sys.version_info = (3, 8, 0); runpy.run_path(sys.argv[1])"
    run = launch(clone, sys.executable, "-c", older, clone / "play.pyw")
    assert (
        run.returncode == 1 and "needs Python 3.10 or later, and this is Python 3.8" in run.stderr
    )


def test_a_read_only_folder_puts_the_environment_among_the_users_files(tmp_path, home, monkeypatch):
    (tmp_path / "checkout").write_text("nothing can be made in here")
    monkeypatch.setattr(environment, "CHECKOUT", str(tmp_path / "checkout"))
    monkeypatch.setattr(install.Installer, "_run", lambda *command: None)
    folder = install.install(["tiny"], in_window=False)
    assert Path(folder).parent == home / "env"
    assert (environment.find(["tiny"]), environment.find(["tiny>=2"])) == (folder, None)


def test_after_a_double_click_a_message_is_put_in_a_box(monkeypatch):
    boxes = []
    monkeypatch.setattr(tell, "show_box", boxes.append)
    monkeypatch.setattr(sys, "stderr", None)
    for argv in (["play.pyw"], ["play.pyw", "--test"]):
        monkeypatch.setattr(sys, "argv", argv)
        tell.tell(argv[-1])
    assert boxes == ["play.pyw"]


def test_the_requirements_are_those_of_the_project():
    project = pytest.importorskip("tomllib").loads((ROOT / "pyproject.toml").read_text("utf-8"))[
        "project"
    ]
    expected = project["dependencies"] + project["optional-dependencies"]["test"]
    assert environment.requirements("dependencies", "test") == expected
