"""Describes what to show. The views draw a scene without knowing which game it is from."""

from enum import Enum, auto
from typing import NamedTuple

from ..model.dice import Dice
from ..model.moves import Move

PASS_FACE = 0


class Die(NamedTuple):
    face: int | None = None  # None: not thrown yet
    caption: str = ""
    counts: bool = False  # True if the die adds to the score
    locked: bool = False  # True if the die is out of play until the turn ends


class Gauge(NamedTuple):
    """A meter that shows `filled` out of `size`."""

    label: str
    filled: int
    size: int


class Standing(NamedTuple):
    """One seat's part of the standings."""

    score: str
    note: str = ""
    tokens: Gauge | None = None  # things to spend
    track: Gauge | None = None  # progress towards a last step that loses
    die: int | None = None
    drawing: str = ""  # for the console
    has_lost: bool = False  # True if this score lost the game
    is_plain_final: bool = False  # True for a final score whose note "To beat" may replace


class Moment(NamedTuple):
    """An event, such as a bust, that is shown as a stamp on the table."""

    word: str
    is_good: bool = False


BUSTED = Moment("BUST!")


class Counters(NamedTuple):
    """Labelled numbers, such as the points at risk."""

    values: tuple[tuple[str, str], ...]


class Target(NamedTuple):
    """A row of dice to match."""

    dice: Dice


class Tiles(NamedTuple):
    numbers: tuple[int, ...]
    open: tuple[int, ...]
    needed: int  # the sum to shut now, or 0


class Cell(NamedTuple):
    text: str = ""
    move: Move | None = None  # the move that fills the cell; `text` is then a preview


class Row(NamedTuple):
    label: str
    cells: tuple[Cell, ...]
    filled_by: Move | None = None  # None if the row is worked out from the others


class Card(NamedTuple):
    """A score card with a column for each seat. Its last row is the standings."""

    rows: tuple[Row, ...]


Centrepiece = Counters | Target | Tiles | Card | None


class Layout(Enum):
    SEATS_AND_HISTORY = auto()
    SCORE_CARD = auto()  # a `Card` centrepiece replaces both the seats and the history


class ByTurn(NamedTuple):
    """A history that lists the throws of each turn."""

    notes_each_throw: bool = True  # False to note only the last throw of each turn
    boxed_means: str = "ended the turn"  # the legend for throws that were a setback
    faded_means: str = "held"


class ByRound(NamedTuple):
    """A history with a row for each round, and a column for each seat."""

    repeat_label: str = ""  # the label for an extra row in the same round
    boxed_means: str = "bust"
    faded_means: str = ""  # if set, a long history may drop notes and fade throws with no note


class Scene(NamedTuple):
    standings: tuple[Standing, ...]
    dice: tuple[Die, ...]
    headline: str  # what just happened
    detail: str  # the explanation of the score
    prompt: str  # who is to do what now
    centrepiece: Centrepiece
    layout: Layout
    history: ByTurn | ByRound
    moment: Moment | None


class MoveButton(NamedTuple):
    move: Move  # may be illegal in the current position
    label: str
    key: str = ""


def plain_dice(dice: Dice, count: int) -> tuple[Die, ...]:
    """Returns these dice with no captions, or `count` blank dice before the first throw."""
    return tuple(map(Die, dice)) or (Die(),) * count


def stakes(banked: int, at_risk: int) -> Counters:
    return Counters((("Banked", str(banked)), ("At risk", str(at_risk))))


class Hand(NamedTuple):
    """Dice that decided a game."""

    seat: int
    dice: tuple[Die, ...]
    note: str = ""
    moment: Moment | None = None
