"""The base class for benches that can open a student's strategy file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...controller.window.activity import Host
from ...storage.folders import screenshots_folder
from ..spellings import strategy_for
from ..strategy import SUFFIX, Strategy
from .bench import LabBench
from .games import PIG_RACE

FILE = "File…"


class FileBench(LabBench):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.game, self._folder = PIG_RACE, screenshots_folder()

    def open_file(self, use: Callable[[Strategy], object]) -> None:
        path = self.app.window.ask_path("A strategy", f"*.py *{SUFFIX}", str(self._folder))
        if not path:
            return
        self._folder = Path(path).parent

        def opened(strategy: Strategy) -> None:
            use(strategy)
            if strategy.remark:
                self.app.notify(strategy.remark.replace(path, Path(path).name))

        self.work_on("Reading it…", partial(strategy_for, self.game.arena, path, False), opened)
