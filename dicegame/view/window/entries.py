"""The Zelle `Entry` boxes: made, placed and destroyed as a screen's fields come and go."""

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
# On X11 the keypad's keys have names of their own, which Tk's boxes do not know.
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
        """The desktop's own. A negative size is in pixels."""
        return self._family, -round(TEXT_SIZE * view.scale)

    def show(self, fields: list[Field], view: Viewport, focus: Action | None) -> None:
        before = set(self._entries)
        for action in before - {field.action for field in fields}:
            self._destroy(self._entries.pop(action))
        for field in fields:
            if field.action not in self._entries:
                self._entries[field.action] = self._create(field, view)
            elif field.action != focus and self._entries[field.action].text.get() != field.text:
                self._entries[field.action].text.set(field.text)  # the screen has filled it in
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
        entry.widget.bind("<Button-1>", lambda event: self._clicked(field.action))
        entry.widget.bind("<Control-a>", lambda event: _select_all(entry.widget))
        for key, event in KEYPAD.items() if self._board.is_x11 else ():
            entry.widget.bind(f"<KP_{key}>", entry.widget.bind_class("Entry", event))
        if field.keys is not Keys.NAME:
            entry.widget.bind("<Key>", lambda event: _type_by_place(event, field.keys))
        text = entry.text
        text.trace_add("write", lambda *_: self._report(Typed(field.action, text.get())))
        return entry

    def _clicked(self, action: Action) -> None:
        self._focus = action  # Tk moves it there itself, with the cursor where the click was
        for other in self._entries.keys() - {action}:
            self._entries[other].widget.selection_clear()
        self._report(Focused(action))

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
        # A new Zelle `Entry` takes the focus as it appears, unless it is given elsewhere first.
        # Tk ignores giving it to the widget that has it, short of force.
        if str(target.tk.call("focus")) == target.winfo_pathname(target.winfo_id()):
            target.focus_force()
        else:
            target.focus_set()
        # Not if another field has merely come or gone, or the next key would replace the text.
        if isinstance(target, tk.Entry) and (has_moved or is_new):
            _select_all(target)

    def _destroy(self, entry: Entry) -> None:
        """`undraw` alone leaves the widget alive, and still taking keys."""
        for modes, callback in entry.text.trace_info():
            entry.text.trace_remove(modes[0], callback)
        entry.drawn.undraw()
        entry.widget.master.destroy()


def edit(widget: tk.Misc, key: str) -> None:
    """Do what Ctrl and this key do, on a keyboard whose letters Tk does not know them by."""
    if isinstance(widget, tk.Entry) and key in EDITS:
        widget.event_generate(EDITS[key])


def _type_by_place(event: "tk.Event[tk.Entry]", keys: Keys) -> str:
    """Codes and numbers are in Latin letters and digits, whatever the keyboard's own are."""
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
