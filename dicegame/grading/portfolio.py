"""One student's work for a programs assignment, and their marking key as far as it is filled in."""

from collections.abc import Sequence
from typing import NamedTuple

from ..checking.report import Part
from ..model.catalogue import Listing
from .entries import HandIn
from .marking_key import Line
from .program_store import Run, Summary

NOT_RUN = "not run"


class Entry(NamedTuple):
    """A program for a part that is due."""

    hand_in: HandIn
    run: Run
    summary: Summary | None  # None until it has been run


class Alike(NamedTuple):
    """A program that is the same as another but for names and comments."""

    own: HandIn
    other: HandIn | None  # None if it is the kit's
    whose: str  # such as "Bob Birch's"


class LineMark(NamedTuple):
    line: Line
    why: str  # for the teacher
    measured: str = ""  # it stands, unless the teacher types another
    suggested: str = ""  # it stands only once the teacher has accepted it
    typed: str = ""
    mark: str = ""  # the one that stands, or ""
    trouble: str = ""  # with what was typed
    has_new_work: bool = False  # work came after the typed mark, which then no longer counts

    @property
    def is_open(self) -> bool:
        return not self.mark


class Portfolio(NamedTuple):
    game: Listing | None  # of the second sheet
    entries: Sequence[Entry]  # a part has several if it is not sure which counts
    others: Sequence[HandIn]  # documents, modules and whatever else there is to look at
    lines: Sequence[LineMark] = ()
    alike: Sequence[Alike] = ()
    is_likeness_new: bool = False  # the teacher has not looked at it

    def of_part(self, part: Part) -> list[Entry]:
        return [entry for entry in self.entries if entry.run.part == part]

    @property
    def waiting(self) -> list[Run]:
        return [entry.run for entry in self.entries if entry.summary is None]

    @property
    def open_lines(self) -> list[LineMark]:
        return [line for line in self.lines if line.is_open]

    @property
    def has_new_work(self) -> bool:
        return any(line.has_new_work for line in self.lines)

    @property
    def likeness_token(self) -> tuple[str, ...]:
        """What a decision remembers of the likeness, to notice a new one later."""
        return tuple(f"{a.own.key}={a.other.key if a.other else 'kit'}" for a in self.alike)
