"""Explains why a program could not start, or did not end well, in a beginner's terms."""

import ast
import re
from difflib import get_close_matches
from typing import Any

from ..model.words import printable
from ..model.words import sentence as as_sentence
from .child import STANDARD_MODULES
from .program import UNREADABLE, Program, holds_line, imports_in, parse
from .report import Fault, Verdict
from .runner import Moment

DIE_PICTURES = "The die's pictures are 0.gif to 6.gif."
ADVICE_BY_MESSAGE = {
    "closed window|window is closed": "Close the window last, after all drawing and clicks.",
    "currently drawn": "Undraw it before you draw it again, or use setText.",
    "Illegal option": "A text's size must be from 5 to 36, and its style and face must exist.",
    "concatenate|'int' and 'str'|'str' and 'int'": "Text and a number are mixed: use str or int.",
    "unpack": "The function must return as many values as the call expects, on every path.",
    "positional argument": "The call must have as many arguments as the def has parameters.",
    "NoneType": "A value is None: a function lacks a return, or you kept what sort or remove gave.",
    "string index": "An empty answer has no first letter.",
}
ADVICE_BY_TYPE = {
    "NameError": "Check its spelling, and that it is given a value or imported before this line.",
    "UnboundLocalError": "Give the variable a value on every path before it is used.",
    "AttributeError": "Check its spelling and its capital letters.",
    "IndexError": "A list of 6 things has the positions 0 to 5.",
    "RecursionError": "A function keeps calling itself: use a loop.",
}
# The beginnings of real Tk's names that a Zelle window inherits, and our stand-in lacks.
TK_NAMES = (
    *("winfo_", "wm_", "tag_", "tk", "create_", "find", "after", "item", "coords", "bbox", "grid"),
    *("place", "pack_", "bell", "cget", "unbind", "event_", "wait_", "grab_", "lower", "scale"),
    *("postscript", "focus_", "canvas", "addtag", "gettags", "type", "xview", "yview", "bind"),
)


class Finding(Exception):
    """Ends a game at its first fault, or where we can no longer follow it."""

    def __init__(
        self, verdict: Verdict, kind: str, sentence: str, advice: str = "", line: int = 0
    ) -> None:
        self.verdict, self.fault = verdict, Fault(kind, printable(sentence), advice, line)
        self.moment: int | None = None  # the index of the moment that shows it, if not the last

    def at(self, moment: int) -> "Finding":
        self.moment = moment
        return self


def wrong(kind: str, sentence: str, advice: str = "", line: int = 0) -> Finding:
    return Finding("wrong", kind, sentence, advice, line)


def unsure(kind: str, sentence: str, line: int = 0, advice: str = "") -> Finding:
    return Finding("unsure", kind, sentence, advice, line)


def why_not_run(program: Program) -> Finding | None:
    try:
        parse(program.source)
    except SyntaxError as error:
        return _syntax_error(error, program.source)
    except UNREADABLE:
        return unsure("syntax", "Python cannot read this file, which may not be a program.")
    known = {*STANDARD_MODULES, "graphics", *program.modules}
    own = [source for name, source in program.modules.items() if name != "graphics"]
    for source in (program.source, *own):
        for module, line in imports_in(source):
            if module in known:
                continue
            line = line if source is program.source else 0
            if guess := get_close_matches(module.lower(), ("random", "graphics"), 1, 0.8):
                sentence = f"It imports {module}, which was not handed in. Is {guess[0]} meant?"
            else:
                sentence = (
                    f"It was not run, as it imports {module}, which a dice game does not need"
                )
                sentence += " or which was not handed in."
            return unsure("import", sentence, line)
    return None


