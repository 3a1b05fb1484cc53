"""Move values, computer players and the game review. This package depends only on `model`."""
