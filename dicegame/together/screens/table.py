"""The class's table: rolling, seating, and saving after every change."""

from collections.abc import Callable
from functools import partial

from ...controller.window.activity import Activity, Host
from ...controller.window.animation import FRAME
from ...controller.window.places import ToMessage
from ...model.errors import Refused
from ...model.words import counted
from ...view.screens.page import AnyPage, Page
from ...view.shapes import Swept
from ...view.sounds import Sound
from ..files import save_game
from ..game import ClassGame, Plan, Round
from ..names import spoken_names
from .latecomer import Latecomer
from .result import ClassResult
from .table_view import TableAction, TableCommand, TableView, Tap, draw_rules, draw_table


class ClassTable(Activity[TableAction]):
    name = "together"
    backs_to_menu = True

    def __init__(self, app: Host, game: ClassGame, set_up: Callable[[Plan], object]) -> None:
        """`set_up` shows the screen for choosing names."""
        super().__init__(app)
        self.game, self._set_up = game, set_up
        self._before_throw: Round | None = None  # shown until the die lands
        self._thrown_at = 0.0
        self._drag_has_seated = self._has_warned = self._is_finished = False

    def _rolled(self) -> float | None:
        """Returns how far the die has rolled, from 0 to 1, or None if it has landed."""
        seconds, pause = self.app.now - self._thrown_at, self.app.settings.pause
        return max(0, seconds) / pause if self._before_throw and seconds < pause else None

    def draw(self, page: Page[TableAction]) -> None:
        rolled = self._rolled()
        shown = self._before_throw if self._before_throw and rolled is not None else self.game.round
        draw_table(page, TableView(self.game, shown, rolled))

    def is_outdated(self) -> bool:
        return self._before_throw is not None

    def tick(self, now: float) -> float | None:
        if self._before_throw is None:
            return None
        self.app.redraw()
        if self._rolled() is None:
            self._land()
        return FRAME

    def freeze_for_screenshot(self) -> None:
        self._land()

    def _land(self) -> None:
        if self._before_throw and self.game.round.turn.over:
            self.app.play_sound(Sound.BUST if self.game.round.is_bust else Sound.CHEER)
        self._before_throw = None

    def act(self, action: TableAction) -> None:
        game = self.game
        if action is TableCommand.NEXT and self._rolled() is not None:
            return  # the class must see how the round ended
        self._land()  # a tap while the die rolls is for the total that it lands on
        match action:
            case TableCommand.ROLL:
                self._before_throw, self._thrown_at = game.round, self.app.now
                game.roll()
                self.app.play_sound(Sound.THROW)
            case Tap(student) if game.round.may_have_sat(student):
                self._ask_about_missed_tap(student)
            case Tap(student):
                game.tap(student)
                self.app.play_sound(Sound.HOLD)
            case Swept():
                self._seat_swept(action)
            case TableCommand.EVERYONE_SITS:
                game.seat(game.round.standing)
            case TableCommand.UNDO:
                game.undo()
            case TableCommand.NEXT:
                self._go_on()
            case TableCommand.RULES:
                self.app.show(ClassRules(self.app, game))
            case TableCommand.NAMES:
                self._set_up(game.plan)
            case TableCommand.LATECOMER:
                self.app.show(Latecomer(self.app, game.plan, self._add_latecomer))
            case TableCommand.FINISH:
                self._ask_to_finish()
        if game.round.is_over:
            self.app.focus_on(None)  # so that Enter goes on, and taps nobody
        if game.has_begun and not self._is_finished:
            self.app.after_drawing(self._save)

    def _seat_swept(self, drag: Swept) -> None:
        if self._drag_has_seated and not drag.is_new_drag and self.game.round.dice:
            self.game.undo()  # the whole drag is seated afresh, so that it is one tap to Undo
        before, self._drag_has_seated = self.game.round, False  # the seating may be refused
        self.game.seat(tap.student for tap in drag.actions if isinstance(tap, Tap))
        self._drag_has_seated = self.game.round != before

    def _ask_about_missed_tap(self, student: int) -> None:
        def seat() -> None:
            self.game.seat_before_bust(student)
            self._save()

        name, points = spoken_names(self.game.names)[student], self.game.round.stake
        text = f"If {name} had sat down before the last roll, they keep {counted(points, 'point')}."
        answers = {"Yes, they had sat down": seat, "No, they were standing": None}
        self.app.go(ToMessage("Did you miss a tap?", text, answers))

    def _add_latecomer(self, name: str) -> None:
        self.game.add_latecomer(name)
        self._save()

    def _go_on(self) -> None:
        if not self.game.round.is_over:
            raise Refused("this round is not over: R rolls, and S seats everyone")
        if self.game.is_last_round:
            self._finish()
        else:
            self.game.next_round()

    def _ask_to_finish(self) -> None:
        rounds = counted(len(self.game.finished_rounds), "round")
        text = f"The result will count the {rounds} that the class has finished."
        if not self.game.round.is_over and self.game.round.dice:
            text += (
                f" Points from round {len(self.game.rounds)}, which is not over, will not count."
            )
        answers = {"Finish": self._finish, "Save for later": self.app.to_menu, "Play on": None}
        self.app.go(ToMessage("Finish now?", text, answers))

    def _finish(self) -> None:
        self._is_finished, again = True, self.game.plan._replace(seed=None, dice=())
        self.app.show(result := ClassResult(self.app, self.game, partial(self._set_up, again)))
        self.app.play_sound(Sound.WIN if any(self.game.totals()) else None)
        result.store()

    def _save(self) -> None:
        try:
            save_game(self.game)
        except Refused as refusal:
            if not self._has_warned:
                self.app.notify(f"You can play on, but the game is not being saved: {refusal}")
            self._has_warned = True


class ClassRules(Activity[None]):
    name = "rules"

    def __init__(self, app: Host, game: ClassGame) -> None:
        super().__init__(app)
        self._game = game

    def draw(self, page: AnyPage) -> None:
        draw_rules(page, self._game)
