"""Everything that the table screen is drawn from."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ...model.match import Match
from ...model.moves import Move
from ...model.offers import Picks

if TYPE_CHECKING:
    from ...coach.advice import Advice


class TableView(NamedTuple):
    match: Match
    picks: Picks = Picks()
    hint: Advice | None = None
    thinking: float | None = None  # how far the coach has got, while it is kept waiting for
    tumbling: tuple[int, ...] = ()  # the places of the dice in the air
    frame: int = 0  # of their tumble
    rolling_for_me: bool = False
    tally: str = ""  # for the result: this sitting's wins, or the score to beat
    replay_of: int | None = None  # in a replay, the number of moves in the whole game

    @property
    def asks_person(self) -> bool:
        """Whether the table is waiting for a person to move."""
        match = self.match
        busy = self.replay_of is not None or self.rolling_for_me
        return not match.over and not busy and match.waits_for_person(match.state)

    def is_best(self, move: Move) -> bool:
        return bool(self.hint and move in self.hint.merits and not self.hint.loss(move))
