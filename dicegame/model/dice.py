"""Dice as they lie on the table, each in its own place."""

from collections.abc import Iterable

Dice = tuple[int, ...]
Places = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
IN_HAND = 0  # stands in the place of a die that is about to be thrown


def in_hand(count: int) -> Dice:
    return (IN_HAND,) * count


def pick_up(dice: Dice, holding: Places) -> Dice:
    """The table with every die but the held ones taken in hand."""
    return tuple([face if place in holding else IN_HAND for place, face in enumerate(dice)])


def put_down(dice: Dice, faces: Dice) -> Dice:
    """The table after the dice in hand have landed, left to right."""
    landing = iter(faces)
    return tuple([face or next(landing) for face in dice])


def lying(dice: Dice) -> Places:
    """The places of the dice that are not in hand."""
    return tuple([place for place, face in enumerate(dice) if face])


def faces_at(dice: Dice, places: Iterable[int]) -> Dice:
    return tuple([dice[place] for place in places])


def longest_run(dice: Dice) -> int:
    """How many faces in a row the dice show: 4 for 1, 2, 3, 3, 4."""
    longest = run = 0
    for face in FACES:
        run = run + 1 if face in dice else 0
        longest = max(longest, run)
    return longest
