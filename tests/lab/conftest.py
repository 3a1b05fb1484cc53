import pytest

from dicegame.lab.screens import bench


@pytest.fixture(autouse=True)
def quick_and_seeded(monkeypatch, shared_tables):
    """No chart is animated, every bench has the same seed, and each game is solved only once."""
    monkeypatch.setattr(bench, "GROWING_SECONDS", 0)
    monkeypatch.setattr(bench, "CHECK_EVERY", 0.002)
    monkeypatch.setattr(bench, "draw_short_seed", lambda: 1)
