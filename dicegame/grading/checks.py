"""One file's verdict."""

import hashlib
from contextlib import suppress
from typing import NamedTuple

from ..hand_ins.course_sites import name_on_receipt, sender_of
from ..hand_ins.evidence import Found, look_in
from ..hand_ins.file_kinds import HEAD, Kind, kind_of
from ..hand_ins.pictures import LARGE_THUMBNAIL, as_jpeg, open_picture, upright
from ..hand_ins.walking import File
from ..model.errors import Refused
from ..model.words import listed, printable
from ..optional import MissingPackage
from ..presenters.hand_in import PLAYED_ON, Problem, Task, problems_with
from ..presenters.phrases import verdict
from ..storage.record_format import to_json
from ..storage.records import ALTERED, CODE, RECORD_ONLY, Opened, read_record
from ..storage.screenshots import Altered
from .hand_ins import HandIn, facts_of

NO_RECORD, UNREADABLE = "no record", "unreadable"
BY_EYE = "no code of a finished game can be read in it, so it must be looked at by eye"
PICTURES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".bmp",
    ".webp",
    ".tif",
    ".tiff",
    ".heic",
    ".heif",
    ".avif",
)


class Verdict(NamedTuple):
    hand_in: HandIn
    thumbnail: bytes = b""  # a JPEG
    record: bytes = b""


def check(file: File, task: Task) -> Verdict:
    hand_in = HandIn(printable(file.name), modified=file.modified, sender=sender_of(file.name))
    if hand_in.sender and hand_in.is_receipt:
        hand_in.sender = hand_in.sender._replace(name=printable(name_on_receipt(file.data)))
        hand_in.problems = [Problem(NO_RECORD, "it is Blackboard's receipt, not a hand-in")]
        return Verdict(hand_in)
    try:
        found = _look_in(file, hand_in)
    except Refused as refusal:
        found = [
            Found(
                refusal.without_traceback(),
                _unscanned(file) if isinstance(refusal, MissingPackage) else b"",
            )
        ]
    except Exception as error:  # no one file may stop the class's grading
        found = [Found(Refused(f"reading it failed with {type(error).__name__}"))]

    def preference(one: Found) -> tuple[int, bool, float]:
        if isinstance(one.game, Opened):
            return 2, not _problems(one.game, task), one.game.timestamp
        return (0 if one.game is None else 1), False, 0

    game, thumbnail = max(found, key=preference)  # a document may have several pictures
    hand_in.problems = _problems(game, task)
    if not isinstance(game, Opened):
        return Verdict(hand_in, thumbnail)
    hand_in.game, hand_in.evidence = facts_of(game.match), game.evidence
    if game.match.played_on and not any(why == PLAYED_ON for _, why in hand_in.problems):
        hand_in.notes.append(PLAYED_ON)
    return Verdict(hand_in, thumbnail, to_json(game.match).encode())


def _look_in(file: File, hand_in: HandIn) -> list[Found]:
    if file.problem or not file.data:
        raise Refused(file.problem or "it is empty")
    is_other = kind_of(file.data[:HEAD]) is Kind.OTHER
    if is_other and not _looks_like_a_record(file):
        if file.name.lower().endswith(PICTURES):
            raise Refused("it is named as a picture but is not one")
        raise Refused("it is not a picture, a document with a picture in it, or a record")
    hand_in.digest = hashlib.sha256(file.data).hexdigest()
    return (
        [Found(Opened(read_record(file.data)))] if is_other else look_in(file.data, thumbnails=True)
    )


def _unscanned(file: File) -> bytes:
    """The thumbnail of a picture that can only be marked by eye."""
    with suppress(Refused), open_picture(file.data) as picture:
        return as_jpeg(upright(picture, LARGE_THUMBNAIL))
    return b""


def _looks_like_a_record(file: File) -> bool:
    text = file.data[:HEAD].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return file.name.lower().endswith(".json") or (text[:1] == b"{" and text[:5] != b"{\\rtf")


def _problems(game: Opened | Refused | None, task: Task) -> list[Problem]:
    if game is None:
        return [Problem(NO_RECORD, BY_EYE)]
    if isinstance(game, Refused):
        return [Problem("altered" if isinstance(game, Altered) else UNREADABLE, str(game))]
    problems = problems_with(game.match, task)
    if game.altered:
        problems.insert(0, Problem("altered", _how_altered(game)))
    if task.assignment and game.evidence == RECORD_ONLY:
        problems.append(
            Problem("no picture", "it is the game's data file, not a picture of its result")
        )
    return problems


def _how_altered(game: Opened) -> str:
    if game.evidence != CODE:
        return f"{ALTERED}, and it has no code to go by"
    names = game.match.names
    scores = zip(names, game.match.state.scores(), strict=True)
    held = listed(f"{name} {'no score' if score is None else score}" for name, score in scores)
    outcome = verdict(game.match, names)
    return f"{ALTERED}; its code holds {game.match.listing.title}, {held} ({outcome})"
