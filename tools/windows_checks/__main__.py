"""Takes a read-only folder that holds `game` (a copy of the project) and `class` (hand-ins)."""

import codecs
import csv
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicegame.launcher.environment import find, packages_in, requirements

assert sys.platform == "win32"

from .desktop import GAME, click, double_click, expect_box, game_window, wait_for, window  # noqa: E402

PLAY, READ_ONLY = Path("play.pyw").absolute(), Path(sys.argv[1])
SCRATCH = Path("C:/Scratch")
HOME, GRADES = SCRATCH / "home", SCRATCH / "grades"
PHOTOS = SCRATCH / "photos"


def dicegame(*arguments: object, typed: bytes = b"") -> tuple[int, str]:
    command = [sys.executable, str(PLAY), *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, timeout=120)
    return done.returncode, (done.stdout + done.stderr).decode("cp1252")


def packages() -> Path:
    return Path(packages_in(find(requirements("dependencies")) or ""))


@contextmanager
def hidden(part_of_python: Path) -> Iterator[None]:
    moved = part_of_python.rename(part_of_python.with_name("hidden"))
    try:
        yield
    finally:
        moved.rename(part_of_python)


def click_through(handle: int, *actions: str) -> None:
    """Clicks each action. A windowless copy of the game follows along to supply the positions."""
    if str(packages()) not in sys.path:
        sys.path.append(str(packages()))
    from tests.support.driver import Driver

    os.environ["DICEGAME_HOME"] = str(SCRATCH / f"twin {time.time()}")
    driver = Driver()
    for action in actions:
        driver.wait_until(lambda action=action: action in driver.actions)
        time.sleep(1)
        click(handle, *driver.centre(action))
        driver.click(action)
    os.environ["DICEGAME_HOME"] = str(HOME)


def play_pyw_alone_as_inside_a_zip() -> None:
    with double_click(Path(shutil.copy(PLAY, SCRATCH))):
        expect_box("Extract All")


def a_first_start_with_no_network() -> None:
    with double_click(PLAY, PIP_FIND_LINKS=str(SCRATCH)):
        expect_box("needs the internet")


def a_python_that_cannot_make_an_environment() -> None:
    with hidden(Path(sys.base_prefix, "Lib", "ensurepip")), double_click(PLAY):
        expect_box("installer from python.org")


def the_first_double_click_and_a_game_by_clicks() -> None:
    with double_click(PLAY):
        wait_for("the progress window", lambda: window(GAME, "Setting up Dice Games"))
        names = "keys:Player 1's name", "letter:Z", "letter:o", "alphabet:ÁÑÖ", "letter:ë", "done"
        seed = "keys:Number for the dice", "letter:2", "letter:5", "done"
        game = "start", *["play"] * 14, "screenshot"
        click_through(game_window(), "game:twenty-one", *names, *seed, *game)
        wait_for("the screenshot", lambda: list(HOME.glob("screenshots/Twenty-one_Zoë*.png")), 20)
    assert '"scores": [20, 23]' in dicegame("winners", "--json")[1]


def a_wildcard() -> None:
    assert '"scores": [20, 23]' in dicegame("replay", HOME / "screenshots" / "*.png", "--json")[1]


def grading_a_photo_by_its_qr_code() -> None:
    from PIL import Image

    PHOTOS.mkdir()
    with Image.open(next(HOME.glob("screenshots/*.png"))) as picture:
        picture.rotate(3, expand=True).save(PHOTOS / "Zoë.jpg", quality=60)
    status, output = dicegame("grade", PHOTOS, "-o", GRADES, "--seed", 25)
    assert status == 0, output
    with (GRADES / "grades.csv").open(encoding="utf-8-sig") as sheet:
        (row,) = csv.DictReader(sheet)
    assert (row["status"], row["evidence"]) == ("ok", "code"), row


def grading_again_with_a_sheet_open() -> None:
    before = {path: path.read_bytes() for path in GRADES.glob("[!.]*")}
    for name in ("grades.csv", "students.csv", "grades.xlsx"):
        with (GRADES / name).open("rb"):
            status, output = dicegame("grade", PHOTOS, "-o", GRADES, "--seed", 26)
        assert status == 1 and name in output and "close" in output.lower(), output
        assert {path: path.read_bytes() for path in GRADES.glob("[!.]*")} == before


