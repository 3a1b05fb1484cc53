"""The coach's front door: it picks a game's solver and keeps it for the next question."""

from functools import lru_cache

from ..model.errors import Refused
from ..model.game import State
from ..model.games.mexico import Mexico
from ..model.games.pig import PigRace
from ..model.games.spider import Race
from ..model.games.yahtzee import GAME as YAHTZEE
from ..model.games.yahtzee import Yahtzee
from ..model.match import Match
from ..model.turns import OneTurnEach
from .advice import Advice
from .exhaustive import Exhaustive
from .no_choices import MexicoOdds, SpiderOdds
from .solver import Progress, Shelf, Solver


class Coach:
    def __init__(self, shelf: Shelf, progress: Progress = lambda done: None) -> None:
        self._shelf, self._progress = shelf, progress
        self._solver_from = lru_cache(maxsize=6)(self._choose_solver)

    def solver(self, match: Match) -> Solver:
        opening = match.opening
        # One table serves Yahtzee for any number of players.
        return self._solver_from(YAHTZEE.start(1, {}) if isinstance(opening, Yahtzee) else opening)

    def advise(self, match: Match, state: State | None = None) -> Advice:
        """The value of each move: now, or at an earlier state of the same game."""
        state = state or match.state
        if not state.moves():
            raise Refused("the game is over, so there is no move to weigh")
        solver = self.solver(match)
        return Advice(state, solver.values(state), solver)

    def _choose_solver(self, opening: State) -> Solver:
        # NumPy is slow to load, so the solvers that use it are imported only when called for.
        players = len(opening.scores())
        if isinstance(opening, OneTurnEach):
            from .one_turn_each import Contest, SoloTurn

            return Contest(opening.turns) if players > 1 else SoloTurn(opening.turns[0])
        if isinstance(opening, PigRace):
            from .pig_race import HoldAt20, PigDuel

            return PigDuel(opening.target, self._progress) if players == 2 else HoldAt20(players)
        if isinstance(opening, Yahtzee):
            from .yahtzee import YahtzeeSolver

            return YahtzeeSolver(self._shelf, self._progress)
        if isinstance(opening, Race):
            return SpiderOdds(players)
        return MexicoOdds() if isinstance(opening, Mexico) else Exhaustive()
