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
from ..misplaced import games_among, is_another_weeks, likelier_assignment
from ..reading import Watcher, rate_games
from ..sheet_edits import bring_in_edits
from ..sorting import Sorter, strays_among
from .adding_view import AddingAction, AddingView, commonest_contest, draw_adding, first_day
from .assign import Assign, next_assignment
from .class_list import ask_for_roster, take_roster
from .export import Export
from .open_class import ClassScreen, OpenClass
from .running import Running
from .sort_files import SortFiles

PATTERNS = (
    "*.zip *.tar *.gz *.tgz *.png *.jpg *.jpeg *.heic *.pdf *.docx *.py *.gif *.strategy "
    "*.PNG *.JPG *.HEIC"
)

Answers = dict[str, Callable[[], None] | None]
SHARED_FOLDER = "shared folder"  # a setting
ByKind = dict[str, list[Arrival]]
DeskOpener = Callable[[Host, OpenClass, int], Activity[Any]]


class Adding(ClassScreen[AddingAction]):
    name = "hand-ins"

    def __init__(
        self, app: Host, opened: OpenClass, key: int, open_desk: DeskOpener | None = None
    ) -> None:
        """Without `open_desk`, the desk is the screen behind this one."""
        super().__init__(app, opened)
        self._key, self._first_key, self._open_desk = key, key, open_desk
        self._job: Job[ByKind] | None = None
        self._source, self._done, self._news = Path(), 0.0, ""
        self._batches: dict[int, int] = {}  # what was just added, by the assignment's key
        self._elsewhere: list[str] = []  # what other assignments were just given
        self._settings_before: Coursework | None = None  # the outcome offers to change them
        self._is_added = self._is_shared = False

    def draw_class(self, page: Page[AddingAction]) -> None:
        marking, sheet = self.opened.marking(self._key), self.book.site_sheet()
        view = AddingView(
            self.opened.name,
            marking,
            self._done if self._job else None,
            self._news,
            self._is_added,
            self._elsewhere,
            shared_folder=Path(self.book.setting(SHARED_FOLDER)).name,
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
            case AddingAction.SAME_FOLDER:
                self._read(Path(self.book.setting(SHARED_FOLDER)))
            case AddingAction.MORE:
                self._is_added, self._news = False, ""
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
            case AddingAction.USE_THEIR_GAME:
                if contest := commonest_contest(marking):
                    change_settings(self.book, marking.work._replace(contest_key=contest.key))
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
        work = marking.work
        other_kinds = {w.kind: w for w in self.opened.assignments if w.kind != work.kind}

        def read(job: Job[ByKind]) -> ByKind:
            watcher = Watcher(partial(setattr, self, "_done"), lambda: job.cancelled)
            with closing(Book(path)) as book:  # each thread needs a connection of its own
                found = {work.kind: read_for(book, work, source, watcher, exports)}
                rate_games(book, earlier, finishing := watcher.part(1, 1))
                if other_kinds and (strays := strays_among(book, work, found[work.kind])):
                    for kind, other in other_kinds.items():
                        found[kind] = read_for(book, other, source, finishing, exports, only=strays)
                return found

        self._source, self._done, self._is_added, self._batches = source, 0.0, False, {}
        self._job, self._elsewhere = Job(read), []

    def tick(self, now: float) -> float | None:
        if (job := self._job) is None:
            return super().tick(now)
        self.app.redraw()
        if job.done:
            self._job = None
            try:
                readings = job.result()
                if job.cancelled:
                    raise Cancelled
                self._add_unless_misplaced(readings)
            except Cancelled:
                self._news = "Stopped. Nothing was added."
            except Refused as refusal:
                self._news = f"Nothing was added. {sentence(str(refusal))}"
        return 0.1

    def _add_unless_misplaced(self, readings: ByKind) -> None:
        work = self.opened.marking(self._key).work
        if not (files := readings.get(work.kind)):
            raise Refused(f"there are no files in {self._source.name}")
        sorter = Sorter(self.book, work, readings, self.opened.marking)
        placings, self._is_shared = sorter.placings(), sorter.is_shared
        self._news = "Nothing was added."
        if any(placing.choices != [work] for placing in placings):
            self.app.show(
                SortFiles(self.app, work, self.opened.assignments, placings, self._add_each)
            )
            return
        answers: Answers = {f"Add to {work.name}": partial(self._add, files)}
        name, title = self._source.name, "Is this another assignment's download?"
        if other := likelier_assignment(self.book, work, files):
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
        self.app.go(ToMessage(title, text, answers))

    def _add_to(self, files: list[Arrival], key: int) -> None:
        self._key = self.opened.chosen = key
        self.opened.refresh()
        self._add(files)

    def _add_each(self, groups: Mapping[Coursework, list[Arrival]]) -> None:
        """Ends on the assignment that was open, if any of the files are for it."""
        *others, last = sorted(groups, key=lambda work: work.key == self._key)
        for work in (*others, last):
            self._add_to(groups[work], work.key)
        self._news = f"{counted(len(groups[last]), 'new file')} for {last.name}."
        self._elsewhere = [self._about_others(work, len(groups[work])) for work in others]

    def _about_others(self, work: Coursework, count: int) -> str:
        looks = self.opened.marking(work.key).looks_needed
        to_do = [f"{looks} to look at"] * bool(looks)
        to_do += ["export it again"] * (work.exported != NEVER_EXPORTED)
        return f"{count:,} to {work.name}" + f" ({'; '.join(to_do)})" * bool(to_do)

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
            if self._source.is_dir():
                book.save_setting(SHARED_FOLDER, str(self._source) * self._is_shared)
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
