"""Keeps a program inside its own folder. This guards against accidents; it is no sandbox."""

import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

REFUSED = {
    "use the network": ("socket.", "webbrowser."),
    "start or stop another program": (
        *("subprocess.", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"),
        *("os.kill", "os.startfile", "_winapi.CreateProcess", "_posixsubprocess."),
    ),
    "call the system directly": ("ctypes.", "winreg.", "resource.setrlimit", "resource.prlimit"),
    "open a database": ("sqlite3.",),
    "make a link to a file": ("os.link", "os.symlink"),
}
# Each event, and how many of its first arguments are paths.
CHANGES = {"os.rename": 2} | dict.fromkeys(
    ("os.remove", "os.rmdir", "os.mkdir", "os.chmod", "os.chown", "os.truncate", "os.utime"), 1
)
READS = ("os.listdir", "os.scandir")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
CONSOLE_COMMANDS = ("", "cls", "clear", "pause", "color", "title", "mode")


def install(refuse: Callable[[str], NoReturn]) -> None:
    own = [os.path.realpath(os.getcwd())]
    readable = [*own, *(os.path.realpath(path) for path in (*sys.path, sys.executable))]
    sys.pycache_prefix = None  # or an import would look for compiled code in another folder
    sys.dont_write_bytecode = True

    def check(path: Any, folders: list[str], verb: str) -> None:
        if isinstance(path, int):
            return
        name = os.fsdecode("." if path is None else path)
        full = os.path.normcase(os.path.realpath(name)) + os.sep
        if not any(full.startswith(os.path.normcase(folder) + os.sep) for folder in folders):
            refuse(f"{verb} {name[:80]}, which is outside its own folder")

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and arguments[2] & WRITING:
            check(arguments[0], own, "change")
        elif event == "open" or event in READS:
            check(arguments[0], readable, "read")
        elif event == "os.chdir":
            check(arguments[0], own, "move to")
        elif event in CHANGES:
            for path in arguments[: CHANGES[event]]:
                check(path, own, "change")
        else:
            for deed, events in REFUSED.items():
                if event.startswith(events):
                    refuse(deed)

    def system(command: str) -> int:
        """Beginners clear the screen this way, which needs no other program here."""
        if command.strip().partition(" ")[0].lower() not in CONSOLE_COMMANDS:
            refuse("start or stop another program")
        return 0

    os.system = system  # type: ignore[assignment]
    sys.addaudithook(audit)
