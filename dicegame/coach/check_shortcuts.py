"""Checks the shortcuts that a game gives its solver against the game's real rules."""

import random

from ..model.dice import IN_HAND
from ..model.moves import ROLL
from ..model.turn import Turn
from .budget import Budget, NoOdds
from .sampling import throw_dice
from .turn_graph import End, Link, TurnGraph, end_of, next_stops

Stop = End | tuple[int, int]  # an end of the turn, or a throw as (node, count)


def check_shortcuts(graph: TurnGraph, largest_count: int, checks: int, budget: Budget) -> None:
    """Plays random turns, and raises `NoOdds` if their choices differ from the graph's."""
    rng, first = random.Random(0), graph.start.play(ROLL)
    waiting = first
    while checks > 0:
        faces = throw_dice(rng, waiting.dice.count(IN_HAND))
        stops = list(next_stops(waiting.land(faces), budget))
        key = graph.node_of(waiting), tuple(sorted(faces)) if graph.shortcuts.any_order else faces
        count = graph.count_of(waiting)
        expected = {_expected_stop(graph, link, count) for link in graph.choice_after.get(key, ())}
        if {_actual_stop(graph, stop) for stop in stops} != expected:
            raise NoOdds("the shortcuts that its solver was told of do not hold")
        checks -= len(stops)
        throws = [stop for stop in stops if IN_HAND in stop.dice]
        # Random play seldom reaches a high count, so each later throw starts from a random count.
        count = rng.randrange(0, largest_count + 1, graph.step)
        waiting = graph.with_count(rng.choice(throws), count) if throws else first


def _actual_stop(graph: TurnGraph, turn: Turn) -> Stop:
    return (graph.node_of(turn), graph.count_of(turn)) if IN_HAND in turn.dice else end_of(turn)


def _expected_stop(graph: TurnGraph, link: Link, count: int) -> Stop:
    if link.node in graph.throws:
        return link.node, count + link.gain
    end = graph.ends[link.node]
    return end._replace(score=count + link.gain, is_count=False) if end.is_count else end