def grading_into_a_read_only_folder() -> None:
    for out in (READ_ONLY / "class", READ_ONLY / "marks"):
        status, output = dicegame("grade", PHOTOS, "-o", out)
        assert status == 1 and str(out) in output, output


def grading_from_a_read_only_folder() -> None:
    from dicegame.storage.folders import folder_beside

    out = folder_beside(READ_ONLY / "class", "grades")  # as the window chooses it
    status, output = dicegame("grade", READ_ONLY / "class", "-o", out)
    assert status == 0 and out.is_relative_to(HOME) and " ok" in output, output


def the_lab() -> None:
    with double_click(PLAY):
        handle = game_window()
        click_through(handle, "lab", "press:Strategies", "press:10,000", "press:Save the chart")
        wait_for("the chart", lambda: list(HOME.glob("screenshots/lab*.csv")), 20)
    (mine := SCRATCH / "mine.py").write_text(
        'def strategy(turn_total):\n    return "hold" if turn_total >= 20 else "roll"\n'
    )
    assert '"score": 8.1417' in dicegame("lab", "duel", "pig", mine, "--json")[1]


def checking_programs() -> None:
    (precious := SCRATCH / "precious.txt").write_text("keep")
    for name, source, expected in (
        ("loop", "while True:\n    print", "never ends"),
        ("memory", "rows = []\nwhile True:\n    rows.append(b'x' * 2**22)", "all the memory"),
        ("remove", f"import os\nos.remove({str(precious)!r})\nprint()", "outside its own folder"),
        ("power", "print(9**9**9)", "stopped at a limit|stopped answering"),
    ):
        (SCRATCH / f"{name}.py").write_text(source)
        output = dicegame("check", SCRATCH / f"{name}.py", "--part", "phase1", "--json")[1]
        assert re.search(expected, output), output
    assert precious.exists()
    dicegame("kit", "-o", SCRATCH / "kit")
    output = dicegame("check", SCRATCH / "kit" / "phase?.py", "--json")[1]
    assert output.count('"verdict": "right"') == 2, output


def names_piped_in_with_a_bom() -> None:
    typed = codecs.BOM_UTF8 + "Zoë\r\nBob\r\n".encode()
    output = dicegame("classic", typed=typed)[1]
    assert "Zoë" in output and "ï»¿" not in output, output


def a_closed_pipe() -> None:
    pipe = subprocess.PIPE
    command = [sys.executable, str(PLAY), "rules"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as program:
        assert program.stdout and program.stderr
        program.stdout.close()
        assert program.stderr.read() == b""


def a_broken_tcl() -> None:
    with hidden(Path(os.environ["TCL_LIBRARY"], "init.tcl")), double_click(PLAY):
        expect_box("Tcl/Tk")


def a_file_of_pillows_removed() -> None:
    (packages() / "PIL" / "ImageFont.py").unlink()
    with double_click(PLAY):
        game_window()
    assert (packages() / "PIL" / "ImageFont.py").exists()


def the_game_in_a_read_only_folder() -> None:
    with double_click(READ_ONLY / "game" / "play.pyw"):
        game_window()
    assert list(HOME.glob("env/*/ready")) and list(HOME.glob("env/bytecode/**/cli.*.pyc"))


CHECKS = (  # in order, since some checks use files from earlier checks
    play_pyw_alone_as_inside_a_zip,
    a_first_start_with_no_network,
    a_python_that_cannot_make_an_environment,
    the_first_double_click_and_a_game_by_clicks,
    a_wildcard,
    grading_a_photo_by_its_qr_code,
    grading_again_with_a_sheet_open,
    grading_into_a_read_only_folder,
    grading_from_a_read_only_folder,
    the_lab,
    checking_programs,
    names_piped_in_with_a_bom,
    a_closed_pipe,
    a_broken_tcl,
    a_file_of_pillows_removed,
    the_game_in_a_read_only_folder,
)

SCRATCH.mkdir()
del os.environ["PYTHONIOENCODING"]
os.environ["DICEGAME_HOME"] = str(HOME)
for check in CHECKS:
    print(f"  {check.__name__.replace('_', ' ')}", end="", flush=True)
    began, log = time.monotonic(), HOME / "errors.log"
    check()
    assert not log.exists(), log.read_text("utf-8")
    print(f": passed in {time.monotonic() - began:.0f} s")
