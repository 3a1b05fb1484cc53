"""Twenty-One, Phase I: the course sheet's console program, which is the kit's `phase1.py`."""

from .kit.phase1 import main, pass_or_roll, play_turn

__all__ = ["main", "pass_or_roll", "play_turn"]

if __name__ == "__main__":
    main()
