"""What a student writes for Spider, and the answers that the rules give."""

from ...model.dice import FACES
from ...presenters.exercise import Case, Exercise, Function
from .rules import EYES, Spider


def new_part(die: int, has_body: bool, legs: int, eyes: int) -> str:
    before = Spider(body=has_body, legs=legs, eyes=eyes)
    after = before.after(die)
    if after == before:
        return "nothing"
    return "leg" if after.legs > legs else "eye" if after.eyes > eyes else "body"


def is_finished(has_body: bool, legs: int, eyes: int) -> bool:
    return Spider(body=has_body, legs=legs, eyes=eyes).complete


def _spiders() -> list[Case]:
    most_legs = Spider().legs_wanted
    begun = [(True, legs, eyes) for legs in range(most_legs + 1) for eyes in range(EYES + 1)]
    return [(False, 0, 0), *begun]


def _throws() -> list[Case]:
    return [(die, *spider) for spider in _spiders() if not is_finished(*spider) for die in FACES]


EXERCISE = Exercise(
    (
        Function(
            new_part,
            "die is the number thrown. has_body is True or False, and legs and eyes are how many "
            'the spider has so far. Return what the die draws: "body", "leg", "eye" or "nothing". '
            "Only a 6 draws the body, and nothing else is drawn before it. Then a 3 or 4 draws a "
            "leg, up to 6 legs, and a 1 draws an eye, up to 2 eyes.",
            [
                (3, False, 0, 0),
                (6, False, 0, 0),
                (6, True, 0, 0),
                (4, True, 2, 0),
                (1, True, 2, 1),
                (1, True, 2, 2),
                (3, True, 6, 1),
            ],
            _throws,
        ),
        Function(
            is_finished,
            "has_body is True or False, and legs and eyes are how many the spider has. Return "
            "True if it has its body, 6 legs and 2 eyes, and False if not.",
            [(True, 6, 2), (True, 6, 1), (True, 5, 2)],
            _spiders,
        ),
    ),
    sample_seed=5780,
)
