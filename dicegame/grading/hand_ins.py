"""What is known of one file. It is kept small, since a folder may hold thousands."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ..coach.rating import Rating
from ..coach.solver import Method
from ..hand_ins.course_sites import Sender
from ..model.catalogue import Listing
from ..model.game import Options
from ..model.match import Match
from ..model.players import Player
from ..model.state import Scores
from ..presenters.hand_in import Problem
from .names import Student

OK = "ok"


class GameFacts(NamedTuple):
    listing: Listing
    options: Options
    players: tuple[Player, ...]
    seed: int | None
    seed_drawn: bool | None
    scores: Scores | None  # None if it is unfinished
    winners: list[str]
    hints: int
    undos: int
    played_at: datetime | None
    played_on: bool
    assignment_code: str
    id: str
    play: str  # a digest of the dice and moves, whoever made them
    has_choices: bool
    opening: str  # games that open alike share a solver


def facts_of(match: Match) -> GameFacts:
    source, moves = match.dice_source, [step.move for step in match.steps]
    play = match.listing.key, match.options, source.seed, source.take(0, match.dice_used), moves
    return GameFacts(
        match.listing,
        match.stored_options,
        match.players,
        source.seed,
        source.drawn,
        match.state.scores() if match.over else None,
        [] if match.solo else match.winners,
        match.hints,
        match.undos,
        match.played_at,
        match.played_on,
        match.assignment.code if match.assignment else "",
        match.short_id,
        hashlib.sha256(repr(play).encode()).hexdigest(),
        any(len(step.before.moves()) > 1 for step in match.steps),
        repr((match.listing.key, match.opening)),
    )


class Span(NamedTuple):
    """Where something large is kept in the scratch file."""

    start: int = 0
    size: int = 0


@dataclass(eq=False)
class HandIn:
    name: str
    problems: list[Problem] = field(default_factory=list)  # the gravest first
    notes: list[str] = field(default_factory=list)  # for the teacher to look at, though it is ok
    game: GameFacts | None = None
    evidence: str = ""
    digest: str = ""  # of the file, if it is a picture, a document or a record
    modified: float = 0
    sender: Sender | None = None
    thumbnail: Span = field(default_factory=Span)
    record: Span = field(default_factory=Span)

    # Filled in once every file has been read.
    owners: dict[Student, int | None] = field(
        default_factory=dict
    )  # each with their seat, if named
    is_unsigned: bool = False  # only the names in the game say whose it is
    may_belong_to: list[Student] = field(default_factory=list)
    also_names: list[Student] = field(default_factory=list)  # in its game, as partners
    copies: list["HandIn"] = field(default_factory=list)
    has_more_copies: bool = False  # than those listed
    is_suspect: bool = False  # it has copies, and is not plainly the original
    ratings: list[Rating] | None = None
    method: Method = field(default_factory=Method)

    @property
    def status(self) -> str:
        return self.problems[0].status if self.problems else OK

    @property
    def is_receipt(self) -> bool:
        return self.sender is not None and self.sender.is_receipt

    @property
    def is_unclaimed(self) -> bool:
        return not self.owners and not self.is_receipt

    @property
    def needs_a_look(self) -> bool:
        return bool(self.problems or self.notes or self.copies) and not self.is_receipt
