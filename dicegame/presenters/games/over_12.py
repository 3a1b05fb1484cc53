"""Over 12 in words."""

from ...model.game import Options
from ...model.games.over_12 import TARGET, Over12
from ...model.words import running_sum
from ..presenter import Presenter
from ..scene import Counters, stakes


class Over12Presenter(Presenter[Over12]):
    def rules(self, options: Options) -> list[str]:
        return [
            "Roll one die as often as you like, adding up the rolls.",
            f"Stay when you wish, and the sum is your score. Exactly {TARGET} ends your turn.",
            f"Go over {TARGET} and you score 0.",
            "The highest score wins.",
        ]

    def explain(self, turn: Over12) -> str:
        total = running_sum(turn.points, turn.dice[0])
        if turn.points > TARGET:
            return f"{total}, which is over {TARGET}."
        if turn.points == TARGET:
            return f"{total}, right on target!"
        return f"{total}, which is {TARGET - turn.points} short of {TARGET}."

    def centrepiece(self, turn: Over12) -> Counters:
        return stakes(turn.score(), 0) if turn.over else stakes(0, turn.points)


PRESENTER = Over12Presenter
