"""The bench on which a student builds a strategy with sliders, tries it and hands it in."""

import re
from dataclasses import dataclass
from functools import partial

from ...coach.budget import Progress
from ...controller.window.activity import Host
from ...model.errors import Refused
from ...model.players import tidy_name
from ...storage.files import errors_naming, write_new
from ...storage.folders import screenshots_folder
from ..duels import simulate, values_against
from ..recipes import Choices
from ..strategy import SUFFIX, Strategy, at_threshold, to_file
from .bench import Controls
from .chart_view import Chart, Rank
from .controls import Buttons, Entry, Press, Slider, Type
from .games import LAB_GAMES, LabGame
from .strategy_files import FILE, FileBench

GAMES_PER_TRY, MAX_ROWS = 100_000, 5
NAME, SAVE = "Your name", "Save to hand in"
NOT_TRIED = "Nothing has been tried yet."


@dataclass
class Try:
    strategy: Strategy
    choices: Choices | None  # None for a file
    share: float  # of the games played
    exact: float | None = None  # worked out only when it is asked for


class BuildBench(FileBench):
    tab = "Build"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._author = ""
        self._tries_by_game: dict[LabGame, dict[bytes, Try]] = {}
        self.start_again()

    def start_again(self) -> None:
        self._recipe = self.game.recipe
        self._choices: Choices = {setting.name: setting.start for setting in self._recipe.settings}
        self._file: Strategy | None = None

    @property
    def _tries(self) -> dict[bytes, Try]:
        return self._tries_by_game.setdefault(self.game, {})

    def _strategy(self) -> Strategy:
        return self._file or self._recipe.strategy(self._choices)

    def _use(self, choices: Choices, file: Strategy | None = None) -> None:
        self._choices, self._file, self.problem = choices, file, ""

    def _set(self, setting: str, value: int) -> None:
        self._use({**self._choices, setting: value})

    # Trying

    def _rival(self) -> Strategy:
        return at_threshold(self.game.arena, self.game.to_beat)

    def _try(self) -> None:
        strategy, rival, seed, tries = self._strategy(), self._rival(), self.seed, self._tries
        choices, self.shows_answer = None if self._file else self._choices, False

        def work(progress: Progress) -> float:
            wins = sum(batch.sum() for batch in simulate([strategy, rival], GAMES_PER_TRY, seed))
            return float(wins / GAMES_PER_TRY)

        def store(share: float) -> None:
            tries.pop(strategy.bits, None)  # so that the latest try is always last
            tries[strategy.bits] = Try(strategy, choices, share)

        self.work_on("Playing…", work, store)

    def work_out_answer(self) -> None:
        tries = self._listed_tries()

        def store(values: list[float]) -> None:
            for each, exact in zip(tries, values, strict=True):
                each.exact = exact

        strategies = [each.strategy for each in tries]
        self.work_on("Working it out…", partial(values_against, strategies, [self._rival()]), store)

    def _listed_tries(self) -> list[Try]:
        """Returns the best tries, best first. The latest is always among them."""
        *earlier, latest = self._tries.values()
        best = sorted(earlier, key=lambda each: -each.share)[: MAX_ROWS - 1]
        return sorted([*best, latest], key=lambda each: -each.share)

    def _use_best(self) -> None:
        best = self._listed_tries()[0]
        self._use(best.choices or self._choices, None if best.choices else best.strategy)

    def _clear(self) -> None:
        self.stop()
        self._tries.clear()
        self.shows_answer = False

    # Handing in

    def _type_name(self, text: str) -> None:
        self._author = text

    def _save(self) -> None:
        if not (name := tidy_name(self._author)):
            self.app.focus_on(Type(NAME, self._type_name))
            raise Refused("type your name first, so that your teacher knows whose it is")
        stem = re.sub(r"[\W_]+", "-", f"{name[:30]} {self.game.arena.title}").strip("-")
        with errors_naming(folder := screenshots_folder()):
            path = write_new(folder, stem, SUFFIX, to_file(self._strategy()._replace(name=name)))
        self.app.focus_on(None)
        self.app.notify(f"Saved. Hand in {path.name}", folder)

    # The screen

    def question(self) -> str:
        return "Build a strategy"

    def _rival_name(self) -> str:
        return self.game.stop_at(self.game.to_beat).lower()

    def footer(self) -> str:
        return "Move the sliders, read your strategy back, and try it. Then save your best."

    def controls(self) -> Controls:
        controls: Controls = {
            "game": self.game_picker(LAB_GAMES, self.game.title, partial(self.change, "game"))
        }
        if self._file or self.problem:
            sliders = partial(self._use, self._choices)
            controls["sliders"] = Buttons("", {"Go back to the sliders": sliders})
        else:
            labels = self._recipe.labels(self._choices)
            for seat, (name, values, _) in enumerate(self._recipe.settings):
                value, change = self._choices[name], partial(self._set, name)
                controls[name] = Slider(name, labels[seat], value, values, change, seat)
        answer = self.answer_row({"Clear": self._clear})
        if not self._tries:
            answer = Buttons("", dict.fromkeys(answer.actions, NOT_TRIED))
        return {**controls, "answer": answer}

    def under_chart(self) -> Controls:
        mend = "Mend the file, or go back to the sliders." if self.problem else ""
        open_file = partial(self.open_file, partial(self._use, self._choices))
        return {
            "try": Buttons("", {"Try it": mend or self._try}, leads=True),
            "file": Buttons("", {FILE: open_file}),
            "name": Entry(NAME, self._author, self._type_name, on_enter=SAVE),
            "save": Buttons("", {SAVE: mend or Press(SAVE, self._save)}),
        }

    def lesson_controls(self) -> Controls:
        best = Buttons("", {"Use my best try": self._use_best if self._tries else NOT_TRIED})
        return {**super().lesson_controls(), "best": best}

    def chart(self) -> Chart:
        words = self._recipe.sentence(self._choices)
        if self._file:
            words = f"Play as the file says: {self._file.name}"
        if not self._tries:
            about = (
                f"Try it plays {GAMES_PER_TRY:,} games against {self._rival_name()}, taking turns "
                "to go first. Will you win more than half?"
            )
            return Chart("Your strategy", about, quote=words)
        return Chart(
            "Your strategy",
            f"Your best tries, each {GAMES_PER_TRY:,} games against {self._rival_name()}:",
            labels=("Games won", "Exact") if self.shows_answer else ("", "Games won"),
            ranking=list(map(self._rank, self._listed_tries())),
            quote=words,
        )

    def _rank(self, tried: Try) -> Rank:
        place = 1 + sum(other.share > tried.share for other in self._tries.values())
        won, exact = f"{tried.share:.1%}", "" if tried.exact is None else f"{tried.exact:.1%}"
        is_current = tried.strategy is self._file if self._file else tried.choices == self._choices
        figures = (won, exact) if self.shows_answer else ("", won)
        return Rank(place, tried.strategy.name, None, figures, is_current)
