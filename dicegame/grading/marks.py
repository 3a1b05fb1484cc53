"""One student's result: which hand-in counts, its mark, and whether the teacher must look."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..model.errors import Refused
from ..model.words import quoted
from .entries import COPY, MISSING, OK, UNSURE, Decision, HandIn
from .findings import SeatRating
from .names import Student
from .portfolio import Portfolio
from .site_sheets import number_in

EXCUSED = "EX"


class Scheme(NamedTuple):
    points: float = 10
    by_decisions: bool = False
    scale: Sequence[str] = ()  # the labels of a Moodle scale, which are marks too
    is_tournament: bool = False

    def mark_in(self, typed: str) -> str:
        """Returns a typed mark in its standard form, or "" if it must not be passed on."""
        typed = typed.strip()
        if typed.casefold() in ("ex", "excused"):
            return EXCUSED
        if label := next((x for x in self.scale if x.casefold() == typed.casefold()), None):
            return label
        number = number_in(typed)
        return as_text(abs(number)) if number is not None and 0 <= number <= self.points else ""


class Look(Enum):
    """Why the teacher must look at a student."""

    ODD_MARK = auto()
    NEW_WORK = auto()
    WORK_GONE = auto()
    LEFT_BEHIND = auto()  # a file was moved here without the marks typed for it
    NEW_POINTS = auto()
    OLD_COMMENT = auto()
    STRAY_COMMENT = auto()  # its file has gone
    PARTNER = auto()
    PROBLEM = auto()
    NO_RATING = auto()
    KEY = auto()  # a marking key is not complete, or there is news of the programs


class StudentsFiles(NamedTuple):
    own: list[HandIn]
    maybe: list[HandIn]
    named_in: list[HandIn]  # classmates' files whose games name this student in full
    runs: tuple[str, ...] = ()  # the fingerprints of the programs that count
    gone: frozenset[str] = frozenset()  # digests of files that the teacher has said are not theirs

    @property
    def fingerprint(self) -> tuple[str, ...]:
        """What a decision remembers of the files, to notice new ones later."""
        others = (f"?{hand_in.file.digest}" for hand_in in (*self.maybe, *self.named_in))
        return (*(hand_in.file.digest for hand_in in self.own), *others, *self.runs)


class Result(NamedTuple):
    student: Student
    files: StudentsFiles
    status: str
    hand_in: HandIn | None  # the one that counts
    rating: SeatRating | None
    worth: str  # the mark that the hand-in would earn if nothing were wrong with it
    earned: str  # the mark that it earns unasked, or ""
    decision: Decision | None = None  # the teacher's mark, as typed
    mark: str = ""  # the one that stands, or ""
    comment: str = ""
    is_late: bool = False
    has_new_work: bool = False
    look: Look | None = None
    portfolio: Portfolio | None = None  # in a programs assignment

    @property
    def typed(self) -> str:
        return self.decision.value if self.decision else ""

    @property
    def seat(self) -> int | None:
        return self.hand_in.owners[self.student] if self.hand_in else None


def as_text(mark: float) -> str:
    return f"{mark:.2f}".rstrip("0").rstrip(".")


def read_points(text: str) -> float:
    if not re.fullmatch(r"\d{1,6}([.,]\d{1,2})?", text.strip()) or not text.strip("0., "):
        raise Refused(f"the points must be a number above 0, such as 10, not {quoted(text)}")
    return float(text.replace(",", "."))


def read_line_points(text: str) -> float:
    """A line of a marking key may be worth 0, which leaves it out."""
    return 0 if number_in(text) == 0 else read_points(text)


def precedence(hand_in: HandIn) -> tuple[bool, bool, bool, float, bool, float, float]:
    """Prefers the latest that is ok; or else the latest, passing over any stray file."""
    game, is_ok = hand_in.game, hand_in.status == OK
    played = game.time.timestamp() if game and game.time else 0
    order = hand_in.sender.order if hand_in.sender else 0
    is_clear, is_work = is_ok and not hand_in.is_suspect, hand_in.finding.is_work
    return is_clear, is_ok, is_work, order, bool(game), played, hand_in.file.modified


def game_result(
    student: Student, files: StudentsFiles, scheme: Scheme, entry: HandIn | None
) -> Result:
    """Returns the result before the teacher's decisions. `entry` counts, in a tournament."""
    hand_in = entry or max(files.own, key=precedence, default=None)
    status, rating, worth, is_sure = UNSURE if files.maybe else MISSING, None, "", False
    if hand_in:
        status = COPY if hand_in.status == OK and hand_in.is_suspect else hand_in.status
        ratings = _ratings(hand_in, hand_in.owners[student])
        rating = _added_up(ratings)
        share = rating.best_share if rating and scheme.by_decisions else None
        worth = as_text(scheme.points * (1 if share is None else share))
        # If the game does not say which player they were, the players' marks must agree.
        is_sure = not scheme.by_decisions or len({each.best_share for each in ratings}) == 1
    earned = worth if status == OK and is_sure else ""
    look = (Look.NO_RATING if status == OK else Look.PROBLEM) if hand_in and not earned else None
    return Result(student, files, status, hand_in, rating, worth, earned, look=look)


