"""What the players are called at the table."""

import re
from collections.abc import Sequence

from ..model.players import Names, Player

# Records and the winners' store know a computer by its level. These are only for show.
COMPUTER_NAMES = {
    "easy": ("Pip", "Dot", "Fizz", "Beep"),
    "medium": ("Bolt", "Gizmo", "Cog", "Widget"),
    "expert": ("Rex", "Nova", "Titan", "Vega"),
}


def shown_names(players: Sequence[Player]) -> tuple[str, ...]:
    """Each computer gets the first name of its level that nobody else has."""
    taken = {player.name.casefold() for player in players}
    names = []
    for player in players:
        name = player.name
        if player.level and _is_named_by_level(player):
            name = next(n for n in COMPUTER_NAMES[player.level] if n.casefold() not in taken)
            taken.add(name.casefold())
        names.append(name)
    return tuple(names)


def _is_named_by_level(player: Player) -> bool:
    return bool(re.fullmatch(rf"{player.level}( \(\d\))*", player.name.casefold()))


def initials(names: Names) -> tuple[str, ...]:
    """A letter for each badge or, unless those tell everyone apart, the seats' numbers."""
    letters = tuple(name[:1].upper()[:1] for name in names)
    if len(set(letters)) == len(letters) and all(letter.isalpha() for letter in letters):
        return letters
    return tuple(str(seat + 1) for seat in range(len(names)))
