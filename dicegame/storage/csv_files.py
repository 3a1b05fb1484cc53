"""Writing CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

NUMBER = re.compile(r"-?\d*([.,]\d+)?")


def _is_formula(text: str) -> bool:
    return text.lstrip().startswith(tuple("=+-@")) and not NUMBER.fullmatch(text)


def guarded(text: str) -> str:
    """Returns the text, with a leading ' if a spreadsheet would read it as a formula."""
    return f"'{text}" if _is_formula(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _is_formula(text[1:]) else text


def plain_csv(rows: Iterable[Iterable[str]], separator: str = ",", quote_all: bool = False) -> str:
    """Returns the cells exactly as given, for another program to read."""
    text = io.StringIO()
    csv.writer(
        text, delimiter=separator, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    ).writerows(rows)
    return text.getvalue()


def as_csv(rows: Sequence[Sequence[str]], quote_all: bool = True) -> bytes:
    header, *body = (map(guarded, row) for row in rows)
    text = plain_csv([header]) + plain_csv(body, quote_all=quote_all)
    return text.encode("utf-8-sig")  # Excel needs the BOM
