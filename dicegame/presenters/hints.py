"""A hint in words: the reason, why any other moves are as good, and then the numbers."""

from collections import Counter
from typing import Any, NamedTuple

from ..coach.advice import Advice
from ..coach.solver import TOLERANCE, WIN, outcomes
from ..model.dice import IN_HAND
from ..model.match import Match
from ..model.moves import STAY, Move
from ..model.players import Names
from ..model.turn import Turn
from ..model.words import counted, listed
from .contenders import Contender, leader_among
from .lookup import presenter_for
from .odds import meaning, why_no_odds
from .reasons import Group, Question, Reason

MAX_LINES, MAX_NAMED = 3, 2


class Line(NamedTuple):
    move: str
    value: str
    share: float  # of its bar
    is_best: bool


class Hint(NamedTuple):
    sentence: str
    groups: tuple[Group, ...] = ()
    tie: str = ""
    heading: str = ""  # what the numbers are
    lines: tuple[Line, ...] = ()


def hint_from(match: Match, advice: Advice, names: Names, played: Move | None = None) -> Hint:
    """`played` is the move that was in fact made, when the hint is on a past position."""
    presenter, state, best = presenter_for(match.listing), advice.state, advice.best
    if best is not None and len(state.moves()) == 1:
        sentence = f"{presenter.move_name(state, best)}: it is your only move."
        lines = _lines(advice, {presenter.move_name(state, best): best})
        heading = meaning(match, advice.method) if lines else ""
        return Hint(
            sentence, (), "With no choice to make, this is not counted as a hint.", heading, lines
        )
    if best is None or advice.method.no_odds:
        return Hint(why_no_odds(advice.method))
    ranked = [move for tier in advice.tiers() for move in tier]
    rivals = [Contender(s, names[s], turn) for s, turn in enumerate(state.turns) if s != state.seat]
    yet_to_play = 0 if state.round else len(state.waiting) - 1
    question = Question(
        state.turn, best, ranked[1:], rivals, leader_among(state, names), yet_to_play
    )
    reason = _settled_already(question, advice) or presenter.reason(question)
    # Moves that only swap two dice of the same face are one move to a player.
    named: dict[str, Move] = {}
    for move in ranked:
        named.setdefault(presenter.move_name(state, move), move)
    equal = {name: move for name, move in named.items() if move != best and not advice.loss(move)}
    tie = equal and (presenter.why_equal(question) or _why_equal(question, advice, equal))
    heading = meaning(match, advice.method)
    if advice.method.rule_of_thumb:
        heading = f'No exact odds here. The rule of thumb is "{advice.method.rule_of_thumb}".'
    sentence = f"{presenter.move_name(state, best)}: {reason.because}."
    if played:
        name = presenter.move_name(state, played)
        named = {presenter.move_name(state, best): best, name: played}
        tie = f'{names[state.seat]} played "{name}" here.'
    return Hint(sentence, reason.groups, tie or "", heading, _lines(advice, named))


def _chance(advice: Advice, move: Move) -> float | None:
    is_contest = advice.method.exact and advice.method.measure == WIN and advice.state.turns[1:]
    return advice.values[move] if is_contest else None


def _settled_already(question: Question[Any], advice: Advice) -> Reason | None:
    """The reason, when the scores alone give it."""
    leader, turn, chance = question.leader, question.turn, _chance(advice, question.move)
    yours = (Group("Your dice", (turn.dice,)),)
    if leader and chance == 0:
        return Reason(f"no dice can catch {leader.name}'s {leader.score} now", yours)
    if question.move != STAY or chance != 1 or advice.state.round or question.yet_to_play:
        return None
    if leader is None:
        return Reason(f"your {turn.score()} is the only score, and nobody is left to play", yours)
    lead = f"your {turn.score()} beats {leader.name}'s {leader.score}"
    if turn.score() == leader.score:
        lead = f"your dice beat {leader.name}'s on the tie-break"
    return Reason(f"{lead}, and nobody is left to play", yours)


def _why_equal(question: Question[Any], advice: Advice, equal: dict[str, Move]) -> str:
    names = list(equal)
    others = listed((f'"{name}"' for name in names), "or")
    if len(names) > MAX_NAMED:
        others = f'"{names[0]}", or any of {counted(len(names) - 1, "other move")},'
    chance, turn = _chance(advice, question.move), question.turn
    if not advice.method.exact:
        why = "the rule of thumb gives them the same points"
    elif chance is not None and chance <= TOLERANCE[WIN]:
        why = "none of them can win" if chance == 0 else "none wins even once in a million"
    elif chance is not None and chance >= 1 - TOLERANCE[WIN]:
        why = "you win either way"
    elif all(_scores(turn, move) == _scores(turn, question.move) for move in equal.values()):
        why = "every score is just as likely after it"
    elif advice.method.measure == WIN:
        why = "it leads to other scores, but to as many wins"
    else:
        why = "what it risks and what it could gain cancel out"
    return f"{others} is as good: {why}."


def _scores(turn: Turn, move: Move) -> dict[int | None, float] | Move:
    """The chance of each final score after the move. If that takes more moves, only the move."""
    played, chances = turn.play(move), Counter[int | None]()
    for faces, chance in outcomes(played.dice.count(IN_HAND)):
        landed = played.land(faces) if faces else played
        if not landed.over or landed.next_turn():
            return move
        chances[landed.score()] += round(chance * 6**7)
    return dict(chances)


def _lines(advice: Advice, named: dict[str, Move]) -> tuple[Line, ...]:
    """The leading moves, and among them the best that is worse, if there is one."""
    if not advice.method.exact:
        return ()
    shown = list(named.items())[:MAX_LINES]
    worse = [(name, move) for name, move in named.items() if advice.loss(move)]
    if worse and worse[0] not in shown:
        shown[-1] = worse[0]
    values = [advice.values[move] for _, move in shown]
    whole = 1 if advice.method.measure == WIN else max(*map(abs, values), 1)
    return tuple(
        Line(name, text, max(0, value) / whole, not advice.is_slip(move))
        for (name, move), value, text in zip(
            shown, values, figures(values, advice.method.measure), strict=True
        )
    )


def figures(values: list[float], measure: str) -> list[str]:
    """The values with the fewest decimals that keep them apart, and apart from a certainty."""
    different: list[float] = []
    for value in [*values, *([0.0, 1.0] if measure == WIN else [])]:
        if all(abs(value - other) > TOLERANCE[measure] for other in different):
            different.append(value)
    forms = [f".{n}%" for n in range(5)] if measure == WIN else [f".{n}f" for n in range(1, 4)]
    for form in forms:
        if len({format(value, form) for value in different}) == len(different):
            break
    nearest = [min(different, key=lambda other: abs(value - other)) for value in values]
    return [format(abs(value) if measure == WIN else value, form) for value in nearest]
