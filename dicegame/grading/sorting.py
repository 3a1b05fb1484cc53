"""Which assignment each file is for, when students hand in to one plain folder all term."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from ..checking.report import PART_NAMES
from ..model.words import listed
from .book import Book
from .entries import OK, Arrival, Coursework, HandIn
from .findings import DIGEST_LENGTH
from .intake import is_same_source, new_files
from .marking import Marking
from .marks import Result
from .paths import games_by_folder
from .site_sheets import number_in

Readings = dict[str, Arrival]  # one file, as each kind of assignment reads it
Choices = Sequence[Coursework | None]
Holder = tuple[Coursework, Arrival]
CLOCK_STEP = 2  # seconds: zips and memory sticks keep times no more exactly


class Placing(NamedTuple):
    readings: Readings
    choices: Choices  # None leaves the file out; of several, the teacher picks
    clue: str = ""
    is_routine: bool = False  # a question with no sign that the file is late
    could_count_again: bool = (
        False  # it is an old file that its student lacks in the open assignment
    )

    @property
    def file(self) -> Arrival:
        return next(iter(self.readings.values()))


def holders_of(book: Book, files: Sequence[Arrival]) -> dict[Arrival, list[Holder]]:
    """Returns the assignments that have each file already, unless a course site filed it."""
    by_content = defaultdict(list)
    held = {key: (w, old) for w in book.assignments() for key, old in book.arrivals(w.key).items()}
    for _, (work, old) in sorted(held.items()):  # so that a moved file's new place comes last
        by_content[old.digest[:DIGEST_LENGTH]].append((work, old))
    found = defaultdict(list)
    for file in files:
        for work, old in by_content[file.digest[:DIGEST_LENGTH]]:
            if not file.sender and is_same_source(file, old):
                found[file].append((work, old))
    return dict(found)


def strays_among(book: Book, work: Coursework, files: Sequence[Arrival]) -> set[str]:
    """Returns the names of the files that may be work for another kind of assignment."""
    held = holders_of(book, files)
    return {
        file.name
        for file in files
        if not file.sender and all(other == work for other, _ in held.get(file, ()))
        if not _is_work(book.unfiled(work.kind, file))
    }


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
    """Places a file only if its contents leave no doubt. Otherwise the teacher chooses."""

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
        self._holders = held = holders_of(book, self._files)
        self._new = set(new_files(book, work, self._files))
        self.is_shared = any(w != work for file in self._new for w, _ in held.get(file, ()))
        later = [
            f for f in held if all(f.modified > old.modified + CLOCK_STEP for _, old in held[f])
        ]
        # Copying a folder gives all its files a new time.
        self._saved_again = set(later if len(later) <= max(2, len(held) / 2) else ())
        self._games_in = games_by_folder([book.unfiled(work.kind, file) for file in self._files])

    def placings(self) -> list[Placing]:
        """Returns the questions, the files for other weeks, this week's, and last the old ones."""
        found = filter(None, map(self._placing, self._files))
        return sorted(
            found,
            key=lambda p: (
                len(p.choices) == 1,
                p.is_routine,
                p.choices == [None],
                p.choices == [self._work],
            ),
        )

    def _placing(self, file: Arrival) -> Placing | None:
        work, readings = self._work, self._strays[file.name, file.digest[:DIGEST_LENGTH]]
        is_new, holders = file in self._new, dict(self._holders.get(file, ()))
        if file.sender:
            return Placing(readings, [work], "Your course site filed it.") if is_new else None
        readings = {other.kind: old for other, old in holders.items()} | readings
        hand_ins = {kind: self._book.unfiled(kind, each) for kind, each in readings.items()}
        fits, others = self._fitting(hand_ins), [other for other in holders if other != work]
        latest = work if is_new and work in fits else fits[-1] if fits else None
        if (
            latest
            and latest.kind != "games"
            and latest not in holders
            and file in self._saved_again
        ):
            clue = f"It is the same as in {[*holders][-1].name}, but it has been saved again."
            return Placing(readings, [None, latest], clue)
        if not is_new and (others or not self._is_owed_elsewhere(fits, hand_ins)):
            return None
        came_early = work in fits and not any(_can_count(w, hand_ins[w.kind]) for w in others)
        if others and not came_early:
            could_count = work in fits and self._owes(work, hand_ins[work.kind])
            clue = f"{others[-1].name} has it already."
            return Placing(readings, [None], clue, could_count_again=could_count)
        if not fits:
            return Placing(readings, *self._without_a_fit(hand_ins))
        if fits == [work] or (work in fits and not self.is_shared):
            return Placing(readings, *self._unless_next_weeks(fits[-1], hand_ins[work.kind]))
        collected = (each for each in fits[:-2] if self._marking_of(each.key).hand_ins)
        owed = [each for each in collected if self._owes(each, hand_ins[each.kind])]
        rivals = [each for each in fits if each in (*owed[-1:], *fits[-2:], work)]
        return self._among(readings, rivals, hand_ins[rivals[-1].kind])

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
            return [alike[-1], work], "It is work for Dice Games, but it suits no assignment."
        if alike and self.is_shared and own.finding.is_work and self._owes(alike[-1], own):
            return [alike[-1], work], self._about_debt(alike[-1], own)
        return [work], "Nothing in it says which assignment it is for."

    def _among(self, readings: Readings, rivals: list[Coursework], hand_in: HandIn) -> Placing:
        *earlier, latest = rivals
        student = self._student(latest, hand_in)
        if not earlier and student and not self._owes(latest, hand_in):
            clue = f"It suits {latest.name}, where {student} has work in already."
            return Placing(readings, [latest, self._work], clue)
        if not earlier:
            return Placing(readings, rivals, f"It suits {latest.name}.")
        if part := hand_in.held and hand_in.held.part:
            due = [work for work in rivals if work.plan and part in work.plan.due]
            if len(due) == 1:  # an attempt at Phase II may look like Phase I, so it is not moved
                clue = f"It looks like {PART_NAMES[part]}, which is due in {due[0].name}."
                return Placing(readings, due if due == [self._work] else rivals, clue)
        if not student:
            clue = "It suits each of these, and it is not clear whose it is."
        elif owed := [work for work in earlier if self._owes(work, hand_in)]:
            clue = self._about_debt(owed[-1], hand_in)
        elif _is_made_before(hand_in, latest):
            clue = f"{student} made it before {latest.name} was set."
        else:
            clue = f"{student} has done {earlier[-1].name}, but this could be a correction."
            return Placing(readings, rivals, clue, is_routine=True)
        return Placing(readings, rivals, clue)

    def _results(self, work: Coursework, hand_in: HandIn) -> list[Result]:
        """Returns how the file's students stand in `work`, or nothing if it is not clear who."""
        marking = self._marking_of(work.key)
        owners = marking.matcher.claim(hand_in, self._games_in).owners
        return [marking.result_of[owner.key] for owner in owners]

    def _student(self, work: Coursework, hand_in: HandIn) -> str:
        return listed(result.student.spoken_name for result in self._results(work, hand_in))

    def _owes(self, work: Coursework, hand_in: HandIn) -> bool:
        """True if the file's student has no work in `work` that was accepted."""
        return any(r.status != OK and not number_in(r.mark) for r in self._results(work, hand_in))

    def _about_debt(self, work: Coursework, hand_in: HandIn) -> str:
        has_files = any(result.files.own for result in self._results(work, hand_in))
        what = "no accepted work" if has_files else "nothing"
        return f"{self._student(work, hand_in)} has {what} in for {work.name}."


def _is_made_before(hand_in: HandIn, work: Coursework) -> bool:
    if hand_in.game and hand_in.game.played_at:
        return work.is_date_set and hand_in.game.played_at[:10] < work.date
    # Ages are compared, as a file's time may be too far out to turn into a date.
    since_set = datetime.now() - datetime.fromisoformat(work.date)
    return work.is_date_set and time.time() - hand_in.file.modified > since_set.total_seconds()
