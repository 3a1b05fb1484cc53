"""Which assignment each file is for, when students hand in to one plain folder all term."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from .book import Book
from .entries import Arrival, Coursework, HandIn
from .findings import DIGEST_LENGTH
from .intake import is_same_source, new_files
from .marking import Marking
from .paths import games_by_folder
from .questions import has_nothing_in

Readings = dict[str, Arrival]  # one file, as each kind of assignment reads it
Holder = tuple[Coursework, Arrival]
CLOCK_STEP = 2  # seconds: zips and memory sticks keep times no more exactly


class Placing(NamedTuple):
    readings: Readings
    choices: Sequence[Coursework | None]  # None leaves the file out; of several, the teacher picks
    clue: str = ""

    @property
    def name(self) -> str:
        return next(iter(self.readings.values())).name


def holders_of(book: Book, work: Coursework, files: Sequence[Arrival]) -> dict[Arrival, Holder]:
    """Returns the latest other assignment that has each file, unless a course site filed it."""
    by_content = defaultdict(list)
    for other in book.assignments():
        for old in book.arrivals(other.key).values() if other.key != work.key else ():
            by_content[old.digest[:DIGEST_LENGTH]].append((other, old))
    return {
        file: (other, old)
        for file in files
        for other, old in by_content[file.digest[:DIGEST_LENGTH]]
        if not file.sender and is_same_source(file, old)
    }


def strays_among(book: Book, work: Coursework, files: Sequence[Arrival]) -> set[str]:
    """Returns the names of the files that may be work for another kind of assignment."""
    held = holders_of(book, work, files)
    loose = (file for file in files if not file.sender and file not in held)
    return {file.name for file in loose if not _is_work(book.unfiled(work.kind, file))}


def _is_work(hand_in: HandIn) -> bool:
    return hand_in.earns_marks or bool(hand_in.held and hand_in.held.part)


def _can_count(work: Coursework, hand_in: HandIn) -> bool:
    if work.plan:
        return _is_work(hand_in)
    if contest := work.contest:
        return bool(hand_in.finding.entry) and not contest.problems_with(hand_in.finding.entry)
    assignment, games = work.task.assignment, [f.game for f in hand_in.findings if f.game]
    return any(not assignment or game.assignment_code == assignment.code for game in games)


class Sorter:
    """Places a file only if its contents, or what its student still owes, leave no doubt."""

    def __init__(
        self,
        book: Book,
        work: Coursework,
        readings: Mapping[str, Sequence[Arrival]],
        marking_of: Callable[[int], Marking],
    ) -> None:
        """`readings` has the whole download under the kind of `work`, and strays under others."""
        self._book, self._work, self._marking_of = book, work, cache(marking_of)
        self._files, today = readings[work.kind], date.today().isoformat()
        self._assignments = [w for w in book.assignments() if w.date <= today or w == work]
        self._strays: dict[tuple[str, str], Readings] = defaultdict(dict)
        for kind, files in readings.items():
            for file in files:
                self._strays[file.name, file.digest[:DIGEST_LENGTH]][kind] = file
        self._holders = holders_of(book, work, self._files)
        self._new = set(new_files(book, work, self._files))
        self.is_shared = not self._new.isdisjoint(self._holders)
        held = self._holders.items()
        later = [file for file, (_, old) in held if file.modified > old.modified + CLOCK_STEP]
        # Copying a folder gives all its files a new time.
        self._saved_again = set(later if len(later) <= max(2, len(held) / 2) else ())
        self._games_in = games_by_folder([book.unfiled(work.kind, file) for file in self._files])

    def placings(self) -> list[Placing]:
        """Returns the questions, the files for other weeks, this week's, and last the old ones."""
        found = filter(None, map(self._placing, self._files))
        return sorted(
            found,
            key=lambda p: (len(p.choices) == 1, p.choices == [None], p.choices == [self._work]),
        )

    def _placing(self, file: Arrival) -> Placing | None:
        work, readings = self._work, self._strays[file.name, file.digest[:DIGEST_LENGTH]]
        is_new, holder = file in self._new, self._holders.get(file)
        if file.sender:
            return Placing(readings, [work], "Your course site filed it.") if is_new else None
        if holder:
            readings = {holder[0].kind: holder[1]} | readings
        hand_ins = {kind: self._book.unfiled(kind, each) for kind, each in readings.items()}
        fits = self._fitting(hand_ins)
        if not is_new and (holder or not self._is_owed_elsewhere(fits, hand_ins)):
            return None
        if holder and (work not in fits or _can_count(holder[0], hand_ins[holder[0].kind])):
            if work in fits and work.kind != "games" and file in self._saved_again:
                return Placing(readings, [None, work], f"As for {holder[0].name}, but saved again.")
            return Placing(readings, [None], f"{holder[0].name} has it already.")
        if not fits:
            return Placing(readings, *self._without_a_fit(hand_ins))
        if fits == [work] or (work in fits and not self.is_shared):
            return Placing(readings, *self._unless_next_weeks(fits[-1], hand_ins[work.kind]))
        collected = (each for each in fits[:-2] if self._marking_of(each.key).hand_ins)
        owed = [each for each in collected if self._owes(each, hand_ins[each.kind])]
        rivals = [each for each in fits if each in (*owed[-1:], *fits[-2:], work)]
        return Placing(readings, *self._among(rivals, hand_ins[rivals[-1].kind]))

    def _fitting(self, hand_ins: Mapping[str, HandIn]) -> list[Coursework]:
        """An assignment with no code takes any game, so it fits only while it is the open one."""
        return [
            work
            for work in self._assignments
            if work.kind in hand_ins and _can_count(work, hand_ins[work.kind])
            if work.kind != "games" or work.task.assignment or work == self._work
        ]

    def _is_owed_elsewhere(self, fits: list[Coursework], hand_ins: Mapping[str, HandIn]) -> bool:
        return self._work not in fits and any(self._owes(w, hand_ins[w.kind]) for w in fits[-1:])

    def _unless_next_weeks(
        self, latest: Coursework, hand_in: HandIn
    ) -> tuple[list[Coursework], str]:
        """Until a later assignment is collected, nothing shows whether it shares this folder."""
        is_waiting = latest != self._work and not self._book.digests(latest.key)
        if is_waiting and len(self._files) > 1 and not _is_made_before(hand_in, latest):
            return [self._work, latest], f"It was made after {latest.name} was set."
        return [self._work], "It is new."

    def _without_a_fit(self, hand_ins: Mapping[str, HandIn]) -> tuple[list[Coursework], str]:
        work, own = self._work, hand_ins[self._work.kind]
        kind = next((kind for kind, each in hand_ins.items() if _is_work(each)), work.kind)
        alike = [other for other in self._assignments if other.kind == kind and other != work]
        if alike and kind != work.kind:
            return [alike[-1], work], f"It is not the kind of file that {work.name} takes."
        if alike and self.is_shared and own.finding.is_work and self._owes(alike[-1], own):
            return [alike[-1], work], f"Its student has nothing in for {alike[-1].name}."
        return [work], "Nothing in it says which assignment it is for."

    def _among(self, rivals: list[Coursework], hand_in: HandIn) -> tuple[list[Coursework], str]:
        *earlier, latest = rivals
        owes_latest = self._owes(latest, hand_in)
        if not earlier and owes_latest is False:
            clue = f"It is made for {latest.name}, where its student has work in already."
            return [latest, self._work], clue
        if not earlier:
            return rivals, f"It is made for {latest.name}."
        if owes_latest is None:
            return rivals, "It suits more than one assignment, and its student is not known."
        if owed := [work for work in earlier if self._owes(work, hand_in)]:
            return rivals, f"Its student has nothing in for {owed[-1].name}."
        if _is_made_before(hand_in, latest):
            return rivals, f"It was made before {latest.name} was set."
        if latest != self._work and not owes_latest:
            return rivals, "Its student has work in for each of these."
        return [latest], f"Its student has handed in for {earlier[-1].name} already."

    def _owes(self, work: Coursework, hand_in: HandIn) -> bool | None:
        """True if the file's student has nothing in for `work`, and None if it is not known who."""
        marking = self._marking_of(work.key)
        owners = marking.matcher.claim(hand_in, self._games_in).owners
        return any(has_nothing_in(marking, owner) for owner in owners) if owners else None


def _is_made_before(hand_in: HandIn, work: Coursework) -> bool:
    if hand_in.game and hand_in.game.played_at:
        return work.is_date_set and hand_in.game.played_at[:10] < work.date
    # Ages are compared, as a file's time may be too far out to turn into a date.
    since_set = datetime.now() - datetime.fromisoformat(work.date)
    return work.is_date_set and time.time() - hand_in.file.modified > since_set.total_seconds()
