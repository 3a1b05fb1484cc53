"""Odd/Even in words."""

from ...model.game import Options
from ...model.games.odd_even import OddEven, worth
from ...model.words import added_up
from ..presenter import Presenter
from ..scene import Die


class OddEvenPresenter(Presenter[OddEven]):
    places_matter = False
    keep_rule = "odd dice must be kept, and at least one even die thrown"

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw four dice. Each even die is added to your score and each odd die is subtracted.",
            "You may throw any of your even dice again, together, once. Odd dice stay as they are.",
            "The new faces stand, even if they are worse.",
            "The highest score wins, even when it is 0 or less.",
        ]

    def explain(self, turn: OddEven) -> str:
        return f"Evens add, odds subtract: {added_up(map(worth, turn.dice)).replace('+ -', '- ')}"

    def prompt(self, turn: OddEven, name: str) -> str:
        return f"{name}, roll even dice again, once, or stay?"

    def dice(self, turn: OddEven) -> tuple[Die, ...]:
        return tuple(Die(face, f"{worth(face):+}", worth(face) > 0) for face in turn.dice)


PRESENTER = OddEvenPresenter
