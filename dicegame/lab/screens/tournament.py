"""The teacher's bench: a class's strategies, each against every other."""

import math
from collections import Counter
from functools import partial
from pathlib import Path, PurePosixPath

from ...coach.budget import Progress
from ...controller.window.activity import Host
from ...model.words import counted, first_few
from ...storage.desktop import reveal
from ...storage.folders import folder_beside
from ...view.fitting import shortened
from ...view.screens.page import BACK, FIRST_PAGE, LAST_PAGE, SCREENSHOT
from ..reports import percent, places, write_reports
from ..tournament import PAGE, Tournament, hold_tournament
from .bench import Controls, LabBench
from .bench_view import Bar
from .chart_view import Chart, Rank
from .controls import Buttons

PER_PAGE = 8
INSTRUCTIONS = (
    "Choose the folder or zip of the .strategy files that the class handed in. Every entry plays "
    "every other, exactly, so luck has no say. No student's code is run."
)


def _remarks(tournament: Tournament) -> str:
    """Names the files that did not play, and the names that played more than once."""
    remarks = []
    if left_out := tournament.left_out:
        names = (shortened(PurePosixPath(e.file).name, 200, 16, tail=9) for e in left_out)
        count, files = counted(len(left_out), "file"), first_few(names, 2)
        remarks.append(f'{count} did not play: {files}. "See every pairing" says why.')
    players = Counter(standing.entry.name for standing in tournament.standings)
    if twice := [name[:16] for name, count in players.items() if count > 1]:
        remarks.append(f"More than one entry played as {first_few(twice, 2)}.")
    return " ".join(remarks)


class TournamentBench(LabBench):
    name = "tournament"
    title = "Tournament"
    backs_to_menu = uses_seed = False

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._tournament: Tournament | None = None
        self._out, self._page = Path(), 0

    def top_bar(self) -> Bar:
        return [SCREENSHOT, BACK]

    def question(self) -> str:
        return "Whose strategy is best?"

    def controls(self) -> Controls:
        choose = {
            "A zip…": partial(self._choose, "*.zip *.tar *.gz *.tgz"),
            "A folder…": partial(self._choose, ""),
        }
        controls: Controls = {"choose": Buttons("What the class handed in", choose, leads=True)}
        if not (tournament := self._tournament):
            return controls
        last = math.ceil(len(tournament.standings) / PER_PAGE) - 1
        if last > 0:
            up, down = (partial(setattr, self, "_page", self._page + step) for step in (-1, 1))
            pages = {
                "‹ Higher": up if self._page else FIRST_PAGE,
                "Lower ›": down if self._page < last else LAST_PAGE,
            }
            controls["pages"] = Buttons("", pages)
        controls["pairings"] = Buttons("", {"See every pairing": self._show_page})
        controls["folder"] = Buttons("", {"Open the results' folder": partial(reveal, self._out)})
        if remarks := _remarks(tournament):
            controls["left out"] = remarks
        return controls

    def _show_page(self) -> None:
        reveal(self._out / PAGE)
        self.app.notify(f"It opens in your browser. It is {PAGE}, in {self._out.name}", self._out)

    def _choose(self, patterns: str) -> None:
        if not (path := self.app.window.ask_path("What the class handed in", patterns)):
            return
        self._tournament, self._page, self._out = None, 0, folder_beside(Path(path), "tournament")
        out = self._out

        def work(progress: Progress) -> Tournament:
            tournament = hold_tournament(Path(path), out, progress)
            write_reports(tournament, out)
            return tournament

        self.work_on("Playing every pairing…", work, partial(setattr, self, "_tournament"))

    def chart(self) -> Chart:
        if not (tournament := self._tournament):
            return Chart("Hold a tournament", INSTRUCTIONS)
        if not tournament.arena:
            first = tournament.left_out[0]
            return Chart("Nobody could play", f"{first.file}: {first.problem}.")
        best = max(standing.win_chance or 0 for standing in tournament.standings) or 1
        ranking = [
            Rank(place, entry.name, (chance or 0) / best, (percent(chance), percent(expert)))
            for place, (entry, chance, expert, _) in zip(
                places(tournament.standings), tournament.standings, strict=True
            )
        ]
        labels = "Against the class", "Against Expert"
        return Chart(
            f"{tournament.arena.title}: {counted(len(ranking), 'entry', 'entries')}",
            "Each figure is an exact chance to win, going first half the time.",
            labels=labels,
            ranking=ranking[self._page * PER_PAGE :][:PER_PAGE],
            rows=[
                ("Place", "Name", *labels),
                *((str(r.place), r.name, *r.figures) for r in ranking),
            ],
        )
