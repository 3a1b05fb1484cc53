"""Compares Pig strategies, each stored as a table of when to roll, in one turn or in a race."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ...coach.coach import Coach
from ...coach.solver import ROUNDING
from ...lab.arena import Arena, Numbers, Table, throw
from ...lab.one_turn import OneTurn
from ...model.catalogue import Listing
from ...model.dice import FACES
from ...model.errors import Refused
from ...model.game import Options
from ...model.moves import STAY
from ...model.state import State
from .rules import Pig, PigToTarget
from .solver import GAINS, PigDuel

STOPS = ("hold", STAY)
MAX_TURN_TOTAL = 500  # forcing a hold here changes any result by less than a millionth
MAX_TARGET = 100
TURNS_PER_BATCH = 12_000  # limits the memory used to work out how turns end


def arena(listing: Listing, options: Options) -> Arena:
    if int(options["target"]) > MAX_TARGET:
        raise Refused(f"strategies are for Pig to a target of {MAX_TARGET} at most")
    return (PigRace if options["target"] else PigOneTurn)(listing, options)


class PigOneTurn(OneTurn):
    axes = {
        "first": 2,
        "other_score": MAX_TURN_TOTAL + max(GAINS),
        "score": 1,
        "turn_total": MAX_TURN_TOTAL,
    }
    threshold = "turn_total"
    stops = STOPS

    def turn_with(self, points: int) -> Pig:
        return Pig(dice=(2,) if points else (), points=points)

    def expert(self, coach: Coach, alone: bool) -> Table:
        """Returns the expert's table. As second player, the expert rolls until ahead."""
        is_first = self.values_of("first") == 1
        # The coach is slow, so skip the second player (which would take a minute) and turn
        # totals far above the point where the expert holds.
        first = self.ask_coach(
            coach, alone, self.choices & is_first & (self.values_of("turn_total") < 100)
        )
        return np.where(
            is_first, first, self.values_of("turn_total") <= self.values_of("other_score")
        )


