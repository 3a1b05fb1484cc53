"""`dicegame grade`: from a download to the sheets, by way of a class book."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ..model.errors import Refused
from ..model.words import listed, quoted
from ..presenters.hand_in import Task
from ..storage.files import errors_naming
from ..storage.output import exclusive, removing_new_empty_folders
from .book import Book
from .book_file import Damaged
from .classes import open_or_create, path_of, title_of
from .enrolment import HAS_ROSTER, changes_from, enrol, enrol_from_files, refuse_if_blind
from .entries import Arrival, Coursework, task_as_text
from .exports import export, export_term, names_for, prepare_folder, set_aside
from .intake import add_files, back_up_before, change_settings, is_another_weeks
from .marking import Marking
from .marks_folder import (
    EARLIER,
    FEEDBACK,
    OUTPUTS,
    OWN_BOOK,
    TERM,
    MarksFolder,
    why_another_assignment,
)
from .reading import Watcher, rate_games, read_download
from .roster import Roster, read_roster
from .sheet_edits import no_row_for
from .site_imports import Import, plan_import, settle_column


class Settings(NamedTuple):
    """In a class, whatever is left unset stays as the assignment had it."""

    task: Task = Task()
    roster: Path | None = None
    points: float | None = None
    by_decisions: bool | None = None
    column: str = ""  # of a Canvas gradebook, for the marks
    rate_decisions: bool = True
    replace: bool = False  # what the site has already
    class_name: str = ""
    name: str = ""  # of the assignment, in a class


class Outcome(NamedTuple):
    marking: Marking
    plan: Import
    messages: list[str]
    written: list[str]


def grade(source: Path, out: Path, settings: Settings, watcher: Watcher) -> Outcome:
    """Writes the sheets in `out`. If it is cancelled or refused, no sheet there has changed."""
    roster = read_roster(settings.roster) if settings.roster else None
    with errors_naming(source):
        source.stat()
    with exclusive(out):
        MarksFolder(out).check()
        with _book_for(settings, out) as book:
            work = _assignment(book, settings)
            rate = settings.rate_decisions or work.by_decisions
            leaving_out = _not_hand_ins(source, out, settings.roster)
            files = read_download(book, source, work.task, watcher, rate, leaving_out)
            # Look at the folder afresh, since a sheet may have been saved in the meantime.
            (folder := MarksFolder(out)).check()
            folder.messages += _roster_changes(book, roster)
            enrolled = {student.key for student in book.students() if student.is_enrolled}
            if settings.class_name:
                folder.messages += _mix_up(book, work, files)
                back_up_before(book, work, files, source)
                work = _enter_in_class(book, settings, roster, files)
            else:
                folder, work = _enter_alone(book, folder, settings, roster, files)
            folder.messages += _left_behind(book, work, enrolled)
            if rate:  # an earlier download may have been added with --quick
                rate_games(book, set(book.digests(work.key)), watcher.part(1, 1))
            folder = prepare_folder(book, Marking(book, work), folder)
            title = title_of(book, work.name) if settings.class_name else source.resolve().name
            marking = Marking(book, work)
            plan = plan_import(book, marking, settings.replace)
            if roster and (encoding := roster.table.guessed_encoding):
                advice = "If accents in names look wrong, save the roster as CSV UTF-8."
                folder.messages.append(f"{advice} It was read as {encoding}.")
            written, messages = export(
                book, marking, folder, plan, title, bool(settings.class_name)
            )
            if settings.class_name:
                written.append(export_term(book, out))
    return Outcome(marking, plan, messages, written)


@contextmanager
def _book_for(settings: Settings, out: Path) -> Iterator[Book]:
    """Opens the class's book, or the folder's own. A first run that fails leaves no book in DIR."""
    if settings.class_name:
        with closing(open_or_create(path_of(settings.class_name))) as book:
            yield book
        return
    path = out / OWN_BOOK
    is_new = not os.path.lexists(path)
    with removing_new_empty_folders(out):
        try:
            with closing(open_or_create(path)) as book:
                yield book
        except Damaged as damaged:
            raise Refused(f"{damaged}. Move it away, and the sheets will be read instead") from None
        except BaseException:
            if is_new:
                path.unlink(missing_ok=True)
            raise


def _not_hand_ins(source: Path, out: Path, roster: Path | None) -> list[Path]:
    """Returns the teacher's own files, which may well be in the same folder."""
    if out.resolve() != source.resolve():
        return [out, *filter(None, [roster])]
    ours = [out / name for name in (*OUTPUTS, FEEDBACK, TERM)]
    return [
        *ours,
        *out.glob("* as you left it *"),
        *out.glob(f"{EARLIER} *"),
        *filter(None, [roster]),
    ]


