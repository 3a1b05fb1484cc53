"""The class book: opening a large book, and the desk."""

import random
import string
from contextlib import closing
from functools import partial
from statistics import median

from dicegame.grading.classes import open_or_create, path_of
from dicegame.grading.enrolment import enrol
from dicegame.grading.entries import Arrival, Coursework
from dicegame.grading.findings import examine
from dicegame.grading.intake import add_files
from dicegame.grading.roster import read_roster
from dicegame.hand_ins.course_sites import sender_of
from dicegame.hand_ins.walking import File
from dicegame.presenters.hand_in import Task
from dicegame.storage.screenshots import encode
from dicegame.storage.settings import save_last_class
from dicegame.view.snapshot import table_picture
from dicegame.view.window.events import Key
from tests.support import desk, school
from tests.support.driver import RealDriver

from .measuring import Figures, alone, memory, percentile, report_in
from .window import until_drawn

WEEKS, PICTURES = 15, 20


def made_up_class(students: int, rng: random.Random) -> tuple[list[str], str]:
    """Returns the names, and their gradebook. The ids count up from 1000."""
    firsts, lasts = (
        ["".join(rng.choices(string.ascii_lowercase, k=6)).capitalize() for _ in range(count)]
        for count in (200, 1000)
    )
    names = [f"{rng.choice(firsts)} {rng.choice(lasts)}" for _ in range(students)]
    rows = [[school.sortable(each), 1000 + n, "7B"] for n, each in enumerate(names)]
    return names, school.as_text([["Student", "ID", "Section"], *rows])


def fill_book(students: int) -> Figures:
    """Every hand-in is a different game to the book, but the pictures are twenty, over and over."""
    rng, name = random.Random(1), f"Class of {students}"
    names, gradebook = made_up_class(students, rng)
    roster = school.put(path_of(name).with_suffix(".csv"), gradebook)
    games = [school.played("Me") for _ in range(PICTURES)]
    samples = [examine(File("", encode(table_picture(g), g)), Task())[0] for g in games]
    with closing(open_or_create(path_of(name))) as book, book.writing():
        enrol(book, read_roster(roster))
        for week in range(1, WEEKS + 1):
            work, files = book.add_assignment(Coursework(f"Week {week}", "2026-10-05")), []
            for number, student in enumerate(names):
                digest, sample = rng.randbytes(16).hex(), samples[number % PICTURES]
                assert sample.finding.game
                game = sample.finding.game._replace(id=digest, play=digest, names=[student])
                found = sample._replace(finding=sample.finding._replace(game=game))
                book.findings.add(digest, [found], work.task_text)
                path = school.canvas_name(student, id_=1000 + number)
                files.append(Arrival(path, digest, 0, sender_of(path), True))
            add_files(book, work, files)
    save_last_class(name)
    return [path_of(name).stat().st_size / 2**20]


def in_the_window() -> Figures:
    """Returns the seconds to open the book, to move to the next student, and to give a mark."""
    driver = RealDriver()
    opening = until_drawn(driver, partial(driver.send, Key("t")))
    assert driver.shows(f"Week {WEEKS}")
    driver.click("desk")
    moves = [until_drawn(driver, partial(driver.send, Key("Down"))) for _ in range(40)]
    answers = []
    for _ in range(10):
        desk.type_at_desk(driver, "mark", "7")
        answers.append(until_drawn(driver, partial(driver.send, Key("Return"))))
    return opening, percentile(moves, 0.95), median(answers), memory("VmHWM")


def book() -> None:
    alone(fill_book, 300)
    opening, move, answer, peak = alone(in_the_window)
    report_in("s", "Opening the book", opening, 1)
    report_in("ms", "The next student at the desk, 95th percentile", move, 100)
    report_in("ms", "The next student after giving a mark, median", answer, 100)
    report_in("MiB", "Peak memory", peak, 300)


def book_3000() -> None:
    figures = []
    for students in (300, 3000):
        alone(fill_book, students)
        figures.append(alone(in_the_window))
    small, (opening, _, _, peak) = figures
    report_in("×", "Opening a book of 3,000 students against one of 300", opening / small[0], 10)
    report_in("MiB", "Peak memory", peak, 300)
