"""A game at one move, with cached values that the table screen needs."""

from collections import deque
from functools import cached_property

from ...model.dice import Dice
from ...model.match import Match
from ...model.moves import Move
from ...presenters.contenders import dice_scored
from ...presenters.ending import Ending, ending_of
from ...presenters.history import Throw, throws_in
from ...presenters.lookup import presenter_for, scene_of
from ...presenters.people import initials, shown_names
from ...presenters.scene import Scene
from ..fitting import short_name
from ..theme import CHART, PLAYER_COLOURS
from .hand_in import HandInCard, hand_in_card

MAX_NAME_WIDTH = 150  # for a name within a sentence, at text size 16


class Position:
    def __init__(self, match: Match) -> None:
        self.match, self.presenter = match.as_of(), presenter_for(match.listing)
        self.full_names = shown_names(match.players)
        self.names = tuple(short_name(name, MAX_NAME_WIDTH, 16) for name in self.full_names)
        self.initials = initials(self.full_names)
        # A player keeps their colour and their place on the screen for a whole match.
        places = [match.series.place_of(seat) for seat in range(len(match.players))]
        self.colours = [PLAYER_COLOURS[place] for place in places]
        self.chart_colours = [CHART[place] for place in places]
        self.seat_order = sorted(range(len(places)), key=places.__getitem__)

    @cached_property
    def scene(self) -> Scene:
        return scene_of(self.match, self.names)

    @cached_property
    def next_turn_scene(self) -> Scene:
        return self.presenter.next_turn_scene(self.match.state, self.names)

    @cached_property
    def scene_before(self) -> Scene:
        steps = self.match.steps
        return self.presenter.scene(steps[-1].before, self.names) if steps else self.scene

    @cached_property
    def ending(self) -> Ending:
        return ending_of(self.match, self.names)

    @cached_property
    def throws(self) -> list[Throw]:
        return throws_in(self.match)

    @cached_property
    def dice_scored(self) -> dict[tuple[int, Move], Dice]:
        return dice_scored(self.match.steps)

    @cached_property
    def hand_in(self) -> HandInCard:
        return hand_in_card(self.match)


_recent: deque[Position] = deque(maxlen=4)  # an animation uses two; a replay steps back
_result: deque[Position] = deque(maxlen=1)  # slowest to build, and a replay returns to it


def position_of(match: Match) -> Position:
    """Returns the match's Position, cached because every hover, press and frame redraws it."""
    for position in (*_recent, *_result):
        if position.match.state is match.state and vars(position.match) == vars(match):
            return position
    _recent.append(Position(match))
    if match.over:
        _result.append(_recent[-1])
    return _recent[-1]
