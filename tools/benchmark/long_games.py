"""The longest games and names that a record may hold, each against an ordinary one."""

import os
from functools import partial
from pathlib import Path
from statistics import median

from dicegame.controller.window.places import ToReplay
from dicegame.model.limits import MAX_MOVES
from dicegame.model.players import MAX_NAME_LENGTH
from dicegame.view.window.events import Key
from tests.support.driver import RealDriver
from tests.support.games import new, write_record
from tests.view.test_long_games import ENDLESS, long_game

from .measuring import Figures, alone, python, report, timed
from .window import AIMING_SECONDS, idle, until_drawn

EARLY, STEPS, FRAME = 100, 20, 0.033
SHORT_GAME = 200  # moves; a result fills the screen anew, so it is compared with another result
KINDS = ("history shut", "history open", "to the result")
NO_FONTCONFIG = "from dicegame.view.paint import fonts; fonts._ask_fontconfig = lambda *_: None"


def long() -> None:
    rare_names()
    records = {
        name: write_record(_scratch(f"{number}.json"), long_game(name, MAX_MOVES))
        for number, name in enumerate(ENDLESS)
    }
    for name, record in records.items():
        stepping(name, record)
    for flags in (["--json"], []):
        reading(records, flags)


def _scratch(name: str) -> Path:
    return Path(os.environ["DICEGAME_HOME"], name)


def _command_time(*arguments: object, first: str = "") -> float:
    """The best of three runs, each in a new process."""
    code = f"{first}\nfrom dicegame.cli import main\nassert not main({list(map(str, arguments))})"
    return min(timed(partial(python, code)) for _ in range(3))


def rare_names() -> None:
    """Two names of the greatest length, in characters that few fonts have or none."""
    rare = [
        "".join(chr(first + 7 * n) for n in range(MAX_NAME_LENGTH)) for first in (0x20000, 0x207D0)
    ]
    records = [
        write_record(_scratch(file), new("pig", names, seed=25, moves=["roll", "stay", "roll"]))
        for file, names in (("plain.json", 2), ("rare.json", rare))
    ]
    for way, first in (("fontconfig", ""), ("font files", NO_FONTCONFIG)):
        plain, seconds = (
            _command_time("screenshot", record, "-o", _scratch("out.png"), first=first)
            for record in records
        )
        figure = f"{seconds:.2f} s; plain names {plain:.2f} s; {seconds / plain:.1f}x"
        report(f"Screenshot with rare names, by {way}", figure, "2 s", seconds <= 2)


def step_times(record: str, short_record: str) -> Figures:
    """The median step of each kind in `KINDS`, after few moves and then after many."""
    driver = RealDriver()

    def open_replay(file: str) -> None:
        driver.app.go(ToReplay(Path(file)))
        driver.flush()

    def times(*keys: str) -> list[float]:
        return [until_drawn(driver, partial(driver.send, Key(key))) for key in keys]

    def back_and_forth() -> list[float]:
        """With the history shut, and then open."""
        medians = []
        for _ in range(2):
            medians.append(median(times(*["Left"] * STEPS, *["Right"] * STEPS)))
            driver.press("g")
        return medians

    def to_the_result() -> float:
        """From far enough back that it is not among the last few screens."""
        arrivals = []
        for _ in range(5):
            times(*["Left"] * 6, *["Right"] * 5)
            idle(driver, AIMING_SECONDS)
            arrivals += times("Right")
        return median(arrivals)

    open_replay(short_record)
    short_result = to_the_result()
    open_replay(record)
    long_result = to_the_result()
    driver.press("Left")
    late = back_and_forth()
    driver.press("Home", *["Right"] * EARLY)
    return [*back_and_forth(), short_result, *late, long_result]


def stepping(name: str, record: Path) -> None:
    short_record = write_record(_scratch("short.json"), long_game(name, SHORT_GAME))
    figures = alone(step_times, str(record), str(short_record))
    moves = (EARLY, EARLY, SHORT_GAME)
    for kind, move, early, late in zip(KINDS, moves, figures[:3], figures[3:], strict=True):
        figure = f"{late * 1000:.1f} ms; at move {move} {early * 1000:.1f} ms; {late / early:.1f}x"
        report(f"Step {MAX_MOVES:,} of {name}, {kind}", figure, "33 ms", late <= FRAME)


def reading(records: dict[str, Path], flags: list[str]) -> None:
    """Zilch has the most dice and the most moves to choose from."""
    seconds = {name: _command_time("replay", record, *flags) for name, record in records.items()}
    zilch = seconds.pop("Zilch") / MAX_MOVES
    others = median(seconds.values()) / MAX_MOVES
    figure = f"{zilch * 1000:.3f} ms; other games {others * 1000:.3f} ms; {zilch / others:.1f}x"
    report(" ".join(["A move of Zilch in replay", *flags]), figure, "2x", zilch <= 2 * others)
