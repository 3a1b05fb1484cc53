"""Pointing at the line of a game's own code that raised an error."""

import traceback
from pathlib import Path

OWN_GAME = "own_game"  # the name under which a user's file is run
GAMES_FOLDER = Path(__file__).parent.parent / "games"
MISTAKE = "There is a mistake in your game"
ADVICE = {
    "NameError": "Check its spelling, and that it is imported.",
    "FrozenInstanceError": "A turn never changes, so return a new one: replace(self, name=value).",
    "IndexError": "Before the first throw, self.dice is empty.",
}
ADVICE_BY_MESSAGE = {
    "unexpected keyword": "A field needs its type, as in throws: int = 0, under @dataclass.",
    "empty": ADVICE["IndexError"],
    "'method'": "A method is used without its brackets somewhere: write self.score().",
}


def mistake_in_own_game(error: BaseException) -> str:
    """Returns the file, the line and the error; or "" if no user's game was running."""
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == OWN_GAME and frame.f_code.co_filename[:1] != "<"
    ]
    return described(error, *places[-1]) if places else ""


def mistake_in_games_folder(error: BaseException) -> str:
    """Returns the file, the line and the error; or "" if the error is not in `games/`."""
    places = [(f.f_code.co_filename, n) for f, n in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 1))
    places = [(file, line) for file, line in places if Path(file).is_relative_to(GAMES_FOLDER)]
    return described(error, *places[-1]) if places else ""


def described(error: BaseException, file: str, line: int) -> str:
    kind = type(error).__name__
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    problem = f"{kind}: {detail[:200]}" if detail else kind
    advice = next((a for m, a in ADVICE_BY_MESSAGE.items() if m in detail), ADVICE.get(kind, ""))
    return f"{file}, line {line}: {problem.rstrip('.')}. {advice}".strip()
