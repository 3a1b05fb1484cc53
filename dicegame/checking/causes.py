"""Looks behind a game's first fault: at the die, at our own guesses, and at earlier faults."""

import re
from typing import NamedTuple

from .child.dice import FRACTION
from .displays import rolls_confirmed
from .endings import Finding, unsure, wrong
from .play import Play, odd_die
from .report import FOLLOWS
from .scenarios import EDGES

ABOUT_VALUES = {"total", "roll-shown", "die"}
ABOUT_TOTALS = ABOUT_VALUES | {"ends-early"}
ABOUT_TURNS = {"unasked", "no-roll", "no-passes", "pass-rolls", "order"}
ABOUT_THE_END = {"plays-on", "ends-early", "winner"}
# The faults that another fault leads to, once the program's game and ours have parted.
LEADS_TO = {
    "total": ABOUT_THE_END,
    "no-passes": {"passes"},
    "passes": {"unasked", "no-passes"},
    **dict.fromkeys(
        ("pass-rolls", "no-roll", "button", "order", "die"),
        ABOUT_VALUES | ABOUT_TURNS | ABOUT_THE_END | {"passes", "round"},
    ),
}


class Outcome(NamedTuple):
    play: Play
    finding: Finding | None
    turns_right: int

    @property
    def kind(self) -> str:
        return self.finding.fault.kind if self.finding else ""

    @property
    def fit(self) -> tuple[int, bool, int]:
        """How well the dice that we set suited the program. Higher is better."""
        return len(self.play.answered), self.play.throws() > 0, self.turns_right


def reconsidered(outcome: Outcome, first: Outcome) -> Outcome:
    """`first` is the plain game, in which we learned how the program uses its die."""
    play, finding, _ = outcome
    if finding and finding.verdict == "wrong" and (cause := _cause(outcome, first)):
        return outcome._replace(
            finding=cause.at(play.now if finding.moment is None else finding.moment)
        )
    return outcome


def _cause(outcome: Outcome, first: Outcome) -> Finding | None:
    play, kind, habits = outcome.play, outcome.kind, outcome.play.habits
    line = play.throw_line()
    if habits.sides == FRACTION and kind in ABOUT_VALUES and "%" not in _text_of(play, line):
        fails_at_edges = play.scenario.title == EDGES and not first.finding
        is_scaled = re.search(r"random\(\) ?\* ?[567]\b", _text_of(play, line))
        fails_at_once = is_scaled and first.turns_right < 2 and not rolls_confirmed(first.play)
        if fails_at_edges or fails_at_once or kind == "die":
            sentence = "Your die does not give each of 1 to 6 equally often."
            return wrong("die", sentence, "Use randint(1, 6).", line)
    if habits.per_roll > 1 and first.turns_right < 2 and kind in ABOUT_VALUES:
        sentence = (
            "The die is rolled again in the same turn, so the number shown is not the one added."
        )
        return wrong("roll-shown", sentence, "Roll once, and keep the number in a variable.", line)
    is_unusual = not habits.is_plain or habits.sides == FRACTION or habits.sides > 12
    is_unusual |= bool(re.search(r"\b(shuffle|sample)\(", _text_of(play, line)))
    is_proven = first.turns_right > 4 or rolls_confirmed(first.play)
    is_proven &= (play.throws() - habits.early) % habits.per_roll == 0
    if is_unusual and not is_proven and kind in ABOUT_VALUES | ABOUT_TURNS | ABOUT_THE_END:
        return unsure("dice", "We could not follow how it rolls its die.", line)
    is_first_wrong = first.finding and first.finding.verdict == "wrong"
    if is_first_wrong and kind != first.kind and kind in LEADS_TO.get(first.kind, ()):
        advice = f'Mend the fault in "{first.play.scenario.title}" first.'
        return wrong(FOLLOWS, "This game went astray, probably through another fault.", advice)
    return None


def unfair_die(play: Play) -> Finding | None:
    """Setting the dice hides both of these faults, so they are found from the calls."""
    seeds, has_rolled = set(), False
    for kind, value, line in (event for moment in play.run.moments for event in moment.events):
        if kind == "seed" and value in seeds and has_rolled:
            sentence = "The die is seeded again between rolls, so it repeats the same numbers."
            return wrong("seed", sentence, "Call seed once, as the first line of main.", line)
        seeds |= {value} if kind == "seed" else set()
        has_rolled |= kind == "random" and bool(seeds)
    sides, line = play.habits.sides, play.throw_line()
    if sides in (6, FRACTION):
        return None
    text = _text_of(play, line)
    variable = re.match(r"\s*(\w+)\s*=", text)
    may_reroll = variable and re.search(rf"while\W+{variable[1]}\b", play.program.source)
    if sides > 6 and (may_reroll or re.search("%|//", text)):
        return None if sides % 6 == 0 else odd_die(FRACTION, line)
    return odd_die(sides, line)


def _text_of(play: Play, line: int) -> str:
    return "".join(play.program.source.split("\n")[line - 1 : line])
