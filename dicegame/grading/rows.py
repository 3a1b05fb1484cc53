"""A verdict as a row of the grade sheet."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..coach.review import Review
from ..model.words import printable
from ..presenters.odds import figure
from .checks import OK, Verdict

MOST_COPIES_NAMED = 5


class Row(NamedTuple):
    """Its fields are the columns of grades.csv."""

    file: str
    status: str
    reason: str = ""
    game: str = ""
    players: str = ""
    seed: str = ""
    scores: str = ""
    winners: str = ""
    hints: str = ""
    undos: str = ""
    house_rules: str = ""
    computers: str = ""
    copies: str = ""
    best_moves: str = ""
    given_away: str = ""

    @property
    def needs_a_look(self) -> bool:
        return self.status != OK or bool(self.copies)


def joined(values: Iterable[object]) -> str:
    """A value a player. A bar means nothing to a spreadsheet, unlike a comma, dash or slash."""
    return " | ".join("none" if value is None else str(value) for value in values)


def row_for(name: str, verdict: Verdict) -> Row:
    row, match = Row(printable(name), verdict.status, verdict.reason), verdict.match
    if match is None:
        return row
    return row._replace(
        game=match.listing.key,
        players=joined(match.names),
        seed="" if match.dice_source.seed is None else str(match.dice_source.seed),
        scores=joined(match.state.scores()) if match.over else "",
        winners=joined(match.winners),
        hints=str(match.hints),
        undos=str(match.undos),
        house_rules=joined(f"{key}={value}" for key, value in match.options.items()),
        computers=joined(f"{name}: {level}" for name, level in match.players if level),
    )


def rated(row: Row, review: Review) -> Row:
    shares = [player.best_share for player in review.players]
    return row._replace(
        best_moves=joined(None if share is None else f"{share:.0%}" for share in shares),
        given_away=joined(figure(review, player.given_away) for player in review.players),
    )


def with_copies(rows: list[Row], fingerprints: list[str]) -> list[Row]:
    """The rows, with those of identical files pointing to each other."""
    alike: dict[str, list[int]] = defaultdict(list)
    for index, fingerprint in enumerate(fingerprints):
        alike[fingerprint].append(index)

    def pointing(index: int, row: Row) -> Row:
        group = alike[fingerprints[index]]
        if len(group) == 1 or not fingerprints[index]:
            return row
        named = [rows[n].file for n in group[: MOST_COPIES_NAMED + 1] if n != index]
        more = len(group) - 1 - len(named)
        copies = joined([*named, f"and {more} more"] if more else named)
        reason = "; ".join(filter(None, [row.reason, f"the same file as {copies}"]))
        return row._replace(copies=copies, reason=reason)

    return [pointing(index, row) for index, row in enumerate(rows)]
