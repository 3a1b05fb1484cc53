"""Writing CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

NUMBER = re.compile(r"-?\d*([.,]\d+)?")


def _is_formula(text: str) -> bool:
    return text.lstrip().startswith(tuple("=+-@")) and not NUMBER.fullmatch(text)


def guarded(text: str) -> str:
    """Returns the text, with a leading ' if a spreadsheet would read it as a formula."""
    return f"'{text}" if _is_formula(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _is_formula(text[1:]) else text


def as_csv(rows: Sequence[Sequence[str]], separator: str = ",", quote_all: bool = True) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerow(map(guarded, rows[0]))
    writer = csv.writer(
        text, delimiter=separator, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    )
    writer.writerows(map(guarded, row) for row in rows[1:])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the BOM
