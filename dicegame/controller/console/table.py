"""One game in the console."""

from ...coach.coach import Coach
from ...coach.computer import computer_move
from ...model.errors import Refused
from ...model.match import Step
from ...model.moves import Move
from ...model.words import sentence
from ...presenters.ending import ending_of
from ...presenters.lookup import presenter_for, scene_of
from ...presenters.parse_move import read_typed_move
from ...presenters.people import shown_names
from ...presenters.phrases import game_facts
from ...presenters.refusals import play_or_explain
from ...storage.saves import Save
from ...view import text
from ...view.coach_text import hint_text
from ..play_session import PlaySession
from .terminal import ask, pause

QUIT = ("quit", "q", "exit")


class Quit(Exception):
    """The player asked to stop."""


class ConsoleTable:
    def __init__(self, save: Save, session: PlaySession, coach: Coach) -> None:
        self.save, self._session, self._coach = save, session, coach
        self.match = save.match
        self._presenter = presenter_for(self.match.listing)
        self._script, self._names = self._presenter.script, shown_names(self.match.players)
        self._announced: tuple[int, int] | None = None  # the round and seat last announced
        self._is_auto_rolling = False

    def play(self) -> None:
        """Play to the end, and show the result."""
        while not self.match.over:
            self._announce_turn()
            try:
                self._take_turn()
            except KeyboardInterrupt:
                if not self._is_auto_rolling:
                    raise
                self._is_auto_rolling = False
                self._session.save(self.save)
                print()
        self._show_result()

    def _take_turn(self) -> None:
        match = self.match
        is_auto_roll = self._is_auto_rolling and len(match.state.moves()) == 1
        if match.waits_for_person(match.state) and not is_auto_roll:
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
            if match.round:
                print(self._presenter.round_name(match.round))
            if not match.state.turn.begun:
                print(scene_of(match).prompt)
            if not match.steps and (piece := text.centrepiece_text(scene_of(match))):
                print(f"  {piece}")

    def _ask_and_act(self) -> None:
        match = self.match
        if self._script:
            answer = ask(self._script.question(self._names[match.state.seat]))
        else:
            if match.state.turn.begun:
                print(scene_of(match).prompt)
            answer = ask(f"({text.example_moves(match)}; ? for help) > ")
        try:
            if not self._run_command(answer.casefold()):
                self._try_move(answer)
        except Refused as refusal:
            print(sentence(str(refusal)))

    def _try_move(self, answer: str) -> None:
        try:
            self._move(read_typed_move(answer, self.match))
        except Refused:
            if not self._script:
                raise
            print(self._script.invalid)

    def _run_command(self, command: str) -> bool:
        """Run a command that is not a move. Returns False if `command` is not recognised."""
        match = self.match
        if command in ("?", "help"):
            print(text.moves_text(match))
        elif command == "rules":
            print(text.rules_text(match.listing, match.options))
        elif command == "hint":
            self._hint()
        elif command == "undo":
            self.undo()
        elif command == "auto" and self._presenter.nothing_to_decide(match.state):
            self._is_auto_rolling = True
        elif command in QUIT:
            raise Quit
        else:
            return False
        return True

    def _move(self, move: Move) -> None:
        step = play_or_explain(self.match, move)
        self._session.save(self.save)
        self._is_auto_rolling &= self._presenter.auto_roll_continues(step)
        self._show_step(step)

    def _show_step(self, step: Step) -> None:
        match = self.match
        if not self._script:
            print(text.step_text(match, step))
            return
        print(scene_of(match).headline)
        if match.over or step.after.round != step.before.round:
            print(self._script.summary(step.after, self._names))

    def _hint(self) -> None:
        self.match.check_hints_are_on()
        advice = self._coach.advise(self.match)
        if advice.counts_as_hint:
            self.match.count_hint()
            self._session.save(self.save)
        print(hint_text(self.match, advice))

    def undo(self) -> None:
        self.match.undo()
        self._session.save(self.save)
        print("Taken back. The same dice will come again.")
        self.show_position()

    def show_position(self) -> None:
        """Print the current position, after a resume or an undo."""
        match, self._announced = self.match, None
        if self._script:
            print(self._script.summary(match.state, self._names))
        elif match.steps and not match.over:
            self._announce_turn()
            print(text.step_text(match, match.steps[-1]))

    def _show_result(self) -> None:
        match = self.match
        if self._script:
            print(self._script.verdict(self._names[match.state.winners()[0]]))
            print(ending_of(match, self._names).why)
        else:
            print(f"\n{text.standings_text(match)}\n\n{text.result_text(match)}")
        print(f"\n{'; '.join(game_facts(match, self._names))}")
