"""Reads a class's tournament entries. Only tables are read, and no code is ever run."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..hand_ins.course_sites import Sender, sender_of, with_receipts
from ..hand_ins.walking import File, walk
from ..model.errors import Refused
from .arena import Arena
from .spellings import check_is_for
from .strategy import SUFFIX, Strategy, from_file

MAX_ENTRIES = 300
RUNS_NO_CODE = (
    "a tournament runs no code. In the lab, go to Build, choose the game and open this file with "
    f"File…, and then press Save to hand in. Hand in the {SUFFIX} file that it makes"
)


@dataclass
class Entry:
    file: str
    name: str
    strategy: Strategy | None = None
    problem: str = ""  # why the entry cannot play
    sender: Sender | None = None
    modified: float = 0

    def refuse(self, problem: object) -> None:
        self.strategy, self.problem = None, str(problem)


def read_entries(source: Path, leaving_out: Collection[Path]) -> tuple[Arena | None, list[Entry]]:
    """Returns the arena that most files are for, and an entry for each file."""
    entries = []
    for file in walk(source, leaving_out):
        entries.append(_entry(file, sender_of(file.name, file.data)))
        if len(entries) > 10 * MAX_ENTRIES:
            raise Refused(f"it has more than the limit of {10 * MAX_ENTRIES:,} files")
    for entry, sender in zip(entries, with_receipts([e.sender for e in entries]), strict=True):
        if sender and sender != entry.sender:
            entry.name, entry.sender = sender.name or entry.name, sender
    entries = [entry for entry in entries if not (entry.sender and entry.sender.is_receipt)]
    arena = _keep_to_one_game(entries)
    _keep_each_senders_latest(entries)
    return arena, entries


def _entry(file: File, sender: Sender | None) -> Entry:
    path = PurePosixPath(file.name)
    entry = Entry(file.name, "", None, file.problem, sender, file.modified)
    if path.suffix.lower() == ".py":
        entry.refuse(RUNS_NO_CODE)
    elif not file.problem:
        try:
            entry.strategy = from_file(file.data)
        except Refused as refusal:
            entry.refuse(refusal if path.suffix.lower() == SUFFIX else f"it is not a {SUFFIX} file")
    # Prefer the course site's name for the sender, unless Canvas has run its words together.
    sent_by, author = sender.name if sender else "", entry.strategy.name if entry.strategy else ""
    names = (author, sent_by) if sender and sender.run_together else (sent_by, author)
    entry.name = next(filter(None, names), path.stem)
    return entry


def _keep_to_one_game(entries: list[Entry]) -> Arena | None:
    arenas = [entry.strategy.arena for entry in entries if entry.strategy]
    votes = Counter(arena.title for arena in arenas)
    arena = max(arenas, key=lambda arena: votes[arena.title], default=None)
    for entry in entries:
        if arena and entry.strategy:
            try:
                check_is_for(arena, entry.strategy)
                entry.strategy = entry.strategy._replace(arena=arena)
            except Refused as refusal:
                entry.refuse(refusal)
    return arena


def _keep_each_senders_latest(entries: list[Entry]) -> None:
    latest: dict[str, Entry] = {}
    sent = [(entry.sender, entry) for entry in entries if entry.strategy and entry.sender]
    for sender, entry in sorted(sent, key=lambda pair: (pair[0].order, pair[1].modified)):
        if sender.id and (earlier := latest.get(sender.id)):
            earlier.refuse("the same student handed in a later one")
        latest[sender.id] = entry
