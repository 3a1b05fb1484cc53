"""The controller's loop: draw the screen, poll for a click or a key, act on it, and repeat."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...model.errors import Refused
from ...model.plan import Plan
from ...model.words import sentence
from ...view.paint.faces import Faces
from ...view.screens.page import Button, Page
from ...view.window.events import Event, Focused, Key, Mouse, Resized, Typed
from .activity import Activity
from .menu import Menu
from .pointing import Pointing

if TYPE_CHECKING:
    from ...storage.saves import Save
    from ...view.window.window import Window
    from ..sitting import Sitting
    from .thinking import Thinker

IDLE = 0.4  # seconds between wakings when nothing is due; Python notices Ctrl-C only when awake
NOTICE_SECONDS = 4  # a notice lasts at least this long, and then until the next action


class Notice(NamedTuple):
    text: str
    since: float
    folder: Path | None  # one to offer to open


class App:
    def __init__(self, window: Window, faces: Faces, plan: Plan) -> None:
        self.window, self.faces, self.plan = window, faces, plan
        self.unfinished: Save | None = None  # the game last left, which resumes even with no disk
        self.stack: list[Activity] = [Menu(self)]
        self.pointing = Pointing()
        self.notice: Notice | None = None
        self.stale = True  # the screen must be drawn again
        self.quitting = False
        self._chores: list[Callable[[], None]] = []
        self.wait = 0.0  # how long the next poll may last
        self.activity.shown()

    @property
    def activity(self) -> Activity:
        return self.stack[-1]

    def run(self) -> None:
        while not self.quitting and not self.window.closed:
            self.step()
        self._do_chores()
        self.window.close()

    def step(self) -> None:
        """Once round the loop."""
        try:
            if self.stale:
                self._draw()
            self._do_chores()
            event = self.window.poll(0 if self.stale else self.wait)
            while isinstance(event, Resized):  # draw only the last size of a drag
                self.stale, event = True, self.window.poll(0.005)
            if event is not None and not self.window.closed:
                self._handle(event)
            self._expire_notice()
            due = self.activity.tick(time.monotonic())
            self.wait = IDLE if due is None else min(max(due, 0), IDLE)
        except Refused as refusal:
            self.notify(sentence(str(refusal)))
        except Exception as error:
            self._recover(error)

    def _draw(self) -> None:
        self.stale = False
        for _ in range(2):  # what is under the mouse is known only once the screen is laid out
            page = Page(self.pointing.pointer)
            self.activity.draw(page)
            if self.notice:
                offer = Button("reveal", "Open folder") if self.notice.folder else None
                page.notice(self.notice.text, offer)
            self.pointing.screen = page.screen()
            if self.pointing.pointer == page.pointer:
                break
        self.window.show(self.pointing.screen, self.pointing.focus)

    def _handle(self, event: Event) -> None:
        before, action = self.pointing.pointer, None
        if isinstance(event, Mouse):
            action = self.pointing.mouse(event)
        elif isinstance(event, Typed):
            self._typed(event)
        elif isinstance(event, Focused):
            self.pointing.focus = event.field
        elif isinstance(event, Key):
            action = self._key(event)
        self.stale |= bool(action) or self.pointing.pointer != before
        if action:
            self._act(action)

    def _typed(self, event: Typed) -> None:
        if any(field.name == event.field for field in self.pointing.screen.fields):
            self.activity.typed(event.field, event.text)

    def _key(self, key: Key) -> str | None:
        if key.name == "F11" and not key.repeated:
            self.window.toggle_full_screen()
        self.quitting |= key.name == "Control-c"
        return self.pointing.key(key)

    def _act(self, action: str) -> None:
        notice = self.notice
        if notice and (action == "dismiss" or time.monotonic() > notice.since + NOTICE_SECONDS):
            self.notice = None
        if action == "reveal" and notice and notice.folder:
            from ...storage.desktop import reveal

            reveal(notice.folder)
        elif action != "dismiss":
            self.activity.act(action)

    def _expire_notice(self) -> None:
        """News of a saved file goes by itself, since it hides the seed. A warning waits."""
        notice = self.notice
        if notice and notice.folder and time.monotonic() > notice.since + 3 * NOTICE_SECONDS:
            self.notice, self.stale = None, True

    def _recover(self, error: Exception) -> None:
        from ...storage.error_log import log_error
        from .message import Message

        if self.window.closed:
            return
        if isinstance(self.activity, Message):
            raise error  # even a message cannot be shown
        self.unfinished = None  # the save on disk is known to be sound
        self.to_menu()
        self.go(Message(self, "Sorry, something went wrong", log_error(error)))

    # What activities ask of the app

    def go(self, activity: Activity) -> None:
        self._show_stack([*self.stack, activity])

    def go_from_menu(self, activity: Activity) -> None:
        self._show_stack([self.stack[0], activity])

    def back(self) -> None:
        self._show_stack(self.stack[:-1] or self.stack)

    def to_menu(self) -> None:
        self._show_stack(self.stack[:1])

    def _show_stack(self, stack: list[Activity]) -> None:
        self.stack, self.stale = stack, True
        self.pointing.forget()
        self.activity.shown()

    def notify(self, text: str, folder: Path | None = None) -> None:
        self.notice, self.stale = Notice(text, time.monotonic(), folder), True

    def after_drawing(self, chore: Callable[[], None]) -> None:
        """Put off slow work, such as writing a file, until the screen has answered the click."""
        self._chores.append(chore)

    def _do_chores(self) -> None:
        while self._chores:
            self._chores.pop(0)()

    def take_screenshot(self) -> None:
        from ...storage.screenshots import save_screenshot
        from ...view.paint.picture import paint

        match, page = self.activity.pose(), Page()
        self.activity.draw(page)
        path = save_screenshot(paint(page.screen(), self.faces), match, self.activity.name)
        self.notify(f"Saved {path.name} in {path.parent}", path.parent)

    # These load the rules and the coach, which the menu should not wait for.

    @cached_property
    def sitting(self) -> Sitting:
        from ..sitting import Sitting

        return Sitting(self.notify)

    @cached_property
    def thinker(self) -> Thinker:
        from .thinking import Thinker

        return Thinker()
