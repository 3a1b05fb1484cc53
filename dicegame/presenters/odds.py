"""The coach's hints and reviews in words and figures."""

from typing import NamedTuple

from ..coach.advice import Advice
from ..coach.rating import Decision
from ..coach.review import PlayerReview, Review
from ..coach.solver import TOLERANCE, WIN, Method
from ..model.match import Match
from ..model.moves import Move
from ..model.words import listed
from .lookup import presenter_for

MOST_LINES, LONGEST_LINE = 3, 30
NO_ODDS = "No odds for this game"
ACCOUNT = ("Start", "Luck", "Choices", "Others", "End", "Best moves")


class Line(NamedTuple):
    moves: str
    value: str


def meaning(match: Match, method: Method) -> str:
    """What the numbers are."""
    if method.no_odds:
        return NO_ODDS
    if method.measure != WIN:
        return "Expected final score"
    return (match.solo and presenter_for(match.listing).solo_goal) or "Chance to win"


def why_no_odds(method: Method) -> str:
    return f"The coach has no odds for this game: {method.no_odds}."


# Hints


def hint_heading(match: Match, advice: Advice) -> str:
    if advice.method.rule_of_thumb:
        return f"Rule of thumb: {advice.method.rule_of_thumb}"
    return meaning(match, advice.method)


def hint_lines(match: Match, advice: Advice) -> list[Line]:
    """The leading moves with their numbers. There are none when there are no odds."""
    if advice.best is None or advice.method.no_odds:
        return []
    if not advice.method.exact:
        return [Line(_name_moves(match, advice, [advice.best]), "not exact")]
    tiers = advice.tiers()[:MOST_LINES]
    values = _figures([advice.values[tier[0]] for tier in tiers], advice.method.measure)
    return [Line(_name_moves(match, advice, t), v) for t, v in zip(tiers, values, strict=True)]


def _name_moves(match: Match, advice: Advice, equal: list[Move]) -> str:
    presenter = presenter_for(match.listing)
    names = list(dict.fromkeys(presenter.move_name(advice.state, move) for move in equal))
    if len(names) == 1:
        return names[0]
    if advice.needless_risks:
        return f"{names[0]}: as good, and safer"
    if len(equal) == len(advice.values):
        return "All moves are equal"
    together = f"{listed(names, 'or')} (equal)"
    return (
        together if len(together) <= LONGEST_LINE else f"{names[0]} ({len(names) - 1} more equal)"
    )


def _figures(values: list[float], measure: str) -> list[str]:
    """The values with the fewest decimals that keep them apart, and apart from a certainty."""
    certain = [0.0, 1.0] if measure == WIN else []
    different = values + [c for c in certain if all(abs(c - v) > TOLERANCE[WIN] for v in values)]
    forms = [f".{n}%" for n in range(5)] if measure == WIN else [f".{n}f" for n in range(1, 4)]
    for form in forms:
        if len({format(value, form) for value in different}) == len(different):
            break
    return [format(abs(value) if measure == WIN else value, form) for value in values]


# Reviews


def figure(method: Method, value: float, sign: str = "") -> str:
    """A value, or with `sign` as `+` a change in one."""
    if not method.exact:
        return "-"
    # Adding 0.0 turns a rounded -0.0 into 0.0.
    if method.measure == WIN:
        return f"{round(value, 3) + 0.0:{sign}.1%}"
    return f"{round(value, 1) + 0.0:{sign}.1f}"


def accuracy(review: Review, player: PlayerReview) -> str:
    rating = player.rating
    if not rating.decisions:
        return "-" if review.method.no_odds else "none mattered"
    return f"{rating.best_moves}/{rating.decisions}, {rating.best_share:.0%}"


def account(review: Review, player: PlayerReview) -> list[str]:
    """A player's figures, under the headings in `ACCOUNT`."""
    changes = [
        figure(review.method, value, "+") for value in (player.luck, player.choices, player.rivals)
    ]
    start, end = figure(review.method, player.start), figure(review.method, player.end)
    return [start, *changes, end, accuracy(review, player)]


def cost(review: Review, decision: Decision) -> str:
    if decision.is_slip and not decision.loss:
        return "needless risk"
    return figure(review.method, -decision.loss, "+")


def played_and_best(review: Review, decision: Decision) -> tuple[str, str]:
    presenter, step = presenter_for(review.match.listing), review.match.steps[decision.number - 1]
    played = presenter.move_name(step.before, step.move)
    return played, presenter.move_name(step.before, decision.best)


def why_no_chart(review: Review) -> str:
    if review.method.no_odds:
        return why_no_odds(review.method)
    return (
        "The coach has no exact odds here, so there is no chart. "
        f'Moves are compared with a rule of thumb: "{review.method.rule_of_thumb}".'
    )


def no_slips(review: Review) -> str:
    """What to say when no decision is known to have cost anything."""
    if review.method.no_odds:
        return "With no odds, the decisions cannot be judged."
    if not review.decisions:
        return "None: no choice made any difference, so it was all luck."
    return "None: every move was as good as any that the coach knows."
