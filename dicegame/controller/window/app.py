"""The controller's loop: draw the screen, poll for a click or a key, act on it, and tick."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ...model.errors import Refused
from ...model.game_setup import GameSetup
from ...model.settings import Settings
from ...model.words import sentence
from ...storage.desktop import reveal
from ...storage.error_log import log_error
from ...storage.mistakes import MISTAKE, mistake_in_own_game
from ...storage.settings import load_settings, save_settings
from ...view.paint.faces import Faces
from ...view.paint.picture import paint
from ...view.screens.menu import MenuLink
from ...view.screens.page import AnyPage, AppAction, OpenKeys, Page
from ...view.shapes import Action
from ...view.sounds import Sound
from ...view.speaker import Speaker
from ...view.window.events import UP, Event, Focused, Key, Mouse, Resized, Typed
from ...view.window.interface import Window
from ..play_session import PlaySession
from .activity import Activity, Opener
from .menu import Menu
from .message import Message
from .notices import Notices
from .places import Place, ToKeyboard, ToMessage
from .pointing import Pointing
from .thinking import Thinker

IDLE = 0.4  # the longest poll, in seconds, because Python notices Ctrl-C only between polls
WHITEBOARD = "The buttons now rest for a second after each move, so that a double tap plays once."
KEYS_ON_ANY_SCREEN = {Key("m"): AppAction.SOUND, Key("F11"): AppAction.FULL_SCREEN}


class App:
    """`links` maps each extra menu button to the function that opens its screen."""

    def __init__(
        self, window: Window, faces: Faces, setup: GameSetup, links: Mapping[MenuLink, Opener]
    ) -> None:
        self.window, self.faces = window, faces
        self.settings = load_settings()
        self.session, self.thinker = PlaySession(self.notify, setup), Thinker()
        self.pointing, self.notices, self._speaker = Pointing(), Notices(), Speaker()
        self.stack: list[Activity[Any]] = [Menu(self, links)]  # the last activity is displayed
        self.now = window.clock.now()  # while a click is handled, the time of that click
        self.next_tick = 0.0
        self.needs_redraw, self._is_quitting = True, False
        self._deferred: list[Callable[[], object]] = []
        self.activity.shown()

    @property
    def activity(self) -> Activity[Any]:
        return self.stack[-1]

    def run(self) -> None:
        while not (self._is_quitting or self.window.closed):
            self.step()
        self._run_deferred()
        for activity in self.stack:
            activity.closed()
        self._speaker.close()
        self.window.close()

    def step(self) -> None:
        """Run one iteration of the loop."""
        try:
            self.draw()
            if event := self.poll():
                self.act(event)
            self.tick()
        except Refused as refusal:
            self.notices.show_briefly(sentence(str(refusal)))
            self.redraw()
        except Exception as error:
            self._recover(error)

    def draw(self) -> None:
        """Draw the screen if it has changed, then run the `after_drawing` tasks."""
        if self.needs_redraw:
            self.needs_redraw = False
            self._lay_out()
            self.window.show(self.pointing.screen, self.pointing.focus)
            if warning := self.faces.take_complaint():
                self.notify(warning)
        self._run_deferred()

    def poll(self) -> Event | None:
        """Wait for a click or a key. Returns None if the next tick comes first."""
        wait = 0 if self.needs_redraw else max(0, self.next_tick - self.window.clock.now())
        event = self.window.poll(wait)
        while isinstance(event, Resized):  # draw only the last size of a drag
            self.redraw()
            event = self.window.poll(0.005)
        return None if self.window.closed else event

    def act(self, event: Event) -> None:
        """Find the button that the event presses, if any, and carry out its action."""
        click = event if isinstance(event, Mouse) and event.kind == UP else None
        self.now = click.seconds if click else self.window.clock.now()
        # Lay out again, so that a slow frame does not affect which buttons were enabled.
        if (click or isinstance(event, Key)) and self.activity.is_outdated():
            self._lay_out()
            self.redraw()
        pointer_before = self.pointing.pointer
        action = self._action_for(event)
        if action is not None or self.pointing.pointer != pointer_before:
            self.redraw()
        if action is not None:
            self._dispatch(action)

    def tick(self) -> None:
        """Do timed work: an animation's next frame, or a computer's move."""
        if self.notices.expire():
            self.redraw()
        self.now = self.window.clock.now()
        wait = self.activity.tick(self.now)
        self.next_tick = self.now + (IDLE if wait is None else min(wait, IDLE))

    # The details of those four steps

    def _lay_out(self) -> None:
        for _ in range(2):  # what is under the mouse is known only once the screen is laid out
            page: AnyPage = Page(self.window.view.sheet, self.pointing.pointer, self.settings)
            self.activity.draw(page)
            if notice := self.notices.current:
                page.notice(notice.text, offers_folder=notice.folder is not None)
            page.explain_grey_button()
            self.pointing.screen = page.screen()
            if self.pointing.pointer == page.pointer:
                break

    def _run_deferred(self) -> None:
        while self._deferred:
            self._deferred.pop(0)()

    def _action_for(self, event: Event) -> Action | None:
        match event:
            case Mouse():
                return self.pointing.mouse(event, self.settings.pause)
            case Key(name="Control-c"):
                self.quit()
            case Key():
                action = self.pointing.key(event)
                is_for_field = event.name == "m" and self.pointing.is_typing
                return action or (None if is_for_field else KEYS_ON_ANY_SCREEN.get(event))
            case Focused(field):
                self.focus_on(field)
            case Typed(field, text):
                if any(shown.action == field for shown in self.pointing.screen.fields):
                    self.needs_redraw |= self.notices.clear_if_brief()
                    self.activity.typed(field, text)
            case Resized():
                pass  # handled in `poll`
        return None

    def _dispatch(self, action: Action) -> None:
        if action is not AppAction.REVEAL:
            self.notices.clear_if_read()
        if isinstance(action, OpenKeys):
            self.go(ToKeyboard(action, partial(self.activity.typed, action.field)))
        elif isinstance(action, AppAction):
            self._run_app_action(action)
        else:
            self.activity.act(action)

    def _run_app_action(self, action: AppAction) -> None:
        settings = self.settings
        match action:
            case AppAction.BACK:
                self.back()
            case AppAction.MENU:
                self.to_menu()
            case AppAction.SCREENSHOT:
                self.take_screenshot()
            case AppAction.SOUND:
                self._change_settings(settings._replace(sound=not settings.sound))
                self.play_sound(Sound.HOLD)
            case AppAction.MOTION:
                self._change_settings(settings._replace(motion=not settings.motion))
            case AppAction.WHITEBOARD:
                self._change_settings(settings._replace(whiteboard=not settings.whiteboard))
                if self.settings.whiteboard:
                    self.notices.show_briefly(WHITEBOARD)
            case AppAction.FULL_SCREEN:
                self.window.toggle_full_screen()
            case AppAction.DISMISS:
                self.notices.clear()
            case AppAction.REVEAL:
                if (notice := self.notices.current) and notice.folder:
                    reveal(notice.folder)

    def _change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.after_drawing(lambda: save_settings(settings))

    def _recover(self, error: Exception) -> None:
        if self.window.closed:
            return
        if isinstance(self.activity, Message):
            raise error  # even a message cannot be shown
        self.session.forget_unfinished()  # the game in memory may be corrupt, so use its save
        self.to_menu()
        if mistake := mistake_in_own_game(error):
            self.go(ToMessage(MISTAKE, mistake))
        else:
            self.go(ToMessage("Sorry, something went wrong", log_error(error)))

    # What the screens may ask of the app: see `Host`

    def go(self, place: Place) -> None:
        from .navigation import screen_at  # imported late, so that the menu opens quickly

        self.show(screen_at(place, self))

    def show(self, activity: Activity[Any]) -> None:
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
        self.stack = stack
        self.redraw()
        self.pointing.forget()
        self.activity.shown()

    def redraw(self) -> None:
        self.needs_redraw = True

    def quit(self) -> None:
        self._is_quitting = True

    def focus_on(self, action: Hashable | None) -> None:
        self.pointing.focus = action

    def notify(self, text: str, folder: Path | None = None) -> None:
        self.notices.show(text, folder)
        self.redraw()

    def after_drawing(self, task: Callable[[], object]) -> None:
        self._deferred.append(task)

    def play_sound(self, sound: Sound | None) -> None:
        if sound and self.settings.sound:
            self.after_drawing(partial(self._speaker.play, sound))

    def take_screenshot(self) -> None:
        from ...storage.screenshots import save_screenshot  # imported late, as PNG is slow to load

        match = self.activity.freeze_for_screenshot()
        page: AnyPage = Page(settings=self.settings)  # the standard size, whatever the window's
        self.activity.draw(page)
        path = save_screenshot(paint(page.screen(), self.faces), match, self.activity.name)
        self.notify(f"Saved in {path.parent} as {path.name}", path.parent)
