"""The coach's speed."""

import os
import random

from dicegame.coach.coach import Coach
from dicegame.model.catalogue import find_game
from dicegame.model.game import Options
from tests.support.games import VARIANTS, NoCache, new

from .measuring import Figures, alone, memory, report_in, timed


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
        report_in("s", f"yatzy-solver on {name}", peer)
        report_in("s", f"Dice Games on {name}", ours)
        report_in("×", f"Dice Games against yatzy-solver on {name}", ours / peer, 0.5)
    report_in("MiB", "Peak memory", peak, 150)


def hint_times(key: str, options: Options, players: int) -> Figures:
    """The first hint, NumPy's loading included, and the slowest of the rest of the game."""
    coach, match = Coach(NoCache()), new(key, players, options=options)
    chooser, times = random.Random(1), []
    while not match.over:
        times.append(timed(lambda: coach.advise(match).tiers()))
        match.play(chooser.choice(match.state.moves()))
    return 0 if key == "yahtzee" else times[0], max(times[1:], default=0)


def hints() -> None:
    """Each game has the most players for which its odds are exact, which is the most work."""
    firsts, laters = [], []
    for key, options in VARIANTS:
        players = 2 if options.get("target") else find_game(key).game.seats[-1]
        first, later = alone(hint_times, key, options, players)
        firsts.append((first, key))
        laters.append(later)
    seconds, slowest = max(firsts)
    report_in("s", f"The slowest first hint, in `{slowest}`", seconds, 1)
    others = max(first for first, key in firsts if key != slowest)
    report_in("s", "The slowest first hint in any other game", others, 1)
    report_in("ms", "The slowest later hint", max(laters), 20)