def _assignment(book: Book, settings: Settings) -> Coursework:
    """Returns the assignment with these settings, which is not saved yet."""
    old = book.assignment_named(settings.name) if settings.class_name else None
    work = old or Coursework(settings.name, date.today().isoformat())
    if settings.task != Task() and task_as_text(settings.task) != work.task_text:
        if old and old.task != Task() and any(r.mark for r in Marking(book, old).results):
            raise Refused(
                f"{quoted(old.name)} was set as {listed(names_for(old.task))}, and has marks. "
                "Give this assignment another --name"
            )
        work = work._replace(task_text=task_as_text(settings.task))
    by_decisions = work.by_decisions if settings.by_decisions is None else settings.by_decisions
    return work._replace(
        given_points=settings.points or work.given_points, by_decisions=by_decisions
    )


def _roster_changes(book: Book, roster: Roster | None) -> list[str]:
    if roster is None or not book.setting(HAS_ROSTER):
        return []
    added, dropped = ([s.spoken_name for s in each] for each in changes_from(book, roster))
    return [
        *([f"The roster adds {listed(added)}."] if added else []),
        *([f"The roster drops {listed(dropped)}; the book keeps their marks."] if dropped else []),
    ]


def _mix_up(book: Book, work: Coursework, files: Sequence[Arrival]) -> list[str]:
    if not is_another_weeks(book, work, files):
        return []
    return [
        f"This download has no game in common with what {work.name} had. If it is another "
        "assignment's, restore the last backup under For teachers, and give another --name."
    ]


def _enter_in_class(
    book: Book, settings: Settings, roster: Roster | None, files: Sequence[Arrival]
) -> Coursework:
    if roster:
        refuse_if_blind(book, roster)
    with book.writing():
        work = change_settings(
            book, _assignment(book, settings)
        )  # afresh, as another run may have added it
        if roster:
            enrol(book, roster, work.key)
        work = settle_column(book, work, settings.column)
        add_files(book, work, files)
        return book.assignment(work.key) or work


def _work_in(book: Book, files: Iterable[Arrival]) -> set[str]:
    """Returns something that identifies each game, and each picture that has no game."""
    return {
        f"{finding.game.play} {finding.game.names}" if finding.game else file.digest
        for file in files
        for finding in book.findings.of_file(file.digest)
        if finding.is_work
    }


def _left_behind(book: Book, work: Coursework, enrolled_before: set[int]) -> list[str]:
    """Names the students who have just lost their row, if the teacher had typed for them."""
    typed_for = {d.student for d in book.decisions(work.key).values() if d.value}
    gone = [
        s for s in book.students() if not s.is_enrolled and s.key in enrolled_before & typed_for
    ]
    return [no_row_for([student.name for student in gone])] if gone else []


def _enter_alone(
    book: Book,
    folder: MarksFolder,
    settings: Settings,
    roster: Roster | None,
    files: Sequence[Arrival],
) -> tuple[MarksFolder, Coursework]:
    """The folder's own book keeps only decisions: its files and settings are this run's."""
    work = _assignment(book, settings)
    for old in book.assignments():
        old_games, games = (
            _work_in(book, each) for each in (book.arrivals(old.key).values(), files)
        )
        was_set = next(iter(names_for(old.task)), "")
        if why := why_another_assignment(was_set, old_games, names_for(work.task), games):
            folder = set_aside(folder, why)
            book.delete_assignment(old.key)
        else:
            work = work._replace(key=old.key, column=old.column)
    with book.writing():
        book.remove_hand_ins(work.key)
        work = change_settings(book, work)
        if roster:
            enrol(book, roster)
        book.save_site_sheet(book.site_sheet() if roster else None, work.key)
        book.add_hand_ins(work.key, files)
        book.findings.forget_unused()
        if not roster:
            enrol_from_files(book, work, drops=True)
        return folder, settle_column(book, work, settings.column)
