"""Holds what a program showed to the model: each roll, total, count of passes and the winner."""

import re
from collections.abc import Iterator

from ..model.words import counted
from .endings import Finding, unsure, wrong
from .play import Play
from .reading import (
    LABELS,
    PASSES,
    PLAIN_ROUND,
    ROLLED,
    TOTAL,
    Line,
    Number,
    is_plainly_worded,
    numbers_in,
    plain,
    round_numbers,
    seats_in,
)
from .runner import Moment
from .visibility import unreadable_totals, unseen_winner
from .window_reading import face_of

EVERY_ROUND = "Show both players' totals and passes after every round."


def display_findings(play: Play, has_window: bool) -> Iterator[tuple[int, Finding]]:
    """Yields each finding with its turn's index, for the turns that were played to their end."""
    judge = _Judge(play, has_window)
    counts_used = judge.counts_passes_used()
    for index in range(len(play.turns)):
        for finding in (
            judge.round(index),
            judge.roll(index),
            judge.total(index),
            None if counts_used else judge.passes(index),
        ):
            if finding:
                yield index, finding
    if play.is_finished and (finding := judge.winner() or unreadable_totals(play)):
        yield len(play.turns), finding


def rolls_confirmed(play: Play) -> bool:
    """Returns True if the first two rolls were shown as the numbers that we set."""

    def is_shown(index: int) -> bool:
        first = play.answered[index] + 1
        last = play.answered.get(index + 1, play.now)
        numbers = [number.value for line in play.lines(first, last) for number in numbers_in(line)]
        files = [f for moment in play.run.moments[first : last + 1] for f in moment.values("image")]
        return play.turns[index].die in (*numbers, *map(face_of, files[-1:]))

    return all(index in play.answered and is_shown(index) for index in (0, 1))


