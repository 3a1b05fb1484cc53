"""The dice on the table, as a tuple of faces. A die's index in the tuple is its "place"."""

from collections.abc import Iterable

Dice = tuple[int, ...]
Places = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
IN_HAND = 0  # the face of a die that is about to be thrown


def in_hand(count: int) -> Dice:
    return (IN_HAND,) * count


def pick_up(dice: Dice, holding: Places) -> Dice:
    """Returns the dice with every die that is not held set to IN_HAND."""
    return tuple([face if place in holding else IN_HAND for place, face in enumerate(dice)])


def land_dice(dice: Dice, faces: Dice) -> Dice:
    """Returns the dice with each IN_HAND replaced by the next of `faces`, left to right."""
    landing = iter(faces)
    return tuple([face or next(landing) for face in dice])


def lying(dice: Dice) -> Places:
    """Returns the places of the dice that are not in hand."""
    return tuple([place for place, face in enumerate(dice) if face])


def faces_at(dice: Dice, places: Iterable[int]) -> Dice:
    return tuple([dice[place] for place in places])


def longest_run(dice: Dice) -> int:
    """Returns the length of the longest run of consecutive faces: 4 for 1, 2, 3, 3, 4."""
    longest = run = 0
    for face in FACES:
        run = run + 1 if face in dice else 0
        longest = max(longest, run)
    return longest
