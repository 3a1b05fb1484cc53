"""Plays sounds with the system's audio player. Stays silent if there is no player."""

import shutil
import subprocess
import sys
from contextlib import suppress

from .assets import ASSETS
from .sounds import Sound

# In order of preference. The first is macOS's.
PLAYERS = (("afplay",), ("paplay",), ("pw-play",), ("aplay", "-q"))
MAX_AT_ONCE = 3


class Speaker:
    def __init__(self) -> None:
        self._players = [command for command in PLAYERS if shutil.which(command[0])]
        self._playing: list[subprocess.Popen[bytes]] = []

    def play(self, sound: Sound) -> None:
        """Starts the sound, and returns without waiting for it to end."""
        path = str(ASSETS / sound.value)
        if sys.platform == "win32":
            import winsound

            with suppress(RuntimeError):  # there is no sound card
                flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
                winsound.PlaySound(path, flags)
            return
        self._remove_finished()
        if self._players and len(self._playing) < MAX_AT_ONCE:
            devnull = subprocess.DEVNULL
            with suppress(OSError):
                command = [*self._players[0], path]
                self._playing.append(
                    subprocess.Popen(command, stdin=devnull, stdout=devnull, stderr=devnull)
                )

    def _remove_finished(self) -> None:
        """Forgets finished processes. If any failed (no sound server), uses the next player."""
        if any(process.poll() for process in self._playing):
            self._players = self._players[1:] + self._players[:1]
        self._playing = [process for process in self._playing if process.poll() is None]

    def close(self) -> None:
        for process in self._playing:
            process.kill()
            process.wait()
