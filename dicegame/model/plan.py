"""The answers to the set-up questions, from which a game is started."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from .catalogue import Listing
from .dice import Dice

if TYPE_CHECKING:
    from .match import Match
    from .players import Player


class Plan(NamedTuple):
    listing: Listing | None = None
    players: tuple[Player, ...] = ()
    options: Mapping[str, int | str] = {}
    seed: int | None = None
    dice: Dice = ()
    unaided: bool = False

    def for_game(self, listing: Listing) -> Plan:
        """The plan for this game: a house rule is kept only if the game has it."""
        known = {rule.key for rule in listing.game.house_rules}
        options = {key: value for key, value in self.options.items() if key in known}
        return self._replace(listing=listing, options=listing.game.read_options(options))

    def start(self) -> Match:
        # Imported here because the menu holds a plan, and should not wait for the rules to load.
        from .match import Match
        from .players import with_opponent
        from .stream import Stream, draw_seed

        assert self.listing is not None
        players = with_opponent(self.players, self.listing.game.seats)
        stream = Stream(draw_seed() if self.seed is None else self.seed, self.dice)
        return Match(self.listing, players, stream, self.options, self.unaided)


def plan_after(match: Match) -> Plan:
    """The same game for the same players, with new dice."""
    return Plan(match.listing, match.players, match.options, unaided=match.unaided)
