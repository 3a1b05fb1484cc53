"""Balut: one throw of five dice, and the best hand wins."""

from ..dice import longest_run
from ..game import Game, Options
from ..scene import Die, Standing
from ..turns import Turn, one_turn_each
from ..words import listed

HIGHEST, PAIR, THREE, FOUR, STRAIGHT, FIVE = range(1, 7)
RANK_OF_SET = {1: HIGHEST, 2: PAIR, 3: THREE, 4: FOUR, 5: FIVE}
NAMES = {
    HIGHEST: "Highest number {}",
    PAIR: "Pair of {}s",
    THREE: "Three {}s",
    FOUR: "Four {}s",
    STRAIGHT: "Straight to {}",
    FIVE: "Five {}s",
}


class Balut(Turn):
    dice_count = 5

    @property
    def face(self) -> int:
        """The face of the largest set; of equal sets, the higher."""
        return max(self.dice, key=lambda face: (self.dice.count(face), face))

    def score(self) -> int:
        return STRAIGHT if longest_run(self.dice) == 5 else RANK_OF_SET[self.dice.count(self.face)]

    def tiebreak(self) -> tuple[int, ...]:
        face = self.face
        return face, *sorted((other for other in self.dice if other != face), reverse=True)

    def note(self) -> str:
        return NAMES[self.score()].format(self.face)

    def headline(self, name: str) -> str:
        return f"{name}'s hand: {self.note()}"

    def explain(self) -> str:
        rank = f"This hand scores {self.score()}, on a scale of {HIGHEST} to {FIVE}."
        if self.score() in (STRAIGHT, FIVE):
            return rank
        return f"{rank} In a tie, the other dice count: {listed(self.tiebreak()[1:])}."

    def shown_dice(self) -> tuple[Die, ...]:
        in_hand = self.dice if self.score() == STRAIGHT else (self.face,)
        return tuple(Die(f, "Counts", True) if f in in_hand else Die(f) for f in self.dice)

    def standing(self) -> Standing:
        return Standing(str(self.score()), self.note())


def rules(options: Options) -> list[str]:
    return [
        "Throw five dice, once. The best hand wins.",
        "From the top: five of a kind (6), a straight of 1-5 or 2-6 (5), four of a kind (4), "
        "three of a kind (3), a pair (2), the highest number (1).",
        "Here a full house is only three of a kind, and two pairs are only the higher pair.",
        "Equal hands are split by the face of the set, then by the other dice, highest first.",
    ]


GAME = Game(one_turn_each(Balut()), rules)
