"""File and folder dialogs. Windows and macOS use native dialogs, and X11 uses Tk's."""

import os
import tkinter as tk
from contextlib import suppress
from tkinter import filedialog, font

from ..theme import INK, PAPER
from .zelle import is_x11

TEXT_SIZE = 22


def ask_path(top: tk.Toplevel, scale: float, title: str, patterns: str, folder: str) -> str:
    """Asks for a file or, with no patterns, a folder. Returns "" if the user cancels."""
    path: object = ""
    if folder and not os.path.isdir(folder):
        folder = os.path.expanduser("~")
    with suppress(tk.TclError):  # the window was closed while the dialog was open
        if is_x11(top):
            _style_tk_dialogs(top, scale)
        if patterns:
            kinds = [(title, patterns), ("All files", "*")]
            path = filedialog.askopenfilename(
                parent=top, title=title, filetypes=kinds, initialdir=folder
            )
        else:
            path = filedialog.askdirectory(parent=top, title=title, mustexist=True)
    return str(path or "")


def _style_tk_dialogs(top: tk.Toplevel, scale: float) -> None:
    """Enlarges Tk's dialogs, and sets colours so that a dark theme cannot give white on white."""
    top.option_add("*foreground", INK)
    top.option_add("*Menu.background", PAPER)
    for name in ("TkDefaultFont", "TkTextFont", "TkIconFont", "TkMenuFont"):
        font.nametofont(name, top).configure(size=-round(TEXT_SIZE * scale))
    width, height = top.winfo_width(), top.winfo_height()
    x, y = top.winfo_rootx() + width // 10, top.winfo_rooty() + height // 10
    place = f"{width * 8 // 10}x{height * 8 // 10}+{x}+{y}"
    # Delayed, or Tk would move the dialog to the position it chose for the default size.
    place_later = "after 20 {catch {wm geometry %W " + place + "}}"
    for kind in ("TkFDialog", "TkChooseDir"):
        top.bind_class(kind, "<Map>", place_later)
    top.tk.eval("auto_load ::tk::dialog::file::; set ::tk::dialog::file::showHiddenVar 0")
