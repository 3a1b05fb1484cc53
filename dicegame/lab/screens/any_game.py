"""The bench on which computers play any game many times."""

from collections.abc import Mapping
from functools import partial

from ...coach.budget import Progress
from ...controller.window.activity import Host
from ...model.catalogue import CATALOGUE
from ...model.players import LEVELS
from ...model.words import counted
from ...presenters.lookup import presenter_for
from ...view.screens.chart import Axis
from ...view.theme import CHART
from ..simulation import Simulation
from .bench import LabBench
from .bench_view import Buttons, Control, Options, Slider
from .chart_view import BARS, Chart, Series, percentages

AMOUNTS, MAX_BARS = (100, 1000, 10_000), 22


class AnyGameBench(LabBench):
    tab = "Any game"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.game, self.players, self.levels, self.rule = 0, 2, ("expert",) * 4, 0
        self.start_again()

    def start_again(self) -> None:
        self._run: Simulation | None = None
        self._chart: Chart | None = None

    def _seated_levels(self) -> tuple[str, ...]:
        seats = CATALOGUE[self.game].game.seats
        return self.levels[: min(max(self.players, seats[0]), seats[-1])]

    def _rules(self) -> Mapping[str, int | str]:
        game = CATALOGUE[self.game].game
        return game.read_options({r.key: r.values[self.rule] for r in game.house_rules[:1]})

    def question(self) -> str:
        listing = CATALOGUE[self.game]
        turn = listing.game.start(listing.game.seats[0], self._rules()).turns[0]
        return f"{listing.title}  ·  {presenter_for(listing).how_to_win(turn)}"

    def _choose_game(self, game: int) -> None:
        self.rule = self.rule if game == self.game else 0
        self.change("game", game)

    def controls(self) -> list[Control]:
        listing, seated = CATALOGUE[self.game], self._seated_levels()
        controls: list[Control] = [
            Slider(
                "game",
                f"Game {self.game + 1}: {listing.title}",
                self.game,
                range(len(CATALOGUE)),
                self._choose_game,
            )
        ]
        for rule in listing.game.house_rules[:1]:
            words = presenter_for(listing).words_for(rule)
            names = {
                words.name_of(v): partial(self.change, "rule", n) for n, v in enumerate(rule.values)
            }
            controls.append(Options("rule", names, list(names)[self.rule], words.label))
        counts = {str(n): partial(self.change, "players", n) for n in listing.game.seats}
        controls.append(
            Options("players", counts, str(len(seated)), "Players, and how well each plays")
        )
        for seat, level in enumerate(seated):
            levels = {
                other.capitalize(): partial(
                    self.change, "levels", (*self.levels[:seat], other, *self.levels[seat + 1 :])
                )
                for other in LEVELS
            }
            controls.append(
                Options(f"Seat {seat + 1}", levels, level.capitalize(), shows_name=True)
            )
        return [
            *controls,
            Buttons("Play this many games", {f"{n:,}": partial(self._play, n) for n in AMOUNTS}),
        ]

    def _play(self, games: int) -> None:
        listing, levels, seed, run = (
            CATALOGUE[self.game],
            self._seated_levels(),
            self.seed,
            self._run,
        )
        rules = self._rules()

        def work(progress: Progress) -> None:
            simulation = run or Simulation(listing, rules, levels, seed, self.coach)

            def show(done: float) -> None:
                progress(done)  # raises if the user has pressed Stop
                if simulation.games and (done == 1 or simulation.games % 100 == 0):
                    self._run, self._chart = simulation, _chart(listing.title, simulation)

            simulation.play(games, show)

        self.work_on("Playing…", work, lambda _: None)

    def chart(self) -> Chart:
        about = (
            "Choose a game and its players, and let the computers play. You will see the spread of "
            "scores and each seat's share of the wins, and the exact value if all play their best."
        )
        if self.is_busy:
            about = "The coach is working out how to play it, and then the games begin."
        return self._chart or Chart(CATALOGUE[self.game].title, about)


def _chart(title: str, run: Simulation) -> Chart:
    labels, shares = spread = run.spread(MAX_BARS)
    starts = [label.partition(" to ")[0].replace(" up", "+") for label in labels]
    tick_step = 1 + len(starts) * max(map(len, starts)) // 44
    # Count from the end so that the last label, which may be "No score", is always shown.
    ticks = {
        float(n): label for n, label in enumerate(starts) if (len(starts) - 1 - n) % tick_step == 0
    }
    series = [
        Series(BARS, f"Seat {seat + 1}", CHART[seat], list(enumerate(seat_shares)))
        for seat, seat_shares in enumerate(shares)
    ]
    across = f"Score, in groups such as {labels[0]}" if " to " in labels[0] else "Score"
    return Chart(
        f"{title}: {counted(run.games, 'game')}",
        axes=(Axis(-0.5, len(labels) - 0.5, ticks), percentages(max(map(max, shares)))),
        labels=(
            across,
            "Share of games",
        ),
        series=series,
        table=run.summary(),
        rows=[*spread.as_rows(run.names), [], *run.summary()],
    )
