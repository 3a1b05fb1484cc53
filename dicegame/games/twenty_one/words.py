"""The text that players see in Twenty-One."""

from collections.abc import Sequence
from typing import cast

from ...model.dice import FACES
from ...model.game import Options
from ...model.moves import PASS, ROLL, Move
from ...model.players import Names
from ...model.state import State
from ...model.words import counted
from ...presenters.contenders import Contender
from ...presenters.presenter import Example, Presenter
from ...presenters.reasons import Question, Reason, Ways, ways_after
from ...presenters.scene import (
    BUSTED,
    PASS_FACE,
    ByRound,
    Die,
    Gauge,
    Hand,
    Moment,
    Scene,
    Standing,
)
from .rules import LIMIT, PASSES, TwentyOne


class Sheet:
    """Holds the prompts and messages, worded exactly as on the course sheet."""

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

    def example(self, options: Options) -> Example:
        text = "6 + 6 + 5 makes 17, so you pass once. Later a 4 takes you to {score}, and you lose."
        return Example((6, 6, 5, 4), (ROLL, ROLL, ROLL, PASS, ROLL), text)

    def headline(self, turn: TwentyOne, name: str) -> str:
        return f"{name} rolled a {turn.dice[0]}" if turn.dice else f"{name} passed the roll"

    def explain(self, turn: TwentyOne) -> str:
        if not turn.dice:
            return f"The total stays at {turn.score()}."
        if turn.ends_game():
            return f"That makes {turn.score()}, and {LIMIT} or more loses."
        return f"That makes {turn.score()}."

    def opening_prompt(self, turn: TwentyOne, name: str) -> str:
        if PASS not in turn.moves():
            return f"{name}'s turn: no passes left, so the die rolls for you"
        safe = losing_faces(turn.score()).failing
        if len(safe) == len(FACES):
            return f"{name}'s turn: pass or roll?"
        if not safe:
            return f"{name}'s turn: any roll reaches {LIMIT}. Pass?"
        if len(safe) == 1:
            return f"{name}'s turn: only a 1 is safe. Pass or roll?"
        return f"{name}'s turn: {len(safe)} or less is safe. Pass or roll?"

    def dice(self, turn: TwentyOne) -> tuple[Die, ...]:
        return (Die(turn.dice[0] if turn.dice else PASS_FACE),)

    def standing(self, turn: TwentyOne) -> Standing:
        passes, total = Gauge("Passes", turn.passes, PASSES), Gauge("Total", turn.score(), LIMIT)
        left = f"{counted(turn.passes, 'pass', 'passes')} left"
        return Standing(
            str(turn.score()), left, tokens=passes, track=total, has_lost=turn.ends_game()
        )

    def next_turn_scene(self, state: State, names: Names) -> Scene:
        """Keeps the last roll on show, because the players share one die."""
        (die,) = self.dice(self.shown(state))
        return (
            super()
            .next_turn_scene(state, names)
            ._replace(dice=(die._replace(caption="Last turn"),))
        )

    def why_not(self, turn: TwentyOne, move: Move) -> str:
        return "you have no passes left" if move == PASS else ""

    def history(self, state: State) -> ByRound:
        return ByRound()

    def how_to_win(self, turn: TwentyOne) -> str:
        return f"Don't get to {LIMIT}!"

    def moment(self, turn: TwentyOne) -> Moment | None:
        return BUSTED if turn.ends_game() else None

    def why_won(self, winner: Contender[TwentyOne], rival: Contender[TwentyOne]) -> str:
        return f"{rival.name} reached {rival.score}, and {LIMIT} or more loses."

    def deciding_hands(self, players: Sequence[Contender[TwentyOne]]) -> list[Hand]:
        return [Hand(players[1].seat, self.dice(players[1].turn))]

    def reason(self, question: Question[TwentyOne]) -> Reason:
        total, losing = question.turn.score(), losing_faces(question.turn.score())
        groups = losing.pictured("You lose", "Safe", True)
        if losing.hits:
            return Reason(f"{losing} would take you to {LIMIT} or more", groups)
        most = f"{total} + {max(FACES)} is only {total + max(FACES)}"
        return Reason(f"no face can take you to {LIMIT}, as {most}", groups)

    def why_equal(self, question: Question[TwentyOne]) -> str:
        if not losing_faces(question.turn.score()).hits:
            return "A pass is as good: it skips one roll, whether you spend it now or later."
        name = question.rivals[0].name
        return (
            f"The odds tie, as {name} can outlast your passes. But a pass gives them time to slip."
        )


def losing_faces(total: int) -> Ways:
    return ways_after(TwentyOne(total=total), ROLL, TwentyOne.ends_game)


PRESENTER = TwentyOnePresenter
