"""Exporting an assignment's marks, after a preview of what an import would change."""

from contextlib import closing
from functools import partial
from pathlib import Path

from ...controller.window.activity import Host
from ...controller.window.thinking import Job
from ...hand_ins.course_sites import Site
from ...model.errors import Refused
from ...model.words import sentence
from ...storage.desktop import reveal
from ...storage.files import can_write, safe_name
from ...storage.folders import data_folder
from ...storage.output import exclusive
from ...view.screens.page import Page
from ...view.screens.scrolling import Scroll, Scroller
from ..book import Book
from ..classes import title_of
from ..exports import changed_since_export, export, export_term, prepare_folder, why_not_ours
from ..marking import Marking
from ..marks import as_text
from ..marks_folder import MarksFolder
from ..sheet_edits import bring_in_edits
from ..site_imports import (
    Import,
    free_columns,
    new_column,
    plan_import,
    settle_column,
    why_held_back,
)
from ..site_sheets import canvas_points, canvas_title
from .choose import Choose, Option
from .class_list import ask_for_roster, take_roster
from .export_view import ExportAction, ExportCommand, ExportView, draw_export
from .open_class import ClassScreen, OpenClass


class Export(ClassScreen[ExportAction]):
    name = "export"

    def __init__(self, app: Host, opened: OpenClass, key: int) -> None:
        super().__init__(app, opened)
        self._key, self._scroller = key, Scroller()
        self._replace = False
        self._only_changed: bool | None = None
        self._job: Job[object] | None = None
        self._view: ExportView | None = None
        self._is_written, self._trouble = False, ""
        work = opened.marking(key).work
        self._title = title_of(self.book, work.name)
        self._folder = Path(work.folder)
        if not (work.folder and can_write(self._folder.parent)):
            self._folder = data_folder() / "exports" / safe_name(self._title)
        self._bring_in_edits()

    def _bring_in_edits(self) -> bool:
        """Returns True if something had been typed in the last export's sheets."""
        marking, folder = self.opened.marking(self._key), MarksFolder(self._folder)
        before = self.book.steps(self._key)
        if folder.has_sheets and not why_not_ours(self.book, marking, folder):
            bring_in_edits(self.book, marking, folder)
        if has_edits := self.book.steps(self._key) != before:
            self.app.notify("What you typed in the exported sheets is brought in.")
        return has_edits

    def _preview(self, marking: Marking) -> ExportView:
        changed, sheet = changed_since_export(marking), self.book.site_sheet()
        ready = {r.student.key for r in marking.results if r.mark and not why_held_back(r)}
        changed &= ready
        can_narrow = 0 < len(changed) < len(ready)
        only = changed if can_narrow and self._only_changed else None
        plan = plan_import(self.book, marking, self._replace, only, waits_for_desk=True)
        is_canvas = sheet is not None and sheet.site is Site.CANVAS
        return ExportView(
            self.opened.name,
            marking,
            plan,
            self._folder,
            changed=len(changed) if can_narrow else 0,
            only_changed=self._only_changed,
            replaces=self._replace,
            asks_column=bool(
                sheet
                and is_canvas
                and not marking.work.column
                and free_columns(self.book, sheet, marking.work)
            ),
        )

    def draw_class(self, page: Page[ExportAction]) -> None:
        marking = self.opened.marking(self._key)
        is_frozen = self._job or self._is_written  # the preview stays as it was when written
        if self._view is None or not (is_frozen or self._view.marking is marking):
            self._view = self._preview(marking)
        view = self._view._replace(
            is_writing=bool(self._job), is_written=self._is_written, trouble=self._trouble
        )
        draw_export(page, view, self._scroller)

    def act(self, action: ExportAction) -> None:
        if self._job and not isinstance(action, Scroll):
            raise Refused("the files are still being written")
        match action:
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])
            case ExportCommand.ALL | ExportCommand.CHANGED:
                self._only_changed, self._view = action is ExportCommand.CHANGED, None
            case ExportCommand.KEEP | ExportCommand.REPLACE:
                self._replace, self._view = action is ExportCommand.REPLACE, None
            case ExportCommand.COLUMN:
                self._choose_column()
            case ExportCommand.FRESH_SHEET:
                folder = self.book.setting("downloads")
                if roster := ask_for_roster(self.app, "Your site's gradebook or worksheet", folder):
                    take_roster(self.app, self.opened, roster, self._key)
            case ExportCommand.WRITE:
                if self._view and not self._bring_in_edits():
                    self._trouble = ""
                    self._job = Job(partial(self._write, self._view.marking, self._view.plan))
            case ExportCommand.DONE:
                self.app.back()
            case ExportCommand.OPEN_FOLDER:
                reveal(self._folder)

    def _choose_column(self) -> None:
        work, sheet = self.opened.marking(self._key).work, self.book.site_sheet()
        if sheet is None:
            return

        def choose(column: str) -> None:
            with self.book.writing():
                settle_column(self.book, work, column)

        def option(column: str) -> Option:
            at, points = sheet.rows[0].index(column), canvas_points(sheet, column)
            marks = sum(bool(sheet.rows[row][at].strip()) for row in sheet.row_of.values())
            facts = [
                f"out of {as_text(points)}" if points else "",
                f"{marks} marked" if marks else "empty",
            ]
            return Option(column, "  ·  ".join(filter(None, facts)), partial(choose, column))

        options, new = list(map(option, free_columns(self.book, sheet, work))), new_column(work)
        if all(canvas_title(column).casefold() != new.casefold() for column in sheet.rows[0]):
            options.insert(
                0, Option(f'A new assignment, "{new}"', "Canvas adds it", partial(choose, new))
            )
        self.app.show(Choose(self.app, "Which column in Canvas?", work.name, options))

    def _write(self, marking: Marking, plan: Import, job: Job[object]) -> None:
        with closing(Book(self.book.path)) as book, exclusive(self._folder):
            (folder := MarksFolder(self._folder)).check()
            folder = prepare_folder(book, marking, folder)
            export(book, marking, folder, plan, self._title, for_class=True)
            export_term(book, self._folder)

    def tick(self, now: float) -> float | None:
        if (job := self._job) is None:
            return super().tick(now)
        if job.done:
            self._finish(job)
        return 0.05

    def closed(self) -> None:
        """Waits for the files, so that a failure is reported even if the teacher leaves early."""
        if job := self._job:
            job.wait()
            self._finish(job)
            if self._trouble:
                self.app.notify(f"The export failed. {self._trouble}")

    def _finish(self, job: Job[object]) -> None:
        self._job = None
        self.app.redraw()
        try:
            job.result()
            self._is_written = True
        except Refused as refusal:
            self._trouble = sentence(str(refusal))
