"""Twenty-One in words."""

from typing import cast

from ...model.game import Options
from ...model.games.twenty_one import LIMIT, PASSES, TwentyOne
from ...model.moves import PASS, Move
from ...model.players import Names
from ...model.state import State
from ..presenter import Presenter
from ..scene import PASS_FACE, ByRound, Die, Gauge, Standing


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

    def summary(self, state: State, names: Names) -> str:
        players = zip(names, cast("tuple[TwentyOne, ...]", state.turns), strict=True)
        first, second = (f"{name} total roll {t.score()} passes {t.passes}" for name, t in players)
        return f"\n{first}\t|\t {second}\n".expandtabs()

    def verdict(self, winner: str) -> str:
        return f"{winner} won!"


class TwentyOnePresenter(Presenter[TwentyOne]):
    script = Sheet()

    def rules(self, options: Options) -> list[str]:
        return [
            "Two players take turns with one die. Each roll is added to your total.",
            f"The first to reach {LIMIT} or more loses at once, and the other player wins.",
            f"You have {PASSES} passes. A pass skips your roll, so your total stays as it is.",
            "When your passes are gone, the die is rolled for you.",
        ]

    def headline(self, turn: TwentyOne, name: str) -> str:
        return f"{name} rolled a {turn.dice[0]}" if turn.dice else f"{name} passed the roll"

    def explain(self, turn: TwentyOne) -> str:
        if not turn.dice:
            return f"The total stays at {turn.score()}."
        if turn.ends_game():
            return f"That makes {turn.score()}, and {LIMIT} or more loses."
        return f"That makes {turn.score()}."

    def opening_prompt(self, turn: TwentyOne, name: str) -> str:
        if PASS in turn.moves():
            return f"{name}, pass or roll?"
        return f"{name}, no passes left: the die rolls for you"

    def dice(self, turn: TwentyOne) -> tuple[Die, ...]:
        return (Die(turn.dice[0] if turn.dice else PASS_FACE),)

    def standing(self, turn: TwentyOne) -> Standing:
        passes, total = Gauge("Passes", turn.passes, PASSES), Gauge("Total", turn.score(), LIMIT)
        return Standing(str(turn.score()), tokens=passes, track=total)

    def why_not(self, turn: TwentyOne, move: Move) -> str:
        return "there are no passes left" if move == PASS else ""

    def history(self, state: State) -> ByRound:
        return ByRound()


PRESENTER = TwentyOnePresenter
