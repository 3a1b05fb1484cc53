"""Making and playing games."""

import json
import random
import subprocess
import sys
from pathlib import Path

from dicegame.model.catalogue import CATALOGUE, find_game
from dicegame.model.dice_source import DiceSource
from dicegame.model.match import Match
from dicegame.model.players import read_player
from dicegame.storage.record_format import to_record

ROOT = Path(__file__).parent.parent.parent
DATA = ROOT / "tests" / "data"
NAMES = ("Ann", "Bob", "Cy", "Di")
KEYS = [listing.key for listing in CATALOGUE]
# Every game with each value of its house rule.
VARIANTS = [
    (listing.key, options)
    for listing in CATALOGUE
    for options in [{r.key: value} for r in listing.game.house_rules for value in r.values] or [{}]
]
SIZES = [(key, options, n) for key, options in VARIANTS for n in find_game(key).game.seats]


def label(value):
    """A test's id."""
    return "-".join(map(str, value.values())) if isinstance(value, dict) else None


def new(key, players=2, seed=1, dice=(), moves=(), options=None, unaided=False):
    names = NAMES[:players] if isinstance(players, int) else players
    source = DiceSource(seed, tuple(dice))
    match = Match(find_game(key), [read_player(name) for name in names], source, options, unaided)
    for move in moves:
        match.play(move)
    return match


def play_out(match, seed=0, most=10_000):
    """Make random legal moves, to the end or until there have been `most`."""
    chooser = random.Random(seed)
    while not match.over and len(match.steps) < most:
        match.play(chooser.choice(match.state.moves()))
    return match


def write_record(path, match, **changes):
    path.write_text(json.dumps({**to_record(match), **changes}), encoding="utf-8")
    return path


def spawn(*arguments, **options):
    """The real command, in a process of its own."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-m", "dicegame", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, text=True, **{**pipes, **options})


class NoCache:
    def load(self, name):
        return None

    def store(self, name, data):
        pass
