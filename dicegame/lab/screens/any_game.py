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
from .bench import SHOW, Controls, LabBench
from .chart_view import BARS, Chart, Series, percentages
from .controls import Buttons, Options, Press

AMOUNTS, MAX_BARS = (100, 1000, 10_000), 22
NO_EXACT_ANSWER = "The coach has no exact answer for these players in this game."


class AnyGameBench(LabBench):
    tab = "Any game"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.game, self.players, self.levels, self.rule = 0, 2, ("expert",) * 4, 0
        self.start_again()

    def start_again(self) -> None:
        self._run: Simulation | None = None
        self._charts: dict[bool, Chart] = {}  # by whether the exact values show

    def _seated_levels(self) -> tuple[str, ...]:
        seats = CATALOGUE[self.game].game.seats
        return self.levels[: min(max(self.players, seats[0]), seats[-1])]

    def _rules(self) -> Mapping[str, int | str]:
        game = CATALOGUE[self.game].game
        return game.read_options({r.key: r.values[self.rule] for r in game.house_rules[:1]})

    def question(self) -> str:
        return "Does it matter who goes first?"

    def _how_to_win(self) -> str:
        listing = CATALOGUE[self.game]
        turn = listing.game.start(listing.game.seats[0], self._rules()).turns[0]
        return presenter_for(listing).how_to_win(turn)

    def _choose_game(self, game: int) -> None:
        self.rule = self.rule if game == self.game else 0
        self.change("game", game)

    def controls(self) -> Controls:
        listing, seated = CATALOGUE[self.game], self._seated_levels()
        games = {other.title: number for number, other in enumerate(CATALOGUE)}
        controls: Controls = {"game": self.game_picker(games, listing.title, self._choose_game)}
        for rule in listing.game.house_rules[:1]:
            words = presenter_for(listing).words_for(rule)
            names = {
                words.name_of(v): partial(self.change, "rule", n) for n, v in enumerate(rule.values)
            }
            controls["rule"] = Options("rule", names, list(names)[self.rule], words.label)
        counts = {str(n): partial(self.change, "players", n) for n in listing.game.seats}
        if len(counts) > 1:
            controls["players"] = Options("players", counts, str(len(seated)), "Players")
        seats = [
            (f"Seat {n + 1}: {level}", Press(f"Seat {n + 1}", partial(self._next_level, n), True))
            for n, level in enumerate(seated)
        ]
        controls["seats"] = Buttons("Click a seat to change how well it plays", dict(seats[:2]))
        if seats[2:]:
            controls["more seats"] = Buttons("", dict(seats[2:]))
        amounts = {f"{n:,}": partial(self._play, n) for n in AMOUNTS}
        return {**controls, "play": Buttons("Play this many games", amounts, leads=True)}

    def _next_level(self, seat: int) -> None:
        levels = list(self.levels)
        levels[seat] = LEVELS[(LEVELS.index(levels[seat]) + 1) % len(LEVELS)]
        self.change("levels", tuple(levels))

    def under_chart(self) -> Controls:
        answer = self.answer_row()
        if not (self._run and self._run.exact):
            why_not = NO_EXACT_ANSWER if self._run else "Play some games first."
            answer = Buttons("", {SHOW: why_not})
        return {"answer": answer, **super().under_chart()}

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
                    charts = {x: _chart(listing.title, simulation, x) for x in (False, True)}
                    self._run, self._charts = simulation, charts

            simulation.play(games, show)

        self.work_on("Playing…", work, lambda _: None)

    def chart(self) -> Chart:
        about = (
            f"{self._how_to_win().rstrip('.')}. Guess which seat wins most often, and then let "
            "the computers play. You will see the spread of scores and each seat's share of wins."
        )
        if self.is_busy:
            about = "The coach is working out how to play it, and then the games begin."
        return self._charts.get(self.shows_answer) or Chart(CATALOGUE[self.game].title, about)


def _chart(title: str, run: Simulation, with_exact: bool) -> Chart:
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
        table=run.summary(with_exact),
        rows=[*spread.as_rows(run.names), [], *run.summary(with_exact)],
    )
