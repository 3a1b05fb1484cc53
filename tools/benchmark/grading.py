"""Grading a class, and reading the pictures that it hands in."""

import contextlib
import io
import os
import random
import shutil
import time
from pathlib import Path

from PIL import Image, PngImagePlugin

from dicegame.cli import main
from dicegame.hand_ins.evidence import look_in
from dicegame.model.match import Match
from dicegame.storage.record_format import to_record
from dicegame.storage.records import Opened
from dicegame.storage.screenshots import CHUNK
from tests.support import cameras
from tests.support.games import KEYS, assigned_game, new, play_out, spawn
from tests.support.pictures import write_screenshot

from .measuring import Figures, alone, memory, report, timed

# Each kind of picture, with the share of them that must be read.
CAMERAS = {
    cameras.system_screenshot: 0.99,
    cameras.jpeg: 0.99,
    cameras.shrunk_desktop: 0.99,
    cameras.crop: 0.99,
    cameras.photo: 0.95,
    cameras.heic: 0.95,
    cameras.docx: 0.99,
    cameras.pdf: 0.99,
}
PICTURES_OF_EACH_GAME = int(os.environ.get("DICEGAME_PICTURES", 12))


def grade_time(folder: str, *flags: str) -> Figures:
    shutil.rmtree(f"{folder}-grades", ignore_errors=True)  # its book remembers what was read
    with contextlib.redirect_stdout(io.StringIO()) as said:
        seconds = timed(lambda: main(["grade", folder, "-o", f"{folder}-grades", *flags]))
    assert " ok" in said.getvalue(), said.getvalue()
    return seconds, memory("VmHWM")


def peak_with_scanner(folder: Path) -> float:
    """The memory of the real command and its PDF scanner together, sampled as it runs."""
    grading, peak = spawn("grade", folder, "-o", f"{folder}-grades"), 0.0
    while grading.poll() is None:
        with contextlib.suppress(OSError, StopIteration):  # one of them has just ended
            tasks = Path(f"/proc/{grading.pid}/task").glob("*/children")
            scanners = [pid for task in tasks for pid in task.read_text().split()]
            together = sum([memory(process=pid) for pid in (grading.pid, *scanners)])
            peak = max(peak, together, memory("VmHWM", grading.pid))
        time.sleep(0.005)
    assert "11 ok" in grading.communicate()[0]
    return peak


def class_of_300() -> list[Match]:
    return [play_out(new(KEYS[n % len(KEYS)], seed=n), n) for n in range(300)]


def grading() -> None:
    """300 different games, of all sixteen kinds. The 3,000 are ten copies of them."""
    home, rng = Path(os.environ["DICEGAME_HOME"]), random.Random(1)
    saved, grabbed = home / "saved", home / "grabbed"
    grabbed.mkdir()
    for n, match in enumerate(class_of_300()):
        write_screenshot(saved / "0" / f"{n}.png", match)
        (grabbed / f"{n}.png").write_bytes(cameras.system_screenshot(match, rng))
    quick, peak = alone(grade_time, str(saved), "--quick")
    report("300 saved PNGs, --quick", f"{quick:.1f} s, {peak:.0f} MiB", "300 MiB", peak < 300)
    alone(grade_time, str(saved))  # which caches the coach's tables
    for name, folder, flags in (
        ("300, every decision rated", saved, []),
        ("300 system screenshots, --quick", grabbed, ["--quick"]),
    ):
        seconds, peak = alone(grade_time, str(folder), *flags)
        figure = f"{seconds:.1f} s, {peak:.0f} MiB; {seconds / quick:.2f}x"
        report(name, figure, "2x", seconds <= 2 * quick)
    for copy in range(1, 10):
        (saved / str(copy)).mkdir()
        for file in (saved / "0").iterdir():
            # A byte on the end makes it a new file to the book.
            (saved / str(copy) / file.name).write_bytes(file.read_bytes() + bytes([copy]))
    large, peak = alone(grade_time, str(saved), "--quick")
    figure = f"{large:.0f} s, {peak:.0f} MiB; {large / quick:.1f}x"
    report("3,000 saved PNGs, --quick", figure, "about 10x", large / quick < 12)


def hostile() -> None:
    """The largest files of each kind that are let in, all in one folder, and rated."""
    folder, rng = Path(os.environ["DICEGAME_HOME"], "hostile"), random.Random(1)
    match = play_out(new("zilch", 4))
    table = Image.open(write_screenshot(folder / "plain.png", match))
    chunk = PngImagePlugin.PngInfo()
    chunk.add_text(CHUNK, table.info[CHUNK])
    for mode in ("RGB", "RGBA"):
        table.resize((7000, 7000)).convert(mode).save(folder / f"{mode}.png", pnginfo=chunk)
    padded = (folder / "RGB.png").read_bytes().ljust(31 * 2**20)
    (folder / "padded.png").write_bytes(padded)
    (folder / "picture.docx").write_bytes(cameras.document((folder / "RGB.png").read_bytes()))
    table.resize((9000, 8000)).save(folder / "large.jpg")
    table.resize((6000, 4000)).save(folder / "progressive.jpg", progressive=True)
    table.resize((4000, 3000)).save(folder / "large.webp")
    table.resize((6000, 4000)).save(folder / "large.tif", compression="tiff_lzw")
    (folder / "large.heic").write_bytes(cameras.as_heic(table.resize((5712, 4284))))
    (folder / "p.pdf").write_bytes(cameras.pdf(match, rng))
    (folder / "noise.bin").write_bytes(rng.randbytes(31 * 2**20))
    zeros = {f"{n}.png": bytes(31 * 2**20) for n in range(12)}
    (folder / "zeros.zip").write_bytes(cameras.zipped(zeros))
    peak = peak_with_scanner(folder)
    report("The largest files allowed", f"{peak:.0f} MiB", "300 MiB", peak < 300)


def pictures() -> None:
    """Every game, for every number of players, as an assignment with full names."""
    games = [assigned_game(key, n) for key in KEYS for n in range(PICTURES_OF_EACH_GAME)]
    for camera, wanted in CAMERAS.items():
        rng, right, wrong = random.Random(1), 0, 0
        for match in games:
            for game, _ in look_in(camera(match, rng)):
                if isinstance(game, Opened):
                    is_same = to_record(game.match) == to_record(match)
                    right, wrong = right + is_same, wrong + (not is_same)
        share = right / len(games)
        figure = f"{right} of {len(games)}, {share:.1%}; {wrong} wrongly"
        report(
            f"Read: {camera.__name__}", figure, f"{wanted:.0%}, 0", share >= wanted and not wrong
        )
