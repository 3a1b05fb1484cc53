"""A tournament's standings: the lab's round robin, among the entries that count in the book."""

from collections.abc import Sequence
from typing import NamedTuple

from ...coach.budget import Progress
from ...lab.entries import Entry
from ...lab.reports import percent, places, standings_sheet
from ...lab.strategy import from_file
from ...lab.tournament import Tournament, play_entries
from ..book import Book
from ..entrants import entrants_among, why_not_playing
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
    records = [book.findings.record(hand_in.file.digest, 0) for _, hand_in in entrants]
    played = _play(tuple(records), progress)

    def named(entry: Entry) -> Entry:
        student, hand_in = entrants[int(entry.file)]
        return Entry(hand_in.name, student.tagged_name, problem=entry.problem)

    placings = [
        Placing(place, entrants[int(entry.file)].student, percent(chance), percent(expert))
        for place, (entry, chance, expert, _) in zip(
            places(played.standings), played.standings, strict=True
        )
    ]
    standings = [each._replace(entry=named(each.entry)) for each in played.standings]
    left_out = [*map(named, played.left_out), *_left_out(marking)]
    return Standings(placings, standings_sheet(Tournament(played.arena, standings, left_out)))


def _play(records: tuple[bytes, ...], progress: Progress) -> Tournament:
    """Each entry's `file` is its index in `records`, and a tie keeps their order."""
    if not records:
        return Tournament(None, [], [])
    if (tournament := _last_played.get(records)) is None:
        arena = from_file(records[0]).arena  # one for all, as an arena caches large tables
        entries = [
            Entry(str(number), "", from_file(record)._replace(arena=arena))
            for number, record in enumerate(records)
        ]
        _last_played.clear()
        _last_played[records] = tournament = play_entries(arena, entries, progress)
    return tournament


def _left_out(marking: Marking) -> list[Entry]:
    students = [
        Entry(result.hand_in.name, result.student.tagged_name, problem=why)
        for result in marking.results
        if result.hand_in and (why := why_not_playing(result))
    ]
    unsure = "it is not sure whose this is"
    return students + [Entry(hand_in.name, "", problem=unsure) for hand_in in marking.unplaced]
