"""Balut in words."""

from ...model.game import Options
from ...model.games.balut import FIVE, FOUR, HIGHEST, PAIR, STRAIGHT, THREE, Balut
from ...model.state import State
from ...model.words import listed
from ..contenders import Contender
from ..presenter import Presenter
from ..scene import Die, Hand, Moment, Standing

HANDS = {
    HIGHEST: "Highest number {}",
    PAIR: "Pair of {}s",
    THREE: "Three {}s",
    FOUR: "Four {}s",
    STRAIGHT: "Straight to {}",
    FIVE: "Five {}s",
}
IN_A_SENTENCE = {
    HIGHEST: "a highest number of {}",
    PAIR: "a pair of {}s",
    THREE: "three {}s",
    FOUR: "four {}s",
    STRAIGHT: "a straight to {}",
    FIVE: "five {}s",
}


def a_hand(turn: Balut) -> str:
    return IN_A_SENTENCE[turn.score()].format(turn.set_face())


class BalutPresenter(Presenter[Balut]):
    def rules(self, options: Options) -> list[str]:
        return [
            "Throw five dice, once. The best hand wins.",
            "Five alike score 6, a straight (1 to 5, or 2 to 6) scores 5, four alike 4, "
            "three alike 3, a pair 2, and anything else 1.",
            "Here a full house is only three of a kind, and two pairs are only the higher pair.",
            "Equal hands are split by the face of the set, then by the other dice, highest first.",
        ]

    def headline(self, turn: Balut, name: str) -> str:
        return f"{name}'s hand: {self.note(turn)}"

    def explain(self, turn: Balut) -> str:
        rank = f"That scores {turn.score()} out of {FIVE}."
        if turn.score() in (STRAIGHT, FIVE):
            return rank
        return f"{rank} Ties go to the other dice: {listed(turn.tiebreak()[1:])}."

    def dice(self, turn: Balut) -> tuple[Die, ...]:
        counting = turn.dice if turn.score() == STRAIGHT else (turn.set_face(),)
        return tuple(Die(f, "Counts", True) if f in counting else Die(f) for f in turn.dice)

    def standing(self, turn: Balut) -> Standing:
        return Standing(str(turn.score()), self.note(turn))

    def note(self, turn: Balut) -> str:
        return HANDS[turn.score()].format(turn.set_face())

    def how_to_win(self, turn: Balut) -> str:
        return "Best hand wins"

    def opening_prompt(self, turn: Balut, name: str) -> str:
        return f"{name}'s turn: one throw, for the best hand"

    def chasing_prompt(self, turn: Balut, name: str, leader: Balut) -> str:
        return f"{name}'s turn: one throw, to beat {a_hand(leader)}"

    def moment(self, turn: Balut) -> Moment | None:
        words = {FIVE: "BALUT!", STRAIGHT: "STRAIGHT!", FOUR: "FOUR ALIKE!"}
        return Moment(words[turn.score()], True) if turn.score() in words else None

    def rolls_for_all(self, state: State) -> bool:
        return True

    def why_won(self, winner: Contender[Balut], rival: Contender[Balut]) -> str:
        own, other = winner.turn, rival.turn
        if self.note(own) != self.note(other):
            return f"{winner.name} has {a_hand(own)}, and {rival.name} only {a_hand(other)}."
        pairs = zip(own.tiebreak(), other.tiebreak(), strict=True)
        higher, lower = next(pair for pair in pairs if pair[0] != pair[1])
        return f"Both have {a_hand(own)}, so {winner.name}'s {higher} beats {rival.name}'s {lower}."

    def why_tied(self, turn: Balut) -> str:
        return f"Each has {a_hand(turn)}, and no other die splits them."

    def hand(self, player: Contender[Balut]) -> Hand:
        turn = player.turn
        dice = sorted(self.dice(turn), key=lambda die: (die.counts, die.face), reverse=True)
        return Hand(player.seat, tuple(dice), self.note(turn))


PRESENTER = BalutPresenter
