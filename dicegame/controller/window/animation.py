"""What a move looks like: a list of views of the table, to be shown one after another."""

from typing import NamedTuple

from ...model.match import Step
from ...model.moves import Move
from ...presenters.lookup import presenter_for
from ...view.screens.position import position_of
from ...view.screens.table_view import MakeMove, Pick, Rolling, TableView
from ...view.sounds import Sound

FRAME_SECONDS = 1 / 30
ROLLING, SETTLING, LINGERING, CONFETTI = 12, 8, 26, 42  # how many frames each lasts


class Frame(NamedTuple):
    view: TableView
    sound: Sound | None = None  # it begins with this frame


def rolling_views(before: TableView, move: Move) -> list[TableView]:
    table = before._replace(hint=None, thinking=None)
    return [table._replace(rolling=Rolling(move, n / ROLLING)) for n in range(ROLLING)]


def frames_of(before: TableView, step: Step, after: TableView) -> list[Frame]:
    """The dice roll, the table settles, and then perhaps comes the result. The last is `after`."""
    position, is_over = position_of(after.match), after.match.over
    moment, landed = position.scene.moment, after._replace(lingers=is_over)
    settling = [landed._replace(settled=n / SETTLING) for n in range(SETTLING)]
    falling = [after._replace(confetti=n / CONFETTI) for n in range(CONFETTI)]
    standings = zip(position.scene.standings, position.scene_before.standings, strict=True)
    settles = moment or any(now.score != earlier.score for now, earlier in standings)
    landing_sound = None if step.thrown else Sound.HOLD
    if moment and (step.thrown or is_over):
        landing_sound = Sound.CHEER if moment.is_good else Sound.BUST
    parts = (
        (rolling_views(before, step.move) * bool(step.thrown), Sound.THROW),
        (settling * bool(settles) + [landed] * (LINGERING if is_over else 1), landing_sound),
        (falling * bool(after.match.winners), Sound.WIN),
        ([after] * is_over, None),
    )
    return [Frame(v, None if n else sound) for views, sound in parts for n, v in enumerate(views)]


class Animation:
    def __init__(self, frames: list[Frame], now: float) -> None:
        self._frames, self._began, self._number = frames, now, 0

    @property
    def view(self) -> TableView:
        return self._frames[self._number].view

    @property
    def is_over(self) -> bool:
        return self._number == len(self._frames) - 1

    def wait(self, now: float) -> float:
        """The seconds until the next frame."""
        return self._began + (self._number + 1) * FRAME_SECONDS - now

    def advance(self, now: float) -> Sound | None:
        """Go to the frame that is due. Returns the last sound of those that begin on the way."""
        due = int(min((now - self._began) / FRAME_SECONDS, len(self._frames) - 1))
        passed, self._number = self._frames[self._number + 1 : due + 1], due
        return last_sound(passed)


def last_sound(frames: list[Frame]) -> Sound | None:
    return next((frame.sound for frame in reversed(frames) if frame.sound), None)


def key_frames(frames: list[Frame]) -> list[Frame]:
    """Those that are worth painting ahead: each is the first to show much that is new."""
    still = [frame for frame in frames if not frame.view.rolling and frame.view.settled == 1]
    return [still[0], still[-1]] if still[0] is not still[-1] else still[:1]


def likely_views(view: TableView, pointed_at: object) -> list[TableView]:
    """How the table may look after the next click. Nothing in them tells how dice will land."""
    match, presenter = view.match, presenter_for(view.match.listing)
    buttons = [
        presenter.main_button(match.state, view.picks),
        *presenter.other_buttons(match.state),
    ]
    moves, views = [button.move for button in buttons[:2]], []
    if isinstance(pointed_at, Pick):
        views.append(view._replace(picks=view.picks ^ {pointed_at.number}))
    elif isinstance(pointed_at, MakeMove):
        moves.insert(0, pointed_at.move)
    for move in dict.fromkeys(move for move in moves if move in match.state.moves()):
        if match.state.play(move).to_throw:
            views += rolling_views(view, move)[:4:3]
        else:
            (after := match.as_of()).play(move)
            views.append(TableView(after, settled=0, lingers=after.over))
    return views
