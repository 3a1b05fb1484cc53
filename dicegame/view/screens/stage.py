"""The middle of the table, and the parts that each game's picture is put together from."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar, cast

from ...model.dice import IN_HAND, lying
from ...model.match import Step
from ...model.moves import KEEP, ROLL
from ...model.state import with_item
from ...model.turn import Turn
from ...presenters.contenders import latest_turn
from ...presenters.phrases import choice_made
from ...presenters.scene import Die
from ...presenters.selection import holdable_dice
from ..art.marks import empty_place
from ..fitting import text_width
from ..layout import HEIGHT
from ..shapes import Rect, Region
from ..theme import GOLD, INK, PALE_RED, WHITE
from .badges import draw_badge, draw_stamp
from .canvas import CENTRE, LEFT
from .controls import tip_for, why_picks_are_illegal
from .dice import ABOVE, BELOW, DiceDrawer, slots_for
from .page import Page
from .position import Position
from .table_view import TableAction, TableCommand, TableView

T = TypeVar("T", bound=Turn)

NEWS_HEIGHT, PROMPT_HEIGHT = 70, 56  # before any zoom


class Stage(Generic[T]):
    """Draws one player's turn (about to begin, under way or just ended), or the winner's."""

    def __init__(
        self, page: Page[TableAction], view: TableView, position: Position, area: Rect
    ) -> None:
        self.page, self.view, self.position, self.area = page, view, position, area
        self.palette, self.scene, self.state = page.palette, position.scene, view.match.state
        self.zoom = min(1.25, page.sheet.height / HEIGHT)  # a tall sheet has room for more
        self.seat, turns = view.seat_on_show, self.state.turns
        if view.is_handed_over:
            self.scene = position.next_turn_scene
            turns = with_item(turns, self.seat, self.state.turn)
        elif view.shows_result:
            self.seat = next(iter(self.state.winners()), self.seat)
        self.turns, self.dice = cast("tuple[T, ...]", turns), self.scene.dice
        if view.rolling:
            self._blank_rolling_dice(view.rolling.move)
        self.turn, self.name = self.turns[self.seat], position.names[self.seat]
        self.colour = position.colours[self.seat]
        self._drawer = DiceDrawer(page, view, self.dice, self.colour)

    def _blank_rolling_dice(self, move: str) -> None:
        after = self.state.play(move)
        self.turns = cast("tuple[T, ...]", after.turns)
        self.dice = tuple(Die() if f == IN_HAND else self.dice[p] for p, f in enumerate(after.dice))

    @property
    def steps(self) -> list[Step]:
        """The moves made so far in the turn that is shown."""
        return [] if self.view.is_handed_over else latest_turn(self.view.match.steps, self.seat)

    @property
    def has_landed(self) -> bool:
        return bool(self.turn.dice) and len(lying(self.turn.dice)) == len(self.turn.dice)

    # Layout

    def split_for_picture(
        self, width: float, needed: float, least: float = 130
    ) -> tuple[Rect, Rect]:
        """Returns the picture's area and the rest. The picture shrinks to leave `needed` free."""
        left, rest = self.area.cut_left(max(least, min(width, self.area.w - needed - 16)), gap=16)
        return left.cut_bottom(6)[0], rest

    # Text

    def draw_messages(self, area: Rect) -> Rect:
        """Draws the news at the top and the prompt at the bottom. Returns the area between."""
        news, rest = area.cut_top(NEWS_HEIGHT * self.zoom, gap=2)
        middle, prompt = rest.cut_bottom(PROMPT_HEIGHT * self.zoom, gap=2)
        self._news(*news.cut_top(news.h * 0.6), CENTRE)
        self._prompt(prompt, CENTRE)
        return middle

    def draw_messages_beside(self, area: Rect, align: float = CENTRE) -> None:
        """Draws the news directly above the prompt, with room for both to wrap."""
        wrapping = 22 if area.w < 400 else 0
        block = area.band(min(area.h, 190 * self.zoom + wrapping))
        news, prompt = block.cut_bottom(PROMPT_HEIGHT * self.zoom + wrapping, gap=4)
        self._news(*news.cut_top(news.h * 0.5), align)
        self._prompt(prompt, align)

    def _news(self, upper: Rect, lower: Rect, align: float) -> None:
        """Draws what just happened, and the reason for its score."""
        view, headline, detail = self.view, self.scene.headline, self.scene.detail
        if view.rolling:
            headline, detail = f"{self.name} rolls…", ""
        elif preview := self.position.presenter.preview(self.state.turn, view.picks):
            detail = preview
        elif view.match.steps and not detail and self.turn.begun:
            detail = choice_made(view.match.steps[-1], self.name)
        self.page.fitted(headline, upper, min(upper.h / 1.4, 36 * self.zoom), WHITE, True, align)
        self.page.fitted(detail, lower, 23 * self.zoom, self.palette.soft, align=align)

    def _prompt(self, area: Rect, align: float) -> None:
        """Draws what the player should do next. A new turn is announced in the player's colour."""
        page, view, seat = self.page, self.view, self.state.seat
        if view.rolling or view.match.over:
            return
        prompt, name = self.scene.prompt, self.position.names[seat]
        if seat != self.seat:
            self._who_is_next(name, area, align)
            return
        if problem := why_picks_are_illegal(view):
            page.fitted(problem, area, 25 * self.zoom, PALE_RED, True, align)
            return
        if self.state.turn.begun:
            tip = tip_for(view)
            prompt = f"{name} is playing" if view.match.mover.level else prompt
            line, below = area.cut_bottom(24 * self.zoom) if tip else (area, area)
            page.fitted(prompt, line, 22 * self.zoom, GOLD, align=align)
            page.fitted(tip, below, 17 * self.zoom, self.palette.soft, align=align)
            return
        size = 22 * self.zoom
        width = min(area.w, text_width(prompt, size, bold=True) + 41)
        pill = area._replace(x=area.x + (area.w - width) * align, w=width).band(42 * self.zoom)
        page.box(pill, self.colour, pill.h / 2)
        page.fitted(prompt, pill.narrowed(20), size, INK, bold=True)

    def _who_is_next(self, name: str, area: Rect, align: float) -> None:
        """Names the next player, who has the buttons while the previous turn is still shown."""
        text, size = f"{name} is next", 22 * self.zoom
        width = min(area.w, text_width(text, size, bold=True) + 41)
        x = area.x + (area.w - width) * align
        self.badge(self.state.seat, x + 16, area.cy, 32)
        self.page.text(text, x + 40, area.cy, size, bold=True, width=width - 40)

    def caption(self, text: str, x: float, y: float, width: float, align: float = CENTRE) -> None:
        self.page.text(text, x, y, 17, self.palette.soft, align=align, width=width)

    def owned(self, label: str, x: float, y: float, width: float, align: float = CENTRE) -> None:
        """Draws the badge of the player whose turn is shown, followed by a caption."""
        room = min(width - 32, text_width(label, 17))
        left = x - (room + 32) * align
        self.badge(self.seat, left + 13, y, 26)
        self.caption(label, left + 32, y, room + 0.1, LEFT)

    # Dice and drawings

    def draw_dice(
        self,
        area: Rect,
        places: Sequence[int] | None = None,
        largest: float = 120,
        captioned: bool = True,
    ) -> list[Rect]:
        """Draws the dice at `places` (default: all), centred. Returns each die's rectangle."""
        places = range(len(self.dice)) if places is None else places
        can_hold = KEEP in self.position.presenter.verbs(self.state)
        has_captions = (can_hold and captioned) or any(die.caption for die in self.dice)
        above, below = ABOVE if can_hold else 6, BELOW if has_captions else 6
        if not can_hold:  # so that the dice do not jump when captions appear
            above = below
        slots = slots_for(len(places), area, largest * self.zoom, above, below)
        for place, slot in zip(places, slots, strict=True):
            self.die(place, slot)
        return slots

    def die(
        self, place: int, rect: Rect, caption: str | None = None, labelled: bool = True
    ) -> None:
        self._drawer.draw(place, rect, caption, labelled)

    def dim_scoring_dice(self) -> None:
        """Turns off the gold ring on scoring dice. If most dice score, they would look held."""
        self._drawer.highlights_scoring = False

    def empty_place(self, rect: Rect, wanted: str, caption: str) -> None:
        self.page.figure(rect, empty_place, self.palette.soft)
        self.page.text(wanted, rect.cx, rect.cy, rect.h * 0.42, self.palette.soft, True, CENTRE)
        self.page.text(caption, rect.cx, rect.bottom + 20, 16, WHITE, False, CENTRE, rect.w + 10)

    def picture(self, area: Rect, draw: Callable[..., None], *arguments: Hashable) -> Rect:
        """Draws a square picture, as large as fits. Returns its rectangle."""
        square = area.square(min(area.w, area.h))
        self.page.figure(square, draw, *arguments)
        return square

    def badge(self, seat: int, x: float, y: float, size: float) -> None:
        draw_badge(self.page, self.position, seat, x, y, size)

    def stamp(self, room: Rect) -> None:
        """Draws the moment's stamp, if any. The stamp drops into place after the roll."""
        if self.scene.moment and not self.view.rolling and self.view.settled > 0:
            drop = max(0, 1 - self.view.settled * 2) * 30
            draw_stamp(self.page, self.scene.moment, room.moved(0, -drop), 44 * self.zoom)

    def add_click_to_roll(self) -> None:
        """Makes a click on the dice roll them, unless dice can be held."""
        state, slots = self.state, self._drawer.drawn
        if not (slots and self.view.is_live and ROLL in state.moves()):
            return
        if holdable_dice(state).in_use:
            return
        left, top = min(slot.x for slot in slots), min(slot.y for slot in slots)
        right, bottom = max(slot.right for slot in slots), max(slot.bottom for slot in slots)
        area = Rect(left, top, right - left, bottom - top)
        self.page.regions.append(Region(TableCommand.THROW, area, mouse_only=True))
