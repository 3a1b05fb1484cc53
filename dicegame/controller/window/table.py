"""A game being played in the window: picks, moves, the tumble, hints and the computers' turns."""

import time

from ...coach.advice import Advice
from ...coach.computer import computer_move
from ...model.game_setup import GameSetup, setup_after
from ...model.match import Match
from ...model.moves import Move
from ...presenters.lookup import presenter_for
from ...presenters.selection import Picks, holdable_dice
from ...storage.saves import Save, last_unfinished
from ...view.fitting import short_name
from ...view.screens.page import Page
from ...view.screens.table import draw_table
from ...view.screens.table_view import (
    Look,
    MakeMove,
    Pick,
    ReplayCommand,
    TableAction,
    TableCommand,
    TableView,
)
from .activity import Activity, Host
from .at_table import look
from .places import ToSetup
from .thinking import CHECK_EVERY, Job

FRAMES, FRAME_SECONDS = 5, 0.06
# Seconds to look at the table before a move that no person makes.
PAUSE, PAUSE_FOR_RESULT, PAUSE_FOR_PICKS, PAUSE_ROLLING_FOR_ME = 0.9, 1.4, 0.8, 0.5


class Table(Activity[TableAction]):
    backs_to_menu = True

    def __init__(self, app: Host, save: Save) -> None:
        super().__init__(app)
        self.match, self._save = save.match, save
        self.match.ensure_dice()
        self._presenter = presenter_for(self.match.listing)
        self._hint_job: Job[Advice] | None = None
        self._move_job: Job[Move] | None = None
        self._rolling_for_me = False
        self._tumble: TableView | None = None  # the table as it was, with dice in the air
        self._thrown_at = 0.0
        self._result_line = self._find_result_line() if self.match.over else ""
        self._new_position()

    def _new_position(self) -> None:
        """Forget all that belonged to the position before. Dice that were held stay held."""
        steps, state = self.match.steps, self.match.state
        held = self._presenter.picks_of(steps[-1].move) if steps else Picks()
        self._picks = held & holdable_dice(state).optional
        self._hint: Advice | None = None
        self._moves_page = 0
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

    def view(self) -> TableView:
        return TableView(
            self.match,
            self._picks,
            self._hint,
            self._thinking,
            rolling_for_me=self._rolling_for_me,
            moves_page=self._moves_page,
            result_line=self._result_line,
        )

    def draw(self, page: Page[TableAction]) -> None:
        tumble = self._tumble and self._tumble._replace(rolling_for_me=self._rolling_for_me)
        draw_table(page, tumble or self.view())

    def freeze_for_screenshot(self) -> Match:
        self._tumble = None
        return self.match

    # A person's actions

    def act(self, action: TableAction) -> None:
        match action:
            case Pick(number):
                self._picks ^= {number}
            case MakeMove(move):
                self._play(move)
            case TableCommand.PLAY:
                self._play(self._presenter.main_button(self.match.state, self._picks).move)
            case TableCommand.MORE_MOVES:
                self._moves_page += 1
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
        if step.thrown:
            self._tumble = before._replace(tumbling=step.thrown, hint=None, thinking=None)
            self._thrown_at = time.monotonic()
        self._changed()

    def _undo(self) -> None:
        self.match.undo()
        self._rolling_for_me = False
        self._changed()

    def _ask_for_hint(self) -> None:
        if self._hint is None and self._hint_job is None:
            game = self.match.as_of()
            self._hint_job = self.app.thinker.ask(lambda coach: coach.advise(game))

    def _changed(self) -> None:
        self._new_position()
        self._rolling_for_me &= len(self.match.state.moves()) == 1
        self.app.stale = True
        if not self.match.over:
            self._save_soon()
            return
        # A result is stored before anyone can see it.
        self.app.session.save(self._save)
        self._result_line = self._find_result_line()
        self.app.unfinished = self.app.pointing.focus = None

    def _find_result_line(self) -> str:
        width = 130 if len(self.match.names) < 3 else 70
        return self.app.session.result_line(self.match, lambda name: short_name(name, width, 16))

    def _save_soon(self) -> None:
        self.app.unfinished = self._save
        self.app.after_drawing(lambda: self.app.session.save(self._save))

    # What happens by itself

    def tick(self, now: float) -> float | None:
        if self._tumble:
            return self._animate(self._tumble, now)
        if self._hint_job:
            return self._await_hint(self._hint_job)
        if self.match.over or self.view().asks_person:
            return None
        return self._play_unasked(now)

    def _animate(self, tumble: TableView, now: float) -> float:
        frame = int((now - self._thrown_at) / FRAME_SECONDS)
        self.app.stale |= frame != tumble.frame
        self._tumble = tumble._replace(frame=frame) if frame < FRAMES else None
        if self._tumble is None:
            self._start_pause()
        return self._thrown_at + (frame + 1) * FRAME_SECONDS - now

    def _await_hint(self, job: Job[Advice]) -> float:
        if self._is_ready(job):
            self._hint_job, self._hint = None, job.result()
            if self._hint.values and self._hint.best:  # being told of no odds is no help
                self._picks = self._presenter.picks_of(self._hint.best)
                self.match.count_hint()
                self._save_soon()
            self.app.stale = True
        return CHECK_EVERY

    def _is_ready(self, job: Job[Advice] | Job[Move]) -> bool:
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


def last_game(app: Host) -> Table:
    if app.unfinished and app.unfinished.take_up():
        return Table(app, app.unfinished)
    app.unfinished = None  # another copy has it, or has gone on with it
    save, problems = last_unfinished()
    if problems:
        app.notify(f"A later game could not be opened. {problems[0]}")
    return Table(app, save)
