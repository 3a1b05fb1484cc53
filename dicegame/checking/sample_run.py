"""The sample run in a second-sheet brief: two players' game, played by the model."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.catalogue import Listing
from ..model.dice_source import DiceSource
from ..model.match import Match, Step
from ..model.moves import KEEP, verb
from ..model.players import Player
from ..presenters.exercise import Exercise
from ..presenters.lookup import presenter_for, scene_of
from ..presenters.phrases import verdict
from ..view.text import centrepiece_text, standings_text, step_text

NAMES = ("Ann", "Bob")
MAX_MOVES = 8  # a longer game's middle is left out
FIRST_MOVES, LAST_MOVES = 5, 2


class Line(NamedTuple):
    printed: str = ""
    typed: str = ""
    is_aside: bool = False  # a note to the reader, which no program prints


def sample_run(listing: Listing, exercise: Exercise) -> list[Line]:
    match = _play(listing, exercise)
    seats = listing.game.seats
    lines = [
        Line(f"Welcome to {listing.title}!"),
        Line(f"How many players ({seats[0]}-{seats[-1]})? ", str(len(NAMES))),
        Line("The rules go here, in your own words.", is_aside=True),
        *(Line(f"Who is player {seat}? ", name) for seat, name in enumerate(NAMES, start=1)),
    ]
    if match.as_of(0).dice_used:  # thrown before anyone's turn, such as a target
        lines += _printed(centrepiece_text(scene_of(match.as_of(0))))
    moves = [list(_move(match, step)) for step in match.steps]
    if len(moves) > MAX_MOVES:
        gap = [
            Line(),
            Line(f"{len(moves) - FIRST_MOVES - LAST_MOVES} moves are left out.", is_aside=True),
        ]
        moves = [*moves[:FIRST_MOVES], gap, *moves[-LAST_MOVES:]]
    lines += [line for move in moves for line in move] + [Line()]
    if match.over:
        wins = ", ".join(f"{name} {int(name in match.winners)}" for name in NAMES)
        lines += _printed(f"{standings_text(match)}\n{verdict(match, NAMES)}\nGames won: {wins}")
    else:
        lines.append(Line("And so on, until the scores and the winner are shown.", is_aside=True))
    return [*lines, Line("Play again (y/n)? ", "n")]


def _play(listing: Listing, exercise: Exercise) -> Match:
    """Returns the game, which is unfinished if the sample is only of its beginning."""
    match = Match(listing, [Player(name) for name in NAMES], DiceSource(exercise.sample_seed))
    choices = list(exercise.sample_choices)
    while moves := match.state.moves():
        has_run_out = exercise.sample_choices and not choices
        if has_run_out and match.round:  # in a game of rounds, the first round is enough
            break
        match.play(choices.pop(0) if len(moves) > 1 else moves[0])
    return match


def _move(match: Match, step: Step) -> Iterator[Line]:
    before, presenter = step.before, presenter_for(match.listing)
    name = NAMES[before.seat]
    if not before.turn.begun:
        yield Line()
        yield Line(
            f"{presenter.round_name(before.round)}: " * bool(before.round) + f"{name}'s turn"
        )
    if len(before.moves()) > 1:
        verbs = dict.fromkeys(verb(move) for move in before.moves())
        hint = "/".join(f"{word} LETTERS" if word == KEEP else word for word in verbs)
        yield Line(f"Your move ({hint})? ", step.move)
    yield from _printed(step_text(match, step))


def _printed(text: str) -> list[Line]:
    """Leaves out the console's stamps, such as `*** BUST ***`, which are no part of the rules."""
    return [Line(line) for line in text.splitlines() if not line.strip().startswith("***")]
