import pytest

from dicegame.coach.review import review
from dicegame.presenters.reviews import account, played_and_best

from ..support.games import KEYS, new, play_out, write_record


def test_a_known_slip_is_found_and_priced(coach):
    match = new("over-12", dice=[5, 6, 4, 6], moves=["roll", "roll", "stay"] * 2)
    looked_back = review(coach, match)
    (slip,) = looked_back.costliest(5)
    assert slip[:5] == (6, 1, "roll", pytest.approx(0.25), True)
    assert played_and_best(looked_back, slip) == ("Stay", "Roll")
    ann, bob = looked_back.players
    assert [account(looked_back, seat)[-1] for seat in (0, 1)] == ["2 of 2", "1 of 2"]
    assert (bob.choices, ann.rivals, ann.choices) == pytest.approx((-0.25, 0.25, 0))
    assert (ann.faces, bob.faces) == ((0, 0, 0, 0, 1, 1), (0, 0, 0, 1, 0, 1))
    assert (looked_back.chart[0][0], looked_back.chart[-1]) == (pytest.approx(0.43592), [1, 0])


@pytest.mark.parametrize("key", KEYS)
def test_luck_is_what_the_throws_changed(coach, key):
    match = play_out(new(key, seed=3), 3)
    if coach.advise(match, match.opening).method.no_odds:
        pytest.skip("the coach has no odds for this game")
    solver, player = coach.solver(match), review(coach, match).players[0]
    throws = [(s.before.play(s.move), s.after) for s in match.steps if s.thrown]
    luck = sum(solver.outlook(after)[0] - solver.outlook(before)[0] for before, after in throws)
    lost = sum(decision.loss for decision in review(coach, match).decisions if decision.seat == 0)
    assert (player.luck, player.choices) == pytest.approx((luck, -lost), abs=0.01)


@pytest.mark.parametrize(("players", "expected"), [(2, "Chance to win"), (3, "rule of thumb")])
def test_the_review_command(dicegame, tmp_path, players, expected):
    match = play_out(new("pig", players, options={"target": 20}))
    run = dicegame("review", write_record(tmp_path / "g.json", match))
    for part in (expected, "Every decision", "Costliest", "Luck or choice?", "Faces thrown"):
        assert part in run.out


def test_only_rolling_in_twenty_one_is_not_perfect_play(coach):
    def ratings(passes_from):
        for seed in range(100):
            match = new("twenty-one", seed=seed)
            while not match.over:
                passing = match.state.turn.total >= passes_from and "pass" in match.state.moves()
                match.play("pass" if passing else "roll")
            yield from (player.rating for player in review(coach, match).players)

    rollers, careful = list(ratings(99)), list(ratings(15))
    assert {rating.best_share for rating in rollers} <= {None, 0}
    assert sum(rating.decisions > 0 for rating in rollers) > 100
    assert {rating.best_share for rating in careful} <= {None, 1}


def test_no_more_than_everything_can_be_given_away(coach):
    match = new("pig", dice=[2, *[6] * 30], moves=["roll", "stay", *["roll"] * 30])
    bob = review(coach, match).players[1]
    assert bob.choices < -1 and 0.9 < bob.rating.given_away < 1
