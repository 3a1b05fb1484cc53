"""The worked example beside a game's rules."""

from itertools import islice
from typing import NamedTuple

from ..model.catalogue import Listing
from ..model.dice import IN_HAND, Dice
from ..model.game import Options
from ..model.moves import PASS
from .lookup import presenter_for
from .scene import PASS_FACE


class WorkedExample(NamedTuple):
    throws: list[Dice]  # the dice on the table after each throw
    text: str


def worked_example(listing: Listing, options: Options) -> WorkedExample | None:
    """Returns the game's example, played by the first seat under these house rules."""
    if (example := presenter_for(listing).example(options)) is None:
        return None
    dice, throws = iter(example.dice), list[Dice]()
    state = listing.game.start(listing.game.seats[0], options)
    if state.to_throw:  # such as Cee-lo's target
        throws.append(tuple(islice(dice, state.to_throw)))
        state = state.land(throws[0])
    turn = state.turn
    for move in example.moves:
        turn = (turn.next_turn() or turn) if turn.over else turn
        assert move in turn.moves()
        turn = turn.play(move)
        if count := turn.dice.count(IN_HAND):
            turn = turn.land(tuple(islice(dice, count)))
            throws.append(turn.dice)
        elif move == PASS:
            throws.append((PASS_FACE,))
    return WorkedExample(throws, example.text.format(score=turn.score()))
