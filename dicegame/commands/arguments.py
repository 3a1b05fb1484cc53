"""The command line's spellings, which are the public interface."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from .. import __version__
from ..model.catalogue import CATALOGUE, Listing, find_game
from ..model.dice import Dice
from ..model.dice_source import read_seed
from ..model.errors import Refused
from ..model.game import MOST_SEATS, Options
from ..model.game_setup import GameSetup
from ..model.players import Player, read_player
from ..model.words import folded, printable, quoted, whole_number
from ..storage.record_format import checked_dice
from . import play

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\nSee `{self.prog} --help`.\n")


def _checked(read: Callable[[str], T]) -> Callable[[str], T]:
    def convert(text: str) -> T:
        try:
            return read(text)
        except Refused as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return convert


def _players(text: str) -> tuple[Player, ...]:
    players = tuple(map(read_player, text.split(",")))
    if len(players) > MOST_SEATS:
        raise Refused(f"a game has at most {MOST_SEATS} players, not {len(players)}")
    return players


def _dice(text: str) -> Dice:
    words = re.split(r"[,\s]+", text.strip(", "))
    return checked_dice([word if whole_number(word) is None else int(word) for word in words])


def _rule(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Refused(f"write a house rule as in legs=8, not {quoted(text)}")
    return key, value


def build_parser() -> Parser:
    parser = Parser(prog="dicegame", description="Sixteen dice games. With no command, the window.")
    parser.add_argument("--version", action="version", version=f"dicegame {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    game, seed = _checked(find_game), _checked(read_seed)

    def command(name: str, summary: str, *shared: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if "game" in shared:
            sub.add_argument("game", nargs="?", type=game, metavar="GAME")
            sub.add_argument(
                "--rule",
                type=_checked(_rule),
                action="append",
                default=[],
                metavar="KEY=VALUE",
                help="a house rule, such as legs=8",
            )
        if "files" in shared:
            sub.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a record or PNG")
        if "file" in shared:
            sub.add_argument("file", type=Path, metavar="FILE", help="a record or PNG")
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="a line of JSON for each game")
        if "text" in shared:
            sub.add_argument("--text", action="store_true", help="play in the console")
        if "faces" in shared:
            sub.add_argument("--faces", type=Path, metavar="DIR", help="your own 0.gif to 6.gif")
        return sub

    sub = command("play", "play a game", "game", "text", "faces")
    sub.add_argument(
        "--players",
        type=_checked(_players),
        default=(),
        metavar="A,B",
        help="names in seat order, or computer:easy, computer:medium, computer:expert",
    )
    sub.add_argument("--seed", type=seed, help="the seed of the dice")
    sub.add_argument(
        "--dice", type=_checked(_dice), default=(), metavar="1,2", help="dice to use first"
    )
    sub.add_argument("--unaided", action="store_true", help="no hints and no undo")
    command("classic", "the Twenty-One sheet's Phase I program")
    sub = command("kit", "write the Twenty-One sheet's three files, ready to run")
    sub.add_argument("-o", dest="out", type=Path, required=True, metavar="DIR")
    command("rules", "list the games, or show one game's rules", "game")
    sub = command("winners", "show the record of winners", "json")
    sub.add_argument("--clear", action="store_true", help="empty it, after asking")
    command("replay", "show games move by move", "files", "json")
    sub = command("resume", "play on from FILE, or the last unfinished game", "text", "faces")
    sub.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a record or PNG")
    sub = command("screenshot", "paint the table as it stands in FILE", "file", "faces")
    sub.add_argument("-o", dest="out", type=Path, required=True, metavar="OUT.png")
    sub = command("grade", "check a class's screenshots and write a grade sheet")
    sub.add_argument("source", type=Path, metavar="FOLDER", help="a folder or a zip")
    sub.add_argument("-o", dest="out", type=Path, required=True, metavar="DIR")
    sub.add_argument("--game", type=game, help="the game that was set")
    sub.add_argument("--seed", type=seed, help="the seed that was set")
    sub.add_argument("--quick", action="store_true", help="do not rate the players' decisions")
    command("hint", "show the value of each move", "files", "json")
    command("review", "compare every decision with the best one", "file")
    return parser


def _options(listing: Listing | None, rules: list[tuple[str, str]]) -> Options:
    """The house rules given, checked against the game or, with none chosen yet, against all."""
    games = [other.game for other in ([listing] if listing else CATALOGUE if rules else [])]
    known = {folded(rule.key): rule for game in games for rule in game.house_rules}
    if listing:
        listing.game.read_options(dict(rules))
    for key, _ in rules:
        if folded(key) not in known:
            raise Refused(f"no game has a house rule {quoted(key)}")
    return {known[folded(key)].key: known[folded(key)].read(value) for key, value in rules}


def _game_setup(args: argparse.Namespace) -> GameSetup:
    options = _options(args.game, args.rule)
    setup = GameSetup(args.game, args.players, options, args.seed, args.dice, args.unaided)
    if setup.listing and setup.players:
        setup.start()  # so that the wrong number of players is refused before anything opens
    return setup


def run(arguments: list[str]) -> int:
    parser = build_parser()
    if re.match(r"--(?!help|version)\w", arguments[0]):  # `dicegame --seed 25` means `play`
        arguments = ["play", *arguments]
    args = parser.parse_args(arguments)
    try:
        setup = _game_setup(args) if args.command == "play" else GameSetup()
        options = _options(args.game, args.rule) if args.command == "rules" else {}
    except Refused as refusal:
        parser.error(str(refusal))
    # Each command is imported only when it is run, so that none waits for the others to load.
    match args.command:
        case "play":
            return play.open_table(setup, args.text, args.faces)
        case "resume":
            return play.resume(args.file, args.text, args.faces)
        case "classic":
            return play.classic()
        case "kit":
            from .kit import write_kit

            return write_kit(args.out)
        case "rules" | "winners":
            from . import lists

            if args.command == "rules":
                return lists.rules(args.game, options)
            return lists.winners(args.json, args.clear)
        case _:
            return _run_on_files(args)


def _run_on_files(args: argparse.Namespace) -> int:
    from . import files

    match args.command:
        case "replay":
            return files.replay(args.files, args.json)
        case "hint":
            return files.hint(args.files, args.json)
        case "review":
            return files.review(args.file)
        case "screenshot":
            return files.screenshot(args.file, args.out, args.faces)
        case _:
            return files.grade(args.source, args.out, args.game, args.seed, args.quick)
