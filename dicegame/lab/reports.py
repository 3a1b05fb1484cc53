"""A tournament's sheet and page. Whatever came from a student is written as plain text."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from ..grading.page import NOTHING_FETCHED
from ..grading.page_style import STYLE
from ..grading.spreadsheets import as_csv
from ..model.words import counted, printable, sentence
from ..storage.output import all_or_none, check_writable
from .tournament import PAGE, SHEET, Standing, Tournament

COLUMNS = ("name", "file", "win_chance", "against_expert", "problem")
MORE_STYLE = """
h2 { margin: 28px 0 4px } th { padding: 8px 10px } .number { text-align: right }
#standings { font-size: 22px } #standings small { display: inline }
#pairings { width: auto; font-size: 14px } #pairings td { text-align: right; white-space: nowrap }
#pairings th[scope=row] { position: sticky; left: 0; max-width: 260px; overflow: hidden;
  text-overflow: ellipsis } .ahead { background: #d7efdc; font-weight: bold }
"""


def write_reports(tournament: Tournament, out: Path) -> None:
    check_writable(out, (SHEET, PAGE))
    with all_or_none(out) as change:
        change(out / SHEET, _sheet(tournament))
        change(out / PAGE, "\n".join(_page(tournament)).encode())


def places(standings: list[Standing]) -> list[int]:
    """Those who are level share a place."""
    chances = [round(standing.win_chance or 0, 9) for standing in standings]
    return [chances.index(chance) + 1 for chance in chances]


def percent(chance: float | None) -> str:
    return "-" if chance is None else f"{chance:.2%}"


def _sheet(tournament: Tournament) -> bytes:
    rows = [
        (entry.name, entry.file, "" if chance is None else f"{chance:.9f}", f"{expert:.9f}", "")
        for entry, chance, expert, _ in tournament.standings
    ]
    rows += [(entry.name, entry.file, "", "", entry.problem) for entry in tournament.left_out]
    return as_csv([COLUMNS, *([printable(cell) for cell in row] for row in rows)], quote_all=False)


def _text(text: str) -> str:
    return escape(printable(text))


def _table(name: str, headings: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(headings)
    body = "\n".join(f"<tr>{row}</tr>" for row in rows)
    return f'<section><table id="{name}"><thead><tr>{head}<tbody>{body}</table></section>'


def _page(tournament: Tournament) -> Iterator[str]:
    arena, standings, left_out = tournament
    title = f"{arena.title}: the tournament" if arena else "The tournament"
    yield (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{_text(title)}</title>'
        f'<meta http-equiv="Content-Security-Policy" content="{NOTHING_FETCHED}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<style>{STYLE}{MORE_STYLE}</style><header><h1>{_text(title)}</h1>"
        f"<p>{counted(len(standings), 'entry', 'entries')}. No dice were thrown: every chance is "
        "exact, with each side going first half the time and a tie as half a win.</p>"
        "</header><main>"
    )
    if standings:
        yield from _standings(standings)
    if len(standings) > 1:
        yield from _pairings(standings)
    if left_out:
        yield f"<h2>Not played ({len(left_out):,})</h2>"
        rows = (
            "".join(
                f'<td class="text">{_text(cell)}' for cell in (e.name, e.file, sentence(e.problem))
            )
            for e in left_out
        )
        yield _table("left-out", ("<th>Name", "<th>File", "<th>Why"), rows)
    yield "</main></html>"


def _standings(standings: list[Standing]) -> Iterator[str]:
    yield "<h2>Standings</h2>"
    headings = (
        "<th>Place<th>Name",
        '<th class="number">Against the class',
        '<th class="number">Against Expert',
    )
    rows = (
        f'<td>{place}<td class="text"><b>{_text(entry.name)}</b> <small>{_text(entry.file)}</small>'
        f'<td class="number">{percent(chance)}<td class="number">{percent(expert)}'
        for place, (entry, chance, expert, _) in zip(places(standings), standings, strict=True)
    )
    yield _table("standings", headings, rows)


def _pairings(standings: list[Standing]) -> Iterator[str]:
    yield "<h2>Every pairing</h2>"
    yield "<p>The chance that each row beats each column. Bold is more than half.</p>"
    names = [_text(standing.entry.name) for standing in standings]

    def row(number: int) -> str:
        cells = (
            "<td>-"
            if other == number
            else f"<td{' class=ahead' if chance > 0.5 + 1e-9 else ''}>{chance:.1%}"
            for other, chance in enumerate(standings[number].against)
        )
        return f'<th scope="row">{number + 1}. {names[number]}{"".join(cells)}'

    headings = (f'<th class="number" title="{name}">{n}' for n, name in enumerate(names, start=1))
    yield _table("pairings", ("<th>", *headings), map(row, range(len(standings))))
