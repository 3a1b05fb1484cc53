"""The teacher's classes. Each is one file in the data folder, named for the class."""

from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from ..model.errors import Refused
from ..model.words import listed, printable, quoted
from ..storage.files import MAX_NAME_LENGTH, safe_name
from ..storage.folders import data_folder
from .book import Book
from .book_file import create

SUFFIX = ".sqlite3"


def classes_folder() -> Path:
    return data_folder() / "classes"


def name_of(path: Path) -> str:
    return printable(unquote(path.stem))


def class_files() -> list[Path]:
    with suppress(OSError):
        files = (path for path in classes_folder().glob(f"*{SUFFIX}") if path.is_file())
        return sorted(files, key=lambda path: name_of(path).casefold())
    return []


def tidy_name(name: str, what: str) -> str:
    """Returns the name of a class or an assignment without stray spaces, or refuses it."""
    tidy = " ".join(printable(name).split())
    if not 0 < len(tidy) <= MAX_NAME_LENGTH:
        raise Refused(f"give the {what} a name, of at most {MAX_NAME_LENGTH} characters")
    return tidy


def path_of(name: str) -> Path:
    """Returns the class's file, which may not exist. Capitals do not matter."""
    name = tidy_name(name, "class")
    stem = "".join(quote(c, safe="") if c in '<>:"/\\|?*%' else c for c in name)
    if stem.startswith(".") or safe_name(stem).startswith(f"_{stem}"):  # hidden, or reserved
        stem = f"%{ord(stem[0]):02X}{stem[1:]}"
    same = (path for path in class_files() if name_of(path).casefold() == name.casefold())
    return next(same, classes_folder() / f"{stem}{SUFFIX}")


def open_class(name: str) -> Book:
    if not (path := path_of(name)).exists():
        names = [quoted(name_of(path)) for path in class_files()]
        others = f"there is {listed(names)}" if names else "there are no classes yet"
        raise Refused(f"there is no class {quoted(name)}; {others}")
    return Book(path)


def open_or_create(path: Path) -> Book:
    create(path)
    return Book(path)


def title_of(book: Book, assignment_name: str) -> str:
    return f"{name_of(book.path)} - {assignment_name}"
