"""The usual shape of a game, written once: a turn each, then the scores are compared."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from .dice import IN_HAND, Dice, Places, faces_at, in_hand, lying, pick_up, put_down
from .game import Names, Options, Scores, State, leaders, with_item
from .moves import KEEP, ROLL, STAY, Move, Moves, kept_places, verb
from .scene import Centrepiece, Die, Scene, Standing, plain_dice
from .words import listed

T = TypeVar("T", bound="Turn")
Merit = tuple[int, ...] | None


@dataclass(frozen=True)
class Turn(ABC):
    """One player's turn. A game gives `dice_count`, `score`, `explain` and whatever differs."""

    dice: Dice = ()
    held: Places = ()  # the dice that sat out the latest throw
    rerolled: bool = False
    stayed: bool = False
    tally: int = 0  # whatever the game counts up from throw to throw

    dice_count: ClassVar[int]
    lowest_wins: ClassVar[bool] = False
    zero_can_win: ClassVar[bool] = False
    stay_word: ClassVar[str] = "Stay"
    keep_rule: ClassVar[str] = ""  # said when a `keep` is refused

    # For the coach; docs/adding-a-game.md explains them.
    order_matters: ClassVar[bool] = False
    horizon: ClassVar[int] = 0
    solo_goal: ClassVar[str] = ""

    # The rules

    def choices(self) -> Moves:
        """The moves on offer once the dice have been thrown."""
        return ()

    @abstractmethod
    def score(self) -> int | None:
        """What the turn scores if it ends as it stands."""

    def moves(self) -> Moves:
        if not self.dice:
            return (ROLL,)
        choices = () if self.stayed else self.choices()
        return () if choices == (STAY,) else choices

    def play(self: T, move: Move) -> T:
        return replace(self, stayed=True) if move == STAY else self.hold(kept_places(move))

    def hold(self: T, places: Places) -> T:
        """Leave these dice lying and take the others in hand."""
        dice = pick_up(self.dice, places) if places else in_hand(self.dice_count)
        return replace(self, dice=dice, held=(), rerolled=bool(self.dice))

    def land(self: T, faces: Dice) -> T:
        return replace(self, dice=put_down(self.dice, faces), held=lying(self.dice))

    def tiebreak(self) -> tuple[int, ...]:
        """What splits equal scores."""
        return ()

    @classmethod
    def merit(cls, score: int | None, tiebreak: tuple[int, ...]) -> Merit:
        """A result as something to compare: higher is better, and None wins nothing."""
        if score is None or (score == 0 and not cls.zero_can_win):
            return None
        return (-score if cls.lowest_wins else score, *tiebreak)

    @classmethod
    def wins_at_once(cls, score: int | None) -> bool:
        return False

    @classmethod
    def meets_solo_goal(cls, score: int | None) -> bool:
        return cls.wins_at_once(score)

    def gist(self) -> Hashable:
        """All that matters of the held dice. The fewer gists, the sooner the coach answers."""
        return self.dice if self.order_matters else tuple(sorted(self.dice))

    @property
    def just_thrown(self) -> Places:
        return tuple([place for place in range(len(self.dice)) if place not in self.held])

    @property
    def over(self) -> bool:
        return IN_HAND not in self.dice and not self.moves()

    # What to show

    @abstractmethod
    def explain(self) -> str:
        """Why the dice score what they do."""

    def shown_dice(self) -> tuple[Die, ...]:
        return plain_dice(self.dice, self.dice_count)

    def prompt(self) -> str:
        return "roll again or stay?"

    def centrepiece(self) -> Centrepiece:
        return None

    def stay_label(self) -> str:
        return f"{self.stay_word} with {self.score()}"

    def note(self) -> str:
        """The score as it stands, as short as can be."""
        score = self.score()
        return "no score" if score is None else str(score)

    def standing(self) -> Standing:
        score = self.score()
        shown = "-" if score is None else str(score)
        if self.over:
            return Standing(shown, "No score" if score is None else "Final")
        return Standing(shown, "So far")

    def headline(self, name: str) -> str:
        if not self.over:
            faces = faces_at(self.dice, self.just_thrown)
            return f"{name} rolled {'a ' * (len(faces) == 1)}{listed(faces)}"
        return f"{name} has no score" if self.score() is None else f"{name} scores {self.score()}"

    def why_not(self, move: Move) -> str:
        holding = any(verb(legal) == KEEP for legal in self.moves())
        return self.keep_rule if holding and verb(move) in (KEEP, ROLL) else ""


@dataclass(frozen=True)
class OneTurnEach(State):
    turns: tuple[Turn, ...]
    latest: int = 0  # the seat that moved last

    @property
    def seat(self) -> int:
        return min(self.latest + self.turns[self.latest].over, len(self.turns) - 1)

    @property
    def dice(self) -> Dice:
        return self.turns[self.latest].dice

    @property
    def lowest_wins(self) -> bool:
        return self.turns[0].lowest_wins

    @property
    def order_matters(self) -> bool:
        return self.turns[0].order_matters

    @property
    def stay_word(self) -> str:
        return self.turns[0].stay_word

    def moves(self) -> Moves:
        turn = self.turns[self.latest]
        if turn.over and turn.wins_at_once(turn.score()):
            return ()
        return self.turns[self.seat].moves()

    def play(self, move: Move) -> OneTurnEach:
        return self._with(self.seat, self.turns[self.seat].play(move))

    def land(self, faces: Dice) -> OneTurnEach:
        return self._with(self.latest, self.turns[self.latest].land(faces))

    def _with(self, seat: int, turn: Turn) -> OneTurnEach:
        return OneTurnEach(with_item(self.turns, seat, turn), seat)

    def scores(self) -> Scores:
        return tuple(turn.score() if turn.over else None for turn in self.turns)

    def merits(self) -> list[Merit]:
        return [t.merit(t.score(), t.tiebreak()) if t.over else None for t in self.turns]

    def winners(self) -> tuple[int, ...]:
        return leaders(self.merits())

    def why_not(self, move: Move) -> str:
        return self.turns[self.seat].why_not(move)

    def note(self) -> str:
        return self.turns[self.latest].note()

    def scene(self, names: Names) -> Scene:
        # A finished turn stays on the table until the next player throws.
        shown, mover = self.turns[self.latest], self.turns[self.seat]
        unplayed = Standing("-", "Yet to play" if self.moves() else "Did not play")
        return Scene(
            standings=tuple(turn.standing() if turn.dice else unplayed for turn in self.turns),
            dice=shown.shown_dice() if shown.dice else plain_dice((), shown.dice_count),
            headline=shown.headline(names[self.latest]) if shown.dice else f"{names[0]} goes first",
            detail=shown.explain() if shown.dice else "",
            prompt=mover.prompt() if mover.dice else "roll to start your turn",
            centrepiece=shown.centrepiece(),
            stay_label=mover.stay_label() if mover.dice else mover.stay_word,
        )


def one_turn_each(turn: Turn) -> Callable[[int, Options], State]:
    """The `start` of a game in which every player begins with this same turn."""
    return lambda players, options: OneTurnEach((turn,) * players)
