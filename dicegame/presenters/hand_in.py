"""Checks a game against the task, for both the student's screen and the teacher's sheet."""

from typing import NamedTuple

from ..model.assignment import Assignment
from ..model.catalogue import Listing
from ..model.match import Match
from ..model.words import abridged, listed
from .lookup import presenter_for
from .phrases import has_scripted_dice

PLAYED_ON = "it was played on from a file, or from a game that another window was playing"


class Task(NamedTuple):
    """What the teacher set: an assignment, or else just a game, a seed, or nothing."""

    listing: Listing | None = None
    seed: int | None = None
    assignment: Assignment | None = None


class Problem(NamedTuple):
    status: str
    reason: str


def task_for(assignment: Assignment | None) -> Task:
    return Task(assignment.listing, assignment.seed, assignment) if assignment else Task()


def problems_with(match: Match, task: Task) -> list[Problem]:
    """Returns the ways in which the match fails the task, most serious first."""
    problems, seed = [], match.dice_source.seed
    if task.listing and task.listing != match.listing:
        reason = f"it is {match.listing.title}, not {task.listing.title}"
        problems.append(Problem("wrong game", reason))
    if has_scripted_dice(match):
        reason = "it has no seed" if seed is None else "its dice do not follow from its seed"
        problems.append(Problem("scripted dice", reason))
    if task.seed is not None and seed not in (task.seed, None):
        problems.append(Problem("wrong seed", f"its seed is {seed}, not {task.seed}"))
    if task.assignment:
        problems += [Problem("wrong set-up", why) for why in _differences(match, task.assignment)]
    # A game whose seed changed partway is never `ok`, with or without an assignment.
    changed_seed = match.dice_source.scripted or (match.unaided and match.dice_source.drawn)
    if match.played_on and (task.assignment or changed_seed):
        problems.append(Problem("played on", PLAYED_ON))
    if not match.over:
        problems.append(Problem("unfinished", f"{match.mover.name} is still to move"))
    return problems


def _differences(match: Match, assignment: Assignment) -> list[str]:
    differences = []
    if match.listing == assignment.listing:
        presenter = presenter_for(match.listing)
        rules = zip(*map(presenter.describe, (match.options, assignment.options)), strict=True)
        differences += [f'it has "{had}", not "{wanted}"' for had, wanted in rules if had != wanted]
        differences += _wrong_seats(match, assignment)
    if assignment.unaided and not match.unaided:
        differences.append("hints and undo were on, and were to be off")
    if assignment.seed is None and match.dice_source.drawn is False:
        differences.append("its dice came from a seed that was typed in, so they could be known")
    return differences


def _wrong_seats(match: Match, assignment: Assignment) -> list[str]:
    if not match.people:
        return ["only computers played it"]
    wanted = assignment.seat(match.people[: assignment.max_people])
    had, needed = ([p.level.capitalize() for p in ps if p.level] for ps in (match.players, wanted))
    if had == needed:
        return []
    if not needed:
        return [f"it was against the computer ({listed(had)}), and was to be among people"]
    if not had:
        return [f"it had no computer player, and was to be against {needed[0]}"]
    return [f"it was against {listed(had)}, and was to be against {needed[0]}"]


def describe_assignment(assignment: Assignment) -> list[str]:
    """Returns the assignment's settings, one per line."""
    facts = [assignment.listing.title]
    facts += presenter_for(assignment.listing).describe(assignment.options)
    if assignment.against:
        facts.append(f"Against the {assignment.against.capitalize()} computer")
    facts.append("Hints and undo off" if assignment.unaided else "Hints and undo on")
    if assignment.seed is None:
        return [*facts, "Every game has its own dice"]
    return [*facts, f"The same dice for all (seed {abridged(assignment.seed)})"]