class PigRace(Arena):
    threshold = "turn_total"
    stops = STOPS

    def __init__(self, listing: Listing, options: Options) -> None:
        super().__init__(listing, options)
        self.target = int(options["target"])
        self.axes = {
            "first": 2,
            **dict.fromkeys(("score", "other_score", "turn_total"), self.target),
        }

    @property
    def title(self) -> str:
        return f"{self.listing.title} to {self.target}"

    def _choices(self) -> Table:
        own, other, turn = map(self.values_of, ("score", "other_score", "turn_total"))
        least = min(gain for gain in GAINS if gain)
        is_possible = [(points == 0) | (points >= least) for points in (own, other)]
        return np.asarray(
            is_possible[0] & is_possible[1] & (turn >= least) & (own + turn < self.target)
        )

    def _must_roll(self) -> Table:
        return np.equal(self.values_of("turn_total"), 0)

    def state_at(self, opening: State, position: Sequence[int]) -> State:
        _, own, other, points = position
        mover = PigToTarget(dice=(2,), points=points, target=self.target, banked=own)
        return replace(opening, turns=(mover, PigToTarget(target=self.target, banked=other)))

    def expert(self, coach: Coach, alone: bool) -> Table:
        solver, table = coach.solver(self.match(2)), np.zeros(self.shape, bool)
        assert isinstance(solver, PigDuel)
        for other in range(self.target):
            holding, rolling = solver.values_against(other)
            by_sum = rolling > holding + ROUNDING
            for own in range(self.target):
                table[:, own, other, : self.target - own] = by_sum[own:, own]
        return table

    # Exact chances

    def chances(self, firsts: Sequence[Table], seconds: Sequence[Table]) -> Numbers:
        """Returns the first player's chance of winning, for each pair of strategies.

        Banked scores only grow, so positions are solved from the highest sum of banks down.
        A bust passes the turn with the banks unchanged, which gives two equations in two unknowns.
        Nobody can avoid scoring for ever, so the equations always have exactly one solution.
        """
        target, sides = self.target, ([t[1] for t in firsts], [t[0] for t in seconds])
        # The winning chance of the player who has just held, indexed by
        # [own strategy, opponent's bank, own new bank, opponent's strategy].
        held = [np.zeros((len(a), target, target, len(b))) for a, b in (sides, sides[::-1])]
        endings = zip(*map(self._endings_by_sum, sides), strict=True)
        for (own, *one), (_, *two) in endings:
            low, high = own[0], own[-1] + 1
            without_bust, bust = [], []
            for seat, (holds, wins, busts) in enumerate((one, two)):
                # The sum of banks is fixed, so the opponent's bank falls as `own` rises.
                after = held[seat][:, low:high, low:][:, ::-1]
                without_bust.append((holds[:, :, None, :] @ after)[:, :, 0] + wins[..., None])
                bust.append(busts[..., None])
            # All indexed by [first player's strategy, first player's bank, second's strategy].
            a, b = without_bust[0], without_bust[1][:, ::-1].transpose(2, 1, 0)
            a_bust, b_bust = bust[0], bust[1][:, ::-1].transpose(2, 1, 0)
            first = (a + a_bust * (1 - b - b_bust)) / (1 - a_bust * b_bust)
            second = b + b_bust * (1 - first)
            held[0][:, own[::-1], own] = 1 - second
            held[1][:, own, own[::-1]] = 1 - first.transpose(2, 1, 0)
        return np.asarray(first[:, 0])

    def _endings_by_sum(
        self, tables: Sequence[Table]
    ) -> Iterator[tuple[NDArray[np.int64], Numbers, Numbers, Numbers]]:
        """Yields the mover's banks and their `_endings`, for each sum of banks, highest first."""
        target, stacked = self.target, np.stack(tables).reshape(len(tables), -1)
        sums = range(2 * target - 2, -1, -1)
        step = max(1, TURNS_PER_BATCH // (len(tables) * target))
        for start in range(0, len(sums), step):
            group = sums[start : start + step]
            banks = [np.arange(max(0, s - target + 1), min(s, target - 1) + 1) for s in group]
            others = np.concatenate([s - own for s, own in zip(group, banks, strict=True)])
            holds, wins, busts = self._endings(stacked, np.concatenate(banks), others)
            end = 0
            for own in banks:
                part, end = slice(end, end + len(own)), end + len(own)
                by_new_bank = np.ascontiguousarray(holds[own[0] :, :, part].transpose(1, 2, 0))
                yield own, by_new_bank, wins[:, part], busts[:, part]

    def _endings(
        self, tables: Table, own: NDArray[np.int64], other: NDArray[np.int64]
    ) -> tuple[Numbers, Numbers, Numbers]:
        """Returns, by strategy and turn, the chances of holding at each bank, a win and a bust."""
        target = self.target
        reached = np.zeros((target + max(GAINS), len(tables), len(own)))
        reached[own, :, np.arange(len(own))] = 1
        busts, turn_starts = np.zeros(reached.shape[1:]), (own * target + other) * target
        for points in range(own.min(), target):
            rolling = reached[points] * tables[:, turn_starts + np.maximum(points - own, 0)]
            reached[points] -= rolling
            rolling /= len(FACES)
            for gain in GAINS:
                outcome = reached[points + gain] if gain else busts
                outcome += rolling
        return reached[:target], reached[target:].sum(axis=0), busts

    # Simulated games

    def play(self, first: Table, second: Table, games: int, rng: np.random.Generator) -> Numbers:
        target, rolls = self.target, np.stack([first[1], second[0]]).ravel()
        gains, shares, playing = np.array(GAINS, np.int16), np.zeros(games), np.arange(games)
        seat, own, other, turn = np.zeros((4, games), np.int16)
        while len(playing):
            gain = gains.take(throw(rng, len(playing)))
            turn = (turn + gain) * (gain > 0)
            if (has_won := own + turn >= target).any():
                shares[playing[has_won]] = 1 - seat[has_won]
                going_on = np.flatnonzero(~has_won)
                playing = playing.take(going_on)
                seat, own, other, turn = (part.take(going_on) for part in (seat, own, other, turn))
            place = ((seat * target + own) * target + other).astype(np.int32) * target + turn
            ends = ~rolls.take(place) | (turn == 0)
            # Swap the players in games whose turn has ended. Arithmetic is faster than np.where.
            own, other = own + (other - own) * ends, other + (own + turn - other) * ends
            seat, turn = seat ^ ends, turn * ~ends
        return shares
