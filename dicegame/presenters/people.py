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
    shown = {}
    # In the order of their own names, so that each keeps its name when the seats move up.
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
    """For each badge: a first letter, with one more if need be, or else the seat's number."""

    def initial(seat: int, name: str) -> str:
        first = name[:1].upper()[:1]
        alike = [
            other for other in (*names[:seat], *names[seat + 1 :]) if other[:1].upper()[:1] == first
        ]
        if first.isalpha() and not alike:
            return first
        for place, letter in enumerate(name[1:], start=1):
            is_unique = all(other[place : place + 1] != letter for other in alike)
            if is_unique and (first + letter).isalnum() and (first + letter).isascii():
                return first + letter
        return str(seat + 1)

    badges = tuple(initial(seat, name) for seat, name in enumerate(names))
    return (
        badges if len(set(badges)) == len(names) else tuple(str(n + 1) for n in range(len(names)))
    )


def as_stored(name: str) -> Player:
    """The winners' store has only names, so a computer is known there by its level's name."""
    return next(
        (p for level in COMPUTER_NAMES if _is_named_by_level(p := Player(name, level))),
        Player(name),
    )


def name_among_winners(name: str) -> str:
    """Outside any one game: `Bolt (medium)`."""
    level = as_stored(name).level
    if level is None:
        return name
    return (
        f"{COMPUTER_NAMES[level][0]} ({level})" if name.isalpha() else f"Another {level} computer"
    )
