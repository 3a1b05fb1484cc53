"""A message that stays on screen. Like play.pyw, this must parse under any Python."""

import subprocess
import sys

TITLE = "Dice Games"


def tell(message):
    # type: (str) -> None
    """Print it and, after a double-click, where nobody would see that, show it in a box."""
    if sys.stderr is not None:
        sys.stderr.write(message + "\n")
    if was_double_clicked():
        show_box(message)


def was_double_clicked():
    # type: () -> bool
    return len(sys.argv) == 1 and not (sys.stderr is not None and sys.stderr.isatty())


def show_box(message):
    # type: (str) -> None
    """In the first way that works; tkinter may be the very thing that is missing."""
    if sys.platform == "win32":
        import ctypes

        user32 = ctypes.windll.user32
        (user32.MessageBoxW if sys.version_info[0] > 2 else user32.MessageBoxA)(
            0, message, TITLE, 0
        )
        return
    commands = [
        ["osascript", "-e", "on run a", "-e", "display alert (item 1 of a)", "-e", "end", message],
        ["zenity", "--error", "--no-markup", "--title", TITLE, "--text", message],
        ["kdialog", "--title", TITLE, "--error", message],
        ["xmessage", "-center", message],
    ]
    if _show_with_tk(message):
        return
    for command in commands:
        try:
            subprocess.Popen(command, stderr=subprocess.PIPE).communicate()
        except OSError:
            continue
        return


def _show_with_tk(message):
    # type: (str) -> bool
    try:
        import tkinter
        from tkinter import messagebox

        root = tkinter.Tk()
    except Exception:  # no tkinter, or no display
        return False
    root.withdraw()
    messagebox.showerror(TITLE, message)
    root.destroy()
    return True
