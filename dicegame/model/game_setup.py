"""The answers to the set-up questions, from which a game is started."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from .catalogue import Listing
from .dice import Dice

if TYPE_CHECKING:
    from .match import Match
    from .players import Player


class GameSetup(NamedTuple):
    listing: Listing | None = None
    players: tuple[Player, ...] = ()
    options: Mapping[str, int | str] = {}
    seed: int | None = None
    dice: Dice = ()
    unaided: bool = False

    def for_game(self, listing: Listing) -> GameSetup:
        """The set-up for this game: a house rule is kept only if the game has it."""
        known = {rule.key for rule in listing.game.house_rules}
        options = {key: value for key, value in self.options.items() if key in known}
        return self._replace(listing=listing, options=listing.game.read_options(options))

    def start(self) -> Match:
        # Imported here because the menu holds a set-up, and should not wait for the rules to load.
        from .dice_source import DiceSource, draw_seed
        from .match import Match
        from .players import with_opponent

        assert self.listing is not None
        players = with_opponent(self.players, self.listing.game.seats)
        dice_source = DiceSource(draw_seed() if self.seed is None else self.seed, self.dice)
        return Match(self.listing, players, dice_source, self.options, self.unaided)


def setup_after(match: Match) -> GameSetup:
    """The same game for the same players, with new dice."""
    return GameSetup(match.listing, match.players, match.options, unaided=match.unaided)
