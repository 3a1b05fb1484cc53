"""Twenty-One: two players, one die, three passes each. Reach 21 and you lose."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass

from ..dice import Dice, in_hand
from ..game import Game, Names, Options, State, with_item
from ..moves import PASS, ROLL, Move, Moves
from ..scene import PASS_FACE, Die, Gauge, Scene, Standing, plain_dice

LIMIT = 21
PASSES = 3


def has_lost(total: int) -> bool:
    return total >= LIMIT


def may_pass(passes: int) -> bool:
    return passes > 0


@dataclass(frozen=True)
class TwentyOne(State):
    totals: tuple[int, ...] = (0, 0)
    passes: tuple[int, ...] = (PASSES, PASSES)
    turns_taken: int = 0
    die: Dice = ()  # empty at the start and after a pass

    lowest_wins = True

    @property
    def seat(self) -> int:
        return self.turns_taken % 2

    @property
    def dice(self) -> Dice:
        return self.die

    @property
    def round(self) -> int:
        return self.turns_taken // 2 + 1

    def moves(self) -> Moves:
        if has_lost(max(self.totals)):
            return ()
        return (ROLL, PASS) if may_pass(self.passes[self.seat]) else (ROLL,)

    def play(self, move: Move) -> TwentyOne:
        if move == ROLL:
            return TwentyOne(self.totals, self.passes, self.turns_taken, in_hand(1))
        passes = with_item(self.passes, self.seat, self.passes[self.seat] - 1)
        return TwentyOne(self.totals, passes, self.turns_taken + 1)

    def land(self, faces: Dice) -> TwentyOne:
        totals = with_item(self.totals, self.seat, self.totals[self.seat] + faces[0])
        return TwentyOne(totals, self.passes, self.turns_taken + 1, faces)

    def scores(self) -> tuple[int, ...]:
        return self.totals

    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, total in enumerate(self.totals) if not has_lost(total))

    def gist(self) -> Hashable:
        return self.totals, self.passes, self.seat, self.to_throw

    def why_not(self, move: Move) -> str:
        return "there are no passes left" if move == PASS else ""

    def note(self) -> str:
        return str(self.totals[1 - self.seat])

    def scene(self, names: Names) -> Scene:
        last, total = names[1 - self.seat], self.totals[1 - self.seat]
        dice, headline, detail = plain_dice(self.die, 1), f"{names[0]} goes first", ""
        if self.die:
            headline = SHEET.rolled(last, self.die[0])
            detail = f"That makes {total}{f', and {LIMIT} or more loses' * has_lost(total)}."
        elif self.turns_taken:
            dice, headline = (Die(PASS_FACE),), SHEET.passed(last)
            detail = f"The total stays at {total}."
        standings = tuple(
            Standing(str(t), tokens=Gauge("Passes", p, PASSES), track=Gauge("Total", t, LIMIT))
            for t, p in zip(self.totals, self.passes, strict=True)
        )
        prompt = (
            "pass or roll?" if PASS in self.moves() else "no passes left: the die rolls for you"
        )
        return Scene(standings, dice, headline, detail, prompt)


class Sheet:
    """The course sheet's own prompts and messages, to the letter."""

    opening = (
        f"Don't get to {LIMIT}!\n\n"
        f"Each player tries not to get to {LIMIT}\n"
        f"Each player has {PASSES} passes, which allow them to not roll on a round.\n"
    )
    invalid = "Invalid response, P or R please"

    def heading(self, round_number: int) -> str:
        return f"\nRound {round_number}:"

    def question(self, name: str) -> str:
        return f"Player {name} (P)ass or (R)oll? "

    def rolled(self, name: str, face: int) -> str:
        return f"{name} rolled a {face}"

    def passed(self, name: str) -> str:
        return f"{name} passed the roll"

    def summary(self, state: State, names: Names) -> str:
        assert isinstance(state, TwentyOne)
        first, second = zip(names, state.totals, state.passes, strict=True)
        return self.totals(first, second)

    def totals(self, *players: tuple[str, int, int]) -> str:
        """The line that ends a round, from each player's name, total and passes."""
        halves = [f"{name} total roll {total} passes {passes}" for name, total, passes in players]
        return "\n" + "\t|\t ".join(halves).expandtabs() + "\n"

    def verdict(self, winner: str) -> str:
        return f"{winner} won!"


def rules(options: Options) -> list[str]:
    return [
        "Two players take turns with one die. Each roll is added to your total.",
        f"The first to reach {LIMIT} or more loses at once, and the other player wins.",
        f"You have {PASSES} passes. A pass skips your roll, so your total stays as it is.",
        "When your passes are gone, the die is rolled for you.",
    ]


SHEET = Sheet()
GAME = Game(
    start=lambda players, options: TwentyOne(),
    rules=rules,
    verbs=(ROLL, PASS),
    seats=range(2, 3),
    script=SHEET,
    plays_forced_moves=True,
)
