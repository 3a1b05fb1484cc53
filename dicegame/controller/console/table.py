"""One game in the console."""

from ...coach.coach import Coach
from ...coach.computer import computer_move
from ...model.errors import Refused
from ...model.match import Step
from ...model.moves import Move
from ...model.phrases import particulars, verdict
from ...model.reading import read_typed_move
from ...model.words import sentence
from ...storage.saves import Save
from ...view import text
from ..sitting import Sitting
from .terminal import ask, pause


class Quit(Exception):
    """The player asked to stop."""


class ConsoleTable:
    def __init__(self, save: Save, sitting: Sitting, coach: Coach) -> None:
        self._save, self._sitting, self._coach = save, sitting, coach
        self.match = save.match
        self._script = self.match.game.script
        self._announced: tuple[int, int] | None = None  # the round and seat last called
        self._rolling_for_me = False

    def play(self) -> None:
        """Play to the end, and show the result."""
        while not self.match.over:
            self._announce_turn()
            try:
                self._take_turn()
            except KeyboardInterrupt:
                if not self._rolling_for_me:
                    raise
                self._rolling_for_me = False
                self._sitting.keep(self._save)
                print()
        self._show_result()

    def _take_turn(self) -> None:
        match = self.match
        if match.waits_for_person(match.state) and not self._rolling_for_me:
            self._ask_and_act()
        else:
            move = computer_move(self._coach, match)
            pause(0.7)
            self._move(move)

    def _announce_turn(self) -> None:
        match, before = self.match, self._announced
        self._announced = (match.round, match.state.seat)
        if self._script:
            if not before or before[0] != match.round:
                print(self._script.heading(match.round))
        elif before != self._announced:
            print(f"\n{text.standings_text(match)}\n")
            print(f"{f'Round {match.round}: ' * bool(match.round)}{match.mover.name}'s turn")
            if not match.steps and (piece := text.centrepiece_text(match.state.scene(match.names))):
                print(f"  {piece}")

    def _ask_and_act(self) -> None:
        match = self.match
        if self._script:
            answer = ask(self._script.question(match.mover.name))
        else:
            print(f"{match.mover.name}, {match.state.scene(match.names).prompt}")
            answer = ask(f"({text.move_shapes(match)}; ? for help) > ")
        try:
            if not self._obey(answer.casefold()):
                self._try_move(answer)
        except Refused as refusal:
            print(sentence(str(refusal)))

    def _try_move(self, answer: str) -> None:
        try:
            self._move(read_typed_move(answer, self.match.state, self.match.game.verbs))
        except Refused:
            if not self._script:
                raise
            print(self._script.invalid)

    def _obey(self, command: str) -> bool:
        """Carry out a command that is not a move. Returns whether it was one."""
        match = self.match
        if command in ("?", "help"):
            print(text.moves_text(match))
        elif command == "rules":
            print(text.rules_text(match.listing, match.options))
        elif command == "hint":
            self._hint()
        elif command == "undo":
            self.undo()
        elif command == "auto" and not match.game.has_choices:
            self._rolling_for_me = True
        elif command == "quit":
            raise Quit
        else:
            return False
        return True

    def _move(self, move: Move) -> None:
        step = self.match.play(move)
        self._sitting.keep(self._save)
        self._show_step(step)

    def _show_step(self, step: Step) -> None:
        match = self.match
        if not self._script:
            print(text.step_text(step, match.names))
            return
        print(step.after.scene(match.names).headline)
        if match.over or step.after.round != step.before.round:
            print(self._script.summary(step.after, match.names))

    def _hint(self) -> None:
        self.match.count_hint()
        self._sitting.keep(self._save)
        print(text.hint_text(self._coach.advise(self.match)))

    def undo(self) -> None:
        self.match.undo()
        self._sitting.keep(self._save)
        print("Taken back. The same dice will come again.")
        self.show_position()

    def show_position(self) -> None:
        """Remind the players where a game stands when they come back to it."""
        match, self._announced = self.match, None
        if self._script:
            print(self._script.summary(match.state, match.names))
        elif match.steps and not match.over:
            self._announce_turn()
            print(text.step_text(match.steps[-1], match.names))

    def _show_result(self) -> None:
        match = self.match
        if self._script:
            print(self._script.verdict(*match.winners))
        else:
            print(f"\n{text.standings_text(match)}\n\n{verdict(match, match.names)}")
        print(f"\n{'; '.join(particulars(match, match.names))}")
