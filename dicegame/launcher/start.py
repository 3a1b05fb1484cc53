"""From a fresh clone to the running game, or to its tests."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

from ..message_box import tell
from ..no_window import NoWindow
from ..storage.error_log import LOGGED
from ..storage.files import can_write, cause
from .environment import (
    CHECKOUT,
    LACKING,
    find,
    find_fallback,
    homes,
    optional_requirements,
    packages_in,
    python_in,
    requirements,
)
from .inventory import is_intact, look_for_damage

CHOSEN = "DICEGAME_CHOSEN_ENVIRONMENT"  # passes the folder to the restarted process
DAY = 24 * 3600
USING_FALLBACK = "It will now try to start with what it has. Some things may not work."


def start(arguments: list[str]) -> int:
    testing = arguments[:1] == ["--test"]
    wanted = requirements("dependencies", "test") if testing else requirements("dependencies")
    if not (folder := os.environ.pop(CHOSEN, None)):
        folder = find(wanted)
        if not (folder and is_intact(folder)):
            return _set_up(wanted, arguments, damaged=folder)
        if _is_time_to_top_up(folder):
            return _top_up(folder, arguments)
    return _test(folder, arguments[1:]) if testing else _play(folder)


def _play(folder: str) -> int:
    """Run the game in this process, since a second Python would double the start-up time."""
    sys.path.insert(1, packages_in(folder))
    if not can_write(CHECKOUT):  # otherwise every module would be compiled at every start
        sys.pycache_prefix = os.path.join(homes()[-1], "bytecode")
    from ..cli import main

    status = main()
    if LOGGED:
        look_for_damage(folder)
    return status


def _test(folder: str, arguments: list[str]) -> int:
    os.chdir(CHECKOUT)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the workers already fill the processors
    workers = min((os.cpu_count() or 1) + 1, 4)  # one extra, as window tests often wait
    pytest = ["-m", "pytest", "-n", str(workers), "--dist=worksteal"]
    return _exec([python_in(folder), *pytest, *arguments])


def _set_up(wanted: list[str], arguments: list[str], damaged: str | None) -> int:
    """Install, then restart. On failure, falls back to a damaged or outdated environment."""
    from .install import REPAIRING, UPDATING, WELCOME, SetupFailed, install

    testing = arguments[:1] == ["--test"]
    fallback = None if testing else damaged or find_fallback()
    optional = [] if testing else optional_requirements()
    heading = REPAIRING if damaged else UPDATING if fallback else WELCOME
    try:
        folder = install(wanted, _is_for_window(), optional, heading)
    except NoWindow as reason:
        tell(f"Dice Games cannot start, as {reason}.")
        return 1
    except (SetupFailed, OSError) as failure:
        why = failure if isinstance(failure, SetupFailed) else f"Set-up failed: {cause(failure)}."
        tell(f"{why}\n\n{USING_FALLBACK}" if fallback else str(why))
        return _restart(fallback, arguments) if fallback else 1
    except KeyboardInterrupt:
        return 1
    return _restart(folder, arguments)


def _is_for_window() -> bool:
    return len(sys.argv) == 1 or sys.stderr is None


def _is_time_to_top_up(folder: str) -> bool:
    with suppress(OSError):
        last_try = os.path.getmtime(os.path.join(folder, LACKING))
        return last_try < time.time() - DAY and can_write(folder)
    return False


def _top_up(folder: str, arguments: list[str]) -> int:
    from .install import top_up

    with suppress(NoWindow, OSError, KeyboardInterrupt):
        top_up(folder, _is_for_window())
    return _restart(folder, arguments)


def _restart(folder: str, arguments: list[str]) -> int:
    """Rerun play.pyw, so that the game inherits no Tk state from the progress window."""
    os.environ[CHOSEN] = folder
    return _exec([sys.executable, os.path.join(CHECKOUT, "play.pyw"), *arguments])


def _exec(command: list[str]) -> int:
    if sys.platform != "win32":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the child process handles Ctrl-C
    return child.wait()
