"""The coach's speed."""

import os
import random

from dicegame.coach.coach import Coach

from ..support.games import SIZES, NoShelf, new
from .measuring import alone, memory, report, timed


def use_cores(count):
    """Before either library is loaded, as both then size their pools of threads."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:count])


def our_table(cores):
    use_cores(cores)
    return timed(lambda: Coach(NoShelf()).advise(new("yahtzee", 1))), memory("VmHWM")


def peer_table(cores):
    use_cores(cores)
    import yatzy_solver

    return [timed(lambda: yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker")))]


def yahtzee():
    for cores, name in ((1, "one core"), (2, "two cores")):
        (ours, peak), (peer,) = alone(our_table, cores), alone(peer_table, cores)
        figure = f"{ours:.1f} s; yatzy-solver {peer:.1f} s; {ours / peer:.2f}x"
        report(f"Yahtzee table, both on {name}", figure, "0.5x", ours <= peer / 2)
    report("Yahtzee table, peak memory", f"{peak:.0f} MiB", "150 MiB", peak < 150)


def hint_times(key, options, players):
    """The first hint, NumPy's loading included, and the slowest of the rest of the game."""
    coach, match = Coach(NoShelf()), new(key, players, options=options)
    chooser, times = random.Random(1), []
    while not match.over:
        times.append(timed(lambda: coach.advise(match).lines()))
        match.play(chooser.choice(match.state.moves()))
    return times[0] * (key != "yahtzee"), max(times[1:], default=0)


def hints():
    times = {f"{key} for {n}": [] for key, _, n in SIZES}
    for key, options, n in SIZES:
        times[f"{key} for {n}"].append(alone(hint_times, key, options, n))
    for index, (name, limit) in enumerate((("First hint", 1), ("Later hint", 0.02))):
        worst = sorted(
            ((max(t[index] for t in runs), game) for game, runs in times.items()), reverse=True
        )
        for seconds, game in worst[:3]:
            figure = f"{seconds * 1000:.0f} ms, {game}"
            report(f"{name}, the slowest three", figure, f"{limit * 1000:.0f} ms", seconds < limit)
