"""Each student's row: which hand-in counts, its mark, and a line of feedback."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..coach.rating import Rating
from ..model.errors import Refused
from ..model.words import listed, quoted
from .checks import NO_RECORD, UNREADABLE
from .hand_ins import OK, GameFacts, HandIn
from .names import Student
from .rows import counted_decisions, reason_for

MISSING, UNSURE, COPY = "missing", "unsure", "copy"
MAX_NAMED = 4
# No course site takes 5/10, the date that a spreadsheet makes of it, or an error like #DIV/0!.
NO_MARK = re.compile(r"\d ?/ ?\d|\d{4}-\d\d-\d\d|^\d+[-.] ?[^\W\d]{3}|^#")
ASK_AGAIN = 'Please hand in a picture of the whole result screen, which says "Ready to hand in".'
PLAY_AGAIN = "Please type the assignment's code in the menu, play it through, and hand that in."
OVERRULED = "Your teacher looked at this one, and gave the mark."
FEEDBACK = {
    MISSING: "Nothing was handed in.",
    UNSURE: "A file may be yours, but its name does not make that sure. Please see your teacher.",
    COPY: "Another student handed in the same game. Please see your teacher.",
    "wrong student": "The game names someone else, and not you. Please see your teacher.",
    "altered": f"The picture was changed after it was saved. {ASK_AGAIN}",
    NO_RECORD: f"No game's code could be read in your file. {ASK_AGAIN}",
    UNREADABLE: f"Your file could not be read. {ASK_AGAIN}",
}


class Scheme(NamedTuple):
    points: float = 10
    by_decisions: bool = False


class StudentRow(NamedTuple):
    """Its fields are the columns of students.csv. They are public: add new ones at the end."""

    student: str
    id: str
    status: str
    file: str = ""
    mark: str = ""
    feedback: str = ""
    override: str = ""
    comment: str = ""
    late: str = ""
    decisions: str = ""
    notes: str = ""  # for the teacher, where `feedback` is for the student

    @property
    def final_mark(self) -> str:
        return "" if NO_MARK.search(self.override) else self.override or self.mark

    @property
    def mark_as_number(self) -> float | None:
        mark = self.final_mark.replace(",", ".")
        return float(mark) if re.fullmatch(r"-?\d+(\.\d+)?", mark) else None

    def with_typed(self, override: str, comment: str) -> "StudentRow":
        """Feedback that says why there is no mark would be wrong once there is one."""
        feedback = OVERRULED if override and not self.mark else self.feedback
        return self._replace(override=override, comment=comment, feedback=feedback)

    @property
    def needs_a_look(self) -> bool:
        return not self.final_mark


def as_text(mark: float) -> str:
    return f"{mark:.2f}".rstrip("0").rstrip(".")


def read_points(text: str) -> float:
    if not re.fullmatch(r"\d{1,6}([.,]\d{1,2})?", text.strip()) or not text.strip("0., "):
        raise Refused(f"the points must be a number above 0, such as 10, not {quoted(text)}")
    return float(text.replace(",", "."))


def student_rows(
    students: Sequence[Student],
    hand_ins: Sequence[HandIn],
    scheme: Scheme,
    late: Collection[Student],
) -> list[StudentRow]:
    own: dict[Student, list[HandIn]] = defaultdict(list)
    maybe: dict[Student, list[HandIn]] = defaultdict(list)
    for hand_in in (hand_in for hand_in in hand_ins if not hand_in.is_receipt):
        for student in hand_in.owners:
            own[student].append(hand_in)
        for student in hand_in.may_belong_to:
            maybe[student].append(hand_in)
    named_in = {student: hand_in for hand_in in hand_ins for student in hand_in.also_names}
    rows = []
    for student in students:
        if own[student]:
            row = _row(student, own[student], scheme, student in late)
        else:
            status = UNSURE if maybe[student] else MISSING
            row = StudentRow(student.name, student.id, status, feedback=FEEDBACK[status])
        if student in named_in and row.status == MISSING:
            row = row._replace(notes=f"they may have played in {named_in[student].name}")
        if maybe[student] and row.status != OK:
            file = max(maybe[student], key=_precedence)
            doubt = f"{file.name} ({file.status}) may be theirs"
            row = row._replace(file=row.file or file.name, notes=_together([row.notes, doubt]))
        rows.append(row)
    return rows


def _precedence(hand_in: HandIn) -> tuple[bool, bool, bool, float, bool, float, float]:
    """The latest that is ok; else the latest, passing over any stray file that came with it."""
    game, is_ok = hand_in.game, hand_in.status == OK
    played = game.played_at.timestamp() if game and game.played_at else 0
    order = hand_in.sender.order if hand_in.sender else 0
    is_clear = is_ok and not hand_in.is_suspect
    return is_clear, is_ok, bool(hand_in.digest), order, bool(game), played, hand_in.modified


def _together(notes: Sequence[str]) -> str:
    return "; ".join(filter(None, notes))


def _row(student: Student, own: list[HandIn], scheme: Scheme, is_late: bool) -> StudentRow:
    chosen = max(own, key=_precedence)
    game, seat = chosen.game, chosen.owners[student]
    status = COPY if chosen.status == OK and chosen.is_suspect else chosen.status
    is_late |= bool(chosen.sender and chosen.sender.late)
    notes, mark, rating = [reason_for(chosen, copies_by_student=True)], None, _rating(chosen, seat)
    if others := [f"{h.name} ({h.status})" for h in own if h.digest and h is not chosen]:
        notes.append(f"resubmitted: this counts, and not {listed(others[:MAX_NAMED], 'or')}")
    if game and (partners := _partners(game, seat)):
        notes.append(f"played with {partners}")
    if game and status == OK:
        feedback = [_how_it_went(game, seat), _how_they_chose(rating, scheme)]
        mark = _mark(rating, scheme)
        if mark is None:
            notes.append("its decisions could not be rated, so it has no mark")
    elif status in FEEDBACK:
        feedback = [FEEDBACK[status]]
    else:
        advice = ASK_AGAIN if status in ("unfinished", "no picture") else PLAY_AGAIN
        feedback = [f"This game cannot be marked: {chosen.problems[0].reason}.", advice]
    if is_late:
        feedback.append("It was handed in late.")
    return StudentRow(
        student.name,
        student.id,
        status,
        chosen.name,
        "" if mark is None else as_text(mark),
        " ".join(filter(None, feedback)),
        late="late" if is_late else "",
        decisions=(counted_decisions(rating) or "none") if rating else "",
        notes=_together(notes),
    )


def _rating(hand_in: HandIn, seat: int | None) -> Rating | None:
    """Of the student's own seat or, if the game does not name them, of all the people's."""
    if not hand_in.ratings or not hand_in.game:
        return None
    people = [n for n, player in enumerate(hand_in.game.players) if not player.level]
    ratings = [hand_in.ratings[n] for n in (people if seat is None else [seat])]
    return Rating(sum(r.decisions for r in ratings), sum(r.best_moves for r in ratings))


def _mark(rating: Rating | None, scheme: Scheme) -> float | None:
    if not scheme.by_decisions:
        return scheme.points
    if rating is None:
        return None
    return scheme.points if rating.best_share is None else scheme.points * rating.best_share


def _partners(game: GameFacts, seat: int | None) -> str:
    others = [name for n, (name, level) in enumerate(game.players) if n != seat and not level]
    return "" if seat is None else listed(others)


def _how_it_went(game: GameFacts, seat: int | None) -> str:
    title = game.listing.title
    if seat is None or not game.scores or game.scores[seat] is None:
        return f"You finished {title}."
    if game.players[seat].name in game.winners:
        return f"You won {title} with {game.scores[seat]}."
    return f"You finished {title} with {game.scores[seat]}."


def _how_they_chose(rating: Rating | None, scheme: Scheme) -> str:
    if rating is None:
        return ""
    if rating.decisions == 1 and rating.best_moves:
        return "One decision mattered, and you made the best choice."
    if rating.decisions == 1:
        return "One decision mattered, and there was a better choice."
    if rating.decisions:
        return f"Of {rating.decisions} decisions that mattered, you got {rating.best_moves} right."
    if scheme.by_decisions:
        return "The game had no decisions that mattered, so finishing it earns the full mark."
    return "The game had no decisions that mattered."
