"""Plays a Phase II program, by typing the names and clicking its own buttons."""

import re
from math import dist

from .colours import tk_colour
from .endings import Finding, bad_ending, unsure, wrong
from .play import Play
from .reading import is_pause, lines_in, offers_pass_or_roll, turn_announced
from .report import Frame, Item, Step
from .window_reading import GO_ON, LEAVE, Button, Point, View, centre_of, face_of

MAX_WAITS = 14  # for one choice


class WindowPlay(Play):
    _typed_names = 0  # at the console
    _has_looked = False  # it has looked where a click on Pass or Roll was
    _pass_was_offered: Finding | None = None  # the likely cause of any fault that follows

    def play(self) -> None:
        try:
            super().play()
        except Finding as finding:
            is_stuck = finding.fault.kind == "endless" and not self.answered
            if is_stuck and self.view.entries:
                raise unsure(
                    "window", "It waits for the names in a way that we cannot answer."
                ) from None
            raise self._pass_was_offered or finding from None
        self._check_colours()

    @property
    def view(self) -> View:
        latest = next(filter(None, map(self.views, range(self.now, -1, -1))), None)
        return latest[-1] if latest else View(Frame(0, 0, "", []))

    def asked(self) -> int | None:
        texts = (str(item.options["text"]) for item in self.view.texts)
        return turn_announced(line for text in texts for line in lines_in(text, self.names, 0, 0))

    def click(self, place: Point, action: str, entries: dict[int, str] | None = None) -> bool:
        """Returns True if the program looked where the click was."""
        self.responses[self.now] = Step("", self._filled(entries), click=place, action=action)
        point = [round(place[0]), round(place[1])]
        return bool(self.run.send(click=point, entries=[*(entries or {}).items()]).values("looked"))

    def press(self, button: Button) -> bool:
        return self.click(button.centre, f"Clicked {button.label}")

    def _filled(self, entries: dict[int, str] | None) -> Frame:
        def filled(item: Item) -> Item:
            text = (entries or {}).get(item.options.get("id", 0))
            return item._replace(options={**item.options, "text": text}) if text else item

        frame = self.view.frame
        return frame._replace(items=list(map(filled, frame.items)))

    def _names_to_type(self) -> dict[int, str]:
        read = {text for moment in self.run.moments for text in moment.values("read")}
        names = [name for name in self.names[self._typed_names :] if name not in read]
        entries, texts = self.view.entries, self.view.texts
        if len(entries) == 2:
            label = min(
                texts, key=lambda t: dist(centre_of(t), centre_of(entries[0])), default=None
            )
            is_second = label and re.search(r"\b(2|two)\b", str(label.options["text"]))
            ones = [t for t in texts if re.search(r"\b(1|one)\b", str(t.options["text"]))]
            if (
                is_second
                and ones
                and dist(*map(centre_of, (ones[0], entries[1])))
                < dist(*map(centre_of, (ones[0], entries[0])))
            ):
                entries = entries[::-1]
        # A box that was read and left in the window is not for the next name.
        unused = [entry for entry in entries if entry.options["text"] not in read & {*self.names}]
        pairs = zip(unused or entries, names if not self.answered else [], strict=False)
        return {entry.options["id"]: name for entry, name in pairs}

    def _answer_other_wait(self, attempt: int) -> bool:
        """Answers a wait that is not for a move, and returns True if it was one."""
        view, entries, state = self.view, self._names_to_type(), self.run.now.state
        if state == "input":
            prompt = " ".join(line.text for line in self.printed_lines(self.now)[-1:])
            if offers_pass_or_roll(prompt):
                raise unsure("window", "It asks for each move in the console, not with buttons.")
            is_name = not is_pause(prompt) and self._typed_names < 2 and not self.answered
            self._typed_names += is_name
            self.type(self.names[self._typed_names - 1] if is_name else "")
        elif state == "key":
            self.responses[self.now] = Step("", self._filled(entries), action="Pressed Enter")
            self.run.send(key="Return", entries=list(entries.items()))
        elif entries and (attempt < MAX_WAITS // 2 or not view.moves("roll")):
            button = self._way_on()
            action = f"Typed {' and '.join(entries.values())}, and clicked"
            self.click(button.centre, action, entries)
        else:
            return False
        return True

    def _way_on(self) -> Button:
        """Returns the likeliest thing to click to go on; and others, if that was in vain."""
        view = self.view
        anywhere = Button("to go on", view.empty_place(), None)
        ways = [*filter(None, [view.labelled(GO_ON)]), anywhere, *view.other_buttons()]
        repeats = 0
        while repeats < self.now and self._was_in_vain(self.now - repeats):
            repeats += 1
        return ways[repeats % len(ways)]

    def _was_in_vain(self, index: int) -> bool:
        before, after = self.run.moments[index - 1 : index + 1]
        is_same_place = before.stack[:-1] == after.stack[:-1] and not after.values("random")
        return is_same_place and bool(after.values("looked")) and not any(after.values("read"))

    def take_turn(self, index: int) -> None:
        turn = self.turns[index]
        word, strays = (
            "roll" if turn.die else "pass",
            len(turn.invalid) * self.scenario.has_stray_clicks,
        )
        went_on_from = None
        for attempt in range(MAX_WAITS + 2 * index):
            self.require_waiting(index)
            if self.surplus(index) > 0:
                raise self._unasked_roll(index)
            if self._answer_other_wait(attempt):
                continue
            view = self.view
            button, go_on = view.move(word, turn.seat), view.labelled(GO_ON)
            if self.surplus(index) < 0:
                self._let_it_roll(index)
            elif not button or (go_on and went_on_from != self.run.now.stack and attempt < 6):
                went_on_from = self.run.now.stack
                self.press(self._way_on())
            elif strays and button.box:
                strays -= self._click_beside(index, button, strays)
            elif self._choose(index, button):
                return
        raise self._cannot_go_on(index, word)

    def _choose(self, index: int, button: Button) -> bool:
        moment, asked, before = self.now, self.asked(), self.view.frame
        misplaced = self.out_of_turn(index).at(moment)
        if not self.press(button):
            return False
        self._has_looked = True
        if asked not in (None, self.turns[index].seat):
            raise misplaced
        self.answered[index] = moment
        if self._was_ignored(before, index, button):
            raise self._dead_button(button)
        return True

    def _was_ignored(self, frame: Frame, index: int, button: Button) -> bool:
        """A pass may change nothing on show, but the program then waits at another place."""
        before, after = self.run.moments[-2:]
        turn = self.turns[index]
        is_asked_again = not turn.die and self.asked() == turn.seat
        says_passed = any(
            "pass" in t.lower() and "roll" not in t.lower() for t in after.values("text")
        )
        may_have_missed = button.box is None and self.asked() != 1 - turn.seat
        is_unchanged = after.frames == [frame] or (
            (is_asked_again or may_have_missed) and not says_passed
        )
        is_unchanged = is_unchanged and before.stack[:-1] == after.stack[:-1]
        has_acted = after.values("image") or after.values("random") or after.printed
        return after.state == "click" and is_unchanged and not has_acted

    def _dead_button(self, button: Button) -> Finding:
        sentence = f"Clicking {button.label} did nothing."
        if button.box is None:
            return unsure("window", f"{sentence} Its button may be elsewhere.", self.run.now.line)
        advice = "Check that the click is compared with the corners of that button."
        return wrong("button", sentence, advice, self.program.test_after(self.run.now.line))

    def _click_beside(self, index: int, button: Button, strays: int) -> bool:
        """Returns True if the program looked at the click, and rightly ignored it."""
        view, seat = self.view, self.turns[index].seat
        line = self.program.test_after(self.run.now.line)
        other = view.move("pass" if strays == 2 else "roll", seat) or button
        place = view.empty_place(other.centre, across=self.turns[index].seat == 1)
        if not self.click(place, "Clicked beside the buttons"):
            return False
        if self.surplus(index) > 0 or self._has_passed(view, seat):
            did = "a roll" if self.surplus(index) > 0 else "a pass"
            advice = (
                "Test both x and y for each button, and wait for another click if it is on neither."
            )
            raise wrong(
                "stray-click", f"A click beside the buttons counted as {did}.", advice, line
            )
        return True

    def _has_passed(self, before: View, seat: int) -> bool:
        """Returns True if the last click was taken as a pass by this player."""
        moment, earlier = self.run.now, [face_of(item.options["file"]) for item in before.images]
        shows_pass = 0 not in earlier and 0 in map(face_of, moment.values("image"))
        says_pass = any(re.search(r"\bpassed|-1\b", text.lower()) for text in moment.values("text"))
        return shows_pass or says_pass

    def _let_it_roll(self, index: int) -> None:
        """Clicks on when a roll is due: after our Roll, or for a player who has no passes."""
        view, previous = self.view, self.previous(index)
        if not self.press(self._way_on()) or self.surplus(index) >= 0:
            return
        if self.run.now.state != "click" or not self._was_in_vain(self.now):
            return
        if self.claims():
            raise self.ended_early(index)
        if previous and previous.die and not self.throws(self.latest_answer + 1):
            finding = self.too_few_throws(index, self.asked()).at(self.latest_answer + 1)
            button = view.move("roll", previous.seat)
            shown = self.run.moments[self.latest_answer + 1].values("image")
            if 0 in map(face_of, shown):
                advice = "Check which corners belong to which button."
                line = self.program.test_after(self.run.moments[self.latest_answer].line)
                finding = wrong("button", "Clicking Roll made the player pass.", advice, line)
            elif button and not shown:
                finding = self._dead_button(button)
            raise finding.at(self.latest_answer + 1)
        due = next(turn for i, turn in enumerate(self.turns) if self.surplus(i + 1) < 0)
        offered, throws = self.too_few_throws(index, self.asked()).at(self.now), self.throws()
        if button := view.move("pass", due.seat):
            self.press(button)
            if self.throws() > throws:
                return
            if self._has_passed(view, due.seat):
                raise offered
            self._pass_was_offered = offered
        if self.run.now.state == "click" and (button := self.view.move("roll", due.seat)):
            self.press(button)

    def _unasked_roll(self, index: int) -> Finding:
        previous, clicked = self.previous(index), self.responses.get(self.now - 1)
        if not self._has_looked and clicked and re.search("pass|roll", clicked.action, re.I):
            sentence = "The die was rolled without looking at which button was clicked."
            return wrong(
                "button", sentence, "Compare the click with each button.", self.throw_line()
            )
        faces = [face_of(file) for file in self.run.now.values("image")]
        if (
            previous
            and not previous.die
            and faces
            and 0 not in faces
            and self.asked() != previous.seat
        ):
            sentence = f"Clicking Pass rolled the die for {self.names[previous.seat]}."
            return wrong(
                "pass-rolls", sentence, "A pass only uses up one of the passes.", self.throw_line()
            )
        return self.too_many_throws(index, self.asked())

    def _cannot_go_on(self, index: int, word: str) -> Finding:
        if self.answered and self.claims():
            return self.ended_early(index)
        if not self.view.moves(word):
            return unsure("window", f"We found no button labelled {word.title()} in its window.")
        if self._has_looked and not any(m.values("looked") for m in self.run.moments[-8:]):
            sentence = f"Your program stopped looking at the clicks, so {word.title()} did nothing."
            advice = "Keep each new click, as in click = win.getMouse()."
            return wrong("button", sentence, advice, self.run.now.line)
        return unsure("window", "We could not get it to take a click on Pass or Roll.")

    def finish(self) -> None:
        end = len(self.turns)
        for attempt in range(MAX_WAITS + 2 * end):
            if not self.run.now.is_waiting or self.surplus(end) >= 0 or not self.habits.is_plain:
                break
            if not self._answer_other_wait(attempt):
                self._let_it_roll(end)
        if self.surplus(end) < 0 and self.habits.is_plain:
            stuck = self._cannot_go_on(end, "roll") if self.run.now.is_waiting else None
            raise stuck or bad_ending(self.run.now, self.program) or self.ended_early(end)
        self._click_to_the_end()
        finding = bad_ending(self.run.now, self.program)
        # A window may be kept open on purpose, until its user closes it.
        if finding and not (finding.fault.kind == "endless" and self.claims()):
            raise finding
        self.is_finished = True

    def _click_to_the_end(self) -> None:
        end, has_tried_roll = len(self.turns), False
        for attempt in range(6 if self.habits.is_plain else MAX_WAITS + 2 * end):
            if self.surplus(end) > 0 and self.habits.is_plain:
                raise self.played_on(None)
            if not self.run.now.is_waiting:
                return
            if self.run.now.state == "input":
                self.type("n")
            elif not self._answer_other_wait(attempt):
                view, asked = self.view, self.asked()
                roll, leave = view.move("roll", 1 - self.turns[-1].seat), view.labelled(LEAVE)
                if roll and not has_tried_roll:
                    finding, throws = self.played_on(asked).at(self.now), self.throws()
                    has_tried_roll = self.press(roll)
                    if has_tried_roll and self.throws() > throws:
                        raise finding
                elif (
                    self.claims()
                    and (has_tried_roll or attempt)
                    and self._was_in_vain(self.now)
                    and not leave
                ):
                    return
                else:
                    self.press(leave if leave and self.claims() else self._way_on())
                if self.claims() and self.view.entries:  # it has begun another game
                    return

    def _check_colours(self) -> None:
        """Real Tk stops at a colour that it does not know, which our stand-in does not."""
        for frame in (frame for moment in self.run.moments for frame in moment.frames):
            used = [
                (item.options.get(k), item.line)
                for item in frame.items
                for k in ("fill", "outline")
            ]
            for colour, line in [(frame.background, 0), *used]:
                if colour and tk_colour(str(colour)) is None:
                    sentence = f'It uses the colour "{str(colour)[:30]}", which Tk may refuse.'
                    raise unsure("colour", sentence, line)
