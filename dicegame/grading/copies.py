"""The same game handed in twice: by one student, by partners, or by somebody who copied it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import islice

from ..presenters.hand_in import Task
from .hand_ins import HandIn

MAX_COPIES_NAMED = 5


def find_copies(hand_ins: Sequence[HandIn], task: Task) -> None:
    for group in _same_games(hand_ins, task):
        named = [hand_in for hand_in in group if _seats(hand_in)]
        for hand_in in group:
            others = (
                other for other in group if _is_copy(hand_in, other) or _is_twin(hand_in, other)
            )
            hand_in.copies = list(islice(others, MAX_COPIES_NAMED))
            hand_in.has_more_copies = next(others, None) is not None
            # It is the original if it names its sender, and no copy of it names theirs.
            is_original = _seats(hand_in) and not any(_is_copy(hand_in, o) for o in named)
            has_copy = any(_is_copy(hand_in, other) for other in hand_in.copies)
            hand_in.is_suspect = has_copy and not is_original


def _fingerprints(hand_in: HandIn, task: Task) -> list[Hashable]:
    """Files that have any of these in common hold the same game."""
    if not (game := hand_in.game):
        return [hand_in.digest] if hand_in.digest else []
    # With one seed for all, honest students can make the very same moves. With drawn dice, none do.
    had_own_dice = game.seed_drawn or (
        task.assignment and task.seed is None and game.seed_drawn is None
    )
    return [game.id, game.play] if had_own_dice else [game.id]


def _same_games(hand_ins: Sequence[HandIn], task: Task) -> list[list[HandIn]]:
    first_with: dict[Hashable, HandIn] = {}
    groups: dict[HandIn, list[HandIn]] = defaultdict(list)
    for hand_in in hand_ins:
        marks = _fingerprints(hand_in, task)
        first = next((first_with[mark] for mark in marks if mark in first_with), hand_in)
        first_with.update(dict.fromkeys(marks, first))
        groups[first].append(hand_in)
    return [group for group in groups.values() if len(group) > 1]


def _seats(hand_in: HandIn) -> set[int]:
    return {seat for seat in hand_in.owners.values() if seat is not None}


def _is_twin(one: HandIn, other: HandIn) -> bool:
    """The very same file, with nothing to say who sent each. It is noted, but costs no mark."""
    return one is not other and one.digest == other.digest and one.is_unsigned and other.is_unsigned


def _is_copy(one: HandIn, other: HandIn) -> bool:
    if one is other or not one.owners.keys().isdisjoint(other.owners):
        return False  # a student may hand in their own game again
    same_players = bool(one.game and other.game and one.game.players == other.game.players)
    seats, other_seats = _seats(one), _seats(other)
    are_partners = same_players and seats and other_seats and seats.isdisjoint(other_seats)
    return not are_partners
