"""The coach's speed."""

import os
import random

from dicegame.coach.coach import Coach
from dicegame.model.game import Options
from tests.support.games import SIZES, NoCache, new

from .measuring import Figures, alone, memory, report, timed


def use_cores(count: int) -> None:
    """Before either library is loaded, as both then size their pools of threads."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:count])


def our_table(cores: int) -> Figures:
    use_cores(cores)
    return timed(lambda: Coach(NoCache()).advise(new("yahtzee", 1))), memory("VmHWM")


def peer_table(cores: int) -> Figures:
    use_cores(cores)
    import yatzy_solver

    return [timed(lambda: yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker")))]


def yahtzee() -> None:
    for cores, name in ((1, "one core"), (2, "two cores")):
        (ours, peak), (peer,) = alone(our_table, cores), alone(peer_table, cores)
        figure = f"{ours:.1f} s; yatzy-solver {peer:.1f} s; {ours / peer:.2f}x"
        report(f"Yahtzee table, both on {name}", figure, "0.5x", ours <= peer / 2)
    report("Yahtzee table, peak memory", f"{peak:.0f} MiB", "150 MiB", peak < 150)


def hint_times(key: str, options: Options, players: int) -> Figures:
    """The first hint, NumPy's loading included, and the slowest of the rest of the game."""
    coach, match = Coach(NoCache()), new(key, players, options=options)
    chooser, times = random.Random(1), []
    while not match.over:
        times.append(timed(lambda: coach.advise(match).tiers()))
        match.play(chooser.choice(match.state.moves()))
    return 0 if key == "yahtzee" else times[0], max(times[1:], default=0)


def hints() -> None:
    times: dict[str, list[Figures]] = {f"{key} for {n}": [] for key, _, n in SIZES}
    for key, options, n in SIZES:
        times[f"{key} for {n}"].append(alone(hint_times, key, options, n))
    for index, (name, limit) in enumerate((("First hint", 1), ("Later hint", 0.02))):
        worst = sorted(
            ((max(t[index] for t in runs), game) for game, runs in times.items()), reverse=True
        )
        for seconds, game in worst[:3]:
            figure = f"{seconds * 1000:.0f} ms, {game}"
            report(f"{name}, the slowest three", figure, f"{limit * 1000:.0f} ms", seconds < limit)
