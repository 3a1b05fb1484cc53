"""Pictures whose only record is the first format of QR code. Every later release must read them.

The game painted each, and Pillow or pillow-heif saved it. Never make them afresh.
"""

import pytest

from ..support.games import DATA
from ..support.school import sheet

SAMPLES = DATA / "hand-ins-1"
ASSIGNMENT = "WE7X-9Y4C"
COLUMNS = ("student", "players", "seed", "scores", "winners")
GAMES = {
    "Ann.jpg": ["Ann", "Ann | Di", "2501", "24 | 13", "Di"],
    "Bob.pdf": ["Bob", "Bob | Di", "2502", "12 | 24", "Bob"],
    "Zoe.heic": ["Zoë", "Zoë | Di", "2503", "15 | 25", "Zoë"],
}


@pytest.mark.parametrize("roster", ["roster.xlsx", "roster-cp1252.csv"])
@pytest.mark.parametrize("file", GAMES)
def test_each_grades_as_it_always_has(dicegame, tmp_path, file, roster):
    flags = ["--assignment", ASSIGNMENT, "--roster", SAMPLES / roster]
    assert dicegame("grade", SAMPLES / "class", "-o", tmp_path, *flags).status == 0
    row = sheet(tmp_path / "grades.csv")[file]
    assert [row[column] for column in COLUMNS] == GAMES[file]
    assert (row["status"], row["game"], row["evidence"]) == ("ok", "twenty-one", "code")
    assert row["played_at"] == "2026-10-05T12:00:00+01:00"
    students = sheet(tmp_path / "students.csv")
    assert list(students) == ["Ann", "Bob", "Zoë", "José"]
    assert (students[row["student"]]["mark"], students["José"]["status"]) == ("10", "missing")
