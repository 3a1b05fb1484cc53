"""The bench for strategies: play one many times, and see the exact value of every threshold."""

import math
import re
from functools import partial
from pathlib import Path

import numpy as np

from ...coach.budget import Progress
from ...controller.window.activity import Host
from ...model.errors import Refused
from ...model.players import tidy_name
from ...model.words import abridged, counted
from ...storage.files import errors_naming, write_new
from ...storage.folders import screenshots_folder
from ...view.screens.chart import Axis, round_scale
from ...view.theme import CHART, DARK_GREEN, DARK_RED, INK
from ..arena import Arena, Numbers
from ..duels import simulate, values_against
from ..spellings import expert, strategy_for
from ..strategy import SUFFIX, Strategy, at_threshold, to_file
from .bench import LabBench
from .bench_view import Buttons, Control, Entry, Options, Slider, Type
from .chart_view import (
    BAND,
    DASHES,
    DOTS,
    FULL_PERCENT_AXIS,
    LINE,
    RING,
    Chart,
    Series,
    percentages,
    whole_numbers,
)
from .games import LAB_GAMES, arena_named, title_of

THRESHOLD, EXPERT, FILE, ALONE = "Slider", "Expert", "File…", "Alone"
GAMES, THRESHOLDS = "Game by game", "Every threshold"
AMOUNTS, MAX_GAMES, MAX_POINTS = (1, 100, 10_000), 1_000_000, 300
PALE_GREEN = "#cfe6d6"


