"""Pig: add up one die for as long as you dare. A 1 takes the turn's points away."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..dice import Dice
from ..game import Game, HouseRule, Names, Options, State, with_item
from ..moves import ROLL, STAY, Move, Moves
from ..scene import Counters, Scene, Standing, stakes
from ..turns import OneTurnEach, Turn

BUST = 1


class Pig(Turn):
    """The tally is the sum of the rolls."""

    dice_count = 1
    stay_word = "Hold"
    horizon = 380

    def land(self, faces: Dice) -> Pig:
        return replace(self, dice=faces, tally=self.tally + (0 if faces == (BUST,) else faces[0]))

    def choices(self) -> Moves:
        return () if self.dice == (BUST,) else (ROLL, STAY)

    def score(self) -> int:
        return 0 if self.dice == (BUST,) else self.tally

    def explain(self) -> str:
        (face,) = self.dice
        if face == BUST:
            return (
                f"A 1 ends the turn{f', and loses its {self.tally} points' if self.tally else ''}."
            )
        if self.stayed:
            return f"Holding banks the turn's {self.tally} points."
        total = f"{self.tally - face} + {face} = {self.tally}" if self.rerolled else str(face)
        return f"{total} this turn. A 1 would lose them."

    def centrepiece(self) -> Counters:
        return stakes(*((self.score(), 0) if self.over else (0, self.tally)))

    def prompt(self) -> str:
        return "roll again or hold?"

    def stay_label(self) -> str:
        return f"Hold {self.tally}"


@dataclass(frozen=True)
class PigRace(State):
    """Pig to a target: turns rotate, and what they score adds up."""

    target: int
    banked: tuple[int, ...]  # before the latest turn
    turn: Pig  # the latest turn
    turns_before: int = 0

    stay_word = Pig.stay_word

    @property
    def latest(self) -> int:
        return self.turns_before % len(self.banked)

    def current(self) -> PigRace:
        """The same position, with a finished turn banked and the next one begun."""
        if not self.turn.over:
            return self
        return PigRace(self.target, self.scores(), Pig(), self.turns_before + 1)

    @property
    def seat(self) -> int:
        return self.current().latest

    @property
    def dice(self) -> Dice:
        return self.turn.dice

    @property
    def round(self) -> int:
        return self.current().turns_before // len(self.banked) + 1

    def moves(self) -> Moves:
        return () if self.winners() else self.current().turn.moves()

    def play(self, move: Move) -> PigRace:
        race = self.current()
        return replace(race, turn=race.turn.play(move))

    def land(self, faces: Dice) -> PigRace:
        return replace(self, turn=self.turn.land(faces))

    def scores(self) -> tuple[int, ...]:
        return with_item(self.banked, self.latest, self.banked[self.latest] + self.turn.score())

    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores()) if score >= self.target)

    def note(self) -> str:
        return self.turn.note()

    def scene(self, names: Names) -> Scene:
        name, turn, mover = names[self.latest], self.turn, self.current().turn
        banked = self.scores() if turn.over or self.winners() else self.banked
        at_risk = self.scores()[self.latest] - banked[self.latest]
        detail = turn.explain() if turn.dice else ""
        if self.winners():
            detail = (
                f"{self.banked[self.latest]} banked + {turn.tally} this turn reaches {self.target}."
            )
        return Scene(
            standings=tuple(Standing(str(points), f"of {self.target}") for points in banked),
            dice=turn.shown_dice(),
            headline=turn.headline(name) if turn.dice else f"{name} goes first",
            detail=detail,
            prompt=mover.prompt() if mover.dice else "roll to start your turn",
            centrepiece=stakes(banked[self.latest], at_risk),
            stay_label=mover.stay_label() if mover.dice else mover.stay_word,
        )


def start(players: int, options: Options) -> State:
    target = int(options["target"])
    return PigRace(target, (0,) * players, Pig()) if target else OneTurnEach((Pig(),) * players)


def rules(options: Options) -> list[str]:
    return [
        "Roll one die as often as you dare, adding up the rolls.",
        "Hold to bank the sum and end your turn.",
        "Roll a 1 and your turn ends with nothing.",
        f"Turns go round, and banked points are safe. The first whose banked and turn points "
        f"reach {options['target']} wins at once."
        if options["target"]
        else "Here, as on the course sheet, each player has one turn. The highest score wins.",
    ]


TARGET = HouseRule("target", "Play to", {0: "One turn", 50: "50", 100: "100"}, range(1001))
GAME = Game(start, rules, (ROLL, STAY), house_rules=(TARGET,))
