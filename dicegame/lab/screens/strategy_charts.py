"""The charts of the Strategies bench: guesses played game by game, and every threshold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np

from ...model.words import counted
from ...view.screens.chart import Axis, round_scale
from ...view.theme import AMBER, CHART, DARK_GREEN, INK
from ..arena import Numbers
from ..strategy import Strategy
from .chart_view import (
    BAND,
    DASHES,
    DOTS,
    FULL_PERCENT_AXIS,
    LINE,
    RING,
    Chart,
    Guess,
    Series,
    percentages,
    whole_numbers,
)
from .games import LabGame

MAX_POINTS, PALE_GREEN = 300, "#cfe6d6"
COLOURS = (*CHART, AMBER, "#b0246f")  # a line for each of the latest guesses


@dataclass(eq=False)
class Run:
    """One guess, and the games that it has played."""

    strategy: Strategy
    threshold: int | None  # None for a file
    outcomes: Numbers = field(default_factory=lambda: np.zeros(0))
    exact: float | None = None  # worked out only when it is asked for


class Experiment(NamedTuple):
    game: LabGame
    rival: str  # the opponent's name, or "" when playing alone
    runs: Sequence[Run]  # the guesses that have played, oldest first
    current: Run
    shows_answer: bool

    def format(self, value: float, is_exact: bool = False) -> str:
        return f"{value:.1%}" if self.rival else f"{value:.{3 if is_exact else 2}f}"

    def exact_of(self, run: Run) -> float | None:
        return run.exact if self.shows_answer else None

    @property
    def measure(self) -> str:
        return "Share of wins" if self.rival else "Average score"

    def axis(self, highest: float) -> Axis:
        return percentages(highest) if self.rival else round_scale(0, max(highest, 1))


def game_by_game(experiment: Experiment, played: int, names_leader: bool) -> Chart:
    """Returns the running results. `played` is how many of the current guess's games to show."""
    current, exact = experiment.current, experiment.exact_of(experiment.current)
    runs = list(experiment.runs[-len(COLOURS) :])
    colours = list(islice(cycle(COLOURS), len(experiment.runs)))[-len(COLOURS) :]
    if current in experiment.runs and current not in runs:
        runs[0] = current
    decades = math.log10(max([100, *(len(run.outcomes) for run in runs)]))
    series, key, highest = [], {}, exact or 0
    for run, colour in zip(runs, colours, strict=True):
        counts, means = _running_means(run.outcomes[:played] if run is current else run.outcomes)
        if not means:
            continue
        points = list(zip(np.log10(counts).tolist(), means, strict=True))
        series.append(Series(LINE, "", colour, points))
        run_exact, highest = experiment.exact_of(run), max(highest, *means)
        detail = f" in {counted(counts[-1], 'game')}"
        if run_exact is not None:
            detail = f", exact {experiment.format(run_exact, True)}"
        key[Guess(run.strategy.name, colour, experiment.format(means[-1]) + detail)] = means[-1]
    if exact is not None:
        series.append(Series(DASHES, f"Exact: {experiment.format(exact, True)}", INK, [(0, exact)]))
        if experiment.rival:
            series.insert(
                0, Series(BAND, "19 runs in 20 fall here", PALE_GREEN, _band(exact, decades))
            )
    powers = range(int(decades), -1, -1 if decades < 5 else -2)  # long labels need more room
    across = Axis(0, decades, {power: f"{10**power:,}" for power in powers})
    return Chart(
        _leader(experiment) if names_leader and experiment.runs else _title(experiment, played),
        _subtitle(experiment),
        (across, FULL_PERCENT_AXIS if experiment.rival else experiment.axis(highest or 20)),
        ("Games played (each step is ten times as many)", experiment.measure),
        series,
        key=sorted(key, key=key.__getitem__, reverse=True),
        rows=_rows(experiment),
    )


def _running_means(outcomes: Numbers) -> tuple[list[int], list[float]]:
    if not len(outcomes):
        return [], []
    counts = np.unique(np.geomspace(1, len(outcomes), MAX_POINTS).round().astype(int))
    return counts.tolist(), (outcomes.cumsum()[counts - 1] / counts).tolist()


