"""The private environment: making it, repairing it and updating it."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from dicegame.launcher import environment, failures, install, inventory, start

from ..support.games import ROOT


def launch(clone):
    command = [sys.executable, clone / "play.pyw", "rules", "pig"]
    return subprocess.run(command, cwd=clone.parent, capture_output=True, text=True)


def make_old(path):
    os.utime(path, (time.time() - 2 * start.DAY,) * 2)


def test_no_network_then_an_interrupted_run_then_a_good_one_then_no_network_again(
    clone, publish, tmp_path
):
    run = launch(clone)
    assert run.returncode == 1 and "needs the internet" in run.stderr
    assert "Traceback" not in run.stderr

    publish("tiny")
    half_made = clone / ".private-env" / (environment.prefix(["tiny>=1", "extra"]) + "abcdef")
    (half_made / "bin").mkdir(parents=True)
    make_old(half_made)
    run = launch(clone)
    assert "Going on without extra" in run.stderr and "Pig: how to play" in run.stdout
    (made,) = (clone / ".private-env").iterdir()

    shutil.rmtree(tmp_path / "wheels")
    again = launch(clone)
    assert (again.returncode, again.stdout, again.stderr) == (0, run.stdout, "")

    publish("extra")
    make_old(made / environment.LACKING)
    assert launch(clone).stdout == run.stdout and not (made / environment.LACKING).exists()
    assert Path(environment.packages_in(str(made)), "extra.py").exists()


class Computer:
    """The launcher, with stand-ins for venv, pip and the game."""

    def __init__(self, clone, monkeypatch):
        self.clone, self.pip_says, self.played = clone, "", []
        monkeypatch.setattr(environment, "CHECKOUT", str(clone))
        monkeypatch.setattr(install.Installer, "_run", self._run)
        monkeypatch.setattr(start, "_exec", lambda command: start.start(command[2:]))
        monkeypatch.setattr("dicegame.cli.main", self._play)
        monkeypatch.setattr(sys, "path", list(sys.path))
        monkeypatch.setattr(sys, "argv", ["play.pyw", "rules"])
        monkeypatch.setattr(start, "LOGGED", [])

    def _run(self, command, report, failure):
        if "venv" in command:
            self._making = folder = Path(command[-1])
            inner = "Lib" if sys.platform == "win32" else "lib/python3"
            (folder / inner / "site-packages").mkdir(parents=True)
            version = ".".join(map(str, sys.version_info[:3]))
            (folder / "pyvenv.cfg").write_text(
                f"home = {sys.base_prefix}\nversion = {version}\n", "utf-8"
            )
        elif self.pip_says:
            raise failure(self.pip_says)
        else:
            for name in (word for word in command[-2:] if not word.startswith("-")):
                packages = environment.packages_in(str(self._making))
                Path(packages, name.split(">")[0] + ".py").write_text("ANSWER = 42\n")

    def _play(self):
        self.played.append(Path(sys.path[1]))
        return 0

    def start(self):
        """The folder of packages that the game was given, if it was started."""
        return self.played.pop() if start.start(["rules"]) == 0 else None


@pytest.fixture
def computer(clone, monkeypatch):
    return Computer(clone, monkeypatch)


OFFLINE = "WARNING: Retrying (Retry(total=1))\nERROR: No matching distribution found for tiny"


@pytest.mark.parametrize(
    "damage",
    [
        lambda packages: (packages / "tiny.py").unlink(),
        lambda packages: (packages / "extra.py").write_text(""),
        shutil.rmtree,
    ],
    ids=["a file removed", "a file cut short", "every file removed"],
)
def test_a_damaged_environment_is_replaced(computer, capsys, damage):
    first = computer.start()
    assert computer.start() == first
    damage(first)
    second = computer.start()
    assert "damaged" in capsys.readouterr().err and not first.parent.exists()
    assert sorted(path.name for path in second.iterdir()) == ["extra.py", "tiny.py"]
    assert computer.start() == second


def test_damage_that_keeps_a_files_size_is_found_after_the_crash_that_it_causes(computer):
    first = computer.start()
    (first / "tiny.py").write_bytes(bytes((first / "tiny.py").stat().st_size))
    start.LOGGED.append("SyntaxError")
    assert computer.start() == first
    second = computer.start()
    assert second != first and computer.start() == second  # a sound one outlives a crash


def test_with_no_network_a_damaged_environment_is_tried_all_the_same(computer, capsys):
    first = computer.start()
    (first / "extra.py").unlink()
    computer.pip_says = OFFLINE
    assert computer.start() == first
    assert "needs the internet" in capsys.readouterr().err


def test_an_update_fetches_what_is_new_and_makes_do_until_it_can(computer, capsys):
    needs = computer.clone / "pyproject.toml"
    new = needs.read_text()
    needs.write_text('\ndependencies = [\n    "tiny>=1",\n]\n')
    old = computer.start()
    next(computer.clone.glob(f".private-env/*/{inventory.INVENTORY}")).unlink()  # 1.0 made none
    needs.write_text(new)
    computer.pip_says = OFFLINE
    assert computer.start() == old and start.USING_FALLBACK in capsys.readouterr().err
    computer.pip_says = ""
    assert (computer.start() / "extra.py").exists() and "Updating" in capsys.readouterr().err


def test_another_pythons_environment_never_stands_in(computer):
    computer.start()
    (settings,) = computer.clone.glob(".private-env/*/pyvenv.cfg")
    assert environment.find_fallback() == str(settings.parent)
    settings.write_text(
        settings.read_text("utf-8").replace("version = 3.", "version = 4."), "utf-8"
    )
    assert environment.find_fallback() is None


def test_a_read_only_folder_puts_the_environment_among_the_users_files(computer, home):
    (computer.clone / ".private-env").write_text("nothing can be made in here")
    assert computer.start().is_relative_to(home / "env")


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        (OFFLINE, failures.NO_DOWNLOAD),
        ("SSLError: CERTIFICATE_VERIFY_FAILED", failures.NO_DOWNLOAD),
        ("ERROR: OSError: [Errno 28] No space left on device", failures.NO_ROOM),
        ("ERROR: Could not find numpy>=9 (from versions: 1.0, 2.0)", failures.NOT_FOR_THIS_PYTHON),
        ("ERROR: Failed building wheel for pillow", failures.NOT_FOR_THIS_PYTHON),
        ("ERROR: OSError: [WinError 206] The filename is too long", failures.BLOCKED),
    ],
)
def test_a_failed_set_up_names_its_true_cause_and_leaves_nothing(computer, capsys, output, advice):
    computer.pip_says = output
    assert computer.start() is None and not list(computer.clone.glob(".private-env/*"))
    said = capsys.readouterr().err
    assert advice in said and output.splitlines()[-1] in said


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
def test_only_linux_is_told_to_run_apt(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    advice = str(failures.venv_failure("Error: ensurepip returned 1"))
    assert ("apt" in advice, "python.org" in advice) == (platform == "linux", platform != "linux")


def test_the_requirements_are_those_of_the_project():
    tomllib = pytest.importorskip("tomllib")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    expected = project["dependencies"] + project["optional-dependencies"]["test"]
    assert environment.requirements("dependencies", "test") == expected
    needed = set(project["dependencies"]) - set(environment.optional_requirements())
    names = {name.split(">")[0].split("=")[0] for name in needed}
    assert names == {
        *("graphics.py", "pillow", "platformdirs", "fontpkg-open-sans", "numpy"),
        *("chardet", "filelock", "fonttools", "jinja2"),
    }
