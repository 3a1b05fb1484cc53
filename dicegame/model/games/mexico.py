"""Mexico: the lowest throw of each round loses a life. The last one alive wins."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..dice import Dice, in_hand
from ..game import Game, HouseRule, Names, Options, State, leaders, with_item
from ..moves import ROLL, Move, Moves
from ..scene import Counters, Scene, Standing, plain_dice
from ..words import counted, listed

LIVES = 6
Throws = tuple[tuple[int, Dice], ...]  # each with its seat


@dataclass(frozen=True)
class Mexico(State):
    traditional: bool
    lives: tuple[int, ...]
    waiting: tuple[int, ...]  # the seats still to throw, this round or tie-break
    throws: Throws = ()  # those made so far
    rounds_done: int = 0
    latest: int = 0  # the seat that threw last
    pair: Dice = ()
    lowest: Throws = ()  # if that throw was the last one due: the lowest of them

    @property
    def seat(self) -> int:
        return self.waiting[0]

    @property
    def dice(self) -> Dice:
        return self.pair

    @property
    def round(self) -> int:
        return self.rounds_done + 1

    def rank(self, dice: Dice) -> int:
        """Higher is better."""
        high, low = max(dice), min(dice)
        if not self.traditional:
            return high + low
        if (high, low) == (2, 1):
            return 1000
        return 100 * high if high == low else 10 * high + low

    def moves(self) -> Moves:
        return (ROLL,) if len(self.winners()) > 1 else ()

    def play(self, move: Move) -> Mexico:
        return replace(self, pair=in_hand(2))

    def land(self, faces: Dice) -> Mexico:
        throws = (*self.throws, (self.seat, faces))
        thrown = replace(
            self, waiting=self.waiting[1:], throws=throws, latest=self.seat, pair=faces, lowest=()
        )
        return thrown if thrown.waiting else thrown.settle()

    def settle(self) -> Mexico:
        """All have thrown: the lowest loses a life, or those tied for lowest throw again."""
        worst = leaders([(-self.rank(dice),) for _, dice in self.throws])
        lowest = tuple(self.throws[index] for index in worst)
        seats = tuple(seat for seat, _ in lowest)
        settled = replace(self, waiting=seats, throws=(), lowest=lowest)
        if len(seats) > 1:
            return settled
        lives = with_item(self.lives, seats[0], self.lives[seats[0]] - 1)
        settled = replace(settled, lives=lives, rounds_done=self.round)
        return replace(settled, waiting=settled.winners())

    def scores(self) -> tuple[int, ...]:
        return self.lives

    def winners(self) -> tuple[int, ...]:
        """Those still alive."""
        return tuple(seat for seat, lives in enumerate(self.lives) if lives)

    def name_of(self, dice: Dice) -> str:
        return f"{max(dice)}-{min(dice)}" if self.traditional else str(sum(dice))

    def note(self) -> str:
        return self.name_of(self.pair)

    def explain(self, names: Names) -> str:
        if len(self.lowest) > 1:
            return f"{listed(names[seat] for seat in self.waiting)} tie for lowest and throw again."
        if self.lowest:
            ((seat, dice),) = self.lowest
            life = "a life" if self.lives[seat] else "their last life"
            return f"{names[seat]} was lowest, with {self.name_of(dice)}, and loses {life}."
        return ""

    def standing(self, seat: int) -> Standing:
        lives, throw = self.lives[seat], dict(self.throws).get(seat)
        note = f"Threw {self.name_of(throw)}" if throw else counted(lives, "life", "lives")
        return Standing(str(lives), note, die=lives) if lives else Standing("0", "Out")

    def scene(self, names: Names) -> Scene:
        low = min((dice for _, dice in self.throws or self.lowest), key=self.rank, default=())
        return Scene(
            standings=tuple(map(self.standing, range(len(names)))),
            dice=plain_dice(self.pair, 2),
            headline=f"{names[self.latest]} threw {self.note()}"
            if self.pair
            else f"{names[0]} goes first",
            detail=self.explain(names),
            prompt=f"roll to beat {self.name_of(low)}" if self.throws else "roll the dice",
            centrepiece=Counters((("Lowest throw", self.name_of(low) if low else "-"),)),
        )


def start(players: int, options: Options) -> State:
    return Mexico(options["ranking"] == "traditional", (LIVES,) * players, tuple(range(players)))


def rules(options: Options) -> list[str]:
    return [
        f"Everyone starts with {LIVES} lives, shown on a die. Each round, all throw two dice once.",
        "2-1 is the best throw. Then come the doubles from 6-6 down, then 6-5 down to 3-1."
        if options["ranking"] == "traditional"
        else "Here a throw is worth the total of its two dice.",
        "The lowest throw loses a life. Players tied for lowest throw again until one is lowest.",
        "The last one alive wins.",
    ]


RANKING = HouseRule("ranking", "Ranking", {"total": "By total", "traditional": "Traditional"})
GAME = Game(start, rules, seats=range(2, 5), house_rules=(RANKING,))
