"""Puts a hint into words: the reason, why any other moves are as good, and the numbers."""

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

MAX_LINES, MAX_NAMED_MOVES = 3, 2


class Line(NamedTuple):
    move: str
    value: str
    share: float  # the bar's length, from 0 to 1
    is_best: bool


class Hint(NamedTuple):
    sentence: str
    groups: tuple[Group, ...] = ()
    tie: str = ""
    heading: str = ""  # what the numbers are
    lines: tuple[Line, ...] = ()


def hint_from(match: Match, advice: Advice, names: Names, played: Move | None = None) -> Hint:
    """Returns the hint. For a past position, `played` is the move that was actually made."""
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
    reason = _reason_if_decided(question, advice) or presenter.reason(question)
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


def _win_chance(advice: Advice, move: Move) -> float | None:
    is_contest = advice.method.exact and advice.method.measure == WIN and advice.state.turns[1:]
    return advice.values[move] if is_contest else None


def _reason_if_decided(question: Question[Any], advice: Advice) -> Reason | None:
    """Returns a reason if the scores alone already decide the game, or else None."""
    leader, turn, chance = question.leader, question.turn, _win_chance(advice, question.move)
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
    if len(names) > MAX_NAMED_MOVES:
        others = f'"{names[0]}", or any of {counted(len(names) - 1, "other move")},'
    chance, turn = _win_chance(advice, question.move), question.turn
    if not advice.method.exact:
        why = "the rule of thumb gives them the same points"
    elif chance is not None and chance <= TOLERANCE[WIN]:
        why = "none of them can win" if chance == 0 else "none wins even once in a million"
    elif chance is not None and chance >= 1 - TOLERANCE[WIN]:
        why = "you win either way"
    elif all(
        _score_chances(turn, move) == _score_chances(turn, question.move) for move in equal.values()
    ):
        why = "every score is just as likely after it"
    elif advice.method.measure == WIN:
        why = "it leads to other scores, but to as many wins"
    else:
        why = "what it risks and what it could gain cancel out"
    return f"{others} is as good: {why}."


def _score_chances(turn: Turn, move: Move) -> dict[int | None, float] | Move:
    """Returns each final score's relative chance, or the move itself if more moves could follow."""
    played, chances = turn.play(move), Counter[int | None]()
    for faces, chance in outcomes(played.dice.count(IN_HAND)):
        landed = played.land(faces) if faces else played
        if not landed.over or landed.next_turn():
            return move
        chances[landed.score()] += round(chance * 6**7)
    return dict(chances)


def _lines(advice: Advice, named: dict[str, Move]) -> tuple[Line, ...]:
    """Returns lines for the top moves, including the best of the worse moves, if there is one."""
    if not advice.method.exact:
        return ()
    shown = list(named.items())[:MAX_LINES]
    worse = [(name, move) for name, move in named.items() if advice.loss(move)]
    if worse and worse[0] not in shown:
        shown[-1] = worse[0]
    values = [advice.values[move] for _, move in shown]
    full_bar = 1 if advice.method.measure == WIN else max(*map(abs, values), 1)
    return tuple(
        Line(name, text, max(0, value) / full_bar, not advice.is_mistake(move))
        for (name, move), value, text in zip(
            shown, values, figures(values, advice.method.measure), strict=True
        )
    )


def figures(values: list[float], measure: str) -> list[str]:
    """Formats the values with the fewest decimals that tell them apart, and from 0% and 100%."""
    distinct: list[float] = []
    for value in [*values, *([0.0, 1.0] if measure == WIN else [])]:
        if all(abs(value - other) > TOLERANCE[measure] for other in distinct):
            distinct.append(value)
    specs = [f".{n}%" for n in range(5)] if measure == WIN else [f".{n}f" for n in range(1, 4)]
    for spec in specs:
        if len({format(value, spec) for value in distinct}) == len(distinct):
            break
    nearest = [min(distinct, key=lambda other: abs(value - other)) for value in values]
    return [format(abs(value) if measure == WIN else value, spec) for value in nearest]
