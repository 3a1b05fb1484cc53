"""Moving files that were added to the wrong assignment."""

from collections.abc import Iterator, Sequence

from ..model.words import listed
from .book import Book
from .entries import UNDECIDED, Coursework, Decision, HandIn, Kind
from .intake import add_files, is_same_source
from .marking import Marking
from .marks import Result, is_for_work
from .questions import file_name, shown_mark


def move_files(
    book: Book, marking: Marking, keys: Sequence[int], work: Coursework
) -> tuple[int, str]:
    """Moves these hand-ins to `work`. Returns the step for Undo, and a message for the teacher.

    The files stay in their old assignment as nobody's, so that a later download does not add them.
    """
    chosen = [hand_in for hand_in in marking.hand_ins if hand_in.key in keys]
    files = [file for each in chosen for file in marking.bundles.get(each, [each])]
    seen = (str(marking.newest_student), str(work.key))
    here = [Decision(Kind.WHOSE, "", hand_in=file.key, seen=seen) for file in files]
    has_carried = has_stayed = False
    with book.writing():
        batch = add_files(book, work, [each.file for each in files])
        there = [Decision(Kind.MOVED, str(batch or 0)), *_owners(book, marking, files, work)]
        digests = book.digests(work.key)
        for result in marking.results:
            if set(result.files.own).isdisjoint(files):
                continue
            typed, rivals = _typed(book, marking.work, result), _typed(book, work, result)
            carried = [
                decision
                for place, decision in typed.items()
                if place not in rivals and _goes_along(decision, result, files, digests)
            ]
            staying = [decision for decision in typed.values() if decision not in carried]
            if (Kind.MARK, "") not in rivals:
                there.append(_reminder(marking, result, staying, work))
            there += carried
            here += [decision._replace(value="") for decision in carried]
            has_carried, has_stayed = has_carried or bool(carried), has_stayed or bool(staying)
        what = f"{len(files)} files" if len(files) > 1 else file_name(files[0])
        label = f"moving {what} from {marking.work.name} to {work.name}"
        step = book.decide(work.key, label, there, book.decide(marking.work.key, label, here))
    news = f"Moved {what} to {work.name}"
    if has_stayed:
        return step, f"{news}, but not all that you typed. Check the marks in both."
    return step, f"{news}{', with what you typed' * has_carried}. Check the marks there."


def _goes_along(
    decision: Decision, result: Result, files: Sequence[HandIn], digests_there: Sequence[str]
) -> bool:
    """True if every file that the decision was about will be in the new assignment."""
    if decision.kind is Kind.MARK and not is_for_work(decision):
        return False  # a 0 or an excuse may be about the week, and not about the file
    elsewhere = result.files.gone.difference(digests_there)
    return set(result.files.own) <= set(files) and elsewhere.isdisjoint(decision.seen)


def _reminder(
    marking: Marking, result: Result, staying: Sequence[Decision], work: Coursework
) -> Decision:
    """Returns an empty mark that makes the desk of `work` ask about any marks that stayed."""
    lines = marking.plan.lines if marking.plan else ()
    titles = {line.name: f"{line.title} " for line in lines}
    marks = listed(
        f"{titles.get(each.line, '')}{shown_mark(each.value)}"
        for each in staying
        if each.kind is not Kind.COMMENT
    )
    text = marks and f"In {marking.work.name} you typed {marks}."
    return Decision(Kind.MARK, "", result.student.key, points=work.points, line=text)


def _owners(
    book: Book, marking: Marking, files: Sequence[HandIn], work: Coursework
) -> Iterator[Decision]:
    """Keeps each file's named owners. A file that was set aside in `work` counts there again."""
    here, there = book.decisions(marking.work.key), book.decisions(work.key)
    for key, arrival in book.arrivals(work.key).items():
        for hand_in in files:
            if arrival.digest == hand_in.file.digest and is_same_source(arrival, hand_in.file):
                named, rival = here.get((Kind.WHOSE, hand_in.key)), there.get((Kind.WHOSE, key))
                if named and named.value:
                    yield named._replace(hand_in=key)
                elif rival and not rival.value:
                    yield Decision(Kind.WHOSE, UNDECIDED, hand_in=key)


def _typed(book: Book, work: Coursework, result: Result) -> dict[tuple[Kind, str], Decision]:
    """Returns the student's typed mark, comment and lines of the key, by kind and line."""
    decisions, student = book.decisions(work.key), result.student.key
    found = [decisions.get((kind, student)) for kind in (Kind.MARK, Kind.COMMENT)]
    found += [each for each in book.line_marks(work.key).values() if each.student == student]
    return {(each.kind, each.line): each for each in found if each and each.value}
