"""Saves and the record of winners: nothing is lost, whatever happens to the program or the disk."""

import json
import os
import random
import sqlite3
import time
from contextlib import closing

import pytest

from dicegame.hand_ins.opening import read_game
from dicegame.model.errors import Refused
from dicegame.storage.files import replacing, write_atomically
from dicegame.storage.folders import saved_games
from dicegame.storage.winners import Winners

from ..support.games import new, play_out, seed_for, spawn, write_record

PIG = ["play", "pig", "--text", "--players", "Ann,Bob", "--dice", "4,2"]


def entered():
    return Winners(print).results()


def test_resume_goes_on_with_the_same_dice_and_the_save_goes_at_the_end(dicegame):
    match = play_out(new("yahtzee", seed=3), 3)
    moves = [step.move for step in match.steps]
    dicegame("play", "yahtzee", "--text", "--players", "Ann,Bob", "--seed", 3, typed=moves[:9])
    assert dicegame("resume", "--text", typed=[*moves[9:30], "quit"]).status == 0
    assert len(saved_games()) == 1
    dicegame("resume", "--text", typed=moves[30:])
    assert [tuple(result.scores) for result in entered()] == [match.state.scores()]
    assert dicegame("resume", "--text") == (
        1,
        "",
        "dicegame: there is no unfinished game to resume\n",
    )


def test_a_record_with_no_seed_plays_on_past_its_last_die(dicegame, tmp_path):
    file = write_record(tmp_path / "g.json", new("balut", moves=["roll"]), seed=None)
    before = file.read_bytes()
    assert "Scripted dice" in dicegame("resume", file, "--text", typed=[""]).out
    assert (len(entered()), file.read_bytes()) == (1, before)


def test_a_damaged_save_is_named_left_alone_and_passed_over(dicegame, home):
    dicegame(*PIG, typed=["r"])
    (bad := home / "saves" / "bad.json").write_text("{")
    os.utime(bad, (time.time() + 9,) * 2)
    run = dicegame("resume", "--text")
    assert "bad.json" in run.err and "Resuming Pig" in run.out and bad.read_text() == "{"


def test_copies_running_at_once_keep_their_own_saves_and_all_their_results():
    games = [spawn(*PIG[:4], f"P{number},Q", *PIG[5:]) for number in range(4)]
    for game in games:
        game.stdin.write("r\ns\nr\n")
        game.stdin.flush()
    for game in games:
        next(line for line in game.stdout if "Q rolled" in line)
    assert sorted(read_game(path).match.names[0] for path in saved_games()) == [
        "P0",
        "P1",
        "P2",
        "P3",
    ]
    for game in games:
        game.stdin.write("s\n")
        game.stdin.flush()
    assert [game.communicate(timeout=60)[1] for game in games] == [""] * 4
    assert (len(entered()), saved_games()) == (4, [])


def test_killing_it_at_random_moments_loses_nothing():
    """DICEGAME_KILLS=300 makes a long run of it."""
    chooser, seen_finished = random.Random(1), 0
    again = "y" + "\n" * 7  # the same four answers, and a throw each
    for _ in range(int(os.environ.get("DICEGAME_KILLS", 10))):
        game = spawn(
            "play",
            "balut",
            "--text",
            "--players",
            "Ann,Bob",
            env={**os.environ, "PYTHONUNBUFFERED": "1"},
        )
        game.stdin.write("\n\n" + again * 200)
        game.stdin.flush()
        next(line for line in game.stdout if "Ann's turn" in line)
        if not seen_finished:  # however slow the computer is
            next(line for line in game.stdout if "Bob's hand" in line)
            seen_finished = 1
        time.sleep(chooser.uniform(0, 0.15))
        game.kill()
        seen_finished += game.stdout.read().count("Bob's hand")
        game.communicate()
        assert all(not read_game(path).match.over for path in saved_games())
        assert len(entered()) >= seen_finished


def test_what_a_killed_run_left_is_tidied_and_what_a_live_one_holds_is_not(dicegame, home):
    (saves := home / "saves").mkdir(parents=True)
    with replacing(saves / "slow.txt"):
        (live,) = saves.iterdir()
        left = [saves / ".0123456789ab.part", saves / "gone.lock"]
        for path in (*left, theirs := saves / ".download.part"):
            path.touch()
            os.utime(path, (time.time() - 3600,) * 2)
        game = spawn(*PIG)
        assert "Ann wins!" in game.communicate("r\ns\nr\ns\n", timeout=60)[0]
        assert set(saves.iterdir()) == {live, theirs}


