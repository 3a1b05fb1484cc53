"""Cee-lo in words."""

from ...model.game import Options
from ...model.games.cee_lo import CeeLo
from ..presenter import Presenter
from ..scene import Die, Target


class CeeLoPresenter(Presenter[CeeLo]):
    keep_rule = "hold at most two dice, or stay"

    def rules(self, options: Options) -> list[str]:
        return [
            "Three dice are thrown first, as the target for everyone.",
            "Throw three dice. Each that equals the target's die in the same place scores a point.",
            "Then stay, or throw one, two or all three again, once.",
            "The highest score wins.",
        ]

    def explain(self, turn: CeeLo) -> str:
        return f"Dice that match the target in the same place: {turn.score()} of 3."

    def prompt(self, turn: CeeLo, name: str) -> str:
        return f"{name}, hold your matches and roll the rest, or stay"

    def dice(self, turn: CeeLo) -> tuple[Die, ...]:
        return tuple(
            Die(face, "Match", True) if matches else Die(face)
            for face, matches in zip(turn.dice, turn.matches(), strict=True)
        )

    def centrepiece(self, turn: CeeLo) -> Target:
        return Target(turn.target)


PRESENTER = CeeLoPresenter
