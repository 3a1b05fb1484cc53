"""The commands that resume a game, and the Twenty-One sheet's console program."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from ..classic import main
from ..controller.console.terminal import cut_short
from ..model.errors import Refused
from ..model.words import counted
from ..storage.folders import class_games_folder, saved_games
from ..storage.saves import last_unfinished, open_save, play_on
from ..storage.unfinished import unfinished_games
from ..view.text import unfinished_text
from .files import read_unaltered
from .window import count_class_games, open_table


def resume(file: Path | None, number: int | None, text: bool, faces: Path | None) -> int:
    if file is not None:
        return open_table(play_on(read_unaltered(file)), text, faces)
    games = unfinished_games()
    if number is not None:
        if not 1 <= number <= len(games):
            raise Refused(
                f"there is no unfinished game {number} (`dicegame resume --list` shows them)"
            )
        return open_table(open_save(games[number - 1].path), text, faces)
    if not text and _is_class_game_latest():
        from .together import resume_together  # imported late, as NumPy is slow to load

        return resume_together()
    save, problems = last_unfinished()
    for problem in problems:
        print(f"dicegame: passed over {problem}", file=sys.stderr)
    if len(games) > 1:
        print("The latest of these goes on. For another, use `dicegame resume --number N`.")
        list_unfinished()
        print()
    return open_table(save, text, faces)


def _is_class_game_latest() -> bool:
    together = saved_games(class_games_folder())[:1]
    latest = max([*saved_games()[:1], *together], key=os.path.getmtime, default=None)
    return latest in together


def list_unfinished() -> int:
    games, class_games = unfinished_games(), count_class_games()
    if games or not class_games:
        print(unfinished_text(games))
    if class_games:
        print(f"Play together, in the window, has {counted(class_games, 'unfinished game')}.")
    return 0


def classic() -> int:
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        return cut_short()
    return 0
