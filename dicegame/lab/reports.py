"""Writes a tournament's CSV sheet and web page. Text from students is always escaped."""

from pathlib import Path

from ..model.words import printable
from ..storage.csv_files import as_csv
from ..storage.output import all_or_none, check_writable
from ..view.pages import render
from .tournament import PAGE, SHEET, Standing, Tournament

COLUMNS = ("name", "file", "win_chance", "against_expert", "problem")


def write_reports(tournament: Tournament, out: Path) -> None:
    check_writable(out, (SHEET, PAGE))
    with all_or_none(out) as change:
        change(out / SHEET, standings_sheet(tournament))
        change(out / PAGE, _page(tournament))


def places(standings: list[Standing]) -> list[int]:
    """Returns each entry's place. Entries that tie share a place."""
    chances = [round(standing.win_chance or 0, 9) for standing in standings]
    return [chances.index(chance) + 1 for chance in chances]


def percent(chance: float | None) -> str:
    return "-" if chance is None else f"{chance:.2%}"


def standings_sheet(tournament: Tournament) -> bytes:
    rows = [
        (entry.name, entry.file, "" if chance is None else f"{chance:.9f}", f"{expert:.9f}", "")
        for entry, chance, expert, _ in tournament.standings
    ]
    rows += [(entry.name, entry.file, "", "", entry.problem) for entry in tournament.left_out]
    return as_csv([COLUMNS, *([printable(cell) for cell in row] for row in rows)], quote_all=False)


def _page(tournament: Tournament) -> bytes:
    arena, standings, left_out = tournament
    parts = render(
        "lab/templates/tournament.html",
        title=f"{arena.title}: the tournament" if arena else "The tournament",
        standings=standings,
        places=places(standings),
        left_out=left_out,
        percent=percent,
    )
    return "".join(parts).encode()
