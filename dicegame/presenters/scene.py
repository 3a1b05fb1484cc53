"""What a game wants shown. The views draw a scene without knowing whose it is."""

from enum import Enum, auto
from typing import NamedTuple

from ..model.dice import Dice
from ..model.moves import Move

PASS_FACE = 0


class Die(NamedTuple):
    face: int | None = None  # None: not thrown yet
    caption: str = ""
    counts: bool = False  # it adds to the score
    locked: bool = False  # it is out of play until the turn ends


class Gauge(NamedTuple):
    """`filled` out of `size`."""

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
    has_lost: bool = False  # this very score lost the game
    is_plain_final: bool = False  # a final score, whose note may give way to "To beat"


class Moment(NamedTuple):
    """Something worth a stamp on the table."""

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
    move: Move | None = None  # the move that fills it; `text` is then a preview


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
    SCORE_CARD = auto()  # the centrepiece is a `Card`, which stands in for both


class ByTurn(NamedTuple):
    """A history that lists the throws of each turn."""

    notes_each_throw: bool = True  # or else only the last of a turn
    boxed_means: str = "ended the turn"  # of the throws that were a setback
    faded_means: str = "held"


class ByRound(NamedTuple):
    """A history with a row for each round, and a column for each seat."""

    repeat_label: str = ""  # heads a further row in the same round
    boxed_means: str = "bust"
    faded_means: str = ""  # given this, a long one may drop its notes, and fade throws with none


class Scene(NamedTuple):
    standings: tuple[Standing, ...]
    dice: tuple[Die, ...]
    headline: str  # what just happened
    detail: str  # why it scored what it did
    prompt: str  # who is to do what now
    centrepiece: Centrepiece
    layout: Layout
    history: ByTurn | ByRound
    moment: Moment | None


class MoveButton(NamedTuple):
    move: Move  # it may not be legal as things are
    label: str
    key: str = ""


def plain_dice(dice: Dice, count: int) -> tuple[Die, ...]:
    """These dice with no captions, or `count` blank ones before the first throw."""
    return tuple(map(Die, dice)) or (Die(),) * count


def stakes(banked: int, at_risk: int) -> Counters:
    return Counters((("Banked", str(banked)), ("At risk", str(at_risk))))


class Hand(NamedTuple):
    """Dice that decided a game."""

    seat: int
    dice: tuple[Die, ...]
    note: str = ""
    moment: Moment | None = None
