"""A game being played in the window: picks, moves, the tumble, hints and the computers' turns."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from ...model.match import Match
from ...model.moves import Move
from ...model.offers import Picks, dice_grip, main_offer, picks_of
from ...model.plan import Plan, plan_after
from ...storage.saves import Save
from ...view.fitting import short_name
from ...view.screens.page import Page
from ...view.screens.table import draw_table
from ...view.screens.table_view import TableView
from .app import App
from .at_table import AtTable
from .thinking import CHECK_EVERY, Job

if TYPE_CHECKING:
    from ...coach.advice import Advice

FRAMES, FRAME_SECONDS = 5, 0.06
# Seconds to look at the table before a move that no person makes.
PAUSE, PAUSE_FOR_RESULT, PAUSE_FOR_PICKS, PAUSE_ROLLING_FOR_ME = 0.9, 1.4, 0.8, 0.5


def start_game(app: App, plan: Plan) -> None:
    app.plan = plan._replace(seed=None, dice=())  # the next game gets new dice
    app.go_from_menu(Table(app, Save(plan.start())))


class Table(AtTable):
    def __init__(self, app: App, save: Save) -> None:
        super().__init__(app, save.match)
        self.match.ensure_dice()
        self._save = save
        self._rolling_for_me = False
        self._tumble: TableView | None = None  # the table as it was, with dice in the air
        self._thrown_at = 0.0
        self._tally = ""
        self._new_position()

    def _new_position(self) -> None:
        """Forget all that belonged to the position before. Dice that were held stay held."""
        steps, state = self.match.steps, self.match.state
        held = picks_of(steps[-1].move) if steps else Picks()
        self._picks = held & dice_grip(state).free
        self._hint: Advice | None = None
        self._hint_job: Job[Advice] | None = None
        self._move_job: Job[Move] | None = None
        self._chosen: Move | None = None  # by a computer, which shows its picks before it plays
        self._thinking: float | None = None
        self._rest()

    def _rest(self) -> None:
        steps, pause = self.match.steps, PAUSE
        if self._rolling_for_me:
            pause = PAUSE_ROLLING_FOR_ME
        elif (
            steps and self.match.game.has_choices and steps[-1].before.seat != steps[-1].after.seat
        ):
            pause = PAUSE_FOR_RESULT
        self._next_move_at = time.monotonic() + pause

    def shown(self) -> None:
        self._rest()

    def view(self) -> TableView:
        return TableView(
            self.match,
            self._picks,
            self._hint,
            self._thinking,
            rolling_for_me=self._rolling_for_me,
            tally=self._tally,
        )

    def draw(self, page: Page) -> None:
        tumble = self._tumble and self._tumble._replace(rolling_for_me=self._rolling_for_me)
        draw_table(page, tumble or self.view())

    def pose(self) -> Match:
        self._tumble = None
        return self.match

    # A person's actions

    def on_pick(self, number: str) -> None:
        self._picks ^= {int(number)}

    def on_play(self, _: str) -> None:
        self.on_move(main_offer(self.match.state, self._picks).move)

    def on_move(self, move: Move) -> None:
        before = self.view()._replace(match=self.match.as_of())
        step = self.match.play(move)
        if step.thrown:
            self._tumble = before._replace(tumbling=step.thrown, hint=None, thinking=None)
            self._thrown_at = time.monotonic()
        self._changed()

    def on_undo(self, _: str) -> None:
        self.match.undo()
        self._rolling_for_me = False
        self._changed()

    def on_auto(self, _: str) -> None:
        self._rolling_for_me = not self._rolling_for_me
        self._next_move_at = time.monotonic()

    def on_hint(self, _: str) -> None:
        if self._hint is None and self._hint_job is None:
            self.match.count_hint()
            self._keep_soon()
            game = self.match.as_of()
            self._hint_job = self.app.thinker.ask(lambda coach: coach.advise(game))

    def on_again(self, _: str) -> None:
        from .setup import Setup

        self.app.go(Setup(self.app, plan_after(self.match)))

    def _changed(self) -> None:
        self._new_position()
        self.app.stale = True
        if not self.match.over:
            self._keep_soon()
            return
        # A result is stored before anyone can see it.
        self.app.sitting.keep(self._save)
        self._tally = self.app.sitting.standing(self.match, lambda name: short_name(name, 90, 16))
        self.app.unfinished = self.app.pointing.focus = None
        self._rolling_for_me = False

    def _keep_soon(self) -> None:
        self.app.unfinished = self._save
        self.app.after_drawing(lambda: self.app.sitting.keep(self._save))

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
            self._rest()
        return self._thrown_at + (frame + 1) * FRAME_SECONDS - now

    def _await_hint(self, job: Job[Advice]) -> float:
        if self._is_ready(job):
            self._hint_job, self._hint = None, job.result()
            self._picks = picks_of(self._hint.best)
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
        if not self._chosen and picks_of(move) != self._picks:
            self._chosen, self._picks = move, picks_of(move)
            self._next_move_at, self.app.stale = now + PAUSE_FOR_PICKS, True
        else:
            self.on_move(move)
        return 0

    def _decide(self) -> Move | None:
        """The move that is made without a person, or None while a computer is still thinking."""
        if len(legal := self.match.state.moves()) == 1:
            return legal[0]
        if self._move_job is None:
            from ...coach.computer import computer_move

            game = self.match.as_of()
            self._move_job = self.app.thinker.ask(lambda coach: computer_move(coach, game))
        return self._move_job.result() if self._is_ready(self._move_job) else None
