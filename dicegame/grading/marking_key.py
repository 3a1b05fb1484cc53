"""What a programs assignment sets: its sheet, the parts that are due, and its marking key."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from ..checking.report import PART_NAMES, Part
from ..checking.scenarios import SHEET_PASSES, TWENTY_ONE
from ..model.catalogue import CATALOGUE, Listing, find_game
from ..model.words import counted, listed

FIRST_SHEET, ALLOCATED = TWENTY_ONE.key, "allocated"
FIRST_SHEETS_PARTS: tuple[Part, ...] = ("design", "phase1", "phase2")
SECOND_SHEETS_GAMES = tuple(listing for listing in CATALOGUE if listing != TWENTY_ONE)


class Line(NamedTuple):
    """One line of the marking key."""

    name: str  # its column in students.csv, which is public
    title: str
    points: float


# Each line, and the parts that it can be marked on. By default it comes with the first of them,
# so that three assignments, one for each due date, add up to the sheet's 190.
LINES: dict[Line, tuple[Part, ...]] = {
    Line("design", "Design", 20): ("design",),
    Line("tests", "Test cases", 20): ("phase1", "phase2"),
    Line("phase1", "Phase I", 70): ("phase1",),
    Line("phase2", "Phase II", 65): ("phase2",),
    Line("style", "Style", 15): ("phase2", "phase1"),
    Line("pseudocode", "Pseudocode", 5): ("game",),
    Line("functionality", "Functionality", 10): ("game",),
    Line("quality", "Code quality", 5): ("game",),
}
LINE_NAMES = tuple(line.name for line in LINES)


class Plan(NamedTuple):
    game: str = FIRST_SHEET  # a game's key, or `ALLOCATED`
    parts: tuple[Part, ...] = FIRST_SHEETS_PARTS  # of the first sheet
    passes: int = SHEET_PASSES
    points: Mapping[str, float] = {}  # those that the teacher gave, by the line's name

    @property
    def is_first_sheet(self) -> bool:
        return self.game == FIRST_SHEET

    @property
    def due(self) -> tuple[Part, ...]:
        return self.parts if self.is_first_sheet else ("game",)

    @property
    def listing(self) -> Listing | None:
        """The second sheet's game, if it is the same for all."""
        return None if self.game in (FIRST_SHEET, ALLOCATED) else find_game(self.game)

    @property
    def possible_lines(self) -> list[Line]:
        """Includes those that are worth nothing, and so are left out of the key."""
        return [
            line._replace(points=self.points.get(line.name, line.points * (parts[0] in self.due)))
            for line, parts in LINES.items()
            if not set(parts).isdisjoint(self.due)
        ]

    @property
    def lines(self) -> list[Line]:
        return [line for line in self.possible_lines if line.points]

    @property
    def total(self) -> float:
        return round(sum(line.points for line in self.lines), 2)

    @property
    def title(self) -> str:
        game = "Allocated" if self.game == ALLOCATED else find_game(self.game).title
        return f"{game} programs"

    @property
    def what_is_due(self) -> str:
        if self.is_first_sheet:
            return f"{TWENTY_ONE.title}: {listed(PART_NAMES[part] for part in self.parts)}"
        game = self.listing.title if self.listing else "the game allocated to each student"
        return f"A program of {game}"

    @property
    def description(self) -> str:
        passes = f", with {counted(self.passes, 'pass', 'passes')}"
        return self.what_is_due + passes * self.is_first_sheet


def plan_as_text(plan: Plan) -> str:
    return json.dumps(plan)


def plan_from_text(text: str) -> Plan:
    game, parts, passes, points = json.loads(text)
    return Plan(game, tuple(parts), passes, points)
