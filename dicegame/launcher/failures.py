"""Why a set-up failed, and what to do about it."""

import re
import sys

from ..no_window import repair_python

NO_DOWNLOAD = (
    "Dice Games could not download what it needs. Setting up needs the internet: check the "
    "connection, then start the game again. For computers with none, see docs/installing.md."
)
NO_ROOM = (
    "Dice Games has nowhere to install what it needs: the disk is full or read-only. "
    "Make 300 MB of room, then start the game again."
)
NOT_FOR_THIS_PYTHON = (
    "Something that Dice Games needs is not made for this Python. Install the 64-bit Python 3.13 "
    "from python.org, and start the game with that."
)
BLOCKED = (
    "Dice Games could not install what it needs. Move its folder to your Desktop, then start it "
    "again. If this computer forbids installing, docs/installing.md tells of a standalone app."
)
# Advice -> regex for pip's output. The first match is used.
PATTERNS = {
    NO_ROOM: r"Errno (28|122)|WinError 112",
    NO_DOWNLOAD: r"Retrying \(|from versions: none|HTTP error|Connection|SSL|[Tt]imed? ?out",
    NOT_FOR_THIS_PYTHON: r"from versions: |Failed building|subprocess-exited|Impossible",
}


class SetupFailed(Exception):
    def __init__(self, advice: str, detail: str = "") -> None:
        super().__init__(f"{advice}\n\n({detail[:200]})" if detail else advice)
        self.may_work_elsewhere = advice not in (NO_DOWNLOAD, NOT_FOR_THIS_PYTHON)


def venv_failure(output: str) -> SetupFailed:
    advice = f"This Python cannot make a private environment: {repair_python('python3-venv')}."
    if sys.platform == "win32":
        advice += " A school's security software can cause this too: see docs/installing.md."
    return SetupFailed(NO_ROOM if re.search(PATTERNS[NO_ROOM], output) else advice, _cause(output))


def pip_failure(output: str) -> SetupFailed:
    advice = next((text for text, regex in PATTERNS.items() if re.search(regex, output)), BLOCKED)
    return SetupFailed(advice, _cause(output))


def _cause(output: str) -> str:
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    return ([line for line in lines if line.lower().startswith("error")] or lines or [""])[-1]
