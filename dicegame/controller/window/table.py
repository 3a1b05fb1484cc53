"""A game being played in the window: picks, moves, animation, hints and the computers' turns."""

from contextlib import suppress
from pathlib import Path

from ...coach.computer import computer_move
from ...model.game_setup import GameSetup, next_game, setup_after
from ...model.match import Match
from ...model.moves import ROLL, Move
from ...presenters.holds import initial_holds
from ...presenters.lookup import presenter_for
from ...storage.saves import Save, last_unfinished, open_save
from ...view.fitting import short_name
from ...view.screens.page import Page
from ...view.screens.score_card import card_moves
from ...view.screens.table import draw_table
from ...view.screens.table_view import (
    Coaching,
    HistoryCommand,
    MakeMove,
    Pick,
    ReplayCommand,
    SharedCommand,
    TableAction,
    TableCommand,
    TableView,
)
from ...view.sounds import Sound
from .activity import Activity, Host
from .animation import Animation
from .at_table import coaching, next_history_page, run_shared_command
from .places import ToSetup, ToTable
from .thinking import CHECK_EVERY, Job

# Seconds to wait before a computer's move or an automatic roll.
PAUSE, PAUSE_AFTER_HANDOVER, PAUSE_FOR_PICKS, PAUSE_FOR_AUTO_ROLL = 0.9, 0.5, 0.8, 0.25


