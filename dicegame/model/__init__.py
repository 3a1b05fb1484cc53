"""The rules and the state of play. No input, no output, no pixels."""
