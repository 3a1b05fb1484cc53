"""Balut in words."""

from ...model.game import Options
from ...model.games.balut import FIVE, FOUR, HIGHEST, PAIR, STRAIGHT, THREE, Balut
from ...model.words import listed
from ..presenter import Presenter
from ..scene import Die, Standing

HANDS = {
    HIGHEST: "Highest number {}",
    PAIR: "Pair of {}s",
    THREE: "Three {}s",
    FOUR: "Four {}s",
    STRAIGHT: "Straight to {}",
    FIVE: "Five {}s",
}


class BalutPresenter(Presenter[Balut]):
    dice_labels = True

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw five dice, once. The best hand wins.",
            "From the top: five of a kind (6), a straight of 1-5 or 2-6 (5), four of a kind (4), "
            "three of a kind (3), a pair (2), the highest number (1).",
            "Here a full house is only three of a kind, and two pairs are only the higher pair.",
            "Equal hands are split by the face of the set, then by the other dice, highest first.",
        ]

    def headline(self, turn: Balut, name: str) -> str:
        return f"{name}'s hand: {self.note(turn)}"

    def explain(self, turn: Balut) -> str:
        rank = f"This hand scores {turn.score()}, on a scale of {HIGHEST} to {FIVE}."
        if turn.score() in (STRAIGHT, FIVE):
            return rank
        return f"{rank} In a tie, the other dice count: {listed(turn.tiebreak()[1:])}."

    def dice(self, turn: Balut) -> tuple[Die, ...]:
        counting = turn.dice if turn.score() == STRAIGHT else (turn.set_face(),)
        return tuple(Die(f, "Counts", True) if f in counting else Die(f) for f in turn.dice)

    def standing(self, turn: Balut) -> Standing:
        return Standing(str(turn.score()), self.note(turn))

    def note(self, turn: Balut) -> str:
        return HANDS[turn.score()].format(turn.set_face())


PRESENTER = BalutPresenter
