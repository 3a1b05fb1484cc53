"""Creates, places and destroys Zelle `Entry` boxes to match a screen's fields."""

import tkinter as tk
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from ..paint.pieces import Viewport
from ..shapes import Action, Field, Keys
from ..theme import GOLD, INK, PAPER_LIT
from .events import Event, Focused, Typed
from .keys import key_name
from .zelle import Board, Drawn

TEXT_SIZE = 18
EDITS = {"a": "<<SelectAll>>", "c": "<<Copy>>", "v": "<<Paste>>", "x": "<<Cut>>"}
# On X11 the keypad's keys have separate names, which Tk's entries do not bind.
KEYPAD = {
    "Left": "<<PrevChar>>",
    "Right": "<<NextChar>>",
    "Home": "<<LineStart>>",
    "End": "<<LineEnd>>",
    "Delete": "<Delete>",
}


class Entry(NamedTuple):
    drawn: Drawn
    widget: tk.Entry
    text: tk.StringVar


class Entries:
    def __init__(self, board: Board, report: Callable[[Event], None]) -> None:
        self._board, self._report = board, report
        self._entries: dict[Action, Entry] = {}
        self._focus: Action | None = None

    @cached_property
    def _family(self) -> str:
        return str(self._board.canvas.tk.call("font", "configure", "TkTextFont", "-family"))

    def _font(self, view: Viewport) -> tuple[str, int]:
        """Returns the desktop's text font. A negative size is in pixels."""
        return self._family, -round(TEXT_SIZE * view.scale)

    def show(self, fields: list[Field], view: Viewport, focus: Action | None) -> None:
        before = set(self._entries)
        for action in before - {field.action for field in fields}:
            self._destroy(self._entries.pop(action))
        for field in fields:
            if field.action not in self._entries:
                self._entries[field.action] = self._create(field, view)
            elif field.action != focus and self._entries[field.action].text.get() != field.text:
                self._entries[field.action].text.set(field.text)  # changed by the program
            self._place(self._entries[field.action], field, view)
        if focus != self._focus or set(self._entries) != before:
            self._move_focus(focus, is_new=focus not in before)

    def _create(self, field: Field, view: Viewport) -> Entry:
        entry = Entry(*self._board.entry(field.text, self._font(view)))
        # Every colour is set, or a dark desktop theme would supply some of them.
        entry.widget.configure(
            background=PAPER_LIT,
            foreground=INK,
            insertbackground=INK,
            selectbackground=GOLD,
            selectforeground=INK,
            borderwidth=0,
            highlightthickness=0,
            exportselection=False,
        )
        entry.widget.pack_configure(fill="both", expand=True)
        entry.widget.bind("<Button-1>", lambda event: self._clicked(field))
        entry.widget.bind("<Control-a>", lambda event: _select_all(entry.widget))
        for key, event in KEYPAD.items() if self._board.is_x11 else ():
            entry.widget.bind(f"<KP_{key}>", entry.widget.bind_class("Entry", event))
        if field.keys is not Keys.NAME:
            entry.widget.bind("<Key>", lambda event: _type_by_position(event, field.keys))
        text = entry.text
        text.trace_add("write", lambda *_: self._report(Typed(field.action, text.get())))
        return entry

    def _clicked(self, field: Field) -> str:
        action, is_first_click = field.action, self._focus != field.action
        self._focus = action  # Tk itself moves the focus and the cursor on a click
        for other in self._entries.keys() - {action}:
            self._entries[other].widget.selection_clear()
        self._report(Focused(action))
        if is_first_click and field.keys is Keys.NUMBER:  # so that 50 typed over 40 is not 4050
            self._entries[action].widget.focus_set()
            return _select_all(self._entries[action].widget)
        return ""

    def _place(self, entry: Entry, field: Field, view: Viewport) -> None:
        x, y, width, height = view.area(field.rect)
        self._board.canvas.coords(entry.drawn.id, x, y)
        self._board.canvas.itemconfigure(entry.drawn.id, anchor="nw", width=width, height=height)
        entry.widget.configure(font=self._font(view))

    def _move_focus(self, action: Action | None, is_new: bool) -> None:
        has_moved, self._focus = action != self._focus, action
        for other in self._entries.keys() - {action}:
            self._entries[other].widget.selection_clear()
        target = self._entries[action].widget if action in self._entries else self._board.canvas
        # A new Zelle `Entry` takes the focus when it appears, unless the focus is set first.
        # Tk ignores `focus_set` on the widget that has the focus, so that case needs force.
        if str(target.tk.call("focus")) == target.winfo_pathname(target.winfo_id()):
            target.focus_force()
        else:
            target.focus_set()
        # Select only on a real focus change, or the next key would replace what was typed.
        if isinstance(target, tk.Entry) and (has_moved or is_new):
            _select_all(target)

    def _destroy(self, entry: Entry) -> None:
        """Destroys the widget too, which would still receive keys after `undraw` alone."""
        for modes, callback in entry.text.trace_info():
            entry.text.trace_remove(modes[0], callback)
        entry.drawn.undraw()
        entry.widget.master.destroy()


def edit(widget: tk.Misc, key: str) -> None:
    """Performs Ctrl-A, C, V or X on a non-Latin keyboard, where Tk's own bindings fail."""
    if isinstance(widget, tk.Entry) and key in EDITS:
        widget.event_generate(EDITS[key])


def _type_by_position(event: "tk.Event[tk.Entry]", keys: Keys) -> str:
    """Types the Latin letter or digit at the key's position, whatever the keyboard layout."""
    name = key_name(event.keysym, event.keysym_num, event.char, event.keycode)
    is_as_typed = name == event.char.lower() or (keys is Keys.CODE and event.char == "-")
    if is_as_typed or len(name) != 1 or not (event.char and event.char.isprintable()):
        return ""
    if event.widget.selection_present():
        event.widget.delete("sel.first", "sel.last")
    event.widget.insert("insert", name.upper())
    return "break"


def _select_all(widget: tk.Entry) -> str:
    widget.selection_range(0, "end")
    widget.icursor("end")
    return "break"  # on X11, Tk's own Ctrl-A would then move to the start
