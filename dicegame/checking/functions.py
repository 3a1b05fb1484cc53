"""Calls Phase I's two functions directly, which shows whether a fault is inside one of them."""

from collections.abc import Iterator

from .calls import call_all, function_named
from .program import Program
from .report import Fault
from .runner import Progress

NAME, TOTAL, DIE = "Ann", 9, 4
# The function, its arguments, what is typed, and what the sheet says that it returns.
CASES: list[tuple[str, list[object], list[str], object]] = [
    ("pass_or_roll", [NAME], ["x", "p"], "P"),
    ("pass_or_roll", [NAME], ["R"], "R"),
    ("play_turn", [NAME, TOTAL, 2], ["P"], [TOTAL, 1]),
    ("play_turn", [NAME, TOTAL, 2], ["R"], [TOTAL + DIE, 2]),
    ("play_turn", [NAME, TOTAL, 0], [], [TOTAL + DIE, 0]),
]


def function_faults(program: Program, sets_die: bool, progress: Progress) -> Iterator[Fault]:
    for name in dict.fromkeys(case[0] for case in CASES):
        function = function_named(program.source, name)
        cases = [
            case
            for case in CASES
            if case[0] == name and (sets_die or case[2] == ["P"] or name != "play_turn")
        ]
        answers = [case[2] for case in cases]
        calls = call_all(program, name, [case[1] for case in cases], progress, answers, [DIE] * 9)
        for (_, arguments, typed, expected), result in zip(cases, calls.results, strict=False):
            if function and result != expected:
                call = f"{name}({', '.join(map(repr, arguments))})"
                given = f", answered {' and then '.join(typed)}," if typed else ""
                die = f" with a die of {DIE}" if name == "play_turn" and typed != ["P"] else ""
                sentence = (
                    f"{call}{given}{die} returned {_shown(result)}, and not {_shown(expected)}."
                )
                yield Fault("function", sentence, line=function.lineno)
                break


def _shown(value: object) -> str:
    return repr(tuple(value) if isinstance(value, list) else value)[:60]
