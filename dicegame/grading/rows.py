"""A file as a row of grades.csv."""

from collections.abc import Iterable
from typing import NamedTuple

from ..coach.rating import Rating
from ..model.words import listed
from ..presenters.reviews import figure
from .hand_ins import HandIn


class Row(NamedTuple):
    """Its fields are the columns of grades.csv. They are public: add new ones at the end."""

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
    student: str = ""
    played_at: str = ""
    evidence: str = ""
    decisions: str = ""


def joined(values: Iterable[object]) -> str:
    """A value a player, between bars, which mean nothing to a spreadsheet.

    A bar with spaces round it inside a value is written `\\|`, so that it is not taken for one.
    """
    texts = ("none" if value is None else f" {value} ".replace(" | ", " \\| ") for value in values)
    return " | ".join(text.strip() for text in texts)


def counted_decisions(rating: Rating) -> str | None:
    return f"{rating.best_moves} of {rating.decisions}" if rating.decisions else None


def _copies(hand_in: HandIn, by_student: bool = False) -> str:
    names = [
        f"the one from {listed(s.name for s in copy.owners)}"
        if by_student and copy.owners
        else copy.name
        for copy in hand_in.copies
    ]
    return joined([*names, "and more"] if hand_in.has_more_copies else names)


def reason_for(hand_in: HandIn, copies_by_student: bool = False) -> str:
    reasons = [reason for _, reason in hand_in.problems] + hand_in.notes
    if copies := _copies(hand_in, copies_by_student):
        reasons.append(
            f"the same game as {copies}" if hand_in.game else f"the same file as {copies}"
        )
    return "; ".join(reasons)


def row_for(hand_in: HandIn) -> Row:
    row = Row(
        hand_in.name,
        hand_in.status,
        reason_for(hand_in),
        copies=_copies(hand_in),
        student=joined(student.name for student in hand_in.owners),
        evidence=hand_in.evidence,
    )
    if game := hand_in.game:
        row = row._replace(
            game=game.listing.key,
            players=joined(name for name, _ in game.players),
            seed="" if game.seed is None else str(game.seed),
            scores=joined(game.scores or ()),
            winners=joined(game.winners),
            hints=str(game.hints),
            undos=str(game.undos),
            house_rules=joined(f"{key}={value}" for key, value in game.options.items()),
            computers=joined(f"{name}: {level}" for name, level in game.players if level),
            played_at=game.played_at.isoformat(timespec="seconds") if game.played_at else "",
        )
    if ratings := hand_in.ratings:
        shares = [rating.best_share for rating in ratings]
        row = row._replace(
            best_moves=joined(None if share is None else f"{share:.0%}" for share in shares),
            given_away=joined(figure(hand_in.method, rating.given_away) for rating in ratings),
            decisions=joined(map(counted_decisions, ratings)),
        )
    return row
