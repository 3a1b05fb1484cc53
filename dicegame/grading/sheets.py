"""Writing grades.csv and index.html. Whatever came from a student is written as plain text."""

import base64
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from ..model.words import counted, listed, printable
from ..storage.files import errors_naming, replacing, write_atomically
from .checks import OK
from .rows import Row

FACTS = {
    "game": "Game",
    "house_rules": "House rules",
    "players": "Players",
    "scores": "Scores",
    "winners": "Winners",
    "seed": "Seed",
    "computers": "Computers",
    "hints": "Hints",
    "undos": "Undos",
    "best_moves": "Best moves",
    "given_away": "Given away",
}
STYLE = """
body { margin: 0; font: 16px/1.4 system-ui, sans-serif; background: #faf6ec; color: #1d2420 }
header { background: #0b2a20; color: #bfe3d0; padding: 18px max(24px, 50vw - 550px) }
header h1 { margin: 0; color: #fff } header p { margin: 4px 0 0 }
main { max-width: 1100px; margin: auto; padding: 8px 24px 24px; overflow-wrap: anywhere }
article { display: flex; gap: 20px; margin: 14px 0; padding: 14px; border-radius: 12px;
  background: #fff; border-left: 8px solid #17593f; break-inside: avoid }
article.problem { border-color: #b3381f } article > div { flex: 1; min-width: 0 }
h2 { margin: 0; font-size: 18px } article p { margin: 4px 0 10px }
.status { background: #17593f; color: #fff; border-radius: 12px; padding: 1px 10px 3px;
  font-weight: bold; white-space: nowrap } .problem .status { background: #b3381f }
dl { display: flex; flex-wrap: wrap; gap: 6px 28px; margin: 0 }
dt { color: #57615a; font-size: 14px } dd { margin: 0; font-weight: 600 }
.picture { flex: 0 0 315px; height: 180px; display: grid; place-items: center; color: #57615a;
  background: #f1ecdd; border-radius: 8px; position: relative }
.picture img { max-width: 315px; max-height: 180px; border-radius: 8px; cursor: zoom-in }
.picture input { position: absolute; opacity: 0 }
.picture input:focus-visible + img { outline: 3px solid #1d2420 }
.picture input:checked + img { position: fixed; inset: 0; z-index: 1; width: 100vw; height: 100vh;
  max-width: none; max-height: none; object-fit: contain; background: #0b2a20; border-radius: 0;
  cursor: zoom-out }
@media (max-width: 700px) { article { display: block } }
"""


def cell(text: str) -> str:
    """Text that a spreadsheet will not take for a formula."""
    is_formula = text.lstrip().startswith(tuple("=+-@")) and not re.fullmatch(r"-?\d*", text)
    return f"'{text}" if is_formula else text


def write_csv(path: Path, rows: Sequence[Row]) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(Row._fields)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(cell, row) for row in rows)
    with errors_naming(path):
        write_atomically(path, text.getvalue().encode("utf-8-sig"))  # Excel needs the BOM


def summary(rows: Sequence[Row]) -> str:
    statuses = Counter(row.status for row in rows)
    counts = [f"{count:,} {status}" for status, count in statuses.most_common()]
    copies = sum(bool(row.copies) for row in rows)
    if not rows:
        return "No pictures or records were found."
    said = f"{counted(len(rows), 'file')}: {listed(counts)}."
    return f"{said} {copies:,} are copies." if copies else said


def write_page(
    path: Path, headings: Sequence[str], entries: Iterable[tuple[Row, bytes]], others: Sequence[str]
) -> None:
    """The entries are written as they come, so a whole class is never in memory at once."""
    lines = "".join(f"<p>{escape(printable(heading))}</p>" for heading in headings)
    with errors_naming(path), replacing(path) as page:
        page.write(
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>Grade sheet</title>'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<style>{STYLE}</style><header><h1>Grade sheet</h1>{lines}</header><main>\n".encode()
        )
        for row, thumbnail in entries:
            page.write(_article(row, thumbnail).encode())
        if others:
            names = "".join(f"<li>{escape(printable(name))}</li>" for name in others)
            page.write(f"<h2>Not pictures or records, so not graded</h2><ul>{names}</ul>".encode())
        page.write(b"</main></html>\n")


def _article(row: Row, thumbnail: bytes) -> str:
    picture = "No picture"
    if thumbnail:
        picture = (
            '<input type="checkbox" aria-label="Enlarge">'
            f'<img loading="lazy" alt="{escape(row.file)}"'
            f' src="data:image/jpeg;base64,{base64.b64encode(thumbnail).decode()}">'
        )
    facts = "".join(
        f"<div><dt>{title}</dt><dd>{escape(value)}</dd></div>"
        for field, title in FACTS.items()
        if (value := getattr(row, field))
    )
    look = "problem" if row.needs_a_look else ""
    status = "copy" if row.status == OK and row.copies else row.status
    return (
        f'<article class="{look}"><label class="picture">{picture}</label>'
        f'<div><h2>{escape(row.file)}</h2><p><span class="status">{status}</span> '
        f"{escape(row.reason)}</p><dl>{facts}</dl></div></article>\n"
    )
