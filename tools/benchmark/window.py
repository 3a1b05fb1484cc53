"""The window's speed and size."""

import os
import sqlite3
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from dicegame.controller.window.winners import WinnersScreen
from dicegame.model.catalogue import CATALOGUE
from dicegame.model.match import Match
from dicegame.storage.winners import Winners, enter
from dicegame.view.window.events import DOWN, MOVE, UP, Mouse
from tests.support.display import xdotool
from tests.support.driver import RealDriver, hurry, hurry_pauses
from tests.support.games import KEYS, new, play_out, spawn

from .measuring import Figures, alone, memory, percentile, python, report, report_in, timed

KINDS = ("Press", "Release that holds a die", "Release that plays a move", "Frame of an animation")
MAX_MOVES = 5  # a longer game is joined this far from its end
ROUNDS = 3  # how often `growth` plays every game
AIMING_SECONDS = 0.15  # from the pointer's arrival to the click, and all the thinking there is

# Each ends once the X server has its window mapped and drawn.
SHOWN = "def shown(w):\n w.wait_visibility(); w.update(); w.winfo_pointerxy(); os._exit(0)\n"
FLOOR = f"""import os\n{SHOWN}
import graphics
from PIL import Image, ImageDraw, ImageFont
shown(graphics.GraphWin("empty", 1120, 640, autoflush=False))
"""
MENU = f"""import os\n{SHOWN}
from dicegame.cli import main
from dicegame.controller.window.app import App
App._run_deferred = lambda app: shown(app.window.board.canvas)
main([])
"""


def as_users_have_it() -> dict[str, str]:
    """The platform's own folders, which take longer to find, but inside our scratch folder."""
    home = os.environ["DICEGAME_HOME"]
    folders = {"DICEGAME_HOME": "", "XDG_DATA_HOME": home, "XDG_CACHE_HOME": home}
    return {**folders, "PYTHONDONTWRITEBYTECODE": ""}


def start() -> None:
    python(MENU, **as_users_have_it())  # which compiles the modules
    pairs = [
        [timed(partial(python, c, **as_users_have_it())) for c in (FLOOR, MENU)] for _ in range(9)
    ]
    floor, menu = (median(times) for times in zip(*pairs, strict=True))
    report_in("ms", "An empty graphics.py window", floor)
    report_in("ms", "Start to the drawn menu", menu)
    report_in("×", "The menu against the empty window", menu / floor, 2.3)


def at_table(match: Match) -> RealDriver:
    driver = RealDriver()
    driver.sit(match)
    driver.flush()
    return driver


def until_drawn(driver: RealDriver, cause: Callable[[], object]) -> float:
    """Seconds from `cause` until the X server has the next frame."""
    show, drawn = driver.window.show, []

    def show_and_note(*screen: object) -> None:
        show(*screen)
        driver.top.winfo_pointerxy()
        drawn.append(time.perf_counter())

    driver.window.show, began = show_and_note, time.perf_counter()
    cause()
    while not drawn:
        driver.step()
    driver.window.show = show
    return drawn[0] - began


def frame_times(width: int, height: int) -> Figures:
    """The 95th percentile of each kind in `KINDS`.

    Every game is played with all its seats taken, and its animations at their real speed.
    """
    hurry_pauses(setattr)
    driver = RealDriver()
    presses, picks, moves, frames = times = [list[float]() for _ in KINDS]
    driver.resize(width, height)
    for listing in CATALOGUE:
        whole = play_out(new(listing.key, listing.game.seats[-1]))
        match = driver.sit(whole.as_of(max(0, len(whole.steps) - MAX_MOVES)))
        _animation(driver)
        while not match.over:
            if match.is_forced(match.state):
                driver.step()
            else:
                for action in driver.clicks_for(whole.steps[len(match.steps)].move):
                    press, release = _click(driver, action)
                    presses.append(press)
                    (picks if action.startswith("pick") else moves).append(release)
            frames += _animation(driver)
    return [percentile(kind, 0.95) for kind in times]


def _click(driver: RealDriver, action: str) -> Figures:
    """The seconds that its press and its release take to show."""
    (x, y), times = driver.centre(action), []
    driver.send(Mouse(MOVE, x, y))
    idle(driver, AIMING_SECONDS)
    for kind in (DOWN, UP):
        before, event = driver.screen, Mouse(kind, x, y, time.monotonic())
        times.append(until_drawn(driver, partial(driver.send, event)))
        assert driver.screen.shapes != before.shapes, f"{action} showed no change"
    return times


