"""The controller's loop: draw the screen, poll for a click or a key, act on it, and repeat."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ...model.errors import Refused
from ...model.game_setup import GameSetup
from ...model.settings import Settings
from ...model.words import sentence
from ...storage.settings import load_last_code, load_settings, save_settings
from ...view.paint.faces import Faces
from ...view.screens.page import AnyPage, AppAction, OpenKeys, Page
from ...view.shapes import Action, Screen
from ...view.sounds import Sound
from ...view.window.events import UP, Event, Focused, Key, Mouse, Resized, Typed
from .activity import Activity
from .menu import Menu
from .navigation import screen_at
from .places import Place, ToKeyboard, ToMessage
from .pointing import Pointing

if TYPE_CHECKING:
    from ...storage.saves import Save
    from ...view.speaker import Speaker
    from ...view.window.window import Window
    from ..play_session import PlaySession
    from .thinking import Thinker

IDLE = 0.4  # seconds between wakings when nothing is due; Python notices Ctrl-C only when awake
PREPARING = 0.002  # seconds at a time spent on a screen to come, so that no click waits long
NOTICE_SECONDS = 4  # a notice lasts at least this long, and then until the next action
WHITEBOARD = "The buttons now rest for a second after each move, so that a double tap plays once."
KEYS_ON_ANY_SCREEN = {Key("m"): AppAction.SOUND, Key("F11"): AppAction.FULL_SCREEN}


class Notice(NamedTuple):
    text: str
    since: float
    folder: Path | None  # one to offer to open
    is_refusal: bool = False  # of one action, so the next outdates it


class App:
    """Its late imports keep the rules, the coach and the disk off the way to the menu."""

    def __init__(self, window: Window, faces: Faces, setup: GameSetup) -> None:
        self.window, self.faces, self.setup = window, faces, setup
        self.unfinished: Save | None = None
        self.assignment_code = load_last_code()
        self.lab_benches: dict[str, Activity[Any]] = {}
        self.settings = load_settings()
        self._speaker: Speaker | None = None
        self._preparing: Iterator[None] | None = None
        self.stack: list[Activity[Any]] = [Menu(self)]
        self.pointing = Pointing()
        self.notice: Notice | None = None
        self.stale = True
        self.quitting = False
        self._chores: list[Callable[[], None]] = []
        self.now = window.clock.now()  # or, while a click is dealt with, the time of that click
        self.due = 0.0  # when the next poll must end
        self.activity.shown()

    @property
    def activity(self) -> Activity[Any]:
        return self.stack[-1]

    def run(self) -> None:
        while not self.quitting and not self.window.closed:
            self.step()
        self._do_chores()
        for activity in self.stack:
            activity.closed()
        if self._speaker:
            self._speaker.close()
        self.window.close()

    def step(self) -> None:
        """Once round the loop."""
        clock = self.window.clock
        try:
            if self.stale:
                self._draw()
            self._do_chores()
            self._prepare()
            is_busy = self.stale or self._preparing
            event = self.window.poll(0 if is_busy else max(0, self.due - clock.now()))
            while isinstance(event, Resized):  # draw only the last size of a drag
                self.stale, event = True, self.window.poll(0.005)
            if event is not None and not self.window.closed:
                self._handle(event)
            self._expire_notice()
            self.now = clock.now()
            wait = self.activity.tick(self.now)
            self.due = self.now + (IDLE if wait is None else min(wait, IDLE))
        except Refused as refusal:
            self.notice = Notice(sentence(str(refusal)), time.monotonic(), None, is_refusal=True)
            self.stale = True
        except Exception as error:
            self._recover(error)

    def _draw(self) -> None:
        self.stale = False
        self._lay_out()
        self.window.show(self.pointing.screen, self.pointing.focus)
        if self.faces.complaint:
            self.notify(self.faces.complaint)
            self.faces.complaint = ""

    def _lay_out(self) -> None:
        for _ in range(2):  # what is under the mouse is known only once the screen is laid out
            page = self._page()
            self.activity.draw(page)
            if self.notice:
                page.notice(self.notice.text, offers_folder=self.notice.folder is not None)
            page.explain_grey_button()
            self.pointing.screen = page.screen()
            if self.pointing.pointer == page.pointer:
                break

    def _page(self) -> AnyPage:
        return Page(self.window.view.sheet, self.pointing.pointer, self.settings)

    def _prepare(self) -> None:
        """Paint a little of a screen that is soon to come, unless something is due first."""
        if self._preparing is None or self.stale or self.window.events:
            return
        deadline = time.monotonic() + PREPARING
        for _ in self._preparing:
            if time.monotonic() > deadline:
                return
        self._preparing = None

    def _laid_out(self, draw: Callable[[AnyPage], None]) -> Screen:
        draw(page := self._page())
        return page.screen()

    def _handle(self, event: Event) -> None:
        is_click = isinstance(event, Mouse) and event.kind == UP
        self.now = (
            event.seconds if isinstance(event, Mouse) and is_click else self.window.clock.now()
        )
        # A slow frame must not decide whether the buttons were lit when they were pressed.
        if (is_click or isinstance(event, Key)) and self.activity.is_outdated():
            self._lay_out()
            self.stale = True
        before, action = self.pointing.pointer, None
        if isinstance(event, Mouse):
            action = self.pointing.mouse(event, self.settings.pause)
        elif isinstance(event, Typed):
            self._typed(event)
        elif isinstance(event, Focused):
            self.pointing.focus = event.field
        elif isinstance(event, Key):
            action = self._key(event)
        self.stale |= action is not None or self.pointing.pointer != before
        if action is not None:
            self._act(action)

    def _typed(self, event: Typed) -> None:
        if any(field.action == event.field for field in self.pointing.screen.fields):
            if self.notice and self.notice.is_refusal:
                self.notice, self.stale = None, True
            self.activity.typed(event.field, event.text)

    def _key(self, key: Key) -> Action | None:
        self.quitting |= key.name == "Control-c"
        action = self.pointing.key(key)
        is_for_field = key.name == "m" and self.pointing.is_typing
        return action or (None if is_for_field else KEYS_ON_ANY_SCREEN.get(key))

    def _act(self, action: Action) -> None:
        notice = self.notice
        is_old = notice and (notice.is_refusal or time.monotonic() > notice.since + NOTICE_SECONDS)
        if is_old and action is not AppAction.REVEAL:
            self.notice = None
        if isinstance(action, OpenKeys):
            self.go(ToKeyboard(action, partial(self.activity.typed, action.field)))
        elif isinstance(action, AppAction):
            self._carry_out(action, notice)
        else:
            self.activity.act(action)

    def _carry_out(self, action: AppAction, notice: Notice | None) -> None:
        match action:
            case AppAction.BACK:
                self.back()
            case AppAction.MENU:
                self.to_menu()
            case AppAction.SCREENSHOT:
                self.take_screenshot()
            case AppAction.SOUND:
                self._change_settings(self.settings._replace(sound=not self.settings.sound))
                self.play_sound(Sound.HOLD)
            case AppAction.MOTION:
                self._change_settings(self.settings._replace(motion=not self.settings.motion))
            case AppAction.WHITEBOARD:
                is_on = not self.settings.whiteboard
                self._change_settings(self.settings._replace(whiteboard=is_on))
                self.notice = Notice(WHITEBOARD, time.monotonic(), None, True) if is_on else None
            case AppAction.FULL_SCREEN:
                self.window.toggle_full_screen()
            case AppAction.DISMISS:
                self.notice = None
            case AppAction.REVEAL:
                from ...storage.desktop import reveal

                if notice and notice.folder:
                    reveal(notice.folder)

    def _change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.after_drawing(lambda: save_settings(settings))

    def _expire_notice(self) -> None:
        """News of a saved file goes by itself. A warning waits."""
        notice = self.notice
        if notice and notice.folder and time.monotonic() > notice.since + 3 * NOTICE_SECONDS:
            self.notice, self.stale = None, True

    def _recover(self, error: Exception) -> None:
        from ...storage.error_log import log_error

        if self.window.closed:
            return
        if self.activity.name == "message":
            raise error  # even a message cannot be shown
        self.unfinished = None  # the save on disk is known to be sound
        self.to_menu()
        self.go(ToMessage("Sorry, something went wrong", log_error(error)))

    # What activities ask of the app, as their `Host`

    def go(self, place: Place) -> None:
        activity = screen_at(place, self)
        behind = self.stack[:1] if activity.backs_to_menu else self.stack
        self._show_stack([*behind, activity])

    def back(self) -> None:
        self._show_stack(self.stack[:-1] or self.stack)

    def to_menu(self) -> None:
        self._show_stack(self.stack[:1])

    def _show_stack(self, stack: list[Activity[Any]]) -> None:
        for activity in self.stack:
            if activity not in stack:
                activity.closed()
        self.stack, self.stale = stack, True
        self.pointing.forget()
        self.expect([])
        self.activity.shown()

    def notify(self, text: str, folder: Path | None = None) -> None:
        self.notice, self.stale = Notice(text, time.monotonic(), folder), True

    def after_drawing(self, chore: Callable[[], None]) -> None:
        """Put off slow work, such as writing a file, until the screen has answered the click."""
        self._chores.append(chore)

    def expect(self, screens: Iterable[Callable[[AnyPage], None]]) -> None:
        """These are likely to be drawn soon, so spare moments go to painting their parts."""
        self._preparing = self.window.prepare(map(self._laid_out, screens))

    def play_sound(self, sound: Sound | None) -> None:
        if sound and self.settings.sound:
            from ...view.speaker import Speaker

            self._speaker = self._speaker or Speaker()
            self.after_drawing(partial(self._speaker.play, sound))

    def _do_chores(self) -> None:
        while self._chores:
            self._chores.pop(0)()

    def take_screenshot(self) -> None:
        from ...storage.screenshots import save_screenshot
        from ...view.paint.picture import paint

        match = self.activity.freeze_for_screenshot()
        page: AnyPage = Page(settings=self.settings)  # the standard sheet, whatever the window's
        self.activity.draw(page)
        path = save_screenshot(paint(page.screen(), self.faces), match, self.activity.name)
        self.notify(f"Saved in {path.parent} as {path.name}", path.parent)

    @cached_property
    def session(self) -> PlaySession:
        from ..play_session import PlaySession

        return PlaySession(self.notify)

    @cached_property
    def thinker(self) -> Thinker:
        from .thinking import Thinker

        return Thinker()
