"""The console's loop: set up, play, show the result, and ask whether to play again."""

import os

from ...coach.coach import Coach
from ...coach.review import review
from ...model.errors import Refused
from ...model.game_setup import GameSetup, setup_after
from ...model.words import listed, sentence
from ...presenters.people import shown_names
from ...presenters.phrases import game_facts
from ...storage.cache import DiskCache
from ...storage.saves import Save
from ...storage.screenshots import save_screenshot
from ...view.coach_text import review_text
from ...view.snapshot import table_picture
from ..play_session import PlaySession
from .setup import set_up
from .table import QUIT, ConsoleTable, Quit
from .terminal import ask, cut_short, show_progress


def console_coach() -> Coach:
    return Coach(DiskCache(), show_progress("Working out the odds"))


class ConsoleApp:
    def __init__(self) -> None:
        self._session, self._coach = PlaySession(print), console_coach()

    def run(self, start: GameSetup | Save) -> int:
        """Play from a set-up or a saved game. Returns the exit status."""
        table = None
        try:
            table = self._resume(start) if isinstance(start, Save) else self._begin(start, False)
            while self._play(table):
                print()
                setup, table = setup_after(table.match), None
                table = self._begin(setup, again=True)
        except Quit:
            print(f"Stopped. {self._how_to_resume(table)}".strip())
        except (EOFError, KeyboardInterrupt):
            if not (table and table.match.over):
                return cut_short(self._how_to_resume(table))
            print()
        finally:
            if table:
                table.save.unlock()
        return 0

    def _how_to_resume(self, table: ConsoleTable | None) -> str:
        if not (table and table.match.steps):
            return ""
        if self._session.save(table.save):
            return "`dicegame resume --text` goes on from here."
        if os.path.exists(table.save.path):
            return "The last moves could not be saved, so `dicegame resume --text` starts earlier."
        return "This game is not saved, so it cannot be resumed."

    def _begin(self, setup: GameSetup, again: bool) -> ConsoleTable:
        return ConsoleTable(Save(set_up(setup, again).start()), self._session, self._coach)

    def _resume(self, save: Save) -> ConsoleTable:
        match, table = save.match, ConsoleTable(save, self._session, self._coach)
        names = shown_names(match.players)
        print(f"Resuming {match.listing.title}, for {listed(names)}.")
        print("; ".join(game_facts(match, names)))
        table.show_position()
        return table

    def _play(self, table: ConsoleTable) -> bool:
        """Play one game. Returns whether the players want another game."""
        table.play()
        print(self._session.result_line(table.match))
        if table.match.assignment:
            print("To hand it in, type screenshot, and send the picture that it saves.")
        while (answer := ask("\nPlay again? (y/n) ").casefold()) not in ("y", "yes"):
            if answer in ("n", "no", *QUIT):
                return False
            try:
                self._run_command(table, answer)
            except Refused as refusal:
                print(sentence(str(refusal)))
        return True

    def _run_command(self, table: ConsoleTable, command: str) -> None:
        if command == "undo":
            table.undo()
            table.play()
            print(self._session.result_line(table.match))
        elif command == "review":
            print(review_text(review(self._coach, table.match)))
        elif command == "screenshot":
            print(f"Saved as {save_screenshot(table_picture(table.match), table.match)}")
        else:
            raise Refused("answer y or n, or type screenshot, review or undo")
