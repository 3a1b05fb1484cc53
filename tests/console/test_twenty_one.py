"""The Twenty-One sheet's two sample runs, and its rules for the Phase I program."""

import ast
import inspect
import random
import re

import pytest

from dicegame import classic

from ..support.games import DATA

SAMPLES = [(DATA / f"sample-run-{n}.txt").read_text() for n in (1, 2)]


def answers_and_dice(sample):
    return re.findall(r"\? (\w+)$", sample, re.MULTILINE), re.findall(r"rolled a (\d)", sample)


@pytest.mark.parametrize("sample", SAMPLES, ids=["Bob and Tim", "Sam and Tom"])
def test_classic_prints_the_sample_run(dicegame, monkeypatch, sample):
    answers, dice = answers_and_dice(sample)
    monkeypatch.setattr(random, "randint", lambda low, high: int(dice.pop(0)))
    assert dicegame("classic", typed=answers) == (0, sample, "")


@pytest.mark.parametrize("sample", SAMPLES, ids=["Bob and Tim", "Sam and Tom"])
def test_the_console_game_prints_the_sample_run(dicegame, sample):
    answers, dice = answers_and_dice(sample)
    run = dicegame("play", "twenty-one", "--text", "--dice", ",".join(dice), typed=[*answers, "n"])
    assert (run.status, run.out[: len(sample)]) == (0, sample)


@pytest.mark.parametrize("command", [["classic"], ["play", "twenty-one", "--text", "--seed", 25]])
def test_on_seed_25_player_1_wins_20_to_23_in_round_7(dicegame, command):
    out = dicegame(*command, typed=["A", "B", *["  r "] * 14]).out
    assert "A total roll 20 passes 3        |        B total roll 23 passes 3\n\nA won!" in out
    assert "Round 7:" in out and "Round 8:" not in out


@pytest.mark.parametrize("command", [["classic"], ["play", "twenty-one", "--text"]])
def test_the_end_of_input_is_one_line(dicegame, command):
    run = dicegame(*command, typed=["A", "B"])
    assert (run.status, run.err) == (1, "")
    assert run.out.endswith("(R)oll? \nStopped before the end.\n")


def test_play_turn_rolls_unasked_when_there_are_no_passes(monkeypatch):
    monkeypatch.setattr(random, "randint", lambda low, high: 4)
    assert classic.play_turn("Ann", 10, 0) == (14, 0)


def test_classic_is_written_as_the_sheet_asks():
    tree = ast.parse(inspect.getsource(classic))
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    assert set(functions) == {"main", "play_turn", "pass_or_roll"}
    assert ast.unparse(functions["main"].body[0]) == "seed(25)"
    assert not [node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign)]
    for node in ast.walk(tree):
        assert not isinstance(node, ast.Break | ast.Continue | ast.Global)
        assert not (isinstance(node, ast.While) and isinstance(node.test, ast.Constant))
