"""Odd/Even: even dice add and odd dice subtract."""

from ...model.game import Game, Options
from ...model.moves import KEEP, ROLL, STAY, Moves, keep_some, kept_places
from ...model.state import State, one_turn_each
from ...model.turn import Turn


def is_odd(face: int) -> bool:
    return face % 2 == 1


def worth(face: int) -> int:
    return -face if is_odd(face) else face


class OddEven(Turn):
    """Throw four dice. Any of the even ones may be thrown again, once."""

    dice_count = 4
    zero_can_win = True

    def choices(self) -> Moves:
        if self.rerolled:
            return ()
        odd_places = {place for place, face in enumerate(self.dice) if is_odd(face)}
        throws = (ROLL, *keep_some(self.just_thrown))
        return (STAY, *(move for move in throws if odd_places.issubset(kept_places(move))))

    def score(self) -> int:
        return sum(map(worth, self.dice))


def start(players: int, options: Options) -> State:
    return one_turn_each([OddEven()] * players)


GAME = Game(start, verbs=(ROLL, KEEP, STAY))
