"""Plays a Phase I program, by answering its questions."""

import re

from .endings import bad_ending, unsure, wrong
from .play import Play
from .reading import asked_seat, is_pause, offers_pass_or_roll, turn_announced
from .scenarios import Turn

MAX_PAUSES = 8
NEGATION = r"\bno(t|thing|body)?\b|n't"


class ConsolePlay(Play):
    _names_given = 0
    _refusal: str | None = None  # what it printed after an invalid answer

    def prompt(self) -> str:
        lines = self.printed_lines(self.now)
        return lines[-1].text if lines else ""

    def is_move_prompt(self) -> bool:
        """The choices may stand on the lines above a short prompt, as in a menu."""
        *above, prompt = [line.text for line in self.printed_lines(self.now)[-4:]] or [""]
        places = (self.run.moments[moment].stack[-1:] for moment in self.answered.values())
        is_known = any(place == self.run.now.stack[-1:] for place in places)
        if offers_pass_or_roll(prompt) or (is_known and len(prompt) < 4):
            return True
        is_about_names = not self.answered and re.search(r"name|\bwho|^\W*[①②]\W*$", prompt)
        is_other = is_pause(prompt) or re.search(r"again|another|ready", prompt)
        if self._names_given < 2 and (is_about_names or not self._names_given):
            return False
        return not is_other and offers_pass_or_roll(" ".join([*above, prompt]))

    def asked(self) -> int | None:
        lines = self.printed_lines(self.now)
        if lines and offers_pass_or_roll(lines[-1].text) and "passed" not in lines[-1].text:
            seat = asked_seat(lines[-1].text)
            return turn_announced(lines[-3:]) if seat is None else seat
        return turn_announced(lines[-4:])

    def skip_to_question(self) -> None:
        """Gives the names and presses Enter, until the program asks for something else."""
        for _ in range(MAX_PAUSES):
            if self.run.now.state != "input" or self.is_move_prompt():
                return
            prompt = self.prompt()
            if is_pause(prompt):
                self.type("")
            elif self.answered:
                return
            elif re.search(r"ready|y\W+n\b|yes", prompt) and "name" not in prompt:
                self.type("n" if re.search("rules|instruc", prompt) else "y")
            elif self._names_given < 2:
                self._names_given += 1
                self.type(self.names[self._names_given - 1])
            else:
                return

    def take_turn(self, index: int) -> None:
        turn = self.turns[index]
        self._reach_question(index)
        self._refusal = None
        question = [self.prompt()]
        for answer in turn.invalid:
            self._type_invalid(index, answer, question)
        self.answered[index] = self.now
        self.type(turn.typed)

    def _reach_question(self, index: int) -> None:
        self.skip_to_question()
        self.require_waiting(index)
        previous, asked = self.previous(index), self.asked()
        if self.run.now.state != "input":
            raise unsure("prompt", "It opened a window, which Phase I does not have.")
        if previous is None and not (self.is_move_prompt() and self._knows_letters()):
            raise self._strange_question()
        if not self.is_move_prompt():
            if self.claims():
                raise self.ended_early(index)
            if not self._was_refused():
                raise self._strange_question()
        is_refused = self._was_refused() or (previous and self._was_asked_again(previous))
        if previous and is_refused and not self.throws(self.latest_answer + 1):
            if previous.typed.islower() and self.plays_plain_game:
                raise self.small_letter(previous, "refused it")
            sentence = f'Your program refused the answer "{previous.typed}".'
            line = self.run.now.line
            if previous.invalid and self.plays_plain_game:
                advice = "When you ask again, keep the new answer, and test that one."
                raise wrong("invalid", sentence, advice, line)
            advice = "Check this condition, and what the answer holds when it is tested."
            raise wrong("invalid", sentence, advice, self.program.loop_around(line))
        if self.surplus(index) > 0:
            raise self.too_many_throws(index, asked)
        if self.surplus(index) < 0:
            raise self.too_few_throws(index, asked)
        if asked not in (None, self.turns[index].seat):
            if previous and previous.typed.islower() and self.plays_plain_game:
                raise self.small_letter(previous, "asked again")
            raise self.out_of_turn(index)

    def _knows_letters(self) -> bool:
        """Returns False for a menu that wants numbers, or yes or no, in place of P or R."""
        words = " ".join(line.text for line in self.printed_lines(self.now)[-3:])
        menu = r"\b[12]\W+((for|to) )?(roll|pass)\b.*\b[12]\W+((for|to) )?(roll|pass)\b|\by\W+n\b"
        whole_words = r"type\W+(roll|pass)\W+or\W+(roll|pass)"
        return not re.search(f"{menu}|{whole_words}", words)

    def _was_refused(self) -> bool:
        lines = self.printed_lines(self.latest_answer + 1)
        refusal = r"invalid|not (a )?valid|try again|error|isn.t (a|an) "
        is_repeated = self.run.now.printed == self._refusal
        return is_repeated or any(re.search(refusal, line.text) for line in lines[:1])

    def _was_asked_again(self, turn: Turn) -> bool:
        """After a pass, the same question from the same line is a second turn, not a refusal."""
        is_other_line = self.run.now.line != self.run.moments[self.latest_answer].line
        is_same_player = self.asked() == turn.seat and self.habits.is_plain
        return is_same_player and (bool(turn.die) or is_other_line)

    def _strange_question(self) -> Exception:
        question = self.run.now.printed.strip().rpartition("\n")[2][:80]
        sentence = f'We did not know how to answer "{question}" with a name, P or R.'
        return unsure("prompt", sentence, self.run.now.line)

    def _type_invalid(self, index: int, answer: str, question: list[str]) -> None:
        seat, line = self.turns[index].seat, self.run.now.line
        self.type(answer)
        first = self.now
        self.skip_to_question()
        if finding := bad_ending(self.run.now, self.program):
            raise finding
        did = (
            f'{self.names[seat]} typed "{answer}"'
            if answer
            else f"{self.names[seat]} typed nothing"
        )
        advice = "Show an error message and ask again, until the answer is P or R."
        said = [each.text for each in self.lines(first)]
        says_passed = any("passed" in text and not re.search(NEGATION, text) for text in said)
        has_moved_on = self.asked() == 1 - seat or (says_passed and self.asked() != seat)
        if self.surplus(index) or has_moved_on or not self.run.now.is_waiting:
            if not answer and re.search(r"""\bin\s+["'][PRpr]{2,}["']""", self.program.source):
                advice = 'In Python, "" in "PR" is True. Test the answer against ["P", "R"].'
            raise wrong("invalid", f"{did}, and was not asked again.", advice, line)
        if self.run.moments[first - 1].printed.endswith(self.run.now.printed) and said == question:
            raise wrong("invalid", f"{did}, and got no error message.", advice, line)
        self._refusal = self.run.now.printed

    def finish(self) -> None:
        self.skip_to_question()
        end, asked = len(self.turns), self.asked()
        if self.run.now.is_waiting and self.surplus(end) < 0 and self.habits.is_plain:
            if self.is_move_prompt() or self._was_refused():
                raise self.too_few_throws(end, asked)
            if not self.claims():
                raise self._strange_question()
        if self.surplus(end) < 0 and self.habits.is_plain:
            raise bad_ending(self.run.now, self.program) or self.ended_early(end)
        if self.run.now.is_waiting and self.is_move_prompt():
            raise self.played_on(asked)
        if self.surplus(end) > 0 and self.habits.is_plain:
            raise self.played_on(None)
        for answer in ("n", "no", "q", ""):  # to "Play again?"
            if self.run.now.state == "input" and not self.is_move_prompt():
                self.type(answer)
        if finding := bad_ending(self.run.now, self.program):
            raise finding
        self.is_finished = True
