"""Being killed in mid-write loses nothing, and leaves no half-made file. Games: `test_saving`."""

import json
import os
import random
import shutil
import subprocess
import sys
import time

from dicegame.hand_ins.opening import read_game
from dicegame.lab import duel
from dicegame.storage import files
from dicegame.storage.files import write_atomically

from ..support.games import DATA, ROOT
from ..support.school import sheet
from .test_hand_ins_1 import SAMPLES

# The window's controller, saving one thing after another.
WRITER = """
import sys
from tests.support.driver import Driver, hurry
from tests.support.games import new, play_out
hurry(setattr)
driver, match = Driver(), play_out(new("balut"))
driver.click("lab", "press:Build", "press:game", "press:game Over 12")
driver.type("type:Your name", "Ann")
print("ready", flush=True)
while True:
    driver.click("press:Save to hand in", "dismiss", "menu", "sound")
    driver.sit(match)
    driver.click("screenshot", "dismiss", "menu", "lab", "press:Build")
"""


def test_killing_it_while_it_saves_pictures_strategies_and_settings(home, monkeypatch):
    """DICEGAME_KILLS=300 makes a long run of it."""
    chooser, folder = random.Random(1), home / "screenshots"
    for _ in range(int(os.environ.get("DICEGAME_KILLS", 8)) // 4):
        before, command = len(list(folder.glob("*.png"))), [sys.executable, "-c", WRITER]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
            assert game.stdout.readline() == "ready\n"
            while game.poll() is None and len(list(folder.glob("*.png"))) == before:
                time.sleep(0.01)
            time.sleep(chooser.uniform(0, 0.3))
            assert game.poll() is None
            game.kill()
        assert json.loads((home / "settings.json").read_text())["format"] == 1
    # A name is claimed an instant before its file is put there.
    pictures, strategies = (
        [path for path in folder.glob(kind) if path.stat().st_size]
        for kind in ("*.png", "*.strategy")
    )
    assert {read_game(path).match.over for path in pictures} == {True}
    assert len({duel("over-12", path).score for path in strategies}) == 1
    monkeypatch.setattr(files, "ABANDONED_SECONDS", 0)
    write_atomically(folder / "next", b"")
    assert not list(folder.glob("*.part"))


def test_killing_a_regrade_between_any_two_writes_keeps_the_teachers_marks(
    dicegame, tmp_path, monkeypatch
):
    out, replace, left_by_a_kill = tmp_path / "marks", os.replace, []
    shutil.copytree(DATA / "marks-1", out)
    (source := tmp_path / "class").mkdir()
    shutil.copy(SAMPLES / "class" / "Ann.jpg", source)

    def marks(folder, points):
        flags = ["--roster", SAMPLES / "roster-cp1252.csv", "--quick", "--points", points]
        assert dicegame("grade", source, "-o", folder, *flags).status == 0
        rows = sheet(folder / "students.csv").items()
        return {name: row["override"] or row["mark"] for name, row in rows}

    def replace_and_copy(draft, path):
        replace(draft, path)
        left_by_a_kill.append(shutil.copytree(out, tmp_path / str(len(left_by_a_kill))))

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace_and_copy)
        marks(out, 20)
    assert len(left_by_a_kill) >= 5
    for folder in left_by_a_kill:
        assert marks(folder, 30) == {"Ann": "30", "Bob": "7.5", "Zoë": "", "José": "4"}, folder.name
