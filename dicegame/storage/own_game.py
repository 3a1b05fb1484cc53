"""Loading a game from a Python file that the user has named. This runs the file."""

import sys
from pathlib import Path
from types import ModuleType

from ..model.catalogue import Listing
from ..model.errors import Refused
from ..model.game import Game
from ..model.trial import BrokenRule, check_rules
from ..model.words import as_label, printable
from .files import errors_naming
from .mistakes import OWN_GAME, described, mistake_in_own_game
from .records import read_limited
from .text import decode

SUFFIX = ".py"
MAX_TITLE = 24


def is_game_file(name: str | Path) -> bool:
    return str(name).lower().endswith(SUFFIX)


def load_own_game(path: Path) -> Listing:
    """Runs the file and plays a few games by its rules, so that most mistakes show at once."""
    with errors_naming(path), path.open("rb") as file:
        source, _ = decode(read_limited(file))
    module = sys.modules[OWN_GAME] = ModuleType(OWN_GAME)  # `dataclass` needs this entry
    module.__file__ = str(path)
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
        game = getattr(module, "GAME", None)
        if not isinstance(game, Game):
            raise BrokenRule("the file must end with a line such as GAME = Game(start)")
        vars(module)["GAME"] = game._replace(verbs=check_rules(game))
    except (Exception, SystemExit) as error:
        raise Refused(printable(_error_message(error, path))) from None
    title = _shortened(getattr(module, "TITLE", None) or as_label(path.stem))
    return Listing(path.stem, title, "Your own game", own_file=module)


def _shortened(title: object) -> str:
    text = printable(str(title))
    return text if len(text) <= MAX_TITLE else f"{text[: MAX_TITLE - 1]}…"


def _error_message(error: BaseException, path: Path) -> str:
    if isinstance(error, BrokenRule):
        code = getattr(error.culprit, "__code__", None)
        if code and code.co_filename == str(path):
            return f"{path}, line {code.co_firstlineno}: {error}."
        return f"{path}: {error}."
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return described(error, str(path), error.lineno or 1)
    return mistake_in_own_game(error) or f"{path}: {type(error).__name__}: {error}"
