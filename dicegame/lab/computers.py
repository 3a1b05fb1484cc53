"""Engines that play whole games between computers. Tests check the fast ones against the model."""

import random
from bisect import bisect
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..coach.advice import Advice
from ..coach.coach import Coach
from ..coach.computer import move_weights
from ..coach.one_turn_each import Contest, SoloTurn
from ..coach.sampling import throw_dice
from ..coach.solver import Method
from ..coach.turn_graph import End
from ..model.dice import IN_HAND, Dice
from ..model.match import Match
from ..model.moves import Move
from ..model.state import Rank, Scores, Seats, State, leaders, rank_of
from ..model.turn import Turn

MAX_CACHED = 200_000  # decisions


class Played(NamedTuple):
    scores: Scores
    winners: Seats


Engine = Callable[[random.Random], Played]
Odds = tuple[list[int], list[float]]  # the indexes of the options, and their cumulative weights


def pick_weights(
    level: str | None, values: Sequence[float], method: Method, opening: State
) -> Odds:
    """Returns the odds that a computer picks each option. A higher value is a better option."""
    named = {str(index): value for index, value in enumerate(values)}
    weights = move_weights(level, Advice(opening, named, method._replace(lowest_wins=False)))
    return list(map(int, weights)), list(accumulate(weights.values()))


def pick(odds: Odds, rng: random.Random) -> int:
    indexes, weights = odds
    return indexes[0] if len(indexes) == 1 else indexes[bisect(weights, rng.random() * weights[-1])]


def move_by_move(match: Match, coach: Coach) -> Engine:
    """Returns an engine that plays through the model, and so works for any game."""

    @lru_cache(maxsize=MAX_CACHED // 10)
    def choices(opening: State, state: State) -> tuple[list[Move], list[float]]:
        game = match.as_of()
        game.opening = opening
        advice = coach.advise(game, state)
        weights = dict.fromkeys(state.moves(), 1.0)
        if advice.best is not None:
            weights = move_weights(match.players[state.seat].level, advice)
        return list(weights), list(weights.values())

    # Whole positions seldom repeat, but single turns do, so turns are cached too.
    @lru_cache(maxsize=MAX_CACHED // 10)
    def played(turn: Turn, move: Move) -> Turn:
        return turn.play(move)

    @lru_cache(maxsize=MAX_CACHED // 10)
    def landed(turn: Turn, faces: Dice) -> Turn:
        return turn.land(faces)

    def play(rng: random.Random) -> Played:
        state = match.game.start(len(match.players), match.options)
        opening = state = state.land(throw_dice(rng, state.to_throw)) if state.to_throw else state
        while moves := state.moves():
            move = rng.choices(*choices(opening, state))[0] if moves[1:] else moves[0]
            turn = played(state.turn, move)
            count = turn.dice.count(IN_HAND)
            state = state.after(landed(turn, throw_dice(rng, count)) if count else turn)
        return Played(state.scores(), state.winners())

    return play


def along_the_graph(match: Match, solver: Contest | SoloTurn) -> Engine:
    """Returns a faster engine for games of one turn each, using the coach's graph of the turn."""
    throws = [
        {node: (list(ways), list(accumulate(ways.values()))) for node, ways in graph.throws.items()}
        for graph in solver.graphs
    ]
    odds_cache: dict[Hashable, Odds] = {}

    def value_of(earlier: list[Rank | None], node: int, count: int) -> float:
        table, column = solver.table_for(earlier, count)
        return float(table.at(node, count)[0, column])

    def turn(earlier: list[Rank | None], rng: random.Random) -> End:
        seat = len(earlier)
        graph, situation = solver.graphs[seat], tuple(sorted(rank or () for rank in earlier))
        node, count = graph.first
        while node not in graph.ends:
            choices, weights = throws[seat][node]
            number = bisect(weights, rng.random() * weights[-1])
            links, index = choices[number], 0
            if len(links) > 1:
                if (odds := odds_cache.get(key := (situation, node, count, number))) is None:
                    values = [value_of(earlier, link.node, count + link.gain) for link in links]
                    odds = pick_weights(
                        match.players[seat].level, values, solver.method, match.opening
                    )
                    if len(odds_cache) < MAX_CACHED:
                        odds_cache[key] = odds
                index = pick(odds, rng)
            node, count = links[index].node, count + links[index].gain
        end = graph.ends[node]
        return end._replace(score=count) if end.is_count else end

    def play(rng: random.Random) -> Played:
        scores: list[int | None] = [None] * len(match.players)
        ranks: list[Rank | None] = []
        for seat, graph in enumerate(solver.graphs):
            end = turn(ranks, rng)
            scores[seat] = end.score
            ranks.append(rank_of(graph.start, end.score, end.tiebreak))
            if end.ends_game:
                break
        return Played(tuple(scores), leaders(ranks))

    return play
