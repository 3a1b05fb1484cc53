"""The bench that shows where the coach rolls, where it stops, and where either is as good."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from ...controller.window.activity import Host
from ...model.moves import PASS
from ...presenters.hints import figures
from ...view.theme import DARK_GREEN, GOLD
from ..best_play import EITHER, ROLLS, SAFER, STOPS, Cell, best_play
from .bench import Controls, LabBench
from .chart_view import CELLS, Chart, Series, whole_numbers
from .controls import Options, Slider
from .games import LAB_GAMES, OVER_12, PIG_RACE, PIG_TURN, TWENTY_ONE, LabGame

PALE_GOLD = "#ffe9a0"
GREY = "#98a39c"  # the four colours differ in lightness, for colour-blind users


class Dial(NamedTuple):
    parameter: str
    label: str
    values: range
    start: int


OWN, OTHER = (
    Dial("total", "Your total", range(21), 17),
    Dial("other_total", "Their total", range(21), 14),
)
FIRST = Dial("first", "", range(2), 0)
# The first dial is the x axis, and the second is the y axis. The rest choose the slice to show.
DIALS = {
    TWENTY_ONE: (
        OWN,
        OTHER,
        Dial("passes", "Your passes", range(1, 4), 2),
        Dial("other_passes", "Their passes", range(4), 1),
    ),
    OVER_12: (
        Dial("total", "Your total", range(1, 12), 9),
        Dial("other_score", "Their score", range(13), 10),
        FIRST,
    ),
    PIG_TURN: (
        Dial("turn_total", "This turn", range(2, 41), 15),
        Dial("other_score", "Their score", range(41), 20),
        FIRST,
    ),
    PIG_RACE: (
        Dial("score", "Your bank", range(98), 40),
        Dial("turn_total", "This turn", range(2, 100), 20),
        Dial("other_score", "Their bank", range(100), 50),
    ),
}


class BestPlayBench(LabBench):
    tab = "Best play"
    uses_seed = False

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.game = PIG_RACE
        self.start_again()

    def _choose_game(self, game: LabGame) -> None:
        self.change("game", game)

    def start_again(self) -> None:
        self._values = {dial.parameter: dial.start for dial in DIALS[self.game]}
        self._cells: Mapping[tuple[int, ...], Cell] = {}

    def _dials(self) -> tuple[Dial, ...]:
        """Returns the game's dials. The first player has no score to beat, so that dial is 0."""
        across, up, *others = DIALS[self.game]
        return across, up._replace(values=range(1)) if self._values.get("first") else up, *others

    def work_out_answer(self) -> None:
        varying = {dial.parameter: dial.values for dial in self._dials()[:2]}
        work = partial(best_play, self.game.arena, self.coach, varying, dict(self._values))
        self.work_on("Working it out…", work, partial(setattr, self, "_cells"))

    def set_dial(self, parameter: str, value: int) -> None:
        if self._values[parameter] == value:
            return
        self._values[parameter] = value
        if parameter == "first":
            self._values["other_score"], self._cells = 0, {}
        if self.shows_answer and parameter not in [dial.parameter for dial in self._dials()[:2]]:
            self.work_out_answer()

    def plot_clicked(self, across: float, up: float) -> None:
        for dial, share in zip(self._dials(), (across, up), strict=False):
            self.set_dial(
                dial.parameter,
                dial.values[min(int(share * len(dial.values)), len(dial.values) - 1)],
            )

    def question(self) -> str:
        return f"{self.game.title}: what would the coach do?"

    def controls(self) -> Controls:
        controls: Controls = {
            "game": self.game_picker(LAB_GAMES, self.game.title, self._choose_game)
        }
        for parameter, label, values, _ in self._dials():
            value, set_value = self._values[parameter], partial(self.set_dial, parameter)
            if parameter == "first":
                seats = {"First": partial(set_value, 1), "Second": partial(set_value, 0)}
                controls["seat"] = Options("seat", seats, "First" if value else "Second", "You go")
            elif len(values) > 1:
                seat = int("other" in parameter)
                controls[parameter] = Slider(
                    parameter, f"{label}: {value}", value, values, set_value, seat
                )
        return {**controls, "answer": self.answer_row()}

    def footer(self) -> str:
        return "Click the chart to move to another position." * self.shows_answer

    def chart(self) -> Chart:
        (across, up, *_), stop = self._dials(), self.game.arena.stops[0].capitalize()
        place = self._values[across.parameter], self._values[up.parameter]
        position = ". ".join(
            f"{dial.label}: {self._values[dial.parameter]}"
            for dial in self._dials()
            if dial.label and len(dial.values) > 1
        )
        blank = Chart(
            f"Here, would you roll or {stop.lower()}?",
            "Working it out…",
            (whole_numbers(across.values, 21), whole_numbers(up.values, 10)),
            (across.label, up.label),
            marked=place,
        )
        if not self.shows_answer:
            about = "The answer also draws a map of best play, with a box around this position."
            return Chart(blank.title, about, quote=f"{position}.")
        if not self._cells:
            return blank
        names = {ROLLS: "Roll", STOPS: stop, SAFER: f"{stop}, to be safe", EITHER: "No difference"}
        title, subtitle = "No choice here", "With so many points, the game is won already."
        if cell := self._cells.get(place):
            roll, stay = figures([cell.roll, cell.stop], "win")
            here = ", ".join(
                f"{dial.label.lower()} {self._values[dial.parameter]}"
                for dial in (across, up)
                if len(dial.values) > 1
            )
            title = f"{names[cell.best]} at the box: {here}"
            subtitle = (
                f"Your chance to win is {roll} if you roll, and {stay} if you {stop.lower()}."
            )
            if cell.best == SAFER:
                subtitle += " That is against perfect play: passing gives them time to slip."
            elif cell.best == EITHER and PASS in self.game.arena.stops:
                subtitle += " No face can lose the game, and a pass skips one roll, now or later."
        if self.is_busy:
            title, subtitle = "Working it out…", "The chart is still that of the position before."
        series = [
            Series(
                CELLS,
                names[best],
                colour,
                [(x, y) for (x, y), c in self._cells.items() if c.best == best],
            )
            for best, colour in (
                (ROLLS, DARK_GREEN),
                (STOPS, GOLD),
                (SAFER, PALE_GOLD),
                (EITHER, GREY),
            )
        ]
        rows = [
            (str(x), str(y), names[c.best], f"{c.roll:.6f}", f"{c.stop:.6f}")
            for (x, y), c in self._cells.items()
        ]
        return blank._replace(
            title=title,
            subtitle=subtitle,
            corner="Up here you have 100, so hold and win." * (self.game == PIG_RACE),
            series=[group for group in series if group.points],
            rows=[(across.label, up.label, "Best", "Roll", stop), *rows],
        )
