"""Holds the functions that a game's hand-out names to the model's answers."""

import re
from collections.abc import Callable, Sequence

from ..model.catalogue import CATALOGUE, Listing
from ..model.words import counted, folded, listed, printable
from ..presenters.exercise import Answer, Case, Function, as_python, exercise_for
from .calls import Calls, call_all, function_named, takes
from .program import Program
from .report import Fault, Step, Trial, Verdict

TRUTH = {"true": True, "yes": True, "y": True, "false": False, "no": False, "n": False}
MAX_SHOWN = 60  # characters of a student's result

Outcome = tuple[Verdict, Fault | None]


def check_functions(
    program: Program, listing: Listing, progress: Callable[[], None]
) -> tuple[Trial, ...]:
    if (exercise := exercise_for(listing)) is None:
        sentence = f"{listing.title} has no hand-out that names functions to check."
        return (Trial(listing.title, "unsure", Fault("missing", sentence)),)
    return tuple(_trial(program, function, progress) for function in exercise.functions)


def game_begun_in(source: str) -> Listing | None:
    """Returns the game whose starter file this began as, by its first line and its functions."""
    title = source.partition("\n")[0].removeprefix("#").strip()
    game = next((listing for listing in CATALOGUE if listing.title == title), None)
    exercise = exercise_for(game) if game else None
    return game if exercise and f"def {exercise.functions[0].name}(" in source else None


def _trial(program: Program, function: Function, progress: Callable[[], None]) -> Trial:
    heading, advice = function.heading, f"The brief asks for def {function.heading}:"
    if (definition := function_named(program.source, function.name)) is None:
        sentence = f"It has no function called {function.name}."
        advice += " at the left margin, outside any other function."
        return Trial(heading, "unsure", _fault(function, "missing", sentence, advice))
    line, wanted = definition.lineno, function.parameters
    names = [arg.arg for arg in definition.args.posonlyargs + definition.args.args]
    sentence = f"Its {function.name}({', '.join(names)}) takes other parameters than the brief's."
    other_parameters = _fault(function, "parameters", sentence, f"They must be {heading}.", line)
    is_reordered = any(name in wanted and wanted.index(name) != n for n, name in enumerate(names))
    if is_reordered or not takes(definition, len(wanted)):
        return Trial(heading, "unsure", other_parameters)

    cases = function.cases()
    calls = call_all(program, function.name, cases, progress)
    is_renamed = names[: len(wanted)] != wanted
    if is_renamed and not calls.results and calls.fault and calls.fault.kind == "crash":
        return Trial(heading, "unsure", other_parameters)  # it may expect a total, say, not a list
    verdict, fault = _judge(function, cases, calls, line)
    title = f"{heading}, on {counted(len(cases), 'case')}"
    return Trial(title, verdict, fault, _transcript(function, cases, calls.results))


def _judge(function: Function, cases: Sequence[Case], calls: Calls, line: int) -> Outcome:
    if calls.results and not calls.fault and all(result is None for result in calls.results):
        return "wrong", _returns_nothing(function, bool(calls.printed.strip()), line)
    answers = [function.answer(*case) for case in cases]
    words = {answer for answer in answers if isinstance(answer, str)}
    unread = None
    for case, answer, result in zip(cases, answers, calls.results, strict=False):
        agrees = _agrees(result, answer, words)
        if agrees or (agrees is None and unread):
            continue
        returned = f"{function.call(case)} returned {_shown(result)}"
        if agrees is None:
            advice = f"It should return {_kind_of(answer, words)}."
            unread = _fault(function, "form", f"{returned}, which we cannot read.", advice, line)
            continue
        advice = "Every path through the function needs a return." if result is None else ""
        sentence = f"{returned}, but the rules give {as_python(answer)}."
        return "wrong", _fault(function, "answer", sentence, advice, line)
    if calls.fault:
        return calls.verdict, _stopped(function, cases[len(calls.results) :], calls.fault, line)
    return ("unsure", unread) if unread else ("right", None)


def _returns_nothing(function: Function, has_printed: bool, line: int) -> Fault:
    if has_printed:
        sentence = f"{function.heading} prints its answer, but does not return it."
        advice = "Use return in the function, and print the result where you call it."
        return _fault(function, "prints", sentence, advice, line)
    sentence = f"{function.heading} does not return an answer yet."
    advice = "Work the answer out as the brief describes, and give it back with return."
    return _fault(function, "unwritten", sentence, advice, line)


def _stopped(function: Function, cases_left: Sequence[Case], fault: Fault, line: int) -> Fault:
    sentence, advice = fault.sentence, fault.advice
    if cases_left and sentence.startswith("Your program "):
        sentence = function.call(cases_left[0]) + sentence.removeprefix("Your program")
    if fault.kind == "input":
        advice = "It should only use its parameters, and return the answer."
    return _fault(function, fault.kind, sentence, advice, fault.line or line)


def _fault(function: Function, kind: str, sentence: str, advice: str, line: int = 0) -> Fault:
    """A report gives one fault of each kind, so each function's kinds are its own."""
    return Fault(f"{function.name} {kind}", sentence, advice, line)


def _agrees(result: object, answer: Answer, words: set[str]) -> bool | None:
    """Returns whether the result means the answer, or None if its meaning is not clear."""
    if isinstance(answer, bool):
        if isinstance(result, str):
            return TRUTH[folded(result)] == answer if folded(result) in TRUTH else None
        # An `if` would treat None as False, and a count as True.
        return None if isinstance(result, list) else bool(result) == answer
    if isinstance(answer, str):
        if not result and answer == "nothing":  # None and "" say the same
            return True
        word = folded(result) if isinstance(result, str) else ""
        return word == answer if word in words or result is None else None
    if result is None:
        return False
    if isinstance(answer, int):
        return None if (number := _number(result)) is None else number == answer
    items = result if isinstance(result, list) else [result]
    numbers = [number for number in map(_number, items) if number is not None]
    return sorted(numbers) == sorted(answer) if len(numbers) == len(items) else None


def _number(value: object) -> float | None:
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?\d+(\.\d+)?\s*", value):
        return float(value)
    return value if isinstance(value, int | float) else None


def _kind_of(answer: Answer, words: set[str]) -> str:
    if isinstance(answer, str):
        return listed(map(as_python, sorted(words)), "or")
    kinds = {bool: "True or False", int: "just the number", list: "a list of numbers"}
    return kinds[type(answer)]


def _shown(result: object) -> str:
    text = printable(as_python(result))
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}..."


def _transcript(
    function: Function, cases: Sequence[Case], results: Sequence[object]
) -> tuple[Step, ...]:
    """Returns what the function gave for the brief's own test cases."""
    lines = []
    for case, result in zip(cases, results, strict=False):
        if case in function.examples:
            answer = function.answer(*case)
            agrees = _agrees(result, answer, {answer} if isinstance(answer, str) else set())
            is_right = agrees and result is not None
            verdict = "right" if is_right else f"should be {as_python(answer)}"
            lines.append(f"{function.call(case)} returned {_shown(result)}  ({verdict})\n")
    return (Step("".join(lines)),) if lines else ()
