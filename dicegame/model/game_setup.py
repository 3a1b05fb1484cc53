"""The answers to the set-up questions, from which a game is started."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .assignment import Assignment
from .catalogue import Listing
from .dice import Dice
from .dice_source import DiceSource, draw_seed
from .limits import MAX_NUMBER
from .match import Match
from .players import Player, with_opponent
from .series import rotated_left


class GameSetup(NamedTuple):
    listing: Listing | None = None
    players: tuple[Player, ...] = ()  # under an assignment, only the people
    options: Mapping[str, int | str] = {}
    seed: int | None = None
    dice: Dice = ()
    unaided: bool = False
    assignment: Assignment | None = None  # fixes every answer except the people
    first_to: int = 1  # the wins needed to win the match

    def for_game(self, listing: Listing) -> GameSetup:
        """Returns the set-up for this game, without any house rules that the game lacks."""
        known = {rule.key for rule in listing.game.house_rules}
        options = {key: value for key, value in self.options.items() if key in known}
        return self._replace(listing=listing, options=listing.game.read_options(options))

    def start(self) -> Match:
        assert self.listing is not None
        players = self.assignment.seat(self.players) if self.assignment else self.players
        seed = draw_seed() if self.seed is None else self.seed
        source = DiceSource(seed, self.dice, drawn=self.seed is None)
        players = tuple(with_opponent(players, self.listing.game.seats))
        match = Match(self.listing, players, source, self.options, self.unaided)
        match.assignment = self.assignment
        if not (match.solo or match.assignment):
            match.series = match.series._replace(first_to=self.first_to)
        return match


def setup_for(assignment: Assignment, people: Sequence[Player] = ()) -> GameSetup:
    listing, options, seed, unaided, _ = assignment
    return GameSetup(listing, tuple(people), options, seed, (), unaided, assignment)


def setup_after(match: Match) -> GameSetup:
    """Returns the set-up for a rematch: the same players, and any assignment or typed seed."""
    if match.assignment:
        return setup_for(match.assignment, match.people)
    seed = match.dice_source.seed if match.dice_source.drawn is False else None
    players = rotated_left(match.players, -match.series.moved)
    return GameSetup(match.listing, players, match.options, seed, unaided=match.unaided)


def next_game(match: Match) -> Match:
    """Returns the game that follows a finished game. The next player goes first."""
    series = match.series.next_game(match.state.winners())
    setup = setup_after(match)._replace(players=rotated_left(match.players, 1))
    if setup.seed is not None and series.is_match:
        # Otherwise every game of the match would have the same dice.
        setup = setup._replace(seed=setup.seed + 1 if setup.seed < MAX_NUMBER else 0)
    following = setup.start()
    following.series = series
    return following
