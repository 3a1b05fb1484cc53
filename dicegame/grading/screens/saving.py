"""Saving and deleting an assignment, from the form of any kind."""

from ...controller.window.activity import Host
from ...controller.window.places import ToMessage
from ...model.errors import Refused
from ...model.words import quoted
from ..book import Book
from ..classes import tidy_name
from ..entries import Coursework
from ..intake import change_settings
from ..site_imports import settle_column
from .dates import read_date


def save_assignment(book: Book, work: Coursework, typed_name: str, typed_date: str) -> int:
    """Returns its key."""
    day = read_date(typed_date)
    work = work._replace(
        name=tidy_name(typed_name, "assignment"),
        date=day,
        is_date_set=work.is_date_set or day != work.date,
    )
    with book.writing():
        if (other := book.assignment_named(work.name)) and other.key != work.key:
            raise Refused(f"the book has an assignment {quoted(other.name)} already")
        return settle_column(book, change_settings(book, work)).key


def ask_to_delete(app: Host, book: Book, work: Coursework) -> None:
    def delete() -> None:
        book.back_up(f"before deleting {work.name}")
        book.delete_assignment(work.key)
        app.back()

    text = "Its hand-ins and marks go too. A backup of the book is made first."
    app.go(ToMessage("Delete this assignment?", text, {"Delete it": delete, "Keep it": None}))
