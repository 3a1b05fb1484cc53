"""What students are given: a printable brief and a starter file, with no answers."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from ..model.catalogue import CATALOGUE, Listing
from ..model.errors import Refused
from ..presenters.examples import worked_example
from ..presenters.exercise import Exercise, as_python, exercise_for
from ..presenters.lookup import presenter_for
from ..view.pages import render
from .sample_run import Line, sample_run
from .scenarios import SHEET_PASSES, TWENTY_ONE, Scenario, sample_runs, scenarios, sheet_transcript
from .supplies import supplies, write_missing

BRIEF, STARTER = "brief.html", "starter.py"
TEMPLATES = "checking/templates"
COMMENT_WIDTH = 72


def games_with_handouts() -> list[Listing]:
    return [listing for listing in CATALOGUE if listing == TWENTY_ONE or exercise_for(listing)]


def write_handout(listing: Listing, folder: Path) -> list[Path]:
    """Returns the files, with the brief first. Writes nothing if that would replace a change."""
    if listing == TWENTY_ONE:
        return write_missing(_first_sheet(listing) | supplies(), folder)
    if (exercise := exercise_for(listing)) is None:
        raise Refused(f"{listing.title} has no hand-out")
    return write_missing(_second_sheet(listing, exercise), folder)


def _first_sheet(listing: Listing) -> dict[str, bytes]:
    samples = sample_runs()
    games = [game for game in scenarios(SHEET_PASSES, has_window=False) if game not in samples]
    brief = _brief(
        "brief_first_sheet.html",
        listing,
        runs=[_typed_apart(sample) for sample in samples],
        games=[(game, game.turns()) for game in games],
    )
    return {BRIEF: brief, STARTER: _rendered("starter_first_sheet.txt", listing=listing)}


def _second_sheet(listing: Listing, exercise: Exercise) -> dict[str, bytes]:
    brief = _brief(
        "brief_second_sheet.html",
        listing,
        functions=exercise.functions,
        run=sample_run(listing, exercise),
        as_python=as_python,
    )
    starter = _rendered(
        "starter_second_sheet.txt",
        listing=listing,
        functions=exercise.functions,
        as_python=as_python,
        wrap=lambda text: textwrap.wrap(text, COMMENT_WIDTH),
    )
    return {BRIEF: brief, STARTER: starter}


def _brief(template: str, listing: Listing, **values: object) -> bytes:
    options = listing.game.read_options({})
    return _rendered(
        template,
        title=listing.title,
        listing=listing,
        rules=presenter_for(listing).rules(options),
        example=worked_example(listing, options),
        **values,
    )


def _rendered(template: str, **values: object) -> bytes:
    return ("".join(render(f"{TEMPLATES}/{template}", **values)).rstrip() + "\n").encode()


def _typed_apart(scenario: Scenario) -> Sequence[Line]:
    """Returns the sheet's transcript, with each answer split from its question."""
    parts = (line.partition("? ") for line, _ in sheet_transcript(scenario))
    return [Line(question + mark, answer) for question, mark, answer in parts]
