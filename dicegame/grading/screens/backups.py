"""Choosing a backup of a class book, and restoring it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...controller.window.activity import Host
from ...controller.window.places import ToMessage
from ...model.words import sentence
from ..book_file import backups_of, restore
from ..classes import name_of
from .choose import Choose, Option
from .dates import shown_date


def choose_backup(
    app: Host, book: Path, when_restored: Callable[[], object], is_damaged: bool = False
) -> None:
    def carry_out(backup: Path) -> None:
        restore(book, backup)
        when_restored()
        app.notify("The book is restored. The one that it replaced is kept with the backups.")

    def confirm(backup: Path, when: str) -> None:
        text = f"The book goes back to {when}, without what was added or decided since."
        answers = {"Restore it": partial(carry_out, backup), "Cancel": None}
        app.go(ToMessage("Restore this backup?", text, answers))

    options = []
    for backup in backups_of(book):
        day, time, reason = [*backup.stem.split(" ", 2), "", ""][:3]
        when = f"{shown_date(day)}, {time[:2]}:{time[2:4]}"
        options.append(Option(sentence(reason).rstrip("."), when, partial(confirm, backup, when)))
    name = name_of(book)
    if not options:
        text = f"{name} is damaged, and has been left as it is. " * is_damaged
        app.go(ToMessage("There is no backup", f"{text}One is made before each batch of hand-ins."))
    elif is_damaged:
        app.show(Choose(app, f"{name} is damaged", "Choose a backup to restore", options))
    else:
        app.show(Choose(app, "Backups", f"{name}  ·  Choose one to restore", options))
