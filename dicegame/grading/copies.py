"""The same game handed in twice: by one student, by partners, or by somebody who copied it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import islice

from ..model.dice_source import NINE_DIGITS
from ..presenters.hand_in import Task
from .entries import HandIn

MAX_COPIES_NAMED = 5


def find_copies(hand_ins: Sequence[HandIn], task: Task) -> None:
    for group in _same_games(hand_ins, task):
        named = [hand_in for hand_in in group if _seats(hand_in)]
        owned = [hand_in for hand_in in group if hand_in.owners]
        for hand_in in group:
            others = (
                other for other in group if _is_copy(hand_in, other) or _is_twin(hand_in, other)
            )
            hand_in.copies = list(islice(others, MAX_COPIES_NAMED))
            hand_in.has_more_copies = next(others, None) is not None
            # It is the original if it names its sender, and no copy of it names theirs.
            is_original = _seats(hand_in) and not any(_is_copy(hand_in, o) for o in named)
            hand_in.is_suspect = not is_original and any(_is_copy(hand_in, o) for o in owned)


def _fingerprints(hand_in: HandIn, task: Task) -> list[Hashable]:
    """Files that have any of these in common hold the same game."""
    if not (game := hand_in.game):
        return [hand_in.file.digest] if hand_in.finding.is_work else []
    had_own_dice = game.seed_drawn or (
        task.assignment and task.seed is None and game.seed_drawn is None
    )
    if not had_own_dice:  # with one seed for all, honest students can make the very same moves
        return [game.id]
    # Earlier versions drew short seeds, which two students in a large class often share.
    is_unique = game.seed is not None and game.seed in NINE_DIGITS
    return [game.id, (game.play, "" if is_unique else game.played_at)]


def _same_games(hand_ins: Sequence[HandIn], task: Task) -> list[list[HandIn]]:
    first_with: dict[Hashable, HandIn] = {}
    groups: dict[HandIn, list[HandIn]] = defaultdict(list)
    for hand_in in hand_ins:
        prints = _fingerprints(hand_in, task)
        first = next((first_with[each] for each in prints if each in first_with), hand_in)
        first_with.update(dict.fromkeys(prints, first))
        groups[first].append(hand_in)
    return [group for group in groups.values() if len(group) > 1]


def _seats(hand_in: HandIn) -> set[int]:
    return {seat for seat in hand_in.owners.values() if seat is not None}


def _is_twin(one: HandIn, other: HandIn) -> bool:
    """True of equal files that do not say who sent them. Twins are noted, but cost no mark."""
    are_equal = one is not other and one.file.digest == other.file.digest
    return are_equal and one.is_unsigned and other.is_unsigned


def _is_copy(one: HandIn, other: HandIn) -> bool:
    if one is other or not one.owners.keys().isdisjoint(other.owners):
        return False  # a student may hand in their own game again
    same_players = bool(one.game and other.game and one.game.names == other.game.names)
    seats, other_seats = _seats(one), _seats(other)
    are_partners = same_players and seats and other_seats and seats.isdisjoint(other_seats)
    return not are_partners
