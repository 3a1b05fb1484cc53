"""Bunco in words."""

from ...model.game import Options
from ...model.games.bunco import Bunco
from ..presenter import Presenter
from ..scene import Counters, Die


class BuncoPresenter(Presenter[Bunco]):
    places_matter = False
    keep_rule = "hold one to five dice, and the rest are thrown"

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw six dice. Each die that shows your seat number scores a point.",
            "So player 1 rolls for 1s, player 2 for 2s, and so on.",
            "Then stay, or hold one to five dice and throw the rest, once.",
            "The highest score wins.",
        ]

    def explain(self, turn: Bunco) -> str:
        if turn.score() == 1:
            return f"1 die shows a {turn.number}, this player's seat number."
        return f"{turn.score()} dice show a {turn.number}, this player's seat number."

    def prompt(self, turn: Bunco, name: str) -> str:
        return f"{name}, hold your {turn.number}s and roll the rest, or stay"

    def dice(self, turn: Bunco) -> tuple[Die, ...]:
        return tuple(Die(f, "+1", True) if f == turn.number else Die(f) for f in turn.dice)

    def centrepiece(self, turn: Bunco) -> Counters:
        return Counters((("Rolling for", f"{turn.number}s"),))


PRESENTER = BuncoPresenter
