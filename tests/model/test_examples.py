"""Records with known outcomes. The first eight are mistakes that other dice games have made."""

import json

import pytest

from ..support.games import DATA, KEYS

EXAMPLES = list(map(json.loads, (DATA / "examples.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["record"]["game"])
def test_replay_reports_the_known_outcome(example, dicegame, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(example["record"]))
    run = dicegame("replay", file, "--json")
    report = json.loads(run.out)
    assert run.status == 0
    assert {key: report[key] for key in example["expect"]} == example["expect"], example["why"]


def test_every_game_has_a_recorded_playthrough():
    assert {e["record"]["game"] for e in EXAMPLES if e["expect"]["over"]} == set(KEYS)
