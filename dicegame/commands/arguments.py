"""Parses the command line. Its commands and options are the public interface."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NoReturn, TypeVar

from .. import __version__
from ..checking.scenarios import MAX_PASSES, SHEET_PASSES, TWENTY_ONE
from ..model.assignment import Assignment, read_code
from ..model.catalogue import CATALOGUE, Listing, find_game
from ..model.dice import Dice
from ..model.dice_source import read_seed
from ..model.errors import Refused
from ..model.game import MAX_SEATS, Options
from ..model.game_setup import GameSetup, setup_for
from ..model.players import Player, computer, read_player, tidy_name
from ..model.words import folded, printable, quoted, whole_number
from ..presenters.hand_in import Task, task_for
from ..storage.own_game import is_game_file, load_own_game
from ..storage.record_format import checked_dice
from ..together.game import USUAL_ROUNDS, Plan, read_rounds, words_for
from . import files, lists, play
from .kit import write_kit
from .window import open_table, start_in_lab

T = TypeVar("T")

A_STRATEGY = "at:20, expert, a .py file (which is run) or a .strategy file"
A_GAME = "a record, a picture, or a document with a picture in it"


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
    if len(players) > MAX_SEATS:
        raise Refused(f"a game has at most {MAX_SEATS} players, not {len(players)}")
    return players


def _game_or_file(text: str) -> Listing | Path:
    return Path(text) if is_game_file(text) else find_game(text)


def _dice(text: str) -> Dice:
    words = re.split(r"[,\s]+", text.strip(", "))
    return checked_dice([word if whole_number(word) is None else int(word) for word in words])


def _level(text: str) -> str | None:
    return computer(text.strip().casefold().removeprefix("computer:")).level


def _rule(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Refused(f"write a house rule as in legs=8, not {quoted(text)}")
    return key, value


def _games(text: str) -> int:
    games = whole_number(text.replace(",", "").replace("_", ""))
    if games is None or games < 1:
        raise Refused(f"the number of games must be a whole number from 1 up, not {quoted(text)}")
    return games


def _levels(text: str) -> tuple[str, ...]:
    return tuple(str(_level(name)) for name in text.split(","))


def _author(text: str) -> str:
    if not (name := tidy_name(text)):
        raise Refused("give your name, so that your teacher knows whose strategy it is")
    return name


def _add_rule(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--rule",
        type=_checked(_rule),
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a house rule, such as target=100",
    )


def _add_dice(command: argparse.ArgumentParser) -> None:
    command.add_argument("--seed", type=_checked(read_seed), help="the seed of the dice")
    command.add_argument(
        "--dice", type=_checked(_dice), default=(), metavar="1,2", help="dice to use first"
    )


def build_parser() -> Parser:
    parser = Parser(prog="dicegame", description="Sixteen dice games. With no command, the window.")
    parser.add_argument("--version", action="version", version=f"dicegame {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    game, seed, code = _checked(find_game), _checked(read_seed), _checked(read_code)

    def command(name: str, summary: str, *shared: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if "game" in shared:
            sub.add_argument("game", nargs="?", type=game, metavar="GAME")
            _add_rule(sub)
        if "files" in shared:
            sub.add_argument("files", nargs="+", type=Path, metavar="FILE", help=A_GAME)
        if "file" in shared:
            sub.add_argument("file", type=Path, metavar="FILE", help=A_GAME)
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="a line of JSON for each game")
        if "text" in shared:
            sub.add_argument("--text", action="store_true", help="play in the console")
        if "faces" in shared:
            sub.add_argument("--faces", type=Path, metavar="DIR", help="your own 0.gif to 6.gif")
        return sub

    sub = command("play", "play a game", "text", "faces")
    sub.add_argument(
        "game",
        nargs="?",
        type=_checked(_game_or_file),
        metavar="GAME",
        help="a game's name, or a .py file with a game of your own (which is run)",
    )
    _add_rule(sub)
    sub.add_argument(
        "--players",
        type=_checked(_players),
        default=(),
        metavar="A,B",
        help="names in seat order, or computer:easy, computer:medium, computer:expert",
    )
    _add_dice(sub)
    sub.add_argument("--unaided", action="store_true", help="no hints and no undo")
    sub.add_argument("--assignment", type=code, metavar="CODE", help="play what a teacher set")
    sub = command("together", "play Pig or Over 12 with a whole class, on one screen")
    sub.add_argument("game", type=game, metavar="GAME")
    sub.add_argument("--roster", type=Path, metavar="FILE", help="2 to 60 names; or else none")
    sub.add_argument(
        "--rounds",
        type=_checked(read_rounds),
        default=USUAL_ROUNDS,
        metavar="N",
        help=f"how many ({USUAL_ROUNDS})",
    )
    _add_dice(sub)
    command("classic", "the Twenty-One sheet's Phase I program")
    sub = command("kit", "write the Twenty-One sheet's three files, ready to run")
    sub.add_argument("-o", dest="out", type=Path, required=True, metavar="DIR")
    _add_check(command("check", "play students' programs, and report their faults"))
    sub = command("handout", "write a game's brief and starter file, for students")
    sub.add_argument("game", type=game, metavar="GAME")
    sub.add_argument("-o", dest="out", type=Path, required=True, metavar="DIR")
    command("rules", "list the games, or show one game's rules", "game")
    sub = command("winners", "show the record of winners", "json")
    sub.add_argument("--clear", action="store_true", help="empty it, after asking")
    command("replay", "show games move by move", "files", "json")
    sub = command("resume", "play on from FILE, or the last unfinished game", "text", "faces")
    sub.add_argument("file", nargs="?", type=Path, metavar="FILE", help=A_GAME)
    sub.add_argument("--list", action="store_true", help="list the unfinished games")
    sub.add_argument("--number", type=int, metavar="N", help="go on with the Nth in that list")
    sub = command("screenshot", "paint the table as it stands in FILE", "file", "faces")
    sub.add_argument("-o", dest="out", type=Path, required=True, metavar="OUT.png")
    sub = command("assign", "make an assignment, and print its code", "game")
    sub.add_argument("--seed", type=seed, help="one seed for all; or else each game draws its own")
    sub.add_argument("--unaided", action="store_true", help="no hints and no undo")
    sub.add_argument(
        "--against", type=_checked(_level), metavar="LEVEL", help="a computer opponent"
    )
    sub = command("grade", "check what a class handed in, and write its marks")
    sub.add_argument("source", type=Path, metavar="FOLDER", help="a folder, a zip or a tar file")
    sub.add_argument("-o", dest="out", type=Path, required=True, metavar="DIR")
    sub.add_argument("--assignment", type=code, metavar="CODE", help="hold every game to it")
    sub.add_argument(
        "--roster", type=Path, metavar="FILE", help="Canvas, Moodle or a list of names"
    )
    sub.add_argument("--points", help="the mark for a game that is ok (the site's, or 10)")
    sub.add_argument("--mark-by", choices=("completion", "decisions"))
    sub.add_argument("--column", default="", metavar="NAME", help="Canvas's column for the marks")
    sub.add_argument("--game", type=game, help="with no assignment, the game that was set")
    sub.add_argument("--seed", type=seed, help="with no assignment, the seed that was set")
    sub.add_argument("--quick", action="store_true", help="do not rate the players' decisions")
    sub.add_argument("--replace", action="store_true", help="replace marks that the site has")
    sub.add_argument("--class", dest="class_name", metavar="NAME", help="use this class's book")
    sub.add_argument("--name", help="with --class, the assignment's name")
    sub.add_argument(
        "--programs", metavar="GAME", help='RUN the programs of this game, or of "allocated" games'
    )
    sub.add_argument(
        "--part",
        action="append",
        choices=("design", "phase1", "phase2"),
        help="with --programs, a part that is due (all three); can be repeated",
    )
    sub.add_argument("--passes", type=int, metavar="N", help="with --programs, each player's (3)")
    sub.add_argument(
        "--key", action="append", metavar="LINE=N", help="with --programs, a line's points"
    )
    sub = command("book", "list your classes, or give one's marks", "json")
    sub.add_argument("class_name", nargs="?", metavar="CLASS")
    sub.add_argument("-o", dest="out", type=Path, metavar="DIR", help="export every assignment")
    command("hint", "show the value of each move", "files", "json")
    command("review", "compare every decision with the best one", "file")
    _add_lab(command("lab", "experiments with dice and strategies; alone, in the window"))
    return parser


def _add_check(sub: argparse.ArgumentParser) -> None:
    sub.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="a .py file (which is run)"
    )
    sub.add_argument("--json", action="store_true", help="a line of JSON for each file")
    sub.add_argument("-o", dest="out", type=Path, metavar="DIR", help="write a page of results")
    sub.add_argument("--part", choices=("design", "phase1", "phase2"), help="if it is misjudged")
    sub.add_argument(
        "--passes",
        type=int,
        choices=range(1, MAX_PASSES + 1),
        default=SHEET_PASSES,
        metavar="N",
        help=f"how many each player has ({SHEET_PASSES})",
    )
    sub.add_argument("--game", type=_checked(find_game), help="a game of the second sheet")
    sub.add_argument("--gradescope", type=Path, metavar="FILE", help="write its results.json")


def _add_lab(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="experiment", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    duel = command("duel", "one strategy against another, or alone")
    export = command("export", "write the file to hand in")
    for sub in (duel, export):
        sub.add_argument("game", type=_checked(find_game), metavar="GAME")
        sub.add_argument("a", metavar="A", help=A_STRATEGY)
        _add_rule(sub)
    duel.add_argument("b", nargs="?", metavar="B", help="its opponent")
    duel.add_argument(
        "--games", type=_checked(_games), default=0, metavar="N", help="play so many, too"
    )
    duel.add_argument("--seed", type=_checked(read_seed), help="the seed of their dice")
    duel.add_argument("--json", action="store_true", help="one line of JSON")
    export.add_argument("-o", dest="out", type=Path, required=True, metavar="OUT.strategy")
    export.add_argument("--name", type=_checked(_author), required=True, help="whose it is")
    sub = command("simulate", "any game, played many times by computers")
    sub.add_argument("game", type=_checked(find_game), metavar="GAME")
    _add_rule(sub)
    sub.add_argument(
        "--players",
        type=_checked(_levels),
        default=("expert", "expert"),
        metavar="A,B",
        help="computer:easy, computer:medium or computer:expert for each seat",
    )
    sub.add_argument(
        "--games", type=_checked(_games), default=1000, metavar="N", help="how many (1000)"
    )
    sub.add_argument("--seed", type=_checked(read_seed), help="the seed of their dice")
    sub.add_argument("--json", action="store_true", help="one line of JSON")
    sub = command("tournament", "every .strategy file against every other, exactly")
    sub.add_argument("source", type=Path, metavar="FOLDER", help="a folder, a zip or a tar file")
    sub.add_argument("-o", dest="out", type=Path, required=True, metavar="DIR")


def _options(listing: Listing | None, rules: list[tuple[str, str]]) -> Options:
    """Returns the house rules, checked against the game, or against all games if none is chosen."""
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
    if args.assignment:
        _refuse_assignment_conflicts(args, "game", "rule", "seed", "dice", "unaided")
        setup = setup_for(args.assignment, args.players)
    if setup.listing and setup.players:
        setup.start()  # raises now if the number of players is wrong, before a window opens
    return setup


def _refuse_assignment_conflicts(args: argparse.Namespace, *settings: str) -> None:
    for setting in settings:
        value = getattr(args, setting)
        if value or (setting == "seed" and value is not None):
            raise Refused(
                f"an assignment's code holds all its settings, so leave out the {setting}"
            )


def _assignment(args: argparse.Namespace) -> Assignment:
    if args.game is None:
        raise Refused("name the game to set (`dicegame rules` lists them)")
    options = args.game.game.read_options(_options(args.game, args.rule))
    return Assignment(args.game, options, args.seed, args.unaided, args.against)


def _grade(args: argparse.Namespace) -> Callable[[], int]:
    from . import teaching  # imported late, as only teachers need grading

    if args.assignment:
        _refuse_assignment_conflicts(args, "game", "seed")
    task = task_for(args.assignment) if args.assignment else Task(args.game, args.seed)
    by_decisions = None if args.mark_by is None else args.mark_by == "decisions"
    settings = teaching.Settings(
        task, args.roster, None, by_decisions, args.column, not args.quick, args.replace
    )
    programs = teaching.programs(args.programs, args.part or (), args.passes, args.key or ())
    settings = settings._replace(programs=programs)
    settings = teaching.checked(settings, args.points, args.class_name, args.name)
    return partial(teaching.grade, args.source, args.out, settings)


def _check(args: argparse.Namespace) -> Callable[[], int]:
    from .check import check_files  # imported late, as playing does not need the checker

    if args.game not in (None, TWENTY_ONE) and (args.part or args.passes != SHEET_PASSES):
        raise Refused("--part and --passes are for Twenty-One, so leave them out with this --game")
    paths = files.expanded(args.files)
    return partial(
        check_files, paths, args.part, args.passes, args.game, args.json, args.out, args.gradescope
    )


def _together(args: argparse.Namespace) -> Callable[[], int]:
    from .together import play_together  # imported late, as NumPy is slow to load

    words_for(args.game)  # refuses a game that a class cannot share
    plan = Plan(args.game, rounds=args.rounds, seed=args.seed, dice=args.dice)
    return partial(play_together, plan, args.roster)


def _handout(args: argparse.Namespace) -> Callable[[], int]:
    from .handout import handout  # imported late, as Jinja2 is slow to load

    return partial(handout, args.game, args.out)


def _book(args: argparse.Namespace) -> Callable[[], int]:
    from . import teaching  # imported late, as only teachers need grading

    if args.out and args.class_name is None:
        raise Refused("name the class to export")
    return partial(teaching.book, args.class_name, args.json, args.out)


def run(arguments: list[str]) -> int:
    parser = build_parser()
    if re.match(r"--(?!help|version)\w", arguments[0]):  # `dicegame --seed 25` means `play`
        arguments = ["play", *arguments]
    args = parser.parse_args(arguments)
    if args.command == "play" and isinstance(args.game, Path) and not args.assignment:
        args.game = load_own_game(args.game)  # an error in that file is not a usage error
    try:
        command = _command(args)
    except Refused as refusal:
        parser.error(str(refusal))
    return command()


def _command(args: argparse.Namespace) -> Callable[[], int]:
    """Checks the arguments, and returns a function that runs the command."""
    match args.command:
        case "play":
            return partial(open_table, _game_setup(args), args.text, args.faces)
        case "resume":
            if (args.file is not None) + args.list + (args.number is not None) > 1:
                raise Refused("give only one of FILE, --list and --number")
            if args.list:
                return play.list_unfinished
            return partial(play.resume, args.file, args.number, args.text, args.faces)
        case "together":
            return _together(args)
        case "classic":
            return play.classic
        case "kit":
            return partial(write_kit, args.out)
        case "check":
            return _check(args)
        case "handout":
            return _handout(args)
        case "rules":
            return partial(lists.rules, args.game, _options(args.game, args.rule))
        case "winners":
            return partial(lists.winners, args.json, args.clear)
        case "assign":
            return partial(lists.assign, _assignment(args))
        case "grade":
            return _grade(args)
        case "book":
            return _book(args)
        case "lab":
            return _lab_command(args)
        case "replay":
            return partial(files.replay, files.expanded(args.files), args.json)
        case "hint":
            return partial(files.hint, files.expanded(args.files), args.json)
        case "review":
            return partial(files.review, args.file)
        case _:
            return partial(files.screenshot, args.file, args.out, args.faces)


def _lab_command(args: argparse.Namespace) -> Callable[[], int]:
    if args.experiment is None:
        return start_in_lab
    from . import lab  # imported late, as NumPy is slow to load

    if args.experiment == "tournament":
        return partial(lab.tournament, args.source, args.out)
    rules = _options(args.game, args.rule)
    if args.experiment == "simulate":
        return partial(
            lab.simulate, args.game, rules, args.players, args.games, args.seed, args.json
        )
    if args.experiment == "export":
        return partial(lab.export, args.game, rules, args.a, args.out, args.name)
    return partial(lab.duel, args.game, rules, args.a, args.b, args.games, args.seed, args.json)
