"""Moving a file that was added to the wrong assignment."""

from collections.abc import Iterator, Sequence

from .book import Book
from .entries import UNDECIDED, Coursework, Decision, HandIn, Kind
from .intake import add_files, is_same_source
from .marking import Marking
from .marks import Result, is_for_work
from .questions import file_name, give_file


def move_file(book: Book, marking: Marking, key: int, work: Coursework) -> int:
    """Moves the hand-in with this key to `work`. Returns a step that both assignments share.

    The file stays in its old assignment as nobody's, so that a later download does not add it.
    """
    hand_in = next(each for each in marking.hand_ins if each.key == key)
    files = marking.bundles.get(hand_in, [hand_in])
    label = f"moving {file_name(hand_in)} from {marking.work.name} to {work.name}"
    here = list(give_file(marking, hand_in, [], "").decisions)
    with book.writing():
        batch = add_files(book, work, [each.file for each in files])
        there = [Decision(Kind.MOVED, str(batch or 0)), *_owners(book, marking, files, work)]
        for owner in hand_in.owners:
            result = marking.result_of.get(owner.key)
            if result and result.files.own == [hand_in]:
                carried = list(_mark_and_comment(book, marking, result, work))
                there += carried
                here += [each._replace(value="") for each in carried] + _cleared_lines(result)
        step = book.decide(marking.work.key, label, here)
        return book.decide(work.key, label, there, step)


def _owners(
    book: Book, marking: Marking, files: Sequence[HandIn], work: Coursework
) -> Iterator[Decision]:
    """Carries over the owners whom the teacher named, and revives a file that was set aside."""
    here, there = book.decisions(marking.work.key), book.decisions(work.key)
    for key, arrival in book.arrivals(work.key).items():
        for hand_in in files:
            if arrival.digest == hand_in.file.digest and is_same_source(arrival, hand_in.file):
                named, rival = here.get((Kind.WHOSE, hand_in.key)), there.get((Kind.WHOSE, key))
                if named and named.value:
                    yield named._replace(hand_in=key)
                elif rival and not rival.value:
                    yield Decision(Kind.WHOSE, UNDECIDED, hand_in=key)


def _mark_and_comment(
    book: Book, marking: Marking, result: Result, work: Coursework
) -> Iterator[Decision]:
    """Yields what the teacher typed about the file, unless `work` has its own."""
    here, there = book.decisions(marking.work.key), book.decisions(work.key)
    for kind in (Kind.MARK, Kind.COMMENT):
        old, rival = (each.get((kind, result.student.key)) for each in (here, there))
        if (
            old
            and old.value
            and not (rival and rival.value)
            and (kind is Kind.COMMENT or is_for_work(old))
        ):
            yield old


def _cleared_lines(result: Result) -> list[Decision]:
    marks = result.portfolio.lines if result.portfolio else ()
    return [Decision(Kind.LINE, "", result.student.key, line=m.line.name) for m in marks if m.typed]
