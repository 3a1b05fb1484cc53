"""The rows of grades.csv and students.csv."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .entries import HandIn
from .feedback import copies_of, feedback_for, notes_for, reason_for
from .findings import NO_RECORD, SeatRating
from .marks import Result, Scheme, precedence

GAME = "game"  # a column


class StudentRow(NamedTuple):
    """Its fields are the columns of students.csv. They are public: add new ones at the end."""

    student: str
    id: str
    status: str
    file: str
    mark: str
    feedback: str
    override: str
    comment: str
    late: str
    decisions: str
    notes: str  # for the teacher, where `feedback` is for the student
    ref: str  # which export wrote the row, and for whom


class FileRow(NamedTuple):
    """Its fields are the columns of grades.csv. They are public: add new ones at the end."""

    file: str
    status: str
    reason: str = ""
    game: str = ""
    players: str = ""
    seed: str = ""
    scores: str = ""
    winners: str = ""
    hints: str = ""
    undos: str = ""
    house_rules: str = ""
    computers: str = ""
    copies: str = ""
    best_moves: str = ""
    given_away: str = ""
    student: str = ""
    played_at: str = ""
    evidence: str = ""
    decisions: str = ""


def joined(values: Iterable[object]) -> str:
    """Joins one value for each player with ` | `, which means nothing to a spreadsheet.

    Such a bar inside a value is written `\\|`.
    """
    texts = ("none" if value is None else f" {value} ".replace(" | ", " \\| ") for value in values)
    return " | ".join(text.strip() for text in texts)


def counted_decisions(rating: SeatRating) -> str | None:
    return f"{rating.best_moves} of {rating.decisions}" if rating.decisions else None


def student_row(result: Result, scheme: Scheme, ref: str = "") -> StudentRow:
    file = result.hand_in or max(result.files.maybe, key=precedence, default=None)
    return StudentRow(
        result.student.name,
        result.student.id,
        result.status,
        file.name if file else "",
        result.earned,
        feedback_for(result, scheme),
        result.typed,
        result.comment,
        "late" if result.is_late else "",
        (counted_decisions(result.rating) or "none") if result.rating else "",
        notes_for(result, scheme),
        ref,
    )


def key_cells(result: Result) -> dict[str, str]:
    """Returns the further columns of students.csv that a programs assignment has."""
    if (portfolio := result.portfolio) is None:
        return {}
    # A mark that does not stand is left out, so that typing it again counts as an edit.
    cells = {mark.line.name: mark.mark for mark in portfolio.lines}
    return cells | ({GAME: portfolio.game.title} if portfolio.game else {})


def typed_lines(result: Result) -> list[str]:
    lines = result.portfolio.lines if result.portfolio else ()
    return [mark.line.name for mark in lines if mark.typed and mark.mark]


def _house_rules(options: Mapping[str, int | str]) -> str:
    return joined(f"{key}={value}" for key, value in options.items())


def file_row(hand_in: HandIn) -> FileRow:
    row = FileRow(
        hand_in.name,
        NO_RECORD if hand_in.is_receipt else hand_in.status,
        reason_for(hand_in),
        copies=joined(copies_of(hand_in)),
        student=joined(student.name for student in hand_in.owners),
        evidence=hand_in.finding.evidence,
    )
    if game := hand_in.game:
        players = zip(game.names, game.levels, strict=True)
        row = row._replace(
            game=game.key,
            players=joined(game.names),
            seed="" if game.seed is None else str(game.seed),
            scores=joined(game.scores or ()),
            winners=joined(game.winners),
            hints=str(game.hints),
            undos=str(game.undos),
            house_rules=_house_rules(game.options),
            computers=joined(f"{name}: {level}" for name, level in players if level),
            played_at=game.played_at,
        )
    if entry := hand_in.finding.entry:
        rules = _house_rules(entry.options)
        row = row._replace(game=entry.game, players=joined([entry.author]), house_rules=rules)
    if ratings := hand_in.finding.ratings:
        shares = [rating.best_share for rating in ratings]
        row = row._replace(
            best_moves=joined(None if share is None else f"{share:.0%}" for share in shares),
            given_away=joined(rating.given_away for rating in ratings),
            decisions=joined(map(counted_decisions, ratings)),
        )
    return row
