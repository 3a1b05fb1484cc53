"""The second sheet's flow, and the commands beside it."""

import errno
import json
import os
import sys

import pytest

from dicegame import __version__
from dicegame.storage import saves

from ..support.games import KEYS, VARIANTS, label, new, play_out, seed_for, spawn, write_record


def winners(dicegame):
    return [json.loads(line) for line in dicegame("winners", "--json").out.splitlines()]


@pytest.mark.parametrize(("key", "options"), VARIANTS[1:], ids=label)
def test_a_records_moves_piped_in_play_that_same_game(dicegame, key, options):
    match = play_out(new(key, 3, seed=7, options=options), 7)
    rules = [f"--rule={name}={value}" for name, value in options.items()]
    flags = ["--text", "--players", "Ann,Bob,Cy", "--seed", 7, *rules]
    run = dicegame("play", key, *flags, typed=[step.move for step in match.steps])
    (result,) = winners(dicegame)
    assert (run.status, run.err) == (0, "")
    assert (tuple(result["scores"]), result["winners"]) == (match.state.scores(), match.winners)
    assert result["options"] == match.stored_options and options.items() <= match.options.items()


def test_the_sheets_flow_and_playing_again_with_the_same_answers(dicegame):
    first = ["x", "balut", "5", "two", "2", "Ann", "Bob", "", ""]
    run = dicegame("play", "--text", typed=[*first, "maybe", "Y", "", "", "", "Cy", "", "", "n"])
    position = 0
    for part in (
        *("Welcome", "Which game?", "no game called", "How many players (1-4)?", "for 1 to 4"),
        *("Who is player 2?", "how to play", "Standings", "Ann's turn", "Standings", "Bob's turn"),
        *(
            "Games won so far",
            "Play again?",
            "Answer y or n",
            "Welcome",
            "[balut]",
            "[2]",
            "[Ann]",
        ),
    ):
        position = run.out.index(part, position)
    assert [result["players"] for result in winners(dicegame)] == [["Ann", "Bob"], ["Ann", "Cy"]]


def test_a_house_rule_is_offered_and_the_rules_follow_it(dicegame):
    run = dicegame("play", "spider", "--text", typed=["1", "Ann", "7", "8", "auto"])
    assert "takes 6 or 8" in run.out and "8 legs" in run.out
    assert "///\\(oo)/\\\\\\" in run.out


@pytest.mark.parametrize(
    ("dice", "moves", "verdict"),
    [("6,6,6,6", 4, "Ann and Bob share the win!"), ("6,5,6,6,5,6", 6, "Nobody wins")],
)
def test_ties_and_no_winner_are_said_outright(dicegame, dice, moves, verdict):
    flags = ["--text", "--players", "Ann,Bob", "--dice", dice]
    assert verdict in dicegame("play", "over-12", *flags, typed=["r"] * moves).out


def test_a_game_alone_is_a_score_to_beat(dicegame):
    def play(die):
        flags = ["--text", "--players", "Ann", "--seed", seed_for(die)]
        return dicegame("play", "pig", *flags, typed=["r", "hold"]).out

    assert "now the score to beat" in play(4)
    assert "The score to beat is 4, by Ann" in play(3)
    assert "The score to beat is 4, by Ann" in play(4)
    assert "A new best!" in play(6)
    assert [result["winners"] for result in winners(dicegame)] == [[]] * 4


@pytest.mark.parametrize("key", ["twenty-one", "mexico"])
def test_a_lone_player_gets_a_computer_opponent(dicegame, key):
    dicegame("play", key, "--text", "--players", "Ann", "--seed", 1, typed=["r"] * 40)
    assert winners(dicegame)[0]["players"] == ["Ann", "Medium"]


@pytest.mark.parametrize("key", KEYS)
def test_computers_play_a_whole_game_unasked(dicegame, shared_tables, key):
    run = dicegame("play", key, "--text", "--players", "computer:expert,computer:easy")
    assert (run.status, len(winners(dicegame))) == (0, 1)
    assert "Computer: Rex (expert), Pip (easy)" in run.out


def test_help_hint_and_undo_are_shown_and_counted(dicegame):
    flags = ["--text", "--players", "Ann", "--dice", "4,6"]
    typed = ["", "?", "hint", "r", "undo", "s", "undo", "s", "review", "screenshot", "n"]
    out = dicegame("play", "pig", *flags, typed=typed).out
    for part in ("stay     Hold", "Best move: roll", "1 hint and 2 undos used", "Luck", "Saved as"):
        assert part in out
    assert [result["scores"] for result in winners(dicegame)] == [[4]]


