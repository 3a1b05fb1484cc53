"""The games that a tournament can be set for, and what the book remembers of an entry.

Nothing here imports the lab, so that a class book opens without NumPy.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..presenters.hand_in import Problem

NOT_A_STRATEGY = "not a strategy"  # a status


class EntryFacts(NamedTuple):
    """A strategy that was handed in. Plain values only, as the class book stores them as JSON."""

    author: str
    game: str  # its key
    options: dict[str, int | str]
    contest: str  # a key of `CONTESTS`, or "" for a game that cannot be set
    title: str
    looks_at: str  # the total that the lab's slider sets, such as "turn total"
    rolls: list[tuple[int, float]]  # each such total, and the share of its choices that are to roll


class Contest(NamedTuple):
    key: str  # stored in class books
    title: str
    game: str
    rules: Mapping[str, int]
    subject: str  # short enough for a column of the class book
    in_lab: str  # the label of its button there

    def problems_with(self, entry: EntryFacts | None) -> tuple[Problem, ...]:
        if entry is None or entry.contest == self.key:
            return ()
        return (Problem("wrong game", f"it is a strategy for {entry.title}, not {self.title}"),)


CONTESTS = {
    contest.key: contest
    for contest in (
        Contest(
            "pig-100",
            "Pig to 100",
            "pig",
            {"target": 100},
            "Pig to 100 tournament",
            "Pig, race to 100",
        ),
        Contest("pig", "Pig, one turn", "pig", {}, "Pig tournament", "Pig, one turn"),
        Contest("over-12", "Over 12", "over-12", {}, "Over 12 tournament", "Over 12"),
        Contest(
            "twenty-one", "Twenty-One", "twenty-one", {}, "Twenty-One tournament", "Twenty-One"
        ),
    )
}