def test_a_disk_that_fails_gives_one_notice_and_the_game_goes_on(dicegame, home):
    home.write_text("a file where the folder should be")
    run = dicegame(*PIG, typed=["r", "s", "r", "s"])
    assert (run.status, run.out.count("cannot be stored")) == (0, 1) and "Ann wins!" in run.out


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "save", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(tmp_path / "save", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("damage", [lambda data: b"rubbish" * 99, lambda data: data[:5000]])
def test_a_damaged_store_is_set_aside_and_never_overwritten(home, damage):
    notices = []
    store = Winners(notices.append)
    damaged = []
    for _ in range(2):
        store.enter(play_out(new("pig")))
        damaged.append(damage(store.path.read_bytes()))
        store.path.write_bytes(damaged[-1])
    store.enter(play_out(new("balut")))
    assert sorted(path.read_bytes() for path in home.glob("winners-damaged*")) == sorted(damaged)
    assert ([result.game for result in entered()], len(notices)) == (["balut"], 2)


@pytest.mark.parametrize("pragma", ["query_only = ON", "max_page_count = 1"])
def test_a_read_only_or_full_store_is_left_as_it_is(home, monkeypatch, pragma):
    store, connect = Winners(print), sqlite3.connect
    store.enter(play_out(new("pig")))

    def limited(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute(f"PRAGMA {pragma}")
        return db

    monkeypatch.setattr(sqlite3, "connect", limited)
    with pytest.raises(Refused, match=r"readonly|full"):
        store.enter(play_out(new("pig", ["李" * 199 + str(n) for n in range(4)])))
    assert (len(entered()), list(home.iterdir())) == (1, [store.path])


def test_a_newer_store_is_left_as_it_is(dicegame):
    store = Winners(print)
    store.enter(play_out(new("pig")))
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("PRAGMA user_version = 2")
    before = store.path.read_bytes()
    assert "newer dicegame" in dicegame(*PIG, typed=["r", "s", "r", "s"]).out
    assert (dicegame("winners").status, store.path.read_bytes()) == (1, before)


def test_wins_and_best_scores_follow_a_changed_ending():
    store, match = (
        Winners(print),
        new("over-12", seed=seed_for(5, 4, 6), moves=["roll", "stay"] * 2),
    )
    store.enter(new("seven-eleven", seed=seed_for(2, 2, 2, 2, 3, 4), moves=["roll"] * 3))
    store.enter(new("seven-eleven", ["Cy"], seed=seed_for(2, 2, 2, 2), moves=["roll"] * 2))
    store.enter(match)
    assert store.leaderboard().wins == (("Ann", 1, 2), ("Bob", 1, 2))
    match.undo()
    match.play("roll")
    match.play("stay")
    store.enter(match)
    leaderboard = store.leaderboard()
    assert (leaderboard.games, leaderboard.wins) == (3, (("Bob", 2, 2), ("Ann", 0, 2)))
    assert [(best.game, best.name, best.score) for best in leaderboard.bests] == [
        ("seven-eleven", "Bob", 1),
        ("over-12", "Bob", 10),
    ]


def test_clearing_asks_first(dicegame):
    dicegame(*PIG, typed=["r", "s", "r", "s"])
    for answer in ([], ["n"], [""]):
        dicegame("winners", "--clear", typed=answer)
    assert json.loads(dicegame("winners", "--json").out)["winners"] == ["Ann"]
    assert "Wins by player" in dicegame("winners").out
    dicegame("winners", "--clear", typed=["y"])
    assert dicegame("winners", "--json") == (0, "", "")


def test_the_best_game_of_pig_to_a_target_is_the_one_in_the_fewest_turns(dicegame):
    def play(dice, moves):
        flags = ["--text", "--players", "Ann", "--rule", "target=10", "--seed", seed_for(*dice)]
        return dicegame("play", "pig", *flags, typed=moves).out

    assert "now the score to beat" in play((1, 4, 5, 6), "rrrr")
    assert "The score to beat is 2 turns" in play((1, 1, 4, 5, 6), "rrrrr")
    assert "A new best! It beats 2 turns" in play((5, 5), "rr")
    assert "Pig (Race to 10)  Ann  1 turn" in dicegame("winners").out
    assert [result.scores for result in entered()] == [[15], [15], [10]]


def test_a_race_that_version_1_0_ranked_by_its_score_is_kept_but_is_no_best():
    store = Winners(print)
    store.enter(new("pig", 1, dice=[6, 6], moves=["roll"] * 2, options={"target": 10}))
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE seats SET score = 12, merit = 12")
    assert (store.leaderboard().bests, [result.scores for result in entered()]) == ((), [[12]])


def test_opening_a_finished_game_sets_no_record(dicegame, driver, tmp_path):
    Winners(print).enter(new("over-12", 1, seed_for(6, 6), moves=["roll"] * 2))
    poor = new("over-12", ["Bob"], dice=[2], moves=["roll", "stay"])
    out = dicegame("resume", write_record(tmp_path / "g.json", poor), "--text").out
    driver.sit(poor)
    assert "The score to beat is 12, by Ann" in out and driver.shows("to beat is 12, by Ann")
