"""Turning clicks and keys into actions, using the regions on the screen."""

import math

from ...view.layout import MIN_TOUCH_SIZE
from ...view.shapes import Action, Pointer, Rect, Region, Screen, Swept
from ...view.window.events import DOWN, UP, WHEEL_DOWN, WHEEL_UP, Key, Mouse

DOUBLE_CLICK_REACH = 64  # the two taps of a double tap may land this far apart
NEAR_MISS = MIN_TOUCH_SIZE / 4  # a press this far outside a region counts, if no other is nearer
SWEEP_STEP = 8  # a drag is followed in steps of this size, and may graze a region by as much
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
SILENT_KEYS = (
    "F11",
    "F12",
    "Escape",
    "m",
    WHEEL_UP,
    WHEEL_DOWN,
)  # mouse users press these too, so show no focus ring
TABS = {"Tab": 1, "Shift-Tab": -1}


class Pointing:
    def __init__(self) -> None:
        self.screen = Screen([], [], [], None)
        self.focus: Action | None = None  # None until a key or a text field sets the focus
        self.slid_to = (0.0, 0.0)  # the last slider position: (across, up), each from 0 to 1
        self._by_keyboard = False
        self._mouse_xy = (-1.0, -1.0)
        self._pressed: Action | None = None
        self._refused: Region | None = None
        self._last_click: tuple[Mouse, Region] | None = None
        self._swept: list[Region] = []

    @property
    def pointer(self) -> Pointer:
        under = self._under_mouse()
        hover = under.action if under and not under.why_not else None
        return Pointer(
            hover,
            hover if hover == self._pressed else None,
            self.focus,
            self._by_keyboard,
            self._refused,
        )

    @property
    def is_typing(self) -> bool:
        return any(r.takes_text for r in self.screen.regions if r.action == self.focus)

    def _under_mouse(self) -> Region | None:
        regions = (*self.screen.regions, *self.screen.grey)
        near = [r for r in regions if r.rect.w and self._mouse_gap(r) <= NEAR_MISS]
        return min(reversed(near), key=self._mouse_gap, default=None)  # the last is on top

    def _mouse_gap(self, region: Region) -> float:
        (x, y), rect = self._mouse_xy, region.rect
        return max(rect.x - x, x - rect.right, rect.y - y, y - rect.bottom, 0)

    def forget(self) -> None:
        """Clear the focus and any press, so that they do not carry over to the next screen."""
        self.focus = self._pressed = self._refused = None
        self._swept = []

    def mouse(self, event: Mouse, double_click_seconds: float) -> Action | None:
        """Returns the action of a region that is pressed and released, or slid. Otherwise None."""
        came_from, self._mouse_xy = self._mouse_xy, (event.x, event.y)
        region = self._under_mouse()
        if event.kind == DOWN:
            self._pressed, self._by_keyboard = region.action if region else None, False
            self._refused = None
            self._swept = [region] if region and region.sweeps else []
        elif self._swept:
            swept = self._sweep(came_from)
            self._swept = [] if event.kind == UP else self._swept
            if swept:
                return swept
        held = next((r for r in self.screen.regions if r.action == self._pressed), None)
        if held and held.slides:
            self._pressed = None if event.kind == UP else self._pressed
            x, y = (event.x - held.rect.x) / held.rect.w, (held.rect.bottom - event.y) / held.rect.h
            self.slid_to = min(max(x, 0), 1), min(max(y, 0), 1)
            return None if event.kind == UP else held.action
        if event.kind != UP:
            return None
        pressed, self._pressed = self._pressed, None
        if held and self._mouse_gap(held) <= 2 * NEAR_MISS:  # a finger drifts as it lifts
            region = held
        if not region or region.action != pressed:
            return None
        if region.why_not:
            return self._press(region)
        if self._is_double_click(event, region, double_click_seconds):
            return None
        self._last_click = event, region
        # A click hides the focus ring, but a text field keeps its focus.
        if not self.is_typing:
            self.focus = None
        return self._press(region)

    def _sweep(self, came_from: tuple[float, float]) -> Swept | None:
        """Returns a `Swept` if the drag has crossed another region. A quick drag skips none."""
        (x0, y0), (x1, y1), before = came_from, self._mouse_xy, len(self._swept)
        has_left_window = min(x0, y0, x1, y1) < 0
        if has_left_window or (before == 1 and self._mouse_gap(self._swept[0]) <= 2 * NEAR_MISS):
            return None
        steps = math.ceil(math.dist(came_from, self._mouse_xy) / SWEEP_STEP) or 1
        path = [(x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps + 1)]
        crossed = {region.action for region in self._swept}
        self._swept += [
            region
            for region in (*self.screen.regions, *self.screen.grey)
            if region.sweeps
            and region.action not in crossed
            and any(region.rect.grown(-SWEEP_STEP).holds(*point) for point in path)
        ]
        if len(self._swept) == before:
            return None
        self._pressed = None  # so that the release is no click
        return Swept(tuple(region.action for region in self._swept), is_new_drag=before == 1)

    def _is_double_click(self, click: Mouse, region: Region, seconds: float) -> bool:
        """Whether to ignore this click, which would undo the last click or hit the next screen.

        Moves do not rely on this check: the table disables its buttons for `seconds` after a move.
        """
        if self._last_click is None:
            return False
        last, last_region = self._last_click
        soon = 0 <= click.seconds - last.seconds < seconds
        near = math.hypot(click.x - last.x, click.y - last.y) < DOUBLE_CLICK_REACH
        on_same_button = last_region.rect.holds(click.x, click.y) and not last_region.mouse_only
        if not (soon and (near or on_same_button)):
            return False
        if region.action == last_region.action:
            return not region.repeats
        # After a pick or a letter, a quick click on another button is deliberate.
        was_harmless = (last_region.repeats or last_region.toggles) and not last_region.mouse_only
        is_same_screen = any(other.action == last_region.action for other in self.screen.regions)
        return not (was_harmless and (is_same_screen or region.repeats))

    def _press(self, region: Region) -> Action | None:
        if region.why_not:
            self._refused = region
        elif region.takes_text:
            self.focus = region.action
        else:
            return region.action
        return None

    def key(self, key: Key) -> Action | None:
        """Returns the key's action, or None. Tab and the arrow keys move the focus."""
        regions = {region.action: region for region in (*self.screen.regions, *self.screen.grey)}
        self._refused = None
        focused, default = regions.get(self.focus), regions.get(self.screen.default)
        typing = self.is_typing
        if typing and (len(key.name) == 1 or key.name in ("space", "Left", "Right", "Home", "End")):
            return None
        target = next((region for region in regions.values() if key.name in region.keys), None)
        if key.name in ("Return", "space"):
            target = default if typing else focused or target or default
        self._by_keyboard |= not typing and key.name not in SILENT_KEYS
        if target:
            return None if key.repeated and not target.repeats else self._press(target)
        reachable = [region for region in self.screen.regions if not region.mouse_only]
        focused = focused if focused in reachable else None
        if reachable and key.name in (*TABS, *ARROWS):
            start = focused or (default if default in reachable else None) or reachable[0]
            self.focus = (self._next_focus(start, key.name) if focused else start).action
        return None

    def _next_focus(self, start: Region, key: str) -> Region:
        # A region with no width is hidden by a notice.
        regions = [r for r in self.screen.regions if (r.rect.w and not r.mouse_only) or r is start]
        if key in TABS:
            return regions[(regions.index(start) + TABS[key]) % len(regions)]
        costs = [(_distance(start.rect, r.rect, *ARROWS[key]), n) for n, r in enumerate(regions)]
        cost, nearest = min(costs)
        return regions[nearest] if cost < math.inf else start


def _distance(start: Rect, end: Rect, dx: int, dy: int) -> float:
    """Returns the distance to `end`, weighting sideways gaps more. Infinity if not ahead."""
    gap_x = max(end.x - start.right, start.x - end.right)
    gap_y = max(end.y - start.bottom, start.y - end.bottom)
    ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
    if ahead < -2 or (end.cx - start.cx) * dx + (end.cy - start.cy) * dy <= 0:
        return math.inf
    return ahead + 4 * max(aside, 0) + math.dist((start.cx, start.cy), (end.cx, end.cy)) / 100