def test_unaided_turns_hints_and_undo_off(dicegame):
    flags = ["--text", "--players", "Ann", "--dice", "4", "--unaided"]
    out = dicegame("play", "pig", *flags, typed=["r", "hint", "undo", "s"]).out
    assert "Hints are off" in out and "Undo is off" in out and "Best move" not in out


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
def test_with_no_display_it_says_so_and_plays_in_the_console():
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    out, err = spawn(env=env).communicate("balut\n1\nAnn\n\nn\n", timeout=60)
    assert "no display" in out and "Ann scored" in out and not err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", 'no game called "chess"'),
        ("play twenty-one --players A,B,C", "for 2 players, not 3"),
        ("play --players A,B,C,D,E", "at most 4"),
        ("play pig --players computer:god", "easy, medium or expert"),
        ("play pig --dice 1,7", "die 2 is 7"),
        ("play pig --dice 1,x", "die 2 must be a whole number"),
        ("play pig --seed 1.5", "seed must be a whole number"),
        ("play pig --rule legs=8", "only target"),
        ("play pig --rule target=-5", "from 0 to 1000"),
        ("play --rule wings=2", 'no game has a house rule "wings"'),
        ("rules spider --rule legs", "as in legs=8"),
        ("replay", "FILE"),
        ("dance", "invalid choice"),
        ("--", "COMMAND"),
    ],
)
def test_wrong_usage_names_the_cause(dicegame, arguments, cause):
    run = dicegame(*arguments.split())
    assert run.status == 2 and cause in run.err


def test_version_help_and_rules(dicegame):
    assert dicegame("--version") == (0, f"dicegame {__version__}\n", "")
    assert "screenshot" in dicegame("--help").out
    assert all(key in dicegame("rules").out for key in KEYS)
    assert "--rule bust=lose" in dicegame("rules", "Zilch").out


def test_replay_prints_every_move(dicegame, tmp_path):
    match = new("yahtzee", 1, seed=25, moves=["roll", "keep a b c d", "score small-straight"])
    out = dicegame("replay", write_record(tmp_path / "g.json", match)).out
    for part in ("Seed 25", "Move 2, Ann: keep a b c d", "[4]  [1]", "scores 30", "Unfinished"):
        assert part in out


def test_q_quits_and_promises_a_resume_only_if_there_is_a_game_to_resume(dicegame):
    flags = ["play", "pig", "--text", "--players", "Ann", "--dice", "4"]
    before, after = dicegame(*flags, typed=["q"]), dicegame(*flags, typed=["r", "q"])
    assert (before.status, after.status) == (0, 0)
    assert before.out.endswith("Stopped.\n") and "dicegame resume" in after.out


@pytest.mark.parametrize("typed", ["1 1", "11", "a c"])
def test_dice_can_be_kept_by_naming_them_alone(dicegame, typed):
    flags = ["--text", "--players", "Ann", "--dice", "1,2,1,3,4,5"]
    assert "Ann kept 1 and 1." in dicegame("play", "bunco", *flags, typed=["r", typed]).out


def test_the_console_tells_the_same_story_as_the_window(dicegame):
    flags = ["--text", "--players", "Ann,Bob", "--dice", "5,5,6,2,1,5,5,4,3,2"]
    out = dicegame("play", "balut", *flags, typed=["", "", "n"]).out
    assert "Bob's turn: one throw, to beat a pair of 5s" in out
    assert "Ann wins!\nBoth have a pair of 5s, so Ann's 6 beats Bob's 4.\n  Ann  [5][5][6]" in out


@pytest.mark.parametrize(
    ("saves_that_fit", "said"),
    [(9, "goes on from here"), (1, "starts earlier"), (0, "cannot be resumed")],
)
def test_stopping_tells_the_truth_about_a_full_disk(dicegame, monkeypatch, saves_that_fit, said):
    room, write = iter(range(saves_that_fit)), saves.write_atomically

    def write_if_room(path, data):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(saves, "write_atomically", write_if_room)
    flags = ["--text", "--players", "Ann", "--dice", "2,2,2"]
    assert said in dicegame("play", "pig", *flags, typed="rrrq").out.splitlines()[-1]
