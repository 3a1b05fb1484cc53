"""`dicegame grade`: from a download to the sheets, by way of a class book."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ..checking.report import Part
from ..model.errors import Refused
from ..model.words import listed, quoted
from ..presenters.hand_in import Task
from ..storage.files import errors_naming
from ..storage.output import exclusive, removing_new_empty_folders
from .book import Book
from .book_file import Damaged
from .classes import open_or_create, path_of, title_of
from .downloads import read_for
from .enrolment import HAS_ROSTER, changes_from, enrol, enrol_from_files, refuse_if_blind
from .entries import Arrival, Coursework, task_as_text
from .exports import export, export_term, names_for, prepare_folder, set_aside
from .intake import add_files, back_up_before, change_settings
from .marking import Marking
from .marking_key import ALLOCATED, Plan
from .marks_folder import (
    EARLIER,
    FEEDBACK,
    OUTPUTS,
    OWN_BOOK,
    TERM,
    TERM_CSV,
    MarksFolder,
    why_another_assignment,
)
from .misplaced import is_another_weeks
from .programs.running import run_programs
from .reading import Watcher, rate_games
from .roster import Roster, read_roster
from .sheet_edits import no_row_for
from .site_imports import Import, plan_import, settle_column

READING = 0.05  # its share of the time that programs take


class Programs(NamedTuple):
    """What `--programs` and its companions say."""

    game: str
    parts: tuple[Part, ...] = ()
    passes: int | None = None
    points: Mapping[str, float] = {}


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
    programs: Programs | None = None  # without it, no code is run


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
            rate = not work.plan and (settings.rate_decisions or work.by_decisions)
            leaving_out = _not_hand_ins(source, out, settings.roster)
            reading = watcher.part(0, READING if work.plan else 1)
            files = read_for(book, work, source, reading, leaving_out, rate)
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
            if settings.programs:
                folder = _run(book, work, folder, watcher.part(READING, 1))
            watcher.progress(1)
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


def _run(book: Book, work: Coursework, folder: MarksFolder, watcher: Watcher) -> MarksFolder:
    """Returns the folder afresh, since a sheet may be saved while the programs run."""
    while runs := Marking(book, work).waiting:  # again only if that sheet changed a game
        run_programs(book, work.key, runs, watcher)
        messages, folder = folder.messages, MarksFolder(folder.path)
        folder.check()
        folder.messages = messages
        folder = prepare_folder(book, Marking(book, work), folder)
    return folder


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
    ours = [out / name for name in (*OUTPUTS, FEEDBACK, TERM, TERM_CSV)]
    return [
        *ours,
        *out.glob("* as you left it*"),
        *out.glob(f"{EARLIER} *"),
        *filter(None, [roster]),
    ]


def _assignment(book: Book, settings: Settings) -> Coursework:
    """Returns the assignment with these settings, which is not saved yet."""
    old = book.assignment_named(settings.name) if settings.class_name else None
    work = old or Coursework(settings.name, date.today().isoformat())
    if work.contest and (settings.task != Task() or settings.by_decisions or settings.programs):
        raise Refused(
            f"{quoted(work.name)} is a tournament, which takes no --assignment, --game, --seed, "
            "--programs or --mark-by decisions. Leave that out, or give another --name"
        )
    # A folder of programs stays one without the flag, or its typed marks would be set aside.
    before = old if settings.class_name else next(iter(book.assignments()), None)
    plan = before.plan if before and (old or settings.task == Task()) else None
    if settings.programs or plan:
        return work.with_plan(_plan(book, settings, old, plan))
    if settings.task != Task() and task_as_text(settings.task) != work.task_text:
        if old and old.task != Task() and Marking(book, old).has_marks:
            raise Refused(
                f"{quoted(old.name)} was set as {listed(names_for(old))}, and has marks. "
                "Give this assignment another --name"
            )
        work = work._replace(task_text=task_as_text(settings.task))
    by_decisions = work.by_decisions if settings.by_decisions is None else settings.by_decisions
    return work._replace(
        given_points=settings.points or work.given_points, by_decisions=by_decisions
    )


def _plan(book: Book, settings: Settings, old: Coursework | None, plan: Plan | None) -> Plan:
    """`plan` is the one so far, and `old` its assignment if that is in a class."""
    if settings.task != Task() or settings.by_decisions is not None or settings.points:
        raise Refused(
            "a programs assignment takes no --assignment, --game, --seed, --mark-by or --points; "
            "--key changes its points"
        )
    if (given := settings.programs) is None:
        assert plan
        return plan
    if plan is None or plan.game != given.game:
        if old and book.digests(old.key) and (plan is None or book.steps(old.key)):
            raise Refused(
                f"{quoted(old.name)} was set as {old.subject}, and has "
                f"{'marks' if plan else 'hand-ins'}. Give this assignment another --name"
            )
        plan = Plan(given.game)
    has_roster = settings.roster or (settings.class_name and book.setting(HAS_ROSTER))
    if given.game == ALLOCATED and not has_roster:
        raise Refused("games are allocated to the students on a class list; give --roster")
    plan = plan._replace(
        parts=given.parts or plan.parts,
        passes=plan.passes if given.passes is None else given.passes,
        points={**plan.points, **given.points},
    )
    names = [line.name for line in plan.possible_lines]
    if unknown := [quoted(name) for name in given.points if name not in names]:
        raise Refused(f"this key has no {listed(unknown, 'or')}; it has {listed(names)}")
    if not plan.lines:
        raise Refused("give some line of the key more than 0 points")
    return plan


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


def _work_in(book: Book, work: Coursework, files: Iterable[Arrival]) -> set[str]:
    """Returns something that identifies each game, and each picture that has no game."""
    if work.plan:  # a student's later programs are new files, but have the same sender
        return {f.sender.id if f.sender and f.sender.id else f.name for f in files}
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
        old_games = _work_in(book, old, book.arrivals(old.key).values())
        games = _work_in(book, work, files)
        was_set = next(iter(names_for(old)), "")
        if why := why_another_assignment(was_set, old_games, names_for(work), games):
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
        book.programs.forget_unused()
        if not roster:
            enrol_from_files(book, work, drops=True)
        return folder, settle_column(book, work, settings.column)
