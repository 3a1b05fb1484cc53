"""Mexico: the lowest throw of each round loses a life. The last player alive wins."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.game import Game, HouseRule, Options
from ...model.state import Rounds, Seats, State, with_item
from ...model.turn import Turn


@dataclass(frozen=True)
class Mexico(Turn):
    """Throw two dice, once. Your score is the lives that you have left."""

    traditional: bool = False
    lives: int = 6

    dice_count = 2

    def strength(self) -> int:
        """Returns the throw's rank; higher is better. Traditionally 2-1 is best, then doubles."""
        high, low = max(self.dice), min(self.dice)
        if not self.traditional:
            return high + low
        if (high, low) == (2, 1):
            return 1000
        return 100 * high if high == low else 10 * high + low

    def score(self) -> int:
        return self.lives

    def next_turn(self) -> Mexico | None:
        return Mexico(traditional=self.traditional, lives=self.lives) if self.lives else None


@dataclass(frozen=True)
class MexicoRounds(Rounds):
    """A round ends when one player is lowest. Players tied for lowest throw again."""

    turns: tuple[Mexico, ...]
    throwing: Seats = ()  # the seats in the current round or tie-break
    lowest: Seats = ()  # the seats that threw lowest in the previous round or tie-break

    def next_round(self) -> State:
        weakest = min(self.turns[seat].strength() for seat in self.throwing)
        lowest = tuple(seat for seat in self.throwing if self.turns[seat].strength() == weakest)
        if len(lowest) > 1:
            return replace(self, lowest=lowest, throwing=lowest, waiting=lowest)
        loser = self.turns[lowest[0]]
        turns = with_item(self.turns, lowest[0], replace(loser, lives=loser.lives - 1))
        alive = tuple(seat for seat, turn in enumerate(turns) if turn.lives)
        if len(alive) == 1:
            return replace(self, turns=turns, lowest=lowest, throwing=())
        return MexicoRounds(turns, alive, self.latest, self.round + 1, alive, lowest)


def start(players: int, options: Options) -> State:
    turn = Mexico(traditional=options["ranking"] == "traditional", lives=int(options["lives"]))
    everyone = tuple(range(players))
    return MexicoRounds((turn,) * players, waiting=everyone, round=1, throwing=everyone)


RANKING = HouseRule("ranking", ("total", "traditional"))
LIVES = HouseRule("lives", (6, 3), since=2)
GAME = Game(start, seats=range(2, 5), house_rules=(RANKING, LIVES))
