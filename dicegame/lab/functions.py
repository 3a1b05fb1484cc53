"""Turns a student's function into a table, and explains any mistake in a beginner's terms."""

import inspect
import random
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any

import numpy as np

from ..model.errors import Refused
from ..model.words import listed, printable
from .arena import Arena, Table
from .supervision import Supervisor, explained

Function = Callable[..., object]

BATCH_SIZE, REPEATED_CALLS = 20_000, 2000


def tabulate(arena: Arena, function: Function, supervisor: Supervisor) -> Table:
    """Calls the function for each distinct position, then repeats some calls as a check."""
    caller = _StrategyCaller(arena, function, supervisor)
    unnamed = tuple(axis for axis, name in enumerate(arena.axes) if name not in caller.parameters)
    choices = arena.choices.any(axis=unnamed, keepdims=True)
    indexes, table = np.flatnonzero(choices), np.zeros(choices.shape, bool)
    for start in range(0, len(indexes), BATCH_SIZE):
        batch = indexes[start : start + BATCH_SIZE]
        table.flat[batch] = caller.ask(np.unravel_index(batch, table.shape))
    if len(indexes):
        batch = indexes[random.Random(0).choices(range(len(indexes)), k=REPEATED_CALLS)]
        differs = table.flat[batch] != caller.ask(np.unravel_index(batch, table.shape))
        if differs.any():
            raise caller.refusal(
                "it gave two different answers to the same position",
                int(differs.argmax()),
                "A strategy may not use random numbers, or remember what it was asked before.",
            )
    return table


class _StrategyCaller:
    def __init__(self, arena: Arena, function: Function, supervisor: Supervisor) -> None:
        self._arena, self._supervisor = arena, supervisor
        code = getattr(function, "__code__", None)
        self._file = code.co_filename if code else ""
        self._where = f"{self._file}, line {code.co_firstlineno}" if code else "the strategy"
        self.parameters, self._call = self._read_signature(function)
        self._columns: list[list[Any]] = []

    def _read_signature(self, function: Function) -> tuple[list[str], Function]:
        """Returns the function's parameter names, and a callable that takes them in that order."""
        known = list(self._arena.axes)
        try:
            declared = list(inspect.signature(function).parameters.values())
        except (TypeError, ValueError):
            raise Refused(f"{self._where}: it must be a function, made with def") from None
        for parameter in declared:
            is_optional = parameter.default is not parameter.empty or str(parameter).startswith("*")
            if parameter.name not in known and not is_optional:
                guess = get_close_matches(parameter.name.lower(), known, 1, 0.5)
                advice = f"Did you mean {guess[0]}? " if guess else ""
                raise Refused(
                    f"{self._where}: {self._arena.title} has no parameter {parameter.name}. "
                    f"{advice}A strategy may have any of {listed(known)}."
                )
        takes_all = any(parameter.kind is parameter.VAR_KEYWORD for parameter in declared)
        names = known if takes_all else [p.name for p in declared if p.name in known]
        in_order = [p.name for p in declared if p.kind <= p.POSITIONAL_OR_KEYWORD]
        if in_order[: len(names)] == names:
            return names, function
        return names, lambda *values: function(**dict(zip(names, values, strict=True)))

    def ask(self, positions: tuple[np.ndarray[Any, Any], ...]) -> Table:
        by_name = dict(zip(self._arena.axes, positions, strict=True))
        by_name["first"] = by_name.get("first", positions[0]).astype(bool)
        self._columns = [by_name[name].tolist() for name in self.parameters]
        calls = zip(*self._columns, strict=True) if self._columns else [()] * len(positions[0])
        answers: list[object] = []
        try:
            with self._supervisor.watching(answers):
                for values in calls:
                    answers.append(self._call(*values))
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # also catches the SystemExit from `exit()`
            where, problem, advice = explained(error, self._file)
            raise self.refusal(problem, len(answers), advice, where) from None
        return self._read(answers, self._arena.answers())

    def _read(self, answers: list[object], words: Mapping[str, bool]) -> Table:
        rolls = [words.get(a.strip().lower()) if isinstance(a, str) else None for a in answers]
        if None not in rolls:
            return np.array(rolls)
        index = rolls.index(None)
        allowed = listed((f'"{word}"' for word in words), "or")
        if answers[index] is None:
            advice = f"Every way through it must end in return, with {allowed}."
            raise self.refusal("it returned nothing", index, advice)
        problem = f"it returned {printable(repr(answers[index])[:40])}"
        raise self.refusal(problem, index, f"It must return {allowed}, in quotes.")

    def refusal(self, problem: str, index: int, advice: str, where: str = "") -> Refused:
        values = [
            f"{name} is {column[min(index, len(column) - 1)]}"
            for name, column in zip(self.parameters, self._columns, strict=True)
        ]
        position = f", when {listed(values)}" if values else ""
        return Refused(printable(f"{where or self._where}: {problem}{position}. {advice}".strip()))
