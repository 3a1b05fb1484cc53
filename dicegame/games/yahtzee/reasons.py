"""Explains the coach's choice of dice to keep, or box to fill, in Yahtzee."""

from statistics import fmean

from ...model.dice import FACES
from ...model.moves import move_arguments
from ...presenters.reasons import Group, Question, Reason, Ways, count_ways, plain_reason
from .card import BONUS_AT, FIXED, UPPER, YAHTZEE, points
from .rules import DICE, Yahtzee

LABELS = {
    "ones": "Ones",
    "twos": "Twos",
    "threes": "Threes",
    "fours": "Fours",
    "fives": "Fives",
    "sixes": "Sixes",
    "three-of-a-kind": "Three of a kind",
    "four-of-a-kind": "Four of a kind",
    "full-house": "Full house",
    "small-straight": "Small straight",
    "large-straight": "Large straight",
    "yahtzee": "Yahtzee",
    "chance": "Chance",
}
BONUS_DICE = BONUS_AT // sum(FACES)  # this many dice of each face earn the upper bonus exactly
MAX_PICTURED = 8


def why_score(question: Question[Yahtzee]) -> Reason:
    turn, (box,) = question.turn, move_arguments(question.move)
    offers = {other: turn.card.entry(other, turn.dice).points for other in turn.boxes()}
    pays, best_box = offers[box], max(offers, key=lambda other: offers[other])
    yours = (Group("Your dice", (tuple(sorted(turn.dice)),)),)
    if pays and pays == offers[best_box]:
        return Reason(f"it pays {pays}, and no open box pays more", yours)
    if box in UPPER:
        face = UPPER.index(box) + 1
        if turn.dice.count(face) >= BONUS_DICE and not turn.card.upper_bonus:
            return Reason(
                f"it pays {pays}, and {BONUS_DICE} of each face add up to the bonus", yours
            )
        most = points(box, (face,) * DICE)
        return Reason(f"it pays {pays}, and could never pay more than {most}", yours)
    if not pays:
        fill = count_ways(DICE, lambda dice: points(box, dice))
        return Reason(f"it pays 0, but it is hard to fill: {fill} of five dice do", yours)
    return Reason(f"it pays {pays}, and leaves {LABELS[best_box]} open for later", yours)


def why_keep(question: Question[Yahtzee]) -> Reason:
    turn, kept = question.turn, tuple(sorted(question.kept))
    if not kept:
        most = max(turn.card.entry(box, turn.dice).points for box in turn.boxes())
        yours = (Group("Your dice", (tuple(sorted(turn.dice)),)),)
        return Reason(f"no open box pays more than {most} for these dice", yours)
    held = Group("Kept", (kept,))
    is_one_short = len(kept) == DICE - 1 and YAHTZEE in turn.card.open_boxes
    if len(set(kept)) == 1 and not is_one_short:
        because = f"go for {kept[0]}s, as each die that you roll has 1 chance in 6 to match"
        return Reason(because, (held, Group("Wanted", (kept[:1],))))
    if aim := _best_aim(turn, kept):
        box, ways = aim
        name = LABELS[box] if box == YAHTZEE else LABELS[box].lower()
        wanted = Group(f"For a {name}", ways.passing)
        groups = (held, wanted) if len(ways.passing) <= MAX_PICTURED else (held,)
        return Reason(f"{ways} would make a {name}", groups)
    if min(kept) > fmean(FACES):
        return Reason(f"each is higher than a new die's average of {fmean(FACES)}", (held,))
    return plain_reason(question)


def _best_aim(turn: Yahtzee, kept: tuple[int, ...]) -> tuple[str, Ways] | None:
    """Returns the open fixed-score box with the most expected points next throw, and its odds."""

    def ways_to(box: str) -> Ways:
        return count_ways(DICE - len(kept), lambda thrown: points(box, kept + thrown))

    aims = [(box, ways_to(box)) for box in turn.card.open_boxes if box in FIXED]
    in_reach = [(box, ways) for box, ways in aims if 0 < ways.hits < ways.total]
    return max(in_reach, key=lambda aim: FIXED[aim[0]] * aim[1].hits, default=None)