class _Judge:
    def __init__(self, play: Play, has_window: bool) -> None:
        self.play, self.has_window, self.turns = play, has_window, play.turns
        opening = play.lines(0, min(play.answered.values(), default=play.now))
        # Instructions stay in a window all game, and their numbers are nobody's.
        self._instructions = {
            line.text
            for line in opening
            if len(line.text.split()) > 4
            and not seats_in(line.text)
            and not re.search(r"\b0\b", line.text)
        }

    def _span(self, index: int, turns_later: int) -> tuple[int, int] | None:
        """Returns the moments from a turn up to our choice in a later turn, if it came to that."""
        answered = self.play.answered
        first = max((moment for turn, moment in answered.items() if turn <= index), default=None)
        later = [moment for turn, moment in answered.items() if turn >= index + turns_later]
        if first is None or not (later or self.play.is_finished):
            return None
        return first + 1, min(later, default=self.play.now)

    def _numbers(self, span: tuple[int, int]) -> list[Number]:
        lines = (line for line in self.play.lines(*span) if line.text not in self._instructions)
        return [number for line in lines for number in numbers_in(line)]

    def _name(self, index: int) -> str:
        return self.play.names[self.turns[index].seat]

    def round(self, index: int) -> Finding | None:
        turn, answered = self.turns[index], self.play.answered
        if turn.seat or index not in answered:
            return None
        first = max((moment for i, moment in answered.items() if i < index - 1), default=-1) + 1
        shown = round_numbers(self.play.lines(first, answered[index]))
        from_start = round_numbers(self.play.lines(0, min(answered.values())))
        accepted = {turn.round} if from_start else {turn.round, turn.round - 1}
        if self.has_window:  # the sheet does not say what a window must count as a round
            accepted |= {index + 1}
        if not shown or accepted & {number for number, _ in shown}:
            return None
        number, line = shown[-1]
        if not re.search(PLAIN_ROUND, line.text):
            return None
        advice = "Count the rounds from 1, and add 1 each time that both have played."
        sentence = f"Round {turn.round} was shown as round {number}."
        return wrong("round", sentence, advice, line.source_line).at(line.moment)

    def roll(self, index: int) -> Finding | None:
        if (span := self._span(index, 1)) is None:
            return None
        turn = self.turns[index]
        new = self._new_texts(span)
        said = [n for n in self._numbers(span) if ROLLED in n.labels and n.line.text in new]
        own = [n for n in said if n.seat in (turn.seat, None)]
        if turn.die and turn.typed and said:
            if (
                not own
                and said[0].value == turn.die
                and turn.seat not in seats_in(said[0].line.text)
            ):
                return self._if_certain(self._given_to_other(index, said[0].line), said[0])
            if own and not any(self._gives_roll(number, turn.die) for number in own):
                finding = self._wrong_roll(index, own[0].value, str(own[0].value), own[0].line)
                return self._if_certain(finding, own[0])
        return self._picture(index, span) if self.has_window else None

    def _gives_roll(self, said: Number, die: int) -> bool:
        """In "rolled 1 die and got 4", the roll is not the number that follows "rolled"."""
        others = (n.value for n in numbers_in(said.line) if not n.labels)
        return die in (said.value, *others)

    def _if_certain(self, finding: Finding, number: Number) -> Finding:
        """A number that we may have misread is a fault only if the game itself went wrong."""
        if self.play.has_gone_wrong or (len(number.labels) < 2 and is_plainly_worded(number.line)):
            return finding
        line = number.line
        sentence = "We are not sure that we understood what it showed."
        advice = (
            f"If we read it rightly: {finding.fault.sentence} If not, word it as the sheet does."
        )
        return unsure(finding.fault.kind, sentence, line.source_line, advice).at(line.moment)

    def _given_to_other(self, index: int, line: Line) -> Finding:
        other = self.play.names[1 - self.turns[index].seat]
        sentence = f"It was {self._name(index)}'s turn, but the roll was given to {other}."
        advice = "The players take turns, player 1 first, and each adds to their own total."
        return wrong("order", sentence, advice, line.source_line).at(line.moment)

    def _new_texts(self, span: tuple[int, int]) -> set[str]:
        """A window may still show an earlier roll."""
        texts = [
            t for moment in self._moments(span) for t in (moment.printed, *moment.values("text"))
        ]
        return {plain(line, self.play.names) for text in texts for line in text.splitlines()}

    def _moments(self, span: tuple[int, int]) -> list[Moment]:
        return self.play.run.moments[span[0] : span[1] + 1]

    def _wrong_roll(self, index: int, value: int, shown: str, line: Line) -> Finding:
        die, total = self.turns[index].die, self.total(index)
        if abs(value - die) == 1 and total and total.verdict == "wrong":
            low = value - die + 1
            sentence = f"Your die gives {low} to {low + 5}, and not 1 to 6."
            finding = wrong("die", sentence, "Use randint(1, 6).", self.play.throw_line())
        else:
            sentence = f"{self._name(index)} rolled a {die}, but your program showed {shown}."
            advice = "Roll once, keep the number in a variable, and show that."
            finding = wrong("roll-shown", sentence, advice, line.source_line)
        return finding.at(line.moment)

    def _picture(self, index: int, span: tuple[int, int]) -> Finding | None:
        turn, moments = self.turns[index], self._moments(span)
        views = (view for i in range(span[0], span[1] + 1) for view in self.play.views(i))
        images = [item for view in views for item in view.images]
        seen = [(item.options["file"], item.line) for item in images]
        drawn = [
            (e.value, e.line) for moment in moments for e in moment.events if e.kind == "image"
        ]
        if turn.die in [face_of(file) for file, _ in seen]:
            return None
        did = f"rolled a {turn.die}" if turn.die else "passed"
        if turn.die in [face_of(file) for file, _ in drawn]:
            following = self.turns[index + 1 : index + 2]
            if not turn.typed or not following or not following[0].typed:
                return None  # the next roll, or the result, may replace it at once
            sentence = (
                f"When {self._name(index)} {did}, {turn.die}.gif was drawn but could not be seen."
            )
            return unsure("roll-shown", sentence, drawn[-1][1]).at(span[0])
        faces = [(file, line) for file, line in [*seen, *drawn] if face_of(file) is not None]
        if not turn.typed and not drawn:
            return None
        if faces and turn.die:
            file, line = faces[-1]
            return self._wrong_roll(index, face_of(file) or 0, file, Line("", line, span[0]))
        sentence = f"When {self._name(index)} {did}, {turn.die}.gif was not shown."
        if not faces and (seen or ".gif" not in self.play.program.source.lower()):
            return unsure("roll-shown", f"{sentence} It may draw its die another way.").at(span[0])
        advice = "Show 1.gif to 6.gif for a roll, and 0.gif for a pass."
        return wrong("roll-shown", sentence, advice, faces[-1][1] if faces else 0).at(span[0])

    def _standing(self, index: int, label: str, value: int, must_show: bool) -> Number | bool:
        """Returns the number that contradicts `value`, or else whether all is well."""
        turn, span = self.turns[index], self._span(index, 2)
        is_asked_again = any(later.typed for later in self.turns[index + 2 :])
        if span is None or not (is_asked_again or (turn.typed and not self.has_window)):
            return True
        numbers = self._numbers(span)
        mine = [n for n in numbers if n.seat in (turn.seat, None)]
        if any(n.value == value and (label in n.labels or not n.labels) for n in mine):
            return True
        stated = [
            n for n in mine if label in n.labels and not re.search(r"\b(used|all)\b", n.line.text)
        ]
        if stated and all(n.line.moment > self.play.latest_answer for n in stated):
            last = self.turns[-1].totals if label == TOTAL else self.turns[-1].passes
            if last[turn.seat] in [n.value for n in stated]:
                return False  # it is the final figure, and the earlier ones were never shown
        if owned := [n for n in stated if n.seat == turn.seat]:
            # Blame the step where a wrong number first appeared. An unchanged one may only be late.
            first = next(n for n in owned if n.value == owned[-1].value)
            return owned[-1] if first is owned[0] else first
        if not (must_show and turn.typed and is_asked_again):
            return True
        others = [n for n in numbers if n.seat == 1 - turn.seat]
        has_heading = any(re.search(LABELS[label], line.text) for line in self.play.lines(*span))
        bare = [n for n in mine if has_heading and not re.search("[a-z]", n.line.text)]
        if any(n.value == value and n.labels <= {label} for n in others):
            return True
        if shown := stated or bare:
            is_clear = stated and len({n.value for n in stated}) == 1
            return shown[-1] if is_clear else shown[-1]._replace(labels=frozenset())
        return any(n.value == value for n in numbers) or (label == PASSES and has_heading)

    def total(self, index: int) -> Finding | None:
        turn = self.turns[index]
        total = turn.totals[turn.seat]
        shown = self._standing(index, TOTAL, total, must_show=bool(turn.die))
        if shown is True:
            return None
        if index == 0 and turn.die and self.play.habits.is_plain and (span := self._span(0, 2)):
            others = [n for n in self._numbers(span) if n.seat == 1 and TOTAL in n.labels]
            if taken := next((n for n in others if n.value == total), None):
                return self._if_certain(self._given_to_other(index, taken.line), taken)
        if shown is False:
            sentence = (
                f"We could not find {self._name(index)}'s total of {total} in round {turn.round}."
            )
            return unsure("total", sentence, advice=EVERY_ROUND)
        cause = (
            f"had {total - turn.die} and rolled a {turn.die}"
            if turn.die
            else f"had {total} and passed"
        )
        sentence = f"{self._name(index)} {cause}, but {_instead(shown, 'the total', total)}."
        advice = "Add each roll to that player's total, and keep the result."
        finding = wrong("total", sentence, advice, shown.line.source_line).at(shown.line.moment)
        return self._if_certain(finding, shown)

    def passes(self, index: int, counts_used: bool = False) -> Finding | None:
        turn = self.turns[index]
        left = turn.passes[turn.seat]
        value = self.play.scenario.passes - left if counts_used else left
        shown = self._standing(index, PASSES, value, must_show=not turn.die and left > 0)
        if shown is True:
            return None
        if shown is False:
            sentence = f"We could not find {self._name(index)}'s passes in round {turn.round}."
            return unsure("passes", sentence, advice=EVERY_ROUND)
        instead = _instead(shown, "the count", left)
        due = counted(left, "pass", "passes")
        sentence = f"{self._name(index)} should have had {due} left, but {instead}."
        advice = (
            f"Each player begins with {self.play.scenario.passes}, and only a pass uses one up."
        )
        finding = wrong("passes", sentence, advice, shown.line.source_line).at(shown.line.moment)
        return self._if_certain(finding, shown)

    def counts_passes_used(self) -> bool:
        indexes = range(len(self.turns))
        return any(map(self.passes, indexes)) and not any(self.passes(i, True) for i in indexes)

    def winner(self) -> Finding | None:
        play, last = self.play, self.turns[-1]
        loser, winner = play.names[last.seat], play.names[1 - last.seat]
        advice = f"{loser} reached {last.totals[last.seat]} and lost, so {winner} won."
        claims = play.claims()
        claims = [claim for claim in claims if claim.is_clear] or claims
        false = [claim for claim in claims if claim.winner == last.seat]
        # "Ann won" with "Bob won" is a fault, but "Congratulations Ann, you hit 21" is a joke.
        is_agreed = len(false) == len(claims) or len({_shape(c.line) for c in claims}) == 1
        if false and false[0].is_clear and is_agreed:
            said, line = f"{loser} won" if false[0].is_direct else f"{winner} lost", false[0].line
            sentence = f"Your program said that {said}."
            if test := play.program.test_around(line.source_line):
                advice += f" The condition on line {test} led here, so check that first."
            return wrong("winner", sentence, advice, line.source_line).at(line.moment)
        if false:
            return self._unclear_winner(false[0].line.source_line)
        if claims:
            return unseen_winner(play, claims)
        if self._has_news():
            return self._unclear_winner(0)
        return wrong("winner", "Your program did not say who won.", advice)

    def _unclear_winner(self, line: int) -> Finding:
        play = self.play
        advice = f'Give the winner\'s name, as in "{play.names[play.scenario.winner()]} won!"'
        read = [text for moment in play.run.moments for text in moment.values("read")]
        if read and not set(read) & set(play.names):
            advice = "It read the names before they were typed: call getText after the click."
        return unsure("winner", "We could not tell who it says has won.", line, advice)

    def _has_news(self) -> bool:
        """Returns True if the end of the game showed anything that earlier turns had not."""
        play = self.play
        earlier = {_shape(line) for line in play.lines(0, play.latest_answer)}
        news = [line.text for line in play.closing_lines() if _shape(line) not in earlier]
        routine = r"^(thanks?|game over|click|press|good ?bye|bye|[\W#]*$)|\btie\b|\bdraw\b"
        pictures = [
            f for m in play.run.moments[play.latest_answer + 1 :] for f in m.values("image")
        ]
        has_words = any(
            seats_in(text) or not re.search(routine, text.strip("*=- ")) for text in news
        )
        return has_words or None in map(face_of, pictures)


def _shape(line: Line) -> str:
    return re.sub(r"[①②]|[0-9]+", "#", line.text)


def _instead(shown: Number, what: str, expected: int) -> str:
    """A number that is not clearly labelled may be something else, so it is not quoted."""
    if shown.labels:
        return f"{what} was shown as {shown.value}, not {expected}"
    return f"{expected} was not shown"
