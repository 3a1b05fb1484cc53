"""One file a game: its rules, and nothing else."""
