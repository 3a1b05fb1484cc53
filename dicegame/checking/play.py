"""What playing a console program and a window have in common: following the model's game."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.words import counted
from .endings import Finding, bad_ending, unsure, wrong
from .program import Program
from .reading import Line, lines_in, plain
from .report import Step
from .runner import Dice, Moment, Run
from .scenarios import Scenario, Turn
from .window_reading import View
from .winners import Claim, winners_claimed


class Habits(NamedTuple):
    """How a program uses random numbers, which decides the order in which its dice are set."""

    sides: int = 6
    shift: int = 0  # 1 if its die counts from 0
    early: int = 0  # the calls before its first question
    per_roll: int = 1  # more than 1 if it animates the die
    real: int = -1  # which of those calls is the roll
    throws_for_pass: bool = False  # it throws at every turn, and ignores the die of a pass

    def dice(self, turns: list[Turn], edges: bool = False) -> Dice:
        faces = [] if self.throws_for_pass else [3] * self.early
        for turn in turns:
            if turn.die or self.throws_for_pass:
                throws = [(turn.die + 2) % 6 + 1] * self.per_roll
                throws[self.real] = turn.die or 4
                faces += throws
        return Dice(faces, self.sides, self.shift, edges)

    def calls_in(self, turns: Iterable[Turn]) -> int:
        throws = sum(bool(turn.die or self.throws_for_pass) for turn in turns)
        return self.early + throws * self.per_roll

    @property
    def is_plain(self) -> bool:
        return self._replace(sides=6, shift=0) == Habits()


def odd_die(sides: int, line: int) -> Finding:
    if not 4 <= sides <= 12 or sides == 6:
        return unsure("dice", "We could not tell whether its die is fair.", line)
    advice = "randint(1, 6) and randrange(1, 7) both give 1 to 6."
    return wrong("die", f"Your die has {sides} faces, and not six.", advice, line)


class Play(ABC):
    """Plays one scenario, and raises a `Finding` as soon as the turns go otherwise."""

    def __init__(self, program: Program, run: Run, scenario: Scenario, habits: Habits) -> None:
        self.program, self.run, self.scenario, self.habits = program, run, scenario, habits
        self.names, self.turns = scenario.names, scenario.turns()
        self.answered: dict[int, int] = {}  # for each turn, the moment at which we chose
        self.responses: dict[int, Step] = {}  # what we did at each moment
        self.is_finished = False  # every turn was played, and the program had its last word
        self.has_gone_wrong = False  # it broke a rule of play, and not just of display
        self.plays_plain_game = False  # rightly, so a fault here is about what this game adds
        self._lines: dict[int, list[Line]] = {}
        self._views: dict[int, list[View]] = {}

    def play(self) -> None:
        for index, turn in enumerate(self.turns):
            if turn.typed:
                self.take_turn(index)
        self.finish()

    @abstractmethod
    def take_turn(self, index: int) -> None: ...

    @abstractmethod
    def finish(self) -> None: ...

    @property
    def now(self) -> int:
        return len(self.run.moments) - 1

    @property
    def latest_answer(self) -> int:
        return max(self.answered.values(), default=-1)

    def type(self, text: str) -> Moment:
        action = f'Typed "{text}"' if text else "Pressed Enter"
        self.responses[self.now] = Step("", typed=text, action=action)
        return self.run.send(typed=text)

    def throws(self, since: int = 0) -> int:
        moments = self.run.moments[since:]
        return sum(moment.values("random").count(self.habits.sides) for moment in moments)

    def throw_line(self) -> int:
        events = (event for moment in self.run.moments for event in moment.events)
        return [0, *(event.line for event in events if event.kind == "random")][-1]

    def surplus(self, index: int) -> int:
        """Returns how many more dice have been thrown than the turns before `index` need."""
        return self.throws() - self.habits.calls_in(self.turns[:index])

    def lines(self, first: int, last: int | None = None) -> list[Line]:
        """Returns everything that was printed or shown in these moments."""
        moments = range(max(first, 0), (self.now if last is None else last) + 1)
        for index in moments:
            if index not in self._lines:
                self._lines[index] = self.printed_lines(index) + self._window_lines(index)
        return [line for index in moments for line in self._lines[index]]

    def views(self, index: int) -> list[View]:
        """Returns the window at each pause of a moment."""
        if index not in self._views:
            self._views[index] = list(map(View, self.run.moments[index].frames))
        return self._views[index]

    def printed_lines(self, index: int) -> list[Line]:
        lines, text, source_line = [], "", 0
        for event in self.run.moments[index].events:
            if event.kind == "print":
                text, source_line = text + event.value, event.line
                *complete, text = text.split("\n")
                lines += [(line, source_line) for line in complete]
        lines.append((text, source_line))
        return [line for text, n in lines for line in lines_in(text, self.names, n, index)]

    def _window_lines(self, index: int) -> list[Line]:
        moment = self.run.moments[index]
        texts = [(i.options["text"], i.line) for v in self.views(index)[-1:] for i in v.texts]
        texts += [(event.value, event.line) for event in moment.events if event.kind == "text"]
        unique = dict.fromkeys(texts)
        return [line for text, n in unique for line in lines_in(text, self.names, n, index)]

    def closing_lines(self) -> list[Line]:
        """Returns the lines since our last choice, but for those already in the window then."""
        views = self.views(self.latest_answer) if self.answered else self.views(self.now)
        texts = (item.options["text"] for view in views[-1:] for item in view.texts)
        old = {plain(line, self.names) for text in texts for line in text.splitlines()}
        # A name alone may complete "The winner is".
        lines = self.lines(self.latest_answer + 1)
        return [line for line in lines if line.text not in old or len(line.text) == 1]

    def previous(self, index: int) -> Turn | None:
        """Returns the turn at which we last chose."""
        return next((turn for turn in reversed(self.turns[:index]) if turn.typed), None)

    def calling_line(self, stack: Sequence[tuple[str, int]] = ()) -> int:
        """Returns the line of the game's own loop, from which the program waits or rolls."""
        stack = stack or self.run.now.stack
        functions = [function for function, _ in stack]
        if "play_turn" in functions[1:]:
            return stack[functions.index("play_turn", 1) - 1][1]
        return next((line for _, line in stack if line in self.program.lines_in_loops), 0)

    def require_waiting(self, index: int) -> None:
        """Raises if the program has stopped before the turn at `index`."""
        if self.run.now.is_waiting:
            return
        finding = bad_ending(self.run.now, self.program)
        if finding and finding.fault.kind != "endless":
            raise finding
        if self.answered and self.surplus(index) > 0:
            raise self.too_many_throws(index, None)
        raise finding or self.ended_early(index)

    def ended_early(self, index: int) -> Finding:
        if not self.answered:
            if self.run.now.state == "ended" and self.now == 0 and not self.run.now.events:
                advice = "If its code is in main, add the line main() at the end."
                return wrong("ends-early", "Your program ended without doing anything.", advice)
            return unsure("prompt", "It ended before it had played a turn.")
        played = index
        while played - 1 > max(self.answered) and self.surplus(played) < 0:
            played -= 1
        totals = self.turns[played - 1].totals
        standing = f"{self.names[0]} had {totals[0]} and {self.names[1]} had {totals[1]}"
        line = next((claim.line.source_line for claim in self.claims()), 0)
        advice = "It goes on until a total is 21 or more."
        return wrong("ends-early", f"The game ended when {standing}.", advice, line)

    def claims(self) -> list[Claim]:
        return winners_claimed(self.closing_lines())

    def too_many_throws(self, index: int, asked: int | None) -> Finding:
        turn, previous = self.turns[index], self.previous(index)
        if previous is None:
            return unsure("dice", "It threw the die before it asked anything.", self.throw_line())
        name, line = self.names[previous.seat], self.throw_line()
        has_moved_on = asked != turn.seat if asked is not None else not self.run.now.is_waiting
        if not previous.die and not has_moved_on:
            if not self.plays_plain_game:
                sentence = f"{name} passed, but the die was rolled too."
                return wrong("pass-rolls", sentence, "A pass only uses up one of the passes.", line)
            if previous.typed.islower():
                return self.small_letter(previous, "rolled the die")
        if asked == turn.seat or (asked is None and turn.round == 1 and not has_moved_on):
            return unsure("dice", "It threw the die more often than we could follow.", line)
        left = counted(self.turns[index - 1].passes[turn.seat], "pass", "passes")
        sentence = f"{self.names[turn.seat]} had {left} left, but was not asked to pass or roll."
        return wrong("unasked", sentence, "Ask whenever the player has a pass left.", line)

    def too_few_throws(self, index: int, asked: int | None) -> Finding:
        """Explains a question that came where a roll was due."""
        previous = self.previous(index)
        if previous and previous.die and not self.throws(self.latest_answer + 1):
            if previous.typed.islower() and self.plays_plain_game:
                return self.small_letter(previous, "did not roll")
            sentence = f"{self.names[previous.seat]} chose to roll, but the die was not rolled."
            source, moments = self.program.source, self.run.moments[self.latest_answer + 1 :]
            if other := next((n for moment in moments for n in moment.values("random")), None):
                return odd_die(other, self.throw_line())
            if "random" not in source or re.search("urandom|getrandbits|randbytes", source):
                return unsure("dice", "We could not set its dice, which are not from randint.")
            return wrong(
                "no-roll", sentence, "Get a new random number at each roll.", self.run.now.line
            )
        if previous and previous.typed == "p" and asked == previous.seat and self.plays_plain_game:
            return self.small_letter(previous, "asked again")
        due = next(t for i, t in enumerate(self.turns) if self.surplus(i + 1) < 0)
        did = "was still asked to pass or roll" if asked in (None, due.seat) else "missed a turn"
        sentence = f"{self.names[due.seat]} had no passes left, but {did}."
        advice = "With no passes, the die is rolled without asking."
        return wrong("no-passes", sentence, advice, self.run.now.line)

    def small_letter(self, turn: Turn, did: str) -> Finding:
        sentence = f'{self.names[turn.seat]} typed a small "{turn.typed}", and your program {did}.'
        advice = "Small letters count too: use .upper() on every answer."
        return wrong("small-letters", sentence, advice, self.run.moments[self.latest_answer].line)

    def out_of_turn(self, index: int) -> Finding:
        seat = self.turns[index].seat
        sentence = (
            f"{self.names[1 - seat]} was asked to play when it was {self.names[seat]}'s turn."
        )
        return wrong(
            "order", sentence, "The players take turns, player 1 first.", self.calling_line()
        )

    def played_on(self, asked: int | None) -> Finding:
        last = self.turns[-1]
        loser, winner = self.names[last.seat], self.names[1 - last.seat]
        who = "The game went on" if asked is None else f"{self.names[asked]} was asked to play"
        when = "they" if asked == last.seat else loser
        advice = (
            f"{loser} reached {last.totals[last.seat]} in round {last.round}, "
            f"so the game should have ended there, and {winner} won."
        )
        stacks = [stack for moment in self.run.moments for stack in moment.values("stack")]
        extra = stacks[self.habits.calls_in(self.turns) :]
        line = self.calling_line(extra[0] if extra else ())
        if last.seat or asked == last.seat:  # the loop's condition allowed a round too many
            line = self.program.loop_around(line)
        return wrong("plays-on", f"{who} after {when} had lost.", advice, line)