class StrategiesBench(LabBench):
    tab = "Strategies"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.view, self._author, self._folder = GAMES, "", screenshots_folder()
        self._experts: dict[str, Strategy] = {}
        self._curves: dict[tuple[str, bytes], list[float]] = {}
        self._choose_game("Pig 100")

    def _choose_game(self, game: str) -> None:
        lab_game = LAB_GAMES[game]
        self.game, self.own, self.other = (
            game,
            lab_game.start,
            lab_game.thresholds[len(lab_game.thresholds) // 2],
        )
        self.own_file: Strategy | None = None
        self.other_file: Strategy | None = None
        self.against = THRESHOLD
        self.start_again()

    @property
    def _arena(self) -> Arena:
        return arena_named(self.game)

    @property
    def _is_alone(self) -> bool:
        return self.against == ALONE

    def _threshold_name(self, threshold: int) -> str:
        return f"{self._arena.stops[0].capitalize()} at {threshold}"

    def _own_name(self) -> str:
        return self.own_file.name if self.own_file else self._threshold_name(self.own)

    def _other_name(self) -> str:
        if self.against == THRESHOLD:
            return self._threshold_name(self.other)
        return self.other_file.name if self.against == FILE and self.other_file else self.against

    def _strategies(self) -> list[Strategy]:
        """Returns your strategy and any opponent's. The first call that needs Expert is slow."""
        game, against, arena = self.game, self.against, self._arena
        own = self.own_file or at_threshold(arena, self.own)
        if against == EXPERT and game not in self._experts:
            self._experts[game] = expert(arena)
        others = {EXPERT: self._experts.get(game), FILE: self.other_file, ALONE: None}
        other = at_threshold(arena, self.other) if against == THRESHOLD else others[against]
        return [own, other] if other else [own]

    # Calculating

    def start_again(self) -> None:
        self._outcomes, self._exact = np.zeros(0), math.nan
        self._curve: list[float] = []
        self.grow_to(0, at_once=True)
        self._calculate()

    def _calculate(self, games: int = 0) -> None:
        game, seed, earlier, exact = self.game, self.seed, len(self._outcomes), self._exact
        wants_curve = self.view == THRESHOLDS

        def work(progress: Progress) -> tuple[float, list[float], list[Numbers]]:
            strategies = self._strategies()
            progress(0)
            key = game, b"".join(strategy.bits for strategy in strategies[1:])
            if wants_curve and key not in self._curves:
                arena = strategies[0].arena
                candidates = [at_threshold(arena, n) for n in LAB_GAMES[game].thresholds]
                self._curves = {key: values_against(candidates, strategies[1:], progress)}
            (value,) = (
                values_against(strategies[:1], strategies[1:]) if math.isnan(exact) else [exact]
            )
            return (
                value,
                self._curves.get(key, []),
                list(simulate(strategies, games, seed, earlier)),
            )

        self.work_on("Working it out…", work, self._store_results)

    def _store_results(self, results: tuple[float, list[float], list[Numbers]]) -> None:
        self._exact, self._curve, more = results
        self._outcomes = np.concatenate([self._outcomes, *more])
        self.grow_to(len(self._outcomes))

    def _show(self, view: str, games: int = 0) -> None:
        self.view = view
        self._calculate(games)

    # The controls

    def question(self) -> str:
        title = f"{self._arena.title}, alone" if self._is_alone else title_of(self.game)
        return f"{title}: when should you {self._arena.stops[0]}?"

    def controls(self) -> list[Control]:
        thresholds, played = LAB_GAMES[self.game].thresholds, len(self._outcomes)
        games = Options(
            "game", {name: partial(self._choose_game, name) for name in LAB_GAMES}, self.game
        )
        sources = {
            THRESHOLD: partial(self.change, "own_file", None),
            FILE: partial(self._open, "own_file"),
        }
        own_slider = Slider(
            "yours",
            f"You: {self._own_name().lower()}",
            self.own,
            thresholds,
            partial(self.change, "own"),
        )
        controls: list[Control] = [
            games,
            Slider("yours", f"You: {self._own_name()}") if self.own_file else own_slider,
            Options("yours", sources, FILE if self.own_file else THRESHOLD),
        ]
        rivals = {
            name: partial(self.change, "against", name) for name in (THRESHOLD, EXPERT, FILE, ALONE)
        }
        rivals[FILE] = partial(self._open, "other_file")
        if not self._arena.can_be_alone:
            del rivals[ALONE]
        if self.against == THRESHOLD:
            text = f"Against: {self._other_name().lower()}"
            controls.append(
                Slider("against", text, self.other, thresholds, partial(self.change, "other"), 1)
            )
        else:
            text = "Alone, for points" if self._is_alone else f"Against: {self._other_name()}"
            controls.append(Slider("against", text, seat=1))
        controls.append(Options("against", rivals, self.against))
        amounts = {
            f"{n:,}": partial(self._show, GAMES, n)
            if played + n <= MAX_GAMES
            else f"The limit is {MAX_GAMES:,} games."
            for n in AMOUNTS
        }
        saving = Buttons(
            "", {"Save to hand in": "Mend the strategy first." if self.problem else self._save}
        )
        return [
            *controls,
            Buttons("Play this many games", amounts),
            Entry("Your name", self._author, self._type_name),
            saving,
        ]

    def footer(self) -> str:
        name, stop = self._arena.threshold, self._arena.stops[0]
        example = f'def strategy({name}): return "{stop}" if {name} >= 9 else "roll"'
        return f"Seed {abridged(self.seed)}  ·  A file of your own can be just:   {example}"

    def shown(self) -> None:
        if math.isnan(self._exact) or not self._curve:
            self._calculate()

    def beside_saving(self) -> list[Control]:
        return [
            Options(
                "chart",
                {view: partial(self._show, view) for view in (GAMES, THRESHOLDS)},
                self.view,
            )
        ]

    def _type_name(self, text: str) -> None:
        self._author = text

    def _open(self, setting: str) -> None:
        path = self.app.window.ask_path("A strategy", f"*.py *{SUFFIX}", str(self._folder))
        if not path:
            return
        self._folder = Path(path).parent

        def use_strategy(strategy: Strategy) -> None:
            setattr(self, setting, strategy)
            self.against = FILE if setting == "other_file" else self.against
            self.start_again()
            if strategy.remark:
                self.app.notify(strategy.remark.replace(path, Path(path).name))

        self.work_on("Reading it…", partial(strategy_for, self._arena, path, False), use_strategy)

    def _save(self) -> None:
        if not (name := tidy_name(self._author)):
            self.app.focus_on(Type("Your name", self._type_name))
            raise Refused("type your name first, so that your teacher knows whose it is")
        strategy = (self.own_file or at_threshold(self._arena, self.own))._replace(name=name)
        stem = re.sub(
            r"[\W_]+", "-", f"{name[:30]} {self._arena.title} {self._own_name()[:24]}"
        ).strip("-")
        with errors_naming(folder := screenshots_folder()):
            path = write_new(folder, stem, SUFFIX, to_file(strategy))
        self.app.notify(f"Hand in {path.name}", folder)

    # The charts

    def _format_value(self, value: float) -> str:
        return "…" if math.isnan(value) else f"{value:.3f}" if self._is_alone else f"{value:.1%}"

    def _pairing(self) -> str:
        own, other = self._own_name()[:30], self._other_name()[:30]
        return f"{own}, alone" if self._is_alone else f"{own} against {other}"

    def chart(self) -> Chart:
        return self._game_by_game() if self.view == GAMES else self._every_threshold()

    def _game_by_game(self) -> Chart:
        played, exact = self.shown_so_far, self._exact
        outcomes, decades = (
            self._outcomes[:played],
            max(2, math.ceil(math.log10(max(len(self._outcomes), 1)))),
        )
        across = Axis(0, decades, {power: f"{10**power:,}" for power in range(decades + 1)})
        counts = (
            np.unique(np.geomspace(1, played, MAX_POINTS).round().astype(int))
            if played
            else np.zeros(0, int)
        )
        means = (outcomes.cumsum()[counts - 1] / counts).tolist()
        y_label = "Average score" if self._is_alone else "Share of wins"
        title = self._pairing()
        if played and self._is_alone:
            title = f"Your average over {counted(played, 'game')}: {means[-1]:.2f}"
        elif played:
            wins = f"{outcomes.sum():,.1f}".removesuffix(".0")
            title = f"You won {wins} of {counted(played, 'game')}: {means[-1]:.1%}"
        up = (
            round_scale(0, max(*means, 2 * np.nan_to_num(exact), 1))
            if self._is_alone
            else FULL_PERCENT_AXIS
        )
        series = [
            Series(
                LINE, "So far", CHART[0], list(zip(np.log10(counts).tolist(), means, strict=True))
            )
        ]
        if not math.isnan(exact):
            series.insert(
                0, Series(DASHES, f"Exact: {self._format_value(exact)}", DARK_RED, [(0, exact)])
            )
            if not self._is_alone:
                series.insert(
                    0, Series(BAND, "19 runs in 20 fall here", PALE_GREEN, _band(exact, decades))
                )
        value = "" if math.isnan(exact) else f", {self._format_value(exact)}"
        subtitle = f"Over many games it closes in on the exact value{value}."
        if played:
            subtitle = f"{self._pairing()}. {subtitle}"
        if not self._is_alone:
            subtitle += " They take turns to go first"
            subtitle += ", and a tie is half a win." if self._arena.can_be_alone else "."
        rows = [
            (str(n), f"{mean:.6f}", f"{exact:.6f}") for n, mean in zip(counts, means, strict=True)
        ]
        return Chart(
            title,
            subtitle,
            (across, up),
            ("Games played", y_label),
            series,
            rows=[("Games", y_label, "Exact"), *rows] if rows else (),
        )

    def _every_threshold(self) -> Chart:
        thresholds, values = LAB_GAMES[self.game].thresholds, self._curve
        if not values:
            return Chart(
                "Every threshold",
                "Working out each one…"
                if self.is_busy
                else "Stopped. Press Every threshold to go on.",
            )
        y_label = "Average score" if self._is_alone else "Chance to win"
        points = list(zip(thresholds, values, strict=True))
        best = [(n, value) for n, value in points if value > max(values) - 1e-9]
        series = [Series(LINE, "Exact", CHART[0], points), Series(DOTS, "Best", DARK_GREEN, best)]
        if not self.own_file:
            series.append(Series(RING, "Yours", INK, [points[thresholds.index(self.own)]]))
        names = (
            " or ".join(str(n) for n, _ in best)
            if len(best) < 3
            else f"{best[0][0]} to {best[-1][0]}"
        )
        rival = "Alone" if self._is_alone else f"Against {self._other_name()}"
        return Chart(
            f"{self._own_name()}: {self._format_value(self._exact)}{' points' * self._is_alone}",
            f"{rival}, the best threshold is {names}, with {self._format_value(max(values))}.",
            (
                whole_numbers(thresholds),
                round_scale(0, max(values)) if self._is_alone else percentages(max(values)),
            ),
            (f"{self._arena.stops[0].capitalize()} at", y_label),
            series,
            rows=[("Threshold", y_label), *((str(n), f"{value:.6f}") for n, value in points)],
        )


def _band(chance: float, decades: int) -> list[tuple[float, float]]:
    """Returns the outline of a 95% band. Ties and alternating seats only narrow the true band."""
    powers = np.linspace(0, decades, 60).tolist()
    margins = [1.96 * math.sqrt(max(0, chance * (1 - chance)) / 10**power) for power in powers]
    upper = [(power, min(1, chance + r)) for power, r in zip(powers, margins, strict=True)]
    lower = [(power, max(0, chance - r)) for power, r in zip(powers, margins, strict=True)]
    return upper + lower[::-1]
