"""`dicegame kit`: what it writes, and what it leaves alone."""

import errno
import os
import re
import subprocess
import sys
from importlib.metadata import distribution

from PIL import Image, ImageColor

FACES = [f"{number}.gif" for number in range(7)]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_kit_is_written_without_a_display(tmp_path):
    folder = tmp_path / "new" / "kit"
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, "-m", "dicegame", "kit", "-o", folder]
    subprocess.run(command, env=env, check=True, timeout=60)
    written = contents(folder)
    assert sorted(written) == [*FACES, "design2.py", "graphics.py", "phase1.py", "phase2.py"]
    installed = distribution("graphics.py").locate_file("graphics/__init__.py")
    assert written["graphics.py"] == installed.read_bytes()
    assert len({written[face] for face in FACES}) == 7


def test_the_edges_of_the_dice_fade_into_the_windows_background(kit):
    colour = re.search(r'setBackground\("(#\w+)', (kit / "phase2.py").read_text())[1]
    background = ImageColor.getrgb(colour)
    for name in FACES:
        with Image.open(kit / name) as gif:
            face = gif.convert("RGBA")
        rows = [[face.getpixel((x, y)) for x in range(40)] for y in range(20)]
        assert rows[0][0][3] == 0
        outermost = [next(pixel for pixel in row if pixel[3]) for row in rows]
        gaps = [max(abs(pixel[i] - background[i]) for i in range(3)) for pixel in outermost]
        assert min(gaps) < 12 and len(set(gaps)) > 5


def test_writing_again_restores_what_is_missing_and_keeps_other_files(kit, dicegame):
    (kit / "notes.txt").write_text("mine")
    before = contents(kit)
    (kit / "3.gif").unlink()
    assert dicegame("kit", "-o", kit).status == 0
    assert contents(kit) == before


def test_changed_work_is_named_and_nothing_is_written(kit, dicegame):
    (kit / "design2.py").unlink()
    (kit / "phase2.py").write_text("# mine")
    (kit / "6.gif").write_bytes(b"")
    before = contents(kit)
    why = "nothing was written, as it would replace your own phase2.py and 6.gif"
    assert dicegame("kit", "-o", kit) == (1, "", f"dicegame: {kit}: {why}\n")
    assert contents(kit) == before


def test_a_file_in_the_folders_place_is_refused_in_one_line(dicegame, tmp_path):
    file = tmp_path / "taken"
    file.write_text("mine")
    status, out, err = dicegame("kit", "-o", file)
    assert (status, out, err.count("\n"), file.read_text()) == (1, "", 1, "mine")
    assert err.startswith(f"dicegame: {file}")


def test_an_unwritable_folder_is_refused_in_one_line(dicegame, tmp_path, monkeypatch):
    def refuse(*_):  # a folder's mode would not stop an administrator
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "replace", refuse)
    folder = tmp_path / "kit"
    message = f"dicegame: {folder / 'design2.py'}: read-only file system\n"
    assert dicegame("kit", "-o", folder) == (1, "", message)
    assert not contents(folder)


def test_a_missing_graphics_package_is_refused_before_writing(dicegame, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "graphics", None)
    status, _, err = dicegame("kit", "-o", tmp_path / "kit")
    assert status == 1 and "graphics.py is not installed" in err
    assert not (tmp_path / "kit").exists()
