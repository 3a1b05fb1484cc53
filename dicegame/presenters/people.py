"""The names and initials that are shown for players."""

import re
from collections.abc import Sequence

from ..model.players import Names, Player

# These names are only for display. Records and the winners' store name a computer by its level.
COMPUTER_NAMES = {
    "easy": ("Pip", "Dot", "Fizz", "Beep"),
    "medium": ("Bolt", "Gizmo", "Cog", "Widget"),
    "expert": ("Rex", "Nova", "Titan", "Vega"),
}


def shown_names(players: Sequence[Player]) -> tuple[str, ...]:
    """Returns the names to show. Each computer gets the first unused name for its level."""
    taken = {player.name.casefold() for player in players}
    shown = {}
    # Sorted by stored name, so that each computer keeps its name when the seats rotate.
    for player in sorted(players, key=lambda player: player.name):
        name = player.name
        if player.level and _is_named_by_level(player):
            name = next(n for n in COMPUTER_NAMES[player.level] if n.casefold() not in taken)
            taken.add(name.casefold())
        shown[player] = name
    return tuple(shown[player] for player in players)


def _is_named_by_level(player: Player) -> bool:
    return bool(re.fullmatch(rf"{player.level}( \(\d\))*", player.name.casefold()))


def initials(names: Names) -> tuple[str, ...]:
    """Returns each badge's text: an initial, two letters if needed, or else the seat number."""

    def initial(seat: int, name: str) -> str:
        first = name[:1].upper()[:1]
        alike = [
            other for other in (*names[:seat], *names[seat + 1 :]) if other[:1].upper()[:1] == first
        ]
        if first.isalpha() and not alike:
            return first
        for index, letter in enumerate(name[1:], start=1):
            is_unique = all(other[index : index + 1] != letter for other in alike)
            if is_unique and (first + letter).isalnum() and (first + letter).isascii():
                return first + letter
        return str(seat + 1)

    badges = tuple(initial(seat, name) for seat, name in enumerate(names))
    return (
        badges if len(set(badges)) == len(names) else tuple(str(n + 1) for n in range(len(names)))
    )


def player_from_stored_name(name: str) -> Player:
    """Returns the player for a name in the winners' store. A level's name means a computer."""
    return next(
        (p for level in COMPUTER_NAMES if _is_named_by_level(p := Player(name, level))),
        Player(name),
    )


def name_among_winners(name: str) -> str:
    """Returns the name to show in lists of winners, such as `Bolt (medium)`."""
    level = player_from_stored_name(name).level
    if level is None:
        return name
    return (
        f"{COMPUTER_NAMES[level][0]} ({level})" if name.isalpha() else f"Another {level} computer"
    )
