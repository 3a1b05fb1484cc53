"""Whether a game has enough decisions to be marked by them."""

import random
from collections.abc import Sequence

from ..coach.budget import NoOdds
from ..coach.coach import Coach
from ..coach.rating import decisions_in
from ..model.assignment import Assignment
from ..model.dice_source import DiceSource
from ..model.match import Match
from ..model.players import Player
from .marks import Result

FEW_DECISIONS = 3  # a mark that rests on fewer is mostly luck
SAMPLE_GAMES, MAX_MOVES = 15, 200


def resting_on_few(results: Sequence[Result]) -> int:
    """Returns how many marks by decisions rest on fewer than `FEW_DECISIONS`."""
    ratings = [result.rating for result in results if result.earned and not result.typed]
    return sum(rating.decisions < FEW_DECISIONS for rating in ratings if rating)


def seldom_has_decisions(coach: Coach, assignment: Assignment) -> bool:
    """Plays some games well, and returns True if most had no more than a few decisions."""
    players, chooser, few = assignment.seat([Player("Player 1")]), random.Random(0), 0
    try:
        for seed in range(SAMPLE_GAMES):
            match = Match(assignment.listing, players, DiceSource(seed), assignment.options)
            while not match.over and len(match.steps) < MAX_MOVES:
                best = coach.advise(match, match.state).best
                match.play(best or chooser.choice(match.state.moves()))
            few += sum(each.seat == 0 for each in decisions_in(coach, match)) <= FEW_DECISIONS
    except NoOdds:
        return False
    return few > SAMPLE_GAMES / 2
