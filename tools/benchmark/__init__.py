"""Speed beside its baselines, from one run: `python -m tools.benchmark`."""
