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

from .measuring import Figures, alone, python, report_in, timed
from .window import AIMING_SECONDS, idle, until_drawn

EARLY, STEPS, FRAME_MS = 100, 5, 33
SHORT_GAME = 200  # moves; a result fills the screen anew, so it is compared with another result
NO_FONTCONFIG = "from dicegame.view.paint import fonts; fonts._ask_fontconfig = lambda *_: None"


def long() -> None:
    rare_names()
    records = {
        name: write_record(_scratch(f"{number}.json"), long_game(name, MAX_MOVES))
        for number, name in enumerate(ENDLESS)
    }
    stepping(records)
    reading(records)


def _scratch(name: str) -> Path:
    return Path(os.environ["DICEGAME_HOME"], name)


def _command_time(*arguments: object, first: str = "") -> float:
    """The seconds that one run takes, in a new process."""
    code = f"{first}\nfrom dicegame.cli import main\nassert not main({list(map(str, arguments))})"
    return timed(partial(python, code))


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
        report_in("s", f"A screenshot with plain names, by {way}", plain)
        report_in("s", f"A screenshot with rare characters, by {way}", seconds, 2)


def step_times(record: str, short_record: str) -> Figures:
    """Returns the median step, early and late, and then the same for a step onto the result."""
    driver = RealDriver()

    def open_replay(file: str) -> None:
        driver.app.go(ToReplay(Path(file)))
        driver.flush()

    def times(*keys: str) -> list[float]:
        return [until_drawn(driver, partial(driver.send, Key(key))) for key in keys]

    def back_and_forth() -> float:
        """The slower of the medians with the history shut and with it open."""
        medians = []
        for _ in range(2):
            medians.append(median(times(*["Left"] * STEPS, *["Right"] * STEPS)))
            driver.press("g")
        return max(medians)

    def to_the_result() -> float:
        """From far enough back that it is not among the last few screens."""
        arrivals = []
        for _ in range(3):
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
    return back_and_forth(), late, short_result, long_result


def stepping(records: dict[str, Path]) -> None:
    """Each figure is that of the slowest game."""
    figures = []
    for name, record in records.items():
        short_record = write_record(_scratch("short.json"), long_game(name, SHORT_GAME))
        figures.append(alone(step_times, str(record), str(short_record)))
    early, late, short_result, long_result = map(max, zip(*figures, strict=True))
    report_in("ms", f"A replay's step at move {EARLY}", early)
    report_in("ms", f"A replay's step at move {MAX_MOVES:,}", late, FRAME_MS)
    report_in("ms", f"The step onto the result at move {SHORT_GAME}", short_result)
    report_in("ms", f"The step onto the result at move {MAX_MOVES:,}", long_result, FRAME_MS)


def reading(records: dict[str, Path]) -> None:
    """Zilch has the most dice and the most moves to choose from."""
    seconds = {name: _command_time("replay", record) for name, record in records.items()}
    zilch = seconds.pop("Zilch") / MAX_MOVES
    others = median(seconds.values()) / MAX_MOVES
    report_in("µs", "A move in `dicegame replay`, in games other than Zilch", others)
    report_in("×", "A move of Zilch against those", zilch / others, 2)
