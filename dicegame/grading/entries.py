"""The kinds of entry in a class book, besides its students."""

import json
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from ..hand_ins.course_sites import SITE_INDEXES, Sender
from ..model.assignment import read_code
from ..model.catalogue import listing_with_key
from ..presenters.hand_in import Problem, Task, task_for
from .contests import CONTESTS, Contest
from .findings import Finding, GameFacts
from .marking_key import Plan, plan_as_text, plan_from_text
from .names import Student
from .program_store import Held

OK, MISSING, UNSURE, COPY, WRONG_STUDENT = "ok", "missing", "unsure", "copy", "wrong student"
USUAL_POINTS = 10.0
NEVER_EXPORTED = "{}"
UNDECIDED = "?"  # a `WHOSE` decision with this value forgets who was named as the file's owner


def task_as_text(task: Task) -> str:
    code = task.assignment.code if task.assignment else ""
    return json.dumps([code, task.listing.key if task.listing else "", task.seed])


def task_from_text(text: str) -> Task:
    code, key, seed = json.loads(text)
    return task_for(read_code(code)) if code else Task(listing_with_key(key) if key else None, seed)


class Coursework(NamedTuple):
    """An assignment in the book. The model's `Assignment` is only the settings in its code."""

    name: str
    date: str  # as 2026-10-05
    task_text: str = task_as_text(Task())
    is_date_set: bool = False  # False if the date is only the day of grading
    given_points: float | None = None
    site_points: float | None = None
    by_decisions: bool = False
    column: str = ""  # in a Canvas gradebook
    folder: str = ""  # for the window's exports
    exported: str = NEVER_EXPORTED  # JSON: each student's mark and comment, as last exported
    key: int = 0
    plan_text: str = ""  # only a programs assignment has one
    contest_key: str = ""  # only a tournament has one

    @property
    def task(self) -> Task:
        return task_from_text(self.task_text)

    @property
    def plan(self) -> Plan | None:
        return plan_from_text(self.plan_text) if self.plan_text else None

    @property
    def contest(self) -> Contest | None:
        return CONTESTS[self.contest_key] if self.contest_key else None

    @property
    def kind(self) -> str:
        """What students hand in. Each kind of assignment reads its files in its own way."""
        return "programs" if self.plan_text else "strategies" if self.contest_key else "games"

    def with_plan(self, plan: Plan) -> "Coursework":
        return self._replace(
            plan_text=plan_as_text(plan),
            given_points=plan.total,
            task_text=task_as_text(Task()),
            by_decisions=False,
        )

    @property
    def subject(self) -> str:
        """What was set, in a word or two."""
        if self.contest:
            return self.contest.subject
        set_ = self.plan or self.task.listing
        return set_.title if set_ else "Any game"

    @property
    def points(self) -> float:
        return self.given_points or self.site_points or USUAL_POINTS


class Arrival(NamedTuple):
    """A file in a download."""

    name: str
    digest: str
    modified: float
    sender: Sender | None
    is_site_download: bool = False  # the whole download is the sender's site's, so its ids count


class Kind(str, Enum):
    WHOSE = "whose"  # the value is the owners' keys, between spaces
    MARK = "mark"  # as typed; an empty value restores the game's own mark
    COMMENT = "comment"
    NICKNAME = "nickname"  # it holds for every assignment
    LINE = "line"  # a mark on one line of a marking key, as typed
    LOOKED = "looked"  # at the programs that are like the student's
    MOVED = "moved"  # the value is the key of the batch that a move added


class Decision(NamedTuple):
    kind: Kind
    value: str
    student: int = 0
    hand_in: int = 0
    # The files that the teacher saw. A `WHOSE` decision holds keys instead: the newest student's
    # and, if the file was moved, its new assignment's.
    seen: tuple[str, ...] = ()
    points: float = 0  # what a mark was out of
    # The name of a `LINE`. An empty `MARK` may hold a reminder here, as "In Week 2 you typed 9."
    line: str = ""


@dataclass(eq=False)
class HandIn:
    key: int
    batch: int
    file: Arrival
    findings: list[Finding]
    found_owners: list[int]  # in a class with no roster, the students found in this file
    held: Held | None = None  # in a programs assignment

    # The rest is worked out whenever the assignment is marked.
    finding: Finding = field(init=False)  # the game that counts
    owners: dict[Student, int | None] = field(default_factory=dict)  # with their seats, if named
    is_settled: bool = False  # the teacher has said whose it is
    moved_to: str = ""  # the name of the assignment in which it now counts
    is_unsigned: bool = False  # only the names in the game say whose it is
    may_belong_to: list[Student] = field(default_factory=list)  # the likeliest first
    why_unsure: str = ""
    also_names: list[Student] = field(default_factory=list)  # classmates named in full in its game
    doubts: list[Problem] = field(default_factory=list)
    copies: list["HandIn"] = field(default_factory=list)
    has_more_copies: bool = False  # than those listed
    is_suspect: bool = False  # it has copies, and is not plainly the original

    def __post_init__(self) -> None:
        self.finding = self.findings[0]

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def is_program(self) -> bool:
        return bool(self.held and self.held.part in ("phase1", "phase2"))

    @property
    def earns_marks(self) -> bool:
        """True of a game, a strategy or a program, and not of what merely comes with one."""
        return bool(self.game or self.finding.entry) or self.is_program

    @property
    def sender(self) -> Sender | None:
        return self.file.sender

    @property
    def game(self) -> GameFacts | None:
        return self.finding.game

    @property
    def problems(self) -> list[Problem]:
        """The gravest first."""
        return [*filter(None, [self.finding.flaw]), *self.finding.problems, *self.doubts]

    @property
    def status(self) -> str:
        return next((problem.status for problem in self.problems), OK)

    @property
    def is_receipt(self) -> bool:
        """True of a file that the course site added to the download."""
        if self.sender:
            return self.sender.is_receipt
        is_work = self.finding.is_work and not self.held
        return not is_work and self.name.rpartition("/")[2] in SITE_INDEXES

    @property
    def is_unclaimed(self) -> bool:
        return not (self.owners or self.is_receipt or self.is_settled)

    @property
    def needs_a_look(self) -> bool:
        has_trouble = self.problems or self.copies or self.is_unclaimed or self.finding.why_unrated
        return bool(has_trouble) and not self.is_receipt
