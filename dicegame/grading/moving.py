"""Moving a file that was added to the wrong assignment."""

from .book import Book
from .entries import Coursework, Decision, HandIn, Kind
from .intake import add_files
from .marking import Marking
from .marks import Result, is_for_work
from .questions import Answer, file_name, give_file


def move_file(book: Book, marking: Marking, hand_in: HandIn, work: Coursework) -> Answer:
    """Adds the file to `work`. Returns the answer that takes it out of its old assignment.

    It stays there as nobody's, so that a later download does not bring it back.
    """
    decisions = list(give_file(marking, hand_in, [], "").decisions)
    results = (marking.result_of.get(owner.key) for owner in hand_in.owners)
    with book.writing():
        add_files(book, work, [each.file for each in marking.bundles.get(hand_in, [hand_in])])
        for result in results:
            if result and result.files.own == [hand_in]:
                decisions += _carry_decisions(book, marking, result, work)
                lines = result.portfolio.lines if result.portfolio else ()
                decisions += [
                    Decision(Kind.LINE, "", result.student.key, line=mark.line.name)
                    for mark in lines
                    if mark.typed
                ]
    return Answer("", decisions, f"setting {file_name(hand_in)} aside")


def _carry_decisions(
    book: Book, marking: Marking, result: Result, work: Coursework
) -> list[Decision]:
    """Copies the typed mark and comment, unless `work` has its own. Returns what clears them."""
    here, there = book.decisions(marking.work.key), book.decisions(work.key)
    carried = []
    for kind in (Kind.MARK, Kind.COMMENT):
        old, rival = (each.get((kind, result.student.key)) for each in (here, there))
        if (
            old
            and old.value
            and not (rival and rival.value)
            and (kind is Kind.COMMENT or is_for_work(old))
        ):
            carried.append(old)
    book.decide(work.key, f"what came with the file of {result.student.spoken_name}", carried)
    return [decision._replace(value="") for decision in carried]
