"""A process for a student's code, which can be ended at any time and ends when this one does."""

from __future__ import annotations

import atexit
import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

MAX_MESSAGE_BYTES = 8 * 2**20
PACKAGE_FOLDER = Path(__file__).parent.parent.parent


class Died(Exception):
    pass


class TimedOut(Exception):
    pass


class Process:
    """Runs `serve` from `module`, which talks through a `child.channel.Channel`.

    The standalone app has no `python -c`, so `flag` tells its command line what to serve.
    """

    def __init__(self, module: str, flag: str, needs_packages: bool = False) -> None:
        start = f"from {module} import serve; serve()"
        if getattr(sys, "frozen", False):
            arguments = [flag]
        elif needs_packages:
            arguments = ["-B", "-c", f"import sys; sys.path[:] = {sys.path!a}; {start}"]
        else:
            compiled = ["-X", f"pycache_prefix={sys.pycache_prefix}"] if sys.pycache_prefix else []
            find = f"import sys; sys.path.append({str(PACKAGE_FOLDER)!a}); import dicegame"
            arguments = [
                "-I",
                "-S",
                "-X",
                "utf8",
                *compiled,
                "-c",
                f"{find}; sys.path.pop(); {start}",
            ]
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        # If the window closes, a worker thread dies without reaching `close`.
        atexit.register(self._process.kill)
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while (line := output.readline(MAX_MESSAGE_BYTES)).endswith(b"\n"):
                self._lines.put(line)
        self._lines.put(b"")

    def ask(self, message: object, seconds: float, progress: Callable[[], None]) -> Any:
        """Returns the reply. `progress` is called while waiting, and may raise to cancel."""
        assert self._process.stdin
        deadline = time.monotonic() + seconds
        try:
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()
        except OSError:
            raise Died from None
        while time.monotonic() < deadline:
            progress()
            try:
                line = self._lines.get(timeout=0.05)
            except Empty:
                continue
            if not line:
                raise Died
            return json.loads(line)
        raise TimedOut

    def close(self) -> None:
        assert self._process.stdin
        self._process.kill()
        atexit.unregister(self._process.kill)
        with suppress(OSError):
            self._process.stdin.close()
        self._process.wait()
