"""What is in one file, whoever sent it."""

import hashlib
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from ..hand_ins.evidence import Found, look_in
from ..hand_ins.file_kinds import HEAD, Kind, is_python, is_strategy, kind_of
from ..hand_ins.pictures import LARGE_THUMBNAIL, as_jpeg, open_picture, upright
from ..hand_ins.walking import File
from ..model.errors import Refused
from ..model.match import Match
from ..model.words import listed
from ..optional import MissingPackage
from ..presenters.hand_in import Problem, Task, problems_with
from ..presenters.phrases import verdict
from ..storage.record_format import to_json
from ..storage.records import ALTERED, CODE, RECORD_ONLY, Opened, read_record
from ..storage.screenshots import Altered
from .contests import EntryFacts

NO_RECORD, UNREADABLE = "no record", "unreadable"
DIGEST_LENGTH = 32  # programs and strategies add an ending, which says how the file was read
BY_EYE = "no code of a finished game can be read in it, so it must be looked at by eye"
IS_A_PROGRAM = "it is a Python program, and this is not a programs assignment"
IS_A_STRATEGY = "it is a strategy from the Lab, and this assignment is not a tournament"
PICTURES = (
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"),
    *(".tif", ".tiff", ".heic", ".heif", ".avif"),
)


class GameFacts(NamedTuple):
    """Plain values only, so that the class book can store them as JSON and open quickly."""

    key: str
    title: str
    options: dict[str, int | str]
    names: list[str]
    levels: list[str | None]  # None for a person
    seed: int | None
    seed_drawn: bool | None
    scores: list[int | None] | None  # None if the game is unfinished
    winners: list[str]
    hints: int
    undos: int
    played_at: str
    played_on: bool
    assignment_code: str
    id: str
    play: str  # a digest of the dice and moves, whoever made them
    has_choices: bool
    opening: str  # games that open alike share a solver

    @property
    def time(self) -> datetime | None:
        return datetime.fromisoformat(self.played_at) if self.played_at else None

    @property
    def people(self) -> dict[int, str]:
        """The names of the players who are not computers, by seat."""
        return {seat: name for seat, name in enumerate(self.names) if not self.levels[seat]}


class SeatRating(NamedTuple):
    decisions: int = 0
    best_moves: int = 0
    given_away: str = ""

    @property
    def best_share(self) -> float | None:
        return self.best_moves / self.decisions if self.decisions else None


class Finding(NamedTuple):
    """One of the games in a file, or a tournament's entry, or why there is neither."""

    number: int
    game: GameFacts | None = None
    evidence: str = ""
    is_work: bool = True  # False for a stray file, which is no picture, document or record
    flaw: Problem | None = None  # whatever the assignment
    problems: tuple[Problem, ...] = ()  # the ways in which the game is not as it was set
    ratings: tuple[SeatRating, ...] = ()
    why_unrated: str = ""
    has_picture: bool = False
    entry: EntryFacts | None = None

    @property
    def people(self) -> dict[int, str]:
        """The names in it, by seat: a game's players, or a strategy's author."""
        if self.entry and self.entry.author:
            return {0: self.entry.author}
        return self.game.people if self.game else {}

    @property
    def noun(self) -> str:
        return "strategy" if self.entry else "game"

    @property
    def is_final(self) -> bool:
        """False if reading failed, as it may work next time, with more memory or a package."""
        return self.flaw is None or self.flaw.status != UNREADABLE


class NewFinding(NamedTuple):
    finding: Finding
    picture: bytes = b""  # a JPEG
    record: str = ""


def digest_of(file: File) -> str:
    """Identifies a file by its content, so that no file is read twice."""
    return hashlib.sha256(
        file.data or f"{file.name}\0{file.problem}".encode("utf-8", "replace")
    ).hexdigest()[:DIGEST_LENGTH]


