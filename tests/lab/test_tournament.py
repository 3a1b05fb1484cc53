"""The file to hand in, and a class's tournament."""

import base64
import csv
import json
import shutil
import zlib
from statistics import fmean

import pytest

from dicegame.lab import duel

from ..support.games import DATA

RULE = ("--rule", "target=30")


@pytest.fixture
def hand_in(dicegame, tmp_path):
    def export(file, name, strategy, game=("pig", *RULE)):
        path = tmp_path / "class" / file
        assert (
            dicegame(
                "lab", "export", game[0], strategy, *game[1:], "-o", path, "--name", name
            ).status
            == 0
        )
        return path

    return export


def held(dicegame, source, out):
    run = dicegame("lab", "tournament", source, "-o", out)
    with (out / "standings.csv").open(encoding="utf-8-sig") as file:
        return run, list(csv.DictReader(file))


def test_the_standings_are_the_mean_of_the_duels(dicegame, hand_in, tmp_path):
    strategies = {"Ann": "at:8", "Bob": "expert", "Cy": "at:20", "Di": "at:20"}
    for name, strategy in strategies.items():
        hand_in(f"{name}.strategy", name, strategy)
    archive = shutil.make_archive(tmp_path / "class", "zip", tmp_path / "class")
    run, rows = held(dicegame, archive, tmp_path / "out")
    assert run.status == 0 and [row["name"] for row in rows] == ["Bob", "Cy", "Di", "Ann"]

    def share(a, b):
        return fmean(duel("pig", a, b, rule={"target": 30})[:2])

    for row in rows:
        own = strategies[row["name"]]
        others = [share(own, other) for name, other in strategies.items() if name != row["name"]]
        assert float(row["win_chance"]) == pytest.approx(fmean(others), abs=1e-8)
        assert float(row["against_expert"]) == pytest.approx(share(own, "expert"), abs=1e-8)
    page = (tmp_path / "out" / "index.html").read_text(encoding="utf-8")
    assert f"{share('expert', 'at:8'):.1%}" in page


def test_a_bad_entry_gets_a_row_and_no_code_is_run(dicegame, hand_in, tmp_path):
    good = hand_in("a.strategy", "=1+1 <script>", "at:9")
    hand_in("b.strategy", "Bob", "at:12")
    hand_in("other.strategy", "Cy", "at:9", ["over-12"])
    folder, fields = good.parent, json.loads(good.read_text())
    bomb = base64.b64encode(zlib.compress(bytes(10**8))).decode()
    bad = {
        "mine.py": (f"open({str(tmp_path / 'ran')!r}, 'w')", "press Save to hand in"),
        "code.strategy": ("def strategy(): pass", "not JSON"),
        "bomb.strategy": (json.dumps({**fields, "table": bomb}), "table is damaged"),
        "new.strategy": (json.dumps({**fields, "format": 2}), "newer"),
        "odd.strategy": (json.dumps({**fields, "author": [1]}), "damaged"),
        "big.strategy": (" " * 600_000, "limit of 512 KiB"),
        "essay.txt": ("My strategy is to hold.", "not a .strategy file"),
    }
    for name, (text, _) in bad.items():
        (folder / name).write_text(text)
    run, rows = held(dicegame, folder, folder)
    problems = {row["file"]: row["problem"] for row in rows}
    assert run.status == 0 and [bool(row["win_chance"]) for row in rows] == [True] * 2 + [False] * 8
    assert all(why in problems[name] for name, (_, why) in bad.items()), problems
    assert problems["other.strategy"] == "it is for Over 12, not Pig to 30"
    assert not (tmp_path / "ran").exists() and "'=1+1 <script>" in [row["name"] for row in rows]
    assert "<script>" not in (folder / "index.html").read_text(encoding="utf-8")
    assert held(dicegame, folder, folder)[1] == rows


def test_a_course_site_names_the_student_and_their_latest_counts(dicegame, hand_in, tmp_path):
    hand_in("Ann Ash_7_assignsubmission_file_/a.strategy", "Pig Master", "at:9")
    hand_in("birchbob_2_51_b.strategy", "Bob Birch", "at:2")
    hand_in("birchbob_2_52_b.strategy", "Bob Birch", "at:15")
    _, rows = held(dicegame, tmp_path / "class", tmp_path / "out")
    assert [(row["name"], row["problem"]) for row in rows] == [
        ("Bob Birch", ""),
        ("Ann Ash", ""),
        ("Bob Birch", "the same student handed in a later one"),
    ]


def test_a_file_is_small_and_brings_its_house_rule(hand_in):
    path = hand_in("a.strategy", "Ann", "expert", ["pig", "--rule", "target=100"])
    assert path.stat().st_size < 30_000
    assert duel("pig", path, "at:20").first == pytest.approx(0.571498, abs=1e-6)


@pytest.mark.parametrize(
    ("game", "against", "first"),
    [
        ("pig", "at:20", 0.571498),
        ("twenty-one", "at:99", 0.926449),
        ("over-12", "expert", 0.435920),
    ],
)
def test_files_of_format_1_open(game, against, first):
    file = DATA / "strategies-1" / f"{game}.strategy"
    assert duel(game, file, against).first == pytest.approx(first, abs=1e-6)


@pytest.mark.parametrize("ending", ["", "_pig"])
def test_a_date_in_a_files_name_is_no_students_id(dicegame, hand_in, tmp_path, ending):
    for name in ("Ann", "bob", "Cy"):
        hand_in(f"{name}_2026_10_05{ending}.strategy", name, "at:8")
    run, rows = held(dicegame, tmp_path / "class", tmp_path / "out")
    assert [row["problem"] for row in rows] == [""] * 3 and "Not played" not in run.out
