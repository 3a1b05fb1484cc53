"""Making and playing games."""

import json
import random
import subprocess
import sys
from datetime import datetime
from itertools import count
from pathlib import Path

from dicegame.model.assignment import Assignment
from dicegame.model.catalogue import CATALOGUE, find_game
from dicegame.model.dice_source import DiceSource
from dicegame.model.match import Match
from dicegame.model.players import read_player
from dicegame.presenters.lookup import presenter_for
from dicegame.storage.record_format import to_record

ROOT = Path(__file__).parent.parent.parent
DATA = ROOT / "tests" / "data"
NAMES = ("Ann", "Bob", "Cy", "Di")
FULL_NAMES = ("Ann Ash", "José Müller", "Cy Cole", "Di Dale")
NOON = datetime.fromisoformat("2026-10-05T12:00:00+01:00")
KEYS = [listing.key for listing in CATALOGUE]


def _versions(rules):
    """The sheet's, and then each other value of each house rule."""
    others = [{rule.key: value} for rule in rules for value in rule.values[1:]]
    return [{rule.key: rule.default for rule in rules if rule.since == 1}, *others]


VARIANTS = [(g.key, options) for g in CATALOGUE for options in _versions(g.game.house_rules)]
SIZES = [(key, options, n) for key, options in VARIANTS for n in find_game(key).game.seats]


def has_choices(key, options):
    listing = find_game(key)
    opening = listing.game.start(2, listing.game.read_options(options))
    return not presenter_for(listing).nothing_to_decide(opening)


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


def assigned_game(key, number=0):
    """A finished game as a class would play it. `number` varies the players and the dice."""
    listing = find_game(key)
    people = FULL_NAMES[: listing.game.seats[number % len(listing.game.seats)]]
    assignment = Assignment(listing, listing.game.read_options({}), unaided=True)
    match = Match(
        listing,
        list(map(read_player, people)),
        DiceSource(1000 + number, drawn=True),
        {},
        unaided=True,
    )
    match.assignment, match.id, match.played_at = assignment, f"{number * 7919**4:016x}"[-16:], NOON
    return play_out(match, number)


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


def seed_for(*dice):
    """A seed whose first dice are these. Unlike scripted dice, it can set a best score."""
    return next(seed for seed in count() if DiceSource(seed).take(0, len(dice)) == dice)
