"""The lab's speed."""

import random
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from dicegame.coach.coach import Coach
from dicegame.lab.arena import arena_for
from dicegame.lab.duels import simulate
from dicegame.lab.reports import write_reports
from dicegame.lab.simulation import Simulation
from dicegame.lab.strategy import at_threshold, from_table, to_file
from dicegame.lab.tournament import hold_tournament
from dicegame.model.catalogue import find_game
from dicegame.storage.cache import DiskCache
from tests.support.driver import RealDriver
from tests.support.games import VARIANTS

from .measuring import Figures, alone, memory, report, report_in, timed

RACE = arena_for(find_game("pig"), {"target": 100})


def plain_loop(games: int) -> None:
    for _ in range(games):
        banks, seat, turn = [0, 0], 0, 0
        while banks[seat] + turn < 100:
            face = random.randint(1, 6)
            turn = 0 if face == 1 else turn + face
            if face == 1 or (turn >= 20 and banks[seat] + turn < 100):
                banks[seat] += turn
                seat, turn = 1 - seat, 0


def simulation_speeds() -> Figures:
    both = [at_threshold(RACE, 20)] * 2
    pairs = [
        (
            5000 / timed(partial(plain_loop, 5000)),
            200_000 / timed(lambda: list(simulate(both, 200_000, 1))),
        )
        for _ in range(5)
    ]
    return [median(speeds) for speeds in zip(*pairs, strict=True)]


def answer_times() -> Figures:
    """From the click on Show the answer until the exact value is drawn, in Pig to 100."""
    driver, times = RealDriver(), []
    driver.click("lab", "press:Strategies")
    for _ in range(12):
        driver.click("press:yours +1")
        assert not driver.shows("Exact: ")
        time.sleep(driver.app.settings.pause)  # or the next click would count as a double one
        began = time.perf_counter()
        driver.click("press:answer")
        while not driver.shows("Exact: "):
            if driver.app.needs_redraw:
                driver.app.next_tick = 0  # or the step that draws it would go on to wait for input
            driver.app.step()
        times.append(time.perf_counter() - began)
    return [median(times), max(times)]


def tournament_figures(entries: int) -> Figures:
    """No two are alike, and each looks at both scores."""
    rng = np.random.default_rng(1)
    own, other, turn = map(RACE.values_of, ("score", "other_score", "turn_total"))
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(entries):
            rolls = turn < rng.uniform(15, 30) + (other - own) / rng.uniform(4, 20)
            Path(scratch, f"{number}.strategy").write_bytes(
                to_file(from_table(RACE, str(number), rolls))
            )
        folder = Path(scratch)
        seconds = timed(
            lambda: write_reports(hold_tournament(folder, folder, lambda done: None), folder)
        )
    return [seconds, memory("VmHWM")]


def games_a_second(players: int) -> Figures:
    speeds = []
    for key, options in VARIANTS:
        listing = find_game(key)
        levels = ["expert"] * min(players, max(listing.game.seats))
        run = Simulation(listing, options, levels, 1, Coach(DiskCache()))
        games = 300 if key == "yahtzee" else 3000
        speeds.append(games / timed(partial(run.play, games)))
    return speeds


def lab() -> None:
    plain, ours = alone(simulation_speeds)
    report("A duel at Pig to 100, games a second", f"{ours:,.0f}")
    report("A plain loop, games a second", f"{plain:,.0f}")
    report("The duel against the loop", f"{ours / plain:.0f}×", "at least 25×", ours / plain >= 25)
    usual, worst = alone(answer_times)
    report_in("s", "Showing a guess's exact value, median", usual)
    report_in("s", "Showing a guess's exact value, worst", worst, 0.5)
    (small, peak), (large, large_peak) = (alone(tournament_figures, n) for n in (30, 150))
    report_in("s", "A round robin of 30", small, 5)
    report_in("MiB", "Peak memory for 30", peak, 300)
    report_in("s", "A round robin of 150", large)
    report_in("MiB", "Peak memory for 150", large_peak)
    report_in("×", "150 against 30", large / small, round(150 * 149 / (30 * 29), 1))
    for players in (2, 4):
        report_experts(players)


def report_experts(players: int) -> None:
    titles = (" ".join([key, *map(str, rule.values())]) for key, rule in VARIANTS)
    speeds = dict(zip(titles, alone(games_a_second, players), strict=True))
    slowest = min(speeds.keys() - {"yahtzee"}, key=lambda title: speeds[title])
    for title, least in {"pig 100": 500, slowest: 500, "yahtzee": 50}.items():
        measure = f"{players} Experts in `{title}`{', the slowest' * (title == slowest)}"
        figure = f"{speeds[title]:,.0f}"
        report(f"{measure}, games a second", figure, f"at least {least}", speeds[title] >= least)
