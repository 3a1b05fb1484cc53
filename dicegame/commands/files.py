"""The commands that work on records and screenshots. None of them needs a display."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from glob import glob
from pathlib import Path

from ..coach.review import review as review_of
from ..controller.console.app import console_coach
from ..hand_ins.opening import read_game
from ..model.errors import Refused
from ..model.match import Match
from ..model.words import printable
from ..storage.files import errors_naming, write_atomically
from ..storage.records import ALTERED
from ..storage.screenshots import encode
from ..view.coach_text import hint_text, review_text
from ..view.paint.faces import Faces
from ..view.snapshot import table_picture
from ..view.text import replay_text


def expanded(files: Sequence[Path]) -> list[Path]:
    """Expands wildcards such as `*.png`, since Windows shells do not."""
    found = []
    for file in files:
        pattern = str(file).replace("[", "[[]")  # treat brackets literally, as Windows does
        matches = [] if os.path.lexists(file) else sorted(glob(pattern))
        found += list(map(Path, matches)) or [file]
    return found


def read_unaltered(file: Path) -> Match:
    """Raises `Refused` for an altered picture, so that no command can make a clean copy of it."""
    match, altered, _ = read_game(file)
    with errors_naming(file):
        if altered:
            raise Refused(ALTERED)
    return match


def _report(files: Sequence[Path], as_json: bool, describe: Callable[[Match], object]) -> int:
    """Prints a report on each file's game. Returns 1 if any file was refused, and otherwise 0."""
    status = 0
    for file in files:
        try:
            match, altered, _ = read_game(file)
            with errors_naming(file):
                report = describe(match)
        except Refused as refusal:
            status = 1
            if as_json:
                print(json.dumps({"error": str(refusal)}))
            print(f"dicegame: {refusal}", file=sys.stderr)
            continue
        if altered:
            print(printable(f"dicegame: {file}: {ALTERED}"), file=sys.stderr)
        if isinstance(report, dict):
            print(json.dumps({**report, "altered": True} if altered else report))
        else:
            print(f"== {printable(str(file))}\n{report}\n" if len(files) > 1 else report)
    return status


def _position(match: Match) -> dict[str, object]:
    facts = {"game": match.listing.key, "players": match.names, "over": match.over}
    if match.over:
        return {**facts, "scores": match.state.scores(), "winners": match.winners}
    return {**facts, "turn": match.mover.name, "legal": sorted(match.state.moves())}


def replay(files: Sequence[Path], as_json: bool) -> int:
    return _report(files, as_json, _position if as_json else replay_text)


def hint(files: Sequence[Path], as_json: bool) -> int:
    coach = console_coach()

    def describe(match: Match) -> object:
        advice = coach.advise(match)
        return advice.as_json() if as_json else hint_text(match, advice)

    return _report(files, as_json, describe)


def review(file: Path) -> int:
    return _report([file], False, lambda match: review_text(review_of(console_coach(), match)))


def screenshot(file: Path, out: Path, faces_folder: Path | None) -> int:
    match, faces = read_unaltered(file), Faces(faces_folder)
    picture = table_picture(match, faces)
    if faces.complaint:
        print(faces.complaint, file=sys.stderr)
    with errors_naming(out):
        if out.suffix.lower() != ".png":
            raise Refused("a screenshot's name must end in .png")
        write_atomically(out, encode(picture, match))
    print(printable(f"Saved as {out}"))
    return 0
