"""A tournament's standings: the lab's round robin, among the entries that count in the book."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...coach.budget import Progress
from ...lab.entries import Entry
from ...lab.reports import percent, places, write_reports
from ...lab.strategy import SUFFIX, from_file, to_file
from ...lab.tournament import SHEET, Tournament, hold_tournament
from ...storage.files import errors_naming
from ..book import Book
from ..entrants import Entrant, entrants_among, why_not_playing
from ..marking import Marking
from ..names import Student

# So that looking at the standings again, or exporting them, needs no second wait.
_last_played: dict[tuple[bytes, ...], Tournament] = {}


class Placing(NamedTuple):
    place: int  # shared in a tie
    student: Student
    against_class: str
    against_expert: str


class Standings(NamedTuple):
    placings: Sequence[Placing]  # the best first
    sheet: bytes  # standings.csv

    def lines_by_student(self) -> dict[int, list[tuple[str, str]]]:
        """Returns what each student's page of feedback says, by their key."""
        return {
            each.student.key: [
                ("Your place", f"{each.place} of {len(self.placings)}"),
                ("Your chance to win against the class", each.against_class),
                ("Your chance to win against Expert", each.against_expert),
            ]
            for each in self.placings
        }


def standings_of(book: Book, marking: Marking, progress: Progress = lambda done: None) -> Standings:
    """This takes seconds, for a class at Pig to 100."""
    entrants = entrants_among(marking.results)
    played = _play(tuple(_unsigned(book, entrant) for entrant in entrants), progress)

    def entrant_of(entry: Entry) -> Entrant:
        return entrants[int(Path(entry.file).stem)]

    def named(entry: Entry) -> Entry:
        student, hand_in = entrant_of(entry)
        return Entry(hand_in.name, student.name, problem=entry.problem)

    placings = [
        Placing(place, entrant_of(entry).student, percent(chance), percent(expert))
        for place, (entry, chance, expert, _) in zip(
            places(played.standings), played.standings, strict=True
        )
    ]
    standings = [each._replace(entry=named(each.entry)) for each in played.standings]
    left_out = [*map(named, played.left_out), *_left_out(marking)]
    with _scratch_folder() as folder:
        write_reports(Tournament(played.arena, standings, left_out), folder)
        return Standings(placings, (folder / SHEET).read_bytes())


def _play(strategies: tuple[bytes, ...], progress: Progress) -> Tournament:
    """Each entry's file is named for its index in `strategies`."""
    if not strategies:
        return Tournament(None, [], [])
    if (tournament := _last_played.get(strategies)) is None:
        with _scratch_folder() as folder:
            for number, data in enumerate(strategies):
                (folder / f"{number:05}{SUFFIX}").write_bytes(data)
            tournament = hold_tournament(folder, folder, progress)
        _last_played.clear()
        _last_played[strategies] = tournament
    return tournament


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """The lab reads its entries from a folder, and writes its sheet to one."""
    with errors_naming(tempfile.gettempdir()), tempfile.TemporaryDirectory() as name:
        yield Path(name)


def _unsigned(book: Book, entrant: Entrant) -> bytes:
    """With no author, the lab orders a tie by the files' names."""
    strategy = from_file(book.findings.record(entrant.hand_in.file.digest, 0))
    return to_file(strategy._replace(name=""))


def _left_out(marking: Marking) -> list[Entry]:
    students = [
        Entry(result.hand_in.name, result.student.name, problem=why)
        for result in marking.results
        if result.hand_in and (why := why_not_playing(result))
    ]
    unsure = "it is not sure whose this is"
    return students + [Entry(hand_in.name, "", problem=unsure) for hand_in in marking.unplaced]
