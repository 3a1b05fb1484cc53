"""Answers a Zelle window's waits for the mouse and the keyboard with what the parent sends."""

from collections.abc import Callable
from typing import Any

from .watcher import Watcher

# A program that polls this often is waiting. One that polls less is only pausing.
POLLS_IN_A_WAIT = 60

_taken_over: set[type] = set()


def take_over(window_class: Any, watcher: Watcher, wait: Callable[[Any, str], Any]) -> None:
    window_class = next((c for c in window_class.__mro__ if "checkMouse" in vars(c)), None)
    if window_class is None or window_class in _taken_over:
        return
    _taken_over.add(window_class)
    check_mouse, polls = window_class.checkMouse, {"click": 0, "key": 0}

    def click(window: Any) -> Any:
        polls.update(click=0, key=0)
        window.mouseX, window.mouseY = wait(window, "click")["click"]
        return _watched(check_mouse(window), watcher)

    def key(window: Any) -> Any:
        polls.update(click=0, key=0)
        return wait(window, "key")["key"]

    def replace(name: str, answer: Callable[[Any], Any], polled_for: str = "") -> None:
        if not hasattr(window_class, name):  # an old graphics.py has no keys
            return
        original = getattr(window_class, name)

        def method(window: Any) -> Any:
            if window.isClosed():
                return original(window)  # which raises graphics.py's own error
            if polled_for:
                polls[polled_for] += 1
                # The key waits longer, so a loop that polls for both is given the click.
                if polls[polled_for] < POLLS_IN_A_WAIT + 2 * (polled_for == "key"):
                    return original(window)
            return answer(window)

        setattr(window_class, name, method)

    replace("getMouse", click)
    replace("checkMouse", click, "click")
    replace("getKey", key)
    replace("checkKey", key, "key")


def _watched(point: Any, watcher: Watcher) -> Any:
    """Reports if the program looks where a click was. If not, it was only a click to continue."""

    def coordinate(name: str) -> property:
        def read(self: Any) -> Any:
            if not vars(self).get("_was_read"):
                self._was_read = True
                watcher.record("looked")
            return vars(self)[name]

        return property(read, lambda self, value: vars(self).update({name: value}))

    point.__class__ = type("Point", (type(point),), {"x": coordinate("x"), "y": coordinate("y")})
    return point
