"""Midnight in words."""

from ...model.game import Options
from ...model.games.midnight import NEEDED, Midnight
from ...model.words import added_up
from ..presenter import Presenter
from ..scene import Die


def places_of_needed(turn: Midnight) -> list[int]:
    """The places of the 1 and the 4, taking locked dice first."""
    places = turn.held + turn.just_thrown
    return [next(p for p in places if turn.dice[p] == f) for f in NEEDED if f in turn.dice]


class MidnightPresenter(Presenter[Midnight]):
    places_matter = False
    keep_rule = "keep at least one of the dice just thrown; to keep them all, stay"

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw six dice. Keep at least one and throw the rest, or stay with them all.",
            "Kept dice are locked. After every throw you must keep at least one more.",
            "If your final six hold a 1 and a 4, the other four are your score. "
            "If not, you score 0.",
            "The highest score wins.",
        ]

    def explain(self, turn: Midnight) -> str:
        missing = turn.missing()
        if len(missing) == 2:
            return "No 1 and no 4, so the dice score 0."
        if missing:
            return f"No {missing[0]}, so the dice score 0."
        needed = places_of_needed(turn)
        others = [face for place, face in enumerate(turn.dice) if place not in needed]
        return f"With the 1 and the 4, the others score {added_up(others)}"

    def prompt(self, turn: Midnight, name: str) -> str:
        return f"{name}, keep at least one die and roll the rest, or stay"

    def dice(self, turn: Midnight) -> tuple[Die, ...]:
        def shown(place: int, face: int) -> Die:
            if place in places_of_needed(turn):
                return Die(face, f"The {face}")
            return Die(face) if turn.missing() else Die(face, f"+{face}", True)

        return tuple(shown(p, f)._replace(locked=p in turn.held) for p, f in enumerate(turn.dice))


PRESENTER = MidnightPresenter
