"""Writes the Twenty-One kit: a folder of model answers that needs only Python."""

from importlib.resources import files
from pathlib import Path

from ..checking.supplies import supplies, write_missing
from ..model.words import printable

PROGRAMS = ("design2.py", "phase1.py", "phase2.py")


def write_kit(folder: Path) -> int:
    programs = {name: files("dicegame.kit").joinpath(name).read_bytes() for name in PROGRAMS}
    write_missing(programs | supplies(), folder)
    print(printable(f"Wrote the Twenty-One kit in {folder}"))
    return 0
