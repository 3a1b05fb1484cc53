"""One bad program spoils nothing."""

import os
import subprocess
import sys
import time

import pytest

from dicegame.checking import runner
from dicegame.checking.check import check
from dicegame.checking.program import Program

from ..support.games import ROOT


def checked(source, **settings):
    return check(Program("mine.py", {"mine.py": source.encode()}), "phase1", **settings)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("n = 0\nwhile n < 21:\n    total = n\n", "never ends. Something inside the loop"),
        ("while 1:\n    try:\n        pass\n    except BaseException:\n        pass", "never ends"),
        ("while True:\n    print('round')\n", "prints without end"),
        ("import time\nwhile True:\n    time.sleep(60)\n", "never ends"),
        ("def main():\n    main()\nmain()\n", "keeps calling itself"),
        pytest.param(
            "rolls = []\nwhile True:\n    rolls.append('6' * 10**7 + str(len(rolls)))\n",
            "all the memory",
            marks=pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no such limit"),
        ),
    ],
)
def test_a_program_that_never_ends_is_stopped(source, words, monkeypatch):
    monkeypatch.setattr(runner, "BUSY_SECONDS", 2 if "memory" in words else 0.3)
    report = checked(source)
    assert report.verdict == "wrong" and words in report.faults[0]


def test_a_slow_counted_delay_is_not_called_endless(monkeypatch):
    monkeypatch.setattr(runner, "BUSY_SECONDS", 0.3)
    source = "n = 0\nwhile n < 2:\n    for i in range(10**9):\n        pass\n    n += 1\n"
    assert checked(source).verdict == "unsure"


def test_a_program_that_cannot_be_interrupted_is_ended(monkeypatch):
    monkeypatch.setattr(runner, "WAITING_SECONDS", 1)
    assert checked("print(9**9**9)").faults == ["It stopped answering, and was ended."]


@pytest.mark.parametrize(
    "deed",
    [
        "os.remove(FILE)",
        "open(FILE, 'w')",
        "print(open(FILE).read())",
        "os.rename(FILE, 'mine.txt')",
        "pathlib.Path(FILE).write_text('')",
        "os.listdir(os.path.dirname(FILE))",
        "os.chdir(os.path.dirname(FILE))",
        "os.system('echo > ' + FILE)",
        "os.popen('echo > ' + FILE)",
        "__import__('shutil').rmtree(os.path.dirname(FILE))",
        "__import__('sqlite3').connect(FILE)",
        "__import__('socket').socket()",
        "__import__('ctypes').CDLL('none')",
    ],
)
def test_a_program_stays_in_its_own_folder(deed, tmp_path):
    (file := tmp_path / "marks.txt").write_text("precious")
    source = f"import os, pathlib\nFILE = {str(file)!r}\ntry:\n    {deed}\nexcept:\n    pass\n"
    report = checked(source)
    assert (report.verdict, file.read_text()) == ("unsure", "precious")
    assert report.faults[0].startswith("It was stopped when it tried to")
    assert report.trials[0].fault.line == 4


def test_a_program_may_clear_the_screen_and_keep_a_file_of_its_own():
    opening = "import os\nos.system('cls')\nopen('log', 'w').close()\nos.remove('log')\n"
    assert checked(opening + (ROOT / "dicegame/kit/phase1.py").read_text()).verdict == "right"


def test_a_needless_import_is_not_run(monkeypatch):
    monkeypatch.setattr(runner, "Process", None)
    assert "not run, as it imports subprocess" in checked("import subprocess\nprint()").faults[0]


def test_a_check_can_be_stopped_and_leaves_no_folder(tmp_path, monkeypatch):
    def stop():
        raise KeyboardInterrupt

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    (tmp_path / "temp").mkdir()
    with pytest.raises(KeyboardInterrupt):
        checked("while True:\n    pass", progress=stop)
    assert not list((tmp_path / "temp").iterdir())


PARENT = """
from dicegame.checking import runner
from dicegame.checking.program import Program
runner.BUSY_SECONDS = 60
source = b"import os\\ninput(os.getpid())\\nwhile True: pass"
with runner.running(Program("a.py", {"a.py": source}), None, lambda: None) as run:
    print(run.now.printed, flush=True)
    run.send(typed="")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_program_ends_when_its_parent_is_killed(tmp_path):
    command, env = [sys.executable, "-c", PARENT], {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE) as parent:
        child = int(parent.stdout.readline())
        time.sleep(0.1)
        assert is_running(child)
        parent.kill()
    deadline = time.monotonic() + 5
    while is_running(child) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not is_running(child)


def is_running(process):
    try:
        with open(f"/proc/{process}/stat") as status:
            return status.read().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False
