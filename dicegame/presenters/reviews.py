"""Puts a review into words and figures."""

from ..coach.rating import Decision
from ..coach.review import Review
from ..coach.solver import WIN, Method
from ..model.dice import Dice
from ..model.words import counted
from .hints import figures
from .lookup import presenter_for
from .odds import meaning, why_no_odds

ACCOUNT = ("Start", "Luck", "Choices", "Others", "End", "Best moves")
MIN_GOOD_PLAY_SHARE = 2 / 3  # the share of choices that must be the best move
MIN_NOTABLE_LUCK = 0.1  # as a fraction of a win, or of the expected score
COSTLY_LOSS = 0.25  # a slip that gives away this much of the best move's value is never good play


def figure(method: Method, value: float, sign: str = "") -> str:
    """Formats a value. Pass `sign="+"` to format a change in a value."""
    if not method.exact:
        return "-"
    # Adding 0.0 turns a rounded -0.0 into 0.0.
    if method.measure == WIN:
        return f"{round(value, 3) + 0.0:{sign}.1%}"
    return f"{round(value, 1) + 0.0:{sign}.1f}"


def chart_title(review: Review) -> str:
    """Returns the chart's title. After a tie, "share of the win" is clearer than "chance"."""
    is_shared = review.match.over and len(review.match.winners) != 1 and not review.match.solo
    if is_shared and review.method.measure == WIN and review.method.exact:
        return "Expected share of the win"
    return meaning(review.match, review.method)


def verdict_on(review: Review, seat: int, name: str) -> str:
    """Returns a summary of a player's choices and luck."""
    rating = review.players[seat].rating
    best, made = rating.best_moves, rating.decisions
    if review.method.no_odds:
        return f"{name}'s choices cannot be judged without odds."
    if not made:
        choices = f"{name} had no choice that mattered."
    elif best == made:
        choices = f"{name} played perfectly, in {counted(made, 'choice')} that mattered."
    elif made == 1:
        choices = f"{name} can do better: one choice mattered, and it was not the best."
    elif best / made >= MIN_GOOD_PLAY_SHARE and _made_a_costly_slip(review, seat):
        choices = f"{name} made the best move in {best} of {made} choices, but a slip cost a lot."
    elif best / made >= MIN_GOOD_PLAY_SHARE:
        choices = f"{name} played well: the best move in {best} of {made} choices."
    else:
        choices = f"{name} can do better: the best move in {best} of {made} choices."
    return f"{choices} {_luck(review, seat, name)}".strip()


def _made_a_costly_slip(review: Review, seat: int) -> bool:
    return review.method.exact and any(
        decision.seat == seat
        and decision.loss > COSTLY_LOSS * abs(decision.advice.values[decision.best])
        for decision in review.decisions
    )


def _luck(review: Review, seat: int, name: str) -> str:
    """Describes the effect of everyone's dice, without ever contradicting the game's result."""
    player, method, match = review.players[seat], review.method, review.match
    if not method.exact:
        return ""
    sign = -1 if method.lowest_wins else 1
    luck, went_well = sign * player.luck, sign * (player.end - player.start) > 0
    if match.over and not match.solo:
        went_well = seat in match.state.winners()
    if abs(luck) < MIN_NOTABLE_LUCK * (1 if method.measure == WIN else max(abs(player.start), 1)):
        return "Good and bad luck were about even."
    if went_well == (luck > 0):
        return f"Luck was on {name}'s side." if went_well else f"Luck was against {name}."
    if abs(player.choices + player.rivals) > abs(luck):
        return "Choices mattered more than luck."
    return ""


def account(review: Review, seat: int) -> list[str]:
    """Returns a player's figures, one for each heading in `ACCOUNT`."""
    player, method = review.players[seat], review.method
    changes = [figure(method, value, "+") for value in (player.luck, player.choices, player.rivals)]
    best_moves = f"{player.rating.best_moves} of {player.rating.decisions}"
    return [
        figure(method, player.start),
        *changes,
        _end(review, seat),
        best_moves if player.rating.decisions else "-",
    ]


def _end(review: Review, seat: int) -> str:
    match, winners = review.match, review.match.state.winners
    if not match.over or match.solo or review.method.measure != WIN:
        return figure(review.method, review.players[seat].end)
    if seat not in winners():
        return "Lost" if winners() else "No winner"
    return "Won" if len(winners()) == 1 else "Shared"


def cost(review: Review, decision: Decision) -> str:
    """Returns a phrase saying what a slip cost."""
    advice, played = decision.advice, review.match.steps[decision.number - 1].move
    if not decision.loss:
        return "A needless risk, at the same odds"
    if not advice.method.exact:
        return "Against the rule of thumb"
    values = [advice.values[decision.best], advice.values[played]]
    best, had = figures(values, advice.method.measure)
    if advice.method.measure == WIN:
        return f"{meaning(review.match, advice.method)} fell from {best} to {had}"
    return f"Expected score went from {best} to {had}"


def played_and_best(review: Review, decision: Decision) -> tuple[str, str]:
    presenter, step = presenter_for(review.match.listing), review.match.steps[decision.number - 1]
    played = presenter.move_name(step.before, step.move)
    return played, presenter.move_name(step.before, decision.best)


def position_of(review: Review, decision: Decision) -> tuple[Dice, str]:
    """Returns the player's dice and what they had, or the dice thrown if they had none yet."""
    step = review.match.steps[decision.number - 1]
    turn = step.before.turn
    holding = presenter_for(review.match.listing).holding(turn)
    if turn.dice or not step.thrown:
        return turn.dice, holding
    return step.after.dice, f"rolled {holding}".strip()


def why_no_chart(review: Review) -> str:
    if review.method.no_odds:
        return why_no_odds(review.method)
    return (
        "The coach has no exact odds here, so there is no chart. "
        f'Moves are compared with a rule of thumb: "{review.method.rule_of_thumb}".'
    )


def no_slips(review: Review) -> str:
    """Returns the message for when no decision is known to have cost anything."""
    if review.method.no_odds:
        return "With no odds, the decisions cannot be judged."
    if not review.decisions:
        return "None: no choice made any difference, so it was all luck."
    return "None: every move was as good as any that the coach knows."
