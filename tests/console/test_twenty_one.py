"""The Twenty-One sheet's two sample runs, and the Phase I program held to the game."""

import io
import random
import re
import subprocess
import sys

import pytest

from dicegame import classic
from dicegame.cli import main
from dicegame.kit import phase1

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


@pytest.mark.parametrize("seed", range(40))
def test_classic_plays_as_the_console_game_does(dicegame, monkeypatch, seed):
    rng = random.Random(seed)
    names = rng.sample(["Al", " Zoë ", "Mary Ann", "\ufeffBartholomew"], 2)
    answers = rng.choices(["p", "P", " r ", "R", "R\r", "\ufeffr", "x", "", "\x1b\u202e"], k=200)
    monkeypatch.setattr(phase1, "seed", lambda _: random.seed(seed))
    run = dicegame("classic", typed=names + answers)
    asked = run.out.count("(R)oll?")
    command = ["play", "twenty-one", "--text", "--seed", seed]
    game = dicegame(*command, typed=[*names, *answers[:asked], "n"])
    assert run.status == game.status == 0 and run.out.endswith(" won!\n")
    assert game.out[: len(run.out)] == run.out


def test_classic_names_a_player_who_gives_no_name(dicegame):
    out = dicegame("classic", typed=["", "  ", "p", "p"]).out
    assert "Player 1 passed the roll" in out and "Player 2 passed the roll" in out


@pytest.mark.parametrize("terminals", [[], ["stdin"], ["stdout"], ["stdin", "stdout"]])
def test_classic_echoes_an_answer_unless_it_was_typed_at_a_terminal(monkeypatch, terminals):
    streams = {"stdin": io.StringIO("A\x1b\x9b\u202eB\r\nC\nx\x07\n"), "stdout": io.StringIO()}
    for name, stream in streams.items():
        stream.isatty = lambda name=name: name in terminals
        monkeypatch.setattr(sys, name, stream)
    with pytest.raises(EOFError):
        classic.main()
    echoes = re.findall(r"\? (.*?)(?=Who|Invalid|\nRound)", streams["stdout"].getvalue(), re.DOTALL)
    assert echoes == (["", "", ""] if len(terminals) == 2 else ["A   B\n", "C\n", "x \n"])


def test_classic_with_no_input_at_all_is_one_line(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["classic"]) == 1
    assert capsys.readouterr().out.endswith("on a round.\n\n\nStopped before the end.\n")


def test_classic_runs_as_a_module():
    command, typed = [sys.executable, "-m", "dicegame.classic"], "A\nB\n" + "r\n" * 14
    run = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=30)
    assert (run.returncode, run.stderr) == (0, "") and run.stdout.endswith("A won!\n")
