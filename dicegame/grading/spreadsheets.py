"""Reading a table as a spreadsheet saves it, and writing one that a spreadsheet will not spoil."""

import csv
import io
import math
import re
import warnings
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from .. import optional
from ..hand_ins.file_kinds import HEAD, Kind, kind_of
from ..model.errors import Refused
from ..model.words import printable, quoted
from ..storage.records import read_limited
from ..storage.text import decode

SEPARATORS = ",;\t|"
MAX_ROWS, MAX_COLUMNS = 25_000, 500
MAX_COLUMN_WIDTH = 50  # in letters
LINE_HEIGHT = 15  # in points
NO_WORKBOOKS = optional.why_missing("openpyxl")

Rows = list[list[str]]


class Table(NamedTuple):
    rows: Rows  # without the empty ones
    separator: str = ","
    guessed_encoding: str = ""  # named if the file did not say
    is_workbook: bool = False
    unclosed: str = ""  # the text after a quote mark that is never closed


def can_use_workbooks() -> bool:
    return bool(optional.find("openpyxl"))


def read_table(path: Path, is_header: Callable[[list[str]], bool]) -> Table:
    """`is_header` helps to tell which separator the file uses, or which of its sheets is meant."""
    if path.is_dir():
        raise Refused("it is a folder, not a file")
    with path.open("rb") as file:
        data = read_limited(file)
    kind = kind_of(data[:HEAD])
    if kind is Kind.ZIP:
        tables = [Table(rows, is_workbook=True) for rows in _sheets(data)]
    elif kind is Kind.OTHER:
        tables = _splittings(data)
    else:
        raise Refused("it is not a CSV or .xlsx file; save it as one of those")

    def likelihood(table: Table) -> tuple[int, bool]:
        """Prefers the widest header, and then the separator that most rows have."""
        widths = [len(row) for row in table.rows[:20] if is_header(row)]
        split = sum(len(row) > 1 for row in table.rows)
        return max(widths, default=0), kind is Kind.OTHER and split > len(table.rows) / 2

    table = max([table for table in tables if table.rows], key=likelihood, default=Table([]))
    if table.unclosed:
        raise Refused(f"a quote mark before {quoted(table.unclosed)} is not closed")
    return table


def _split(text: str, separator: str, guessed: str) -> Table:
    # A last line is added. If the reader does not give it back as a row, a quote has swallowed it.
    *rows, last = csv.reader(io.StringIO(f"{text}\nend", newline=""), delimiter=separator)
    if last == ["end"]:
        return Table(_tidy(rows), separator, guessed)
    return Table(_tidy([*rows, last]), separator, guessed, unclosed=last[-1].split("\n")[0] or " ")


def _splittings(data: bytes) -> list[Table]:
    text, guessed = decode(data)
    separators = SEPARATORS[::-1]  # a comma last, since it also stands inside names
    if declared := re.match(r'"?sep=(.)"?\s', text, re.IGNORECASE):  # as Excel may write
        text, separators = text[declared.end() :], declared[1]
    try:
        tables = [_split(text, separator, guessed) for separator in separators]
    except csv.Error:
        raise Refused("it is not a table that can be read; save it as CSV or .xlsx") from None
    # A character that splits no row is not the separator.
    return [table for table in tables if any(len(row) > 1 for row in table.rows)] or tables[-1:]


def _sheets(data: bytes) -> list[Rows]:
    if not (openpyxl := optional.find("openpyxl")):
        raise Refused(f"{NO_WORKBOOKS}; save it as CSV UTF-8")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and the like, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in visible:
                sheet.reset_dimensions()  # some programs record them wrongly
            return [_tidy(map(_shown, sheet.iter_rows())) for sheet in visible[:20]]
    except Refused:
        raise
    except Exception:  # a workbook has many ways to be broken
        raise Refused("it is not an .xlsx workbook that can be read; save it as CSV") from None


def _shown(cells: Sequence[Any]) -> list[object]:
    """Returns a row's values. A cell that shows 80% holds 0.8, which must not pass for a mark."""
    return [
        f"{cell.value * 100:g}%"
        if isinstance(cell.value, int | float) and "%" in cell.number_format
        else cell.value
        for cell in cells[:MAX_COLUMNS]
    ]


def _tidy(rows: Iterable[Sequence[object]]) -> Rows:
    cells = (["" if value is None else str(value) for value in row[:MAX_COLUMNS]] for row in rows)
    kept = list(islice((row for row in cells if any(map(str.strip, row))), MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise Refused(f"it has more than the limit of {MAX_ROWS:,} rows")
    return kept


def as_workbook(
    sheets: Mapping[str, Rows], numbers: Collection[str], to_fill_in: Collection[str]
) -> bytes:
    """Returns an .xlsx file. Cells are text, so 00123 survives, except in `numbers` columns."""
    openpyxl = optional.require("openpyxl")
    yellow, wrapping = (
        openpyxl.styles.PatternFill("solid", start_color="FDEFC0"),
        openpyxl.styles.Alignment(wrap_text=True, vertical="top"),
    )
    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for number, column in enumerate(zip(*rows, strict=True), start=1):
            width = min(MAX_COLUMN_WIDTH, max(map(len, column))) + 3
            sheet.column_dimensions[openpyxl.utils.get_column_letter(number)].width = width
        if {"mark", "override"} <= set(rows[0]):  # so that nobody copies a mark that was overridden
            mark, override = (
                openpyxl.utils.get_column_letter(rows[0].index(name) + 1)
                for name in ("mark", "override")
            )
            struck = openpyxl.styles.Font(strike=True, color="808080")
            rule = openpyxl.formatting.rule.FormulaRule([f'${override}2<>""'], font=struck)
            sheet.conditional_formatting.add(f"{mark}2:{mark}{max(len(rows), 2)}", rule)
        for number, row in enumerate(rows, start=1):
            # Not every spreadsheet makes room for wrapped text by itself.
            lines = math.ceil(max(map(len, row)) / MAX_COLUMN_WIDTH)
            sheet.row_dimensions[number].height = LINE_HEIGHT * min(max(lines, 1), 8)
            cells = [openpyxl.cell.WriteOnlyCell(sheet) for _ in row]
            for cell, heading, text in zip(cells, rows[0], row, strict=True):
                if heading in numbers and re.fullmatch(r"\d+(\.\d+)?", text):
                    cell.value = float(text)
                elif text:
                    cell.value = re.sub("[\ufffe\uffff]", "", printable(text))
                    cell.data_type = "s"  # or one that begins with = would be a formula
                if heading in to_fill_in:
                    cell.fill = yellow
                elif len(text) > MAX_COLUMN_WIDTH:  # or it would spill over the next cell
                    cell.alignment = wrapping
            sheet.append(cells)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
