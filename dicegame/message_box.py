"""Showing an error on stderr and, after a double-click, in a message box."""

import ctypes
import os
import stat
import subprocess
import sys
from contextlib import suppress

TITLE = "Dice Games"
WARNING_SIGN, IN_FRONT = 0x30, 0x10000  # flags of Windows' MessageBox


def was_double_clicked() -> bool:
    """Whether printed text would go unseen. Windows closes a console when its program ends."""
    if sys.stderr is None:
        return True
    return len(sys.argv) == 1 and (sys.platform == "win32" or not sys.stderr.isatty())


def has_console() -> bool:
    """Whether stdin can supply input, from a terminal or a pipe."""
    if sys.stdin is None or sys.executable.lower().endswith("pythonw.exe"):
        return False
    with suppress(OSError):  # a desktop connects its programs to the null device
        is_null = stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode) and not sys.stdin.isatty()
        return not (is_null and was_double_clicked())
    return True


def tell(message: str) -> None:
    if sys.stderr is not None:
        print(message, file=sys.stderr, flush=True)
    if was_double_clicked():
        show_box(message)


def show_box(message: str) -> None:
    """Show a message box. Tries several methods, because tkinter itself may be broken."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(0, message, TITLE, WARNING_SIGN | IN_FRONT)
        return
    if _show_with_tk(message):
        return
    for command in (
        ["osascript", "-e", "on run a", "-e", "display alert (item 1 of a)", "-e", "end", message],
        ["zenity", "--error", "--no-markup", "--title", TITLE, "--text", message],
        ["kdialog", "--title", TITLE, "--error", message],
        ["xmessage", "-center", message],
    ):
        with suppress(OSError):
            subprocess.run(command, capture_output=True)
            return


def _show_with_tk(message: str) -> bool:
    try:
        import tkinter
        from tkinter import messagebox

        root = tkinter.Tk()
    except Exception:  # no tkinter, or no display
        return False
    root.withdraw()
    root.option_add("*Dialog.msg.wrapLength", "6i")
    root.option_add("*Dialog.msg.font", "TkTextFont")
    messagebox.showwarning(TITLE, message, parent=root)
    root.destroy()
    return True
