"""Allocating the second sheet's games to students."""

from collections import Counter

from ...model.catalogue import Listing, find_game
from ...model.errors import Refused
from ...model.words import listed
from ...storage.csv_files import as_csv
from ..book import Book
from ..entries import Coursework
from ..marking_key import ALLOCATED, SECOND_SHEETS_GAMES

GAMES_LIST = "games.csv"


def is_allocated(work: Coursework) -> bool:
    return bool(work.plan and work.plan.game == ALLOCATED)


def games_of(book: Book, work: Coursework) -> dict[int, Listing]:
    """Returns each student's game by their key. A newcomer gets the game that fewest have."""
    students = {student.key for student in book.students() if student.is_enrolled}
    if not is_allocated(work):
        listing = work.plan.listing if work.plan else None
        return dict.fromkeys(students, listing) if listing else {}
    # A second assignment, as when the pseudocode is due first, keeps everyone's game.
    rows = book.query(
        "SELECT student, game FROM allocations ORDER BY assignment = ?, assignment", work.key
    )
    games = {student: find_game(game) for student, game in rows if student in students}
    uses = Counter(games.values())
    for student in sorted(students):
        if student not in games:
            games[student] = min(SECOND_SHEETS_GAMES, key=uses.__getitem__)
            uses[games[student]] += 1
    return games


def settle_games(book: Book, work: Coursework) -> None:
    """Saves the games as they stand, before anyone sees them, so that no new roster moves them."""
    if is_allocated(work):
        with book.writing():
            for student, listing in games_of(book, work).items():
                allocate(book, work, student, listing)


def allocate(book: Book, work: Coursework, student: int, listing: Listing) -> None:
    if listing not in SECOND_SHEETS_GAMES:
        titles = listed((game.title for game in SECOND_SHEETS_GAMES), "or")
        raise Refused(f"{listing.title} is not on the second sheet; choose {titles}")
    with book.writing():
        book.insert("allocations", assignment=work.key, student=student, game=listing.key)


def games_list(book: Book, work: Coursework) -> bytes:
    """Returns a CSV file to post for the class. It has no marks and no ids."""
    games = games_of(book, work)
    rows = [[s.name, games[s.key].title] for s in book.students() if s.key in games]
    return as_csv([["student", "game"], *rows])