def examine(file: File, task: Task) -> list[NewFinding]:
    """Returns every game in the file, or else one finding that says why there is none."""
    if why := _why_not_work(file):
        return [NewFinding(Finding(0, is_work=False, flaw=Problem(UNREADABLE, why)))]
    kind = kind_of(file.data[:HEAD])
    try:
        if kind is Kind.OTHER:
            found = [Found(Opened(read_record(file.data)))]
        else:
            found = look_in(file.data, thumbnails=True)
    except Refused as refusal:
        picture = thumbnail_of(file) if isinstance(refusal, MissingPackage) else b""
        found = [Found(refusal.without_traceback(), picture)]
    except Exception as error:  # one file must not stop the whole class's grading
        found = [Found(Refused(f"reading it failed with {type(error).__name__}"))]
    games = [(game, picture) for game, picture in found if isinstance(game, Opened)]
    if games:
        return [_with_game(number, *each, task) for number, each in enumerate(games)]
    refused, picture = max(found, key=lambda each: each.game is not None)
    status = "altered" if isinstance(refused, Altered) else UNREADABLE
    flaw = Problem(status, str(refused)) if refused else Problem(NO_RECORD, BY_EYE)
    is_work = kind is not Kind.WEB_PAGE or bool(picture)
    return [NewFinding(Finding(0, None, "", is_work, flaw, has_picture=bool(picture)), picture)]


def _with_game(number: int, game: Opened, picture: bytes, task: Task) -> NewFinding:
    finding = Finding(
        number,
        _facts_of(game.match),
        game.evidence,
        flaw=Problem("altered", _how_altered(game)) if game.altered else None,
        problems=problems_for(game.match, game.evidence, task),
        has_picture=bool(picture),
    )
    return NewFinding(finding, picture, to_json(game.match))


def problems_for(match: Match, evidence: str, task: Task) -> tuple[Problem, ...]:
    problems = problems_with(match, task)
    if task.assignment and evidence == RECORD_ONLY:
        reason = "it is the game's data file, not a picture of its result"
        problems.append(Problem("no picture", reason))
    return tuple(problems)


def _facts_of(match: Match) -> GameFacts:
    source, moves = match.dice_source, [step.move for step in match.steps]
    play = match.listing.key, match.options, source.seed, source.take(0, match.dice_used), moves
    return GameFacts(
        match.listing.key,
        match.listing.title,
        dict(match.stored_options),
        list(match.names),
        [player.level for player in match.players],
        source.seed,
        source.drawn,
        list(match.state.scores()) if match.over else None,
        [] if match.solo else match.winners,
        match.hints,
        match.undos,
        match.played_at.isoformat(timespec="seconds") if match.played_at else "",
        match.played_on,
        match.assignment.code if match.assignment else "",
        match.short_id,
        _short_digest(play),
        any(len(step.before.moves()) > 1 for step in match.steps),
        _short_digest((match.listing.key, match.opening)),
    )


def _short_digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:24]


def _why_not_work(file: File) -> str:
    if file.problem or not file.data:
        return file.problem or "it is empty"
    if kind_of(file.data[:HEAD]) is not Kind.OTHER:
        return ""
    if is_strategy(file.name, file.data):
        return IS_A_STRATEGY
    if _looks_like_a_record(file):
        return ""
    if is_python(file.name):
        return IS_A_PROGRAM
    if file.name.lower().endswith(PICTURES):
        return "it is named as a picture but is not one"
    return "it is not a picture, a document with a picture in it, or a record"


def thumbnail_of(file: File) -> bytes:
    """Returns the thumbnail of a picture that can only be marked by eye."""
    with suppress(Refused), open_picture(file.data) as picture:
        return as_jpeg(upright(picture, LARGE_THUMBNAIL))
    return b""


def _looks_like_a_record(file: File) -> bool:
    text = file.data[:HEAD].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return file.name.lower().endswith(".json") or (text[:1] == b"{" and text[:5] != b"{\\rtf")


def _how_altered(game: Opened) -> str:
    if game.evidence != CODE:
        return f"{ALTERED}, and it has no code to go by"
    names = game.match.names
    scores = zip(names, game.match.state.scores(), strict=True)
    held = listed(f"{name} {'no score' if score is None else score}" for name, score in scores)
    outcome = verdict(game.match, names)
    return f"{ALTERED}; its code holds {game.match.listing.title}, {held} ({outcome})"
