"""A class that is open in the window, and what all of its screens have in common."""

from abc import abstractmethod
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ...controller.window.activity import Activity, Host
from ...model.errors import Refused
from ...model.words import sentence
from ...view.screens.page import Page
from ..book import Book
from ..classes import name_of
from ..marking import Marking
from .parts import draw_trouble

A = TypeVar("A", bound=Hashable)
MARKINGS_KEPT = 8


class OpenClass:
    """Marks an assignment when a screen first asks for it, and again once the book has changed."""

    def __init__(self, path: Path) -> None:
        self.book, self.name = Book(path), name_of(path)
        self.chosen = 0  # the key of the assignment that the class book's buttons act on
        self._revision: object = None
        self.refresh()

    def refresh(self) -> bool:
        """Returns True if the book has changed, in this window or in another."""
        if (revision := self.book.revision) == self._revision:
            return False
        self.assignments = self.book.assignments()
        self.students = self.book.students()
        self._markings: dict[int, Marking] = {}
        self._revision = revision
        return True

    def marking(self, key: int) -> Marking:
        if key not in self._markings:
            if (work := self.book.assignment(key)) is None:
                raise Refused("this assignment is no longer in the book")
            if len(self._markings) >= MARKINGS_KEPT:
                del self._markings[next(iter(self._markings))]
            self._markings[key] = Marking(self.book, work)
        return self._markings[key]


class ClassScreen(Activity[A]):
    def __init__(self, app: Host, opened: OpenClass) -> None:
        super().__init__(app)
        self.opened, self.book = opened, opened.book

    @abstractmethod
    def draw_class(self, page: Page[A]) -> None:
        """Reads the book before it draws anything, as reading may be refused."""

    def draw(self, page: Page[A]) -> None:
        try:
            self.opened.refresh()
            self.draw_class(page)
        except Refused as refusal:
            draw_trouble(page, self.opened.name, sentence(str(refusal)))

    def tick(self, now: float) -> float | None:
        with suppress(Refused):  # the next drawing will say what is wrong
            if self.opened.refresh():
                self.app.redraw()
        return None
