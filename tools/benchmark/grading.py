"""Grading a class, and reading the pictures that it hands in."""

import contextlib
import io
import os
import random
import shutil
import time
from itertools import product
from pathlib import Path

from PIL import Image, PngImagePlugin

from dicegame.cli import main
from dicegame.coach.coach import Coach
from dicegame.grading.classes import open_or_create, path_of
from dicegame.grading.downloads import read_for
from dicegame.grading.entries import Coursework
from dicegame.grading.intake import add_files
from dicegame.grading.reading import Watcher
from dicegame.hand_ins.evidence import look_in
from dicegame.storage.cache import DiskCache
from dicegame.storage.record_format import to_record
from dicegame.storage.records import Opened
from dicegame.storage.screenshots import CHUNK
from tests.support import cameras
from tests.support.games import KEYS, assigned_game, new, play_out, spawn
from tests.support.pictures import write_screenshot

from .measuring import Figures, alone, memory, report, report_in, side_by_side, timed

# Each kind of picture, and the share that must be read. The slowest to make come first.
CAMERAS = {
    "heic": ("Photos read, as HEIC", 0.95),
    "photo": ("Photos read, as JPEG", 0.95),
    "system_screenshot": ("System screenshots read", 0.99),
    "jpeg": ("JPEG screenshots read", 0.99),
    "shrunk_desktop": ("Shrunk desktops read", 0.99),
    "crop": ("Crops read", 0.99),
    "docx": ("Documents read", 0.99),
    "pdf": ("PDFs read", 0.99),
}
PICTURES_OF_EACH_GAME = int(os.environ.get("DICEGAME_PICTURES", 4))
CLASS_SIZE, LATE = 300, 10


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


def make_half_of_class(first: int) -> Figures:
    """Writes a saved picture and a system screenshot of every other game, from `first` on."""
    home, rng = Path(os.environ["DICEGAME_HOME"]), random.Random(first)
    (home / "grabbed").mkdir(exist_ok=True)
    for n in range(first, CLASS_SIZE, 2):
        match = play_out(new(KEYS[n % len(KEYS)], seed=n), n)
        write_screenshot(home / "saved" / ("late" if n < LATE else "first") / f"{n}.png", match)
        (home / "grabbed" / f"{n}.png").write_bytes(cameras.system_screenshot(match, rng))
    return []


def make_class() -> tuple[Path, Path]:
    """Returns the folders of saved pictures and of system screenshots."""
    side_by_side(make_half_of_class, (0, 1))
    home = Path(os.environ["DICEGAME_HOME"])
    return home / "saved", home / "grabbed"


def adding_time(folder: str) -> Figures:
    with contextlib.closing(open_or_create(path_of("Downloads"))) as book:
        work = book.assignment_named("Week 1") or book.add_assignment(
            Coursework("Week 1", "2026-10-05")
        )
        return [timed(lambda: add_files(book, work, read_for(book, work, Path(folder), Watcher())))]


def grading() -> None:
    saved, grabbed = make_class()
    Coach(DiskCache()).advise(new("yahtzee", 1))  # which caches the Yahtzee table
    quick, quick_peak = alone(grade_time, str(saved), "--quick")
    report_in("s", "300 saved PNGs, with `--quick`", quick)
    rated, rated_peak = alone(grade_time, str(saved))
    report_in("×", "The same with every decision rated, against the first row", rated / quick, 2)
    scanned, scanned_peak = alone(grade_time, str(grabbed), "--quick")
    report_in("×", "300 system screenshots, against the first row", scanned / quick, 2)
    report_in("MiB", "Peak memory", max(quick_peak, rated_peak, scanned_peak), 300)
    (first,), (second,) = (alone(adding_time, str(folder)) for folder in (saved / "first", saved))
    report_in("s", "Adding a download of 290 files to a class book", first)
    report_in("×", "Adding it again with 10 new files, against the first time", second / first)


def grading_3000() -> None:
    saved, _ = make_class()
    quick, _ = alone(grade_time, str(saved), "--quick")
    for file in list(saved.glob("*/*.png")):
        for copy in range(1, 10):
            # A byte on the end makes it a new file to the book.
            file.with_stem(f"{file.stem}-{copy}").write_bytes(file.read_bytes() + bytes([copy]))
    large, peak = alone(grade_time, str(saved), "--quick")
    report("3,000 saved PNGs against 300", f"{large / quick:.1f}×", "about 10×", large / quick < 12)
    report_in("MiB", "Peak memory", peak, 300)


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
    report_in("MiB", "Peak memory", peak_with_scanner(folder), 300)


def read_pictures(kind: str) -> Figures:
    """Returns how many games are read rightly, and how many wrongly."""
    camera, rng, right, wrong = getattr(cameras, kind), random.Random(1), 0, 0
    for key, number in product(KEYS, range(PICTURES_OF_EACH_GAME)):
        match = assigned_game(key, number)
        for game, _ in look_in(camera(match, rng)):
            if isinstance(game, Opened):
                is_same = to_record(game.match) == to_record(match)
                right, wrong = right + is_same, wrong + (not is_same)
    return right, wrong


def pictures() -> None:
    """Every game, for every number of players, as an assignment with full names."""
    counts, total = side_by_side(read_pictures, CAMERAS), len(KEYS) * PICTURES_OF_EACH_GAME
    for (label, wanted), (right, _) in zip(CAMERAS.values(), counts, strict=True):
        report(label, f"{right / total:.1%}", f"at least {wanted:.0%}", right / total >= wanted)
    wrong = sum(wrong for _, wrong in counts)
    report("Pictures read as the wrong game", f"{wrong:.0f}", "0", not wrong)
