"""What the table looks like in the moments after a move."""

import math

from ...model.match import Step
from ...model.settings import Settings
from ...presenters.scene import Scene
from ...view.screens.position import position_of
from ...view.screens.table_view import Rolling, TableView
from ...view.sounds import Sound

FRAME = 1 / 30
SETTLING, CONFETTI = 0.27, 1.4  # seconds; confetti lasts twice as long at the end of a match
# A finished turn is shown for this many seconds per word or die, within these bounds.
SECONDS_PER_WORD, MIN_READING_SECONDS, MAX_READING_SECONDS = 0.18, 1.3, 3.0
UNEVENTFUL_SECONDS = 0.6  # seconds to show an uneventful turn during auto-roll


class Animation:
    """The dice roll and land, a finished turn stays to be read, and a winner gets confetti."""

    def __init__(
        self, before: TableView, step: Step, after: TableView, settings: Settings, now: float
    ) -> None:
        match, position = after.match, position_of(after.match)
        self._before, self._move, self._has_motion = before, step.move, settings.motion
        self._began = now
        self._lands_at = now + (settings.pause if step.thrown else 0)
        self._settling = SETTLING if settings.motion else 0
        self._confetti = CONFETTI * (2 if match.champions else 1)
        if not (settings.motion and match.winners):
            self._confetti = 0
        self.read_at = self._lands_at  # when the table passes to the next player, or to the result
        if step.after.turns[step.before.seat].over:
            is_uneventful = after.is_auto_rolling and match.round and not position.scene.moment
            self.read_at += UNEVENTFUL_SECONDS if is_uneventful else _reading_time(position.scene)
        landing = None if step.thrown else Sound.HOLD
        if (moment := position.scene.moment) and (step.thrown or match.over):
            landing = Sound.CHEER if moment.is_good else Sound.BUST
        # The sounds for the start, the landing and the result. Each becomes None once played.
        self._sounds = [Sound.THROW if step.thrown else None, landing]
        self._sounds.append(Sound.WIN if match.winners else None)

    def view_at(self, now: float, table: TableView) -> TableView:
        """Returns the view at time `now`. `table` is the view with no animation."""
        if now < self._lands_at:
            done = _fraction(now - self._began, self._lands_at - self._began)
            return self._before._replace(
                rolling=Rolling(self._move, done if self._has_motion else None),
                is_busy=True,
                hint=None,
                thinking=None,
                history_page=table.history_page,
                is_auto_rolling=table.is_auto_rolling,
            )
        return table._replace(
            settled=_fraction(now - self._lands_at, self._settling),
            shows_last_turn=now < self.read_at,
            confetti=1 if now < self.read_at else _fraction(now - self.read_at, self._confetti),
        )

    def stop_reading(self, now: float) -> None:
        self.read_at = min(self.read_at, max(now, self._lands_at))

    def wait(self, now: float) -> float | None:
        """Returns the seconds until the view next changes, or None if the animation is over."""
        if now < self._lands_at and not self._has_motion:
            return self._lands_at - now
        spans = (self._began, self._lands_at), (self._lands_at, self._lands_at + self._settling)
        for start, end in (*spans, (self.read_at, self.read_at + self._confetti)):
            if now < start:
                return start - now
            if now < end:
                return min(end - now, FRAME - (now - start) % FRAME)
        return None

    def take_sound(self, now: float) -> Sound | None:
        """Returns the latest sound that is due, or None. No sound is returned twice."""
        due = None
        for number, time in enumerate((self._began, self._lands_at, self.read_at)):
            if time <= now:
                due, self._sounds[number] = self._sounds[number] or due, None
        return due


def _fraction(elapsed: float, total: float) -> float:
    """Returns the fraction elapsed, from 0 to 1, in steps of one frame."""
    return 1 if elapsed >= total else max(0, math.floor(elapsed / FRAME)) * FRAME / (total or 1)


def _reading_time(scene: Scene) -> float:
    words = len(f"{scene.headline} {scene.detail}".split()) + len(scene.dice)
    return min(max(words * SECONDS_PER_WORD, MIN_READING_SECONDS), MAX_READING_SECONDS)
