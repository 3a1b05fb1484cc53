"""Grade a class, for teachers who never open a terminal."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from ...coach.budget import Cancelled
from ...controller.window.activity import Activity, Host
from ...controller.window.thinking import Job
from ...model.assignment import MIN_CODE_LENGTH, read_code
from ...model.catalogue import CATALOGUE
from ...model.dice_source import read_seed
from ...model.errors import Refused
from ...model.words import counted, folded, sentence
from ...presenters.hand_in import Task, describe_assignment, task_for
from ...storage.desktop import reveal
from ...storage.folders import folder_beside
from ...storage.settings import load_last_code
from ...view.screens.page import Page
from ..answers import Answers, marks_left_behind, recall, remember
from ..batch import Outcome, Settings, grade
from ..hand_ins import OK
from ..import_sheet import assignment_columns, column_for_marks, new_column
from ..marks import MISSING, Scheme, read_points
from ..reading import Watcher
from ..roster import Roster, Site, read_roster
from ..spreadsheets import can_use_workbooks
from ..teachers_work import IMPORT, PAGE, STUDENTS, WORKBOOK
from .grade_view import GradingAction, GradingForm, Report, draw_grading

GAMES = (None, *CATALOGUE)


def report_on(outcome: Outcome, out: Path) -> Report:
    students, groups = outcome.students, defaultdict(list)
    for row in sorted(students, key=lambda row: row.status != MISSING):
        if row.needs_a_look:
            groups["not rated" if row.status == OK else row.status].append(row.student)
    if late := [row.student for row in students if row.late]:
        groups["late"] = late
    to_look_at = [(f"{len(names)} {status}", "; ".join(names)) for status, names in groups.items()]
    marked = sum(not row.needs_a_look for row in students)
    # Those that do not fit are left out here; the page has them all.
    messages = ['"See the marks" gives the reasons, and every note.'] if groups else []
    if outcome.unclaimed_files or not students:
        files = counted(outcome.unclaimed_files, "file belongs", "files belong")
        messages.append(f"{outcome.files_summary} {files} to no student.")
    if earlier := marks_left_behind(out):
        messages.insert(
            0,
            f'Your own marks in "{earlier.name}" were not used. To keep them, give this '
            "download the name of the first, and grade it.",
        )
    if IMPORT not in outcome.written:
        messages.append("For a file to import, choose your site's class list and grade again.")
    messages += [*outcome.messages, f'The sheets are in the folder "{out.name}".']
    return Report(
        f"{marked} of {counted(len(students), 'student')} marked", to_look_at, messages, True
    )


def sheets_to_edit(out: Path) -> list[Path]:
    """Those that take overrides, the handiest first. Without openpyxl there is no workbook."""
    return [out / WORKBOOK] * can_use_workbooks() + [out / STUDENTS]


def last_edits(out: Path) -> list[int]:
    with suppress(OSError):
        return [sheet.stat().st_mtime_ns for sheet in sheets_to_edit(out)]
    return []


class Grading(Activity[GradingAction]):
    name = "grading"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.form = GradingForm(code=load_last_code())
        self._game = 0
        self._roster: Roster | None = None
        self._chosen_column = ""
        self._job: Job[Outcome] | None = None
        self._done, self._out = 0.0, Path()
        self._report: Report | None = None
        self._edits: list[int] = []
        self._graded = Answers()
        self._has_typed = False
        self._explain_form()

    def draw(self, page: Page[GradingAction]) -> None:
        draw_grading(page, self.form, self._done if self._job else None, self._report)

    def typed(self, field: GradingAction, text: str) -> None:
        self._has_typed = True
        if field is GradingAction.CODE:
            self.form.code = text
            self.app.redraw()
            self._explain_form()
        elif field is GradingAction.SEED:
            self.form.seed = text
        else:
            self.form.points = text

    def act(self, action: GradingAction) -> None:
        form, ask_path = self.form, self.app.window.ask_path
        match action:
            case GradingAction.CHOOSE_ZIP:
                self._choose(ask_path("What the class handed in", "*.zip *.tar *.gz *.tgz"))
            case GradingAction.CHOOSE_FOLDER:
                self._choose(ask_path("What the class handed in"))
            case GradingAction.PREVIOUS_GAME | GradingAction.NEXT_GAME:
                step = 1 if action is GradingAction.NEXT_GAME else -1
                self._game = (self._game + step) % len(GAMES)
            case GradingAction.CHOOSE_ROSTER:
                folder = str(form.source.parent) if form.source else ""
                if path := ask_path("The class list", "*.csv *.xlsx *.txt *.tsv", folder):
                    self._roster, form.roster = read_roster(Path(path)), Path(path)
            case GradingAction.NO_ROSTER:
                self._roster, form.roster, self._chosen_column = None, None, ""
            case GradingAction.PREVIOUS_COLUMN | GradingAction.NEXT_COLUMN:
                self._step_column(1 if action is GradingAction.NEXT_COLUMN else -1)
            case GradingAction.FOR_FINISHING | GradingAction.FOR_DECISIONS:
                form.by_decisions = action is GradingAction.FOR_DECISIONS
            case GradingAction.RATE | GradingAction.DO_NOT_RATE:
                form.rate_decisions = action is GradingAction.RATE
            case GradingAction.GRADE:
                self._start()
            case GradingAction.STOP:
                self.closed()
            case GradingAction.SHOW_PAGE:
                reveal(self._out / PAGE)
            case GradingAction.EDIT_MARKS:
                reveal(sheets_to_edit(self._out)[0])
            case GradingAction.SHOW_FOLDER:
                reveal(self._out)
            case GradingAction.CODE | GradingAction.SEED | GradingAction.POINTS:
                pass  # these are typed in, not pressed
        self._explain_form()

    def _choose(self, source: str) -> None:
        if not source:
            return
        form = self.form
        form.source, self._report = Path(source), None
        is_untouched = form.roster is None and not self._has_typed
        if is_untouched and (last := recall(folder_beside(form.source, "grades"))):
            form.code, form.points, form.by_decisions = last.code, last.points, last.by_decisions
            with suppress(Refused):  # there was none, or it has been moved
                self._roster, form.roster = read_roster(Path(last.roster)), Path(last.roster)
                self._chosen_column = last.column

    def _answers(self) -> Answers:
        form = self.form
        roster = str(form.roster or "")
        return Answers(form.code, roster, form.column, form.points, form.by_decisions)

    def _task(self) -> Task:
        if self.form.code.strip():
            return task_for(read_code(self.form.code))
        return Task(GAMES[self._game], read_seed(self.form.seed))

    def _explain_form(self) -> None:
        """Fill in what follows from the teacher's answers."""
        form, listing, roster = self.form, GAMES[self._game], self._roster
        form.game, form.code_means = listing.title if listing else "Any game", ""
        if form.code.strip():
            try:
                assignment = read_code(form.code)
                listing, form.code_means = (
                    assignment.listing,
                    "  ·  ".join(describe_assignment(assignment)),
                )
            except Refused as refusal:
                is_begun = len(folded(form.code)) < MIN_CODE_LENGTH
                form.code_means = "Type the whole code." if is_begun else sentence(str(refusal))
        self._title = listing.title if listing else ""
        form.roster_holds = form.column = ""
        if roster:
            form.roster_holds = (
                f"A {roster.site.value} of {counted(len(roster.students), 'student')}"
            )
        if roster and roster.site is Site.CANVAS:
            form.column = self._chosen_column or column_for_marks(roster, self._title)

    def _step_column(self, step: int) -> None:
        if self._roster:
            columns = [*assignment_columns(self._roster), new_column(self._title)]
            at = columns.index(self.form.column) if self.form.column in columns else -1
            self._chosen_column = columns[(at + step) % len(columns)]

    def _start(self) -> None:
        form = self.form
        if (source := form.source) is None:
            return
        scheme = Scheme(read_points(form.points), form.by_decisions)
        rate = form.rate_decisions or form.by_decisions
        settings = Settings(self._task(), form.roster, scheme, form.column, rate)
        self._out, self._done, self._report = folder_beside(source, "grades"), 0.0, None

        def work(job: Job[Outcome]) -> Outcome:
            return grade(
                source, self._out, settings, Watcher(self._progress, lambda: job.cancelled)
            )

        self._job = Job(work)

    def _progress(self, done: float) -> None:
        self._done = done

    def tick(self, now: float) -> float | None:
        if (job := self._job) is None:
            self._notice_edits()
            return None
        self.app.redraw()
        if job.done:
            self._job = None
            try:
                self._report = report_on(job.result(), self._out)
                self._edits, self._graded = last_edits(self._out), self._answers()
                remember(self._out, self._graded)
            except Cancelled:
                self._report = Report("Stopped", messages=["No sheet was written or changed."])
            except Refused as refusal:
                self._report = Report("It could not be graded", messages=[f"{refusal}."])
        return 0.1

    def _notice_edits(self) -> None:
        report = self._report
        if not (report and report.has_sheets) or report.is_out_of_date:
            return
        if last_edits(self._out) not in ([], self._edits):
            headline = "You have edited the marks"
        elif self._answers() != self._graded:
            headline = "You have changed the settings"
        else:
            return
        advice = "Press Grade again, so that your changes reach the page and the file to import."
        self._report = Report(headline, (), [advice], True, is_out_of_date=True)
        self.app.redraw()

    def closed(self) -> None:
        if self._job:
            self._job.cancel()
