"""Bringing a newer roster into a book. It adds and removes students, and moves nobody's marks."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from ..hand_ins.course_sites import Site
from ..model.errors import Refused
from .book import Book
from .entries import Coursework
from .found_students import students_in
from .names import ClassList, Enrolment, Fit, Student, name_in, plain_id
from .roster import Roster
from .site_sheets import SiteSheet, moodle_columns

HAS_ROSTER = "has roster"  # the name of a setting


class Changes(NamedTuple):
    added: list[Student]
    dropped: list[Student]


def pair_up(old: Sequence[Student], new: Sequence[Student]) -> dict[Student, Student]:
    """Returns the old student for each new one who has been in the class before.

    Only Canvas's ids last. Moodle's change with each assignment, and a list's may be row numbers.
    """
    pairs: dict[Student, Student] = {}

    def pair_by(
        key: Callable[[Student], Hashable],
        if_: Callable[[Student, Student], bool] = lambda old, new: True,
        namesakes: bool = False,
    ) -> None:
        groups: dict[Hashable, tuple[list[Student], list[Student]]] = defaultdict(lambda: ([], []))
        paired = {*pairs, *pairs.values()}
        for side, students in enumerate((old, new)):
            for student in students:
                if student not in paired and key(student):
                    groups[key(student)][side].append(student)
        for olds, news in groups.values():
            if {s.id for s in olds} == {s.id for s in news}:  # otherwise namesakes keep their order
                olds, news = (sorted(each, key=lambda s: s.id) for each in (olds, news))
            if len(olds) == len(news) and (namesakes or len(olds) == 1):
                both = zip(olds, news, strict=True)
                pairs.update((n, o) for o, n in both if if_(o, n) and not _differ(o, n))

    def name(student: Student) -> str:
        return (student.listed_as or student.name).casefold()

    pair_by(lambda s: s.site is Site.CANVAS and plain_id(s.id))
    pair_by(lambda s: s.email)
    pair_by(name)
    shifted = sum(plain_id(n.id) != plain_id(o.id) for n, o in pairs.items())
    has_steady_ids = shifted <= len(pairs) / 10
    if has_steady_ids:
        pair_by(lambda s: s.id and (name(s), plain_id(s.id)))
    pair_by(name, namesakes=True)
    if has_steady_ids:
        pair_by(lambda s: s.site is Site.NONE and plain_id(s.id), _is_corrected)
    _pair_respelt(old, new, pairs, has_steady_ids)
    return pairs


def _is_corrected(old: Student, new: Student) -> bool:
    """For two names with one id. A short id may be a row number that a newcomer has taken."""
    is_typo = SequenceMatcher(None, " ".join(old.words), " ".join(new.words)).ratio() > 0.85
    return is_typo or (len(old.id) > 4 and not set(old.words).isdisjoint(new.words))


def _differ(old: Student, new: Student) -> bool:
    """True of two people who have one name, but different accounts."""
    if old.site is new.site is Site.CANVAS:
        return plain_id(old.id) != plain_id(new.id)
    return bool(old.email and new.email and old.email != new.email and old.id != new.id)


def _pair_respelt(
    old: Sequence[Student],
    new: Sequence[Student],
    pairs: dict[Student, Student],
    has_steady_ids: bool,
) -> None:
    """Pairs `ashann` or `Ash Ann` with Ann Ash, if nobody else in the new list could be meant."""
    roster, paired, found = ClassList(new), set(pairs.values()), defaultdict(list)
    for student in old:
        if student not in paired and not any(map(str.isdigit, student.name)):
            named = roster.named(name_in(student.name))
            same = named.only(Fit.SHORTENED if student.listed_as else Fit.FIRST_NAME)
            if same is None or same in pairs or _differ(student, same):
                continue
            has_own_ids = student.site is same.site is Site.NONE and student.id and same.id
            if not (has_steady_ids and has_own_ids and plain_id(student.id) != plain_id(same.id)):
                found[same].append(student)
    pairs.update({student: olds[0] for student, olds in found.items() if len(olds) == 1})


def changes_from(book: Book, roster: Roster) -> Changes:
    old, new = book.students(), list(roster.students.values())
    pairs = pair_up(old, new)
    staying = set(pairs.values())
    return Changes(
        [s for s in new if s not in pairs or pairs[s].enrolment is Enrolment.DROPPED],
        [student for student in old if student.is_enrolled and student not in staying],
    )


def enrol(book: Book, roster: Roster, assignment: int | None = None, drops: bool = True) -> None:
    """A Moodle worksheet also becomes the assignment's, if one is given."""
    with book.writing():
        new = [replace(student, listed_as=student.name) for student in roster.students.values()]
        keys = _save(book, new, drops)
        row_of = dict(zip(keys, roster.students, strict=True))
        sheet = SiteSheet(roster.site, roster.table.rows, roster.table.separator, row_of)
        book.save_site_sheet(None if roster.site is Site.NONE else sheet)
        if assignment and roster.site is Site.MOODLE:
            book.save_site_sheet(sheet, assignment)
        book.save_setting(HAS_ROSTER, "yes")


def enrol_from_files(book: Book, work: Coursework, drops: bool) -> None:
    """For a class with no roster. Each file remembers the students who were found in it."""
    with book.writing():
        found = students_in(book.hand_ins(work))
        new = list(dict.fromkeys(student for students in found.values() for student in students))
        new.sort(key=lambda student: student.words)
        key_of = dict(zip(new, _save(book, new, drops), strict=True))
        for hand_in, students in found.items():
            book.save_found_owners(hand_in.key, [key_of[student] for student in students])
        book.save_site_sheet(None)
        book.save_setting(HAS_ROSTER, "")


def refuse_if_blind(book: Book, roster: Roster) -> None:
    """A worksheet with no names would replace the whole class with "Participant 7" and so on."""
    columns = moodle_columns(roster.table.rows) if roster.site is Site.MOODLE else None
    if (
        columns
        and columns.name is None
        and len(changes_from(book, roster).dropped) > len(roster.students) / 2
    ):
        raise Refused("a worksheet for blind marking has no names, so it cannot join this class")


def _save(book: Book, new: Sequence[Student], drops: bool) -> list[int]:
    """Returns the new students' keys."""
    old = book.students()
    pairs, keys = pair_up(old, new), []
    for place, student in enumerate(new):
        if before := pairs.get(student):
            is_corrected = before.listed_as and before.listed_as == student.listed_as
            student = replace(
                student,
                key=before.key,
                name=before.name if is_corrected else student.name,
                email=student.email or before.email,
                enrolment=Enrolment.LEFT_OUT
                if before.enrolment is Enrolment.LEFT_OUT
                else Enrolment.ENROLLED,
            )
        keys.append(book.save_student(student, place).key)
    for student in set(old) - set(pairs.values()) if drops else ():
        if student.is_enrolled:
            book.change_student(student.key, enrolment=Enrolment.DROPPED.value)
    return keys
