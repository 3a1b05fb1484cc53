"""Spider: throw for a body, then for legs and eyes. The fewest throws win."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.game import Game, HouseRule, Options
from ...model.state import State, in_rounds
from ...model.turn import Turn

BODY_FACE, LEG_FACES, EYE_FACE = 6, (3, 4), 1
EYES = 2


@dataclass(frozen=True)
class Spider:
    legs_wanted: int = 6
    body: bool = False
    legs: int = 0
    eyes: int = 0

    @property
    def complete(self) -> bool:
        return self.legs == self.legs_wanted and self.eyes == EYES

    def after(self, face: int) -> Spider:
        """Returns the spider with the part that this face draws, if any, added."""
        if not self.body:
            return replace(self, body=face == BODY_FACE)
        if face in LEG_FACES and self.legs < self.legs_wanted:
            return replace(self, legs=self.legs + 1)
        if face == EYE_FACE and self.eyes < EYES:
            return replace(self, eyes=self.eyes + 1)
        return self


@dataclass(frozen=True)
class SpiderTurn(Turn):
    """Throw one die. Every throw counts, whether or not it draws anything."""

    before: Spider = Spider()
    earlier_throws: int = 0

    dice_count = 1
    lowest_wins = True

    def spider(self) -> Spider:
        return self.before.after(self.dice[0]) if self.dice else self.before

    def score(self) -> int:
        return self.earlier_throws + len(self.dice)

    def next_turn(self) -> SpiderTurn | None:
        spider = self.spider()
        return None if spider.complete else SpiderTurn(before=spider, earlier_throws=self.score())


def start(players: int, options: Options) -> State:
    return in_rounds([SpiderTurn(before=Spider(int(options["legs"])))] * players)


GAME = Game(start, house_rules=(HouseRule("legs", (6, 8)),))
