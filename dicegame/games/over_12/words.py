"""The text that players see in Over 12."""

from ...model.dice import FACES
from ...model.game import Options
from ...model.moves import ROLL, STAY
from ...model.words import running_sum
from ...presenters.contenders import Contender, dice_thrown_in
from ...presenters.presenter import Example, Presenter
from ...presenters.reasons import Question, Reason, ways_after
from ...presenters.scene import BUSTED, Counters, Die, Hand, Moment, stakes
from .rules import TARGET, Over12


class Over12Presenter(Presenter[Over12]):
    perfect_score = TARGET

    def rules(self, options: Options) -> list[str]:
        return [
            "Roll one die as often as you like, adding up the rolls.",
            f"Stay when you wish, and the sum is your score. Exactly {TARGET} ends your turn.",
            f"Go over {TARGET} and you score 0.",
            "The highest score wins.",
        ]

    def example(self, options: Options) -> Example:
        text = "4 + 5 + 2 makes {score}. Stay there, as any roll but a 1 would take you over 12."
        return Example((4, 5, 2), (ROLL, ROLL, ROLL, STAY), text)

    def explain(self, turn: Over12) -> str:
        total = running_sum(turn.points, turn.dice[0])
        if turn.points > TARGET:
            return f"{total}, which is over {TARGET}."
        if turn.points == TARGET:
            return f"{total}, right on target!"
        return f"{total}, which is {TARGET - turn.points} short of {TARGET}."

    def centrepiece(self, turn: Over12) -> Counters:
        return stakes(turn.score(), 0) if turn.over else stakes(0, turn.points)

    def how_to_win(self, turn: Over12) -> str:
        return f"Nearest to {TARGET} wins"

    def opening_prompt(self, turn: Over12, name: str) -> str:
        return f"{name}'s turn: get close to {TARGET}"

    def moment(self, turn: Over12) -> Moment | None:
        if turn.points == TARGET:
            return Moment("SPOT ON!", True)
        return BUSTED if turn.points > TARGET else None

    def note(self, turn: Over12) -> str:
        return f"{turn.points}, over" if turn.points > TARGET else str(turn.points)

    def hand(self, player: Contender[Over12]) -> Hand:
        return Hand(
            player.seat, tuple(map(Die, dice_thrown_in(player.steps))), self.note(player.turn)
        )

    def why_won(self, winner: Contender[Over12], rival: Contender[Over12]) -> str:
        if not rival.score:
            return f"{winner.name} stopped on {winner.score}, and {rival.name} went over {TARGET}."
        return super().why_won(winner, rival)

    def reason(self, question: Question[Over12]) -> Reason:
        points = question.turn.points
        over = ways_after(question.turn, ROLL, lambda after: after.points > TARGET)
        groups = over.pictured(f"Over {TARGET}", "Safe", True)
        if question.move == STAY:
            return Reason(f"{over} would take you over {TARGET}", groups)
        if not over.hits:
            most = f"{points} + {max(FACES)} is only {points + max(FACES)}"
            return Reason(f"no face can take you over {TARGET}, as {most}", groups)
        if leader := question.unbeaten:
            return Reason(
                f"staying on {points} would not beat {leader.name}'s {leader.score}", groups
            )
        safe = ways_after(question.turn, ROLL, lambda after: after.points <= TARGET)
        return Reason(f"{safe} would raise your {points} safely", groups)


PRESENTER = Over12Presenter
