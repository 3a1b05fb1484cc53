"""Moving files that were added to the wrong assignment."""

from collections.abc import Iterator, Sequence

from .book import Book
from .entries import UNDECIDED, Coursework, Decision, HandIn, Kind
from .intake import add_files, is_same_source
from .marking import Marking
from .marks import Result, is_for_work
from .questions import file_name


def move_files(
    book: Book, marking: Marking, keys: Sequence[int], work: Coursework
) -> tuple[int, str]:
    """Moves these hand-ins to `work`. Returns a step that both assignments share, and the news.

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
        for result in marking.results:
            if set(result.files.own).isdisjoint(files):
                continue
            typed, rivals = _typed(book, marking.work, result), _typed(book, work, result)
            is_whole = set(result.files.own) <= set(files)
            elsewhere = result.files.gone.difference(book.digests(work.key))
            for place, decision in typed.items():
                is_for_files = decision.kind is not Kind.MARK or is_for_work(decision)
                has_all_its_files = is_whole and elsewhere.isdisjoint(decision.seen)
                if is_for_files and has_all_its_files and place not in rivals:
                    there.append(decision)
                    here.append(decision._replace(value=""))
                    has_carried = True
                else:
                    has_stayed = True
        what = f"{len(files)} files" if len(files) > 1 else file_name(files[0])
        label = f"moving {what} from {marking.work.name} to {work.name}"
        step = book.decide(work.key, label, there, book.decide(marking.work.key, label, here))
    news = f"Moved {what} to {work.name}"
    if has_stayed:
        return step, f"{news}, but not all that you typed. Check the marks in both."
    return step, f"{news}{', with what you typed' * has_carried}. Check the marks there."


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


def _typed(book: Book, work: Coursework, result: Result) -> dict[tuple[Kind, str], Decision]:
    """Returns the student's typed mark, comment and lines of the key, by kind and line."""
    decisions, student = book.decisions(work.key), result.student.key
    found = [decisions.get((kind, student)) for kind in (Kind.MARK, Kind.COMMENT)]
    found += [each for each in book.line_marks(work.key).values() if each.student == student]
    return {(each.kind, each.line): each for each in found if each and each.value}
