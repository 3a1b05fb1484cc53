"""Adding what was handed in: choosing a download, reading it, and saying how it came out."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from ...coach.budget import Cancelled
from ...controller.window.activity import Activity, Host
from ...controller.window.places import ToMessage
from ...controller.window.thinking import Job
from ...hand_ins.course_sites import Site
from ...model.assignment import read_code
from ...model.errors import Refused
from ...model.words import counted, quoted, sentence
from ...presenters.hand_in import task_for
from ...storage.files import safe_name
from ...storage.folders import folder_beside
from ...view.screens.page import Page
from ..book import Book
from ..classes import title_of
from ..downloads import read_for
from ..entries import NEVER_EXPORTED, Arrival, Coursework, task_as_text
from ..exports import commonest_code, why_not_ours
from ..intake import add_files, back_up_before, change_settings
from ..marks_folder import MarksFolder
from ..misplaced import Sorting, games_among, is_another_weeks, likelier_assignment, sort_files
from ..reading import Watcher, rate_games
from ..sheet_edits import bring_in_edits
from .adding_view import AddingAction, AddingView, about_sorting, draw_adding, file_names, first_day
from .assign import Assign, next_assignment
from .class_list import ask_for_roster, take_roster
from .export import Export
from .open_class import ClassScreen, OpenClass
from .running import Running

PATTERNS = (
    "*.zip *.tar *.gz *.tgz *.png *.jpg *.jpeg *.heic *.pdf *.docx *.py *.gif *.strategy "
    "*.PNG *.JPG *.HEIC"
)

Answers = dict[str, Callable[[], None] | None]
DeskOpener = Callable[[Host, OpenClass, int], Activity[Any]]


class Adding(ClassScreen[AddingAction]):
    name = "hand-ins"

    def __init__(
        self, app: Host, opened: OpenClass, key: int, open_desk: DeskOpener | None = None
    ) -> None:
        """Without `open_desk`, the desk is the screen behind this one."""
        super().__init__(app, opened)
        self._key, self._first_key, self._open_desk = key, key, open_desk
        self._job: Job[list[Arrival]] | None = None
        self._source, self._done, self._news = Path(), 0.0, ""
        self._batches: dict[int, int] = {}  # what was just added, by the assignment's key
        self._settings_before: Coursework | None = None  # the outcome offers to change them
        self._is_added = False

    def draw_class(self, page: Page[AddingAction]) -> None:
        marking, sheet = self.opened.marking(self._key), self.book.site_sheet()
        view = AddingView(
            self.opened.name,
            marking,
            self._done if self._job else None,
            self._news,
            self._is_added,
            can_take_out=bool(self._batches),
            wants_worksheet=bool(sheet and sheet.site is Site.MOODLE and not marking.worksheet),
        )
        draw_adding(page, view)

    def act(self, action: AddingAction) -> None:
        app, marking = self.app, self.opened.marking(self._key)
        folder = self.book.setting("downloads")
        match action:
            case AddingAction.CHOOSE_ZIP | AddingAction.CHOOSE_FOLDER:
                patterns = PATTERNS if action is AddingAction.CHOOSE_ZIP else ""
                if source := app.window.ask_path("What the class handed in", patterns, folder):
                    self._read(Path(source))
            case AddingAction.STOP:
                self.closed()
            case AddingAction.TAKE_OUT:
                with self.book.writing():
                    for key, batch in self._batches.items():
                        self.book.remove_hand_ins(key, batch)
                    change_settings(self.book, self._settings_before or marking.work)
                self._batches, self._is_added, self._news = {}, False, "They are taken out again."
            case AddingAction.USE_THEIR_CODE:
                task = task_for(read_code(commonest_code(marking)))
                change_settings(self.book, marking.work._replace(task_text=task_as_text(task)))
            case AddingAction.MOVE_DATE:
                self.book.change_assignment(self._key, date=first_day(marking))
            case AddingAction.WORKSHEET:
                if roster := ask_for_roster(app, "This assignment's grading worksheet", folder):
                    take_roster(app, self.opened, roster, self._key)
            case AddingAction.RUN:
                self._offer_to_run()
            case AddingAction.DESK:
                app.back()
                if self._open_desk:
                    app.show(self._open_desk(app, self.opened, self._key))
                elif self._key != self._first_key:
                    app.back()
            case AddingAction.EXPORT:
                app.back()
                app.show(Export(app, self.opened, self._key))

    def _read(self, source: Path) -> None:
        marking, path = self.opened.marking(self._key), self.book.path
        exports = [Path(work.folder) for work in self.opened.assignments if work.folder]
        earlier = [hand_in.file.digest for hand_in in marking.hand_ins]

        def read(job: Job[list[Arrival]]) -> list[Arrival]:
            watcher = Watcher(partial(setattr, self, "_done"), lambda: job.cancelled)
            with closing(Book(path)) as book:  # each thread needs a connection of its own
                files = read_for(book, marking.work, source, watcher, exports)
                rate_games(book, earlier, watcher.part(1, 1))
                return files

        self._source, self._done, self._is_added, self._batches = source, 0.0, False, {}
        self._job = Job(read)

    def tick(self, now: float) -> float | None:
        if (job := self._job) is None:
            return super().tick(now)
        self.app.redraw()
        if job.done:
            self._job = None
            try:
                files = job.result()
                if job.cancelled:
                    raise Cancelled
                self._add_unless_misplaced(files)
            except Cancelled:
                self._news = "Stopped. Nothing was added."
            except Refused as refusal:
                self._news = f"Nothing was added. {sentence(str(refusal))}"
        return 0.1

    def _add_unless_misplaced(self, files: list[Arrival]) -> None:
        work = self.opened.marking(self._key).work
        if not files:
            raise Refused(f"there are no files in {self._source.name}")
        answers: Answers = {f"Add to {work.name}": partial(self._add, files)}
        name, title = self._source.name, "Is this another assignment's download?"
        sorting = sort_files(self.book, work, files)
        if sorting.left_over or len(sorting.new) > 1:
            title, text = f"Is all of this for {work.name}?", about_sorting(sorting, work, name)
            answers = self._ways_to_sort(sorting, work, files)
        elif other := likelier_assignment(self.book, work, files):
            text = f"Most of {name} looks like the work for {other.name}, and not {work.name}."
            answers[f"Add to {other.name}"] = partial(self._add_to, files, other.key)
        elif is_another_weeks(self.book, work, files):
            text = f"None of the games in {name} is among those that {work.name} has."
            answers["It is a new assignment"] = partial(self._set_another, files)
            latest = self.opened.assignments[-1]
            if not self.book.digests(latest.key):
                answers[f"Add to {latest.name}"] = partial(self._add_to, files, latest.key)
        else:
            self._add(files)
            return
        self._news = "Nothing was added."
        self.app.go(ToMessage(title, text, answers))

    def _ways_to_sort(self, sorting: Sorting, work: Coursework, files: list[Arrival]) -> Answers:
        """Enter takes the last, which moves a file from `work` only if its code says so."""
        answers: Answers = {f"Add all to {work.name}": partial(self._add, files)}
        if not sorting.new:
            return answers | {"Add nothing": None}
        if sorting.new.keys() != {work}:
            return answers | {"Sort them by their codes": partial(self._add_each, sorting.new)}
        new = sorting.new[work]
        alike = [other for other in sorting.left_over.values() if other.kind == work.kind]
        if alike and not sorting.is_by_code:  # the new files may be late ones
            latest = max(alike, key=lambda other: other.key)
            answers[f"New files to {latest.name}"] = partial(self._add_to, new, latest.key)
        return answers | {f"New files to {work.name}": partial(self._add, new)}

    def _add_to(self, files: list[Arrival], key: int) -> None:
        self._key = self.opened.chosen = key
        self.opened.refresh()
        self._add(files)

    def _add_each(self, groups: Mapping[Coursework, list[Arrival]]) -> None:
        """Ends on the assignment that was open, if any of the files are for it."""
        *others, last = sorted(groups, key=lambda work: work.key == self._key)
        for work in (*others, last):
            self._add_to(groups[work], work.key)
        for work in others:
            advice = ", so export that again" * (work.exported != NEVER_EXPORTED)
            self._news += f" {file_names(groups[work])} went to {work.name}{advice}."

    def _set_another(self, files: list[Arrival]) -> None:
        games, work = games_among(self.book, files).values(), next_assignment(self.opened)
        work = work._replace(
            date=min((g.played_at[:10] for g in games if g.played_at), default=work.date)
        )
        for code, _ in Counter(game.assignment_code for game in games).most_common(1):
            with suppress(Refused):  # the games were played without a code
                work = work._replace(task_text=task_as_text(task_for(read_code(code))))
        self.app.show(Assign(self.app, self.opened, work, partial(self._add_to, files)))

    def _add(self, files: list[Arrival]) -> None:
        book, work = self.book, self.opened.marking(self._key).work
        self._settings_before = work
        old_marks = folder_beside(self._source, "grades")
        back_up_before(book, work, files, self._source)
        with book.writing():
            batch = add_files(book, work, files)
            book.save_setting("downloads", str(self._source.parent))
            if not work.folder:
                folder = old_marks.with_name(safe_name(title_of(book, work.name)))
                book.change_assignment(work.key, folder=str(folder))
        self.opened.refresh()
        marking = self.opened.marking(self._key)
        count = sum(hand_in.batch == batch for hand_in in marking.hand_ins)
        self._batches |= {work.key: batch} if batch else {}
        self._is_added = True
        self._news = f"{counted(count, 'new file')} in {quoted(self._source.name)}."
        if count < len(files):
            self._news += f" The book had {len(files) - count:,} already."
        # Earlier versions kept the teacher's marks in sheets beside the download.
        if (
            count
            and (sheets := MarksFolder(old_marks)).has_sheets
            and not why_not_ours(book, marking, sheets)
        ):
            bring_in_edits(book, marking, sheets)
            self._news += f' What you typed in "{old_marks.name}" is brought in.'
        self._offer_to_run()

    def _offer_to_run(self) -> None:
        self.opened.refresh()
        if runs := self.opened.marking(self._key).waiting:
            self.app.show(Running(self.app, self.opened, self._key, runs))

    def closed(self) -> None:
        if self._job:
            self._job.cancel()
