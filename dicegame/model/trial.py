"""Plays a user's own game at random, to check that its rules return valid values."""

import random
from collections.abc import Callable
from dataclasses import fields
from difflib import get_close_matches

from .dice import FACES, IN_HAND
from .game import MAX_SEATS, Game
from .moves import KEEP, LETTERS, ROLL, STAY, Move, move_arguments, verb
from .state import State
from .turn import Turn

TRIAL_GAMES, MAX_MOVES, MAX_DICE = 8, 3000, 10
CONSOLE_COMMANDS = ("auto", "help", "hint", "quit", "rules", "screenshot", "undo")
OVERRIDABLE = (
    *("choices", "ends_game", "lowest_wins", "next_turn"),
    *("opening_moves", "tiebreak", "zero_can_win"),
)


class BrokenRule(Exception):
    """Raised for a mistake in the rules. `culprit` is the faulty function, whose line is shown."""

    def __init__(self, problem: str, culprit: Callable[..., object] | None = None) -> None:
        super().__init__(problem)
        self.culprit = culprit


def check_rules(game: Game) -> tuple[str, ...]:
    """Plays trial games and returns the game's verbs. Raises `BrokenRule` on a mistake."""
    if not game.seats or not all(1 <= count <= MAX_SEATS for count in game.seats):
        raise BrokenRule(f"seats must lie between 1 and {MAX_SEATS}, as range(2, 5) does")
    verbs, rng = dict.fromkeys(game.verbs), random.Random(0)
    scores: list[int | None] = []
    had_rounds = False
    for number in range(TRIAL_GAMES):
        state = _checked_opening(game, game.seats[number % len(game.seats)])
        for _ in range(MAX_MOVES):
            if state.to_throw:
                landed = state.turn.land(tuple(rng.choices(FACES, k=state.to_throw)))
                if isinstance(landed, Turn) and not all(landed.dice):
                    raise BrokenRule("land must start from super().land(faces)", state.turn.land)
                state = _checked_state(state, landed, state.turn.land)
            elif moves := state.moves():
                verbs.update(dict.fromkeys(map(verb, moves)))
                state = _checked_state(
                    state, _played(state.turn, rng.choice(moves)), state.turn.play
                )
            else:
                scores += state.scores()
                had_rounds |= state.round > 1
                break
        else:
            problem = "the game never ends: choices must come to return (), and next_turn None"
            raise BrokenRule(
                problem, state.turn.next_turn if state.round > 1 else state.turn.choices
            )
    if all(score is None for score in scores):
        raise BrokenRule("score never gives a number; check that it has a return", state.turn.score)
    if state.round == 1 and type(state.turn).next_turn is not Turn.next_turn and not had_rounds:
        problem = "next_turn never gives a turn; check that it has a return"
        raise BrokenRule(problem, state.turn.next_turn)
    return tuple(verbs)


def _played(turn: Turn, move: Move) -> Turn:
    """Raises `BrokenRule` if a move of the game's own is treated as an ordinary roll."""
    after = turn.play(move)
    if verb(move) not in (ROLL, KEEP, STAY) and after == Turn.play(turn, ROLL):
        problem = f'nothing carries out the move "{move}"; play must return the turn after it'
        raise BrokenRule(problem, turn.play if type(turn).play is not Turn.play else turn.choices)
    return after


def _check_spelling(turn: Turn) -> None:
    own = vars(type(turn))
    unused = [name for name in OVERRIDABLE if name not in own]
    for name in own.keys() - {field.name for field in fields(turn)} - set(dir(Turn)):
        if meant := get_close_matches(name, unused, n=1, cutoff=0.85):
            raise BrokenRule(f"{name} looks like a misspelling of {meant[0]}", own[name])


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
        _check_spelling(turn)
        if state.round:
            _check_score(turn)
        elif type(turn).next_turn is not Turn.next_turn:
            raise BrokenRule("a game with next_turn must start with in_rounds", game.start)
    return state


def _checked_state(state: State, turn: Turn, made_by: Callable[..., object]) -> State:
    if not isinstance(turn, Turn):
        raise BrokenRule(f"{made_by.__name__} must return a turn, not {turn!r}", made_by)
    try:
        hash(turn)
    except TypeError:
        raise BrokenRule("a turn's fields must be tuples, not lists or sets", made_by) from None
    if odd := set(turn.dice) - {IN_HAND, *FACES}:
        raise BrokenRule(f"a die's face must be from 1 to 6, not {odd.pop()!r}", made_by)
    if all(turn.dice):
        _check_score(turn)
        _check_choices(turn)
        if not isinstance(following := turn.over and turn.next_turn(), Turn | bool | None):
            raise BrokenRule(
                f"next_turn must return a turn or None, not {following!r}", turn.next_turn
            )
        if isinstance(following, Turn) and following.begun:
            problem = f"next_turn must make a new turn, as {type(turn).__name__}(...) does"
            raise BrokenRule(f"{problem}; replace would keep this one's dice", turn.next_turn)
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
        raise BrokenRule(f"{problem}; check for a missing return, comma or *", turn.choices)
    for move in choices:
        if not move or move != " ".join(move.lower().split()):
            raise BrokenRule(f'write the move "{move}" in lower case', turn.choices)
        if verb(move) in CONSOLE_COMMANDS:
            raise BrokenRule(f'"{move}" is a command already, so rename the move', turn.choices)
        if verb(move) == KEEP and not set(move_arguments(move)) <= set(LETTERS[: len(turn.dice)]):
            problem = (
                f"keep_some takes the dice's places, 0 to {len(turn.dice) - 1}, not their faces"
            )
            raise BrokenRule(problem, turn.choices)
