"""What a student must write for one game of the second sheet. A game's exercise.py fills it in."""

import random
from collections.abc import Callable, Iterable, Sequence
from inspect import signature
from itertools import combinations_with_replacement, product
from typing import Any, NamedTuple

from ..model.catalogue import Listing
from ..model.dice import FACES
from ..model.moves import ROLL, Moves
from ..model.turn import Turn

Case = tuple[Any, ...]  # the arguments of one call
Answer = bool | int | str | list[int]  # the order of a list never matters

MAX_CASES = 2000
MAX_ROLLS = 12
SEED = 25  # so that every check of a program gives the same result


class Function(NamedTuple):
    """A function to write. `answer` asks the model, and gives it its name and parameters."""

    answer: Callable[..., Answer]
    description: str
    examples: Sequence[Case]  # the brief's table of test cases
    make_cases: Callable[[], Iterable[Case]]

    @property
    def name(self) -> str:
        return self.answer.__name__

    @property
    def parameters(self) -> list[str]:
        return list(signature(self.answer).parameters)

    @property
    def heading(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    def call(self, case: Case) -> str:
        return f"{self.name}({', '.join(map(as_python, case))})"

    def cases(self) -> list[Case]:
        """Returns the examples and the other cases, once each, with the simplest first."""
        unique = {repr(case): case for case in (*self.examples, *self.make_cases())}
        return sorted(unique.values(), key=_difficulty)


class Exercise(NamedTuple):
    functions: tuple[Function, ...]
    sample_seed: int  # for the dice of the brief's sample run
    sample_choices: Moves = ()  # what its two players do, wherever they have a choice


def exercise_for(listing: Listing) -> Exercise | None:
    module = listing.part("exercise")
    return module.EXERCISE if module else None


def as_python(value: object) -> str:
    """Returns the value as a beginner would type it."""
    return repr(value).replace("'", '"')


def throws(count: int, most: int = MAX_CASES) -> list[list[int]]:
    """Returns every throw. If that is too many, every set of faces and then a sample of orders."""
    if len(FACES) ** count <= most:
        return [list(dice) for dice in product(FACES, repeat=count)]
    rng = random.Random(SEED)
    sets = [list(dice) for dice in combinations_with_replacement(FACES, count)]
    return sets + [rng.sample(sets[n % len(sets)], count) for n in range(most - len(sets))]


def each_throw(count: int) -> Callable[[], list[Case]]:
    """Returns the maker of cases for a function that takes only the dice."""
    return lambda: [(dice,) for dice in throws(count)]


def after_rolls(turn: Turn, rolls: Iterable[int]) -> Turn:
    for face in rolls:
        turn = turn.play(ROLL).land((face,))
    return turn


def each_run_of_rolls(start: Turn) -> list[Case]:
    """Returns a sample of the lists of rolls that one turn with one die can have."""
    rng, runs = random.Random(SEED), set[tuple[int, ...]]()
    while len(runs) < MAX_CASES // 2:
        turn, rolls = start, list[int]()
        while ROLL in turn.moves() and len(rolls) < MAX_ROLLS:
            rolls.append(rng.choice(FACES))
            turn = after_rolls(turn, rolls[-1:])
            runs.add(tuple(rolls))
    return [(list(rolls),) for rolls in sorted(runs)]


def _difficulty(case: Case) -> tuple[int, bool, int]:
    """Few numbers are easier to follow than many, and then sorted ones, and then small ones."""
    numbers = _numbers_in(case)
    is_jumbled = any(isinstance(part, list) and part != sorted(part) for part in case)
    return len(numbers), is_jumbled, sum(numbers)


def _numbers_in(value: object) -> list[int]:
    if isinstance(value, list | tuple):
        return [number for part in value for number in _numbers_in(part)]
    return [value] if isinstance(value, int) else []
