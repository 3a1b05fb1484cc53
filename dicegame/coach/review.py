"""A game looked back on: every decision against the best one, and luck apart from choice."""

from collections import Counter
from typing import NamedTuple

from ..model.dice import FACES, faces_at
from ..model.match import Match
from ..model.phrases import move_in_words
from .advice import meaning
from .coach import Coach
from .solver import WIN, Outlook

ACCOUNT = ("Start", "Luck", "Choices", "Others", "End", "Best moves")


class Decision(NamedTuple):
    number: int  # of the move, from 1
    seat: int
    played: str
    best: str
    loss: float


class PlayerReview(NamedTuple):
    """`start + luck + choices + rivals` is `end`."""

    name: str
    start: float
    luck: float
    choices: float  # what the player's own moves changed
    rivals: float  # what the others' moves changed
    end: float
    decisions: int
    best_moves: int
    given_away: float
    faces: tuple[int, ...]

    @property
    def best_share(self) -> float | None:
        return self.best_moves / self.decisions if self.decisions else None

    @property
    def accuracy(self) -> str:
        if not self.decisions:
            return "no choices"
        return f"{self.best_moves}/{self.decisions}, {self.best_share:.0%}"


class Review(NamedTuple):
    measure: str
    meaning: str
    rule_of_thumb: str  # if there is one, there is no chart and no value is known
    chart: list[Outlook]  # before any move, and after each
    decisions: list[Decision]
    players: list[PlayerReview]

    def costliest(self, count: int) -> list[Decision]:
        slips = [decision for decision in self.decisions if decision.loss]
        return sorted(slips, key=lambda decision: -decision.loss)[:count]

    def account(self, player: PlayerReview) -> list[str]:
        """A player's figures, under the headings in `ACCOUNT`."""
        changes = [self.figure(v, "+") for v in (player.luck, player.choices, player.rivals)]
        return [self.figure(player.start), *changes, self.figure(player.end), player.accuracy]

    @property
    def no_slips(self) -> str:
        """What to say when no decision cost anything."""
        if not self.decisions:
            return "None: there was nothing to decide, so it was all luck."
        return "None: every move was as good as any that the coach knows."

    def figure(self, value: float, sign: str = "") -> str:
        """A value, or with `sign` as `+` a change in one."""
        if self.rule_of_thumb:
            return "-"
        # Adding 0.0 turns a rounded -0.0 into 0.0.
        if self.measure == WIN:
            return f"{round(value, 3) + 0.0:{sign}.1%}"
        return f"{round(value, 1) + 0.0:{sign}.1f}"


def review(coach: Coach, match: Match) -> Review:
    solver, seats = coach.solver(match), range(len(match.players))
    exact = not solver.rule_of_thumb
    chart = [solver.outlook(match.opening)] if exact else []
    own, rivals = [0.0 for _ in seats], [0.0 for _ in seats]
    faces: list[Counter[int]] = [Counter() for _ in seats]
    decisions = []
    for number, (before, move, thrown, after, _) in enumerate(match.steps, start=1):
        faces[before.seat].update(faces_at(after.dice, thrown))
        if len(before.moves()) > 1:
            advice = coach.advise(match, before)
            played, best = move_in_words(before, move), move_in_words(before, advice.best)
            decisions.append(Decision(number, before.seat, played, best, advice.loss(move)))
        if exact:
            chosen = solver.outlook(before.play(move))
            for seat in seats:
                (own if seat == before.seat else rivals)[seat] += chosen[seat] - chart[-1][seat]
            chart.append(solver.outlook(after))

    def player(seat: int) -> PlayerReview:
        start, end = (chart[0][seat], chart[-1][seat]) if exact else (0.0, 0.0)
        losses = [decision.loss for decision in decisions if decision.seat == seat]
        return PlayerReview(
            match.names[seat],
            start,
            luck=end - start - own[seat] - rivals[seat],
            choices=own[seat],
            rivals=rivals[seat],
            end=end,
            decisions=len(losses),
            best_moves=losses.count(0.0),
            given_away=sum(losses) if exact else 0.0,
            faces=tuple(faces[seat][face] for face in FACES),
        )

    players = list(map(player, seats))
    return Review(solver.measure, meaning(solver), solver.rule_of_thumb, chart, decisions, players)
