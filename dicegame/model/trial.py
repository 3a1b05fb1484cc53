"""Plays a user's own game at random, to check that its rules return valid values."""

import random
from collections.abc import Callable

from .dice import FACES
from .game import MAX_SEATS, Game
from .moves import KEEP, LETTERS, Move, named_by, verb
from .state import State
from .turn import Turn

TRIAL_GAMES, MAX_MOVES, MAX_DICE = 8, 3000, 10


class BrokenRule(Exception):
    """Raised for a mistake in the rules. `culprit` is the faulty function, whose line is shown."""

    def __init__(self, problem: str, culprit: Callable[..., object] | None = None) -> None:
        super().__init__(problem)
        self.culprit = culprit


def try_out(game: Game) -> tuple[str, ...]:
    """Plays trial games and returns the game's verbs. Raises `BrokenRule` on a mistake."""
    if not game.seats or not all(1 <= count <= MAX_SEATS for count in game.seats):
        raise BrokenRule(f"seats must lie between 1 and {MAX_SEATS}, as range(2, 5) does")
    verbs, rng = dict.fromkeys(game.verbs), random.Random(0)
    for number in range(TRIAL_GAMES):
        state = _checked_opening(game, game.seats[number % len(game.seats)])
        for _ in range(MAX_MOVES):
            if state.to_throw:
                landed = state.turn.land(tuple(rng.choices(FACES, k=state.to_throw)))
                state = _checked_state(state, landed, state.turn.land)
            elif moves := state.moves():
                verbs.update(dict.fromkeys(map(verb, moves)))
                state = _checked_state(state, state.turn.play(rng.choice(moves)), state.turn.play)
            else:
                break
        else:
            problem = "the game never ends: choices must come to return (), and next_turn None"
            raise BrokenRule(
                problem, state.turn.next_turn if state.round > 1 else state.turn.choices
            )
    return tuple(verbs)


def _checked_opening(game: Game, players: int) -> State:
    state = game.start(players, game.read_options({}))
    if not isinstance(state, State) or len(state.turns) != players:
        problem = "start must return one_turn_each or in_rounds, of a turn for each player"
        raise BrokenRule(problem, game.start)
    for turn in state.turns:
        if not isinstance(turn, Turn):
            raise BrokenRule("each turn must be made with brackets, as in MyTurn()", game.start)
        count = getattr(turn, "dice_count", None)
        if not (isinstance(count, int) and 1 <= count <= MAX_DICE):
            raise BrokenRule(f"{type(turn).__name__} needs a dice_count, from 1 to {MAX_DICE}")
        if state.round:
            _check_score(turn)
    return state


def _checked_state(state: State, turn: Turn, made_by: Callable[..., object]) -> State:
    if not isinstance(turn, Turn):
        raise BrokenRule(f"{made_by.__name__} must return a turn, not {turn!r}", made_by)
    try:
        hash(turn)
    except TypeError:
        raise BrokenRule("a turn's fields must be tuples, not lists or sets", made_by) from None
    if all(turn.dice):
        _check_score(turn)
        _check_choices(turn)
        if not isinstance(following := turn.over and turn.next_turn(), Turn | bool | None):
            raise BrokenRule(
                f"next_turn must return a turn or None, not {following!r}", turn.next_turn
            )
    return state.after(turn)


def _check_score(turn: Turn) -> None:
    score = turn.score()
    if isinstance(score, bool) or not isinstance(score, int | None):
        raise BrokenRule(f"score must return a whole number, not {score!r}", turn.score)


def _check_choices(turn: Turn) -> None:
    if turn.stopped or not turn.dice:
        return
    choices = turn.choices()
    if not isinstance(choices, tuple | list) or not all(isinstance(c, Move) for c in choices):
        problem = "choices must return a tuple of moves, such as (STAY, *keep_some(places))"
        raise BrokenRule(f"{problem}, not {str(choices)[:40]}", turn.choices)
    for move in choices:
        if verb(move) == KEEP and not set(named_by(move)) <= set(LETTERS[: len(turn.dice)]):
            problem = "keep_some takes the dice's places, which count from 0, and not their faces"
            raise BrokenRule(problem, turn.choices)