def _title(experiment: Experiment, played: int) -> str:
    name, outcomes = experiment.current.strategy.name[:24], experiment.current.outcomes[:played]
    if not len(outcomes):
        return f"{name}: how well will it do?"
    games = counted(len(outcomes), "game")
    if not experiment.rival:
        return f"{name} averaged {outcomes.mean():.2f} in {games}"
    return f"{name} won {f'{outcomes.sum():,.1f}'.removesuffix('.0')} of {games}"


def _leader(experiment: Experiment) -> str:
    best = max(experiment.runs, key=lambda run: run.outcomes.mean())
    return f"{best.strategy.name[:24]} leads, with {experiment.format(best.outcomes.mean())}"


def _subtitle(experiment: Experiment) -> str:
    text = "Playing alone, for points."
    if experiment.rival:
        text = f"Against {experiment.rival[:24]}, taking turns to go first."
        text += " A tie is half a win." * experiment.game.arena.can_be_alone
    if len(experiment.runs) > len(COLOURS):
        text += f" The latest {len(COLOURS)} guesses are drawn."
    return text


def _rows(experiment: Experiment) -> list[list[str]]:
    rows = [["Guess", "Games", experiment.measure, *["Exact"] * experiment.shows_answer]]
    for run in experiment.runs:
        exact = experiment.exact_of(run)
        rows += [
            [run.strategy.name, str(n), f"{mean:.6f}", *([] if exact is None else [f"{exact:.6f}"])]
            for n, mean in zip(*_running_means(run.outcomes), strict=True)
        ]
    return rows if experiment.runs else []


def every_threshold(experiment: Experiment, curve: Sequence[float]) -> Chart:
    """Returns each guess's result by its threshold. `curve` is empty until it is asked for."""
    game, current = experiment.game, experiment.current
    guesses = {
        run.threshold: float(run.outcomes.mean())
        for run in experiment.runs
        if run.threshold is not None
    }
    series = [Series(DOTS, "Your guesses", CHART[1], list(guesses.items()))]
    stop = game.arena.stops[0]
    title = f"At which number should you {stop}?"
    subtitle = "Each guess that you play leaves a dot here."
    values = dict(zip(game.thresholds, curve, strict=False))
    if values:
        best = [n for n, value in values.items() if value > max(curve) - 1e-9]
        series.insert(0, Series(LINE, "Exact", CHART[0], list(values.items())))
        if experiment.rival:
            series.insert(0, Series(DASHES, "Half", INK, [(game.thresholds[0], 0.5)]))
        series.append(Series(RING, "Best", DARK_GREEN, [(n, values[n]) for n in best]))
        names = " or ".join(map(str, best)) if len(best) < 3 else f"{best[0]} to {best[-1]}"
        title = f"It is best to {stop} at {names}: {experiment.format(max(curve), True)}"
        title += " of games won" if experiment.rival else " points"
        subtitle = f"Against {experiment.rival[:24]}." if experiment.rival else "Playing alone."
        if current.exact is not None:
            exact = experiment.format(current.exact, True)
            subtitle += f" {current.strategy.name[:24]} gets {exact}."
    columns = {"Threshold": {n: str(n) for n in game.thresholds}}
    for heading, found in (("Played", guesses), ("Exact", values)):
        if found:
            columns[heading] = {n: f"{value:.6f}" for n, value in found.items()}
    rows = [[column.get(n, "") for column in columns.values()] for n in game.thresholds]
    return Chart(
        title,
        subtitle,
        (whole_numbers(game.thresholds), experiment.axis(max([0, *guesses.values(), *curve]))),
        (f"{stop.capitalize()} at", experiment.measure),
        series,
        rows=[list(columns), *rows] if guesses or values else (),
    )


def _band(chance: float, decades: float) -> list[tuple[float, float]]:
    """Returns the outline of a 95% band. Ties and alternating seats only narrow the true band."""
    powers = np.linspace(0, decades, 60).tolist()
    margins = [1.96 * math.sqrt(max(0, chance * (1 - chance)) / 10**power) for power in powers]
    upper = [(power, min(1, chance + r)) for power, r in zip(powers, margins, strict=True)]
    lower = [(power, max(0, chance - r)) for power, r in zip(powers, margins, strict=True)]
    return upper + lower[::-1]
