"""The coach's speed."""

import random
from importlib.util import find_spec

from dicegame.coach.coach import Coach

from ..support.games import SIZES, NoShelf, new
from .measuring import alone, memory, report, timed

ONE_THREAD = {"RAYON_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def our_table():
    return timed(lambda: Coach(NoShelf()).advise(new("yahtzee", 1))), memory("VmHWM")


def peer_table():
    import yatzy_solver

    return [timed(lambda: yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker")))]


def yahtzee():
    ours, peak = alone(our_table, **ONE_THREAD)
    report("Yahtzee table, peak memory", f"{peak:.0f} MiB", "150 MiB", peak < 150)
    if find_spec("yatzy_solver") is None:
        report("Yahtzee table", f"{ours:.1f} s; install yatzy-solver to compare", "0.5x")
        return
    for threads, variables in (("one thread", ONE_THREAD), ("all cores", {})):
        (peer,) = alone(peer_table, **variables)
        figure = f"{ours:.1f} s; yatzy-solver {peer:.1f} s; {ours / peer:.2f}x"
        report(f"Yahtzee table, the peer on {threads}", figure, "0.5x", ours <= peer / 2)


def hint_times(key, options, players):
    """The first hint, NumPy's loading included, and the slowest of the rest of the game."""
    coach, match, chooser, times = (
        Coach(NoShelf()),
        new(key, players, options=options),
        random.Random(1),
        [],
    )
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
