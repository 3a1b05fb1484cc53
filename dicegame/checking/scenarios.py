"""The games of Twenty-One that a program is put through. The model says how each one must go."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from ..model.catalogue import find_game
from ..model.moves import PASS, ROLL

EDGES = "20 is safe"  # the game in which a die made from `random.random()` is tested for fairness
TWENTY_ONE = find_game("twenty-one")
_OPENING: Any = TWENTY_ONE.game.start(2, {})
SHEET_PASSES: int = _OPENING.turns[0].passes
MAX_PASSES = 9


class Turn(NamedTuple):
    seat: int
    round: int
    typed: str  # "" if the player has no passes, and must not be asked
    invalid: tuple[str, ...]  # answers typed first, which must be refused
    die: int  # 0 for a pass
    totals: tuple[int, ...]  # of both players, after this turn
    passes: tuple[int, ...]


class Scenario(NamedTuple):
    """A script is one player's turns. `P` passes, `R4` rolls a 4, and `X,r4` types X first."""

    title: str
    scripts: tuple[str, str]
    names: tuple[str, str] = ("Ann", "Bob")
    passes: int = SHEET_PASSES
    has_stray_clicks: bool = False

    def turns(self) -> list[Turn]:
        return self._play()[0]

    def winner(self) -> int:
        return self._play()[1]

    def _play(self) -> tuple[list[Turn], int]:
        state = replace(
            _OPENING, turns=tuple(replace(turn, passes=self.passes) for turn in _OPENING.turns)
        )
        scripts, turns = [iter(script.split()) for script in self.scripts], []
        while state.moves():
            seat, number, can_pass = state.seat, state.round, PASS in state.moves()
            *invalid, word = next(scripts[seat], "R6").split(",")
            die = int(word[1:] or (0 if can_pass else 1))
            state = state.play(ROLL).land((die,)) if die else state.play(PASS)
            typed, refused = (word[0], tuple(invalid)) if can_pass else ("", ())
            passes = tuple(turn.passes for turn in state.turns)
            turns.append(Turn(seat, number, typed, refused, die, state.scores(), passes))
        return turns, state.winners()[0]


def sample_runs(passes: int = SHEET_PASSES) -> list[Scenario]:
    first = "P R2 R6 P R1 R4 R5", "R1 R3 R6 R1 P R5 R5"
    second = "R6 X,a,R3 r4 R4 R2 R6", "P P p R3 R4"
    return [
        Scenario("The sheet's sample run 1", first, ("Bob", "Tim"), passes),
        Scenario("The sheet's sample run 2", second, ("Sam", "Tom"), passes),
    ]


def plain_game(passes: int) -> Scenario:
    """Returns a game that begins with rolls and passes, which shows how a program uses its die."""
    return Scenario("Player 1 reaches exactly 21", ("R4 P R6 R5 R6", "R2 P R3 R1"), passes=passes)


def scenarios(passes: int, has_window: bool) -> list[Scenario]:
    spent = "P " * passes
    scripts = {
        "Player 1 goes over": ("R5 R6 R6 R2 R5", "R3 R4 R1 R6"),
        "Player 2 reaches exactly 21": ("R1 R3 R4 R2", "R6 R5 R6 R4"),
        "Player 2 goes over": ("R3 R2 R5 R1 R4", "R4 R6 R5 R3 R6"),
        EDGES: ("R6 R5 R6 R3 P R2", "R5 R4 R5 R6 P"),
        "Player 1 has no passes left": (f"R5 {spent}R4 R6 R2", "R2 R3 R1 R4 R1 R2 R1 R1 R1 R1 R1"),
        "Neither has a pass left": (f"{spent}R4 R5 R2 R3 R1", f"R5 {spent}R3 R6 R4"),
    }
    games = [Scenario(title, script, passes=passes) for title, script in scripts.items()]
    if has_window:
        last = Scenario("A click beside the buttons", ("R5 X,X,R6 R4", "R3 R4 X,X,P R2"))
    else:
        last = Scenario("Small letters, invalid answers", ("r5 p 7,R6 R4", "R3 r4 x,p ,R2"))
    last = last._replace(passes=passes, has_stray_clicks=has_window)
    return [*sample_runs(passes), plain_game(passes), *games, last]


def sheet_transcript(scenario: Scenario) -> list[tuple[str, int | None]]:
    """Returns each line in the sheet's wording, with the index of its turn if it has one."""
    names, turns = scenario.names, scenario.turns()
    opening = [
        "Don't get to 21!",
        "",
        "Each player tries not to get to 21",
        f"Each player has {scenario.passes} passes, which allow them to not roll on a round.",
        "",
        *(f"Who is player {seat + 1}? {name}" for seat, name in enumerate(names)),
    ]
    lines: list[tuple[str, int | None]] = [(line, None) for line in opening]
    for index, turn in enumerate(turns):
        name, said = names[turn.seat], ["", f"Round {turn.round}:"] if turn.seat == 0 else []
        prompt = f"Player {name} (P)ass or (R)oll? "
        for answer in turn.invalid:
            said += [prompt + answer, "Invalid response, P or R please"]
        said += [prompt + turn.typed] if turn.typed else []
        said.append(f"{name} rolled a {turn.die}" if turn.die else f"{name} passed the roll")
        if turn.seat == 1 or turn is turns[-1]:
            both = zip(names, turn.totals, turn.passes, strict=True)
            left, right = (f"{who} total roll {total} passes {n}" for who, total, n in both)
            said += ["", f"{left}\t|\t {right}".expandtabs(), ""]
        lines += [(line, index) for line in said]
    return [*lines, (f"{names[scenario.winner()]} won!", len(turns) - 1)]
