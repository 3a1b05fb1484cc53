"""Hints and reviews as plain text, for the console."""

import textwrap
from collections.abc import Sequence

from ..coach.advice import Advice
from ..coach.rating import Decision
from ..coach.review import Review
from ..model.dice import FACES
from ..model.match import Match
from ..presenters import reviews
from ..presenters.hints import hint_from
from ..presenters.people import shown_names
from .text import LINE, dice_text, table


def hint_text(match: Match, advice: Advice) -> str:
    hint = hint_from(match, advice, shown_names(match.players))
    lines = [textwrap.fill(hint.sentence, LINE)]
    lines += [f"  {group.label}: {' '.join(map(dice_text, group.throws))}" for group in hint.groups]
    lines += [textwrap.fill(hint.tie, LINE), hint.heading]
    if hint.lines:
        lines.append(table([(f"{line.move}:", line.value) for line in hint.lines]))
    if advice.counts_as_hint:
        lines.append(f"  Best move: {advice.best}")
    return "\n".join(filter(None, lines))


def _decisions_text(review: Review, title: str, decisions: Sequence[Decision]) -> str:
    rows, names = (
        [("Move", "Player", "Dice", "Played", "Better", "Cost")],
        shown_names(review.match.players),
    )
    for decision in decisions:
        played, best = reviews.played_and_best(review, decision)
        dice, holding = reviews.position_of(review, decision)
        lesson = (best, reviews.cost(review, decision)) if decision.is_mistake else ("-", "-")
        rows.append(
            (
                str(decision.number),
                names[decision.seat],
                f"{dice_text(dice)} {holding}".strip(),
                played,
                *lesson,
            )
        )
    return f"{title}\n" + (table(rows, left=6) if decisions else f"  {reviews.no_slips(review)}")


def review_text(review: Review) -> str:
    names = shown_names(review.match.players)
    parts = ["\n".join(reviews.verdict_on(review, seat, name) for seat, name in enumerate(names))]
    parts.append(_decisions_text(review, "Costliest decisions", review.costliest(5)))
    if review.chart:
        rows = [
            (str(number or "start"), *(reviews.figure(review.method, value) for value in outlook))
            for number, outlook in enumerate(review.chart)
        ]
        parts.append(
            f"{reviews.chart_title(review)}, after each move\n{table([('Move', *names), *rows])}"
        )
    else:
        parts.append(textwrap.fill(reviews.why_no_chart(review), LINE))
    if review.decisions:
        parts.append(_decisions_text(review, "Every decision that mattered", review.decisions))
    luck = [(name, *reviews.account(review, seat)) for seat, name in enumerate(names)]
    parts.append("Luck or choice?\n" + table([("", *reviews.ACCOUNT), *luck]))
    faces = [(name, *map(str, p.faces)) for name, p in zip(names, review.players, strict=True)]
    parts.append("Faces thrown\n" + table([("", *(f"{face}s" for face in FACES)), *faces]))
    return "\n\n".join(parts)
