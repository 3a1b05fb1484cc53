"""How advice ranks its moves."""

import pytest

from ..support.games import new


@pytest.mark.parametrize("error", [1e-15, -1e-15])
def test_rounding_errors_do_not_reorder_equal_moves(coach, error):
    advice = coach.advise(new("balut", 2, 1, options={"throws": 3}, moves=["roll"]))
    first, second, best = list(advice.values)[:3]
    noisy = advice._replace(values={first: 0.5, second: 0.5 + error, best: 0.7})
    assert noisy.tiers() == [[best], [first, second]]