def idle(driver: RealDriver, seconds: float) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        driver.step()
        time.sleep(0.002)


def _animation(driver: RealDriver) -> list[float]:
    """For each frame, the seconds from its falling due until the X server has it."""
    app, times = driver.app, []
    while app.needs_redraw or app.activity.view_now() != app.activity.view():
        due = app.next_tick
        app.step()
        if app.needs_redraw:
            began = min(due, time.monotonic())
            app.draw()
            driver.top.winfo_pointerxy()
            times.append(time.monotonic() - began)
    return times


def get_mouse_time() -> Figures:
    import graphics

    win, times = graphics.GraphWin(), []
    for delay in range(5, 100, 10):
        win.after(delay, lambda: win.event_generate("<Button-1>", x=1, y=1))
        times.append(timed(win.getMouse) - delay / 1000)
    return [median(times)]


def clicks() -> None:
    (zelle,) = alone(get_mouse_time)
    report_in("ms", "Zelle's `getMouse`", zelle)
    for kind, seconds in zip(KINDS, alone(frame_times, 1920, 1080), strict=True):
        report_in("ms", kind, seconds, 25)


def relayout_time() -> Figures:
    driver, times = at_table(play_out(new("yahtzee", 4), most=150)), []
    for n in range(5):  # a new scale each time, so that no picture is used again
        driver.resize(1120, 640)
        size = f"1920x{1080 - n}+0+0"
        times.append(until_drawn(driver, partial(driver.top.geometry, size)))
    return [median(times)]


def relayout() -> None:
    (seconds,) = alone(relayout_time)
    report_in("ms", "Relayout at 1920×1080", seconds, 150)


def waiting() -> None:
    """The real program, taken from the menu through set-up to the table with real keys."""
    game = spawn(env={**os.environ, **as_users_have_it()})
    try:
        time.sleep(2)
        xdotool("mousemove", 960, 200)
        for keys in ("p", "A n n Tab B o b Return", "r", "r", "p", "r"):
            xdotool("key", *keys.split())
            time.sleep(1)
        time.sleep(3)  # until the last turn has been handed over
        assert list(Path(os.environ["DICEGAME_HOME"], "dicegame").iterdir()), (
            "the keys were not played"
        )

        def cpu() -> float:
            return int(Path(f"/proc/{game.pid}/schedstat").read_text().split()[0]) / 1e9

        before = cpu()
        time.sleep(10)
        share, resident = (cpu() - before) / 10, memory(process=game.pid)
    finally:
        game.kill()
        game.communicate()
    report_in("%", "CPU while waiting", share, 0.3)
    floor = python(FLOOR.replace("os._exit(0)", "print(open('/proc/self/statm').read())"))
    report_in("MiB", "Memory of an empty graphics.py window", int(floor.split()[1]) / 256)
    report_in("MiB", "Memory at the Twenty-One table", resident, 50)


def growth_figures() -> Figures:
    hurry(setattr)
    driver, marks = RealDriver(), []
    for game in range(1, ROUNDS * len(KEYS) + 1):
        driver.click(f"game:{KEYS[game % len(KEYS)]}")
        driver.type("seed", str(game))
        driver.click("start")
        driver.play_out(game)
        driver.click("menu")
        if game in (len(KEYS), ROUNDS * len(KEYS)):
            marks.append((memory(), len(driver.canvas.find_all()), len(driver.top.image_names())))
    return [after - before for before, after in zip(*marks, strict=True)]


def growth() -> None:
    grown, items, images = alone(growth_figures)
    report_in("MiB", "Memory gained", grown, 5)
    report("Canvas items gained", f"{items:.0f}", "0", items <= 0)
    report("Tk images gained", f"{images:.0f}", "0", images <= 0)


def fill_winners() -> Figures:
    store = Winners(print)
    store.clear()
    names = [f"Student {n}" for n in range(600)]
    games = [play_out(new(KEYS[n % 16], names[n : n + 2], seed=n), n) for n in range(598)]
    with sqlite3.connect(store.path) as db:
        for number in range(100_000):
            match = games[number % len(games)]
            match.id = os.urandom(8).hex()
            enter(db, match)
    return [0]


def winners_screen_time() -> Figures:
    driver = RealDriver()
    seconds = until_drawn(driver, lambda: driver.app.show(WinnersScreen(driver.app)))
    assert driver.shows("100,000 games")
    return [seconds]


def winners() -> None:
    alone(fill_winners)
    seconds = median(alone(winners_screen_time)[0] for _ in range(3))
    report_in("ms", "Opening Winners with 100,000 games", seconds, 100)