def _syntax_error(error: SyntaxError, source: str) -> Finding:
    line = error.lineno or 0
    text = "".join(source.split("\n")[line - 1 : line])
    sentence = as_sentence(f"Python cannot read the program: {error.msg}")
    # Python 3.12 allowed more in an f-string, so the student's Python may accept this one.
    if re.search(r"""\bf(["'])[^"']*\{[^}]*(\1|\\)[^}]*\}""", text):
        return unsure("syntax", f"{sentence} A newer Python may be able to.", line)
    advice = "Look for a missing colon, bracket or quote there, or on the line before."
    if isinstance(error, IndentationError):
        advice = "The lines of a block must all begin with the same number of spaces."
    elif "'=='" in error.msg:
        advice = "One = gives a variable a value, and two compare."
    elif "outside" in error.msg or "in loop" in error.msg:
        advice = "Check how far that line is indented."
    return wrong("syntax", sentence, advice, line)


def bad_ending(moment: Moment, program: Program) -> Finding | None:
    """Returns None if the program is waiting, or has ended by itself."""
    match moment.state:
        case "crash":
            return _crash(moment.detail)
        case "endless" | "flood":
            return _endless(moment, program)
        case "memory":
            return _out_of_memory(moment.line)
        case "refused":
            return unsure("guard", f"It was stopped when it tried to {moment.detail}.", moment.line)
        case "died":
            return unsure("stopped", "Its Python ended suddenly, or was stopped at a limit.")
        case "silent":
            return unsure("stopped", "It stopped answering, and was ended.")
        case _:
            return None


def _out_of_memory(line: int) -> Finding:
    advice = "Look for a list or a string that grows for ever."
    return wrong("endless", "Your program used up all the memory.", advice, line)


def _crash(error: dict[str, Any]) -> Finding:
    kind, message, line = error["type"], error["message"].rstrip("."), error["line"]
    if kind == "MemoryError":
        return _out_of_memory(line)
    if missing := re.match(r'couldn\'t open "(.*)"', message):
        if re.fullmatch(r"-?[\d.]+(gif)?(\.gif\.gif)?|(-?\d+|\w|)\.gif", missing[1]):
            sentence = f'Your program stopped, as there is no picture called "{missing[1]}".'
            return wrong("crash", sentence, DIE_PICTURES, line)
        sentence = f'It needs the picture "{missing[1]}", which was not with it.'
        return unsure("file", sentence, line, f"{DIE_PICTURES} Hand in any other that you use.")
    name = error["missing_from_tk"]
    is_typo = message.startswith("'GraphWin'") and not name.startswith(TK_NAMES)
    if (name and not is_typo) or error["raised_in"] in ("fake_tk.py", "watcher.py", "dice.py"):
        return unsure("tk", f"It does something that we cannot imitate ({message}).", line)
    if kind in ("FileNotFoundError", "ModuleNotFoundError", "UnsupportedOperation", "OSError"):
        return unsure("file", f"It needs something that it does not have here ({message}).", line)
    advice = next((a for m, a in ADVICE_BY_MESSAGE.items() if re.search(m, message)), "")
    sentence = f"Your program stopped with {kind}: {message}".rstrip(": ") + "."
    return wrong("crash", sentence, advice or ADVICE_BY_TYPE.get(kind, ""), line)


def _endless(moment: Moment, program: Program) -> Finding:
    lines = [line for _, line in moment.stack]
    loops = [node for node in ast.walk(parse(program.source)) if isinstance(node, ast.While)]
    for line in reversed(lines):
        if around := [w.lineno for w in loops if holds_line(w, line)]:
            if _is_in_for_loop(program, lines[-1], max(around)):
                break
            does = "prints without end" if moment.printed.count("\n") > 20 else "never ends"
            advice = "Something inside the loop must change what its condition tests."
            return wrong(
                "endless", f"Your program is stuck in a loop that {does}.", advice, max(around)
            )
    return unsure("endless", "It ran for too long without asking anything.", moment.line)


def _is_in_for_loop(program: Program, line: int, while_line: int) -> bool:
    """Returns True for a counted delay, which is slow but ends."""
    return any(
        isinstance(node, ast.For)
        and holds_line(node, line)
        and not node.lineno < while_line <= (node.end_lineno or 0)
        and re.search(r"\d{6}|\*\*", ast.unparse(node.iter))
        for node in ast.walk(parse(program.source))
    )
