"""From a fresh clone to the running game, or to its tests."""

import os
import sys

from .environment import CHECKOUT, find, homes, packages_in, python_in, requirements


def start(arguments: list[str]) -> int:
    testing = arguments[:1] == ["--test"]
    wanted = requirements("dependencies", "test") if testing else requirements("dependencies")
    if folder := find(wanted):
        return _test(folder, arguments[1:]) if testing else _play(folder, arguments)
    return _first_run(wanted, arguments)


def _play(folder: str, arguments: list[str]) -> int:
    """In this same process, since starting a second Python would double the wait."""
    sys.path.insert(1, packages_in(folder))
    if not os.access(CHECKOUT, os.W_OK):  # or every module would be compiled at every start
        sys.pycache_prefix = os.path.join(homes()[-1], "bytecode")
    if not arguments:
        _warn_if_no_tkinter()
    from ..cli import main

    return main(arguments)


def _warn_if_no_tkinter() -> None:
    """The game would fall back on the console, which after a double-click nobody can see."""
    try:
        import tkinter  # noqa: F401
    except ImportError:
        from ..view.window.opening import NO_TKINTER
        from .tell import show_box, was_double_clicked

        if was_double_clicked():
            show_box(f"Dice Games cannot start: {NO_TKINTER}.")


def _test(folder: str, arguments: list[str]) -> int:
    os.chdir(CHECKOUT)
    return _hand_over(
        [python_in(folder), "-m", "pytest", "-n", "auto", "--maxprocesses=4", *arguments]
    )


def _first_run(wanted: list[str], arguments: list[str]) -> int:
    from .install import SetupFailed, install
    from .tell import tell

    try:
        install(wanted, in_window=not arguments)
    except SetupFailed as failure:
        tell(str(failure))
    except OSError as error:
        tell(f"Dice Games could not be set up: {error}")
    except KeyboardInterrupt:
        pass
    else:
        # Afresh, so that nothing of the progress window's Tk is left in the game's process.
        return _hand_over([sys.executable, os.path.join(CHECKOUT, "play.pyw"), *arguments])
    return 1


def _hand_over(command: list[str]) -> int:
    if sys.platform != "win32":
        os.execv(command[0], command)
    import signal
    import subprocess

    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the child's to answer
    return child.wait()
