"""Speed beside its baselines, from one run: `python -m tests.benchmark`."""
