"""The child's end of the pipes to its parent. A message is one line of JSON."""

import json
import os
import threading
from queue import SimpleQueue
from typing import Any, NoReturn


class Channel:
    """Takes over standard input and output, and ends this process when the parent ends."""

    def __init__(self) -> None:
        self._input, self._output = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self._received: SimpleQueue[bytes] = SimpleQueue()
        self._sending = threading.RLock()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for line in self._input:
            self._received.put(line)
        os._exit(0)

    def receive(self) -> Any:
        return json.loads(self._received.get())

    def send(self, message: object) -> None:
        with self._sending:
            self._output.write(json.dumps(message, default=str).encode() + b"\n")
            self._output.flush()

    def finish(self, message: object) -> NoReturn:
        """Sends a last message. A student's `except` cannot stop the exit that follows."""
        with self._sending:
            self.send(message)
            os._exit(0)