class Table(Activity[TableAction]):
    backs_to_menu = True

    def __init__(self, app: Host, save: Save) -> None:
        super().__init__(app)
        self.match, self._save = save.match, save
        self.match.ensure_dice()
        self._presenter = presenter_for(self.match.listing)
        if not (app.session.next_setup.players or self.match.assignment):
            players = setup_after(self.match).players  # they may want another game next
            app.session.remember(app.session.next_setup._replace(players=players))
        self._hint_job: Job[Coaching] | None = None
        self._move_job: Job[Move] | None = None
        self._is_auto_rolling = False
        self._history_page: int | None = None
        self._drawn: TableView | None = None
        self._next_save: Save | None = None  # the next game of a match that is not yet won
        self._result_line = self._find_result_line() if self.match.over else ""
        self._new_position()

    def _new_position(self) -> None:
        """Reset the state that belongs to the previous position."""
        self._picks = initial_holds(self.match)
        self._animation: Animation | None = None
        self._busy_until = self._next_move_at = 0.0
        self._hint: Coaching | None = None
        self._history_page = self._history_page and 0
        self._hidden_hint: Coaching | None = None
        self._moves_page, self._large_boxes = 0, False
        self._stop_thinking()
        self._chosen: Move | None = None  # a computer's move, held while its picks are shown
        self._thinking: float | None = None

    def _stop_thinking(self) -> None:
        for job in (self._hint_job, self._move_job):
            if job:
                job.cancel()
        self._hint_job = self._move_job = None

    def closed(self) -> None:
        self._stop_thinking()
        self._save.unlock()
        if self._next_save:
            self._next_save.unlock()

    def shown(self) -> None:
        # The click that opened this screen may be the first half of a double-click.
        self._busy_until = self.app.now + self.app.settings.pause
        self._next_move_at = max(self._next_move_at, self._busy_until + PAUSE_AFTER_HANDOVER)

    def view(self) -> TableView:
        """Returns the view with no animation."""
        return TableView(
            self.match,
            self._picks,
            self._hint,
            self._thinking,
            self._history_page,
            is_auto_rolling=self._is_auto_rolling,
            moves_page=self._moves_page,
            large_boxes=self._large_boxes,
            result_line=self._result_line,
        )

    def view_now(self) -> TableView:
        view = self.view()._replace(is_busy=self.app.now < self._busy_until)
        return self._animation.view_at(self.app.now, view) if self._animation else view

    def is_outdated(self) -> bool:
        return self.view_now() != self._drawn

    def draw(self, page: Page[TableAction]) -> None:
        self._drawn = self.view_now()
        draw_table(page, self._drawn)

    def freeze_for_screenshot(self) -> Match:
        self._animation, self._busy_until = None, 0
        return self.match

    # A person's actions

    def act(self, action: TableAction) -> None:
        match action:
            case Pick(number):
                self._picks ^= {number}
                self.app.play_sound(Sound.HOLD)
            case MakeMove(move):
                self._play(move)
            case TableCommand.PLAY:
                self._play(self._presenter.main_button(self.match.state, self._picks).move)
            case TableCommand.THROW:
                self._play(ROLL)
            case TableCommand.SKIP:
                self._skip_pause()
            case HistoryCommand():
                self._history_page = next_history_page(self._history_page, action)
                self._hidden_hint, self._hint = self._hint or self._hidden_hint, None
            case TableCommand.MORE_MOVES:
                self._moves_page += 1
            case TableCommand.LARGE_BOXES:
                self._large_boxes = not self._large_boxes
                if self._large_boxes and self.app.pointing.pointer.by_keyboard:
                    first_box, *_ = card_moves(self.match.state.moves())
                    self.app.focus_on(MakeMove(first_box))
            case TableCommand.AUTO:
                self._is_auto_rolling = not self._is_auto_rolling
                if self._is_auto_rolling:
                    self._skip_pause()
            case TableCommand.HINT:
                self._skip_pause()  # the hint is for the turn to come
                self._ask_for_hint()
            case TableCommand.UNDO:
                self._undo()
            case TableCommand.NEXT_GAME:
                save, self._next_save = self._next_save or Save(next_game(self.match)), None
                self.app.go(ToTable(save))
            case TableCommand.SET_UP:
                self.app.go(ToSetup(setup_after(self.match), self.match.series.first_to))
            case SharedCommand():
                run_shared_command(self.app, self.match, action)
            case ReplayCommand():
                pass  # only a replay offers these

    def _play(self, move: Move, by_click: bool = True) -> None:
        now, settings = self.app.now, self.app.settings
        before = self.view()._replace(match=self.match.as_of())
        was_automatic = self.match.is_forced(self.match.state) and not by_click
        step = self.match.play(move)
        self._is_auto_rolling &= self._presenter.auto_roll_continues(step)
        self._changed()
        self._animation = Animation(before, step, self.view(), settings, now)
        self._busy_until = now + settings.pause
        if was_automatic:  # a late click for this roll must not roll for the next player
            self._busy_until = max(self._busy_until, self._animation.read_at)
        pause = PAUSE if self.match.state.turn.begun else PAUSE_AFTER_HANDOVER
        if self._is_auto_rolling:
            pause = PAUSE_FOR_AUTO_ROLL
        self._next_move_at = max(self._busy_until, self._animation.read_at) + pause
        self.app.play_sound(self._animation.take_sound(now))

    def _skip_pause(self) -> None:
        self._next_move_at = self._busy_until
        if self._animation:
            self._animation.stop_reading(self.app.now)

    def _undo(self) -> None:
        self.match.undo()
        self._is_auto_rolling = False
        if self._next_save:
            with suppress(OSError):
                self._next_save.delete()
            self._next_save = None
        self._changed()

    def _ask_for_hint(self) -> None:
        self._history_page = None
        if self._hint or self._hidden_hint:  # this hint has already been counted
            self._hint, self._hidden_hint = self._hidden_hint, self._hint
        elif self._hint_job is None:
            game = self.match.as_of()
            self._hint_job = self.app.thinker.ask(lambda coach: coaching(game, coach.advise(game)))

    def _changed(self) -> None:
        self._new_position()
        self.app.redraw()
        if self.match.over:
            self._history_page = None
            self.app.focus_on(None)
            self.app.after_drawing(self._store_result)  # while the last turn is still on the table
        else:
            self._save_soon()

    def _store_result(self) -> None:
        self.app.session.save(self._save)
        self._result_line = self._find_result_line()
        self.app.redraw()
        if self.match.series.is_match and not self.match.champions:
            # Saved now, so that Resume can go on with a match that is left between games.
            self._next_save = Save(next_game(self.match))
            self.app.session.save(self._next_save)

    def _find_result_line(self) -> str:
        return self.app.session.result_line(self.match, lambda name: short_name(name, 110, 16))

    def _save_soon(self) -> None:
        self.app.after_drawing(lambda: self.app.session.save(self._save))

    # Timed work: animation, hints and automatic moves

    def tick(self, now: float) -> float | None:
        waits = [self._busy_until - now if now < self._busy_until else None]
        if self._animation:
            self.app.play_sound(self._animation.take_sound(now))
            waits.append(self._animation.wait(now))
        is_being_read = self._animation is not None and now < self._animation.read_at
        if self._hint_job:
            waits.append(self._await_hint(self._hint_job))
        elif not (self.match.over or self.view().asks_person or is_being_read):
            waits.append(self._play_automatically(now))
        if self.is_outdated():
            self.app.redraw()
        return min((wait for wait in waits if wait is not None), default=None)

    def _await_hint(self, job: Job[Coaching]) -> float:
        if self._is_ready(job):
            self._hint_job, self._hint = None, job.result()
            advice = self._hint.advice
            if advice.counts_as_hint and advice.best:
                self._picks = self._presenter.picks_of(advice.best)
                self.match.count_hint()
                self._save_soon()
            self.app.redraw()
        return CHECK_EVERY

    def _is_ready(self, job: Job[Coaching] | Job[Move]) -> bool:
        self._thinking = round(self.app.thinker.progress, 2) if job.slow else None
        return job.done

    def _play_automatically(self, now: float) -> float:
        move = self._chosen or self._decide()
        if move is None or now < self._next_move_at:
            return CHECK_EVERY if move is None else self._next_move_at - now
        picks = self._presenter.picks_of(move)
        if not self._chosen and picks != self._picks:
            self._chosen, self._picks = move, picks
            self._next_move_at = now + PAUSE_FOR_PICKS
        else:
            self._play(move, by_click=False)
        return 0

    def _decide(self) -> Move | None:
        """Returns the only legal move, or the computer's move. None while the computer thinks."""
        if len(legal := self.match.state.moves()) == 1:
            return legal[0]
        if self._move_job is None:
            game = self.match.as_of()
            self._move_job = self.app.thinker.ask(lambda coach: computer_move(coach, game))
        return self._move_job.result() if self._is_ready(self._move_job) else None


def new_game(app: Host, setup: GameSetup) -> Table:
    app.session.remember(setup)
    return Table(app, Save(setup.start()))


def saved_game(app: Host, path: Path) -> Table:
    return Table(app, open_save(path))


def last_game(app: Host) -> Table:
    if (unfinished := app.session.unfinished) and unfinished.lock():
        return Table(app, unfinished)
    app.session.forget_unfinished()  # another process may have resumed that game
    save, problems = last_unfinished()
    if problems:
        app.notify(f"A later game could not be opened. {problems[0]}")
    return Table(app, save)