def is_for_work(decision: Decision) -> bool:
    """True of a mark above 0 that was given while the student had files of their own."""
    return bool(number_in(decision.value)) and any(
        not seen.startswith("?") for seen in decision.seen
    )


def has_lost_work(decision: Decision, files: StudentsFiles) -> bool:
    """True of a mark above 0 if work that it was given for is no longer the student's."""
    return is_for_work(decision) and not (files.own and files.gone.isdisjoint(decision.seen))


def with_decisions(
    result: Result,
    scheme: Scheme,
    decision: Decision | None,
    comment: Decision | None,
    is_late: bool,
) -> Result:
    files, hand_in, earned = result.files, result.hand_in, result.earned
    is_late |= bool(hand_in and hand_in.sender and hand_in.sender.late)
    typed = decision.value if decision else ""
    unseen = set(files.fingerprint).difference(decision.seen if decision else ())
    mark = scheme.mark_in(typed) if typed else earned
    own = {*(each.file.digest for each in files.own), *files.runs}
    has_new_work = bool(typed and own & unseen)
    is_comment_old = bool(comment and comment.value and own.difference(comment.seen))
    is_comment_stray = comment and comment.value and not files.gone.isdisjoint(comment.seen)
    was_out_of = decision.points if decision else scheme.points

    if was_out_of != scheme.points and 0 < (number_in(typed) or 0) <= was_out_of:
        look: Look | None = Look.NEW_POINTS
    elif typed and not mark:
        look = Look.ODD_MARK
    elif has_new_work:
        look = Look.NEW_WORK
    elif decision and has_lost_work(decision, files):
        look = Look.WORK_GONE
    elif decision and decision.line and files.own and earned:
        look = Look.LEFT_BEHIND
    elif is_comment_old and mark:
        look = Look.OLD_COMMENT
    elif is_comment_stray and (mark or not files.own):
        look = Look.STRAY_COMMENT
    elif not hand_in and any(f"?{other.file.digest}" in unseen for other in files.named_in):
        look = Look.PARTNER
    elif not typed or (result.portfolio and result.portfolio.is_likeness_new):
        look = result.look
    else:
        look = None
    is_new = has_new_work or look is Look.OLD_COMMENT or bool(typed and unseen and not hand_in)
    return result._replace(
        decision=decision,
        mark=mark,
        comment=comment.value if comment else "",
        is_late=is_late,
        has_new_work=is_new or (result.has_new_work and not typed),
        look=look,
    )


def _ratings(hand_in: HandIn, seat: int | None) -> list[SeatRating]:
    """Returns the student's own or, if the game does not name them, every person's."""
    game, ratings = hand_in.game, hand_in.finding.ratings
    if not (game and ratings):
        return []
    return [ratings[each] for each in (game.people if seat is None else [seat])]


def _added_up(ratings: Sequence[SeatRating]) -> SeatRating | None:
    if not ratings:
        return None
    return SeatRating(sum(r.decisions for r in ratings), sum(r.best_moves for r in ratings))
