"""Twenty-One, Phase I: the course sheet's console program, which is the kit's `phase1.py`."""

from .controller.console.terminal import ask
from .kit import phase1
from .kit.phase1 import main, pass_or_roll, play_turn

__all__ = ["main", "pass_or_roll", "play_turn"]

# The program calls plain `input`, as a beginner's would. Here that name means `ask`, which also
# echoes piped answers, so that a transcript reads like the sheet's sample runs.
vars(phase1)["input"] = ask

if __name__ == "__main__":
    main()
