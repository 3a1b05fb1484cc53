"""The bench for thresholds: play each guess many times, compare them, and then see the best."""

from collections.abc import Hashable
from functools import partial

import numpy as np

from ...coach.budget import Progress
from ...controller.window.activity import Host
from ..arena import Numbers
from ..duels import simulate, values_against
from ..spellings import expert
from ..strategy import Strategy, at_threshold
from .bench import Controls
from .chart_view import Chart
from .controls import Buttons, Options, Slider
from .games import LAB_GAMES, LabGame
from .strategy_charts import Experiment, Run, every_threshold, game_by_game
from .strategy_files import FILE, FileBench

THRESHOLD, EXPERT, ALONE = "Slider", "Expert", "Alone"
GAMES, THRESHOLDS = "Game by game", "Every number"
MAX_GAMES = 1_000_000

Results = tuple[list[Numbers], list[float], list[float]]  # by run, by run and by threshold


class StrategiesBench(FileBench):
    tab = "Strategies"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.showing = GAMES
        self.amounts: tuple[int, ...] = (1, 100, 10_000)
        self._experts: dict[LabGame, Strategy] = {}
        self._curves: dict[Hashable, list[float]] = {}
        self._games_asked = 0
        self.plays_every_guess = False  # True in a step of a lesson that compares the guesses
        self.choose_game(self.game)

    def choose_game(self, game: LabGame) -> None:
        self.game, self.own, self.other, self.against = game, game.start, game.rival, THRESHOLD
        self.own_file: Strategy | None = None
        self.other_file: Strategy | None = None
        self._clear()

    def start_again(self) -> None:
        self._runs: dict[Hashable, dict[Hashable, Run]] = {}  # by opponent, and then by guess
        self._pick_up_run()

    @property
    def _opponent(self) -> Hashable:
        """Identifies the opponent. Only guesses that met the same opponent can be compared."""
        file = self.other_file.bits if self.other_file else None
        return self.game, self.against, {THRESHOLD: self.other, FILE: file}.get(self.against)

    @property
    def _guess(self) -> Hashable:
        return self.own_file.bits if self.own_file else self.own

    @property
    def _played(self) -> dict[Hashable, Run]:
        return self._runs.get(self._opponent, {})

    def _pick_up_run(self) -> None:
        """Goes on with the current guess's run, or starts one."""
        strategy = self.own_file or self._at(self.own)
        new_run = Run(strategy, None if self.own_file else self.own)
        self.run = self._played.get(self._guess, new_run)
        self.grow_to(len(self.run.outcomes), at_once=True)

    def _at(self, threshold: int) -> Strategy:
        return at_threshold(self.game.arena, threshold)._replace(name=self.game.stop_at(threshold))

    def adjust(self, **settings: object) -> None:
        """Changes the guess or the opponent, and keeps every run so far."""
        before = self._opponent, self._guess
        for setting, value in settings.items():
            setattr(self, setting, value)
        if before == (self._opponent, self._guess) and not self.problem:
            return
        self.stop()
        self.problem = ""
        self._pick_up_run()
        # A new guess has a new answer, unless the curve of all of them is already showing.
        self.shows_answer &= self.showing == THRESHOLDS and before[0] == self._opponent
        if self.shows_answer:
            self._calculate()

    def _rival_name(self) -> str:
        if self.against == THRESHOLD:
            return self.game.stop_at(self.other).lower()
        return self.other_file.name if self.against == FILE and self.other_file else self.against

    # Calculating

    def work_out_answer(self) -> None:
        self._calculate()

    def _calculate(self, games: int = 0) -> None:
        """Plays more games, and works out whatever exact values are asked for and missing."""
        games = self._games_asked = games + self._games_asked * self.is_busy
        game, against, opponent, seed = self.game, self.against, self._opponent, self.seed
        known = {THRESHOLD: self._at(self.other), FILE: self.other_file}.get(against)
        current = {self._guess: self.run}
        chosen = self._played if self.plays_every_guess and self._played else current
        playing = dict(chosen) if games else {}
        runs = {**self._played, **current}.values()
        unrated = [each for each in runs if self.shows_answer and each.exact is None]
        wants_curve = self.shows_answer and self.showing == THRESHOLDS
        wants_curve &= opponent not in self._curves

        def work(progress: Progress) -> Results:
            if against == EXPERT and game not in self._experts:
                self._experts[game] = expert(game.arena)
            rivals = [self._experts[game]] if against == EXPERT else [known] if known else []
            progress(0)
            rated = [each.strategy for each in unrated]
            everyone = [at_threshold(game.arena, n) for n in game.thresholds if wants_curve]
            return (
                [_play_on(run, rivals, games, seed) for run in playing.values()],
                values_against(rated, rivals, progress) if rated else [],
                values_against(everyone, rivals, progress) if everyone else [],
            )

        def store(results: Results) -> None:
            outcomes, exact_values, curve = results
            for each, exact in zip(unrated, exact_values, strict=True):
                each.exact = exact
            if curve:
                self._curves[opponent] = curve
            for (guess, run), so_far in zip(playing.items(), outcomes, strict=True):
                run.outcomes = so_far
                self._runs.setdefault(opponent, {})[guess] = run
            self.grow_to(len(self.run.outcomes))

        self.work_on("Working it out…", work, store)

    def _pick_game(self, game: LabGame) -> None:
        if game != self.game:
            self.choose_game(game)

    def _show(self, chart: str) -> None:
        if chart != self.showing:
            self.showing, self.shows_answer = chart, False

    def _clear(self) -> None:
        self.stop()
        self.problem, self.shows_answer = "", False
        self.start_again()

    # The controls

    def question(self) -> str:
        return f"{self.game.title}: when should you {self.game.arena.stops[0]}?"

    def controls(self) -> Controls:
        amounts = {
            f"{n:,}": partial(self._calculate, n)
            if len(self.run.outcomes) + n <= MAX_GAMES
            else f"The limit is {MAX_GAMES:,} games."
            for n in self.amounts
        }
        each = " with every guess" * self.plays_every_guess
        clear = self._clear if self._played else "No guess has been played yet."
        return {
            "game": self.game_picker(LAB_GAMES, self.game.title, self._pick_game),
            "yours": self._own_slider(),
            "against": self._rival_slider(),
            "play": Buttons(f"Play this many games{each}", amounts, leads=True),
            "answer": self.answer_row({"Clear": clear}),
        }

    def lesson_controls(self) -> Controls:
        return {
            **super().lesson_controls(),
            "yours": self._own_slider()._replace(sources=None),
            "clear": Buttons("", {"Clear the guesses": self._clear}),
        }

    def _own_slider(self) -> Slider:
        choices = {
            THRESHOLD: partial(self.adjust, own_file=None),
            FILE: partial(self.open_file, lambda file: self.adjust(own_file=file)),
        }
        sources = Options("yours", choices, FILE if self.own_file else THRESHOLD)
        if self.own_file:
            return Slider("yours", f"You: {self.own_file.name}", sources=sources)
        text, values = f"You: {self.game.stop_at(self.own).lower()}", self.game.thresholds
        return Slider("yours", text, self.own, values, lambda n: self.adjust(own=n), 0, sources)

    def _rival_slider(self) -> Slider:
        choices = {
            name: partial(self.adjust, against=name) for name in (THRESHOLD, EXPERT, FILE, ALONE)
        }
        choices[FILE] = partial(
            self.open_file, lambda file: self.adjust(other_file=file, against=FILE)
        )
        if not self.game.arena.can_be_alone:
            del choices[ALONE]
        text = "Alone, for points" if self.against == ALONE else f"Against: {self._rival_name()}"
        values = self.game.thresholds if self.against == THRESHOLD else range(0)
        sources = Options("against", choices, self.against)
        return Slider(
            "against", text, self.other, values, lambda n: self.adjust(other=n), 1, sources
        )

    def under_chart(self) -> Controls:
        charts = {chart: partial(self._show, chart) for chart in (GAMES, THRESHOLDS)}
        return {"chart": Options("chart", charts, self.showing), **super().under_chart()}

    def chart(self) -> Chart:
        rival = "" if self.against == ALONE else self._rival_name()
        runs = list(self._played.values())
        experiment = Experiment(self.game, rival, runs, self.run, self.shows_answer)
        if self.showing == GAMES:
            return game_by_game(experiment, self.shown_so_far, self.plays_every_guess)
        curve = self._curves.get(self._opponent, []) if self.shows_answer else []
        return every_threshold(experiment, curve)


def _play_on(run: Run, rivals: list[Strategy], games: int, seed: int) -> Numbers:
    """Returns the run's outcomes so far, followed by those of `games` more."""
    earlier = len(run.outcomes)
    more = simulate([run.strategy, *rivals], min(games, MAX_GAMES - earlier), seed, earlier)
    return np.concatenate([run.outcomes, *more])
