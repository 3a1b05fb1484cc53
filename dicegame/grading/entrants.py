"""Which of a student's entries counts, and who plays."""

from collections.abc import Sequence
from typing import NamedTuple

from .entries import OK, HandIn
from .marks import EXCUSED, Result
from .names import Student
from .programs.choosing import recency


class Entrant(NamedTuple):
    student: Student
    hand_in: HandIn


def latest_entry(files: Sequence[HandIn]) -> HandIn | None:
    """Returns the latest valid entry or, if there is none, the latest that is for the game."""
    for_the_game = [h for h in files if h.finding.entry and not h.finding.problems]
    entries = sorted([h for h in for_the_game if h.status == OK] or for_the_game, key=recency)
    # A site's order and clock say nothing of a file from elsewhere, so there the last added counts.
    latest_by_site = {h.sender.site if h.sender else None: h for h in entries}
    return max(latest_by_site.values(), key=lambda h: (h.batch, h.file.modified), default=None)


def why_not_playing(result: Result) -> str:
    """Returns "" if the student's entry plays. A mark above 0 accepts a doubtful entry."""
    if (hand_in := result.hand_in) is None:
        return "nothing was handed in"
    if result.mark in ("0", EXCUSED):
        return hand_in.problems[0].reason if hand_in.problems else "its mark is 0 or excused"
    is_accepted = result.mark and not result.has_new_work and latest_entry([hand_in])
    return "" if hand_in.status == OK or is_accepted else hand_in.problems[0].reason


def entrants_among(results: Sequence[Result]) -> list[Entrant]:
    """Returns them in the order of their names, which is the order of a tie."""
    entrants = [
        Entrant(r.student, r.hand_in) for r in results if r.hand_in and not why_not_playing(r)
    ]
    return sorted(entrants, key=lambda entrant: entrant.student.words)
