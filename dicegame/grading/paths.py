"""The parts of a file's path that could be a student's name."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from ..hand_ins.course_sites import NOT_NAMES
from ..model.catalogue import CATALOGUE
from .entries import HandIn
from .names import Name, name_in, words_of

# Words in a path that say nothing of whose the file is.
NOISE = frozenset(
    {
        *NOT_NAMES,
        *(word for listing in CATALOGUE for word in words_of(f"{listing.key} {listing.title}")),
        *("game", "games", "dice", "dicegame", "result", "results", "record", "picture", "pic"),
        *("screen", "shot", "capture", "at", "am", "pm", "from", "untitled", "document", "final"),
        *("copy", "of", "new", "v", "week", "hw", "homework", "assignment", "submission", "index"),
        *("submissions", "class", "period", "player", "whatsapp", "screenshots", "tar", "zip"),
        *("gz", "my", "export", "submitted", "files", "version", "late", "onlinetext"),
        *("phase", "ii", "design", "pseudocode", "program", "programs", "main", "graphics"),
        *("strategy", "strategies", "tournament", "entry", "entries", "lab"),
    }
)
OUR_SCREENSHOT = re.compile(r"_\d{4}-\d\d-\d\d_\d{6}")
MONTH = r"(jan(uary)?|feb|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?|oct|nov|dec)"
DATE = re.compile(rf"(?<![a-z]){MONTH}[ _.-]?\d+|\d[ _.-]?{MONTH}(?![a-z])", re.IGNORECASE)
MAX_GAMES_OF_ONE_STUDENT = 6


def is_named_for_players(hand_in: HandIn) -> bool:
    """True of a file that has kept our name for it, which does not say who sent it."""
    file = hand_in.name.rpartition("/")[2]
    if entry := hand_in.finding.entry:  # the lab gives its author, its game and its settings
        start = words_of(re.sub(r"\W", " ", f"{entry.author[:30]} {entry.game}"))
        return bool(entry.author) and words_of(file)[: len(start)] == start
    return bool(hand_in.game and file.startswith(hand_in.game.key) and OUR_SCREENSHOT.search(file))


def name_in_part(part: str) -> Name:
    part = DATE.sub(" ", part)  # the May in "May 5" is no student
    return name_in(re.sub(r"['\u2019]s\b", "", part), NOISE)


def folders_of(path: str) -> list[str]:
    """Returns `a/` and `a/b/` for `a/b/c.png`."""
    return [path[: slash.end()] for slash in re.finditer("/", path)]


def games_by_folder(hand_ins: Sequence[HandIn]) -> Counter[str]:
    return Counter(
        f for hand_in in hand_ins if hand_in.earns_marks for f in folders_of(hand_in.name)
    )


def parts_of(hand_in: HandIn, games_in: Counter[str]) -> list[str]:
    """Returns the names of the file and of its folders, but not of a whole class's folder."""
    parts = [
        re.sub(r"(?i)\.(zip|tar|tgz|tar\.\w+)$", "", folder.split("/")[-2])
        for folder in folders_of(hand_in.name)
        if games_in[folder] <= MAX_GAMES_OF_ONE_STUDENT
    ]
    return parts if is_named_for_players(hand_in) else [*parts, PurePosixPath(hand_in.name).stem]
