"""A game being played in the window: picks, moves, animation, hints and the computers' turns."""

import math
import time
from functools import partial
from pathlib import Path

from ...coach.computer import computer_move
from ...model.game_setup import GameSetup, setup_after
from ...model.match import Match
from ...model.moves import ROLL, Move
from ...presenters.lookup import presenter_for
from ...presenters.selection import Picks, holdable_dice
from ...storage.saves import Save, last_unfinished, open_save
from ...view.fitting import short_name
from ...view.screens.page import Page
from ...view.screens.score_card import card_moves
from ...view.screens.table import draw_table
from ...view.screens.table_view import (
    Coaching,
    HistoryCommand,
    Look,
    MakeMove,
    Pick,
    ReplayCommand,
    TableAction,
    TableCommand,
    TableView,
)
from ...view.sounds import Sound
from .activity import Activity, Host
from .animation import Animation, frames_of, key_frames, last_sound, likely_views
from .at_table import coaching, look, turn_history
from .places import ToSetup
from .thinking import CHECK_EVERY, Job

# Seconds to look at the table before a move that no person makes.
PAUSE, PAUSE_FOR_RESULT, PAUSE_FOR_PICKS, PAUSE_ROLLING_FOR_ME = 0.7, 1.2, 0.8, 0.25


class Table(Activity[TableAction]):
    backs_to_menu = True

    def __init__(self, app: Host, save: Save) -> None:
        super().__init__(app)
        self.match, self._save = save.match, save
        self.match.ensure_dice()
        self._presenter = presenter_for(self.match.listing)
        if not (app.setup.players or self.match.assignment):  # they may want another game next
            app.setup = app.setup._replace(players=self.match.players)
        self._hint_job: Job[Coaching] | None = None
        self._move_job: Job[Move] | None = None
        self._rolling_for_me = False
        self._animation: Animation | None = None
        self._history_page: int | None = None
        self._hover: object = None
        self._result_line = self._find_result_line() if self.match.over else ""
        self._new_position()

    def _new_position(self) -> None:
        """Forget all that belonged to the position before. Dice that were held stay held."""
        steps, state = self.match.steps, self.match.state
        held = self._presenter.picks_of(steps[-1].move) if steps else Picks()
        self._picks = held & holdable_dice(state).optional
        self._hint: Coaching | None = None
        self._history_page = self._history_page and 0
        self._hint_put_away: Coaching | None = None
        self._moves_page, self._large_boxes = 0, False
        self._stop_thinking()
        self._chosen: Move | None = None  # by a computer, which shows its picks before it plays
        self._thinking: float | None = None
        self._start_pause()

    def _stop_thinking(self) -> None:
        for job in (self._hint_job, self._move_job):
            if job:
                job.cancel()
        self._hint_job = self._move_job = None

    def closed(self) -> None:
        self._stop_thinking()
        self._save.put_down()

    def _start_pause(self) -> None:
        steps, pause = self.match.steps, PAUSE
        if self._rolling_for_me:
            pause = PAUSE_ROLLING_FOR_ME
        elif (
            steps
            and not self._presenter.nothing_to_decide
            and steps[-1].before.seat != steps[-1].after.seat
        ):
            pause = PAUSE_FOR_RESULT
        self._next_move_at = time.monotonic() + pause

    def shown(self) -> None:
        self._start_pause()
        self._expect_a_move()

    def view(self) -> TableView:
        return TableView(
            self.match,
            self._picks,
            self._hint,
            self._thinking,
            self._history_page,
            rolling_for_me=self._rolling_for_me,
            moves_page=self._moves_page,
            large_boxes=self._large_boxes,
        )

    def draw(self, page: Page[TableAction]) -> None:
        self._draw_view(page, self._animation.view if self._animation else self.view())
        hover = page.pointer.hover
        is_new, self._hover = hover != self._hover, hover
        if is_new and isinstance(hover, MakeMove | Pick) and not self._animation:
            self.app.after_drawing(self._expect_a_move)

    def _draw_view(self, page: Page[TableAction], view: TableView) -> None:
        """With what may have changed since an animation's frames were made."""
        draw_table(
            page, view._replace(rolling_for_me=self._rolling_for_me, result_line=self._result_line)
        )

    def freeze_for_screenshot(self) -> Match:
        self._animation = None
        return self.match

    # A person's actions

    def act(self, action: TableAction) -> None:
        match action:
            case Pick(number):
                self._picks ^= {number}
                self.app.play_sound(Sound.HOLD)
                self._expect_a_move()
            case MakeMove(move):
                self._play(move)
            case TableCommand.PLAY:
                self._play(self._presenter.main_button(self.match.state, self._picks).move)
            case TableCommand.THROW:
                self._play(ROLL)
            case TableCommand.SKIP if self._animation:
                self._animate(math.inf)
            case TableCommand.SKIP:
                self._next_move_at = 0
            case HistoryCommand():
                self._history_page = turn_history(self._history_page, action)
                self._hint_put_away, self._hint = self._hint or self._hint_put_away, None
            case TableCommand.MORE_MOVES:
                self._moves_page += 1
            case TableCommand.LARGE_BOXES:
                self._large_boxes = not self._large_boxes
                if self._large_boxes and self.app.pointing.pointer.by_keyboard:
                    first_box, *_ = card_moves(self.match.state.moves())
                    self.app.pointing.focus = MakeMove(first_box)
            case TableCommand.AUTO:
                self._rolling_for_me = not self._rolling_for_me
                self._next_move_at = time.monotonic()
            case TableCommand.HINT:
                self._ask_for_hint()
            case TableCommand.UNDO:
                self._undo()
            case TableCommand.AGAIN:
                self.app.go(ToSetup(setup_after(self.match)))
            case Look():
                look(self.app, self.match, action)
            case ReplayCommand():
                pass  # only a replay offers these

    def _play(self, move: Move) -> None:
        before = self.view()._replace(match=self.match.as_of())
        step = self.match.play(move)
        self._rolling_for_me &= self._presenter.goes_on_unasked(step)
        self._changed(is_animated=self.app.settings.motion)
        frames = frames_of(before, step, self.view())
        if self.app.settings.motion:
            self._animation = Animation(frames, time.monotonic())
            self.app.expect([partial(self._draw_view, view=f.view) for f in key_frames(frames)])
        self.app.play_sound(frames[0].sound if self._animation else last_sound(frames))

    def _undo(self) -> None:
        self.match.undo()
        self._rolling_for_me = False
        self._changed()

    def _ask_for_hint(self) -> None:
        self._history_page = None
        if self._hint or self._hint_put_away:  # it was counted when it was first shown
            self._hint, self._hint_put_away = self._hint_put_away, self._hint
        elif self._hint_job is None:
            game = self.match.as_of()
            self._hint_job = self.app.thinker.ask(lambda coach: coaching(game, coach.advise(game)))

    def _changed(self, is_animated: bool = False) -> None:
        self._new_position()
        self.app.stale = True
        if not self.match.over:
            self._save_soon()
            return
        self.app.unfinished = self.app.pointing.focus = self._history_page = None
        # A result is stored before anyone can see it.
        if is_animated:
            self.app.after_drawing(self._store_result)
        else:
            self._store_result()

    def _store_result(self) -> None:
        self.app.session.save(self._save)
        self._result_line = self._find_result_line()

    def _find_result_line(self) -> str:
        return self.app.session.result_line(self.match, lambda name: short_name(name, 110, 16))

    def _save_soon(self) -> None:
        self.app.unfinished = self._save
        self.app.after_drawing(lambda: self.app.session.save(self._save))

    # What happens by itself

    def tick(self, now: float) -> float | None:
        if self._animation:
            return self._animate(now)
        if self._hint_job:
            return self._await_hint(self._hint_job)
        if self.match.over or self.view().asks_person:
            return None
        return self._play_unasked(now)

    def _animate(self, now: float) -> float:
        if (animation := self._animation) is None:
            return 0
        before = animation.view
        self.app.play_sound(animation.advance(now))
        self.app.stale |= animation.view is not before
        if not animation.is_over:
            return animation.wait(now)
        self._animation = None
        self._start_pause()
        self._expect_a_move()
        return 0

    def _expect_a_move(self) -> None:
        view = self.view()._replace(match=self.match.as_of())
        self.app.expect([partial(draw_table, view=v) for v in likely_views(view, self._hover)])

    def _await_hint(self, job: Job[Coaching]) -> float:
        if self._is_ready(job):
            self._hint_job, self._hint = None, job.result()
            advice = self._hint.advice
            if advice.is_help and advice.best:
                self._picks = self._presenter.picks_of(advice.best)
                self.match.count_hint()
                self._save_soon()
            self.app.stale = True
        return CHECK_EVERY

    def _is_ready(self, job: Job[Coaching] | Job[Move]) -> bool:
        thinking = round(self.app.thinker.progress, 2) if job.slow else None
        self.app.stale |= thinking != self._thinking
        self._thinking = thinking
        return job.done

    def _play_unasked(self, now: float) -> float:
        move = self._chosen or self._decide()
        if move is None or now < self._next_move_at:
            return CHECK_EVERY if move is None else self._next_move_at - now
        picks = self._presenter.picks_of(move)
        if not self._chosen and picks != self._picks:
            self._chosen, self._picks = move, picks
            self._next_move_at, self.app.stale = now + PAUSE_FOR_PICKS, True
        else:
            self._play(move)
        return 0

    def _decide(self) -> Move | None:
        """The move that is made without a person, or None while a computer is still thinking."""
        if len(legal := self.match.state.moves()) == 1:
            return legal[0]
        if self._move_job is None:
            game = self.match.as_of()
            self._move_job = self.app.thinker.ask(lambda coach: computer_move(coach, game))
        return self._move_job.result() if self._is_ready(self._move_job) else None


def new_game(app: Host, setup: GameSetup) -> Table:
    if not setup.assignment:
        app.setup = setup._replace(seed=None, dice=())  # the next game from the menu gets new dice
    return Table(app, Save(setup.start()))


def saved_game(app: Host, path: Path) -> Table:
    return Table(app, open_save(path))


def last_game(app: Host) -> Table:
    if app.unfinished and app.unfinished.take_up():
        return Table(app, app.unfinished)
    app.unfinished = None  # another copy has it, or has gone on with it
    save, problems = last_unfinished()
    if problems:
        app.notify(f"A later game could not be opened. {problems[0]}")
    return Table(app, save)
